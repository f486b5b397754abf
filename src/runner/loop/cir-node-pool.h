/* libuv's thread pool: a few seats, and one line for them. A job makes one trip or several, and
 * only a poll phase starts its next. */
#pragma once

#include "runner/loop/cir-loop.h"

G_BEGIN_DECLS

typedef struct _CirNodePool CirNodePool;

typedef struct
{
  guint job;
  guint trips_left;
  guint first_poll; /* the earliest poll phase in which the last trip could end */
  double trip_ms;
  double due; /* of the trip under way */
} CirPoolWork;

CirNodePool *cir_node_pool_new (CirLoop *loop, guint seats);
void cir_node_pool_free (CirNodePool *self);

/* Holds @job for @trips trips of @trip_ms, or of a file's usual time if that is 0. @polls is how
 * many poll phases there have been, and the next begins no sooner than @loop_start. */
void cir_node_pool_start (
    CirNodePool *self, CirJob *job, guint trips, double trip_ms, guint polls, double loop_start);

/* These three take a NULL @self for a pool that nothing has used yet. */

/* Returns: (nullable): the work whose trip ends first */
const CirPoolWork *cir_node_pool_peek (CirNodePool *self);
/* A poll phase: starts the next trip of each job whose trip has ended, or else queues the job. */
void cir_node_pool_poll (CirNodePool *self);
/* Returns: the job of the first trip that has ended and was not yet taken, or 0 */
guint cir_node_pool_take_done_trip (CirNodePool *self);

G_END_DECLS
