/* One piece of work that the loop holds. What it runs stays with the engine, under `id`. */
#pragma once

#include "trace/cir-request.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_JOB_NOWHERE,
  CIR_JOB_WAITING,
  CIR_JOB_QUEUED,
} CirJobPlace;

typedef struct
{
  guint id;

  /* How it shows in the trace. `box` outlives the job when an async function pauses in it. */
  guint box;
  CirOrigin origin;
  CirFact fact;
  char *label;
  char *detail;
  CirRange range;
  guint from;
  guint owner;
  guint settles;
  guint promise;
  CirState state;
  guint cause;
  guint number; /* these three are for its `api-start` alone */
  guint timeout;
  char *route;

  CirQueue queue; /* where it goes when its wait ends; CIR_QUEUE_NONE if nothing runs */
  CirJobPlace place;
  double delay;  /* as asked for */
  double due;    /* INFINITY while it has no deadline */
  guint nesting; /* timers set by timers, up to this one */
  const CirInput *input;
  guint parcel; /* what a message from another thread carries, which `route` has in short */
  gboolean repeats;
  gboolean keeps_alive;
  gboolean running;
  gboolean box_taken;
  gboolean is_unrecorded; /* it is in its queue, but not in the trace's */

  guint64 order;
  GSequenceIter *deadline;
  GList link;
} CirJob;

G_END_DECLS
