#include "runner/loop/cir-threads.h"

#include <math.h>

/* How long a message travels. Real runtimes have no fixed figure. */
#define MESSAGE_MS 0.1

/* Past this many in one task, each takes its sender that long too, so that a loop of them lets the
 * receiver run. */
#define FREE_POSTS 100

static CirLoop *
get_main (CirLoop *self)
{
  return cir_threads_find (self, 0);
}

static CirLoop *
get_next (CirLoop *self)
{
  return cir_threads_find (self, self->thread + 1);
}

static double
wake_time (CirLoop *loop)
{
  if (loop->ended)
    return INFINITY;
  if (loop->is_doomed)
    return -1;
  if (loop->is_idle && !g_queue_is_empty (&loop->queues[loop->class->input_queue]))
    return loop->now;
  if (loop->is_idle || loop->class->releases_at_once)
    return MIN (loop->goal, cir_loop_next_due (loop));
  return loop->goal;
}

/* Of two that are due together, the one that has waited longer. */
static CirLoop *
find_earliest (CirLoop *self)
{
  CirLoop *first = self;

  for (CirLoop *each = get_main (self); each != NULL; each = get_next (each))
    if (each != self &&
        (wake_time (each) < wake_time (first) ||
         (wake_time (each) == wake_time (first) && each->last_pass < first->last_pass)))
      first = each;
  return first;
}

static void
set_clock (CirLoop *self, double time)
{
  for (CirLoop *each = get_main (self); each != NULL; each = get_next (each))
    each->now = MAX (each->now, time);
}

static void
await_turn (CirLoop *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->threads->lock);

  while (self->threads->running != self)
    g_cond_wait (&self->gets_turn, &self->threads->lock);
}

/* Only the main thread ends the run for lack of work or of time. */
static void
pass_turn (CirLoop *self)
{
  CirLoop *next;
  double time;

  self->last_pass = ++self->threads->passes;
  next = find_earliest (self);
  time = wake_time (next);
  if (isinf (time) || time > self->until)
    next = get_main (self);
  if (next == self)
    return;

  set_clock (self, self->now);
  g_mutex_lock (&self->threads->lock);
  self->threads->running = next;
  g_cond_signal (&next->gets_turn);
  g_mutex_unlock (&self->threads->lock);
  await_turn (self);

  /* The CPU time that others used while it had nothing to do is not its task's. */
  if (self->is_idle || self->waits_at != 0)
    g_atomic_int_inc (&self->turn);
  if (self->delegate->resume != NULL)
    self->delegate->resume (self->data);
}

static void
take_turn (CirLoop *self)
{
  double time = wake_time (find_earliest (self));

  if (self->is_doomed)
    cir_threads_finish (self, (CirTransition){ .reason = CIR_REASON_TERMINATED, .count = 1 });
  if (isinf (time))
    {
      cir_loop_end (self, self->is_idle ? CIR_REASON_IDLE : CIR_REASON_FROZEN, 0);
      return;
    }

  set_clock (self, MIN (time, self->until));
  if (self->class->releases_at_once)
    cir_loop_release_due (self);
  if (time > self->until)
    cir_loop_end (self, CIR_REASON_UNTIL, 0);
}

void
cir_threads_yield (CirLoop *self)
{
  if (self->ended)
    return;
  pass_turn (self);
  take_turn (self);
}

CirLoop *
cir_threads_find (CirLoop *self, guint thread)
{
  GPtrArray *loops = self->threads->loops;

  return thread < loops->len ? g_ptr_array_index (loops, thread) : NULL;
}

gboolean
cir_threads_is_last (CirLoop *self)
{
  for (CirLoop *each = get_main (self); each != NULL; each = get_next (each))
    if (each != self && (!isinf (wake_time (each)) || each->start_time != 0))
      return FALSE;
  return self->thread == 0;
}

/* Returns: the limit that one more worker would be past, or 0 */
static guint
find_reached_limit (CirLoop *self)
{
  guint alive = 0;

  for (CirLoop *each = get_main (self); each != NULL; each = get_next (each))
    alive += each->thread != 0 && !each->ended;
  if (alive >= CIR_MAX_WORKERS)
    return CIR_MAX_WORKERS;
  return self->threads->loops->len > CIR_MAX_WORKERS_IN_ALL ? CIR_MAX_WORKERS_IN_ALL : 0;
}

CirLoop *
cir_threads_spawn (CirLoop *self, const CirJob *job, double delay, gboolean needs_parent)
{
  guint limit = find_reached_limit (self);
  CirLoop *worker;

  if (limit != 0)
    {
      cir_loop_record (self, (CirTransition){ .kind = CIR_KIND_END,
                                              .reason = CIR_REASON_LIMIT,
                                              .stop = CIR_STOP_WORKERS,
                                              .count = limit,
                                              .range = job->range });
      return NULL;
    }

  worker = cir_loop_new_child (self);
  worker->parent_job = job->id;
  worker->goal = needs_parent ? INFINITY : self->now + delay;
  worker->start_time = needs_parent ? self->now + delay : 0;
  cir_loop_record (worker, (CirTransition){ .kind = CIR_KIND_THREAD_START,
                                            .label = job->label,
                                            .from = job->box,
                                            .cause = job->cause,
                                            .range = job->range,
                                            .timed = !needs_parent,
                                            .due = needs_parent ? 0 : worker->goal,
                                            .delay = needs_parent ? 0 : delay });
  return worker;
}

void
cir_threads_release_children (CirLoop *self)
{
  for (CirLoop *each = get_main (self); each != NULL; each = get_next (each))
    if (each->parent == self && each->start_time != 0)
      {
        each->goal = each->start_time;
        each->start_time = 0;
      }
}

void
cir_threads_begin (CirLoop *self)
{
  await_turn (self);
  take_turn (self);
  if (self->now < self->goal)
    cir_loop_advance_to (self, self->goal);
}

void
cir_threads_post (CirLoop *self, CirLoop *receiver, const CirTransition *message, guint parcel)
{
  CirFrame top = cir_loop_get_top (self);

  if (!receiver->ended)
    {
      CirJob *job =
          cir_loop_new_job (receiver, CIR_ORIGIN_MESSAGE, message->label, message->detail);

      job->parcel = parcel;
      job->route = g_strdup (message->text);
      job->range = message->range;
      job->from = top.id;
      job->cause = top.push != 0 ? top.push : self->threads->length - 1;
      job->queue = receiver->class->input_queue;
      job->delay = MESSAGE_MS;
      /* In Node.js it is the listener, or the worker, that keeps a loop running. */
      cir_loop_set_keeps_alive (receiver, job, FALSE);
      set_clock (self, self->now);
      cir_loop_start_wait (receiver, job, self->now + MESSAGE_MS);
    }
  if (++self->posts > FREE_POSTS && self->thread != 0)
    cir_loop_advance_to (self, self->now + MESSAGE_MS);
}

void
cir_threads_terminate (CirLoop *self, CirLoop *worker)
{
  worker->is_doomed = TRUE;
  cir_loop_advance_to (self, self->now);
}

gboolean
cir_threads_is_own_reason (CirReason reason)
{
  return reason != CIR_REASON_UNTIL && reason != CIR_REASON_STARVED &&
         reason != CIR_REASON_FROZEN && reason != CIR_REASON_LIMIT;
}

void
cir_threads_finish (CirLoop *self, CirTransition end)
{
  CirJob *job = cir_loop_find_job (self->parent, self->parent_job);
  guint index;

  cir_loop_clear (self);
  end.kind = CIR_KIND_THREAD_END;
  if (end.reason == CIR_REASON_TERMINATED)
    end.cause = cir_loop_get_top (self->parent).push;
  index = cir_loop_record (self, end);
  self->ended = TRUE;
  self->exit_code = end.count;
  self->start_time = 0;

  if (!self->parent->ended)
    {
      job->cause = index;
      job->delay = MESSAGE_MS;
      cir_loop_set_deadline (self->parent, job, self->now + MESSAGE_MS);
    }
  for (CirLoop *each = get_main (self); each != NULL; each = get_next (each))
    each->is_doomed |= each->parent == self;
  pass_turn (self);
  g_assert_not_reached ();
}

gboolean
cir_threads_wait_at (CirLoop *self, double address, CirTransition skip)
{
  double start = self->now;
  gboolean was_notified;

  self->waits_at = address;
  cir_loop_advance_to (self, start + skip.delay);
  was_notified = self->waits_at == 0;
  self->waits_at = 0;

  skip.kind = CIR_KIND_SKIP;
  skip.delay = round ((self->now - start) * 1000) / 1000;
  if (skip.delay > 0)
    cir_loop_record (self, skip);
  return was_notified;
}

guint
cir_threads_notify (CirLoop *self, double address, double count)
{
  guint woken = 0;

  for (; woken < count; woken++)
    {
      CirLoop *oldest = NULL;

      for (CirLoop *each = get_main (self); each != NULL; each = get_next (each))
        if (each->waits_at == address && !each->ended &&
            (oldest == NULL || each->last_pass < oldest->last_pass))
          oldest = each;
      if (oldest == NULL)
        break;
      oldest->waits_at = 0;
      oldest->goal = self->now;
      g_atomic_int_inc (&oldest->turn);
    }
  return woken;
}
