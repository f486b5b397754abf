/* "In what order are these lines printed?", asked of one finished run.
 *
 * Lines are numbered from 0 in their true order. Two with the same text are interchangeable.
 * After them come the decoys: lines that only someone mistaken expects. Each of either is a card.
 */
#pragma once

#include "activities/common/cir-job-graph.h"
#include "activities/predict/cir-misreading.h"

G_BEGIN_DECLS

#define CIR_QUESTION_MAX_LINES 10
#define CIR_QUESTION_MAX_CARDS 16
#define CIR_QUESTION_MAX_OPTIONS 4

typedef struct _CirQuestion CirQuestion;

typedef struct
{
  guint lines[CIR_QUESTION_MAX_CARDS];
} CirOrder;

/* One output on offer in a vote. */
typedef struct
{
  CirOrder order;
  gboolean right;
  CirMistake mistake;
} CirOption;

/* Where an order first goes wrong. */
typedef struct
{
  guint line;    /* the place, and so the line that belongs there */
  guint guessed; /* the line that was put there */
  CirMistake mistake;
} CirSlip;

/* Of a long console, it takes the first few lines that each console call prints. */
CirQuestion *cir_question_new (CirTrace *trace, const char *source);
void cir_question_free (CirQuestion *self);

const CirJobGraph *cir_question_get_graph (const CirQuestion *self);
guint cir_question_get_n_lines (const CirQuestion *self);
guint cir_question_get_n_cards (const CirQuestion *self);
guint cir_question_get_n_printed (const CirQuestion *self); /* in the whole console */
const char *cir_question_get_text (const CirQuestion *self, guint line);
guint cir_question_get_index (const CirQuestion *self, guint line); /* of its `log` */

/* Returns: (nullable): what is wrong with @line, if it is a decoy */
const CirMisreading *cir_question_get_misreading (const CirQuestion *self, guint line);

/* Whether there are two different cards to choose from. */
gboolean cir_question_can_ask (const CirQuestion *self);

/* Returns: all the cards in a wrong order, always the same one for the same console */
const CirOrder *cir_question_get_shuffled (const CirQuestion *self);

/* Returns: what someone who makes @mistake expects */
const CirOrder *cir_question_get_belief (const CirQuestion *self, CirMistake mistake);

/* Returns: the options of a vote, the right one among them; none if it cannot be asked */
const CirOption *cir_question_get_options (const CirQuestion *self, guint *n_options);

/* Returns: how many lines @order has right before its first wrong one */
guint cir_question_count_right (const CirQuestion *self, const CirOrder *order);

/* Whether someone who makes @mistake gets the question wrong. */
gboolean cir_question_tests (const CirQuestion *self, CirMistake mistake);

/* Returns: FALSE if @guess is right; otherwise fills @slip */
gboolean cir_question_find_slip (const CirQuestion *self, const CirOrder *guess, CirSlip *slip);

/* Return: what was printed in place of the guess, and why */
char *cir_question_dup_outcome (const CirQuestion *self, const CirSlip *slip);
char *cir_question_dup_explanation (const CirQuestion *self, const CirSlip *slip);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirQuestion, cir_question_free)

G_END_DECLS
