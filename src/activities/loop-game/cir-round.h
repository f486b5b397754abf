/* One decision of the event loop, put to the learner: with the stack empty, what moves next? */
#pragma once

#include "activities/common/cir-rule.h"
#include "scheduler/cir-box.h"

G_BEGIN_DECLS

#define CIR_ROUND_MAX_CHOICES 6

typedef enum
{
  CIR_CHOICE_BOX,
  CIR_CHOICE_RENDER,
  CIR_CHOICE_WAIT,
} CirChoiceKind;

typedef struct
{
  CirChoiceKind kind;
  CirBox *box; /* NULL for a render and for waiting */
} CirChoice;

typedef struct _CirRound CirRound;

/* Returns: (nullable): the first decision at or after the transition @from */
CirRound *cir_round_find (CirTrace *trace, guint from);
void cir_round_free (CirRound *self);

/* Returns: the index of the transition that shows what the loop chose */
guint cir_round_get_index (const CirRound *self);

/* Returns: a few CirChoices, the right one among them, in an order that does not give it away */
const CirChoice *cir_round_get_choices (const CirRound *self, guint *n_choices);

/* Returns: (nullable): the box with that id, whether or not it is among the choices */
CirBox *cir_round_find_box (const CirRound *self, guint id);

/* Returns: the rule that @choice breaks, or CIR_RULE_NONE if it is right */
CirRule cir_round_judge (const CirRound *self, const CirChoice *choice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirRound, cir_round_free)

G_END_DECLS
