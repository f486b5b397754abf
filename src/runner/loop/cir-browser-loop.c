#include "runner/loop/cir-browser-loop.h"

#include <math.h>

#include "runner/loop/cir-threads.h"

#define FRAME_MS 16.7
#define MAX_UNCLAMPED_NESTING 5

typedef struct
{
  CirLoop loop;

  guint nesting; /* of the running task, if a timer's */
  double task_start;
  gboolean wants_frame;
  double frame_due;
  double idle_due;
  guint last_of_idle_period; /* a callback with a higher id waits for the next period */
  GQueue frame_ids;
  GQueue idle_ids;
} CirBrowserLoop;

static double
next_frame_time (double now)
{
  /* The slack keeps a time that is exactly on a frame from rounding down to that same frame. */
  return round ((floor (now / FRAME_MS + 1e-6) + 1) * FRAME_MS * 1000) / 1000;
}

/* Cancelled jobs stay in the lists of ids, and are passed over here. */
static CirJob *
first_listed (CirLoop *loop, GQueue *ids)
{
  for (; !g_queue_is_empty (ids); g_queue_pop_head (ids))
    {
      CirJob *job = cir_loop_find_job (loop, GPOINTER_TO_UINT (g_queue_peek_head (ids)));

      if (job != NULL && job->place == CIR_JOB_WAITING)
        return job;
    }
  return NULL;
}

static void
release_listed (CirLoop *loop, GQueue *ids)
{
  for (CirJob *job; (job = first_listed (loop, ids)) != NULL;)
    cir_loop_finish_wait (loop, job);
}

static void
start_timer_at (CirLoop *loop, CirJob *job, double start)
{
  CirBrowserLoop *self = (CirBrowserLoop *) loop;
  gboolean clamped = self->nesting > MAX_UNCLAMPED_NESTING;

  job->queue = CIR_QUEUE_TASK;
  job->nesting = self->nesting + 1;
  job->delay = MAX (job->delay, 0);
  start += MAX (job->delay, clamped ? CIR_CLAMPED_DELAY_MS : 0);
  cir_loop_start_wait (loop, job, MAX (start, loop->now));
}

static void
start_timer (CirLoop *loop, CirJob *job)
{
  start_timer_at (loop, job, loop->now);
}

static void
checkpoint (CirLoop *loop)
{
  cir_loop_release_due (loop);
  if (!g_queue_is_empty (&loop->queues[CIR_QUEUE_MICROTASK]))
    cir_loop_enter_phase (loop, CIR_PHASE_MICROTASKS);
  while (cir_loop_run_next (loop, CIR_QUEUE_MICROTASK))
    cir_loop_release_due (loop);
  cir_loop_resume_recording (loop);
  loop->delegate->call_hook (CIR_HOOK_DRAINED, loop->data);
}

static void
job_done (CirLoop *loop, CirJob *job)
{
  /* An interval waits again only after its callback's microtasks, which may clear it. Browsers
   * count that wait from the start of the callback, though the standard counts from its end. */
  if (job->repeats)
    {
      job->running = TRUE;
      cir_loop_checkpoint (loop);
      job->running = FALSE;
    }
  if (job->repeats)
    start_timer_at (loop, job, ((CirBrowserLoop *) loop)->task_start);
}

static void
run_task (CirBrowserLoop *self)
{
  CirLoop *loop = &self->loop;
  const CirJob *job = g_queue_peek_head (&loop->queues[CIR_QUEUE_TASK]);
  gboolean is_input = job->origin == CIR_ORIGIN_INPUT;

  self->nesting = job->nesting;
  self->task_start = loop->now;
  cir_loop_enter_phase (loop, CIR_PHASE_TASK);
  cir_loop_run_next (loop, CIR_QUEUE_TASK);
  cir_loop_checkpoint (loop);
  self->nesting = 0;

  if (is_input)
    self->frame_due = loop->now;
}

static void
render (CirBrowserLoop *self)
{
  CirLoop *loop = &self->loop;

  cir_loop_begin_turn (loop);
  cir_loop_enter_phase (loop, CIR_PHASE_RENDER);
  loop->delegate->call_hook (CIR_HOOK_FRAME, loop->data);
  release_listed (loop, &self->frame_ids);

  /* What is requested from here on waits for the next frame. */
  self->wants_frame = FALSE;
  while (!loop->ended && !g_queue_is_empty (&loop->queues[CIR_QUEUE_FRAME]))
    {
      cir_loop_enter_phase (loop, CIR_PHASE_RENDER);
      cir_loop_run_next (loop, CIR_QUEUE_FRAME);
      cir_loop_checkpoint (loop);
    }

  /* This paint shows what the callbacks changed, so only new callbacks need another frame. */
  self->wants_frame = first_listed (loop, &self->frame_ids) != NULL;
  cir_loop_enter_phase (loop, CIR_PHASE_RENDER);
  loop->delegate->call_hook (CIR_HOOK_PAINT, loop->data);
}

static double
next_event_time (CirBrowserLoop *self)
{
  double time = cir_loop_next_due (&self->loop);

  if (self->wants_frame)
    time = MIN (time, self->frame_due);
  if (first_listed (&self->loop, &self->idle_ids) != NULL)
    time = MIN (time, self->idle_due);
  return time;
}

static void
wait_for_work (CirBrowserLoop *self)
{
  CirLoop *loop = &self->loop;

  if (isinf (next_event_time (self)) && cir_threads_is_last (loop))
    {
      cir_loop_end (loop, CIR_REASON_IDLE, 0);
      return;
    }

  cir_loop_enter_phase (loop, CIR_PHASE_WAIT);
  /* Recording that phase may have let an input in. */
  if (g_queue_is_empty (&loop->queues[CIR_QUEUE_TASK]))
    cir_loop_wait_until (loop, next_event_time (self));
}

/* One at a time, so that a task that comes meanwhile goes before the next.
 * Returns: whether an idle callback may run now */
static gboolean
release_idle (CirBrowserLoop *self)
{
  CirLoop *loop = &self->loop;
  CirJob *job = first_listed (loop, &self->idle_ids);

  if (job == NULL)
    return FALSE;
  if (job->id > self->last_of_idle_period)
    {
      if (self->idle_due > loop->now)
        return FALSE;
      self->idle_due = next_frame_time (loop->now);
      self->last_of_idle_period = loop->last_id;
    }
  cir_loop_finish_wait (loop, job);
  return TRUE;
}

static void
run (CirLoop *loop)
{
  CirBrowserLoop *self = (CirBrowserLoop *) loop;

  cir_loop_begin_turn (loop);
  cir_loop_enter_phase (loop, CIR_PHASE_TASK);
  loop->delegate->run_script (loop->data);
  cir_loop_checkpoint (loop);

  while (!loop->ended)
    {
      cir_loop_release_due (loop);
      if (!g_queue_is_empty (&loop->queues[CIR_QUEUE_FRAME]))
        cir_browser_loop_request_frame (loop, NULL);

      if (self->wants_frame && self->frame_due <= loop->now)
        render (self);
      else if (!g_queue_is_empty (&loop->queues[CIR_QUEUE_TASK]))
        run_task (self);
      else if (!release_idle (self))
        wait_for_work (self);
    }
}

static void
finalize (CirLoop *loop)
{
  CirBrowserLoop *self = (CirBrowserLoop *) loop;

  g_queue_clear (&self->frame_ids);
  g_queue_clear (&self->idle_ids);
}

const CirLoopClass cir_browser_loop_class = {
  .size = sizeof (CirBrowserLoop),
  .input_queue = CIR_QUEUE_TASK,
  .run = run,
  .checkpoint = checkpoint,
  .start_timer = start_timer,
  .job_done = job_done,
  .finalize = finalize,
  .releases_at_once = TRUE,
};

void
cir_browser_loop_request_frame (CirLoop *loop, CirJob *job)
{
  CirBrowserLoop *self = (CirBrowserLoop *) loop;

  if (!self->wants_frame)
    self->frame_due = next_frame_time (loop->now);
  self->wants_frame = TRUE;

  if (job == NULL)
    return;
  job->queue = CIR_QUEUE_FRAME;
  job->delay = MAX (self->frame_due - loop->now, 0);
  g_queue_push_tail (&self->frame_ids, GUINT_TO_POINTER (job->id));
  cir_loop_hold (loop, job, loop->now + job->delay);
}

void
cir_browser_loop_request_idle (CirLoop *loop, CirJob *job)
{
  CirBrowserLoop *self = (CirBrowserLoop *) loop;

  job->queue = CIR_QUEUE_TASK;
  g_queue_push_tail (&self->idle_ids, GUINT_TO_POINTER (job->id));
  cir_loop_start_wait (loop, job, job->delay > 0 ? loop->now + job->delay : INFINITY);
}
