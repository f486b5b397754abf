/* Lets the end of a request be dragged in a lane, which activates `play.set-delay`. */
#pragma once

#include "widgets/stage/cir-stage-item.h"

G_BEGIN_DECLS

#define CIR_TYPE_BAR_DRAG (cir_bar_drag_get_type ())
G_DECLARE_FINAL_TYPE (CirBarDrag, cir_bar_drag, CIR, BAR_DRAG, GObject)

/* @lane must outlive it. */
CirBarDrag *cir_bar_drag_new (CirStageItem *lane);

/* Draws the bar as it would become. */
void cir_bar_drag_snapshot (CirBarDrag *self, GtkSnapshot *snapshot);

/* Returns: (nullable): the bar whose end can be taken at @x */
const CirTarget *cir_bar_drag_find (CirBarDrag *self, double x);

G_END_DECLS
