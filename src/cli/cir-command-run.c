#include "config.h"

#include <glib/gi18n.h>

#include "cli/cir-invocation.h"

static void
print_log (const CirTransition *transition)
{
  const char *text = transition->text != NULL ? transition->text : "";

  if (transition->kind == CIR_KIND_LOG && transition->fact == CIR_FACT_OPEN_LINE)
    cir_command_print (text);
  else if (transition->kind == CIR_KIND_LOG)
    cir_command_print_line (text);
  else if (transition->note == CIR_NOTE_DIALOG && transition->detail != NULL)
    cir_command_complain (transition->detail, "%s", text);
}

static int
run (char **arguments)
{
  g_auto (CirInvocation) invocation = { .defers_variables = TRUE };
  int status = cir_invocation_run (&invocation, arguments[0], print_log);

  return status != CIR_STATUS_OK ? status : cir_invocation_report (&invocation);
}

static const GOptionEntry options[] = { CIR_INVOCATION_RUNTIME_OPTION, G_OPTION_ENTRY_NULL };

const CirCommand cir_command_run = {
  .name = "run",
  .synopsis = N_ ("FILE"),
  .summary = N_ ("Print what a snippet writes to the console."),
  .options = options,
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run,
};
