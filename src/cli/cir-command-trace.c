#include "config.h"

#include <glib/gi18n.h>

#include "cli/cir-invocation.h"

static void
print_json (const CirTransition *transition)
{
  g_autoptr (GString) line = g_string_sized_new (256);

  cir_transition_append_json (transition, line);
  cir_command_print_line (g_strchomp (line->str));
}

static int
trace (char **arguments)
{
  g_auto (CirInvocation) invocation = { 0 };
  int status = cir_invocation_run (&invocation, arguments[0], print_json);

  return status != CIR_STATUS_OK ? status : cir_invocation_report (&invocation);
}

static const GOptionEntry options[] = { CIR_INVOCATION_RUNTIME_OPTION, G_OPTION_ENTRY_NULL };

const CirCommand cir_command_trace = {
  .name = "trace",
  .synopsis = N_ ("FILE"),
  .summary = N_ ("Print a run’s transitions as JSON Lines."),
  .options = options,
  .min_arguments = 1,
  .max_arguments = 1,
  .run = trace,
};
