#include "activities/predict/cir-tally.h"

guint
cir_tally_get_total (const CirTally *self, guint round)
{
  guint total = 0;

  for (guint option = 0; option < CIR_QUESTION_MAX_OPTIONS; option++)
    total += self->hands[round][option];
  return total;
}

gboolean
cir_tally_has_next_round (const CirTally *self)
{
  return self->round < CIR_TALLY_N_ROUNDS && (self->round > 0 || cir_tally_get_total (self, 0) > 0);
}

int
cir_tally_get_leader (const CirTally *self)
{
  const guint *hands = self->hands[cir_tally_get_total (self, 1) > 0];
  guint most = 0;
  int leader = -1;

  for (int option = 0; option < CIR_QUESTION_MAX_OPTIONS; option++)
    {
      if (hands[option] >= most)
        leader = hands[option] > most ? option : -1;
      most = MAX (most, hands[option]);
    }
  return leader;
}
