#pragma once

#include "trace/cir-trace.h"

/* Sets up GTest, with the interface in English. */
void init_tests (int *argc, char ***argv);

/* Returns: (transfer full): the trace of @source */
CirTrace *run_snippet (const char *source);
