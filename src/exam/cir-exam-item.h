/* One multiple-choice question of a test. */
#pragma once

#include "activities/common/cir-dice.h"
#include "exam/cir-exam-source.h"

G_BEGIN_DECLS

#define CIR_EXAM_MAX_OPTIONS 4

typedef struct
{
  char *console; /* its lines, with no break after the last */
  CirMistake mistake;
} CirExamOption;

typedef struct
{
  char *name;
  char *code;
  CirRuntime runtime;
  guint slot; /* the same in each version for the questions that stand for one another */
  CirExamOption options[CIR_EXAM_MAX_OPTIONS];
  guint n_lines; /* of each option */
  guint n_options;
  guint n_named; /* of the wrong options; the others are near misses */
  guint right;
} CirExamItem;

CirExamItem *cir_exam_item_new (const CirExamSource *source, guint slot, CirDice *dice);
void cir_exam_item_free (CirExamItem *self);

/* Returns: the question, in a sentence */
const char *cir_exam_item_get_prompt (const CirExamItem *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirExamItem, cir_exam_item_free)

G_END_DECLS
