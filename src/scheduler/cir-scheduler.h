/* The state of a run at one position of its trace.
 *
 * A position counts the transitions applied: at position p, the last one has the index p - 1. The
 * trace may still be growing. Schedulers are cheap, as all those of one trace share its index.
 *
 * Signals:
 *   crossed (const CirMove *)   after each transition is applied or undone, also one that moves no
 *                               box; the lists are up to date
 *   reset ()                    after a far jump or a change of trace, in place of those
 *   changed ()                  once it has arrived, after any call that moved it
 */
#pragma once

#include "scheduler/cir-box.h"
#include "scheduler/cir-line.h"
#include "scheduler/cir-moves.h"
#include "scheduler/cir-promise.h"
#include "snippet/cir-snippet.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_REACH_LOCAL,
  CIR_REACH_CLOSURE,
  CIR_REACH_GLOBAL,
} CirReach;

/* The strings belong to the trace. */
typedef struct
{
  CirReach reach;
  const char *owner; /* in a closure: the function whose variable it is, or NULL */
  const char *name;
  const char *value;
  guint promise; /* the id of the promise that it holds, or 0 */
  guint object;  /* the id of the object that it holds, or 0 */
  gboolean changed;
} CirVariable;

#define CIR_TYPE_SCHEDULER (cir_scheduler_get_type ())
G_DECLARE_FINAL_TYPE (CirScheduler, cir_scheduler, CIR, SCHEDULER, GObject)

/* @trace: (nullable): NULL stands for an empty one */
CirScheduler *cir_scheduler_new (CirTrace *trace);
void cir_scheduler_set_trace (CirScheduler *self, CirTrace *trace, guint position);
CirTrace *cir_scheduler_get_trace (CirScheduler *self); /* never NULL */
CirRuntime cir_scheduler_get_runtime (CirScheduler *self);

guint cir_scheduler_get_position (CirScheduler *self);

/* Each returns FALSE if there is no transition that way. */
gboolean cir_scheduler_forward (CirScheduler *self);
gboolean cir_scheduler_backward (CirScheduler *self);

/* Walks to a near position and jumps to a far one. One past the end selects the end. */
void cir_scheduler_seek (CirScheduler *self, guint position);

/* The same for a step, whose moves are to be seen: it jumps only past thousands of transitions. */
void cir_scheduler_walk (CirScheduler *self, guint position);

/* The lists live as long as the scheduler, and hold the oldest item first. An item never changes:
 * its list replaces it. The boxes and the phase are the main thread's. */
GListModel *cir_scheduler_get_stack (CirScheduler *self);                 /* of CirBox */
GListModel *cir_scheduler_get_apis (CirScheduler *self);                  /* of CirBox */
GListModel *cir_scheduler_get_queue (CirScheduler *self, CirQueue queue); /* of CirBox */
GListModel *cir_scheduler_get_promises (CirScheduler *self);              /* of CirPromise */
GListModel *cir_scheduler_get_console (CirScheduler *self);               /* of CirLine */

/* The same for the boxes at @spot, in any thread: on its stack, in Web APIs or in a queue. */
GListModel *cir_scheduler_get_boxes (CirScheduler *self, const CirSpot *spot);

CirPhase cir_scheduler_get_phase (CirScheduler *self);
double cir_scheduler_get_clock (CirScheduler *self);

/* Returns: the code that is running, in the thread that ran last; its line is 0 if there is none */
CirRange cir_scheduler_get_range (CirScheduler *self);

/* Returns: the code to mark for @box: where a frame has got to, or the call that made the box */
CirRange cir_scheduler_get_box_range (CirScheduler *self, CirBox *box);

/* Returns: the second line of @box, such as "timer · 500 ms left" or "then · line 11" */
char *cir_scheduler_dup_caption (CirScheduler *self, CirBox *box, double clock);

/* Returns: the `end` transition if it has been applied, else NULL */
const CirTransition *cir_scheduler_get_end (CirScheduler *self);

/* Returns: the last `paint` applied, or NULL */
const CirTransition *cir_scheduler_get_paint (CirScheduler *self);

/* Returns: (transfer container): the `page` transitions applied since that paint, oldest first */
GPtrArray *cir_scheduler_list_unpainted (CirScheduler *self);

/* Returns: (transfer full): the CirVariables that the frame with the id @frame sees, innermost
 * first. If no such frame is on the stack or paused, the top one's; with an empty stack, the
 * globals. Those set at or after the position @since are marked as changed. */
GArray *cir_scheduler_list_variables (CirScheduler *self, guint frame, guint since);

/* Returns: the `suspend` of the frame with the id @frame if that is paused, else 0 */
guint cir_scheduler_find_pause (CirScheduler *self, guint frame);

/* Returns: FALSE so far into a run that variables are no longer recorded */
gboolean cir_scheduler_has_variables (CirScheduler *self);

G_END_DECLS
