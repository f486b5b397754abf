/* An exercise: its statement, its hints and the result of checking it. */
#pragma once

#include <gtk/gtk.h>

#include "activities/exercises/cir-workbook.h"

G_BEGIN_DECLS

#define CIR_TYPE_EXERCISE_VIEW (cir_exercise_view_get_type ())
G_DECLARE_FINAL_TYPE (CirExerciseView, cir_exercise_view, CIR, EXERCISE_VIEW, GtkBox)

GtkWidget *cir_exercise_view_new (CirWorkbook *workbook);

G_END_DECLS
