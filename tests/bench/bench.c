#include "bench.h"

#include <stdlib.h>

static int
compare (const void *a, const void *b)
{
  double difference = *(const double *) a - *(const double *) b;

  return (difference > 0) - (difference < 0);
}

double
bench_ms_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

double
bench_quantile (double *samples, gsize count, double fraction)
{
  qsort (samples, count, sizeof *samples, compare);
  return samples[(gsize) (fraction * (double) (count - 1))];
}

char *
bench_dup_path (const char *name)
{
  return g_build_filename (SNIPPETS_DIR, name, NULL);
}
