#pragma once

#include "trace/cir-trace.h"

G_BEGIN_DECLS

/* Fails the test, naming the transition, unless @trace keeps the laws in docs/trace.md. */
void assert_trace_laws (CirTrace *trace);

/* Returns: (transfer full): the text of the `log` transitions, each followed by a newline */
char *dup_console (CirTrace *trace);

/* Returns: (transfer full): the first @length transitions as JSON Lines */
char *dup_json (CirTrace *trace, guint length);

G_END_DECLS
