/* Teachers write puzzle numbers down, so the tables and the order of the rolls must stay as they
 * are. A test pins them. */
#include "activities/predict/cir-puzzle.h"

#include "activities/predict/cir-probes.h"

#define NUMBERS_PER_LEVEL 10000
#define NUMBERS_PER_SERIES (CIR_PUZZLE_MAX_NUMBER + 1U)

static const char *const letters[CIR_PUZZLE_N_SERIES] = { "", "B", "N" };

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
write_plain (CirPuzzleWriter *writer, guint level)
{
  guint topics[MAX_PIECES];
  guint n_topics = 0;

  memcpy (topics, recipes[level - 1][cir_dice_roll (&writer->dice, N_RECIPES)], sizeof topics);
  while (topics[n_topics] != END)
    n_topics++;
  cir_dice_shuffle (&writer->dice, topics, n_topics);

  for (guint i = 0; i < n_topics; i++)
    cir_puzzle_writer_add (writer, pick_piece (&writer->dice, topics[i])->code);
}

/* Returns: the source. @probed gets a bit for each mistake that the puzzle is built to test. */
static char *
write_puzzle (guint number, guint *probed)
{
  CirPuzzleWriter writer = { .dice = { number }, .source = g_string_new (NULL) };
  CirPuzzleSeries series = cir_puzzle_get_series (number);

  do
    {
      cir_puzzle_writer_start (&writer);
      *probed = 0;
      if (series == CIR_PUZZLE_PLAIN)
        write_plain (&writer, cir_puzzle_get_level (number));
      else
        *probed = cir_probes_write (&writer, series, cir_puzzle_get_level (number));

      /* A last plain line beats every callback, so reading from top to bottom never solves it. */
      cir_puzzle_writer_add (&writer, pick_piece (&writer.dice, PLAIN)->code);
    }
  while (!cir_puzzle_writer_fits (&writer));
  return g_string_free (writer.source, FALSE);
}

CirPuzzleSeries
cir_puzzle_get_series (guint number)
{
  return number / NUMBERS_PER_SERIES;
}

guint
cir_puzzle_get_level (guint number)
{
  number %= NUMBERS_PER_SERIES;
  while (number >= 10)
    number /= 10;
  return (MAX (number, 1) - 1) % CIR_PUZZLE_N_LEVELS + 1;
}

guint
cir_puzzle_pick_number (CirDice *dice, CirPuzzleSeries series, guint level)
{
  g_return_val_if_fail (level >= 1 && level <= CIR_PUZZLE_N_LEVELS, 1);

  return series * NUMBERS_PER_SERIES + level * NUMBERS_PER_LEVEL +
         cir_dice_roll (dice, NUMBERS_PER_LEVEL);
}

char *
cir_puzzle_dup_name (guint number)
{
  return g_strdup_printf ("%s%u", letters[cir_puzzle_get_series (number)],
                          number % NUMBERS_PER_SERIES);
}

gboolean
cir_puzzle_parse_name (const char *name, guint *number)
{
  g_autofree char *upper = g_strstrip (g_ascii_strup (name, -1));
  CirPuzzleSeries series = CIR_PUZZLE_N_SERIES - 1;
  guint64 digits;

  while (!g_str_has_prefix (upper, letters[series]))
    series--;
  if (!g_ascii_string_to_unsigned (g_strchug (upper + strlen (letters[series])), 10, 0,
                                   CIR_PUZZLE_MAX_NUMBER, &digits, NULL))
    return FALSE;
  *number = series * NUMBERS_PER_SERIES + (guint) digits;
  return TRUE;
}

char *
cir_puzzle_dup_source (guint number)
{
  guint probed;

  return write_puzzle (number, &probed);
}

guint
cir_puzzle_list_probed (guint number)
{
  guint probed;

  g_free (write_puzzle (number, &probed));
  return probed;
}
