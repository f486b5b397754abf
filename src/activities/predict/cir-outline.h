/* The part of a run that decides the order of some console lines, as a list of beats. */
#pragma once

#include "activities/common/cir-job-graph.h"

G_BEGIN_DECLS

/* Beats of one transition come in this order. */
typedef enum
{
  CIR_BEAT_EXECUTOR,   /* an executor runs, until the transition `target` */
  CIR_BEAT_WEB_API,    /* likewise a synchronous Web API, with the log that shows its result */
  CIR_BEAT_ASYNC_CALL, /* likewise an async function, until it first leaves the stack */
  CIR_BEAT_REGISTER,   /* the job `target` is handed over */
  CIR_BEAT_RELEASE,    /* the promise that the job `target` depends on settles */
  CIR_BEAT_LINE,       /* the line numbered `target` is printed */
} CirBeatKind;

typedef struct
{
  guint index; /* of its transition */
  CirBeatKind kind;
  guint target;
} CirBeat;

/* @logs: the `log` transitions of interest, in order
 *
 * Returns: (transfer full): the CirBeats in order. Jobs that lead to no such line are left out. */
GArray *cir_outline_new (const CirJobGraph *graph, const guint *logs, guint n_logs);

/* Returns: the number of beats before the transition @index */
guint cir_outline_find (const GArray *outline, guint index);

G_END_DECLS
