/* What the open lesson has to say. It hides itself when no lesson is open. */
#pragma once

#include <gtk/gtk.h>

#include "lessons/cir-course.h"

G_BEGIN_DECLS

/* Property: "course". */
#define CIR_TYPE_LESSON_BAR (cir_lesson_bar_get_type ())
G_DECLARE_FINAL_TYPE (CirLessonBar, cir_lesson_bar, CIR, LESSON_BAR, GtkBox)

G_END_DECLS
