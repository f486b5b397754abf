/* Workers. Each is a thread of the system with a loop of its own, but only one thread runs at a
 * time: whenever the clock must move, the turn goes to the one that is due first. */
#pragma once

#include "runner/loop/cir-loop.h"

G_BEGIN_DECLS

/* Records a new worker, whose script starts after @delay and, if @needs_parent, once the running
 * task is over. The wait of @job ends when the worker does. Past a limit, ends the run instead.
 * Returns: (transfer none): its loop, with which a new thread must call cir_threads_begin() */
CirLoop *cir_threads_spawn (CirLoop *self, const CirJob *job, double delay, gboolean needs_parent);

/* Blocks until it is time for the worker's script. */
void cir_threads_begin (CirLoop *self);

/* Returns: (nullable): the loop of that thread */
CirLoop *cir_threads_find (CirLoop *self, guint thread);

/* Sends a box with the label, detail, text and range of @message, unless @receiver has ended. */
void
cir_threads_post (CirLoop *self, CirLoop *receiver, const CirTransition *message, guint parcel);

/* Ends @worker where it stands, and its own workers too. */
void cir_threads_terminate (CirLoop *self, CirLoop *worker);

/* `Atomics.wait`: blocks for @skip's delay at most, and records it.
 * Returns: whether cir_threads_notify() ended the wait */
gboolean cir_threads_wait_at (CirLoop *self, double address, CirTransition skip);
/* Returns: how many threads it woke, of @count at most */
guint cir_threads_notify (CirLoop *self, double address, double count);

/* The rest is for the loops themselves. */

/* Lets the threads that are due before this one run, and moves the clock to its `goal` or to a
 * deadline that it must see to. */
void cir_threads_yield (CirLoop *self);
/* Whether this is the main thread, and no other will do anything more by itself. */
gboolean cir_threads_is_last (CirLoop *self);
/* The thread is between tasks, so the workers that needed that may start. */
void cir_threads_release_children (CirLoop *self);
/* Whether it ends just the worker to which it happens. */
gboolean cir_threads_is_own_reason (CirReason reason);
/* Records @end as the worker's `thread-end`. Its thread keeps its stack, and sleeps for good. */
G_NORETURN void cir_threads_finish (CirLoop *self, CirTransition end);

G_END_DECLS
