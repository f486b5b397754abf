/* The lessons by chapter, with search, progress and a teacher's folder. */
#pragma once

#include <gtk/gtk.h>

#include "lessons/cir-course.h"

G_BEGIN_DECLS

#define CIR_TYPE_LESSON_SIDEBAR (cir_lesson_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (CirLessonSidebar, cir_lesson_sidebar, CIR, LESSON_SIDEBAR, GtkBox)

GtkWidget *cir_lesson_sidebar_new (CirCourse *course);

G_END_DECLS
