#include "activities/common/cir-dice.h"

/* SplitMix64. GRand would not do: an environment variable changes its sequence. */
guint
cir_dice_roll (CirDice *self, guint sides)
{
  guint64 mixed = self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  mixed = (mixed ^ (mixed >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  mixed = (mixed ^ (mixed >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return (guint) ((mixed ^ (mixed >> 31)) % sides);
}

void
cir_dice_shuffle (CirDice *self, guint *items, guint n_items)
{
  for (guint left = n_items; left > 1; left--)
    {
      guint chosen = cir_dice_roll (self, left);
      guint item = items[chosen];

      items[chosen] = items[left - 1];
      items[left - 1] = item;
    }
}
