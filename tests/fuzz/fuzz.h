/* What each fuzz target provides. libFuzzer can drive it, and so can mutate.c. */
#pragma once

#include <glib.h>

/* Aborts if the parser misbehaves on these bytes. Returns: 0 */
int LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length);

/* Adds valid inputs, as GBytes, to start from. */
void fuzz_add_seeds (GPtrArray *seeds);
