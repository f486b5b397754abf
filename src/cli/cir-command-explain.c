#include "config.h"

#include <glib/gi18n.h>

#include "cli/cir-invocation.h"
#include "narration/cir-narration.h"

static int
explain (char **arguments)
{
  g_auto (CirInvocation) invocation = { 0 };
  g_autoptr (CirSteps) steps = NULL;
  int status = cir_invocation_run (&invocation, arguments[0], NULL);

  if (status != CIR_STATUS_OK)
    return status;

  steps = cir_steps_new (cir_run_get_trace (invocation.run), invocation.detail);
  for (guint step = 1; step <= cir_steps_get_last (steps); step++)
    {
      g_autofree char *sentence = cir_narrate_step (steps, step, CIR_TEXT_PLAIN);

      cir_command_print_line (sentence);
    }
  return cir_invocation_report (&invocation);
}

static const GOptionEntry options[] = {
  CIR_INVOCATION_RUNTIME_OPTION,
  CIR_INVOCATION_DETAIL_OPTION,
  G_OPTION_ENTRY_NULL,
};

const CirCommand cir_command_explain = {
  .name = "explain",
  .synopsis = N_ ("FILE"),
  .summary = N_ ("Narrate a run, one sentence per step."),
  .options = options,
  .min_arguments = 1,
  .max_arguments = 1,
  .run = explain,
};
