#include "runner/loop/cir-loop.h"

#include <math.h>

#include "runner/loop/cir-threads.h"

/* Of a queue that never empties, the jobs that the trace ends with. */
#define MAX_STARVED_SHOWN 100

static void
free_job (gpointer data)
{
  CirJob *job = data;

  g_free (job->label);
  g_free (job->detail);
  g_free (job->route);
  g_free (job);
}

static int
compare_deadlines (gconstpointer a, gconstpointer b, gpointer data)
{
  const CirJob *first = a;
  const CirJob *second = b;

  if (first->due != second->due)
    return first->due < second->due ? -1 : 1;
  return first->order < second->order ? -1 : 1;
}

static CirTransition
mention (const CirJob *job, CirKind kind)
{
  return (CirTransition){ .kind = kind, .id = job->box, .label = job->label, .cause = job->cause };
}

static CirTransition
describe (const CirJob *job, CirKind kind)
{
  CirTransition transition = mention (job, kind);

  transition.origin = job->origin;
  transition.fact = job->fact;
  transition.detail = job->detail;
  transition.range = job->range;
  transition.from = job->from;
  transition.owner = job->owner;
  transition.settles = job->settles;
  transition.promise = job->promise;
  transition.state = job->state;
  transition.text = job->parcel != 0 ? job->route : NULL;
  transition.timed = isfinite (job->due) && job->input == NULL;
  if (transition.timed)
    {
      transition.due = job->due;
      transition.delay = job->delay;
    }
  return transition;
}

static void
take_out (CirLoop *self, CirJob *job)
{
  if (job->place == CIR_JOB_QUEUED)
    g_queue_unlink (&self->queues[job->queue], &job->link);
  g_clear_pointer (&job->deadline, g_sequence_remove);
  job->place = CIR_JOB_NOWHERE;
}

static void
withdraw (CirLoop *self, CirJob *job, CirFact fact)
{
  CirTransition cancel = mention (job, CIR_KIND_CANCEL);

  if (job->place == CIR_JOB_NOWHERE)
    return;
  take_out (self, job);
  cancel.cause = 0;
  cancel.fact = fact;
  if (!job->is_unrecorded)
    cir_loop_record (self, cancel);
}

static void
discard (CirLoop *self, CirJob *job)
{
  if (job->running || job->place != CIR_JOB_NOWHERE)
    return;
  cir_loop_set_keeps_alive (self, job, FALSE);
  self->delegate->forget_job (job->id, self->data);
  g_hash_table_remove (self->jobs, GUINT_TO_POINTER (job->id));
}

static gboolean
is_drained (CirQueue queue)
{
  return queue == CIR_QUEUE_MICROTASK || queue == CIR_QUEUE_TICK;
}

/* Takes the first @limit jobs of each drained queue out of the trace, or puts them back in. */
static void
set_unrecorded (CirLoop *self, gboolean is_unrecorded, guint limit)
{
  for (CirQueue queue = CIR_QUEUE_MICROTASK; is_drained (queue); queue++)
    {
      GList *link = self->queues[queue].head;

      for (guint i = 0; i < limit && link != NULL; i++, link = link->next)
        {
          CirJob *job = link->data;
          CirTransition move =
              is_unrecorded ? mention (job, CIR_KIND_CANCEL) : describe (job, CIR_KIND_ENQUEUE);

          move.fact = CIR_FACT_UNRECORDED;
          move.queue = is_unrecorded ? CIR_QUEUE_NONE : queue;
          job->is_unrecorded = is_unrecorded;
          job->cause = cir_loop_record (self, move);
        }
    }
}

static void
stop_recording (CirLoop *self, CirQueue queue)
{
  CirOrigin origin = queue == CIR_QUEUE_TICK ? CIR_ORIGIN_TICK : CIR_ORIGIN_MICROTASK;

  cir_loop_record (self, (CirTransition){ .kind = CIR_KIND_SKIP, .origin = origin });
  set_unrecorded (self, TRUE, G_MAXUINT);
  self->skips_jobs = TRUE;
  self->delegate->call_hook (CIR_HOOK_STOP_RECORDING, self->data);
}

static void
resume_recording (CirLoop *self, guint limit)
{
  self->skips_jobs = FALSE;
  self->delegate->call_hook (CIR_HOOK_RESUME_RECORDING, self->data);
  set_unrecorded (self, FALSE, limit);
  cir_loop_enter_phase (self, self->phase);
}

/* Returns: whether one more job from @queue is within the limits */
static gboolean
count_job (CirLoop *self, CirQueue queue)
{
  if (is_drained (queue))
    {
      if (++self->drained_jobs > CIR_RECORDED_JOBS_PER_DRAIN && !self->skips_jobs && !self->ended)
        stop_recording (self, queue);
      if (self->drained_jobs > CIR_MAX_JOBS_PER_DRAIN)
        {
          resume_recording (self, MAX_STARVED_SHOWN);
          cir_loop_end (self, CIR_REASON_STARVED, 0);
        }
    }
  else
    {
      if (++self->threads->tasks > CIR_MAX_TASKS)
        cir_loop_end_at_limit (self, CIR_STOP_TASKS);
      cir_loop_begin_turn (self);
    }
  return !self->ended;
}

static CirLoop *
add_loop (const CirLoop *model)
{
  CirLoop *self = g_malloc0 (model->class->size);

  self->class = model->class;
  self->delegate = model->delegate;
  self->data = model->data;
  self->request = model->request;
  self->until = model->until;
  self->now = model->now;
  self->threads = model->threads;
  self->thread = self->threads->loops->len;
  self->jobs = g_hash_table_new_full (NULL, NULL, NULL, free_job);
  self->deadlines = g_sequence_new (NULL);
  self->stack = g_array_new (FALSE, FALSE, sizeof (CirFrame));
  self->scripted_inputs = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_input_free);
  g_cond_init (&self->gets_turn);
  g_ptr_array_add (self->threads->loops, self);
  return self;
}

static void
free_loop (gpointer data)
{
  CirLoop *self = data;

  if (self->class->finalize != NULL)
    self->class->finalize (self);
  g_sequence_free (self->deadlines);
  g_hash_table_unref (self->jobs);
  g_array_unref (self->stack);
  g_ptr_array_unref (self->scripted_inputs);
  g_cond_clear (&self->gets_turn);
  g_free (self);
}

CirLoop *
cir_loop_new (const CirLoopClass *class,
              const CirRequest *request,
              const CirSnippet *snippet,
              const CirLoopDelegate *delegate,
              gpointer data)
{
  CirThreads *threads = g_new0 (CirThreads, 1);

  g_mutex_init (&threads->lock);
  threads->loops = g_ptr_array_new_with_free_func (free_loop);
  threads->files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  threads->running = add_loop (&(CirLoop){ .class = class,
                                           .delegate = delegate,
                                           .data = data,
                                           .request = request,
                                           .until = snippet->until,
                                           .threads = threads });
  cir_loop_record (threads->running,
                   (CirTransition){ .kind = CIR_KIND_START, .runtime = request->runtime });
  return threads->running;
}

CirLoop *
cir_loop_new_child (CirLoop *parent)
{
  CirLoop *self = add_loop (parent);

  self->parent = parent;
  return self;
}

void
cir_loop_free (CirLoop *self)
{
  CirThreads *threads = self->threads;

  g_ptr_array_unref (threads->loops);
  g_hash_table_unref (threads->files);
  g_mutex_clear (&threads->lock);
  g_free (threads);
}

CirJob *
cir_loop_new_job (CirLoop *self, CirOrigin origin, const char *label, const char *detail)
{
  CirJob *job = g_new0 (CirJob, 1);

  job->id = job->box = cir_loop_new_id (self);
  job->origin = origin;
  job->label = g_strdup (label);
  job->detail = g_strdup (detail);
  job->due = INFINITY;
  job->link.data = job;
  cir_loop_set_keeps_alive (self, job, TRUE);
  g_hash_table_insert (self->jobs, GUINT_TO_POINTER (job->id), job);
  return job;
}

CirJob *
cir_loop_find_job (CirLoop *self, guint id)
{
  return g_hash_table_lookup (self->jobs, GUINT_TO_POINTER (id));
}

void
cir_loop_set_keeps_alive (CirLoop *self, CirJob *job, gboolean keeps_alive)
{
  self->n_keeping_alive += !!keeps_alive - job->keeps_alive;
  job->keeps_alive = !!keeps_alive;
}

void
cir_loop_hold (CirLoop *self, CirJob *job, double due)
{
  gboolean was_shown = job->place != CIR_JOB_NOWHERE;
  CirTransition start;

  withdraw (self, job, CIR_FACT_RESTARTS);
  if (was_shown || job->running || job->box_taken)
    job->box = cir_loop_new_id (self);
  job->box_taken = FALSE;
  job->place = CIR_JOB_WAITING;
  job->due = round (due * 1000) / 1000;
  start = describe (job, CIR_KIND_API_START);
  start.count = job->number;
  start.timeout = job->timeout;
  start.text = job->route;
  if (job->input == NULL)
    job->cause = cir_loop_record (self, start);
}

void
cir_loop_start_wait (CirLoop *self, CirJob *job, double due)
{
  cir_loop_hold (self, job, due);
  cir_loop_set_deadline (self, job, due);
}

void
cir_loop_set_deadline (CirLoop *self, CirJob *job, double due)
{
  job->due = round (due * 1000) / 1000;
  job->order = ++self->last_order;
  if (isfinite (due))
    job->deadline = g_sequence_insert_sorted (self->deadlines, job, compare_deadlines, NULL);
}

void
cir_loop_finish_wait (CirLoop *self, CirJob *job)
{
  CirTransition end = mention (job, CIR_KIND_API_END);

  if (job->place != CIR_JOB_WAITING)
    return;

  take_out (self, job);
  job->due = isfinite (job->due) ? MIN (job->due, self->now) : INFINITY;
  job->from = 0;
  if (job->input == NULL)
    job->cause = cir_loop_record (self, end);

  if (job->queue != CIR_QUEUE_NONE)
    cir_loop_enqueue (self, job, job->queue);
  else
    discard (self, job);
}

void
cir_loop_enqueue (CirLoop *self, CirJob *job, CirQueue queue)
{
  CirTransition transition = describe (job, CIR_KIND_ENQUEUE);

  transition.queue = job->queue = queue;
  job->place = CIR_JOB_QUEUED;
  g_queue_push_tail_link (&self->queues[queue], &job->link);
  job->is_unrecorded = self->skips_jobs && is_drained (queue);
  if (!job->is_unrecorded)
    job->cause = cir_loop_record (self, transition);
}

void
cir_loop_cancel (CirLoop *self, CirJob *job)
{
  if (self->class->job_cancelled != NULL)
    self->class->job_cancelled (self, job);
  job->repeats = FALSE;
  withdraw (self, job, CIR_FACT_NONE);
  discard (self, job);
}

void
cir_loop_retire (CirLoop *self, CirJob *job)
{
  withdraw (self, job, CIR_FACT_SPENT);
  cir_loop_cancel (self, job);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return ((const CirJob *) a)->id < ((const CirJob *) b)->id ? -1 : 1;
}

void
cir_loop_clear (CirLoop *self)
{
  g_autoptr (GList) jobs = g_list_sort (g_hash_table_get_values (self->jobs), compare_ids);

  while (self->stack->len > 0 && !self->ended)
    {
      guint id = g_array_index (self->stack, CirFrame, self->stack->len - 1).id;

      cir_loop_record (
          self, (CirTransition){ .kind = CIR_KIND_POP, .id = id, .fact = CIR_FACT_UNRECORDED });
    }
  for (const GList *link = jobs; link != NULL; link = link->next)
    withdraw (self, link->data, CIR_FACT_UNRECORDED);
}

void
cir_loop_begin_turn (CirLoop *self)
{
  cir_threads_release_children (self);
  self->clock_reads = self->waiting_reads = self->posts = 0;
  g_atomic_int_inc (&self->turn);
}

gboolean
cir_loop_run_next (CirLoop *self, CirQueue queue)
{
  CirJob *job = g_queue_peek_head (&self->queues[queue]);
  CirTransition dequeue;
  gboolean kept_box;

  if (job == NULL || !count_job (self, queue))
    return FALSE;

  take_out (self, job);
  dequeue = mention (job, CIR_KIND_DEQUEUE);
  dequeue.queue = queue;
  if (!job->is_unrecorded)
    job->cause = cir_loop_record (self, dequeue);

  job->running = TRUE;
  kept_box = self->delegate->run_job (job, self->data);
  job->running = FALSE;
  job->box_taken = kept_box && job->box == dequeue.id;

  if (self->class->job_done != NULL)
    self->class->job_done (self, job);
  discard (self, job);
  return !self->ended;
}

void
cir_loop_resume_recording (CirLoop *self)
{
  if (self->skips_jobs)
    resume_recording (self, G_MAXUINT);
}

void
cir_loop_checkpoint (CirLoop *self)
{
  guint interrupted = self->last_dequeue;

  if (self->draining)
    return;

  self->draining = TRUE;
  self->drained_jobs = 0;
  self->class->checkpoint (self);
  cir_loop_resume_recording (self);
  self->draining = FALSE;

  /* A task may go on, as a click does with its next listener. */
  self->last_dequeue = interrupted;
}
