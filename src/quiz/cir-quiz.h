/* The activity under way and how it steers the session. It outlives the widgets that show it.
 *
 * Properties, read-only: "activity" (a CirActivity, notified at every start) and "puzzle".
 * Signals: "steer" (CirQuizKey), when a key of the remote is to move among the choices on show or,
 * for CIR_QUIZ_KEY_RUN, to take one. */
#pragma once

#include "quiz/cir-loop-game.h"
#include "quiz/cir-prediction.h"
#include "quiz/cir-workbook.h"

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

/* Each is NULL unless its activity is under way; the workbook is always there. */
CirPrediction *cir_quiz_get_prediction (CirQuiz *self);
CirLoopGame *cir_quiz_get_loop_game (CirQuiz *self);
CirWorkbook *cir_quiz_get_workbook (CirQuiz *self);

/* Starts @activity afresh. When someone else loads a text, practice and exercises stop, and the
 * other activities go on with that text. */
void cir_quiz_start (CirQuiz *self, CirActivity activity);
void cir_quiz_stop (CirQuiz *self);

/* The number of the latest practice puzzle; dealing one loads it into the session. */
guint cir_quiz_get_puzzle (CirQuiz *self);
void cir_quiz_deal (CirQuiz *self, guint number);

/* Returns: TRUE if the activity used the key, which the player must then not get */
gboolean cir_quiz_take_key (CirQuiz *self, CirQuizKey key);

/* Returns: TRUE if the activity took the learner's choice of a box on the stage */
gboolean cir_quiz_take_box (CirQuiz *self, guint id);

/* Call after a switch of language. */
void cir_quiz_follow_language (CirQuiz *self);

G_END_DECLS
