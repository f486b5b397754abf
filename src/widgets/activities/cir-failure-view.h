/* One failed scenario, with what was expected beside what happened. */
#pragma once

#include <gtk/gtk.h>

#include "activities/exercises/cir-verdict.h"

G_BEGIN_DECLS

#define CIR_TYPE_FAILURE_VIEW (cir_failure_view_get_type ())
G_DECLARE_FINAL_TYPE (CirFailureView, cir_failure_view, CIR, FAILURE_VIEW, GtkBox)

GtkWidget *cir_failure_view_new (const CirResult *failure);

/* Shows the button that opens the scenario in the player, by activating @action with @target. */
void cir_failure_view_offer (CirFailureView *self, const char *action, guint target);

/* Their line numbers are the solution's own, so they do not suit the player. */
void cir_failure_view_add_clues (CirFailureView *self, const CirResult *failure);

G_END_DECLS
