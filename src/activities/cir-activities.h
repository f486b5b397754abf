/* The activity under way and how it steers the session. It alone sets what the view hides, and it
 * outlives the widgets that show it.
 *
 * Properties: "activity" (a CirActivity; setting it starts one, and every start is notified) and
 * "puzzle" (read-only).
 * Signals: "steer" (CirRemoteKey), when a key of the remote is to move among the choices on show
 * or, for CIR_REMOTE_KEY_RUN, to take one. */
#pragma once

#include "activities/exercises/cir-workbook.h"
#include "activities/loop-game/cir-loop-game.h"
#include "activities/predict/cir-practice.h"
#include "activities/predict/cir-prediction.h"

G_BEGIN_DECLS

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
  CIR_REMOTE_KEY_FORWARD,
  CIR_REMOTE_KEY_BACK,
  CIR_REMOTE_KEY_RUN,
} CirRemoteKey;

#define CIR_TYPE_ACTIVITY (cir_activity_get_type ())
GType cir_activity_get_type (void);

#define CIR_TYPE_ACTIVITIES (cir_activities_get_type ())
G_DECLARE_FINAL_TYPE (CirActivities, cir_activities, CIR, ACTIVITIES, GObject)

CirActivities *cir_activities_new (CirView *view, CirProgress *progress);

CirSession *cir_activities_get_session (CirActivities *self);
CirActivity cir_activities_get_activity (CirActivities *self);

/* Each is NULL unless its activity is under way; the workbook and the practice are always there. */
CirPrediction *cir_activities_get_prediction (CirActivities *self);
CirLoopGame *cir_activities_get_loop_game (CirActivities *self);
CirWorkbook *cir_activities_get_workbook (CirActivities *self);
CirPractice *cir_activities_get_practice (CirActivities *self);

/* Starts @activity afresh. When someone else loads a text, practice and exercises stop, and the
 * other activities go on with that text. */
void cir_activities_start (CirActivities *self, CirActivity activity);
void cir_activities_stop (CirActivities *self);

/* The number of the latest practice puzzle; dealing one loads it into the session. */
guint cir_activities_get_puzzle (CirActivities *self);
void cir_activities_deal (CirActivities *self, guint number);
void cir_activities_deal_another (CirActivities *self);

/* Returns: TRUE if the activity used the key, which the player must then not get */
gboolean cir_activities_take_key (CirActivities *self, CirRemoteKey key);

/* Returns: TRUE if the activity took the learner's choice of a box on the stage */
gboolean cir_activities_take_box (CirActivities *self, guint id);

/* Unlocks the code, if a question has it locked. */
void cir_activities_let_edit (CirActivities *self);

/* Call after a switch of language. */
void cir_activities_follow_language (CirActivities *self);

G_END_DECLS
