/* Asks for the console to be typed, with no lines on offer. */
#pragma once

#include <gtk/gtk.h>

#include "activities/predict/cir-prediction.h"

G_BEGIN_DECLS

#define CIR_TYPE_TYPING_VIEW (cir_typing_view_get_type ())
G_DECLARE_FINAL_TYPE (CirTypingView, cir_typing_view, CIR, TYPING_VIEW, GtkBox)

GtkWidget *cir_typing_view_new (CirPrediction *prediction);
void cir_typing_view_check (CirTypingView *self);

G_END_DECLS
