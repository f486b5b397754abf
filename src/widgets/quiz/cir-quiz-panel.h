/* Shows the quiz's activity. It hides itself when there is none, and sets "vexpand" when it wants
 * the stage's room as well. */
#pragma once

#include <adwaita.h>

#include "quiz/cir-quiz.h"

G_BEGIN_DECLS

#define CIR_TYPE_QUIZ_PANEL (cir_quiz_panel_get_type ())
G_DECLARE_FINAL_TYPE (CirQuizPanel, cir_quiz_panel, CIR, QUIZ_PANEL, GtkBox)

GtkWidget *cir_quiz_panel_new (CirQuiz *quiz);

G_END_DECLS
