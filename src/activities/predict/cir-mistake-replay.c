#include "activities/predict/cir-mistake-replay.h"

#include <math.h>

/* Past this many jobs run inside one another, the rest go through the queues. */
#define MAX_NESTING 200
#define SAME_TIME 1e-6

/* A job, or a stretch of one that the believer puts off. */
typedef struct
{
  guint job;
  guint from; /* beats */
  guint to;
  double due;
  gboolean registered;
  gboolean released;
  gboolean placed;
  gboolean started;
  gboolean at_once; /* it runs the moment that it can, inside whatever is running */
} Work;

typedef struct
{
  const CirJobGraph *graph;
  const GArray *outline;
  CirMistake mistake;
  Work *jobs;
  GPtrArray *stretches;
  GQueue ticks;
  GQueue microtasks;
  GQueue tasks; /* as registered */
  GArray *printed;
  double clock;
  guint nesting;
  int n_jumped; /* links put at the front of the microtask queue by the running job */
} Replay;

static void run (Replay *self, Work *work);

static const CirTransition *
get_registration (Replay *self, const Work *work)
{
  return cir_trace_get (self->graph->trace, cir_job_graph_get (self->graph, work->job)->registered);
}

static CirOrigin
get_origin (Replay *self, const Work *work)
{
  return work == &self->jobs[work->job] ? cir_job_graph_get_origin (self->graph, work->job)
                                        : CIR_ORIGIN_NONE;
}

static gboolean
is_timer (Replay *self, const Work *work)
{
  CirOrigin origin = get_origin (self, work);

  return origin == CIR_ORIGIN_TIMEOUT || origin == CIR_ORIGIN_INTERVAL;
}

static gboolean
is_link (Replay *self, const Work *work)
{
  CirOrigin origin = get_origin (self, work);

  return origin == CIR_ORIGIN_HANDLER || origin == CIR_ORIGIN_FORWARD ||
         origin == CIR_ORIGIN_ADOPT || origin == CIR_ORIGIN_FOLLOW;
}

/* How long a task took to get its turn in the real run, which covers phases and frames too. */
static double
get_wait (Replay *self, const Work *work)
{
  const CirJobNode *job = cir_job_graph_get (self->graph, work->job);
  const CirTransition *registration = get_registration (self, work);

  if (self->mistake == CIR_MISTAKE_SHARED_QUEUE)
    {
      /* The rest of a task comes before anything in the one queue. */
      if (job->queued == 0)
        return -INFINITY;
      if (is_timer (self, work))
        return MAX (registration->delay, 0);
      if (registration->kind == CIR_KIND_REACT ||
          (registration->kind == CIR_KIND_ENQUEUE && registration->queue != CIR_QUEUE_FRAME))
        return 0;
    }
  return cir_trace_get (self->graph->trace, job->first)->time - registration->time;
}

static void
place (Replay *self, Work *work, gboolean jumps)
{
  CirQueue queue = cir_job_graph_get_queue (self->graph, work->job);

  if (work->placed || !work->registered || !work->released)
    return;
  work->placed = TRUE;
  work->due = self->clock;

  if (!cir_queue_is_drained (queue) ||
      (queue == CIR_QUEUE_MICROTASK && self->mistake == CIR_MISTAKE_SHARED_QUEUE))
    {
      work->due += get_wait (self, work);
      g_queue_push_tail (&self->tasks, work);
    }
  else if (queue == CIR_QUEUE_TICK && self->mistake != CIR_MISTAKE_TICKS_AMONG_PROMISES)
    g_queue_push_tail (&self->ticks, work);
  else if (jumps)
    g_queue_push_nth (&self->microtasks, work, self->n_jumped++);
  else
    g_queue_push_tail (&self->microtasks, work);

  if (work->at_once)
    run (self, work);
}

/* Runs whatever @work waits for, and then @work itself. */
static void
hurry (Replay *self, Work *work)
{
  const CirJobNode *job = cir_job_graph_get (self->graph, work->job);

  if (work->started || self->nesting >= MAX_NESTING)
    return;

  self->nesting++;
  if (!work->registered)
    hurry (self, &self->jobs[cir_job_graph_find (self->graph, job->registered)]);
  if (!work->released)
    hurry (self, &self->jobs[cir_job_graph_find (self->graph, job->released)]);
  self->nesting--;

  if (work->placed)
    run (self, work);
  else
    work->at_once = TRUE;
}

static gboolean
is_believed_immediate (Replay *self, const Work *work)
{
  CirOrigin origin = get_origin (self, work);

  switch (self->mistake)
    {
    case CIR_MISTAKE_ZERO_IS_NOW:
      return origin == CIR_ORIGIN_TIMEOUT && !(get_registration (self, work)->delay > 0);
    case CIR_MISTAKE_IMMEDIATE_IS_NOW:
      return origin == CIR_ORIGIN_IMMEDIATE;
    case CIR_MISTAKE_THEN_RUNS_AT_ONCE:
      return is_link (self, work) && work->released;
    case CIR_MISTAKE_FETCH_BLOCKS:
      return origin == CIR_ORIGIN_NETWORK && get_registration (self, work)->fact != CIR_FACT_XHR;
    default:
      return FALSE;
    }
}

static void
register_job (Replay *self, Work *work, const Work *by)
{
  CirOrigin origin = get_origin (self, work);

  work->registered = TRUE;
  if (self->mistake == CIR_MISTAKE_PENDING_IS_QUEUED && origin == CIR_ORIGIN_HANDLER)
    work->released = TRUE;
  if (is_believed_immediate (self, work) ||
      (self->mistake == CIR_MISTAKE_FETCH_BLOCKS && by->at_once && origin == CIR_ORIGIN_ADOPT))
    work->at_once = TRUE;

  place (self, work, FALSE);
  if (self->mistake == CIR_MISTAKE_AWAIT_BLOCKS && origin == CIR_ORIGIN_AWAIT)
    hurry (self, work);
}

static void
release_job (Replay *self, Work *work, const Work *by)
{
  work->released = TRUE;

  /* Whoever waits for the response on the stack also deals with it there. */
  if (self->mistake == CIR_MISTAKE_FETCH_BLOCKS && by->at_once)
    work->at_once = TRUE;

  place (self, work,
         self->mistake == CIR_MISTAKE_CHAIN_IN_ONE_GO && is_link (self, by) &&
             is_link (self, work));
}

/* Queues the beats of the call at @beat. Returns: the last of them */
static guint
put_off (Replay *self, const Work *within, guint beat, GQueue *queue)
{
  guint end = g_array_index (self->outline, CirBeat, beat).target;
  Work *stretch = g_new0 (Work, 1);

  stretch->job = within->job;
  stretch->from = beat + 1;
  stretch->to = CLAMP (cir_outline_find (self->outline, end), stretch->from, within->to);
  stretch->due = self->clock;
  g_ptr_array_add (self->stretches, stretch);
  g_queue_push_tail (queue, stretch);
  return stretch->to - 1;
}

static void
run (Replay *self, Work *work)
{
  CirTrace *trace = self->graph->trace;
  double time = cir_trace_get (trace, cir_job_graph_get (self->graph, work->job)->first)->time;

  if (work->started || self->nesting >= MAX_NESTING)
    return;
  work->started = TRUE;
  self->nesting++;
  self->clock = MAX (self->clock, work->due);

  for (guint i = work->from; i < work->to; i++)
    {
      const CirBeat *beat = &g_array_index (self->outline, CirBeat, i);

      self->clock += cir_trace_get (trace, beat->index)->time - time;
      time = cir_trace_get (trace, beat->index)->time;

      if (beat->kind == CIR_BEAT_LINE)
        g_array_append_val (self->printed, beat->target);
      else if (beat->kind == CIR_BEAT_REGISTER)
        register_job (self, &self->jobs[beat->target], work);
      else if (beat->kind == CIR_BEAT_RELEASE)
        release_job (self, &self->jobs[beat->target], work);
      else if ((beat->kind == CIR_BEAT_EXECUTOR && self->mistake == CIR_MISTAKE_ASYNC_EXECUTOR) ||
               (beat->kind == CIR_BEAT_ASYNC_CALL &&
                self->mistake == CIR_MISTAKE_ASYNC_BODY_STARTS_LATER))
        i = put_off (self, work, i, &self->microtasks);
      else if (beat->kind == CIR_BEAT_WEB_API && self->mistake == CIR_MISTAKE_EVERY_API_IS_ASYNC)
        i = put_off (self, work, i, &self->tasks);
    }
  self->nesting--;
}

/* Whether @later, although it was registered after @earlier, runs before it. */
static gboolean
overtakes (Replay *self, const Work *later, const Work *earlier)
{
  if (is_timer (self, later) && is_timer (self, earlier))
    {
      const CirTransition *one = get_registration (self, later);
      const CirTransition *other = get_registration (self, earlier);

      if (self->mistake == CIR_MISTAKE_TIMERS_AS_WRITTEN ||
          fabs ((one->due - one->time) - (other->due - other->time)) < SAME_TIME)
        return FALSE;
    }
  if (fabs (later->due - earlier->due) >= SAME_TIME)
    return later->due < earlier->due;
  return self->mistake != CIR_MISTAKE_SHARED_QUEUE &&
         self->mistake != CIR_MISTAKE_EVERY_API_IS_ASYNC && later->job < earlier->job;
}

static Work *
pop_task (Replay *self)
{
  GList *best = self->tasks.head;
  Work *work;

  if (best == NULL)
    return NULL;
  for (GList *link = best->next; link != NULL; link = link->next)
    if (overtakes (self, link->data, best->data))
      best = link;

  work = best->data;
  g_queue_delete_link (&self->tasks, best);
  return work;
}

static void
drain (Replay *self, GQueue *queue)
{
  while (!g_queue_is_empty (queue))
    {
      self->n_jumped = 0;
      run (self, g_queue_pop_head (queue));
    }
}

static void
run_loop (Replay *self)
{
  for (Work *task = &self->jobs[0]; task != NULL; task = pop_task (self))
    {
      run (self, task);

      /* The body of an ES module is itself a microtask, so there they beat the ticks. */
      if (task == &self->jobs[0] && self->graph->jobs->len > 1 &&
          cir_job_graph_get_queue (self->graph, 1) == CIR_QUEUE_MICROTASK)
        drain (self, &self->microtasks);

      while (!g_queue_is_empty (&self->ticks) || !g_queue_is_empty (&self->microtasks))
        {
          drain (self, &self->ticks);
          drain (self, &self->microtasks);
        }
    }
}

static gboolean
mixes_queues (const CirJobGraph *graph, const GArray *outline)
{
  gboolean microtasks = FALSE;
  gboolean tasks = FALSE;

  for (guint i = 0; i < outline->len; i++)
    {
      const CirBeat *beat = &g_array_index (outline, CirBeat, i);

      if (beat->kind != CIR_BEAT_REGISTER)
        continue;
      microtasks |= cir_job_graph_get_queue (graph, beat->target) == CIR_QUEUE_MICROTASK;
      tasks |= !cir_queue_is_drained (cir_job_graph_get_queue (graph, beat->target));
    }
  return microtasks && tasks;
}

void
cir_mistake_replay (const CirJobGraph *graph,
                    const GArray *outline,
                    CirMistake mistake,
                    guint *order,
                    guint n_lines)
{
  g_autofree Work *jobs = g_new0 (Work, graph->jobs->len);
  g_autoptr (GPtrArray) stretches = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) printed = g_array_new (FALSE, FALSE, sizeof (guint));
  Replay replay = {
    .graph = graph,
    .outline = outline,
    .mistake = mistake,
    .jobs = jobs,
    .stretches = stretches,
    .printed = printed,
  };

  /* One queue would also flatten Node.js's phases, which is not what that mistake is about. */
  if (mistake == CIR_MISTAKE_SHARED_QUEUE && !mixes_queues (graph, outline))
    replay.mistake = CIR_MISTAKE_NONE;

  for (guint i = 0; i < graph->jobs->len; i++)
    {
      jobs[i].job = i;
      jobs[i].from = cir_outline_find (outline, cir_job_graph_get (graph, i)->first);
      jobs[i].to = cir_outline_find (outline, cir_job_graph_get_end (graph, i));
      jobs[i].released = cir_job_graph_get (graph, i)->released == 0;
    }
  run_loop (&replay);

  /* Every job is handed over by an earlier one, so each line is printed exactly once. */
  g_assert (printed->len == n_lines);
  for (guint i = 0; i < n_lines; i++)
    order[i] = g_array_index (printed, guint, i);
}
