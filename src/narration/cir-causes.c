#include "config.h"

#include "narration/cir-causes.h"

#include <glib/gi18n.h>

#include "narration/cir-chain.h"
#include "narration/cir-narrator.h"
#include "scheduler/cir-pool.h"
#include "scheduler/cir-streams.h"

/* Of a longer chain, only so many links are kept at each end. */
#define FIRST_LINKS 6
#define LAST_LINKS 12

typedef struct
{
  CirNarrator narrator;
  CirTextStyle style;
  GPtrArray *causes;
} Answer;

static void
free_cause (gpointer data)
{
  CirCause *cause = data;

  g_free (cause->sentence);
  g_free (cause);
}

static void
add (Answer *self, guint index, const char *sentence)
{
  guint previous =
      self->causes->len > 0 ? ((CirCause *) self->causes->pdata[self->causes->len - 1])->index : 0;
  CirCause *cause = g_new (CirCause, 1);

  cause->index = index;
  cause->sentence = cir_narrator_finish (
      cir_narrator_place (&self->narrator, index, previous, sentence), self->style);
  g_ptr_array_add (self->causes, cause);
}

static const char *
tell_call (CirNarrator *narrator, const CirTransition *t, guint index)
{
  const CirTransition *caller = cir_narrator_top (narrator, index);

  if (t->origin == CIR_ORIGIN_SCRIPT)
    return cir_narrator_say (narrator, C_ ("a script", "%s started."),
                             cir_narrator_script (narrator, t));
  if (t->fact == CIR_FACT_GENERATOR || t->kind == CIR_KIND_RESUME)
    return cir_narrator_say (narrator, _ ("The generator %s was asked for a value."),
                             cir_narrator_name (narrator, t));
  if (caller->id == 0)
    return cir_narrator_say (narrator, _ ("%s was called."), cir_narrator_call (narrator, t));
  return cir_narrator_say (narrator, _ ("%s called %s."), cir_narrator_caller (narrator, t, caller),
                           cir_narrator_call (narrator, t));
}

static const char *
tell_waiting (CirNarrator *narrator, const CirTransition *t, guint index)
{
  const char *name = cir_narrator_actor (narrator, t);

  if (t->origin == CIR_ORIGIN_WORKER && t->range.line != 0)
    return cir_narrator_say (narrator, _ ("%s started worker %u."),
                             cir_narrator_line (narrator, &t->range),
                             cir_name_find_worker (narrator->history, t->id));
  if (cir_history_is_posting (narrator->history, index))
    return cir_narrator_say (narrator, _ ("%s was sent to %s."), name,
                             cir_narrator_thread (narrator, t->thread));
  if (t->origin == CIR_ORIGIN_INTERVAL && cir_narrator_top (narrator, index)->id == 0)
    return cir_narrator_say (narrator, _ ("The interval started again for %s."), name);
  if (t->range.line == 0)
    return cir_narrator_say (narrator, _ ("%s began to wait %s."), name,
                             cir_narrator_in_apis (narrator));
  if (cir_origin_is_timer (t->origin))
    return cir_narrator_say (narrator, _ ("%s set a timer of %s for %s."),
                             cir_narrator_line (narrator, &t->range),
                             cir_narrator_time (narrator, cir_timer_get_delay (t)), name);
  if (t->origin == CIR_ORIGIN_LISTENER)
    return cir_narrator_say (narrator, _ ("%s made %s listen for %s."),
                             cir_narrator_line (narrator, &t->range), name,
                             cir_narrator_event (narrator, t));
  return cir_narrator_say (narrator, _ ("%s left %s waiting %s."),
                           cir_narrator_line (narrator, &t->range), name,
                           cir_narrator_in_apis (narrator));
}

static const char *
tell_reaction (CirNarrator *narrator, const CirTransition *t, guint index)
{
  gboolean parked = t->state == CIR_STATE_PENDING;
  const char *name = cir_narrator_name_at (narrator, parked ? index : index + 1);
  const char *promise = cir_narrator_promise (narrator, t->promise);

  if (t->range.line == 0 && t->promise != 0)
    return cir_narrator_say (narrator, _ ("%s began to wait for the promise %s."), name, promise);
  if (t->origin == CIR_ORIGIN_AWAIT && parked)
    return cir_narrator_say (narrator, _ ("%s paused on %s, to wait for the promise %s."), name,
                             cir_narrator_line (narrator, &t->range), promise);
  if (t->origin == CIR_ORIGIN_AWAIT)
    return cir_narrator_say (
        narrator, _ ("%s paused on %s and, its value being ready, joined the microtask queue."),
        name, cir_narrator_line (narrator, &t->range));
  if (parked)
    return cir_narrator_say (narrator, _ ("%s parked %s on the promise %s, still pending."),
                             cir_narrator_line (narrator, &t->range), name, promise);
  return cir_narrator_say (
      narrator, _ ("%s found the promise %s already settled, so %s joined the microtask queue."),
      cir_narrator_line (narrator, &t->range), promise, name);
}

static const char *
tell_waking (CirNarrator *narrator, const CirTransition *t)
{
  const char *promise = cir_narrator_promise (narrator, t->promise);
  const char *name = cir_narrator_name (narrator, t);

  if (t->state == CIR_STATE_REJECTED)
    return cir_narrator_say (
        narrator, _ ("The promise %s was rejected, which sent %s to the microtask queue."), promise,
        name);
  return cir_narrator_say (
      narrator, _ ("The promise %s was fulfilled, which sent %s to the microtask queue."), promise,
      name);
}

static const char *
tell_queueing (CirNarrator *narrator, const CirTransition *t, guint index)
{
  const CirLinks *links = cir_history_links (narrator->history, index);
  const char *queue = cir_narrator_queue (t->queue);
  const char *name = cir_narrator_actor (narrator, t);
  const char *time = cir_narrator_time (narrator, t->timed ? t->due : t->time);

  if (cir_origin_is_timer (t->origin))
    return cir_narrator_say (narrator, _ ("The timer fell due at %s, and %s joined the %s."), time,
                             name, queue);
  if (cir_narrator_at (narrator, links->previous)->kind == CIR_KIND_API_END)
    return cir_narrator_say (narrator, _ ("The wait ended at %s, and %s joined the %s."), time,
                             name, queue);
  if (links->ended != 0)
    return tell_waking (narrator, t);
  if (t->range.line != 0 && !cir_origin_is_engine (t->origin))
    return cir_narrator_say (narrator, _ ("%s put %s in the %s."),
                             cir_narrator_line (narrator, &t->range), name, queue);
  return cir_narrator_say (narrator, _ ("At %s, %s joined the %s."), time, name, queue);
}

static const char *
tell_settling (CirNarrator *narrator, const CirTransition *t)
{
  const char *promise = cir_narrator_promise (narrator, t->id);

  if (t->state == CIR_STATE_REJECTED)
    return cir_narrator_say (narrator, _ ("The promise %s was rejected with %s."), promise,
                             cir_narrator_value (narrator, t));
  return cir_narrator_say (narrator, _ ("The promise %s was fulfilled with %s."), promise,
                           cir_narrator_value (narrator, t));
}

static const char *
tell_printing (CirNarrator *narrator, const CirTransition *t, guint index)
{
  CirTrace *trace = narrator->history->trace;
  const char *text = cir_string_pool_quote (narrator->pool, t->text);

  if (t->promise != 0)
    return cir_narrator_say (
        narrator, _ ("The promise %s was rejected and had no handler, so the console showed “%s”."),
        cir_narrator_promise (narrator, t->promise), text);
  if (t->range.line == 0 || t->level == CIR_LEVEL_UNCAUGHT)
    return cir_narrator_say (narrator, _ ("The console showed “%s”."), text);
  if (t->thread == 0 &&
      cir_segments_get (trace, cir_segments_find (trace, index)).kind == CIR_SEGMENT_SCRIPT)
    return cir_narrator_say (
        narrator, _ ("%s printed “%s” while the script was running, with no wait in any queue."),
        cir_narrator_line (narrator, &t->range), text);
  return cir_narrator_say (narrator, _ ("%s printed “%s”."),
                           cir_narrator_line (narrator, &t->range), text);
}

/* Returns: (nullable): what ran between the `enqueue` and the `dequeue` of one box */
static const char *
tell_rivals (CirNarrator *narrator, guint enqueue, guint dequeue)
{
  CirTrace *trace = narrator->history->trace;
  guint counts[CIR_SEGMENT_WAIT + 1] = { 0 };
  const char *parts[3] = { NULL };
  guint last = cir_segments_find (trace, dequeue);
  guint n = 0;

  for (guint i = cir_segments_find (trace, enqueue) + 1; i < last; i++)
    {
      const CirSegmentRecord *job =
          &g_array_index (narrator->history->segments, CirSegmentRecord, i);

      counts[job->kind] +=
          !job->resumed && job->thread == cir_narrator_at (narrator, enqueue)->thread;
    }

  if (counts[CIR_SEGMENT_TICK] > 0)
    parts[n++] = cir_narrator_say (
        narrator,
        ngettext ("%u nextTick callback", "%u nextTick callbacks", counts[CIR_SEGMENT_TICK]),
        counts[CIR_SEGMENT_TICK]);
  if (counts[CIR_SEGMENT_MICROTASK] > 0)
    parts[n++] = cir_narrator_say (
        narrator, ngettext ("%u microtask", "%u microtasks", counts[CIR_SEGMENT_MICROTASK]),
        counts[CIR_SEGMENT_MICROTASK]);
  if (counts[CIR_SEGMENT_TASK] > 0)
    parts[n++] =
        cir_narrator_say (narrator, ngettext ("%u task", "%u tasks", counts[CIR_SEGMENT_TASK]),
                          counts[CIR_SEGMENT_TASK]);
  if (n == 3)
    return cir_narrator_say (narrator, _ ("%s, %s and %s"), parts[0], parts[1], parts[2]);
  return n == 2 ? cir_narrator_say (narrator, _ ("%s and %s"), parts[0], parts[1]) : parts[0];
}

static const CirTransition *
find_bottom_frame (CirNarrator *narrator, guint index)
{
  guint bottom = 0;

  for (guint frame = index; (frame = cir_history_frame_before (narrator->history, frame)) != 0;)
    bottom = frame;
  return cir_narrator_at (narrator, bottom);
}

/* Returns: (nullable): why a box did not run as soon as it was queued */
static const char *
tell_delay (CirNarrator *narrator, guint enqueue, guint dequeue)
{
  const CirTransition *busy = find_bottom_frame (narrator, enqueue);
  const char *rivals = tell_rivals (narrator, enqueue, dequeue);

  /* A job of the engine or of the host leaves the stack at once. */
  if (!cir_origin_is_code (busy->origin))
    return rivals != NULL ? cir_narrator_say (narrator, _ ("It waited behind %s."), rivals) : NULL;
  if (rivals == NULL)
    return cir_narrator_say (narrator, _ ("It waited for %s to leave the stack."),
                             cir_narrator_name (narrator, busy));
  return cir_narrator_say (narrator, _ ("It waited for %s to leave the stack, and then behind %s."),
                           cir_narrator_name (narrator, busy), rivals);
}

static void
add_turn (Answer *self, guint dequeue)
{
  CirNarrator *narrator = &self->narrator;
  CirTrace *trace = narrator->history->trace;
  CirSegment turn = cir_segments_get (trace, cir_segments_find (trace, dequeue));
  guint enqueue = turn.box;
  const char *waited = tell_delay (narrator, enqueue, dequeue);
  const char *name = cir_narrator_actor (narrator, cir_narrator_at (narrator, enqueue));

  if (waited != NULL)
    add (self, MAX (enqueue, cir_history_find_last (narrator->history, turn.thread, turn.first)),
         waited);
  /* That a job of the engine or of the host ran at once is told by what it did next. */
  else if (!cir_origin_is_code (cir_narrator_at (narrator, dequeue + 1)->origin) &&
           narrator->to > dequeue + 2)
    return;
  add (self, dequeue,
       cir_narrator_say (narrator, _ ("The event loop ran %s at %s."), name,
                         cir_narrator_time (narrator, cir_narrator_at (narrator, dequeue)->time)));
}

static void
add_wait (Answer *self, guint index)
{
  CirNarrator *narrator = &self->narrator;
  const CirPoolStay *stay = cir_pool_find_stay (narrator->history, index + 1);

  add (self, index, tell_waiting (narrator, cir_narrator_at (narrator, index), index));
  if (stay != NULL && stay->box == index && cir_pool_get_seat (narrator->history, stay) == 0)
    add (self, stay->since,
         _ ("Every seat of libuv’s thread pool was taken, so its job had to wait in line."));
}

static const char *
tell_buffering (CirNarrator *narrator, const CirTransition *t)
{
  g_autofree char *count = cir_buffer_dup_amount (t, t->count);

  return cir_narrator_say (narrator, _ ("%s was left holding %s, for a mark of %u."),
                           cir_narrator_stream (narrator, t), count, t->mark);
}

static void
add_link (Answer *self, guint index)
{
  CirNarrator *narrator = &self->narrator;
  const CirTransition *t = cir_narrator_at (narrator, index);

  switch (t->kind)
    {
    case CIR_KIND_DEQUEUE:
      add_turn (self, index);
      break;
    case CIR_KIND_PUSH:
    case CIR_KIND_RESUME:
      add (self, index, tell_call (narrator, t, index));
      break;
    case CIR_KIND_API_START:
      add_wait (self, index);
      break;
    case CIR_KIND_BUFFER:
      add (self, index, tell_buffering (narrator, t));
      break;
    case CIR_KIND_REACT:
      add (self, index, tell_reaction (narrator, t, index));
      break;
    case CIR_KIND_ENQUEUE:
      add (self, index, tell_queueing (narrator, t, index));
      break;
    case CIR_KIND_PROMISE_SETTLE:
      add (self, index, tell_settling (narrator, t));
      break;
    case CIR_KIND_PROMISE_NEW:
      add (self, index,
           cir_narrator_say (narrator, _ ("The promise %s was made, pending."),
                             cir_narrator_promise (narrator, t->id)));
      break;
    case CIR_KIND_LOG:
      add (self, index, tell_printing (narrator, t, index));
      break;
    case CIR_KIND_START:
    case CIR_KIND_POP:
    case CIR_KIND_SUSPEND:
    case CIR_KIND_STEP:
    case CIR_KIND_API_END:
    case CIR_KIND_CANCEL:
    case CIR_KIND_PHASE:
    case CIR_KIND_PAGE:
    case CIR_KIND_PAINT:
    case CIR_KIND_SKIP:
    case CIR_KIND_SCOPE:
    case CIR_KIND_CALL:
    case CIR_KIND_VARIABLE:
    case CIR_KIND_OBJECT:
    case CIR_KIND_FILE:
    case CIR_KIND_THREAD_START:
    case CIR_KIND_THREAD_END:
    case CIR_KIND_SEAT:
    case CIR_KIND_NOTE:
    case CIR_KIND_END:
      break;
    }
}

GPtrArray *
cir_causes_list (CirTrace *trace, guint index, CirTextStyle style)
{
  Answer answer = { .style = style, .causes = g_ptr_array_new_with_free_func (free_cause) };
  g_autoptr (GArray) links = cir_chain_list_links (cir_history_get (trace), index);
  guint left_out =
      links->len > FIRST_LINKS + LAST_LINKS + 1 ? links->len - FIRST_LINKS - LAST_LINKS : 0;

  cir_narrator_init (&answer.narrator, trace);
  answer.narrator.to = index + 1;
  for (guint i = 0; i < links->len; i++)
    {
      if (i == FIRST_LINKS && left_out > 0)
        {
          add (&answer, g_array_index (links, guint, i),
               cir_narrator_say (
                   &answer.narrator,
                   ngettext ("%u more link followed.", "%u more links followed.", left_out),
                   left_out));
          i += left_out;
        }
      add_link (&answer, g_array_index (links, guint, i));
    }

  if (cir_chain_is_told_only_when_asked (cir_narrator_at (&answer.narrator, index)))
    add_link (&answer, index);
  cir_narrator_clear (&answer.narrator);
  return answer.causes;
}
