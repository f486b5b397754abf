/* Tells what the event loop picks, and why that and not something else. */
#include "config.h"

#include <glib/gi18n.h>

#include "narration/cir-narrator.h"

static const char *
tell_engine_job (CirNarrator *self, const CirTransition *box, guint index)
{
  const char *name = cir_narrator_name (self, box);
  const CirTransition *frame =
      cir_narrator_at (self, cir_narrator_find (self, index, CIR_KIND_PUSH));

  if (box->fact == CIR_FACT_HOSTS_OWN)
    return cir_narrator_say (
        self, _ ("This microtask is a stream’s own %s, not a callback of yours."), name);
  if (box->fact == CIR_FACT_FINALLY)
    return cir_narrator_say (
        self, _ ("This microtask is the engine’s %s, part of how %s passes the outcome on."), name,
        cir_narrator_code (self, "finally"));
  switch (box->origin)
    {
    case CIR_ORIGIN_ADOPT:
      if (frame->origin == CIR_ORIGIN_FUNCTION)
        return cir_narrator_say (
            self, _ ("This microtask is the engine’s %s, which calls the thenable’s own %s."), name,
            cir_narrator_name (self, frame));
      return cir_narrator_say (
          self, _ ("This microtask is the engine’s %s, which makes one promise follow another."),
          name);
    case CIR_ORIGIN_FOLLOW:
      return cir_narrator_say (self,
                               _ ("This microtask is the engine’s %s, which gives the outer "
                                  "promise the inner one’s result."),
                               name);
    case CIR_ORIGIN_FORWARD:
      return cir_narrator_say (
          self,
          _ ("This microtask is the engine’s %s, as this %s has no handler for that outcome."),
          name, cir_narrator_code (self, box->detail));
    case CIR_ORIGIN_COMBINE:
      return cir_narrator_say (
          self, _ ("This microtask is the engine’s %s, which hands one result to %s."), name,
          cir_narrator_code (self, box->detail));
    default:
      return cir_narrator_say (
          self, _ ("This microtask is the engine’s %s, not a callback of yours."), name);
    }
}

static const char *
tell_microtask (CirNarrator *self, const CirTransition *box, guint index)
{
  const char *name = cir_narrator_name (self, box);
  guint tick = cir_narrator_find_queued (self, CIR_QUEUE_TICK, index);
  guint task = cir_narrator_find_task (self, index);

  if (cir_origin_is_engine (box->origin))
    return tell_engine_job (self, box, index);
  if (tick != 0 && box->thread == 0 && cir_segments_find (self->history->trace, index) == 1)
    return cir_narrator_say (
        self,
        _ ("An ES module itself runs as a microtask, so %s comes before the nextTick callback %s."),
        name, cir_narrator_name_at (self, tick));
  if (tick != 0)
    return cir_narrator_say (
        self,
        _ ("Node.js is emptying the microtask queue, so %s runs before the nextTick callback %s."),
        name, cir_narrator_name_at (self, tick));
  if (box->origin == CIR_ORIGIN_AWAIT)
    return cir_narrator_say (self,
                             _ ("The stack was empty, so the event loop takes %s from the "
                                "microtask queue, and it goes on from its %s."),
                             name, cir_narrator_code (self, cir_name_pause (box)));
  if (task != 0 && !g_str_equal (cir_narrator_name_at (self, task), name))
    return cir_narrator_say (
        self,
        _ ("The stack was empty, and microtasks come before tasks, so %s runs while %s waits."),
        name, cir_narrator_actor (self, cir_narrator_at (self, task)));
  return cir_narrator_say (
      self, _ ("The stack was empty, so the event loop takes %s from the microtask queue."), name);
}

static const char *
tell_tick (CirNarrator *self, const CirTransition *box, guint index)
{
  const char *name = cir_narrator_name (self, box);
  guint microtask = cir_narrator_find_queued (self, CIR_QUEUE_MICROTASK, index);

  if (microtask != 0)
    return cir_narrator_say (self,
                             _ ("The stack was empty, and the nextTick queue comes before "
                                "microtasks, so %s runs while %s waits."),
                             name, cir_narrator_name_at (self, microtask));
  return cir_narrator_say (
      self, _ ("The stack was empty, so Node.js takes %s from the nextTick queue."), name);
}

static const char *
tell_task (CirNarrator *self, const CirTransition *box, guint index)
{
  CirTrace *trace = self->history->trace;
  double late = cir_segments_get (trace, cir_segments_find (trace, index)).late;
  const char *queue = cir_narrator_queue (box->queue);
  const char *name = cir_narrator_actor (self, box);
  guint frame = cir_narrator_find (self, index, CIR_KIND_PUSH);
  const char *runs = frame != 0 ? cir_narrator_actor (self, cir_narrator_at (self, frame)) : name;

  /* Only in Node.js, after an uncaught exception. */
  if (cir_narrator_find_queued (self, CIR_QUEUE_MICROTASK, index) != 0)
    return cir_narrator_say (
        self, _ ("After the uncaught error, Node.js goes straight on and takes %s from the %s."),
        name, queue);
  /* Node.js rounds delays up to whole milliseconds, which is not worth calling late. Nor did
   * the loop hold back a clamped timer that runs when it is due. */
  if (late >= (self->node ? 2 : 1) && cir_narrator_at (self, index)->time > box->due)
    return cir_narrator_say (self,
                             _ ("Only now can the event loop take %s from the %s, %s later than "
                                "asked: a delay is a minimum."),
                             name, queue, cir_narrator_time (self, late));
  if (self->node && box->origin == CIR_ORIGIN_NETWORK && g_str_equal (runs, name))
    runs = cir_narrator_say (self, _ ("the task that delivers %s"), name);
  if (self->node)
    return cir_narrator_say (self,
                             _ ("The stack was empty and no microtask was waiting, so the event "
                                "loop’s %s phase runs %s."),
                             cir_queue_names[box->queue], runs);
  if (!g_str_equal (runs, name))
    return cir_narrator_say (self,
                             _ ("The stack was empty and no microtask was waiting, so the event "
                                "loop takes %s from the %s and runs %s."),
                             name, queue, runs);
  return cir_narrator_say (self,
                           _ ("The stack was empty and no microtask was waiting, so the event loop "
                              "takes %s from the %s."),
                           name, queue);
}

const char *
cir_narrator_tell_dequeue (CirNarrator *self, guint index)
{
  const CirTransition *box =
      cir_narrator_at (self, cir_history_links (self->history, index)->ended);

  switch (cir_narrator_at (self, index)->queue)
    {
    case CIR_QUEUE_MICROTASK:
      return tell_microtask (self, box, index);
    case CIR_QUEUE_TICK:
      return tell_tick (self, box, index);
    case CIR_QUEUE_FRAME:
      if (box->origin == CIR_ORIGIN_TRANSITION)
        return cir_narrator_say (self,
                                 _ ("Before it paints, the browser announces that %s has ended."),
                                 cir_narrator_motion (self, box));
      if (box->origin != CIR_ORIGIN_FRAME)
        return cir_narrator_say (self, _ ("Before it paints, the browser fires the event %s."),
                                 cir_narrator_name (self, box));
      return cir_narrator_say (self,
                               _ ("Before it paints, the browser runs the animation callback %s."),
                               cir_narrator_name (self, box));
    default:
      return tell_task (self, box, index);
    }
}

const char *
cir_narrator_tell_wait (CirNarrator *self, guint index)
{
  if (self->node && cir_count_below (self->history->visits, index) > 0)
    return _ ("Nothing is ready to run, so the event loop waits in the poll phase for a timer, for "
              "I/O or for a message.");
  if (self->node)
    return _ ("Nothing is ready to run, so the event loop waits in the poll phase for a timer or "
              "for I/O.");
  if (cir_narrator_at (self, index)->thread == 0 &&
      cir_last_below (self->history->pages, index) > cir_last_below (self->history->paints, index))
    return _ ("The stack and the queues are empty, so the event loop waits, and the page’s changes "
              "wait for the next frame.");
  return _ ("The stack and the queues are empty, so the event loop waits while the clock runs.");
}

typedef struct
{
  guint logs;
  guint first_log;
  guint boxes;
  guint first_box;
} Tally;

/* Meanwhile another thread's waits may end, which is not the doing of @thread. */
static Tally
tally_step (CirNarrator *self, guint thread)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Tally tally = { 0 };

  for (guint i = self->from; i < self->to; i++)
    {
      const CirTransition *t = cir_narrator_at (self, i);

      if (cir_history_get_sender (self->history, i) != thread)
        continue;
      if (t->kind == CIR_KIND_LOG && tally.logs++ == 0)
        tally.first_log = i;
      if (t->kind != CIR_KIND_PUSH && t->kind != CIR_KIND_RESUME &&
          cir_history_lasts (self->history, i, self->to) &&
          g_hash_table_add (seen, GUINT_TO_POINTER (t->id)) && tally.boxes++ == 0)
        tally.first_box = i;
    }
  return tally;
}

static const char *
tell_output (CirNarrator *self, const Tally *tally)
{
  if (tally->logs == 1)
    /* Translators: this and the next three are what a task does: "The script runs: it %s." */
    return cir_narrator_say (
        self, _ ("prints “%s”"),
        cir_string_pool_quote (self->pool, cir_narrator_at (self, tally->first_log)->text));
  return cir_narrator_say (self, ngettext ("prints %u line", "prints %u lines", tally->logs),
                           tally->logs);
}

static const char *
tell_leftovers (CirNarrator *self, const Tally *tally)
{
  if (tally->boxes == 1)
    return cir_narrator_say (self, _ ("leaves %s for later"),
                             cir_narrator_actor (self, cir_narrator_at (self, tally->first_box)));
  return cir_narrator_say (
      self,
      ngettext ("leaves %u callback for later", "leaves %u callbacks for later", tally->boxes),
      tally->boxes);
}

static const char *
tell_runner (CirNarrator *self, guint index)
{
  const CirTransition *t = cir_narrator_at (self, index);
  const char *name = cir_narrator_name_at (self, cir_history_links (self->history, index)->ended);

  /* Translators: these begin a sentence, which goes on with ": it prints…" or ends there. */
  if (cir_narrator_is_snippet (self, index))
    return _ ("The script, the first task, runs");
  if (t->kind == CIR_KIND_PUSH)
    return cir_narrator_say (self, C_ ("a script", "%s runs"), cir_narrator_script (self, t));
  if (t->queue == CIR_QUEUE_MICROTASK)
    return cir_narrator_say (self, _ ("The microtask %s runs"), name);
  if (t->queue == CIR_QUEUE_TICK)
    return cir_narrator_say (self, _ ("The nextTick callback %s runs"), name);
  if (t->queue == CIR_QUEUE_FRAME &&
      cir_narrator_at (self, cir_history_links (self->history, index)->ended)->origin ==
          CIR_ORIGIN_FRAME)
    return cir_narrator_say (self, _ ("The animation callback %s runs"), name);
  return cir_narrator_say (self, _ ("The task %s runs"), name);
}

const char *
cir_narrator_tell_turn (CirNarrator *self, guint index)
{
  const CirTransition *t = cir_narrator_at (self, index);
  guint enqueue = cir_narrator_find (self, index, CIR_KIND_ENQUEUE);
  const char *runner;
  Tally tally;

  if (t->kind == CIR_KIND_PHASE && enqueue != 0 &&
      cir_narrator_at (self, enqueue)->thread == t->thread)
    return cir_narrator_say (self, _ ("The event loop waits until %s, when %s joins the %s."),
                             cir_narrator_time (self, cir_narrator_at (self, enqueue)->time),
                             cir_narrator_actor (self, cir_narrator_at (self, enqueue)),
                             cir_narrator_queue (cir_narrator_at (self, enqueue)->queue));
  if (t->kind != CIR_KIND_DEQUEUE && (t->kind != CIR_KIND_PUSH || t->origin != CIR_ORIGIN_SCRIPT))
    return NULL;

  runner = tell_runner (self, index);
  tally = tally_step (self, t->thread);
  if (tally.logs > 0 && tally.boxes > 0)
    /* Translators: "The script runs: it prints 2 lines and leaves f for later." */
    return cir_narrator_say (self, _ ("%s: it %s and %s."), runner, tell_output (self, &tally),
                             tell_leftovers (self, &tally));
  if (tally.logs > 0 || tally.boxes > 0)
    return cir_narrator_say (self, _ ("%s: it %s."), runner,
                             tally.logs > 0 ? tell_output (self, &tally)
                                            : tell_leftovers (self, &tally));
  return cir_narrator_say (self, "%s.", runner);
}
