/* The lettered outputs of a class vote, before and after the answer is revealed. */
#pragma once

#include <gtk/gtk.h>

#include "activities/predict/cir-prediction.h"

G_BEGIN_DECLS

#define CIR_TYPE_VOTE_VIEW (cir_vote_view_get_type ())
G_DECLARE_FINAL_TYPE (CirVoteView, cir_vote_view, CIR, VOTE_VIEW, GtkBox)

GtkWidget *cir_vote_view_new (CirPrediction *prediction);

G_END_DECLS
