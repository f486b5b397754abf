/* Teachers write puzzle numbers down, so the tables and the order of the rolls must stay as they
 * are. A test pins them. */
#include "config.h"

#include "activities/predict/cir-puzzle-writer.h"

#include <glib/gi18n.h>

#include "activities/predict/cir-puzzle.h"

/* Words, as letters would clash with a vote's and numbers would suggest an order. */
static const char *const words[CIR_QUESTION_MAX_LINES] = {
  /* Translators: what practice puzzles print. Use ten different words of at most five letters. */
  NC_ ("puzzle", "apple"), NC_ ("puzzle", "fig"),  NC_ ("puzzle", "grape"), NC_ ("puzzle", "kiwi"),
  NC_ ("puzzle", "lemon"), NC_ ("puzzle", "lime"), NC_ ("puzzle", "mango"), NC_ ("puzzle", "melon"),
  NC_ ("puzzle", "pear"),  NC_ ("puzzle", "plum"),
};

/* Translators: JavaScript names in practice puzzles, with no accents. */
static const char *const names[] = { NC_ ("puzzle", "peel"), NC_ ("puzzle", "slice") };

static const char *const delays[] = { "10", "50", "100" };

static const char *
take_word (CirPuzzleWriter *self)
{
  return g_dpgettext2 (NULL, "puzzle",
                       words[self->word_order[self->n_words++ % G_N_ELEMENTS (words)]]);
}

void
cir_puzzle_writer_start (CirPuzzleWriter *self)
{
  g_string_truncate (self->source, 0);
  self->n_words = self->n_names = self->n_lines = 0;
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    self->word_order[i] = i;
  cir_dice_shuffle (&self->dice, self->word_order, G_N_ELEMENTS (words));
}

void
cir_puzzle_writer_add (CirPuzzleWriter *self, const char *piece)
{
  const char *name = names[self->n_names % G_N_ELEMENTS (names)];

  self->n_names += strchr (piece, '$') != NULL;
  for (const char *c = piece; *c != '\0'; c++)
    {
      if (*c == '#')
        g_string_append_printf (self->source, "console.log(\"%s\")", take_word (self));
      else if (*c == '?')
        g_string_append_printf (self->source, "\"%s\"", take_word (self));
      else if (*c == '~')
        g_string_append (self->source, delays[cir_dice_roll (&self->dice, G_N_ELEMENTS (delays))]);
      else if (*c == '$')
        g_string_append (self->source, g_dpgettext2 (NULL, "puzzle", name));
      else if (*c == '^')
        /* Translators: a JavaScript name of at most five letters, with no accents. */
        g_string_append (self->source, C_ ("puzzle", "fruit"));
      else
        g_string_append_c (self->source, *c);
      self->n_lines += *c == '\n';
    }
}

gboolean
cir_puzzle_writer_fits (const CirPuzzleWriter *self)
{
  return self->n_lines <= CIR_PUZZLE_MAX_LINES && self->n_words <= G_N_ELEMENTS (words);
}
