#include "config.h"

#include <glib/gi18n.h>

#include "cli/cir-job.h"
#include "model/cir-narration.h"

static int
explain (char **arguments)
{
  g_auto (CirJob) job = { 0 };
  g_autoptr (CirSteps) steps = NULL;
  int status = cir_job_run (&job, arguments[0], NULL);

  if (status != CIR_STATUS_OK)
    return status;

  steps = cir_steps_new (cir_run_get_trace (job.run), job.detail);
  for (guint step = 1; step <= cir_steps_get_last (steps); step++)
    {
      g_autofree char *sentence = cir_narrate_step (steps, step, CIR_TEXT_PLAIN);

      cir_command_print_line (sentence);
    }
  return cir_job_report (&job);
}

static const GOptionEntry options[] = {
  CIR_JOB_RUNTIME_OPTION,
  CIR_JOB_DETAIL_OPTION,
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
