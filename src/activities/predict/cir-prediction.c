#include "config.h"

#include "activities/predict/cir-prediction.h"

#include <glib/gi18n.h>

#include "activities/common/cir-staging.h"
#include "activities/predict/cir-typed-order.h"
#include "common/cir-listen.h"

struct _CirPrediction
{
  GObject parent_instance;

  CirView *view;
  CirSession *session;
  CirQuestion *question;
  CirPredictionState state;
  CirOrder guess;
  guint n_placed;
  CirTally tally;
  CirSlip slip;
  gboolean slipped;
};

G_DEFINE_FINAL_TYPE (CirPrediction, cir_prediction, G_TYPE_OBJECT)

static guint changed_signal;
static guint counted_signal;
static guint answered_signal;

static void
enter (CirPrediction *self, CirPredictionState state)
{
  self->state = state;
  g_signal_emit (self, changed_signal, 0);
}

static void
review (CirPrediction *self, const CirOrder *guess)
{
  self->slipped = cir_question_find_slip (self->question, guess, &self->slip);
  cir_staging_show_queues (self->view);
  cir_player_restart (cir_session_get_player (self->session));
  enter (self, CIR_PREDICTION_REVIEWING);
  cir_prediction_show_slip (self);
}

static void
forget_question (CirPrediction *self, CirPredictionState state)
{
  g_clear_pointer (&self->question, cir_question_free);
  self->tally = (CirTally){ 0 };
  self->slipped = FALSE;
  enter (self, state);
}

static gboolean
locks_code (CirPrediction *self)
{
  return cir_prediction_get_hiding (self) == CIR_HIDING_RUN;
}

static void
loaded_cb (CirPrediction *self)
{
  forget_question (self, CIR_PREDICTION_PREPARING);
}

/* Locked code changes only through the file or the runtime's switch: nobody is typing. */
static void
edited_cb (CirPrediction *self)
{
  forget_question (self, locks_code (self) ? CIR_PREDICTION_PREPARING : CIR_PREDICTION_EDITING);
}

static void
finished_cb (CirPrediction *self)
{
  /* A click on the page runs the snippet again, but the question stays as it was asked. */
  if (self->state != CIR_PREDICTION_PREPARING || cir_session_fetch_variables (self->session))
    return;

  self->question = cir_question_new (cir_session_get_trace (self->session),
                                     cir_session_get_source (self->session));
  if (cir_question_can_ask (self->question))
    cir_prediction_ask (self);
  else
    enter (self, CIR_PREDICTION_IMPOSSIBLE);
}

static void
prepare (CirPrediction *self)
{
  loaded_cb (self);
  if (!cir_session_is_busy (self->session))
    finished_cb (self);
}

static void
cir_prediction_dispose (GObject *object)
{
  CirPrediction *self = CIR_PREDICTION (object);

  g_clear_object (&self->view);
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
  counted_signal = g_signal_new ("counted", CIR_TYPE_PREDICTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  answered_signal = g_signal_new ("answered", CIR_TYPE_PREDICTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
cir_prediction_init (CirPrediction *self)
{
}

CirPrediction *
cir_prediction_new (CirView *view)
{
  CirSession *session = cir_view_get_session (view);
  CirPrediction *self = g_object_new (CIR_TYPE_PREDICTION, NULL);

  self->view = g_object_ref (view);
  self->session = session;
  cir_listen (session, "edited", edited_cb, self);
  cir_listen (session, "loaded", loaded_cb, self);
  cir_listen (session, "finished", finished_cb, self);
  prepare (self);
  return self;
}

CirPredictionState
cir_prediction_get_state (CirPrediction *self)
{
  return self->state;
}

CirHiding
cir_prediction_get_hiding (CirPrediction *self)
{
  switch (self->state)
    {
    case CIR_PREDICTION_PREPARING:
    case CIR_PREDICTION_ASKING:
      return CIR_HIDING_RUN;
    case CIR_PREDICTION_EDITING:
      return CIR_HIDING_FUTURE;
    case CIR_PREDICTION_IMPOSSIBLE:
    case CIR_PREDICTION_REVEALED:
    case CIR_PREDICTION_REVIEWING:
      break;
    }
  return CIR_HIDING_NOTES;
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
  if (self->state != CIR_PREDICTION_ASKING || line >= cir_question_get_n_cards (self->question) ||
      self->n_placed == cir_question_get_n_lines (self->question) ||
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

  g_signal_emit (self, answered_signal, 0);
  review (self, &self->guess);
  if (!self->slipped)
    cir_player_show (cir_session_get_player (self->session),
                     cir_question_get_index (self->question, self->n_placed - 1));
}

gboolean
cir_prediction_check_typed (CirPrediction *self, const char *text, GError **error)
{
  CirOrder guess;

  g_return_val_if_fail (self->state == CIR_PREDICTION_ASKING, FALSE);

  if (!cir_typed_order_read (self->question, text, &guess, error))
    return FALSE;
  self->guess = guess;
  self->n_placed = cir_question_get_n_lines (self->question);
  cir_prediction_check (self);
  return TRUE;
}

const CirTally *
cir_prediction_get_tally (CirPrediction *self)
{
  return &self->tally;
}

void
cir_prediction_set_hands (CirPrediction *self, guint option, guint hands)
{
  g_return_if_fail (option < CIR_QUESTION_MAX_OPTIONS && self->tally.round < CIR_TALLY_N_ROUNDS);

  self->tally.hands[self->tally.round][option] = hands;
  g_signal_emit (self, counted_signal, 0);
}

void
cir_prediction_advance_vote (CirPrediction *self)
{
  if (self->state != CIR_PREDICTION_ASKING)
    return;
  if (!cir_tally_has_next_round (&self->tally))
    {
      cir_prediction_reveal (self);
      return;
    }
  self->tally.round++;
  g_signal_emit (self, changed_signal, 0);
}

void
cir_prediction_rewind_vote (CirPrediction *self)
{
  if (self->state != CIR_PREDICTION_ASKING || self->tally.round == 0)
    return;
  self->tally.round--;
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
  int vote = cir_tally_get_leader (&self->tally);

  g_return_if_fail (self->question != NULL);

  if (vote >= 0)
    cir_prediction_review_option (self, (guint) vote);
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

  return cir_question_dup_explanation (self->question, &self->slip);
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
  if (self->question == NULL)
    {
      prepare (self);
      return;
    }
  g_return_if_fail (cir_question_can_ask (self->question));

  self->n_placed = 0;
  self->slipped = FALSE;
  cir_player_restart (cir_session_get_player (self->session));
  enter (self, CIR_PREDICTION_ASKING);
}

void
cir_prediction_let_edit (CirPrediction *self)
{
  if (locks_code (self))
    forget_question (self, CIR_PREDICTION_EDITING);
}
