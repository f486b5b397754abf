/* Explains why one console line came before another. */
#pragma once

#include "activities/common/cir-job-graph.h"
#include "activities/common/cir-rule.h"

G_BEGIN_DECLS

/* @first and @second: `log` transitions within @graph, in that order
 *
 * Returns: plain text that says where the first came from, where the second was at that moment,
 * and the rule that kept it there. That rule goes to @rule, unless it is NULL. */
char *cir_precedence_explain (const CirJobGraph *graph, guint first, guint second, CirRule *rule);

G_END_DECLS
