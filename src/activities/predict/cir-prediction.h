/* A guess at the console of the session's snippet: lines put in order, or a vote.
 *
 * It asks afresh about each text that is loaded, but never interrupts someone who is editing.
 * Signals: "changed"; "counted", which is all that a change in a number of hands emits; and
 * "answered", when a guess is checked, before it is reviewed. */
#pragma once

#include "activities/predict/cir-tally.h"
#include "session/cir-view.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_PREDICTION_PREPARING,
  CIR_PREDICTION_IMPOSSIBLE,
  CIR_PREDICTION_EDITING, /* the code is being changed, and the question waits to be called for */
  CIR_PREDICTION_ASKING,
  CIR_PREDICTION_REVEALED,  /* a vote's options are marked right and wrong */
  CIR_PREDICTION_REVIEWING, /* the run is on show */
} CirPredictionState;

#define CIR_TYPE_PREDICTION (cir_prediction_get_type ())
G_DECLARE_FINAL_TYPE (CirPrediction, cir_prediction, CIR, PREDICTION, GObject)

CirPrediction *cir_prediction_new (CirView *view);

CirPredictionState cir_prediction_get_state (CirPrediction *self);

/* Returns: what the learner must not see in the present state */
CirHiding cir_prediction_get_hiding (CirPrediction *self);

/* Returns: (nullable): NULL while preparing or editing */
const CirQuestion *cir_prediction_get_question (CirPrediction *self);

/* Returns: why it is impossible to ask */
char *cir_prediction_dup_obstacle (CirPrediction *self);

/* The learner's console so far: the first @n_placed lines of the order. */
const CirOrder *cir_prediction_get_guess (CirPrediction *self, guint *n_placed);
gboolean cir_prediction_is_placed (CirPrediction *self, guint line);
void cir_prediction_place (CirPrediction *self, guint line);
void cir_prediction_take_back (CirPrediction *self, guint place);

/* Once every line is placed, goes to the first wrong one, or to the end if there is none. */
void cir_prediction_check (CirPrediction *self);

/* Checks a guess that was typed, or fails as cir_typed_order_read () does. */
gboolean cir_prediction_check_typed (CirPrediction *self, const char *text, GError **error);

/* A vote's hands, which last as long as its question. Those set are of the round being counted. */
const CirTally *cir_prediction_get_tally (CirPrediction *self);
void cir_prediction_set_hands (CirPrediction *self, guint option, guint hands);

/* Through the rounds and the bars to the answer, and back. */
void cir_prediction_advance_vote (CirPrediction *self);
void cir_prediction_rewind_vote (CirPrediction *self);
void cir_prediction_reveal (CirPrediction *self);

/* Goes to where @option first goes wrong or, for the right one, to the start of the run. */
void cir_prediction_review_option (CirPrediction *self, guint option);

/* The same for the class's choice or, if there was none, for the right option. */
void cir_prediction_review_vote (CirPrediction *self);

/* Returns: (nullable): while reviewing, where the guess went wrong */
const CirSlip *cir_prediction_get_slip (CirPrediction *self);

/* Returns: why the line that belongs at the slip came before the one that was guessed */
char *cir_prediction_dup_explanation (CirPrediction *self);

/* Moves the player to the slip again. */
void cir_prediction_show_slip (CirPrediction *self);

/* Asks the same question again or, after editing, one about the new code. */
void cir_prediction_ask (CirPrediction *self);

/* Withdraws a question that keeps the code locked. */
void cir_prediction_let_edit (CirPrediction *self);

G_END_DECLS
