#pragma once

#include "trace/cir-trace.h"

/* Sets up GTest, with the interface in English. */
void init_tests (int *argc, char ***argv);

/* Whether to run the nth of many like samples. CIRANDA_STRIDE=N leaves one in N. */
gboolean is_sampled (guint index);

/* Returns: (transfer full): the trace of @source */
CirTrace *run_snippet (const char *source);
