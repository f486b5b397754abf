/* One lesson in the sidebar: its title, and whether it is done, edited or in the first class. */
#pragma once

#include <gtk/gtk.h>

#include "lessons/cir-lesson.h"
#include "lessons/cir-progress.h"

G_BEGIN_DECLS

#define CIR_TYPE_LESSON_ROW (cir_lesson_row_get_type ())
G_DECLARE_FINAL_TYPE (CirLessonRow, cir_lesson_row, CIR, LESSON_ROW, GtkListBoxRow)

GtkWidget *cir_lesson_row_new (CirLesson *lesson);
CirLesson *cir_lesson_row_get_lesson (CirLessonRow *self);

/* Returns: whether the lesson is done */
gboolean cir_lesson_row_show_progress (CirLessonRow *self, CirProgress *progress);

G_END_DECLS
