#include "config.h"

#include "activities/exercises/cir-scenario-run.h"

#include <glib/gi18n.h>

#include "run/cir-run.h"

#define DIVIDER "\n// ↓ "
#define OVERRULED "\\h*@\\h*(?:until|at|runtime)\\b"
#define LATE_START 5000
#define PAUSE 500

/* A solution does no heavy work, so an endless loop need not be given the usual time. */
#define TASK_SECONDS 1.5
#define QUICK_SECONDS 0.3
#define SLOW_WORK_SECONDS 3

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_MULTILINE, 0);
}

static char *
replace (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

/* Returns: the solution, line for line, without what only works at the top of a file and without
 * the directives that the scenario decides */
static char *
prepare_solution (const CirAttempt *attempt, CirScenarioRunFlags flags)
{
  g_autofree char *unmarked =
      replace (attempt->solution, "\\A\\x{feff}?#!|\\A\\x{feff}(?=//)//", "//");
  g_autofree char *naming = NULL;
  g_autofree char *undirected = replace (unmarked, "(?i)//(?=" OVERRULED ")", "// //");

  if (!(flags & CIR_SCENARIO_RUN_EXPORTED))
    return g_steal_pointer (&undirected);

  naming = g_strdup_printf ("const %s = \\1", attempt->text->function);
  return replace (undirected, "\\bexport\\h*(?:default\\b|\\{\\h*(\\w+)\\h+as\\h+\\w+\\h*\\})",
                  naming);
}

static guint
count_lines (const GString *text)
{
  guint count = 0;

  for (const char *c = text->str; *c != '\0'; c++)
    count += *c == '\n';
  return count;
}

/* Returns: the ms after which a right solution is done with @scenario */
static guint
measure_turn (const CirScenario *scenario)
{
  const GArray *expected = scenario->expected;
  double latest = 0;

  for (guint i = 0; i < expected->len; i++)
    {
      const CirExpectation *line = &g_array_index (expected, CirExpectation, i);

      latest = MAX (latest, line->timed ? line->latest : CIR_SCENARIO_DURATION);
    }
  return (guint) latest + PAUSE;
}

static void
append_surroundings (CirScenarioRun *self, GString *out, const char *solution, guint end)
{
  g_string_append_printf (out, "// @until %ums\n", end);
  if (self->flags & CIR_SCENARIO_RUN_NODE)
    g_string_append (out, "// @runtime node\nprocess.on(\"uncaughtException\", "
                          "(e) => console.error(`Uncaught ${e}`));\n");
  else if (matches ("\\bexports\\b", solution))
    g_string_append (out, "globalThis.module = { exports: (globalThis.exports = {}) };\n");
}

/* Appends "setTimeout(function scenario() {…}", for the caller to finish. */
static void
append_call (CirScenarioRun *self, GString *out, const CirScenario *scenario, const char *solution)
{
  const char *function = self->text->function;
  gboolean shadows = matches ("timers/promises", solution);
  g_auto (GStrv) lines = g_strsplit (scenario->code, "\n", -1);

  g_string_append_printf (out, "%ssetTimeout(%sfunction %s() {\n", shadows ? "globalThis." : "",
                          matches ("\\bawait\\b", scenario->code) ? "async " : "",
                          /* Translators: a JavaScript name, with no accents. */
                          C_ ("function name", "scenario"));
  if (shadows)
    g_string_append (out, "  const { setTimeout } = globalThis;\n");
  if ((self->flags & CIR_SCENARIO_RUN_EXPORTED) && matches ("\\bexports\\b", solution))
    g_string_append_printf (out, "  const %s = module.exports.%s ?? module.exports;\n", function,
                            function);
  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0')
      g_string_append_printf (out, "  %s\n", *line);
  g_string_append_c (out, '}');
}

static void
append_one (CirScenarioRun *self, GString *out, const CirScenario *scenario, const char *solution)
{
  CirScenarioPart part = { .scenario = scenario,
                           .start = self->flags & CIR_SCENARIO_RUN_LATE ? LATE_START : 0,
                           .duration = CIR_SCENARIO_DURATION };

  append_surroundings (self, out, solution, part.start + part.duration);
  part.first_line = count_lines (out) + 1;
  append_call (self, out, scenario, solution);
  g_string_append_printf (out, ", %u);\n", part.start);
  part.last_line = count_lines (out);
  g_array_append_val (self->parts, part);
}

static void
append_all (CirScenarioRun *self, GString *out, const char *solution)
{
  const GPtrArray *scenarios = self->text->scenarios;
  guint in_turn = LATE_START;
  guint at_once = LATE_START;

  for (guint i = 0; i < scenarios->len; i++)
    at_once += measure_turn (scenarios->pdata[i]);
  append_surroundings (self, out, solution, at_once + CIR_SCENARIO_DURATION);

  for (guint i = 0; i < scenarios->len; i++)
    {
      const CirScenario *scenario = scenarios->pdata[i];
      CirScenarioPart part = { scenario, .start = in_turn, .duration = measure_turn (scenario) };

      g_string_append_printf (out, "\n// %s\nfor (const ms of [%u, %u]) ", scenario->title, in_turn,
                              at_once);
      part.first_line = count_lines (out) + 1;
      append_call (self, out, scenario, solution);
      g_string_append (out, ", ms);\n");
      part.last_line = count_lines (out);
      g_array_append_val (self->parts, part);

      in_turn += part.duration;
      part.start = at_once;
      part.duration = CIR_SCENARIO_DURATION;
      g_array_append_val (self->parts, part);
    }
}

/* Returns: what the `@at` line of @source clicks on, or else the page's first button */
static char *
find_target (const char *source)
{
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (source, NULL, NULL);

  for (guint i = 0; snippet != NULL && i < snippet->gestures->len; i++)
    {
      const CirGesture *gesture = snippet->gestures->pdata[i];

      if (gesture->text == NULL)
        return g_strdup (gesture->selector);
    }
  return g_strdup ("button");
}

static void
append_clicks (CirScenarioRun *self,
               GString *out,
               const CirScenario *scenario,
               const CirAttempt *attempt)
{
  g_autoptr (CirSnippet) own = cir_snippet_parse (attempt->solution, NULL, NULL);
  g_autoptr (CirSnippet) page = cir_snippet_parse (
      cir_exercise_find_starter (attempt->exercise, attempt->solution), NULL, NULL);
  g_autofree char *target = find_target (attempt->solution);
  g_auto (GStrv) times = g_strsplit (scenario->code, " ", -1);
  CirScenarioPart part = { .scenario = scenario };

  g_string_append_printf (out, "// @until %ums\n", 2 * CIR_SCENARIO_DURATION);
  for (char **time = times; *time != NULL; time++)
    g_string_append_printf (out, "// @at %sms click %s\n", *time, target);

  /* A solution handed in without its page gets the one that it was written for. */
  if (own != NULL && *own->html == '\0' && page != NULL)
    g_string_append_printf (out, "// @html %s\n", g_strdelimit (page->html, "\n", ' '));
  g_array_append_val (self->parts, part);
}

CirScenarioRun *
cir_scenario_run_new (const CirAttempt *attempt,
                      const CirScenario *scenario,
                      CirScenarioRunFlags flags)
{
  CirScenarioRun *self = g_new0 (CirScenarioRun, 1);
  g_autofree char *prepared = prepare_solution (attempt, flags);
  GString *snippet = g_string_new (NULL);

  self->text = attempt->text;
  self->flags = flags;
  self->parts = g_array_new (FALSE, FALSE, sizeof (CirScenarioPart));
  if (scenario != NULL)
    g_string_append_printf (snippet, "// %s\n", scenario->title);
  if (scenario == NULL)
    append_all (self, snippet, attempt->solution);
  else if (self->text->function != NULL)
    append_one (self, snippet, scenario, attempt->solution);
  else
    append_clicks (self, snippet, scenario, attempt);
  g_string_append_printf (snippet, DIVIDER "%s\n", _ ("Your solution"));

  self->n_scenario_lines = count_lines (snippet);
  self->snippet = g_string_free (g_string_append (snippet, prepared), FALSE);
  return self;
}

void
cir_scenario_run_free (CirScenarioRun *self)
{
  g_clear_pointer (&self->graph, cir_job_graph_free);
  g_clear_object (&self->trace);
  g_array_unref (self->parts);
  g_free (self->snippet);
  g_free (self);
}

static guint
find_job (const CirScenarioRun *self, const CirScenarioPart *part)
{
  for (guint job = 1; job < self->graph->jobs->len; job++)
    {
      const CirTransition *registration =
          cir_trace_get (self->trace, cir_job_graph_get (self->graph, job)->registered);

      if (registration->origin == CIR_ORIGIN_TIMEOUT &&
          registration->range.line == part->first_line && registration->delay >= part->start)
        return job;
    }
  return 0;
}

gboolean
cir_scenario_run_execute (CirScenarioRun *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (self->snippet, NULL, error);
  g_autoptr (CirRequest) request = NULL;
  gboolean quick = (self->flags & CIR_SCENARIO_RUN_QUICK) != 0;

  if (snippet == NULL)
    return FALSE;

  request = cir_request_new (self->snippet, snippet->runtime);
  request->defers_variables = TRUE;
  request->skips_values = quick;
  request->wants_sites = !quick;
  request->task_seconds = self->text->function == NULL ? SLOW_WORK_SECONDS
                          : quick                      ? QUICK_SECONDS
                                                       : TASK_SECONDS;
  self->trace = cir_run_sync (request, cancellable, error);
  if (self->trace == NULL)
    return FALSE;

  self->graph = cir_job_graph_new (self->trace, cir_trace_get_length (self->trace));
  for (guint i = 0; i < self->parts->len; i++)
    {
      CirScenarioPart *part = &g_array_index (self->parts, CirScenarioPart, i);

      part->job = find_job (self, part);
    }
  return TRUE;
}

guint
cir_scenario_run_get_line (const CirScenarioRun *self, const CirRange *range)
{
  return range->file == 0 && range->line > self->n_scenario_lines
             ? range->line - self->n_scenario_lines
             : 0;
}

gboolean
cir_scenario_run_caused (const CirScenarioRun *self, const CirScenarioPart *part, guint index)
{
  return cir_job_graph_descends (self->graph, index, part->job);
}

gboolean
cir_scenario_part_holds (const CirScenarioPart *self, const CirRange *range)
{
  return range->file == 0 && range->line > 0 && range->line >= self->first_line &&
         range->line <= self->last_line;
}

/* Returns: (nullable): the lines of @text down to the divider, and in @rest what follows */
static char **
split_scenario (const char *text, const char **rest)
{
  const char *divider = strstr (text, DIVIDER);
  const char *end = divider != NULL ? divider + 1 + strcspn (divider + 1, "\n") : NULL;
  g_autofree char *scenario = NULL;

  if (end == NULL)
    return NULL;
  scenario = g_strndup (text, end - text);
  *rest = *end != '\0' ? end + 1 : end;
  return g_strsplit (scenario, "\n", -1);
}

static gboolean
has_code (char **lines, guint count)
{
  for (guint i = 0; i < count && lines[i] != NULL; i++)
    if (*lines[i] != '\0' && !g_str_has_prefix (lines[i], "//"))
      return TRUE;
  return FALSE;
}

/* Appends the lines of @now outside the longest sequence that it has in common with @before. */
static void
append_typed_lines (GString *out, char **before, char **now)
{
  guint rows = g_strv_length (before);
  guint columns = g_strv_length (now);
  gsize stride = columns + 1;
  g_autofree guint *common = g_new0 (guint, (rows + 1) * stride);
  guint gap = 0; /* the first line of @before after the last one that is still there */

  for (guint i = rows; i-- > 0;)
    for (guint j = columns; j-- > 0;)
      common[i * stride + j] = g_str_equal (before[i], now[j])
                                   ? common[(i + 1) * stride + j + 1] + 1
                                   : MAX (common[(i + 1) * stride + j], common[i * stride + j + 1]);

  for (guint i = 0, j = 0; j < columns;)
    if (i < rows && g_str_equal (before[i], now[j]))
      {
        gap = ++i;
        j++;
      }
    else if (i < rows && common[(i + 1) * stride + j] == common[i * stride + j])
      i++;
    else
      {
        gboolean in_scenario = has_code (before, i) && has_code (before + gap, rows);

        g_string_append_printf (out, "%s%s\n", in_scenario ? "// " : "", now[j++]);
      }
}

char *
cir_scenario_run_dup_solution (const char *snippet, const char *edited)
{
  const char *below = NULL;
  g_auto (GStrv) before = split_scenario (snippet, &below);
  g_auto (GStrv) now = split_scenario (edited, &below);
  g_autoptr (GString) solution = g_string_new (NULL);

  /* With the divider gone, there is no telling which part is the learner's, so all of it is. */
  if (now != NULL)
    append_typed_lines (solution, before, now);
  g_string_append (solution, now != NULL ? below : edited);
  return replace (solution->str, "(?i)// //(?=" OVERRULED ")", "//");
}
