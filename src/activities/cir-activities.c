#include "config.h"

#include "activities/cir-activities.h"

#include <glib/gi18n.h>

#include "activities/predict/cir-puzzle.h"
#include "common/cir-listen.h"

struct _CirActivities
{
  GObject parent_instance;

  CirView *view;
  CirSession *session;
  CirActivity activity;
  CirPrediction *prediction;
  CirLoopGame *game;
  CirWorkbook *workbook; /* it keeps a solution's edits under the other activities too */
  CirPractice *practice;
  guint puzzle;
  char *dealt; /* that puzzle's source */
  gboolean answered;
};

G_DEFINE_FINAL_TYPE (CirActivities, cir_activities, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (CirActivity,
                    cir_activity,
                    G_DEFINE_ENUM_VALUE (CIR_ACTIVITY_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (CIR_ACTIVITY_PREDICT, "predict"),
                    G_DEFINE_ENUM_VALUE (CIR_ACTIVITY_VOTE, "vote"),
                    G_DEFINE_ENUM_VALUE (CIR_ACTIVITY_LOOP, "loop"),
                    G_DEFINE_ENUM_VALUE (CIR_ACTIVITY_PRACTICE, "practice"),
                    G_DEFINE_ENUM_VALUE (CIR_ACTIVITY_EXERCISES, "exercises"))

enum
{
  PROP_ACTIVITY = 1,
  PROP_PUZZLE,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];
static guint steer_signal;

static gboolean
owns_session (CirActivities *self)
{
  return cir_session_get_owner (self->session) == CIR_OWNER_ACTIVITY;
}

static char *
dup_puzzle_title (CirActivities *self)
{
  g_autofree char *name = cir_puzzle_dup_name (self->puzzle);

  return g_strdup_printf (_ ("Puzzle %s"), name);
}

/* A view may outlive its activity by a moment, but the activity must let go of the session now. */
static void
retire (gpointer activity)
{
  g_object_run_dispose (activity);
  g_object_unref (activity);
}

static void
end_activity (CirActivities *self)
{
  g_clear_pointer (&self->prediction, retire);
  g_clear_pointer (&self->game, retire);
  if (self->workbook != NULL)
    cir_workbook_close_result (self->workbook);
}

static CirHiding
get_hiding (CirActivities *self)
{
  switch (self->activity)
    {
    case CIR_ACTIVITY_PREDICT:
    case CIR_ACTIVITY_VOTE:
    case CIR_ACTIVITY_PRACTICE:
      return cir_prediction_get_hiding (self->prediction);
    case CIR_ACTIVITY_LOOP:
      return CIR_HIDING_FUTURE;
    case CIR_ACTIVITY_EXERCISES:
      return CIR_HIDING_NOTES;
    case CIR_ACTIVITY_NONE:
      break;
    }
  return CIR_HIDING_NONE;
}

static void
update_hiding (CirActivities *self)
{
  cir_view_set_hiding (self->view, get_hiding (self));
}

static gboolean
shows_puzzle (CirActivities *self)
{
  return owns_session (self) &&
         g_strcmp0 (cir_session_get_source (self->session), self->dealt) == 0;
}

/* A second guess, or one about edited code, may come from having seen the answer. */
static void
answered_cb (CirActivities *self)
{
  guint n_placed;

  if (self->activity == CIR_ACTIVITY_PRACTICE && !self->answered && shows_puzzle (self))
    cir_practice_record (self->practice, cir_prediction_get_question (self->prediction),
                         cir_prediction_get_guess (self->prediction, &n_placed));
  self->answered = TRUE;
}

static void
practice_chosen_cb (CirActivities *self)
{
  if (self->activity == CIR_ACTIVITY_PRACTICE && !cir_practice_fits (self->practice, self->puzzle))
    cir_activities_deal_another (self);
}

static gboolean
steer (CirActivities *self, CirRemoteKey key)
{
  g_signal_emit (self, steer_signal, 0, key);
  return TRUE;
}

/* The remote goes through a vote as through slides: each count, the bars, the answer, the run. */
static gboolean
take_vote_key (CirActivities *self, CirRemoteKey key)
{
  gboolean back = key == CIR_REMOTE_KEY_BACK;

  switch (cir_prediction_get_state (self->prediction))
    {
    case CIR_PREDICTION_ASKING:
      (back ? cir_prediction_rewind_vote : cir_prediction_advance_vote) (self->prediction);
      return TRUE;
    case CIR_PREDICTION_REVEALED:
      if (back)
        cir_prediction_ask (self->prediction);
      else
        cir_prediction_review_vote (self->prediction);
      return TRUE;
    case CIR_PREDICTION_REVIEWING:
      if (!back || cir_player_can_go_back (cir_session_get_player (self->session)))
        return FALSE;
      cir_prediction_reveal (self->prediction);
      return TRUE;
    case CIR_PREDICTION_PREPARING:
      return TRUE;
    case CIR_PREDICTION_IMPOSSIBLE:
    case CIR_PREDICTION_EDITING:
      break;
    }
  return FALSE;
}

static void
loaded_cb (CirActivities *self)
{
  if (owns_session (self))
    cir_view_set_panels (self->view, CIR_PANEL_ALL);
  else if (self->activity == CIR_ACTIVITY_PRACTICE || self->activity == CIR_ACTIVITY_EXERCISES)
    cir_activities_stop (self);
}

static void
cir_activities_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CirActivities *self = CIR_ACTIVITIES (object);

  if (id == PROP_ACTIVITY)
    g_value_set_enum (value, self->activity);
  else
    g_value_set_uint (value, self->puzzle);
}

static void
cir_activities_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  cir_activities_start (CIR_ACTIVITIES (object), g_value_get_enum (value));
}

static void
cir_activities_dispose (GObject *object)
{
  CirActivities *self = CIR_ACTIVITIES (object);

  g_clear_pointer (&self->workbook, retire);
  end_activity (self);
  g_clear_object (&self->practice);
  g_clear_object (&self->view);
  g_clear_pointer (&self->dealt, g_free);

  G_OBJECT_CLASS (cir_activities_parent_class)->dispose (object);
}

static void
cir_activities_class_init (CirActivitiesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = cir_activities_get_property;
  object_class->set_property = cir_activities_set_property;
  object_class->dispose = cir_activities_dispose;

  properties[PROP_ACTIVITY] = g_param_spec_enum ("activity", NULL, NULL, CIR_TYPE_ACTIVITY,
                                                 CIR_ACTIVITY_NONE, flags | G_PARAM_WRITABLE);
  properties[PROP_PUZZLE] = g_param_spec_uint ("puzzle", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);

  steer_signal = g_signal_new ("steer", CIR_TYPE_ACTIVITIES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
cir_activities_init (CirActivities *self)
{
}

CirActivities *
cir_activities_new (CirView *view, CirProgress *progress)
{
  CirSession *session = cir_view_get_session (view);
  CirActivities *self = g_object_new (CIR_TYPE_ACTIVITIES, NULL);

  self->view = g_object_ref (view);
  self->session = session;
  self->workbook = cir_workbook_new (session, progress);
  self->practice = cir_practice_new (progress, g_random_int ());
  cir_listen (self->practice, "notify::level", practice_chosen_cb, self);
  cir_listen (self->practice, "notify::node", practice_chosen_cb, self);
  cir_listen (session, "loaded", loaded_cb, self);
  return self;
}

CirSession *
cir_activities_get_session (CirActivities *self)
{
  return self->session;
}

CirActivity
cir_activities_get_activity (CirActivities *self)
{
  return self->activity;
}

CirPrediction *
cir_activities_get_prediction (CirActivities *self)
{
  return self->prediction;
}

CirLoopGame *
cir_activities_get_loop_game (CirActivities *self)
{
  return self->game;
}

CirWorkbook *
cir_activities_get_workbook (CirActivities *self)
{
  return self->workbook;
}

CirPractice *
cir_activities_get_practice (CirActivities *self)
{
  return self->practice;
}

void
cir_activities_start (CirActivities *self, CirActivity activity)
{
  g_return_if_fail (CIR_IS_ACTIVITIES (self));

  end_activity (self);
  self->activity = activity;

  switch (activity)
    {
    case CIR_ACTIVITY_PRACTICE:
      cir_activities_deal_another (self);
      G_GNUC_FALLTHROUGH;
    case CIR_ACTIVITY_PREDICT:
    case CIR_ACTIVITY_VOTE:
      self->prediction = cir_prediction_new (self->view);
      cir_listen (self->prediction, "changed", update_hiding, self);
      cir_listen (self->prediction, "answered", answered_cb, self);
      break;
    case CIR_ACTIVITY_LOOP:
      self->game = cir_loop_game_new (self->view);
      break;
    case CIR_ACTIVITY_EXERCISES:
      cir_workbook_resume (self->workbook);
      break;
    case CIR_ACTIVITY_NONE:
      break;
    }

  update_hiding (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ACTIVITY]);
}

void
cir_activities_stop (CirActivities *self)
{
  if (self->activity != CIR_ACTIVITY_NONE)
    cir_activities_start (self, CIR_ACTIVITY_NONE);
}

guint
cir_activities_get_puzzle (CirActivities *self)
{
  return self->puzzle;
}

void
cir_activities_deal (CirActivities *self, guint number)
{
  g_autofree char *title = NULL;

  g_return_if_fail (cir_puzzle_get_series (number) < CIR_PUZZLE_N_SERIES);

  self->answered = self->answered && number == self->puzzle;
  self->puzzle = number;
  cir_practice_follow (self->practice, number);
  g_free (self->dealt);
  self->dealt = cir_puzzle_dup_source (number);
  title = dup_puzzle_title (self);

  cir_workbook_close (self->workbook);
  cir_session_load (self->session, CIR_OWNER_ACTIVITY, title, self->dealt);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PUZZLE]);
}

void
cir_activities_deal_another (CirActivities *self)
{
  cir_activities_deal (self, cir_practice_pick (self->practice));
}

gboolean
cir_activities_take_key (CirActivities *self, CirRemoteKey key)
{
  if (self->prediction != NULL && key == CIR_REMOTE_KEY_FORWARD &&
      cir_prediction_get_state (self->prediction) == CIR_PREDICTION_EDITING)
    {
      cir_prediction_ask (self->prediction);
      return TRUE;
    }
  if (self->activity == CIR_ACTIVITY_VOTE)
    return take_vote_key (self, key);
  if (self->game != NULL && cir_loop_game_get_state (self->game) == CIR_LOOP_GAME_ASKING)
    return steer (self, key);
  if (self->prediction != NULL && cir_view_hides (self->view, CIR_HIDING_RUN))
    return steer (self, key);

  /* Past the end of one puzzle comes the next. */
  if (self->activity != CIR_ACTIVITY_PRACTICE || key != CIR_REMOTE_KEY_FORWARD ||
      cir_prediction_get_state (self->prediction) != CIR_PREDICTION_REVIEWING ||
      cir_player_can_step (cir_session_get_player (self->session)))
    return FALSE;
  cir_activities_deal_another (self);
  return TRUE;
}

gboolean
cir_activities_take_box (CirActivities *self, guint id)
{
  return self->game != NULL && cir_loop_game_pick_box (self->game, id);
}

void
cir_activities_let_edit (CirActivities *self)
{
  if (self->prediction != NULL)
    cir_prediction_let_edit (self->prediction);
}

void
cir_activities_follow_language (CirActivities *self)
{
  CirPanels panels = cir_view_get_panels (self->view);

  cir_workbook_follow_language (self->workbook);

  if (shows_puzzle (self))
    {
      g_autofree char *title = dup_puzzle_title (self);

      g_free (self->dealt);
      self->dealt = cir_puzzle_dup_source (self->puzzle);
      cir_session_load_translation (self->session, title, self->dealt);
    }
  cir_view_set_panels (self->view, panels);
}
