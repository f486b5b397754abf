/* Answers "why?" with the chain of events behind a console line, a box or a promise. */
#pragma once

#include "scheduler/cir-text.h"
#include "trace/cir-trace.h"

G_BEGIN_DECLS

typedef struct
{
  guint index; /* the transition to jump to: see cir_steps_find() and cir_player_show() */
  char *sentence;
} CirCause;

/* @index: from cir_line_get_index(), cir_box_get_index() or cir_promise_get_index()
 *
 * Returns: (transfer full): CirCauses, from the earliest to @index itself. The middle of a very
 * long chain is one link that says how many were left out. */
GPtrArray *cir_causes_list (CirTrace *trace, guint index, CirTextStyle style);

G_END_DECLS
