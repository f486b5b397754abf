#include "config.h"

#include "activities/predict/cir-prediction.h"

#include <glib/gi18n.h>

#include "activities/common/cir-staging.h"
#include "activities/predict/cir-precedence.h"

struct _CirPrediction
{
  GObject parent_instance;

  CirSession *session;
  CirQuestion *question;
  CirPredictionState state;
  CirOrder guess;
  guint n_placed;
  int vote;
  CirSlip slip;
  gboolean slipped;
};

G_DEFINE_FINAL_TYPE (CirPrediction, cir_prediction, G_TYPE_OBJECT)

static guint changed_signal;

static void
enter (CirPrediction *self, CirPredictionState state)
{
  self->state = state;
  cir_session_set_concealed (self->session,
                             state == CIR_PREDICTION_PREPARING || state == CIR_PREDICTION_ASKING);
  g_signal_emit (self, changed_signal, 0);
}

static void
review (CirPrediction *self, const CirOrder *guess)
{
  self->slipped = cir_question_find_slip (self->question, guess, &self->slip);
  cir_staging_show_queues (self->session);
  cir_player_restart (cir_session_get_player (self->session));
  enter (self, CIR_PREDICTION_REVIEWING);
  cir_prediction_show_slip (self);
}

static void
source_changed_cb (CirPrediction *self)
{
  g_clear_pointer (&self->question, cir_question_free);
  self->slipped = FALSE;
  enter (self, CIR_PREDICTION_PREPARING);
}

static void
finished_cb (CirPrediction *self)
{
  /* A click on the page runs the snippet again, but the question stays as it was asked. */
  if (self->question != NULL)
    return;

  self->question = cir_question_new (cir_session_get_trace (self->session));
  if (cir_question_can_ask (self->question))
    cir_prediction_ask (self);
  else
    enter (self, CIR_PREDICTION_IMPOSSIBLE);
}

static void
cir_prediction_dispose (GObject *object)
{
  CirPrediction *self = CIR_PREDICTION (object);

  if (self->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->session, self);
      cir_session_set_concealed (self->session, FALSE);
    }
  g_clear_object (&self->session);
  g_clear_pointer (&self->question, cir_question_free);
  self->state = CIR_PREDICTION_PREPARING;

  G_OBJECT_CLASS (cir_prediction_parent_class)->dispose (object);
}

static void
cir_prediction_class_init (CirPredictionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cir_prediction_dispose;

  changed_signal = g_signal_new ("changed", CIR_TYPE_PREDICTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
cir_prediction_init (CirPrediction *self)
{
  self->vote = -1;
}

CirPrediction *
cir_prediction_new (CirSession *session)
{
  CirPrediction *self = g_object_new (CIR_TYPE_PREDICTION, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_swapped (session, "notify::source", G_CALLBACK (source_changed_cb), self);
  g_signal_connect_swapped (session, "loaded", G_CALLBACK (source_changed_cb), self);
  g_signal_connect_swapped (session, "finished", G_CALLBACK (finished_cb), self);

  source_changed_cb (self);
  if (!cir_session_is_busy (session))
    finished_cb (self);
  return self;
}

CirPredictionState
cir_prediction_get_state (CirPrediction *self)
{
  return self->state;
}

const CirQuestion *
cir_prediction_get_question (CirPrediction *self)
{
  return self->question;
}

char *
cir_prediction_dup_obstacle (CirPrediction *self)
{
  char *problem;

  g_return_val_if_fail (self->state == CIR_PREDICTION_IMPOSSIBLE, NULL);

  problem = cir_staging_dup_obstacle (self->session);
  if (problem != NULL)
    return problem;
  if (cir_question_get_n_printed (self->question) == 0)
    return g_strdup (_ ("This snippet prints nothing. Add a few console.log calls to have "
                        "something to guess."));
  return g_strdup (_ ("A guess needs two different lines to put in order. Add another console.log "
                      "call."));
}

const CirOrder *
cir_prediction_get_guess (CirPrediction *self, guint *n_placed)
{
  *n_placed = self->n_placed;
  return &self->guess;
}

gboolean
cir_prediction_is_placed (CirPrediction *self, guint line)
{
  for (guint place = 0; place < self->n_placed; place++)
    if (self->guess.lines[place] == line)
      return TRUE;
  return FALSE;
}

void
cir_prediction_place (CirPrediction *self, guint line)
{
  if (self->state != CIR_PREDICTION_ASKING || line >= cir_question_get_n_lines (self->question) ||
      cir_prediction_is_placed (self, line))
    return;

  self->guess.lines[self->n_placed++] = line;
  g_signal_emit (self, changed_signal, 0);
}

void
cir_prediction_take_back (CirPrediction *self, guint place)
{
  if (self->state != CIR_PREDICTION_ASKING || place >= self->n_placed)
    return;

  self->n_placed--;
  for (guint i = place; i < self->n_placed; i++)
    self->guess.lines[i] = self->guess.lines[i + 1];
  g_signal_emit (self, changed_signal, 0);
}

void
cir_prediction_check (CirPrediction *self)
{
  if (self->state != CIR_PREDICTION_ASKING ||
      self->n_placed < cir_question_get_n_lines (self->question))
    return;

  review (self, &self->guess);
  if (!self->slipped)
    cir_player_show (cir_session_get_player (self->session),
                     cir_question_get_index (self->question, self->n_placed - 1));
}

int
cir_prediction_get_vote (CirPrediction *self)
{
  return self->vote;
}

void
cir_prediction_set_vote (CirPrediction *self, int option)
{
  if (self->state != CIR_PREDICTION_ASKING || option == self->vote)
    return;

  self->vote = option;
  g_signal_emit (self, changed_signal, 0);
}

void
cir_prediction_reveal (CirPrediction *self)
{
  if (self->state != CIR_PREDICTION_ASKING && self->state != CIR_PREDICTION_REVIEWING)
    return;

  self->slipped = FALSE;
  enter (self, CIR_PREDICTION_REVEALED);
  cir_player_go_to_end (cir_session_get_player (self->session));
}

void
cir_prediction_review_option (CirPrediction *self, guint option)
{
  const CirOption *options;
  guint n_options;

  g_return_if_fail (self->question != NULL);
  options = cir_question_get_options (self->question, &n_options);
  g_return_if_fail (option < n_options);

  review (self, &options[option].order);
}

void
cir_prediction_review_vote (CirPrediction *self)
{
  g_return_if_fail (self->question != NULL);

  if (self->vote >= 0)
    cir_prediction_review_option (self, (guint) self->vote);
  else
    review (self, cir_question_get_belief (self->question, CIR_MISTAKE_NONE));
}

const CirSlip *
cir_prediction_get_slip (CirPrediction *self)
{
  return self->slipped ? &self->slip : NULL;
}

char *
cir_prediction_dup_explanation (CirPrediction *self)
{
  g_return_val_if_fail (self->slipped, NULL);

  return cir_precedence_explain (cir_question_get_graph (self->question),
                                 cir_question_get_index (self->question, self->slip.line),
                                 cir_question_get_index (self->question, self->slip.guessed), NULL);
}

void
cir_prediction_show_slip (CirPrediction *self)
{
  if (self->slipped)
    cir_player_show (cir_session_get_player (self->session),
                     cir_question_get_index (self->question, self->slip.line));
}

void
cir_prediction_ask (CirPrediction *self)
{
  g_return_if_fail (self->question != NULL && cir_question_can_ask (self->question));

  self->n_placed = 0;
  self->vote = -1;
  self->slipped = FALSE;
  cir_player_restart (cir_session_get_player (self->session));
  enter (self, CIR_PREDICTION_ASKING);
}
