/* One item of a scene as a widget, so that it can be pointed at, focused and read aloud.
 *
 * Signals:
 *   activated ()         by a click, Enter or Space
 *   why ()               its "Why?" was pressed
 *   scrolled (double dx, double dy, guint modifiers)   the wheel, on a lane
 *   pointed-changed ()   the pointer or the focus came or left
 */
#pragma once

#include <gtk/gtk.h>

#include "scene/cir-flight.h"

G_BEGIN_DECLS

#define CIR_TYPE_STAGE_ITEM (cir_stage_item_get_type ())
G_DECLARE_FINAL_TYPE (CirStageItem, cir_stage_item, CIR, STAGE_ITEM, GtkWidget)

CirStageItem *cir_stage_item_new (CirItem *item);

/* @item has the same role and id as the one before. */
void cir_stage_item_set_item (CirStageItem *self, CirItem *item);
const CirItem *cir_stage_item_get_item (CirStageItem *self);

/* @flight: (nullable): copied. While it vanishes, the item takes no input. */
void cir_stage_item_set_flight (CirStageItem *self, const CirFlight *flight);
const CirFlight *cir_stage_item_get_flight (CirStageItem *self);
gboolean cir_stage_item_is_vanishing (CirStageItem *self);

/* How far it has come in its flight, which also colours a solid box. */
void cir_stage_item_set_progress (CirStageItem *self, double progress, const CirPalette *palette);
double cir_stage_item_get_progress (CirStageItem *self);

/* Shows or hides a Follow button beside its Why? button. */
void cir_stage_item_offer_follow (CirStageItem *self, gboolean offered);

/* Returns: (nullable): while a click activates a lane, the bar that it was on */
const CirTarget *cir_stage_item_get_clicked (CirStageItem *self);
double cir_stage_item_get_pointer_x (CirStageItem *self);

/* Shows @popover, which it keeps until it has another. */
void cir_stage_item_open (CirStageItem *self, GtkPopover *popover);

gboolean cir_stage_item_is_hovered (CirStageItem *self);
gboolean cir_stage_item_is_focused (CirStageItem *self);

G_END_DECLS
