#include "config.h"

#include "activities/exercises/cir-judge.h"

#include <glib/gi18n.h>

#include "activities/exercises/cir-breach.h"
#include "activities/exercises/cir-screen-watch.h"
#include "scheduler/cir-text.h"

/* Room for the scenarios within the largest snippet. */
#define MAX_SOLUTION_BYTES (CIR_SNIPPET_MAX_BYTES / 2)
#define MAX_MESSAGE_CHARS 200

#define NODE_PATTERN "\\brequire\\s*\\(|\\bprocess\\.|\\bsetImmediate\\b|\\bimport\\b"

typedef struct
{
  const CirAttempt *attempt;
  CirVerdict *verdict;
  CirScenarioRunFlags flags; /* the allowances that the solution has turned out to need */
  gboolean hopeless;         /* the other scenarios would only fail alike */
  GCancellable *cancellable;
  GError **error;
} Judge;

static const CirScenarioPart *
get_part (const CirScenarioRun *run, guint index)
{
  return &g_array_index (run->parts, CirScenarioPart, index);
}

/* Takes @reason. */
static void
refuse (Judge *judge, char *reason)
{
  judge->verdict->refusal = reason;
  judge->hopeless = TRUE;
}

static void
check_text (Judge *judge)
{
  const CirAttempt *attempt = judge->attempt;
  g_autoptr (CirSnippet) snippet = NULL;
  g_autoptr (GError) error = NULL;
  guint line = 0;

  if (strlen (attempt->solution) > MAX_SOLUTION_BYTES)
    {
      refuse (judge, g_strdup (_ ("It is too long.")));
      return;
    }

  snippet = cir_snippet_parse (attempt->solution, &line, &error);
  if (snippet == NULL)
    refuse (judge, g_strdup_printf (_ ("Line %u: %s"), line, error->message));
  else if (attempt->text->function != NULL &&
           (snippet->runtime == CIR_RUNTIME_NODE || attempt->text->runtime == CIR_RUNTIME_NODE))
    judge->flags |= CIR_SCENARIO_RUN_NODE;
}

static gboolean
lacks_function (const CirScenarioRun *run)
{
  for (guint i = 0; run->text->function != NULL && i < run->graph->end; i++)
    {
      const CirTransition *log = cir_trace_get (run->trace, i);

      if (log->kind == CIR_KIND_LOG && g_strcmp0 (log->label, run->text->function) == 0)
        return TRUE;
    }
  return FALSE;
}

static CirObservation *
observe (const CirScenarioRun *run, const CirScenarioPart *part)
{
  return part->scenario->expected != NULL ? cir_observe_console (run, part)
                                          : cir_observe_screen (run);
}

static gboolean
passes (const CirScenarioRun *run, const CirScenarioPart *part)
{
  gboolean hopeless;
  g_autofree char *breach = cir_breach_describe (run, part, &hopeless);
  g_autoptr (CirObservation) seen = breach == NULL ? observe (run, part) : NULL;

  return seen != NULL && seen->right;
}

/* Returns: (nullable): the first part that fails */
static const CirScenarioPart *
find_failure (const CirScenarioRun *run)
{
  for (guint i = 0; i < run->parts->len; i++)
    if (!passes (run, get_part (run, i)))
      return get_part (run, i);
  return NULL;
}

static gboolean
has_work_of_its_own (const CirScenarioRun *run)
{
  for (guint job = 1; job < run->graph->jobs->len; job++)
    if (job != get_part (run, 0)->job &&
        cir_job_graph_find (run->graph, cir_job_graph_get (run->graph, job)->registered) == 0)
      return TRUE;
  return FALSE;
}

/* On a real page, performance.now() is well past 0 by the time that a user does anything. */
static gboolean
reads_page_clock (const Judge *judge)
{
  return strstr (judge->attempt->solution, "performance") != NULL;
}

/* Returns: an allowance that @run did not have, and that might explain why it failed; or 0 */
static CirScenarioRunFlags
suggest_allowance (const Judge *judge, const CirScenarioRun *run)
{
  const char *solution = judge->attempt->solution;

  if (run->text->function == NULL || cir_breach_stopped_run (run) || find_failure (run) == NULL)
    return 0;
  if (!(run->flags & CIR_SCENARIO_RUN_NODE) && g_regex_match_simple (NODE_PATTERN, solution, 0, 0))
    return CIR_SCENARIO_RUN_NODE;
  if (!(run->flags & CIR_SCENARIO_RUN_EXPORTED) && strstr (solution, "export") != NULL &&
      lacks_function (run))
    return CIR_SCENARIO_RUN_EXPORTED;

  /* A stateless exercise has had its late start already, in the screening. */
  if (!(run->flags & CIR_SCENARIO_RUN_LATE) && !run->text->stateless && has_work_of_its_own (run))
    return CIR_SCENARIO_RUN_LATE;
  return 0;
}

/* Runs @scenario with @extra flags, and again with each allowance that might help it to pass.
 * Returns: (nullable): the run to judge by */
static CirScenarioRun *
run_fairly (Judge *judge, const CirScenario *scenario, CirScenarioRunFlags extra)
{
  g_autoptr (CirScenarioRun) best = NULL;
  CirScenarioRunFlags allowance = 0;

  do
    {
      g_autoptr (CirScenarioRun) run =
          cir_scenario_run_new (judge->attempt, scenario, judge->flags | allowance | extra);

      if (!cir_scenario_run_execute (run, judge->cancellable, judge->error))
        return NULL;

      /* A late start that did not help would only make the scenario harder to follow. */
      if (allowance == CIR_SCENARIO_RUN_LATE && find_failure (run) != NULL)
        break;
      judge->flags |= allowance;
      g_clear_pointer (&best, cir_scenario_run_free);
      best = g_steal_pointer (&run);
      allowance = suggest_allowance (judge, best);
    }
  while (allowance != 0);
  return g_steal_pointer (&best);
}

/* Returns: (nullable): why no scenario can get anywhere with the solution */
static char *
describe_refusal (const CirScenarioRun *run)
{
  const CirTransition *end = cir_trace_get_end (run->trace);
  guint line = cir_scenario_run_get_line (run, &end->range);
  g_autofree char *message = cir_text_shorten (end->text, MAX_MESSAGE_CHARS);

  if (end->stop == CIR_STOP_SYNTAX && cir_scenario_part_holds (get_part (run, 0), &end->range))
    return g_strdup_printf (_ ("The exercise’s own scenario “%s” has a syntax error: %s"),
                            get_part (run, 0)->scenario->title, message);
  if (end->stop == CIR_STOP_SYNTAX)
    return g_strdup_printf (_ ("Line %u: %s"), MAX (line, 1), message);
  if (!cir_breach_stopped_run (run) && lacks_function (run))
    return g_strdup_printf (_ ("It defines no function named %s."), run->text->function);
  return NULL;
}

static char *
dup_or_nothing (const GString *lines)
{
  return g_strdup (lines->len > 0 ? lines->str : _ ("(nothing)"));
}

static char *
describe_difference (const CirObservation *seen, const char *title)
{
  /* Translators: a scenario's title, and then console lines. */
  if (seen->wanted != NULL && seen->got != NULL)
    return g_strdup_printf (_ ("%s: expected “%s”, but got “%s”."), title, seen->wanted, seen->got);
  if (seen->wanted != NULL)
    return g_strdup_printf (_ ("%s: “%s” never came."), title, seen->wanted);
  if (seen->got != NULL)
    return g_strdup_printf (_ ("%s: “%s” was not expected."), title, seen->got);
  return g_strdup_printf (_ ("It fails in “%s”."), title);
}

static void
record_failure (Judge *judge,
                const CirScenarioRun *run,
                const CirScenarioPart *part,
                CirResult *result)
{
  g_autoptr (CirObservation) seen = observe (run, part);

  result->state = CIR_RESULT_FAILED;
  result->snippet = g_strdup (run->snippet);
  result->position = seen->position;
  result->problem = cir_breach_describe (run, part, &judge->hopeless);
  if (result->problem == NULL && run->parts->len > 1)
    result->problem =
        g_strdup_printf (_ ("“%s” passes alone, but not after or during the other "
                            "scenarios. Look for a variable that all the calls share."),
                         part->scenario->title);
  if (!seen->right)
    {
      result->expected = dup_or_nothing (seen->expected);
      result->actual = dup_or_nothing (seen->actual);
      result->difference = describe_difference (seen, result->title);
    }
  for (CirClue clue = 0; clue < CIR_N_CLUES; clue++)
    result->clues[clue] = cir_clue_dup_lines (clue, run, part);
}

/* Returns: (nullable): NULL for the result of running all the scenarios in one program */
static const CirScenario *
get_scenario (const Judge *judge, guint index)
{
  const GPtrArray *scenarios = judge->attempt->text->scenarios;

  return index < scenarios->len ? scenarios->pdata[index] : NULL;
}

static void
record_pass (Judge *judge, guint index)
{
  CirResult *result = judge->verdict->results->pdata[index];
  g_autoptr (CirScenarioRun) run =
      cir_scenario_run_new (judge->attempt, get_scenario (judge, index), judge->flags);

  result->state = CIR_RESULT_PASSED;
  result->snippet = g_steal_pointer (&run->snippet);
}

/* All the scenarios together last long enough for a harmless demonstration, such as a fast
 * interval, to use up the tasks of a run. */
static gboolean
is_inconclusive (const CirScenarioRun *run)
{
  return run->parts->len > 1 && cir_trace_get_end (run->trace)->reason == CIR_REASON_LIMIT;
}

static gboolean
try_scenario (Judge *judge, guint index)
{
  const CirScenario *scenario = get_scenario (judge, index);
  g_autoptr (CirScenarioRun) run = run_fairly (judge, scenario, 0);
  const CirScenarioPart *failing =
      run != NULL && !is_inconclusive (run) ? find_failure (run) : NULL;
  char *refusal = failing != NULL ? describe_refusal (run) : NULL;

  if (refusal != NULL)
    refuse (judge, refusal);
  else if (failing != NULL)
    record_failure (judge, run, failing, judge->verdict->results->pdata[index]);
  else if (run != NULL)
    record_pass (judge, index);
  return run != NULL;
}

/* Starting the engine is much of a run's cost. A scenario that passes both of its turns among the
 * others needs no run of its own, so a right solution takes just this one. */
static gboolean
screen (Judge *judge)
{
  g_autoptr (CirScenarioRun) run = run_fairly (judge, NULL, CIR_SCENARIO_RUN_QUICK);
  guint count = judge->attempt->text->scenarios->len;

  if (run == NULL)
    return FALSE;

  for (guint i = 0; i < count; i++)
    if (passes (run, get_part (run, 2 * i)) && passes (run, get_part (run, 2 * i + 1)))
      record_pass (judge, i);
  if (cir_verdict_count (judge->verdict, CIR_RESULT_PASSED) == count)
    record_pass (judge, count);
  return TRUE;
}

static CirVerdict *
judge_attempt (const CirAttempt *attempt, GCancellable *cancellable, GError **error)
{
  g_autoptr (CirVerdict) verdict = cir_verdict_new (attempt->text);
  Judge judge = { attempt, verdict, .cancellable = cancellable, .error = error };

  check_text (&judge);
  if (reads_page_clock (&judge))
    judge.flags |= CIR_SCENARIO_RUN_LATE;
  if (!judge.hopeless && attempt->text->stateless && !screen (&judge))
    return NULL;

  for (guint i = 0; i < verdict->results->len && !judge.hopeless; i++)
    {
      const CirResult *result = verdict->results->pdata[i];
      gboolean would_repeat =
          get_scenario (&judge, i) == NULL && cir_verdict_count (verdict, CIR_RESULT_FAILED) > 0;

      if (result->state == CIR_RESULT_UNTRIED && !would_repeat && !try_scenario (&judge, i))
        return NULL;
    }
  return g_steal_pointer (&verdict);
}

static CirAttempt *
new_attempt (const CirExercise *exercise, const char *solution)
{
  CirAttempt *attempt = g_new0 (CirAttempt, 1);

  attempt->exercise = cir_exercise_ref (exercise);
  attempt->text = cir_exercise_get_text (exercise);
  attempt->solution = g_strdup (solution);
  return attempt;
}

static void
free_attempt (CirAttempt *attempt)
{
  cir_exercise_unref (attempt->exercise);
  g_free (attempt->solution);
  g_free (attempt);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirAttempt, free_attempt)

CirVerdict *
cir_judge (const CirExercise *exercise,
           const char *solution,
           GCancellable *cancellable,
           GError **error)
{
  g_autoptr (CirAttempt) attempt = new_attempt (exercise, solution);

  return judge_attempt (attempt, cancellable, error);
}

static void
judge_in_thread (GTask *task, gpointer source, gpointer attempt, GCancellable *cancellable)
{
  GError *error = NULL;
  CirVerdict *verdict = judge_attempt (attempt, cancellable, &error);

  if (verdict != NULL)
    g_task_return_pointer (task, verdict, (GDestroyNotify) cir_verdict_free);
  else
    g_task_return_error (task, error);
}

void
cir_judge_async (const CirExercise *exercise,
                 const char *solution,
                 GCancellable *cancellable,
                 GAsyncReadyCallback callback,
                 gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_source_tag (task, cir_judge_async);
  g_task_set_task_data (task, new_attempt (exercise, solution), (GDestroyNotify) free_attempt);
  g_task_run_in_thread (task, judge_in_thread);
}

CirVerdict *
cir_judge_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
