/* The shuffled lines of a prediction, and the console that the learner builds from them. */
#pragma once

#include <gtk/gtk.h>

#include "activities/predict/cir-prediction.h"

G_BEGIN_DECLS

#define CIR_TYPE_ORDER_VIEW (cir_order_view_get_type ())
G_DECLARE_FINAL_TYPE (CirOrderView, cir_order_view, CIR, ORDER_VIEW, GtkBox)

GtkWidget *cir_order_view_new (CirPrediction *prediction);

G_END_DECLS
