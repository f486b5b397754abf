#include "runner/loop/cir-node-loop.h"

#include <math.h>

#include "runner/loop/cir-node-pool.h"
#include "runner/loop/cir-node-races.h"
#include "runner/loop/cir-node-timers.h"

/* Real Node.js has no fixed figures for these. Turns cost time so that timers still fall due
 * behind endless immediates. */
#define START_MS 1
#define TURN_MS 0.01

typedef struct
{
  CirLoop loop;

  CirNodeTimers *timers;
  CirNodePool *pool;       /* made when first used, as in libuv */
  gboolean starts_at_once; /* the script took the time that starting the loop usually does */
  GHashTable *told_races;  /* the pairs of labels already noted */
  guint polls;
  guint timers_set;
  guint timers_set_at_phase; /* how many had been set when the last timers phase began */
  guint last_of_phase;       /* a job with a higher id waits for the next turn */
  double callback_start;
  gboolean threw;
} CirNodeLoop;

static CirJob *
front (CirLoop *loop, CirQueue queue)
{
  return g_queue_peek_head (&loop->queues[queue]);
}

static gboolean
is_alive (CirLoop *loop)
{
  return !loop->ended && loop->n_keeping_alive > 0;
}

static void
run_microtasks (CirLoop *loop)
{
  if (front (loop, CIR_QUEUE_MICROTASK) != NULL)
    cir_loop_enter_phase (loop, CIR_PHASE_MICROTASKS);
  while (cir_loop_run_next (loop, CIR_QUEUE_MICROTASK))
    continue;
}

/* Returns: FALSE if a tick threw, which abandons the drain */
static gboolean
run_ticks (CirNodeLoop *self)
{
  if (front (&self->loop, CIR_QUEUE_TICK) != NULL)
    cir_loop_enter_phase (&self->loop, CIR_PHASE_TICKS);

  self->threw = FALSE;
  while (!self->threw && cir_loop_run_next (&self->loop, CIR_QUEUE_TICK))
    continue;
  return !self->threw;
}

static void
checkpoint (CirLoop *loop)
{
  while (!loop->ended && run_ticks ((CirNodeLoop *) loop))
    {
      run_microtasks (loop);
      if (loop->ended || front (loop, CIR_QUEUE_TICK) != NULL)
        continue;
      if (!loop->delegate->call_hook (CIR_HOOK_DRAINED, loop->data))
        break;
    }
}

static CirNodeRivals
find_rivals (CirNodeLoop *self, const CirJob *job)
{
  CirLoop *loop = &self->loop;
  const CirJob *behind = job->link.next != NULL ? job->link.next->data : NULL;
  const CirPoolWork *work = cir_node_pool_peek (self->pool);
  CirNodeRivals rivals = { .timer = cir_node_timers_peek (self->timers),
                           .immediate = front (loop, CIR_QUEUE_CHECK) };

  if (work != NULL && work->job <= self->last_of_phase && work->trip_ms <= CIR_NODE_TRIP_MS &&
      (job->queue != CIR_QUEUE_CHECK || work->first_poll <= self->polls))
    rivals.file = cir_loop_find_job (loop, work->job);

  if (behind != NULL && job->queue == CIR_QUEUE_TIMERS)
    rivals.timer = behind;
  else if (behind != NULL &&
           (behind->origin == CIR_ORIGIN_FILE || behind->origin == CIR_ORIGIN_CRYPTO))
    rivals.file = behind;
  rivals.timer_had_turn = rivals.timer != NULL && rivals.timer->order <= self->timers_set_at_phase;
  return rivals;
}

static void
note_race (CirNodeLoop *self, const CirJob *job)
{
  CirNodeRivals rivals = find_rivals (self, job);
  const CirJob *rival = cir_node_find_race (job, &rivals, self->loop.now);
  const char *labels[2];
  int first;

  if (rival == NULL)
    return;

  labels[0] = job->label != NULL ? job->label : "";
  labels[1] = rival->label != NULL ? rival->label : "";
  first = g_strcmp0 (labels[0], labels[1]) > 0;
  if (g_hash_table_add (self->told_races, g_strjoin ("\n", labels[first], labels[!first], NULL)))
    cir_loop_record (&self->loop, (CirTransition){ .kind = CIR_KIND_NOTE,
                                                   .note = CIR_NOTE_RACE,
                                                   .text = labels[0],
                                                   .detail = labels[1],
                                                   .count = rival->box,
                                                   .range = job->range,
                                                   .cause = job->cause });
}

/* After a throw, Node.js enters the phase again and calls its next callback with no drain. */
static gboolean
skips_drain (CirNodeLoop *self, CirQueue queue, guint duration)
{
  const CirJob *next = front (&self->loop, queue);

  if (!self->threw || next == NULL)
    return FALSE;
  if (queue == CIR_QUEUE_CHECK && next->id > self->last_of_phase)
    self->last_of_phase = self->loop.last_id;
  return queue != CIR_QUEUE_TIMERS || cir_node_timer_get_duration (next) == duration;
}

static void
run_phase (CirNodeLoop *self, CirPhase phase, CirQueue queue)
{
  CirLoop *loop = &self->loop;
  const CirJob *job;

  self->last_of_phase = loop->last_id;
  while (!loop->ended && (job = front (loop, queue)) != NULL && job->id <= self->last_of_phase)
    {
      guint duration = cir_node_timer_get_duration (job);

      cir_loop_enter_phase (loop, phase);
      note_race (self, job);
      self->callback_start = loop->now;
      self->threw = FALSE;
      cir_loop_run_next (loop, queue);
      if (!skips_drain (self, queue, duration))
        cir_loop_checkpoint (loop);
    }
}

static void
run_timers (CirNodeLoop *self)
{
  const CirJob *first = cir_node_timers_peek (self->timers);

  self->timers_set_at_phase = self->timers_set;
  if (first != NULL && first->due <= self->loop.now)
    cir_loop_enter_phase (&self->loop, CIR_PHASE_TIMERS);
  cir_node_timers_release_due (self->timers);
  run_phase (self, CIR_PHASE_TIMERS, CIR_QUEUE_TIMERS);
}

static double
next_trip_end (CirNodeLoop *self)
{
  const CirPoolWork *work = cir_node_pool_peek (self->pool);

  return work != NULL ? work->due : INFINITY;
}

static gboolean
has_work_queued (CirLoop *loop)
{
  for (const GList *link = loop->queues[CIR_QUEUE_CHECK].head; link != NULL; link = link->next)
    {
      if (((const CirJob *) link->data)->keeps_alive)
        return TRUE;
    }
  return front (loop, CIR_QUEUE_POLL) != NULL || front (loop, CIR_QUEUE_CLOSE) != NULL;
}

static double
next_event_time (CirNodeLoop *self)
{
  double io = MIN (cir_loop_next_due (&self->loop), next_trip_end (self));

  if (has_work_queued (&self->loop))
    return self->loop.now;
  return MIN (io, cir_node_timers_get_expiry (self->timers));
}

static void
wait_for_events (CirNodeLoop *self)
{
  if (next_event_time (self) <= self->loop.now)
    return;

  cir_loop_enter_phase (&self->loop, CIR_PHASE_WAIT);
  /* Recording that phase may have let an input in. */
  cir_loop_wait_until (&self->loop, next_event_time (self));
}

static void
run_poll (CirNodeLoop *self)
{
  CirLoop *loop = &self->loop;

  self->polls++;
  wait_for_events (self);
  cir_node_pool_poll (self->pool);
  if (cir_loop_next_due (loop) <= loop->now)
    cir_loop_enter_phase (loop, CIR_PHASE_POLL);
  cir_loop_release_due (loop);
  run_phase (self, CIR_PHASE_POLL, CIR_QUEUE_POLL);
}

/* libuv's uv_run(), in which timers end a turn instead of opening it. */
static void
run_turns (CirNodeLoop *self)
{
  CirLoop *loop = &self->loop;

  if (is_alive (loop))
    run_timers (self);

  while (is_alive (loop))
    {
      cir_loop_advance_to (loop, loop->now + TURN_MS);
      run_poll (self);
      /* Only a drain that a throw abandoned leaves anything for this one. */
      if (self->threw)
        cir_loop_checkpoint (loop);
      run_phase (self, CIR_PHASE_CHECK, CIR_QUEUE_CHECK);
      run_phase (self, CIR_PHASE_CLOSE, CIR_QUEUE_CLOSE);
      run_timers (self);
    }
}

static void
run_main (CirLoop *loop)
{
  cir_loop_begin_turn (loop);
  cir_loop_enter_phase (loop, CIR_PHASE_MAIN);
  loop->delegate->run_script (loop->data);

  /* An ES module's body is itself a microtask, so the other microtasks come before any tick. */
  if (loop->is_module)
    run_microtasks (loop);
  cir_loop_checkpoint (loop);
}

static int
call_exit_hook (CirLoop *loop, CirHook hook)
{
  cir_loop_begin_turn (loop);
  cir_loop_enter_phase (loop, CIR_PHASE_EXIT);
  return loop->ended ? 0 : loop->delegate->call_hook (hook, loop->data);
}

static void
run (CirLoop *loop)
{
  CirNodeLoop *self = (CirNodeLoop *) loop;
  int exit_code;

  self->timers = cir_node_timers_new (loop);
  self->told_races = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  run_main (loop);
  if (is_alive (loop) && !self->starts_at_once)
    cir_loop_advance_to (loop, loop->now + START_MS);

  do
    {
      run_turns (self);
      call_exit_hook (loop, CIR_HOOK_BEFORE_EXIT);
      cir_loop_checkpoint (loop);
    }
  while (is_alive (loop));

  exit_code = call_exit_hook (loop, CIR_HOOK_EXIT);
  run_microtasks (loop);
  cir_loop_end (loop, CIR_REASON_IDLE, exit_code);
}

static void
add_timer (CirNodeLoop *self, CirJob *job, double start)
{
  CirLoop *loop = &self->loop;
  double before;
  double after;

  job->order = job->number = ++self->timers_set;
  before = cir_loop_get_delay (loop, CIR_DELAY_BEFORE_TIMER, job->number, 0);
  after = cir_loop_get_delay (loop, CIR_DELAY_AFTER_TIMER, job->number, 0);
  self->starts_at_once |= before > 0;

  loop->now += before;
  cir_node_timers_add (self->timers, job, start + before);
  loop->now += after;
}

static void
start_timer (CirLoop *loop, CirJob *job)
{
  if (!(job->delay > 0 && isfinite (job->delay)))
    job->delay = 0;
  add_timer ((CirNodeLoop *) loop, job, loop->now);
}

static void
job_done (CirLoop *loop, CirJob *job)
{
  CirNodeLoop *self = (CirNodeLoop *) loop;

  if (job->repeats && job->place == CIR_JOB_NOWHERE)
    add_timer (self, job, self->callback_start);
}

static void
job_cancelled (CirLoop *loop, CirJob *job)
{
  cir_node_timers_remove (((CirNodeLoop *) loop)->timers, job);
}

static void
finalize (CirLoop *loop)
{
  CirNodeLoop *self = (CirNodeLoop *) loop;

  g_clear_pointer (&self->timers, cir_node_timers_free);
  g_clear_pointer (&self->told_races, g_hash_table_unref);
  g_clear_pointer (&self->pool, cir_node_pool_free);
}

const CirLoopClass cir_node_loop_class = {
  .size = sizeof (CirNodeLoop),
  .input_queue = CIR_QUEUE_POLL,
  .run = run,
  .checkpoint = checkpoint,
  .start_timer = start_timer,
  .job_done = job_done,
  .job_cancelled = job_cancelled,
  .finalize = finalize,
};

void
cir_node_loop_start_work (CirLoop *loop, CirJob *job, guint trips, double trip_ms, guint seats)
{
  CirNodeLoop *self = (CirNodeLoop *) loop;

  if (self->pool == NULL)
    self->pool = cir_node_pool_new (loop, seats);
  cir_node_pool_start (self->pool, job, trips, isfinite (trip_ms) ? MAX (trip_ms, 0) : 0,
                       self->polls, loop->now + (self->polls == 0 ? START_MS : 0));
}

guint
cir_node_loop_take_done_trip (CirLoop *loop)
{
  return cir_node_pool_take_done_trip (((CirNodeLoop *) loop)->pool);
}

void
cir_node_loop_survive_throw (CirLoop *loop)
{
  ((CirNodeLoop *) loop)->threw = TRUE;
}
