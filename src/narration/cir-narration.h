/* Says what each step did and why, in the interface language. */
#pragma once

#include "scheduler/cir-steps.h"
#include "scheduler/cir-text.h"

G_BEGIN_DECLS

/* Returns: the sentence for @step, on one line. Step 0 has one too. */
char *cir_narrate_step (CirSteps *steps, guint step, CirTextStyle style);

/* Returns: the sentence for the `note` or the `end` at @index */
char *cir_narrate_notice (CirTrace *trace, guint index, CirTextStyle style);

G_END_DECLS
