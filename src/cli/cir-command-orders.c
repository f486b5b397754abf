#include "config.h"

#include <glib/gi18n.h>

#include "cli/cir-invocation.h"
#include "diagnostics/cir-orders.h"

#define HEADING "# "

/* A line of the snippet's that looks like a heading is indented. */
static void
print_text (const char *prefix, const char *text)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  g_string_printf (lines, "\n%s%s", prefix, text);
  g_string_replace (lines, "\n" HEADING, "\n " HEADING, 0);
  cir_command_print_line (lines->str + 1);
}

static void
print_outcome (const CirOrders *orders, guint number)
{
  const CirOutcome *outcome = orders->outcomes->pdata[number];
  const char *remark = cir_orders_get_remark (orders, number);
  g_autofree char *heading = g_strconcat (HEADING, outcome->timing, NULL);

  cir_command_print_line (heading);
  for (guint i = 0; outcome->console[i] != NULL; i++)
    print_text ("", outcome->console[i]);
  if (outcome->page[0] != NULL)
    cir_command_print_line (_ ("The page shows:"));
  for (guint i = 0; outcome->page[i] != NULL; i++)
    print_text ("  ", outcome->page[i]);
  if (remark != NULL)
    print_text ("", remark);
}

static int
search (char **arguments)
{
  g_auto (CirInvocation) invocation = { .defers_variables = TRUE };
  g_autoptr (CirOrders) orders = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *verdict = NULL;
  int status = cir_invocation_run (&invocation, arguments[0], NULL);
  const CirTransition *end;

  if (status != CIR_STATUS_OK)
    return status;
  end = cir_trace_get_end (cir_run_get_trace (invocation.run));
  if (end == NULL || end->stop == CIR_STOP_SYNTAX || end->reason == CIR_REASON_FROZEN)
    return cir_invocation_report (&invocation);

  orders = cir_orders_search_like (invocation.request, NULL, NULL, NULL, &error);
  if (orders == NULL)
    {
      cir_command_complain (invocation.name, "%s", error->message);
      return CIR_STATUS_DIED;
    }
  for (guint i = 0; i < orders->outcomes->len; i++)
    print_outcome (orders, i);
  verdict = cir_orders_dup_verdict (orders);
  cir_command_complain (invocation.name, "%s", verdict);
  return CIR_STATUS_OK;
}

static const GOptionEntry options[] = { CIR_INVOCATION_RUNTIME_OPTION, G_OPTION_ENTRY_NULL };

const CirCommand cir_command_orders = {
  .name = "orders",
  .synopsis = N_ ("FILE"),
  .summary = N_ ("Print each outcome that another timing would give."),
  .options = options,
  .min_arguments = 1,
  .max_arguments = 1,
  .run = search,
};
