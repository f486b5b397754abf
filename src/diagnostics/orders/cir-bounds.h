/* What is known of how far apart some moments lie. Moment 0 is the start of the run, and each of
 * the others is the end of one request or one piece of file work. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CIR_MAX_MOMENTS 33

/* So many ms after one of the moments. */
typedef struct
{
  guint moment;
  double offset;
} CirInstant;

typedef struct
{
  guint n_moments;
  double least[CIR_MAX_MOMENTS][CIR_MAX_MOMENTS]; /* of the second minus the first */
} CirBounds;

void cir_bounds_init (CirBounds *self, guint n_moments);

/* Returns: the least time from @first to @second, which may be negative or -INFINITY */
double cir_bounds_get_least (const CirBounds *self, CirInstant first, CirInstant second);

/* Whether @second may be at least @gap after @first. */
gboolean cir_bounds_allow (const CirBounds *self, CirInstant first, CirInstant second, double gap);

/* Requires that, if it is allowed. Returns: whether it was */
gboolean cir_bounds_require (CirBounds *self, CirInstant first, CirInstant second, double gap);

/* The same for exactly @gap. */
gboolean cir_bounds_fix (CirBounds *self, CirInstant first, CirInstant second, double gap);

G_END_DECLS
