/* What the benchmarks share. */
#pragma once

#include <glib.h>

/* Returns: the milliseconds since a g_get_monotonic_time () */
double bench_ms_since (gint64 start);

/* Sorts @samples. Returns: the one at @fraction of the way from the least to the greatest */
double bench_quantile (double *samples, gsize count, double fraction);

/* Returns: the path of a snippet in this folder */
char *bench_dup_path (const char *name);
