/* The rules by which the loop puts one thing before another. */
#pragma once

#include "trace/cir-trace.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_RULE_NONE,
  CIR_RULE_RUN_TO_COMPLETION,
  CIR_RULE_FIRST_IN_FIRST_OUT,
  CIR_RULE_MICROTASKS_FIRST,
  CIR_RULE_TICKS_FIRST,
  CIR_RULE_FINISH_THE_DRAIN,
  CIR_RULE_PHASES,
  CIR_RULE_RACE,
  CIR_RULE_AFTER_EXCEPTION,
  CIR_RULE_STILL_WAITING,
  CIR_RULE_ONLY_LISTENS,
  CIR_RULE_STILL_PENDING,
  CIR_RULE_NO_FRAME_DUE,
  CIR_RULE_FRAME_DUE,
  CIR_RULE_FINISH_THE_FRAME,
  CIR_RULE_DRAIN_BEFORE_RENDER,
  CIR_RULE_NEVER_IDLE,
  CIR_N_RULES
} CirRule;

/* Returns: one sentence */
const char *cir_rule_get_text (CirRule rule);

/* Returns: why the loop took a box from @taken while one stood in @left */
CirRule cir_rule_between_queues (CirQueue taken, CirQueue left);

/* Whether @trace notes that real Node.js may run the boxes of those two transitions either way. */
gboolean cir_rule_is_race (CirTrace *trace, guint one, guint other);

/* Returns: the name of the box that the transition @index puts somewhere, short enough to quote */
char *cir_rule_dup_box_name (CirTrace *trace, guint index);

G_END_DECLS
