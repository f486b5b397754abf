#include "config.h"

#include "activities/exercises/cir-verdict.h"

#include <glib/gi18n.h>

#include "activities/exercises/cir-screen-watch.h"
#include "snippet/cir-snippet.h"

/* Room for the scenario within the largest snippet. */
#define MAX_SOLUTION_BYTES (CIR_SNIPPET_MAX_BYTES / 2)

/* Work that is still going on this close to the end of a run, in ms, is taken to be endless. */
#define LAST_STRETCH 1000

#define NODE_PATTERN "\\brequire\\s*\\(|\\bprocess\\.|\\bsetImmediate\\b|\\bimport\\b"

typedef struct
{
  const CirExercise *exercise;
  char *solution;
  CirScenarioRunFlags flags;
  gboolean hopeless; /* the other scenarios would only fail alike */
} Judge;

static void
failure_free (CirFailure *self)
{
  g_free (self->title);
  g_free (self->problem);
  g_free (self->expected);
  g_free (self->actual);
  g_free (self->snippet);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirFailure, failure_free)

/* Takes @problem. */
static CirFailure *
refuse (Judge *judge, char *problem)
{
  CirFailure *self = g_new0 (CirFailure, 1);

  self->title = g_strdup (_ ("The solution cannot be tried"));
  self->problem = problem;
  judge->hopeless = TRUE;
  return self;
}

static CirFailure *
check_text (Judge *judge)
{
  g_autoptr (CirSnippet) snippet = NULL;
  g_autoptr (GError) error = NULL;
  guint line = 0;

  if (strlen (judge->solution) > MAX_SOLUTION_BYTES)
    return refuse (judge, g_strdup (_ ("It is too long.")));
  snippet = cir_snippet_parse (judge->solution, &line, &error);
  if (snippet == NULL)
    return refuse (judge, g_strdup_printf (_ ("Line %u: %s"), line, error->message));

  if (snippet->runtime == CIR_RUNTIME_NODE && cir_exercise_get_function (judge->exercise) != NULL)
    judge->flags |= CIR_SCENARIO_RUN_NODE;
  return NULL;
}

static gboolean
lacks_function (const Judge *judge, const CirScenarioRun *run)
{
  const char *function = cir_exercise_get_function (judge->exercise);

  for (guint i = 0; function != NULL && i < run->graph->end; i++)
    {
      const CirTransition *log = cir_trace_get (run->trace, i);

      if (log->kind == CIR_KIND_LOG && g_strcmp0 (log->label, function) == 0)
        return TRUE;
    }
  return FALSE;
}

static gboolean
calls_forbidden (const Judge *judge, const CirScenarioRun *run)
{
  const char *forbidden = cir_exercise_get_forbidden (judge->exercise);

  for (guint i = 0; forbidden != NULL && i < run->graph->end; i++)
    {
      const CirTransition *call = cir_trace_get (run->trace, i);
      const char *name = call->origin == CIR_ORIGIN_BUILTIN   ? call->label
                         : call->origin == CIR_ORIGIN_COMBINE ? call->detail
                                                              : NULL;

      if (g_strcmp0 (name, forbidden) == 0 && cir_scenario_run_caused (run, i))
        return TRUE;
    }
  return FALSE;
}

/* Whether something that the scenario set going outlasts it. What the solution starts at its top
 * level, such as a demonstration, may go on. */
static gboolean
keeps_going (const CirScenarioRun *run, const CirTransition *end)
{
  g_autoptr (GHashTable) cancelled = g_hash_table_new (NULL, NULL);

  for (guint i = run->graph->end - 1; i > 0; i--)
    {
      const CirTransition *work = cir_trace_get (run->trace, i);
      gboolean outlasts =
          work->kind == CIR_KIND_API_START
              ? work->timed && work->due >= end->time
              : work->queue == CIR_QUEUE_FRAME && work->time > end->time - LAST_STRETCH;

      if (work->kind == CIR_KIND_CANCEL)
        g_hash_table_add (cancelled, GUINT_TO_POINTER (work->id));
      else if (outlasts && !g_hash_table_contains (cancelled, GUINT_TO_POINTER (work->id)) &&
               cir_scenario_run_caused (run, i))
        return TRUE;
    }
  return FALSE;
}

static guint
get_solution_line (const CirScenarioRun *run, const CirTransition *transition)
{
  return MAX (transition->range.line, run->n_scenario_lines + 1) - run->n_scenario_lines;
}

/* Returns: (nullable): why the run did not end as it should */
static char *
describe_ending (const CirScenarioRun *run)
{
  const CirTransition *end = cir_trace_get_end (run->trace);

  switch (end->reason)
    {
    case CIR_REASON_FROZEN:
      return g_strdup_printf (_ ("It never ends: the code around line %u holds the stack."),
                              get_solution_line (run, end));
    case CIR_REASON_STARVED:
      return g_strdup (_ ("It never ends: its microtasks keep making more microtasks."));
    case CIR_REASON_LIMIT:
      return g_strdup (_ ("It never ends, and was stopped at one of Ciranda's limits."));
    case CIR_REASON_UNTIL:
      if (keeps_going (run, end))
        return g_strdup (
            _ ("It never ends: something is still scheduled long after the scenario."));
      return NULL;
    default:
      return NULL;
    }
}

/* Returns: (nullable): NULL if the run went right */
static CirFailure *
examine (Judge *judge, const CirScenario *scenario, const CirScenarioRun *run)
{
  const CirTransition *end = cir_trace_get_end (run->trace);
  g_autoptr (CirObservation) seen = NULL;
  g_autofree char *problem = NULL;
  CirFailure *failure;

  if (end->stop == CIR_STOP_SYNTAX)
    return refuse (judge,
                   g_strdup_printf (_ ("Line %u: %s"), get_solution_line (run, end), end->text));

  problem = describe_ending (run);
  if (problem == NULL && calls_forbidden (judge, run))
    problem = g_strdup_printf (_ ("It calls %s, which is what this exercise rebuilds."),
                               cir_exercise_get_forbidden (judge->exercise));
  seen =
      scenario->expected != NULL ? cir_observe_console (run, scenario) : cir_observe_screen (run);
  if (problem == NULL && seen->right)
    return NULL;
  if (problem == NULL && lacks_function (judge, run))
    return refuse (judge, g_strdup_printf (_ ("It defines no function named %s."),
                                           cir_exercise_get_function (judge->exercise)));

  judge->hopeless = problem != NULL;
  failure = g_new0 (CirFailure, 1);
  failure->title = g_strdup (scenario->title);
  failure->problem = g_steal_pointer (&problem);
  failure->snippet = g_strdup (run->snippet);
  failure->position = seen->position;
  if (!seen->right)
    {
      failure->expected = g_strdup (seen->expected->str);
      failure->actual = g_strdup (seen->actual->len > 0 ? seen->actual->str : _ ("(nothing)"));
    }
  return failure;
}

static gboolean
has_work_of_its_own (const CirScenarioRun *run)
{
  for (guint job = 1; job < run->graph->jobs->len; job++)
    if (job != run->job &&
        cir_job_graph_find (run->graph, cir_job_graph_get (run->graph, job)->registered) == 0)
      return TRUE;
  return FALSE;
}

/* Returns: an allowance, not yet in @flags, that might explain why @run failed; or 0 */
static CirScenarioRunFlags
suggest_allowance (const Judge *judge, const CirScenarioRun *run, CirScenarioRunFlags flags)
{
  CirReason reason = cir_trace_get_end (run->trace)->reason;

  if (cir_exercise_get_function (judge->exercise) == NULL || reason == CIR_REASON_FROZEN ||
      reason == CIR_REASON_STARVED || reason == CIR_REASON_LIMIT)
    return 0;
  if (!(flags & CIR_SCENARIO_RUN_NODE) &&
      g_regex_match_simple (NODE_PATTERN, judge->solution, 0, 0))
    return CIR_SCENARIO_RUN_NODE;
  if (!(flags & CIR_SCENARIO_RUN_EXPORTED) && strstr (judge->solution, "export") != NULL &&
      lacks_function (judge, run))
    return CIR_SCENARIO_RUN_EXPORTED;

  /* On a real page, performance.now() is well past 0 by the time that a user does anything. */
  if (!(flags & CIR_SCENARIO_RUN_LATE) &&
      (has_work_of_its_own (run) || strstr (judge->solution, "performance") != NULL))
    return CIR_SCENARIO_RUN_LATE;
  return 0;
}

/* Adds the scenario's result to @verdict. Returns: FALSE if it could not be run */
static gboolean
try_scenario (Judge *judge,
              const CirScenario *scenario,
              CirVerdict *verdict,
              GCancellable *cancellable,
              GError **error)
{
  g_autoptr (CirFailure) failure = NULL;
  CirScenarioRunFlags flags = judge->flags;
  CirScenarioRunFlags allowance = 0;

  do
    {
      g_autoptr (CirScenarioRun) run = NULL;
      g_autoptr (CirFailure) latest = NULL;

      flags |= allowance;
      run = cir_scenario_run_new (judge->exercise, scenario, judge->solution, flags, cancellable,
                                  error);
      if (run == NULL)
        return FALSE;

      judge->hopeless = FALSE;
      latest = examine (judge, scenario, run);

      /* A late start that did not help would only make the scenario harder to follow. */
      if (latest != NULL && allowance == CIR_SCENARIO_RUN_LATE)
        break;
      judge->flags = flags;
      g_clear_pointer (&failure, failure_free);
      failure = g_steal_pointer (&latest);
      allowance = failure != NULL ? suggest_allowance (judge, run, flags) : 0;
    }
  while (allowance != 0);

  if (failure != NULL)
    g_ptr_array_add (verdict->failures, g_steal_pointer (&failure));
  else
    verdict->n_passed++;
  return TRUE;
}

CirVerdict *
cir_verdict_judge (const CirExercise *exercise,
                   const char *solution,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (CirVerdict) self = g_new0 (CirVerdict, 1);
  Judge judge = { .exercise = exercise, .solution = (char *) solution };
  CirFailure *refusal = check_text (&judge);
  CirScenario scenario;

  self->failures = g_ptr_array_new_with_free_func ((GDestroyNotify) failure_free);
  if (refusal != NULL)
    g_ptr_array_add (self->failures, refusal);

  for (; cir_exercise_get_scenario (exercise, self->n_scenarios, &scenario); self->n_scenarios++)
    if (!judge.hopeless && !try_scenario (&judge, &scenario, self, cancellable, error))
      return NULL;
  return g_steal_pointer (&self);
}

static void
judge_free (Judge *judge)
{
  g_free (judge->solution);
  g_free (judge);
}

static void
judge_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Judge *judge = data;
  GError *error = NULL;
  CirVerdict *verdict = cir_verdict_judge (judge->exercise, judge->solution, cancellable, &error);

  if (verdict != NULL)
    g_task_return_pointer (task, verdict, (GDestroyNotify) cir_verdict_free);
  else
    g_task_return_error (task, error);
}

void
cir_verdict_judge_async (const CirExercise *exercise,
                         const char *solution,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Judge *judge = g_new0 (Judge, 1);

  judge->exercise = exercise;
  judge->solution = g_strdup (solution);
  g_task_set_source_tag (task, cir_verdict_judge_async);
  g_task_set_task_data (task, judge, (GDestroyNotify) judge_free);
  g_task_run_in_thread (task, judge_in_thread);
}

CirVerdict *
cir_verdict_judge_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
cir_verdict_free (CirVerdict *self)
{
  g_ptr_array_unref (self->failures);
  g_free (self);
}

gboolean
cir_verdict_is_right (const CirVerdict *self)
{
  return self->failures->len == 0;
}

char *
cir_verdict_dup_summary (const CirVerdict *self)
{
  if (cir_verdict_is_right (self))
    return g_strdup_printf (ngettext ("Right: passed %u scenario.",
                                      "Right: passed all %u scenarios.", self->n_scenarios),
                            self->n_scenarios);
  return g_strdup_printf (ngettext ("Wrong: passed %u of %u scenario.",
                                    "Wrong: passed %u of %u scenarios.", self->n_scenarios),
                          self->n_passed, self->n_scenarios);
}

static void
append_block (GString *out, const char *heading, const char *text)
{
  g_autoptr (GString) lines = g_string_new (text);

  g_string_replace (lines, "\n", "\n      ", 0);
  g_string_append_printf (out, "    %s\n      %s\n", heading, lines->str);
}

char *
cir_verdict_dup_details (const CirVerdict *self)
{
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < self->failures->len; i++)
    {
      const CirFailure *failure = self->failures->pdata[i];

      g_string_append_printf (out, "  ✗ %s\n", failure->title);
      if (failure->problem != NULL)
        g_string_append_printf (out, "    %s\n", failure->problem);
      if (failure->expected != NULL)
        {
          append_block (out, _ ("Expected"), failure->expected);
          append_block (out, _ ("Actual"), failure->actual);
        }
    }
  return g_string_free (out, FALSE);
}
