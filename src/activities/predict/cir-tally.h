/* The hands raised for each option of a vote, before and after neighbours discuss it. */
#pragma once

#include "activities/predict/cir-question.h"

G_BEGIN_DECLS

#define CIR_TALLY_N_ROUNDS 2
#define CIR_TALLY_MAX_DIGITS 3

typedef struct
{
  guint round; /* being counted, from 0; CIR_TALLY_N_ROUNDS once both are on show */
  guint hands[CIR_TALLY_N_ROUNDS][CIR_QUESTION_MAX_OPTIONS];
} CirTally;

guint cir_tally_get_total (const CirTally *self, guint round);

/* Returns: FALSE if only the answer is left to show, as it is when nobody counts */
gboolean cir_tally_has_next_round (const CirTally *self);

/* Returns: the option with the most hands in the latest round that has any, or -1 for a tie */
int cir_tally_get_leader (const CirTally *self);

G_END_DECLS
