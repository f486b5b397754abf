/* Runs shell commands in a scratch folder, with the built `ciranda` first in PATH and no display.
 */
#pragma once

#include <gio/gio.h>

/* A row of a test table. `out` and `err` are glob patterns for the whole of each stream. */
typedef struct
{
  const char *name;
  const char *snippet; /* saved as a.js; may be NULL */
  const char *command;
  int status;
  const char *out;
  const char *err;
} ShellCase;

/* Adds the cases under @prefix. */
void shell_add_cases (const char *prefix, const ShellCase *cases, gsize count);
