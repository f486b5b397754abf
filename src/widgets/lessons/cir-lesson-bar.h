/* What the open lesson has to say. It hides itself when no lesson is open. */
#pragma once

#include <gtk/gtk.h>

#include "activities/cir-activities.h"
#include "lessons/cir-course.h"

G_BEGIN_DECLS

/* Property: "course". */
#define CIR_TYPE_LESSON_BAR (cir_lesson_bar_get_type ())
G_DECLARE_FINAL_TYPE (CirLessonBar, cir_lesson_bar, CIR, LESSON_BAR, GtkBox)

/* From now on, the end of a lesson leads to its exercise. @activities must outlive the bar. */
void cir_lesson_bar_offer_exercises (CirLessonBar *self, CirActivities *activities);

G_END_DECLS
