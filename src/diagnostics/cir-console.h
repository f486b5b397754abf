/* A run's console as plain lines, for comparing it with another. */
#pragma once

#include "trace/cir-trace.h"

G_BEGIN_DECLS

/* Returns: (transfer full): one line for each entry; a dialog's is marked, as in "alert: Hello" */
GStrv cir_console_list (CirTrace *trace);

G_END_DECLS
