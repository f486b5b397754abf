/* Node.js 24's event loop: libuv's phases, with ticks and microtasks after every callback. */
#pragma once

#include "runner/loop/cir-loop.h"

G_BEGIN_DECLS

extern const CirLoopClass cir_node_loop_class;

/* Holds @job for @trips trips to the thread pool, each of which ends in a later poll phase. The
 * pool's first job decides its @seats. For those and for @trip_ms, 0 means the usual. */
void
cir_node_loop_start_work (CirLoop *loop, CirJob *job, guint trips, double trip_ms, guint seats);

/* The running job has thrown and the process goes on, which costs it the drain that was next. */
void cir_node_loop_survive_throw (CirLoop *loop);
/* The pool works on while the stack is busy, though only a poll phase starts a job's next trip.
 * Returns: the job of the first trip that has ended and was not yet taken, or 0 */
guint cir_node_loop_take_done_trip (CirLoop *loop);

G_END_DECLS
