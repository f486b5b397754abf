/* Where real Node.js has no fixed order, because real code takes real time. */
#pragma once

#include "runner/loop/cir-loop.h"

G_BEGIN_DECLS

/* What could have gone ahead of the job that runs next. Each may be NULL. */
typedef struct
{
  const CirJob *timer;     /* the next one to fall due */
  const CirJob *immediate; /* the next one to run */
  const CirJob *file;      /* work that the thread pool could have finished by now */
  gboolean timer_had_turn; /* whether a timers phase has begun since `timer` was set */
} CirNodeRivals;

/* Returns: (nullable): one of @rivals that real Node.js may run before @job */
const CirJob *cir_node_find_race (const CirJob *job, const CirNodeRivals *rivals, double now);

G_END_DECLS
