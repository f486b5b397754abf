/* What one learner's answers to puzzles have shown, and which puzzle should come next.
 *
 * Properties, kept with the progress:
 *   level (guint)       1 to 3, or CIR_PRACTICE_ADAPTIVE
 *   node (gboolean)     the puzzles are for Node.js
 *   typed (gboolean)    the learner types the output
 * Signals: "changed", when a standing does. */
#pragma once

#include "activities/predict/cir-question.h"
#include "lessons/cir-progress.h"

G_BEGIN_DECLS

#define CIR_PRACTICE_ADAPTIVE 0

/* So many right answers in a row, each where the mistake would have shown, master it. */
#define CIR_PRACTICE_MASTERY 3

typedef struct
{
  guint n_made;
  guint streak; /* of times avoided since it was last made */
} CirStanding;

#define CIR_TYPE_PRACTICE (cir_practice_get_type ())
G_DECLARE_FINAL_TYPE (CirPractice, cir_practice, CIR, PRACTICE, GObject)

/* @seed: of the deals */
CirPractice *cir_practice_new (CirProgress *progress, guint32 seed);

gboolean cir_practice_is_typed (CirPractice *self);

/* Whether the puzzles of the chosen runtime test @mistake. */
gboolean cir_practice_covers (CirPractice *self, CirMistake mistake);

CirStanding cir_practice_get_standing (CirPractice *self, CirMistake mistake);

/* Counts the mistake that @guess shows, if any, and those that it got past. */
void cir_practice_record (CirPractice *self, const CirQuestion *question, const CirOrder *guess);
void cir_practice_forget (CirPractice *self);

/* Returns: the number of the next puzzle */
guint cir_practice_pick (CirPractice *self);

/* Whether the level and the runtime are those of the puzzle, and making them so. */
gboolean cir_practice_fits (CirPractice *self, guint puzzle);
void cir_practice_follow (CirPractice *self, guint puzzle);

G_END_DECLS
