/* The panel beside the run in which a lesson is written and saved.
 *
 * Signals: "finished" (const char *), with a message for the user or NULL, when it should go. */
#pragma once

#include <adwaita.h>

#include "lessons/cir-course.h"

G_BEGIN_DECLS

#define CIR_TYPE_LESSON_EDITOR (cir_lesson_editor_get_type ())
G_DECLARE_FINAL_TYPE (CirLessonEditor, cir_lesson_editor, CIR, LESSON_EDITOR, GtkBox)

GtkWidget *cir_lesson_editor_new (CirCourse *course, CirView *view);

G_END_DECLS
