/* Could it go another way? Runs a snippet with the other timings that the real world allows. */
#pragma once

#include <gio/gio.h>

#include "diagnostics/orders/cir-outcome.h"

G_BEGIN_DECLS

#define CIR_ORDERS_MAX_RUNS 200

typedef struct
{
  GPtrArray
      *outcomes; /* of CirOutcome, all different; the first is that of the timing as written */
  guint n_runs;
  gboolean is_cut;      /* the search stopped at a limit */
  gboolean has_workers; /* whose pace is not varied */
} CirOrders;

/* Hears of each run, in the thread of the search. */
typedef void (*CirOrdersFunc) (CirTrace *trace, gpointer data);

/* Blocks; any thread may call it. Fails as cir_run_source_sync () does. @func: (nullable) */
CirOrders *cir_orders_search (const char *source,
                              CirRuntime runtime,
                              CirOrdersFunc func,
                              gpointer data,
                              GCancellable *cancellable,
                              GError **error);

/* The same for the source, the file and the runtime of @like. */
CirOrders *cir_orders_search_like (const CirRequest *like,
                                   CirOrdersFunc func,
                                   gpointer data,
                                   GCancellable *cancellable,
                                   GError **error);
void cir_orders_free (CirOrders *self);

/* Returns: how many outcomes there are, and how sure that is */
char *cir_orders_dup_verdict (const CirOrders *self);

/* Returns: (nullable): what the console and the page's text do not tell of the outcome @number */
const char *cir_orders_get_remark (const CirOrders *self, guint number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirOrders, cir_orders_free)

G_END_DECLS
