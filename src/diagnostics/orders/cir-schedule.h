/* A run as the order of its tasks, and how the time of each hangs on the waits that could have
 * taken longer or less. A turn is a task's place in that order, from 0. */
#pragma once

#include "diagnostics/orders/cir-bounds.h"
#include "trace/cir-request.h"

G_BEGIN_DECLS

/* Something that becomes a task, unless it is cancelled. */
typedef struct
{
  CirInstant due;
  guint first_turn; /* that it could have taken */
  guint end_turn;   /* the first that it could no longer take */
  guint timer;      /* Node.js: its number, if it is a timer */
} CirEvent;

/* A request or a piece of file work, whose end is a moment. */
typedef struct
{
  CirDelay usual;
  CirInstant start;
  guint first_turn;
  double end; /* in this run */
} CirOpenWait;

/* The way to make one of Node.js's own races go the other way. */
typedef struct
{
  guint turn;
  CirDelay delay;
} CirFlip;

typedef struct
{
  GArray *events; /* of CirEvent, by `first_turn` */
  GArray *turns;  /* the number of each one's event */
  GArray *waits;  /* of CirOpenWait, by moment; the first stands for the start of the run */
  GArray *flips;
  GArray *delays;  /* those that the run was given */
  gboolean is_cut; /* it has more waits than there are moments */
} CirSchedule;

/* @usual has the CirDelays that @delays replaced. */
CirSchedule *cir_schedule_new (CirTrace *trace, GArray *delays, GArray *usual);
void cir_schedule_free (CirSchedule *self);

/* Returns: a text that is the same for runs with the same order of tasks */
char *cir_schedule_dup_order (const CirSchedule *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirSchedule, cir_schedule_free)

G_END_DECLS
