/* Practice's controls: the level, the puzzle's number, the options and what is mastered. */
#pragma once

#include <gtk/gtk.h>

#include "activities/cir-activities.h"

G_BEGIN_DECLS

#define CIR_TYPE_PRACTICE_BAR (cir_practice_bar_get_type ())
G_DECLARE_FINAL_TYPE (CirPracticeBar, cir_practice_bar, CIR, PRACTICE_BAR, GtkBox)

GtkWidget *cir_practice_bar_new (CirActivities *activities);

G_END_DECLS
