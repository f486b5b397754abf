/* Says where a guess first went wrong, and why. */
#pragma once

#include <gtk/gtk.h>

#include "activities/cir-activities.h"

G_BEGIN_DECLS

#define CIR_TYPE_REVIEW_VIEW (cir_review_view_get_type ())
G_DECLARE_FINAL_TYPE (CirReviewView, cir_review_view, CIR, REVIEW_VIEW, GtkBox)

GtkWidget *cir_review_view_new (CirActivities *activities);

G_END_DECLS
