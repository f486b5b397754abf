#include "config.h"

#include "activities/common/cir-staging.h"

#include <glib/gi18n.h>

void
cir_staging_show_queues (CirView *view)
{
  cir_view_add_panels (view, CIR_PANEL_STACK | CIR_PANEL_APIS | CIR_PANEL_MICROTASKS |
                                 CIR_PANEL_TASKS | CIR_PANEL_CONSOLE);
}

char *
cir_staging_dup_obstacle (CirSession *session)
{
  g_autoptr (CirProblem) problem = cir_session_dup_problem (session);

  if (cir_trace_get_n_workers (cir_session_get_trace (session)) > 0)
    return g_strdup (_ ("This snippet starts a worker. Two threads have no fixed order between "
                        "them, so there is no single right answer."));
  if (problem == NULL || problem->kind == CIR_PROBLEM_LIMIT ||
      problem->kind == CIR_PROBLEM_UNCAUGHT)
    return NULL;
  return g_strdup (problem->message);
}
