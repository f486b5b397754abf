/* Where a teacher picks the lessons of a class and puts them in order. Each change is kept at once.
 */
#pragma once

#include <adwaita.h>

#include "lessons/cir-course.h"

G_BEGIN_DECLS

#define CIR_TYPE_PLAN_DIALOG (cir_plan_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CirPlanDialog, cir_plan_dialog, CIR, PLAN_DIALOG, AdwWindow)

GtkWindow *cir_plan_dialog_new (GtkWindow *parent, CirCourse *course);

G_END_DECLS
