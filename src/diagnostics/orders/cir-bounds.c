#include "diagnostics/orders/cir-bounds.h"

#include <math.h>

/* Well under the clock's microsecond. */
#define ROUNDING_MS 1e-5

void
cir_bounds_init (CirBounds *self, guint n_moments)
{
  self->n_moments = n_moments;
  for (guint i = 0; i < n_moments; i++)
    for (guint j = 0; j < n_moments; j++)
      self->least[i][j] = i == j ? 0 : -INFINITY;
}

double
cir_bounds_get_least (const CirBounds *self, CirInstant first, CirInstant second)
{
  return self->least[first.moment][second.moment] + second.offset - first.offset;
}

gboolean
cir_bounds_allow (const CirBounds *self, CirInstant first, CirInstant second, double gap)
{
  return cir_bounds_get_least (self, second, first) + gap <= ROUNDING_MS;
}

gboolean
cir_bounds_require (CirBounds *self, CirInstant first, CirInstant second, double gap)
{
  double least = gap + first.offset - second.offset;

  if (!cir_bounds_allow (self, first, second, gap))
    return FALSE;
  if (least <= self->least[first.moment][second.moment] + ROUNDING_MS)
    return TRUE;

  for (guint i = 0; i < self->n_moments; i++)
    for (guint j = 0; j < self->n_moments; j++)
      if (i != j)
        self->least[i][j] = MAX (self->least[i][j], self->least[i][first.moment] + least +
                                                        self->least[second.moment][j]);
  return TRUE;
}

gboolean
cir_bounds_fix (CirBounds *self, CirInstant first, CirInstant second, double gap)
{
  return cir_bounds_allow (self, second, first, -gap) &&
         cir_bounds_require (self, first, second, gap) &&
         cir_bounds_require (self, second, first, -gap);
}
