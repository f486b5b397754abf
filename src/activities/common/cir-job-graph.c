#include "activities/common/cir-job-graph.h"

typedef struct
{
  CirJobGraph *graph;
  GHashTable *coming;  /* from a box's id to its next CirJobNode */
  GHashTable *settles; /* from a promise's id to the index of its `promise-settle` */
  guint depth;
  guint task_end; /* the last `pop` of the latest task */
  gboolean dequeued;
} Reader;

static CirJobNode *
expect_job (Reader *reader, guint id, guint index)
{
  CirJobNode *job = g_new0 (CirJobNode, 1);

  job->registered = index;
  g_hash_table_insert (reader->coming, GUINT_TO_POINTER (id), job);
  return job;
}

static void
read_enqueue (Reader *reader, const CirTransition *transition, guint index)
{
  CirJobNode *job = g_hash_table_lookup (reader->coming, GUINT_TO_POINTER (transition->id));
  const CirTransition *registration;

  if (job == NULL)
    job = expect_job (reader, transition->id, index);
  job->queued = index;

  /* No code hands over a user's input. */
  if (transition->origin == CIR_ORIGIN_INPUT)
    job->registered = 0;

  registration = cir_trace_get (reader->graph->trace, job->registered);
  if (registration->kind != CIR_KIND_REACT)
    return;
  if (registration->state == CIR_STATE_PENDING)
    job->released = index;
  else
    job->released = GPOINTER_TO_UINT (
        g_hash_table_lookup (reader->settles, GUINT_TO_POINTER (registration->promise)));
}

static void
read_dequeue (Reader *reader, const CirTransition *transition, guint index)
{
  const CirJobNode *coming =
      g_hash_table_lookup (reader->coming, GUINT_TO_POINTER (transition->id));
  CirJobNode job = coming != NULL ? *coming : (CirJobNode){ 0 };

  job.first = index;
  g_array_append_val (reader->graph->jobs, job);
  g_hash_table_remove (reader->coming, GUINT_TO_POINTER (transition->id));
  reader->dequeued = TRUE;
}

static void
read_entry (Reader *reader, guint index)
{
  gboolean new_phase = cir_trace_get (reader->graph->trace, index - 1)->kind == CIR_KIND_PHASE;

  /* With no `dequeue` before it, this is the rest of a task that microtasks came between. */
  if (reader->depth == 0 && !reader->dequeued && new_phase)
    {
      CirJobNode job = { .registered = reader->task_end, .first = index };

      g_array_append_val (reader->graph->jobs, job);
    }
  reader->dequeued = FALSE;
  reader->depth++;
}

static void
read_exit (Reader *reader, guint index)
{
  CirJobGraph *graph = reader->graph;

  if (reader->depth > 0)
    reader->depth--;
  if (!cir_queue_is_drained (cir_job_graph_get_queue (graph, graph->jobs->len - 1)))
    reader->task_end = index;
}

static void
read_transition (Reader *reader, guint index)
{
  const CirTransition *transition = cir_trace_get (reader->graph->trace, index);

  switch (transition->kind)
    {
    case CIR_KIND_API_START:
    case CIR_KIND_REACT:
      expect_job (reader, transition->id, index);
      break;
    case CIR_KIND_PROMISE_SETTLE:
      g_hash_table_insert (reader->settles, GUINT_TO_POINTER (transition->id),
                           GUINT_TO_POINTER (index));
      break;
    case CIR_KIND_ENQUEUE:
      read_enqueue (reader, transition, index);
      break;
    case CIR_KIND_DEQUEUE:
      read_dequeue (reader, transition, index);
      break;
    case CIR_KIND_PUSH:
    case CIR_KIND_RESUME:
      read_entry (reader, index);
      break;
    case CIR_KIND_POP:
    case CIR_KIND_SUSPEND:
      read_exit (reader, index);
      break;
    case CIR_KIND_START:
    case CIR_KIND_STEP:
    case CIR_KIND_API_END:
    case CIR_KIND_CANCEL:
    case CIR_KIND_PROMISE_NEW:
    case CIR_KIND_PHASE:
    case CIR_KIND_PAGE:
    case CIR_KIND_PAINT:
    case CIR_KIND_SKIP:
    case CIR_KIND_LOG:
    case CIR_KIND_SCOPE:
    case CIR_KIND_CALL:
    case CIR_KIND_VARIABLE:
    case CIR_KIND_OBJECT:
    case CIR_KIND_NOTE:
    case CIR_KIND_FILE:
    case CIR_KIND_THREAD_START:
    case CIR_KIND_THREAD_END:
    case CIR_KIND_BUFFER:
    case CIR_KIND_SEAT:
    case CIR_KIND_END:
      break;
    }
}

CirJobGraph *
cir_job_graph_new (CirTrace *trace, guint end)
{
  g_autoptr (GHashTable) coming = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) settles = g_hash_table_new (NULL, NULL);
  CirJobGraph *self = g_new0 (CirJobGraph, 1);
  Reader reader = { .graph = self, .coming = coming, .settles = settles, .dequeued = TRUE };

  self->trace = g_object_ref (trace);
  self->end = MIN (end, cir_trace_get_length (trace));
  self->jobs = g_array_new (FALSE, TRUE, sizeof (CirJobNode));
  g_array_set_size (self->jobs, 1);

  for (guint i = 0; i < self->end; i++)
    read_transition (&reader, i);
  return self;
}

void
cir_job_graph_free (CirJobGraph *self)
{
  g_object_unref (self->trace);
  g_array_unref (self->jobs);
  g_free (self);
}

const CirJobNode *
cir_job_graph_get (const CirJobGraph *self, guint job)
{
  return &g_array_index (self->jobs, CirJobNode, job);
}

guint
cir_job_graph_find (const CirJobGraph *self, guint index)
{
  guint low = 0;
  guint high = self->jobs->len;

  while (high - low > 1)
    {
      guint middle = low + (high - low) / 2;

      if (cir_job_graph_get (self, middle)->first <= index)
        low = middle;
      else
        high = middle;
    }
  return low;
}

guint
cir_job_graph_get_end (const CirJobGraph *self, guint job)
{
  return job + 1 < self->jobs->len ? cir_job_graph_get (self, job + 1)->first : self->end;
}

CirQueue
cir_job_graph_get_queue (const CirJobGraph *self, guint job)
{
  return cir_trace_get (self->trace, cir_job_graph_get (self, job)->queued)->queue;
}

CirOrigin
cir_job_graph_get_origin (const CirJobGraph *self, guint job)
{
  return cir_trace_get (self->trace, cir_job_graph_get (self, job)->queued)->origin;
}

gboolean
cir_job_graph_descends (const CirJobGraph *self, guint index, guint ancestor)
{
  guint job = cir_job_graph_find (self, index);

  while (job > ancestor)
    job = cir_job_graph_find (self, cir_job_graph_get (self, job)->registered);
  return job == ancestor;
}

gboolean
cir_queue_is_drained (CirQueue queue)
{
  return queue == CIR_QUEUE_MICROTASK || queue == CIR_QUEUE_TICK;
}
