/* Edits the `// @route` line behind a request. */
#pragma once

#include "trace/cir-trace.h"

G_BEGIN_DECLS

/* @index: of the request's `api-start` in @trace, the run of @source. A request with no line gets
 * one that gives the same answer. Returns: (nullable): @source with the delay @ms */
char *cir_routes_dup_with_delay (const char *source, CirTrace *trace, guint index, guint ms);

G_END_DECLS
