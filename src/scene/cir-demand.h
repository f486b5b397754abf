/* How crowded each list of boxes gets in a run, so that the room is shared out once for all of its
 * steps and nothing jumps as they go by. */
#pragma once

#include "scheduler/cir-scheduler.h"
#include "scheduler/cir-steps.h"

G_BEGIN_DECLS

/* A title may take so many lines before it is cut. */
#define CIR_MAX_TITLE_LINES 4

/* Titles are measured for each width up to this, in characters. */
#define CIR_DEMAND_WIDTHS 40

typedef enum
{
  CIR_LIST_STACK,
  CIR_LIST_WAITS, /* with the callbacks that wait for a paint */
  CIR_LIST_TICKS,
  CIR_LIST_MICROTASKS,
  CIR_LIST_TASKS, /* in Node.js, of every phase */
  CIR_LIST_WORKER_STACK,
  CIR_LIST_WORKER_WAITS,
  CIR_LIST_WORKER_QUEUES, /* all of one worker's */
  CIR_N_LISTS
} CirList;

/* The most of each at any one step. All zeros stand for a run that is not known yet. */
typedef struct
{
  guint8 boxes;
  guint8 headings;
  guint8 title_lines[CIR_DEMAND_WIDTHS + 1];
} CirListDemand;

typedef struct
{
  CirListDemand lists[CIR_N_LISTS];
  guint8 tree_rows;  /* 0 if a card for each promise says as much as a tree would */
  guint8 lanes;      /* of the Time chart */
  gboolean has_time; /* there is enough waiting to offer that chart */
  gboolean has_server;
  guint8 workers;    /* alive at once */
  guint8 seats;      /* of libuv's pool, if the run has a use for it */
  gboolean has_line; /* some job waits for one */
  guint8 sides;      /* of streams */
} CirDemand;

/* Looks at the first steps of a long run, and at the first boxes of a long list. */
void cir_demand_init (CirDemand *self, CirSteps *steps);

/* Returns: the demand of the scheduler's present step alone */
CirDemand cir_demand_measure_step (CirScheduler *scheduler);

G_END_DECLS
