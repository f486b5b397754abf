/* Random numbers that depend on their seed alone, on every machine and in every release. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  guint64 state; /* start it at the seed */
} CirDice;

/* Returns: a number from 0 to @sides - 1 */
guint cir_dice_roll (CirDice *self, guint sides);

void cir_dice_shuffle (CirDice *self, guint *items, guint n_items);

G_END_DECLS
