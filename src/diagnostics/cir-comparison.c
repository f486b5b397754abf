#include "diagnostics/cir-comparison.h"

#include "diagnostics/cir-console.h"
#include "diagnostics/cir-problem.h"
#include "run/cir-run.h"

static char *
dup_message (CirProblem *problem)
{
  g_autoptr (CirProblem) owned = problem;

  return owned != NULL ? g_steal_pointer (&owned->message) : NULL;
}

static void
run_on (CirComparison *self, CirRequest *request, CirRuntime runtime, GCancellable *cancellable)
{
  const char *source = request->source;
  g_autoptr (CirTrace) trace = NULL;
  g_autoptr (GError) error = NULL;

  request->runtime = runtime;
  self->problems[runtime] = dup_message (cir_problem_check_source (source));
  if (self->problems[runtime] == NULL)
    trace = cir_run_sync (request, cancellable, &error);

  if (error != NULL)
    self->problems[runtime] = g_strdup (error->message);
  else if (trace != NULL)
    self->problems[runtime] = dup_message (cir_problem_check_run (source, trace, NULL));

  self->lines[runtime] = trace != NULL ? cir_console_list (trace) : g_new0 (char *, 1);
}

static int
find_difference (GStrv a, GStrv b)
{
  for (int i = 0; a[i] != NULL || b[i] != NULL; i++)
    if (g_strcmp0 (a[i], b[i]) != 0)
      return i;
  return -1;
}

static void
compare_in_thread (GTask *task, gpointer object, gpointer request, GCancellable *cancellable)
{
  CirComparison *self = g_new0 (CirComparison, 1);

  run_on (self, request, CIR_RUNTIME_BROWSER, cancellable);
  run_on (self, request, CIR_RUNTIME_NODE, cancellable);
  self->first_difference =
      find_difference (self->lines[CIR_RUNTIME_BROWSER], self->lines[CIR_RUNTIME_NODE]);
  g_task_return_pointer (task, self, (GDestroyNotify) cir_comparison_free);
}

void
cir_comparison_run_async (const CirRequest *like,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_source_tag (task, cir_comparison_run_async);
  g_task_set_task_data (task, cir_request_new_like (like), (GDestroyNotify) cir_request_free);
  g_task_run_in_thread (task, compare_in_thread);
}

CirComparison *
cir_comparison_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
cir_comparison_free (CirComparison *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->lines); i++)
    {
      g_strfreev (self->lines[i]);
      g_free (self->problems[i]);
    }
  g_free (self);
}
