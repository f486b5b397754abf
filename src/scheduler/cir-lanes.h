/* When: a run as lanes of spans. The first lane is the main thread's, and the others each follow a
 * worker, a call, or a wait that no call's lane has room for. A helper such as `sleep` has no lane:
 * its wait is a span of its caller's. */
#pragma once

#include "scheduler/cir-history.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_SPAN_PARKED, /* on a promise */
  CIR_SPAN_WAIT,   /* in Web APIs */
  CIR_SPAN_QUEUED,
  CIR_SPAN_RUN,     /* on the stack or, for the thread, a whole job */
  CIR_SPAN_BLOCKED, /* time that went by with the stack busy */
  CIR_N_SPAN_KINDS
} CirSpanKind;

typedef struct
{
  guint from;  /* the transition that begins it */
  guint until; /* the one that ends it, or CIR_NEVER */
  double start;
  double end;
  CirSpanKind kind;
  CirSegmentKind job; /* on the thread: what runs */
} CirSpan;

typedef struct
{
  guint begun;  /* its call's `push` or `call`, its first wait or its `thread-start`; else 0 */
  guint call;   /* the id of its call, or 0 */
  guint result; /* the id of that call's promise, or 0 */
  guint tag;
  guint depth;
  GArray *spans; /* of CirSpan, in the order of `from` */
  gboolean is_thread;
} CirLane;

/* Returns: (transfer none): the CirLanes, each call's after its parent's. They hold until the trace
 * grows. */
GArray *cir_lanes_list (const CirHistory *history);

char *cir_lane_dup_name (const CirHistory *history, const CirLane *lane);

/* Returns: what a span of @lane is, in a few words, such as `sleep(110)` or "awaits Promise.all" */
char *cir_span_dup_name (const CirHistory *history, const CirLane *lane, const CirSpan *span);

G_END_DECLS
