/* The lines that someone mistaken expects, where the mistake changes a printed value.
 *
 * No code runs again. Only a variable that a console call prints as it is can be misread, and only
 * as a value that it really held at another time. */
#pragma once

#include "activities/predict/cir-mistake.h"
#include "trace/cir-trace.h"

G_BEGIN_DECLS

/* The strings but the text belong to the trace. */
typedef struct
{
  CirMistake mistake;
  guint line;
  char *text; /* NULL if the value that the mistake needs was not recorded */

  /* The first variable that differs. */
  const char *name;
  const char *held;
  const char *believed;
} CirMisreading;

/* @logs: the `log` transitions of interest, in order; a line is a place among them
 *
 * Returns: (transfer full): CirMisreadings */
GArray *cir_misreadings_list (CirTrace *trace, const char *source, const guint *logs, guint n_logs);

G_END_DECLS
