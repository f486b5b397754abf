/* Node.js's timers: one list for each duration. A late loop runs them list by list, not by
 * deadline. */
#pragma once

#include "runner/loop/cir-loop.h"

G_BEGIN_DECLS

typedef struct _CirNodeTimers CirNodeTimers;

CirNodeTimers *cir_node_timers_new (CirLoop *loop);
void cir_node_timers_free (CirNodeTimers *self);

/* Returns: the whole milliseconds that @job really waits, whatever delay it asked for */
guint cir_node_timer_get_duration (const CirJob *job);

/* Puts @job at the back of its list, counting from @start. */
void cir_node_timers_add (CirNodeTimers *self, CirJob *job, double start);

/* Does nothing if @job is in no list. */
void cir_node_timers_remove (CirNodeTimers *self, CirJob *job);

/* Returns: when the first list expires, or INFINITY */
double cir_node_timers_get_expiry (CirNodeTimers *self);

/* Returns: (nullable): the front of that list */
const CirJob *cir_node_timers_peek (CirNodeTimers *self);

/* Moves the timers that are due to their queue, in the order in which they will run. */
void cir_node_timers_release_due (CirNodeTimers *self);

G_END_DECLS
