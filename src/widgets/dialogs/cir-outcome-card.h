/* One outcome, with the lines marked that the written timing does not give. */
#pragma once

#include <gtk/gtk.h>

#include "diagnostics/cir-orders.h"

G_BEGIN_DECLS

#define CIR_TYPE_OUTCOME_CARD (cir_outcome_card_get_type ())
G_DECLARE_FINAL_TYPE (CirOutcomeCard, cir_outcome_card, CIR, OUTCOME_CARD, GtkBox)

/* Its button activates `orders.play` with @number. */
GtkWidget *cir_outcome_card_new (const CirOrders *orders, guint number);

G_END_DECLS
