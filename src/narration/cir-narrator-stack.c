/* Tells what happens on the call stack: calls, returns, output and folded code. */
#include "config.h"

#include <glib/gi18n.h>

#include "narration/cir-narrator.h"

/* An interval that is running is in no list, so clearing it cancels no box. */
static gboolean
stops_own_interval (CirNarrator *self, guint index)
{
  guint pop = cir_history_links (self->history, index)->until;

  return cir_narrator_at (self, pop)->fact == CIR_FACT_STOPS_INTERVAL;
}

/* Where a function calls itself, only the arguments tell its frames apart. */
static const char *
name_beside (CirNarrator *self, const CirTransition *frame, const CirTransition *other)
{
  if (frame->origin == CIR_ORIGIN_FUNCTION && other->origin == CIR_ORIGIN_FUNCTION &&
      cir_range_get_key (&frame->range) == cir_range_get_key (&other->range))
    return cir_narrator_call (self, frame);
  return cir_narrator_actor (self, frame);
}

/* A method such as `map` calls back with no frame of its own. */
const char *
cir_narrator_caller (CirNarrator *self, const CirTransition *frame, const CirTransition *below)
{
  if (frame->kind == CIR_KIND_PUSH && frame->origin == CIR_ORIGIN_FUNCTION &&
      frame->detail != NULL && frame->fact != CIR_FACT_EXECUTOR)
    return cir_narrator_code (self, frame->detail);
  return name_beside (self, below, frame);
}

static gboolean
is_pending (CirNarrator *self, guint id, guint position)
{
  const CirPromiseRecord *promise = cir_history_get_promise (self->history, id);

  return promise != NULL && (promise->settled == 0 || promise->settled > position);
}

static gboolean
gives_pending_promise (CirNarrator *self, guint push)
{
  guint pop = cir_history_links (self->history, push)->until;

  return is_pending (self, cir_narrator_at (self, pop)->promise, pop);
}

static const char *
tell_builtin (CirNarrator *self, guint index)
{
  const CirTransition *push = cir_narrator_at (self, index);
  const char *call = cir_narrator_call (self, push);

  if (self->detail == CIR_DETAIL_FINE)
    return cir_narrator_say (self, _ ("The built-in %s goes on top of the stack."), call);
  if (stops_own_interval (self, index))
    return cir_narrator_say (self, _ ("%s stops the interval, so it will not repeat."), call);
  if (gives_pending_promise (self, index))
    return cir_narrator_say (
        self, _ ("%s gives back a promise that is still pending: its result comes later."), call);
  if (push->fact == CIR_FACT_CLEARS)
    return cir_narrator_say (self, _ ("%s finds nothing waiting, so it cancels nothing."), call);
  return cir_narrator_say (
      self,
      _ ("%s is synchronous: it does its work right here on the stack, with no queue involved."),
      call);
}

static const char *
tell_callback (CirNarrator *self, guint index)
{
  const CirTransition *push = cir_narrator_at (self, index);
  const CirTransition *caller = cir_narrator_top (self, index);
  const char *name = cir_narrator_name (self, push);

  if (push->fact == CIR_FACT_EXECUTOR)
    return cir_narrator_say (self,
                             _ ("%s makes a pending promise and runs its executor, %s, at once."),
                             cir_narrator_code (self, "new Promise"), name);
  if (caller->id != 0)
    return cir_narrator_say (
        self, _ ("%s calls %s right now, on top of the stack, with no queue involved."),
        cir_narrator_caller (self, push, caller), name);
  if (push->from != 0)
    return cir_narrator_say (
        self, _ ("The listener %s goes on the stack to handle %s."), name,
        cir_narrator_event (self, cir_narrator_at (self, cir_narrator_find_listener (
                                                             self->history, push->from, index))));
  if (push->thread == 0 && cir_history_get_phase (self->history, 0, index) == CIR_PHASE_EXIT)
    return cir_narrator_say (self, _ ("Node.js is about to exit, so it calls the listener %s."),
                             name);
  return cir_narrator_say (self, _ ("%s is called and goes on the empty stack."), name);
}

const char *
cir_narrator_tell_push (CirNarrator *self, guint index)
{
  const CirTransition *push = cir_narrator_at (self, index);
  const CirTransition *caller = cir_narrator_top (self, index);
  const char *call = cir_narrator_call (self, push);

  if (push->kind == CIR_KIND_RESUME)
    return cir_narrator_say (
        self, _ ("%s comes back on the stack and goes on from where it paused."), call);
  if (push->origin == CIR_ORIGIN_SCRIPT)
    return cir_narrator_tell_script (self, index);
  if (push->fact == CIR_FACT_GENERATOR)
    return cir_narrator_say (self,
                             _ ("The generator %s is asked for a value, so only now does its body "
                                "start, on top of the stack."),
                             call);
  if (push->origin == CIR_ORIGIN_BUILTIN)
    return tell_builtin (self, index);
  if (caller->id == 0 || caller->origin == CIR_ORIGIN_BUILTIN || push->detail != NULL)
    return tell_callback (self, index);
  if (push->fact == CIR_FACT_ASYNC)
    return cir_narrator_say (
        self, _ ("%s calls the async function %s, which starts running at once, like any other."),
        cir_narrator_caller (self, push, caller), call);
  return cir_narrator_say (self, _ ("%s calls %s, which goes on top of the stack."),
                           cir_narrator_caller (self, push, caller), call);
}

static gboolean
has_settled (CirNarrator *self, guint id, guint position)
{
  return cir_history_get_promise (self->history, id) != NULL && !is_pending (self, id, position);
}

static const char *
tell_finally (CirNarrator *self, const CirTransition *frame, guint index)
{
  const char *name = cir_narrator_name (self, frame);
  const char *finally = cir_narrator_code (self, "finally");

  if (cir_narrator_at (self, index)->fact == CIR_FACT_GIVES_PROMISE ||
      cir_history_find_async_frame (self->history, frame->settles) != 0)
    return cir_narrator_say (self,
                             _ ("%s returns a promise: %s waits for it and, unless it is rejected, "
                                "passes the earlier outcome on."),
                             name, finally);
  return cir_narrator_say (
      self, _ ("%s finishes: %s ignores what it returns, and passes the earlier outcome on."), name,
      finally);
}

static const char *
tell_last_pop (CirNarrator *self, const CirTransition *frame, guint index)
{
  const char *name = cir_narrator_actor (self, frame);

  if (frame->origin == CIR_ORIGIN_SCRIPT && frame->kind == CIR_KIND_PUSH &&
      g_strcmp0 (frame->detail, "import") != 0)
    return _ ("The script is done and the stack is empty: only now can the event loop run anything "
              "else.");
  if (frame->fact == CIR_FACT_FINALLY && !cir_origin_is_engine (frame->origin))
    return tell_finally (self, frame, index);
  if (frame->settles != 0 && cir_narrator_at (self, index)->fact == CIR_FACT_GIVES_PROMISE)
    return cir_narrator_say (self, _ ("%s returns a promise, and the stack is empty again."), name);
  if (cir_origin_is_code (frame->origin) || frame->origin == CIR_ORIGIN_BUILTIN)
    return cir_narrator_say (self, _ ("%s finishes, and the stack is empty again."), name);
  if (frame->origin == CIR_ORIGIN_COMBINE && is_pending (self, frame->settles, index))
    return cir_narrator_say (self,
                             _ ("%s takes note of this result, which does not settle its promise."),
                             cir_narrator_code (self, frame->detail));
  if (frame->origin == CIR_ORIGIN_COMBINE &&
      has_settled (self, frame->settles, cir_history_frame_before (self->history, index)))
    return cir_narrator_say (
        self, _ ("The promise of %s has already settled, so this result changes nothing."),
        cir_narrator_code (self, frame->detail));
  if (frame->origin == CIR_ORIGIN_TRANSITION &&
      cir_history_frame_before (self->history, index) + 1 == index)
    return _ ("No listener is waiting for that event, so none of your code runs.");
  if (frame->origin == CIR_ORIGIN_INPUT &&
      cir_history_frame_before (self->history, index) + 1 == index)
    return cir_narrator_say (
        self, _ ("No listener is waiting for %s, so the task ends without running any code."),
        name);
  return cir_narrator_say (self, _ ("%s has nothing more to do, and the stack is empty again."),
                           name);
}

static const char *
tell_settling_pop (CirNarrator *self, guint index, guint settle)
{
  const char *name = cir_narrator_name (self, cir_narrator_top (self, index));
  const char *outcome = cir_narrator_tell_outcome (self, settle);

  if (cir_narrator_at (self, index)->state == CIR_STATE_THREW ||
      (cir_narrator_at (self, settle)->state == CIR_STATE_REJECTED && settle < index))
    /* Translators: the second %s is a clause that starts "the promise p is…". */
    return cir_narrator_say (self, _ ("%s throws, and %s."), name, outcome);
  /* Translators: the second %s is a clause that starts "the promise p is…". */
  return cir_narrator_say (self, _ ("%s returns, and %s."), name, outcome);
}

/* Whether the `pop` at @index comes straight after that of a frame that threw. */
static gboolean
is_unwinding (CirNarrator *self, guint index)
{
  do
    index--;
  while (cir_narrator_at (self, index)->kind == CIR_KIND_VARIABLE ||
         cir_narrator_at (self, index)->kind == CIR_KIND_OBJECT);
  return cir_narrator_at (self, index)->state == CIR_STATE_THREW;
}

const char *
cir_narrator_tell_pop (CirNarrator *self, guint index)
{
  const CirTransition *pop = cir_narrator_at (self, index);
  const CirTransition *frame = cir_narrator_top (self, index);
  const CirTransition *caller = cir_narrator_top_after (self, index);
  const char *name = name_beside (self, frame, caller);
  const CirPromiseRecord *promise = cir_history_get_promise (self->history, frame->settles);

  if (promise != NULL && promise->settled >= self->from && promise->settled < self->to &&
      cir_narrator_at (self, promise->settled)->fact != CIR_FACT_EARLIER)
    return tell_settling_pop (self, index, promise->settled);
  if (pop->fact == CIR_FACT_SWALLOWED)
    return cir_narrator_say (
        self,
        _ ("The executor throws %s, but its promise is already resolved, so the error is lost."),
        cir_narrator_value (self, pop));
  if (pop->state == CIR_STATE_THREW && is_unwinding (self, index))
    return cir_narrator_say (self, _ ("%s does not catch the error, so it leaves the stack too."),
                             name);
  if (pop->state == CIR_STATE_THREW)
    return cir_narrator_say (self, _ ("%s throws %s and leaves the stack."), name,
                             cir_narrator_value (self, pop));
  if (caller->id == 0)
    return tell_last_pop (self, frame, index);
  if (frame->fact == CIR_FACT_EXECUTOR)
    return cir_narrator_say (
        self, _ ("The executor finishes, and only then does %s give back its promise."),
        cir_narrator_name (self, caller));
  if (pop->text != NULL)
    return cir_narrator_say (self, _ ("%s returns %s to %s and leaves the stack."), name,
                             cir_narrator_value (self, pop),
                             cir_narrator_caller (self, frame, caller));
  return cir_narrator_say (self, _ ("%s finishes and leaves the stack, so %s carries on."), name,
                           cir_narrator_caller (self, frame, caller));
}

const char *
cir_narrator_tell_log (CirNarrator *self, guint index)
{
  const CirTransition *log = cir_narrator_at (self, index);
  const CirTransition *top = cir_narrator_top (self, index);
  const char *text = cir_string_pool_quote (self->pool, log->text);

  if (log->level == CIR_LEVEL_UNCAUGHT)
    return log->promise != 0
               ? cir_narrator_tell_unhandled (self, index)
               : cir_narrator_say (
                     self, _ ("Nothing has caught the error, so the console reports “%s”."), text);
  if (top->origin != CIR_ORIGIN_BUILTIN)
    return cir_narrator_say (self, _ ("The console shows “%s”."), text);
  if (text[0] == '\0')
    return cir_narrator_say (self, _ ("%s prints an empty line."), cir_narrator_name (self, top));
  return cir_narrator_say (self, _ ("%s prints “%s”."), cir_narrator_name (self, top), text);
}

static const char *
tell_blocking (CirNarrator *self, guint index)
{
  const CirTransition *skip = cir_narrator_at (self, index);
  const char *name = cir_narrator_actor (self, cir_narrator_top (self, index));
  const char *time = cir_narrator_time (self, skip->delay);
  guint task = cir_narrator_find_task (self, index);

  if (skip->origin == CIR_ORIGIN_BLOCKING)
    return cir_narrator_say (
        self, _ ("%s has blocked the thread for %s: nothing else can run until it returns."), name,
        time);
  if (task != 0)
    return cir_narrator_say (
        self, _ ("%s has kept the stack busy for %s, and %s cannot run until it is empty."), name,
        time, cir_narrator_actor (self, cir_narrator_at (self, task)));
  if (skip->thread != 0)
    return cir_narrator_say (
        self, _ ("%s has kept the stack busy for %s, which held up no other thread."), name, time);
  return cir_narrator_say (
      self, _ ("%s has kept the stack busy for %s, and nothing else could run meanwhile."), name,
      time);
}

const char *
cir_narrator_tell_skip (CirNarrator *self, guint index)
{
  const CirTransition *skip = cir_narrator_at (self, index);

  if (skip->delay > 0)
    return tell_blocking (self, index);
  if (skip->origin == CIR_ORIGIN_MICROTASK || skip->origin == CIR_ORIGIN_TICK)
    return cir_narrator_say (
        self,
        _ ("The %s is still not empty after %d callbacks in a row. The rest run in the same way, "
           "but Ciranda shows only what they print, change or leave for later."),
        cir_narrator_queue (skip->origin == CIR_ORIGIN_TICK ? CIR_QUEUE_TICK : CIR_QUEUE_MICROTASK),
        CIR_RECORDED_JOBS_PER_DRAIN);
  if (skip->origin == CIR_ORIGIN_RECURSION)
    return cir_narrator_say (
        self,
        _ ("The recursion on %s keeps going, so Ciranda skips ahead without showing each call."),
        cir_narrator_line (self, &skip->range));
  return cir_narrator_say (
      self, _ ("The loop on %s keeps going, so Ciranda skips ahead without showing each round."),
      cir_narrator_line (self, &skip->range));
}
