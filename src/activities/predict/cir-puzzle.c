/* Teachers write puzzle numbers down, so the tables and the order of the rolls must stay as they
 * are. A test pins them. */
#include "config.h"

#include "activities/predict/cir-puzzle.h"

#include <glib/gi18n.h>

#include "activities/common/cir-dice.h"
#include "activities/predict/cir-question.h"

#define NUMBERS_PER_LEVEL 10000

typedef enum
{
  PLAIN,
  TIMER,
  MICROTASK,
  EXECUTOR,
  CHAIN,
  NESTED,
  ASYNC,
  PENDING,
  TWIST,
  END,
} Topic;

/* In the code, # logs a new word, ~ is a delay, and $ is one new name throughout the piece. */
typedef struct
{
  Topic topic;
  const char *code;
} Piece;

static const Piece pieces[] = {
  { PLAIN, "#;\n" },
  { TIMER, "setTimeout(() => #, 0);\n" },
  { TIMER, "setTimeout(() => #, 0);\n" },
  { TIMER, "setTimeout(() => #, ~);\n" },
  { MICROTASK, "Promise.resolve()\n  .then(() => #);\n" },
  { MICROTASK, "Promise.resolve()\n  .then(() => #);\n" },
  { MICROTASK, "queueMicrotask(() => #);\n" },
  { EXECUTOR, "new Promise((resolve) => {\n  #;\n  resolve();\n}).then(() => #);\n" },
  { EXECUTOR, "new Promise((resolve) => {\n  resolve();\n  #;\n}).then(() => #);\n" },
  { CHAIN, "Promise.resolve()\n  .then(() => #)\n  .then(() => #);\n" },
  { CHAIN, "Promise.reject()\n  .catch(() => #)\n  .then(() => #);\n" },
  { NESTED, "setTimeout(() => {\n  #;\n  queueMicrotask(() => {\n    #;\n  });\n}, 0);\n" },
  { NESTED, "setTimeout(() => {\n  Promise.resolve()\n    .then(() => #);\n  #;\n}, 0);\n" },
  { NESTED, "Promise.resolve().then(() => {\n  setTimeout(() => #, 0);\n  #;\n});\n" },
  { NESTED, "queueMicrotask(() => {\n  Promise.resolve()\n    .then(() => #);\n  #;\n});\n" },
  { ASYNC, "async function $() {\n  #;\n  await null;\n  #;\n}\n$();\n" },
  { ASYNC, "async function $() {\n  await null;\n  #;\n  await null;\n  #;\n}\n$();\n" },
  { ASYNC, "async function $() {\n  #;\n  await null;\n}\n$().then(() => #);\n" },
  { ASYNC, "async function $() {\n  #;\n}\n$().then(() => #);\n" },
  { ASYNC, "async function $() {\n  #;\n  await new Promise((resolve) =>\n"
           "    setTimeout(resolve, ~));\n  #;\n}\n$();\n" },
  { PENDING, "new Promise((resolve) => {\n  setTimeout(resolve, 0);\n}).then(() => #);\n" },
  { PENDING, "new Promise((resolve) => {\n  setTimeout(resolve, ~);\n  #;\n}).then(() => #);\n" },
  { PENDING, "const $ = Promise.resolve()\n  .then(() => #);\n$.then(() => #);\n" },
  { TWIST, "Promise.resolve()\n  .then(() => Promise.resolve())\n  .then(() => #);\n" },
  { TWIST, "Promise.reject()\n  .then(() => {})\n  .catch(() => #);\n" },
  { TWIST, "Promise.all([Promise.resolve()])\n  .then(() => #);\n" },
  { TWIST, "Promise.resolve()\n  .then(() => #)\n  .finally(() => #);\n" },
};

/* Each level has a few recipes: the topics of a puzzle's pieces, which are then shuffled. */
#define N_RECIPES 4
#define MAX_PIECES 6

static const guint recipes[CIR_PUZZLE_N_LEVELS][N_RECIPES][MAX_PIECES] = {
  {
      { PLAIN, TIMER, MICROTASK, END },
      { PLAIN, TIMER, TIMER, MICROTASK, END },
      { PLAIN, TIMER, MICROTASK, MICROTASK, END },
      { PLAIN, TIMER, TIMER, END },
  },
  {
      { TIMER, EXECUTOR, MICROTASK, END },
      { TIMER, CHAIN, MICROTASK, END },
      { TIMER, NESTED, MICROTASK, END },
      { TIMER, EXECUTOR, CHAIN, END },
  },
  {
      { ASYNC, CHAIN, TIMER, END },
      { ASYNC, NESTED, PENDING, END },
      { ASYNC, ASYNC, TIMER, END },
      { ASYNC, TWIST, CHAIN, TIMER, END },
  },
};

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

typedef struct
{
  CirDice dice;
  GString *source;
  guint word_order[CIR_QUESTION_MAX_LINES];
  guint n_words;
  guint n_names;
  guint n_lines;
} Writer;

static const Piece *
pick_piece (CirDice *dice, Topic topic)
{
  guint first = 0;
  guint count = 0;

  while (pieces[first].topic != topic)
    first++;
  while (first + count < G_N_ELEMENTS (pieces) && pieces[first + count].topic == topic)
    count++;
  return &pieces[first + cir_dice_roll (dice, count)];
}

static void
write_piece (Writer *self, Topic topic)
{
  const char *code = pick_piece (&self->dice, topic)->code;
  const char *name = names[self->n_names % G_N_ELEMENTS (names)];

  self->n_names += strchr (code, '$') != NULL;
  for (const char *c = code; *c != '\0'; c++)
    {
      if (*c == '#')
        {
          guint word = self->word_order[self->n_words++ % G_N_ELEMENTS (words)];

          g_string_append_printf (self->source, "console.log(\"%s\")",
                                  g_dpgettext2 (NULL, "puzzle", words[word]));
        }
      else if (*c == '~')
        g_string_append (self->source, delays[cir_dice_roll (&self->dice, G_N_ELEMENTS (delays))]);
      else if (*c == '$')
        g_string_append (self->source, g_dpgettext2 (NULL, "puzzle", name));
      else
        g_string_append_c (self->source, *c);
      self->n_lines += *c == '\n';
    }
}

/* Returns: whether the puzzle fits */
static gboolean
write_puzzle (Writer *self, guint level)
{
  guint topics[MAX_PIECES];
  guint n_topics = 0;

  g_string_truncate (self->source, 0);
  self->n_words = self->n_names = self->n_lines = 0;
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    self->word_order[i] = i;
  cir_dice_shuffle (&self->dice, self->word_order, G_N_ELEMENTS (words));

  memcpy (topics, recipes[level - 1][cir_dice_roll (&self->dice, N_RECIPES)], sizeof topics);
  while (topics[n_topics] != END)
    n_topics++;
  cir_dice_shuffle (&self->dice, topics, n_topics);

  for (guint i = 0; i < n_topics; i++)
    write_piece (self, topics[i]);

  /* A last plain line beats every callback, so reading from top to bottom never solves it. */
  write_piece (self, PLAIN);
  return self->n_lines <= CIR_PUZZLE_MAX_LINES && self->n_words <= G_N_ELEMENTS (words);
}

guint
cir_puzzle_get_level (guint number)
{
  while (number >= 10)
    number /= 10;
  return (MAX (number, 1) - 1) % CIR_PUZZLE_N_LEVELS + 1;
}

guint
cir_puzzle_pick_number (guint level)
{
  g_return_val_if_fail (level >= 1 && level <= CIR_PUZZLE_N_LEVELS, 1);

  return level * NUMBERS_PER_LEVEL + (guint) g_random_int_range (0, NUMBERS_PER_LEVEL);
}

char *
cir_puzzle_dup_source (guint number)
{
  Writer writer = { .dice = { number }, .source = g_string_new (NULL) };

  while (!write_puzzle (&writer, cir_puzzle_get_level (number)))
    continue;
  return g_string_free (writer.source, FALSE);
}
