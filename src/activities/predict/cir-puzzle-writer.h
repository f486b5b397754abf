/* Fills in the blanks of a puzzle's pieces, in the interface's language.
 *
 * In a piece, # logs a new word, ? is a new word in quotes, ~ is a delay, $ is one new function's
 * name throughout the piece, and ^ is a variable's. */
#pragma once

#include "activities/common/cir-dice.h"
#include "activities/predict/cir-question.h"

G_BEGIN_DECLS

typedef struct
{
  CirDice dice;
  GString *source;
  guint word_order[CIR_QUESTION_MAX_LINES];
  guint n_words;
  guint n_names;
  guint n_lines;
} CirPuzzleWriter;

/* Empties the source and shuffles the words. */
void cir_puzzle_writer_start (CirPuzzleWriter *self);
void cir_puzzle_writer_add (CirPuzzleWriter *self, const char *piece);
gboolean cir_puzzle_writer_fits (const CirPuzzleWriter *self);

G_END_DECLS
