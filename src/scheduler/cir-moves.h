/* Where a transition takes a box, and where a series of them leaves it. */
#pragma once

#include "scheduler/cir-box.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_FORWARD,
  CIR_BACKWARD,
} CirDirection;

typedef struct
{
  CirPlace place;
  CirQueue queue; /* in a queue: which */
  guint promise;  /* on the shelf: the id of the promise */
  guint index;    /* the transition that put the box there, for cir_box_new(); 0 if nowhere */
  guint thread;
} CirSpot;

typedef struct
{
  guint index;            /* the transition, or the last crossed of those that were joined */
  CirDirection direction; /* going backward, the box returns: `from` is the later place */
  guint id;               /* the box, or 0 if none moves */
  CirSpot from;
  CirSpot to;
  guint parent;     /* the box that it comes out of (or, going back, returns into), or 0 */
  guint promise;    /* the settled promise that sent it to a queue, or 0 */
  guint sender;     /* the thread that a message comes from, or else the box's own */
  gboolean by_loop; /* the event loop takes it from its queue to the stack on the way */
} CirMove;

#define CIR_TYPE_MOVE (cir_move_get_type ())
GType cir_move_get_type (void);

CirMove cir_move_of (CirTrace *trace, guint index, CirDirection direction);

/* Joins @move to the earlier one of its box in @moves, which then holds one CirMove for each box
 * that is somewhere else than at first. All must go in one direction. */
void cir_moves_add (GArray *moves, const CirMove *move);

/* Returns: (transfer full): the joined moves from the position @from to @to, which may be earlier
 */
GArray *cir_moves_between (CirTrace *trace, guint from, guint to);

G_END_DECLS
