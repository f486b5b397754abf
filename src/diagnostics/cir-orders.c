#include "config.h"

#include "diagnostics/cir-orders.h"

#include <glib/gi18n.h>

#include "diagnostics/orders/cir-branches.h"
#include "run/cir-run.h"

/* Of all the runs together, so that a search through long ones ends soon too. */
#define MAX_TRANSITIONS (2 * CIR_MAX_TRANSITIONS)

typedef struct
{
  CirOrders *orders;
  const char *source;
  double until;
  GQueue branches;  /* breadth first, so that each outcome is found with few changes */
  GHashTable *seen; /* the orders of tasks */
  guint n_transitions;
} Search;

static void
keep_outcome (Search *self, CirTrace *trace, const CirBranch *branch)
{
  g_autoptr (CirOutcome) outcome = cir_outcome_new (self->source, trace, branch->delays);

  if (!g_ptr_array_find_with_equal_func (self->orders->outcomes, outcome,
                                         (GEqualFunc) cir_outcome_equal, NULL))
    g_ptr_array_add (self->orders->outcomes, g_steal_pointer (&outcome));
}

/* Returns: whether the search may go on */
static gboolean
take_run (Search *self, CirTrace *trace, const CirBranch *branch)
{
  g_autoptr (CirSchedule) schedule = cir_schedule_new (trace, branch->delays, branch->usual);
  CirOrders *orders = self->orders;
  CirReason reason = cir_trace_get_end (trace)->reason;

  orders->n_runs++;
  orders->has_workers |= cir_trace_get_n_workers (trace) > 0;
  self->n_transitions += cir_trace_get_length (trace);
  if (!g_hash_table_add (self->seen, cir_schedule_dup_order (schedule)))
    return orders->n_runs < CIR_ORDERS_MAX_RUNS;

  keep_outcome (self, trace, branch);
  if (!cir_branches_add (&self->branches, CIR_ORDERS_MAX_RUNS - orders->n_runs, branch, schedule,
                         self->until) ||
      schedule->is_cut)
    orders->is_cut = TRUE;
  return orders->n_runs < CIR_ORDERS_MAX_RUNS && self->n_transitions < MAX_TRANSITIONS &&
         reason != CIR_REASON_FROZEN;
}

CirOrders *
cir_orders_search (const char *source,
                   CirRuntime runtime,
                   CirOrdersFunc func,
                   gpointer data,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (CirRequest) request = cir_request_new (source, runtime);

  return cir_orders_search_like (request, func, data, cancellable, error);
}

CirOrders *
cir_orders_search_like (const CirRequest *like,
                        CirOrdersFunc func,
                        gpointer data,
                        GCancellable *cancellable,
                        GError **error)
{
  const char *source = like->source;
  g_autoptr (CirSnippet) snippet = cir_snippet_parse_file (source, like->name, NULL, error);
  g_autoptr (CirRequest) request = cir_request_new_like (like);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (CirOrders) orders = g_new0 (CirOrders, 1);
  Search self = { .orders = orders, .source = source, .seen = seen };
  gboolean has_failed = FALSE;

  orders->outcomes = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_outcome_free);
  if (snippet == NULL)
    return NULL;

  self.until = snippet->until;
  request->defers_variables = TRUE;
  g_queue_push_tail (&self.branches, cir_branch_new ());
  for (gboolean goes_on = TRUE; goes_on && self.branches.length > 0;)
    {
      g_autoptr (CirBranch) branch = g_queue_pop_head (&self.branches);
      g_autoptr (CirTrace) trace = NULL;

      cir_request_set_delays (request, branch->delays);
      trace = cir_run_sync (request, cancellable, error);
      has_failed = trace == NULL;
      goes_on = trace != NULL && take_run (&self, trace, branch);
      if (trace != NULL && func != NULL)
        func (trace, data);
    }

  orders->is_cut |= self.branches.length > 0;
  g_queue_clear_full (&self.branches, (GDestroyNotify) cir_branch_free);
  return has_failed ? NULL : g_steal_pointer (&orders);
}

void
cir_orders_free (CirOrders *self)
{
  g_ptr_array_unref (self->outcomes);
  g_free (self);
}

char *
cir_orders_dup_verdict (const CirOrders *self)
{
  guint count = self->outcomes->len;

  if (self->is_cut)
    return g_strdup_printf (
        ngettext ("The search stopped at its limit, with %u outcome so far. There may be more.",
                  "The search stopped at its limit, with %u outcomes so far. There may be more.",
                  count),
        count);
  if (self->has_workers)
    return g_strdup_printf (
        ngettext (
            "Ciranda found %u outcome. It does not vary a worker’s pace, so there may be more.",
            "Ciranda found %u outcomes. It does not vary a worker’s pace, so there may be more.",
            count),
        count);
  if (count > 1)
    /* Translators: both numbers are 2 or more. */
    return g_strdup_printf (_ ("It can go %u ways, over the %u timings that Ciranda tried."), count,
                            self->n_runs);
  if (self->n_runs > 1)
    return g_strdup_printf (
        /* Translators: the number is 2 or more. */
        _ ("There is only one outcome: it is the same for the %u timings that Ciranda tried."),
        self->n_runs);
  return g_strdup (_ ("There is only one outcome: Ciranda found no request, file or race that "
                      "could change the order."));
}

const char *
cir_orders_get_remark (const CirOrders *self, guint number)
{
  const CirOutcome *outcome = self->outcomes->pdata[number];

  if (outcome->problem != NULL)
    return outcome->problem;
  for (guint i = 0; i < number; i++)
    if (cir_outcome_reads_as (outcome, self->outcomes->pdata[i]))
      return _ ("The page has the same text as in an earlier outcome, but looks different.");
  return outcome->console[0] == NULL && outcome->page[0] == NULL ? _ ("Nothing is printed.") : NULL;
}
