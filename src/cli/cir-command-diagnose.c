#include "config.h"

#include <glib/gi18n.h>

#include "cli/cir-invocation.h"
#include "diagnostics/cir-findings.h"

static void
print_finding (const CirInvocation *invocation, const CirFinding *finding)
{
  g_autofree char *sentence = cir_finding_dup_sentence (finding, CIR_TEXT_PLAIN);
  g_autofree char *place = cir_invocation_dup_place (invocation, finding->range);
  g_autofree char *line =
      g_strdup_printf ("%s: %s: %s", place, cir_finding_kind_get_id (finding->kind), sentence);

  cir_command_print_line (line);
}

static int
diagnose (char **arguments)
{
  g_auto (CirInvocation) invocation = { .defers_variables = TRUE, .wants_sites = TRUE };
  g_autoptr (GPtrArray) findings = NULL;
  int status = cir_invocation_run (&invocation, arguments[0], NULL);
  CirTrace *trace;

  if (status != CIR_STATUS_OK)
    return status;

  trace = cir_run_get_trace (invocation.run);
  findings = cir_findings_list (invocation.source, trace);
  for (guint i = 0; i < findings->len; i++)
    print_finding (&invocation, findings->pdata[i]);
  if (cir_trace_get_end (trace) == NULL ||
      !cir_transition_is_natural_end (cir_trace_get_end (trace)))
    status = cir_invocation_report (&invocation);
  return findings->len > 0 ? CIR_STATUS_FAILED : status;
}

static const GOptionEntry options[] = { CIR_INVOCATION_RUNTIME_OPTION, G_OPTION_ENTRY_NULL };

const CirCommand cir_command_diagnose = {
  .name = "diagnose",
  .synopsis = N_ ("FILE"),
  .summary = N_ ("Point at the mistakes that a run shows."),
  .options = options,
  .min_arguments = 1,
  .max_arguments = 1,
  .run = diagnose,
};
