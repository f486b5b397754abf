/* Shows the activity under way. It hides itself when there is none, and sets "vexpand" when it
 * wants the stage's room as well. */
#pragma once

#include <adwaita.h>

#include "activities/cir-activities.h"

G_BEGIN_DECLS

#define CIR_TYPE_ACTIVITY_PANEL (cir_activity_panel_get_type ())
G_DECLARE_FINAL_TYPE (CirActivityPanel, cir_activity_panel, CIR, ACTIVITY_PANEL, GtkBox)

GtkWidget *cir_activity_panel_new (CirActivities *activities);

G_END_DECLS
