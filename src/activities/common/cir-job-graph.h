/* A run as its jobs, each from an empty stack to an empty stack, and what led to each. */
#pragma once

#include "trace/cir-trace.h"

G_BEGIN_DECLS

/* The numbers are indices of transitions; 0 is none. */
typedef struct
{
  guint registered; /* the `api-start`, `react` or `enqueue` that handed it over */
  guint released;   /* where the promise that it depends on was settled */
  guint queued;     /* none for the script, or for the second listener of one event */
  guint first;
} CirJobNode;

typedef struct
{
  CirTrace *trace;
  GArray *jobs; /* of CirJobNode, in the order that they ran; the script comes first */
  guint end;
} CirJobGraph;

/* Covers the transitions before @end. */
CirJobGraph *cir_job_graph_new (CirTrace *trace, guint end);
void cir_job_graph_free (CirJobGraph *self);

const CirJobNode *cir_job_graph_get (const CirJobGraph *self, guint job);

/* Returns: the job that was the last to start by the transition @index */
guint cir_job_graph_find (const CirJobGraph *self, guint index);

/* Returns: one past the last transition before the next job */
guint cir_job_graph_get_end (const CirJobGraph *self, guint job);

CirQueue cir_job_graph_get_queue (const CirJobGraph *self, guint job);
CirOrigin cir_job_graph_get_origin (const CirJobGraph *self, guint job);

/* Whether the transition @index came about through @ancestor, by any chain of callbacks. */
gboolean cir_job_graph_descends (const CirJobGraph *self, guint index, guint ancestor);

/* Whether the loop empties @queue after every task. */
gboolean cir_queue_is_drained (CirQueue queue);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirJobGraph, cir_job_graph_free)

G_END_DECLS
