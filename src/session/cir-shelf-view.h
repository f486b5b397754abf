/* How the shelf is being looked at: as Promises or as Time, and which part of the chart.
 *
 * Property: time (gboolean)
 * Signal: changed (), whenever the state is another
 */
#pragma once

#include "session/cir-session.h"

G_BEGIN_DECLS

/* All zeros stand for the Promises tab, and for a chart that follows the run. */
typedef struct
{
  gboolean time;
  double from;        /* where the axis starts, in ms */
  double span;        /* how many ms it shows; 0 for all */
  guint first_row;    /* from 1; 0 keeps the call that is running in sight */
  CirTrace *pinned;   /* (nullable): an earlier run, to compare with */
  guint pinned_until; /* the position up to which that is shown */
} CirShelfState;

#define CIR_TYPE_SHELF_VIEW (cir_shelf_view_get_type ())
G_DECLARE_FINAL_TYPE (CirShelfView, cir_shelf_view, CIR, SHELF_VIEW, GObject)

CirShelfView *cir_shelf_view_new (CirSession *session);
CirShelfState cir_shelf_view_get_state (CirShelfView *self);
void cir_shelf_view_set_time (CirShelfView *self, gboolean time);

/* The axis moves on by itself once the clock leaves it. */
void cir_shelf_view_set_axis (CirShelfView *self, double from, double span);

/* Holds until the run next moves. */
void cir_shelf_view_set_first_row (CirShelfView *self, guint row);

/* Keeps the present run up to the position @until, through any edit; 0 lets go. */
void cir_shelf_view_pin (CirShelfView *self, guint until);

G_END_DECLS
