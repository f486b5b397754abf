/* Under a vote's options: a field for each one's hands while a round is counted, then the bars. */
#pragma once

#include <gtk/gtk.h>

#include "activities/predict/cir-prediction.h"

G_BEGIN_DECLS

#define CIR_TYPE_HANDS_VIEW (cir_hands_view_get_type ())
G_DECLARE_FINAL_TYPE (CirHandsView, cir_hands_view, CIR, HANDS_VIEW, GtkBox)

/* Shows the tally as it is now, and puts what is typed into it. */
void cir_hands_view_show (CirHandsView *self, CirPrediction *prediction);

/* Returns: FALSE if there is no field for @option */
gboolean cir_hands_view_focus (CirHandsView *self, guint option);

G_END_DECLS
