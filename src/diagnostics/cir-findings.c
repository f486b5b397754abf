#include "diagnostics/cir-findings.h"

#include "diagnostics/findings/cir-evidence.h"

/* Causes come before what may only be their effects. */
static void (*const detectors[]) (CirEvidence *evidence) = {
  cir_detect_called_too_soon,
  cir_detect_async_callback,
  cir_detect_try_misses,
  cir_detect_missing_return,
  cir_detect_forgotten_await,
  cir_detect_settled_twice,
  cir_detect_shared_loop_variable,
  cir_detect_lost_update,
  cir_detect_stale_result,
  cir_detect_read_too_early,
  cir_detect_in_turn,
  cir_detect_never_settles,
  cir_detect_blocking,
};

G_STATIC_ASSERT (G_N_ELEMENTS (detectors) == CIR_N_FINDING_KINDS);

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  const CirFinding *first = *(CirFinding *const *) a;
  const CirFinding *second = *(CirFinding *const *) b;

  return (first->index > second->index) - (first->index < second->index);
}

GPtrArray *
cir_findings_list (const char *source, CirTrace *trace)
{
  const CirTransition *end = cir_trace_get_end (trace);
  g_autoptr (CirStringPool) pool = cir_string_pool_new ();
  g_autoptr (GPtrArray) blamed = g_ptr_array_new ();
  g_autoptr (CirSites) sites = NULL;
  g_autoptr (CirReplay) replay = NULL;
  CirEvidence evidence = {
    .source = source,
    .length = cir_trace_get_length (trace),
    .pool = pool,
    .findings = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_finding_free),
    .blamed = blamed,
  };

  if (end == NULL)
    return evidence.findings;

  sites = cir_sites_parse (end->detail);
  evidence.history = cir_history_get (trace);
  evidence.replay = replay = cir_replay_new (evidence.history, sites);
  for (gsize i = 0; i < G_N_ELEMENTS (detectors); i++)
    detectors[i](&evidence);
  g_ptr_array_sort (evidence.findings, compare_indexes);
  return evidence.findings;
}
