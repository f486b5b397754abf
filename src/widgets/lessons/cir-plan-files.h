/* Opens and saves a class plan's file, with the choosers and questions that this takes. */
#pragma once

#include <adwaita.h>

#include "lessons/cir-course.h"

G_BEGIN_DECLS

/* Follows the plan in @path from its first lesson. Asks first if that would lose the present one.
 */
void cir_plan_files_open (GtkWindow *parent, CirCourse *course, const char *path);

void cir_plan_files_choose_and_open (GtkWindow *parent, CirCourse *course);
void cir_plan_files_choose_and_save (GtkWindow *parent, CirCourse *course);

G_END_DECLS
