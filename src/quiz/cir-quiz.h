/* The activity under way and how it steers the session. It outlives the widgets that show it.
 *
 * Properties: "activity" (a CirActivity, as an unsigned integer).
 * Signals: "changed", when there is something new to show. */
#pragma once

#include "lessons/cir-progress.h"
#include "model/cir-session.h"

G_BEGIN_DECLS

/* The session's owner while it holds a puzzle, a solution or a scenario. */
#define CIR_QUIZ_OWNER "quiz"

typedef enum
{
  CIR_ACTIVITY_NONE,
  CIR_ACTIVITY_PREDICT,
  CIR_ACTIVITY_VOTE,
  CIR_ACTIVITY_LOOP,
  CIR_ACTIVITY_PRACTICE,
  CIR_ACTIVITY_EXERCISES,
} CirActivity;

/* The keys of a presenter's remote. */
typedef enum
{
  CIR_QUIZ_KEY_FORWARD,
  CIR_QUIZ_KEY_BACK,
  CIR_QUIZ_KEY_RUN,
} CirQuizKey;

#define CIR_TYPE_QUIZ (cir_quiz_get_type ())
G_DECLARE_FINAL_TYPE (CirQuiz, cir_quiz, CIR, QUIZ, GObject)

CirQuiz *cir_quiz_new (CirSession *session, CirProgress *progress);

CirSession *cir_quiz_get_session (CirQuiz *self);
CirActivity cir_quiz_get_activity (CirQuiz *self);

/* Starts @activity afresh. It also stops by itself when someone else loads a text. */
void cir_quiz_start (CirQuiz *self, CirActivity activity);
void cir_quiz_stop (CirQuiz *self);

/* Returns: TRUE if the activity used the key, which the player must then not get */
gboolean cir_quiz_take_key (CirQuiz *self, CirQuizKey key);

/* Returns: TRUE if the activity took the learner's choice of a box on the stage */
gboolean cir_quiz_take_box (CirQuiz *self, guint id);

/* Call after a switch of language. */
void cir_quiz_follow_language (CirQuiz *self);

G_END_DECLS
