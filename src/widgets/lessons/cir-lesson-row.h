/* One lesson in the sidebar: its title, and whether it is done, edited or in the first class. */
#pragma once

#include <gtk/gtk.h>

#include "lessons/cir-lesson.h"
#include "lessons/cir-progress.h"

G_BEGIN_DECLS

#define CIR_TYPE_LESSON_ROW (cir_lesson_row_get_type ())
G_DECLARE_FINAL_TYPE (CirLessonRow, cir_lesson_row, CIR, LESSON_ROW, GtkListBoxRow)

/* With @can_forget, it has a button for the action "lessons.forget". */
GtkWidget *cir_lesson_row_new (CirLesson *lesson, gboolean can_forget);
CirLesson *cir_lesson_row_get_lesson (CirLessonRow *self);

/* Returns: whether the lesson is done */
gboolean cir_lesson_row_show_progress (CirLessonRow *self, CirProgress *progress);

/* The rest is for any list of lessons. */

/* Returns: the chapter that @lesson opens, or NULL if it is in that of @before (nullable) */
const char *cir_lesson_row_choose_heading (CirLesson *lesson, CirLesson *before);
void cir_lesson_row_set_heading (GtkListBoxRow *row, const char *heading);

G_END_DECLS
