/* Tells how boxes start to wait, stop waiting and join a queue. */
#include "config.h"

#include <glib/gi18n.h>

#include "narration/cir-narrator.h"

static const char *
tell_timer (CirNarrator *self, guint index)
{
  const CirTransition *t = cir_narrator_at (self, index);
  const char *name = cir_narrator_actor (self, t);
  const char *where = cir_narrator_in_apis (self);
  const char *delay = cir_narrator_time (self, t->delay);
  const char *api = cir_narrator_code (self, t->detail != NULL ? t->detail : "setTimeout");

  if (t->origin == CIR_ORIGIN_INTERVAL && cir_narrator_top (self, index)->id == 0)
    return cir_narrator_say (self, _ ("The interval repeats, so %s goes back to wait %s %s."), name,
                             cir_narrator_time (self, t->due - t->time), where);
  if (t->fact == CIR_FACT_OVERFLOW)
    return cir_narrator_say (
        self,
        _ ("The time asked of %s does not fit in 32 bits and overflows, so %s waits only %s %s."),
        api, name, cir_narrator_time (self, t->due - t->time), where);
  if (t->fact == CIR_FACT_NO_FUNCTION)
    return cir_narrator_say (
        self, _ ("%s was given no function, so it takes the text %s for code, to run after %s."),
        api, name, cir_narrator_time (self, t->due - t->time));
  if (t->due - t->time > t->delay + CIR_NOTICEABLE_MS && !self->node)
    return cir_narrator_say (self,
                             _ ("%s asks for %s, but timers nested this deep wait at least %d ms, "
                                "so %s waits that long in Web APIs."),
                             api, delay, CIR_CLAMPED_DELAY_MS, name);
  if (t->delay < CIR_NODE_MIN_DELAY_MS && self->node)
    return cir_narrator_say (
        self, _ ("%s leaves %s waiting in libuv for %d ms, the shortest delay in Node.js."), api,
        name, CIR_NODE_MIN_DELAY_MS);
  if (t->delay == 0)
    return cir_narrator_say (
        self, _ ("%s hands %s to Web APIs: even with 0 ms, it does not run now."), api, name);
  /* Translators: "setTimeout leaves f waiting 500 ms in Web APIs, and…" */
  return cir_narrator_say (self, _ ("%s leaves %s waiting %s %s, and the code carries on."), api,
                           name, delay, where);
}

static const char *
tell_sending (CirNarrator *self, const CirTransition *t)
{
  const char *name = cir_narrator_name (self, t);

  if (t->fact == CIR_FACT_TO_CLIENT)
    return cir_narrator_say (
        self, _ ("The server answers %s with %s, which travels over the network, off the stack."),
        cir_narrator_code (self, t->detail), name);
  return cir_narrator_say (
      self, _ ("%s is under way: the wait for the network happens %s, not on the stack."), name,
      cir_narrator_in_apis (self));
}

const char *
cir_narrator_tell_api_start (CirNarrator *self, guint index)
{
  const CirTransition *t = cir_narrator_at (self, index);
  const char *name = cir_narrator_actor (self, t);
  const char *where = cir_narrator_in_apis (self);

  if (cir_history_is_posting (self->history, index))
    return cir_narrator_tell_posting (self, index);
  if (t->fact == CIR_FACT_BODY)
    return cir_narrator_say (
        self, _ ("%s gives only a promise for now: the content is read %s, off the stack."),
        cir_narrator_name (self, t), where);
  switch (t->origin)
    {
    case CIR_ORIGIN_TIMEOUT:
    case CIR_ORIGIN_INTERVAL:
      return tell_timer (self, index);
    case CIR_ORIGIN_LISTENER:
      return cir_narrator_say (self,
                               _ ("%s now listens for %s, %s: it runs only when that happens."),
                               name, cir_narrator_event (self, t), where);
    case CIR_ORIGIN_SERVER:
      return cir_narrator_say (
          self, _ ("The server starts listening: %s waits in libuv for requests, off the stack."),
          name);
    case CIR_ORIGIN_NETWORK:
      return tell_sending (self, t);
    case CIR_ORIGIN_FILE:
    case CIR_ORIGIN_CRYPTO:
      return cir_narrator_tell_pool_job (self, index);
    case CIR_ORIGIN_WORKER:
      return cir_narrator_tell_worker (self, index);
    case CIR_ORIGIN_FRAME:
      return cir_narrator_say (
          self, _ ("%s waits in Web APIs for the next frame, to run just before the paint."), name);
    case CIR_ORIGIN_IDLE:
      return cir_narrator_say (
          self, _ ("%s waits in Web APIs until the browser has nothing else to do."), name);
    case CIR_ORIGIN_TRANSITION:
      return cir_narrator_say (self, _ ("%s starts, and the browser runs it with no JavaScript."),
                               cir_narrator_motion (self, t));
    case CIR_ORIGIN_PERMISSION:
      return cir_narrator_say (
          self,
          _ ("The browser asks the user for permission, and %s waits in Web APIs for the answer."),
          name);
    default:
      return cir_narrator_say (self, _ ("%s waits %s, off the stack."), name, where);
    }
}

static const char *
tell_timer_due (CirNarrator *self, const CirTransition *start, guint enqueue)
{
  const CirTransition *t = cir_narrator_at (self, enqueue);
  const char *queue = cir_narrator_queue (t->queue);
  const char *name = cir_narrator_actor (self, t);
  const char *time = cir_narrator_time (self, t->time);

  if (start->due == start->time)
    return cir_narrator_say (
        self, _ ("The 0 ms are already up, so %s joins the %s, where it waits for its turn."), name,
        queue);
  if (cir_narrator_top (self, enqueue)->id != 0)
    return cir_narrator_say (
        self, _ ("The timer is due at %s, so %s joins the %s, but the stack is still busy."), time,
        name, queue);
  if (t->time > cir_narrator_at (self, self->from - 1)->time)
    return cir_narrator_say (self,
                             _ ("The clock reaches %s and the timer is due, so %s joins the %s."),
                             time, name, queue);
  return cir_narrator_say (self, _ ("The timer is due, so %s joins the %s."), name, queue);
}

static const char *
tell_arrival (CirNarrator *self, const CirTransition *start, const char *queue)
{
  const char *name = cir_narrator_name (self, start);

  if (start->fact == CIR_FACT_TO_SERVER)
    return cir_narrator_say (
        self, _ ("The request %s ends its trip, so a task that delivers it joins the %s."), name,
        queue);
  if (start->fact == CIR_FACT_TO_CLIENT)
    return cir_narrator_say (
        self,
        _ ("The server’s answer %s reaches the client, so a task that delivers it joins the %s."),
        name, queue);
  return cir_narrator_say (
      self, _ ("The wait for %s is over, so a task that delivers its outcome joins the %s."), name,
      queue);
}

const char *
cir_narrator_tell_api_end (CirNarrator *self, guint index)
{
  const CirTransition *t = cir_narrator_at (self, cir_history_links (self->history, index)->ended);
  guint enqueue = cir_narrator_find (self, index, CIR_KIND_ENQUEUE);
  const char *queue = cir_narrator_queue (cir_narrator_at (self, enqueue)->queue);
  const char *name = cir_narrator_actor (self, t);

  if (enqueue == 0 && t->origin == CIR_ORIGIN_WORKER)
    return cir_narrator_say (self, _ ("Its thread has ended, so %s no longer waits %s."), name,
                             cir_narrator_in_apis (self));
  if (enqueue == 0)
    return cir_narrator_say (self, _ ("The wait of %s is over, with nothing left to run."),
                             cir_narrator_name (self, t));
  if (t->fact == CIR_FACT_BODY)
    return cir_narrator_say (
        self,
        _ ("The content for %s is ready, but only a task can deliver it, so one joins the %s."),
        cir_narrator_name (self, t), queue);

  switch (t->origin)
    {
    case CIR_ORIGIN_TIMEOUT:
    case CIR_ORIGIN_INTERVAL:
      return tell_timer_due (self, t, enqueue);
    case CIR_ORIGIN_NETWORK:
      return tell_arrival (self, t, queue);
    case CIR_ORIGIN_FILE:
      return cir_narrator_say (self, _ ("The file work is done, so %s joins the %s."), name, queue);
    case CIR_ORIGIN_CRYPTO:
      return cir_narrator_say (self, _ ("The pool has done the computing, so %s joins the %s."),
                               name, queue);
    case CIR_ORIGIN_WORKER:
      return cir_narrator_say (
          self, _ ("Its thread has ended, so %s joins the %s, to announce that."), name, queue);
    case CIR_ORIGIN_MESSAGE:
      return cir_narrator_say (
          self, _ ("%s arrives and joins the %s, to wait its turn like any task."), name, queue);
    case CIR_ORIGIN_FRAME:
      return cir_narrator_say (self, _ ("A frame is due, so %s lines up to run before the paint."),
                               name);
    case CIR_ORIGIN_IDLE:
      return cir_narrator_say (self, _ ("The browser finds time for %s, which joins the %s."), name,
                               queue);
    case CIR_ORIGIN_TRANSITION:
      return cir_narrator_say (self, _ ("%s ends, and its event joins the %s."),
                               cir_narrator_motion (self, t), queue);
    case CIR_ORIGIN_PERMISSION:
      return cir_narrator_say (self, _ ("The user has answered, so %s joins the %s."), name, queue);
    default:
      return cir_narrator_say (self, _ ("The wait is over, so %s joins the %s."), name, queue);
    }
}

static const char *
tell_adoption (CirNarrator *self, guint index)
{
  const char *name = cir_narrator_name_at (self, index);
  const CirTransition *job = cir_narrator_at (self, index);
  const CirTransition *pop = cir_narrator_at (self, index - 1);
  guint call = cir_history_find_async_frame (self->history, job->settles);

  if (job->fact == CIR_FACT_FINALLY)
    return cir_narrator_tell_passing_on (self, job);
  if (call != 0)
    return cir_narrator_say (self,
                             _ ("%s returns a promise or a thenable, which costs extra microtasks: "
                                "the engine queues the first, %s."),
                             cir_narrator_name_at (self, call), name);
  if (pop->kind == CIR_KIND_POP && pop->fact == CIR_FACT_GIVES_PROMISE &&
      cir_narrator_top (self, index - 1)->settles == job->settles)
    return cir_narrator_say (
        self, _ ("Returning a promise costs extra microtasks: the engine queues the first, %s."),
        name);
  if (job->promise != 0)
    return cir_narrator_say (self,
                             _ ("The promise %s is resolved with another, or with a thenable, "
                                "which costs extra microtasks: the engine queues the first, %s."),
                             cir_narrator_promise (self, job->promise), name);
  return cir_narrator_say (self,
                           _ ("One promise is resolved with another, or with a thenable, which "
                              "costs extra microtasks: the engine queues the first, %s."),
                           name);
}

static gboolean
is_before_script (CirNarrator *self, guint index)
{
  for (guint i = 1; i < index; i++)
    if (cir_narrator_at (self, i)->kind == CIR_KIND_PUSH)
      return FALSE;
  return TRUE;
}

const char *
cir_narrator_tell_enqueue (CirNarrator *self, guint index)
{
  const CirTransition *t = cir_narrator_at (self, index);
  const char *queue = cir_narrator_queue (t->queue);
  const char *name = cir_narrator_name (self, t);

  switch (t->origin)
    {
    case CIR_ORIGIN_MICROTASK:
      return cir_narrator_say (
          self, _ ("%s puts %s straight in the microtask queue, to run once the stack is empty."),
          cir_narrator_code (self, "queueMicrotask"), name);
    case CIR_ORIGIN_TICK:
      if (t->fact == CIR_FACT_HOSTS_OWN)
        return cir_narrator_say (
            self, _ ("Node.js has work of its own to do next, so %s joins the nextTick queue."),
            name);
      return cir_narrator_say (
          self,
          _ ("%s joins the nextTick queue, which Node.js empties before the event loop moves on."),
          name);
    case CIR_ORIGIN_IMMEDIATE:
      return cir_narrator_say (
          self, _ ("%s queues %s for the check phase, which comes right after poll."),
          cir_narrator_code (self, "setImmediate"), name);
    case CIR_ORIGIN_INPUT:
      if (self->node)
        return cir_narrator_say (
            self, _ ("The request %s arrives and joins the %s, to wait its turn."), name, queue);
      return cir_narrator_say (
          self, _ ("The user’s %s joins the %s, to wait its turn like any task."), name, queue);
    case CIR_ORIGIN_OBSERVER:
      return cir_narrator_say (
          self, _ ("The DOM has changed, so the observer’s callback %s joins the microtask queue."),
          name);
    case CIR_ORIGIN_EVENT:
      if (t->fact == CIR_FACT_UNHANDLED)
        return cir_narrator_say (self,
                                 _ ("The microtasks are done and a rejected promise still has no "
                                    "handler, so the event %s joins the %s."),
                                 name, queue);
      if (is_before_script (self, index))
        return cir_narrator_say (
            self, _ ("The page is loading, so the event %s joins the %s, to run after the script."),
            name, queue);
      return cir_narrator_say (self, _ ("The event %s joins the %s."), name, queue);
    case CIR_ORIGIN_MESSAGE:
      return cir_narrator_say (self, _ ("The message is not delivered now: %s joins the %s."), name,
                               queue);
    case CIR_ORIGIN_ADOPT:
      return tell_adoption (self, index);
    case CIR_ORIGIN_ENGINE:
      if (t->fact == CIR_FACT_HOSTS_OWN)
        return cir_narrator_say (
            self, _ ("A stream has work of its own to do next, so %s joins the microtask queue."),
            name);
      if (t->fact == CIR_FACT_MODULE_ERROR)
        return cir_narrator_say (
            self, _ ("The module has failed, so the engine queues %s to report the error."), name);
      return cir_narrator_say (self, _ ("The engine queues a microtask of its own, %s."), name);
    default:
      return cir_narrator_say (self, _ ("%s joins the %s."), name, queue);
    }
}

const char *
cir_narrator_tell_cancel (CirNarrator *self, guint index)
{
  const CirTransition *box =
      cir_narrator_at (self, cir_history_links (self->history, index)->ended);
  const CirTransition *top = cir_narrator_top (self, index);
  const char *name = cir_narrator_name (self, box->id != 0 ? box : cir_narrator_at (self, index));
  const char *actor = box->id != 0 ? cir_narrator_actor (self, box) : name;

  if (cir_narrator_at (self, index)->fact == CIR_FACT_SPENT)
    return cir_narrator_say (
        self, _ ("No more %s is expected, so Ciranda stops showing the listener %s."),
        cir_narrator_event (self, box), name);
  if (box->origin == CIR_ORIGIN_LISTENER)
    return cir_narrator_say (self, _ ("%s stops listening for %s."), name,
                             cir_narrator_event (self, box));
  if (box->origin == CIR_ORIGIN_SERVER)
    return _ ("The server stops listening, so it no longer keeps Node.js alive.");
  if (box->origin == CIR_ORIGIN_NETWORK)
    return cir_narrator_say (self, _ ("%s is cancelled, so it will never be delivered."), name);
  if (cir_narrator_at (self, index)->fact == CIR_FACT_RESTARTS)
    return cir_narrator_say (self, _ ("The wait of %s is dropped, to start again."), name);
  if (box->origin == CIR_ORIGIN_TRANSITION)
    return cir_narrator_say (self, _ ("%s is cut short."), cir_narrator_motion (self, box));
  if (top->origin == CIR_ORIGIN_BUILTIN && box->origin == CIR_ORIGIN_INTERVAL)
    return cir_narrator_say (self, _ ("%s cancels %s, so the interval stops."),
                             cir_narrator_name (self, top), actor);
  if (top->origin == CIR_ORIGIN_BUILTIN)
    return cir_narrator_say (self, _ ("%s cancels %s, which will not run."),
                             cir_narrator_name (self, top), actor);
  return cir_narrator_say (self, _ ("%s is cancelled and will not run."), name);
}
