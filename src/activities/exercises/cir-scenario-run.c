#include "config.h"

#include "activities/exercises/cir-scenario-run.h"

#include <glib/gi18n.h>

#include "run/cir-run.h"

#define DIVIDER "\n// ↓ "
#define OVERRULED "\\h*@\\h*(?:until|at|runtime)\\b"
#define LATE_START 5000

/* A solution does no heavy work, so an endless loop need not be given the usual time. */
#define TASK_SECONDS 1.5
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

/* Returns: @solution, line for line, without what only works at the top of a file and without the
 * directives that the scenario decides */
static char *
prepare_solution (const CirExercise *exercise, const char *solution, CirScenarioRunFlags flags)
{
  g_autofree char *unmarked = replace (solution, "\\A\\x{feff}?#!|\\A\\x{feff}(?=//)//", "//");
  g_autofree char *naming = NULL;
  g_autofree char *undirected = replace (unmarked, "(?i)//(?=" OVERRULED ")", "// //");

  if (!(flags & CIR_SCENARIO_RUN_EXPORTED))
    return g_steal_pointer (&undirected);

  naming = g_strdup_printf ("const %s = \\1", cir_exercise_get_function (exercise));
  return replace (undirected, "\\bexport\\h*(?:default\\b|\\{\\h*(\\w+)\\h+as\\h+\\w+\\h*\\})",
                  naming);
}

static void
append_call (GString *out,
             const CirExercise *exercise,
             const CirScenario *scenario,
             const char *solution,
             CirScenarioRunFlags flags)
{
  const char *function = cir_exercise_get_function (exercise);
  gboolean exports = matches ("\\bexports\\b", solution);
  gboolean shadows = matches ("timers/promises", solution);
  guint start = flags & CIR_SCENARIO_RUN_LATE ? LATE_START : 0;
  g_auto (GStrv) lines = g_strsplit (scenario->code, "\n", -1);

  g_string_append_printf (out, "// @until %ums\n", start + CIR_SCENARIO_RUN_DURATION);
  if (flags & CIR_SCENARIO_RUN_NODE)
    g_string_append (out, "// @runtime node\nprocess.on(\"uncaughtException\", "
                          "(e) => console.error(`Uncaught ${e}`));\n");
  else if (exports)
    g_string_append (out, "globalThis.module = { exports: (globalThis.exports = {}) };\n");

  g_string_append_printf (out, "%ssetTimeout(%sfunction %s() {\n", shadows ? "globalThis." : "",
                          matches ("\\bawait\\b", scenario->code) ? "async " : "",
                          /* Translators: a JavaScript name, with no accents. */
                          C_ ("function name", "scenario"));
  if (shadows)
    g_string_append (out, "  const { setTimeout } = globalThis;\n");
  if (exports && (flags & CIR_SCENARIO_RUN_EXPORTED))
    g_string_append_printf (out, "  const %s = module.exports.%s ?? module.exports;\n", function,
                            function);
  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0')
      g_string_append_printf (out, "  %s\n", *line);
  g_string_append_printf (out, "}, %u);\n", start);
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
append_clicks (GString *out,
               const CirExercise *exercise,
               const CirScenario *scenario,
               const char *solution)
{
  g_autoptr (CirSnippet) own = cir_snippet_parse (solution, NULL, NULL);
  g_autofree char *target = find_target (solution);
  g_auto (GStrv) times = g_strsplit (scenario->code, " ", -1);

  g_string_append_printf (out, "// @until %ums\n", 2 * CIR_SCENARIO_RUN_DURATION);
  for (char **time = times; *time != NULL; time++)
    g_string_append_printf (out, "// @at %sms click %s\n", *time, target);

  /* A solution handed in without its page gets the one that it was written for. */
  if (own != NULL && *own->html == '\0')
    {
      g_autoptr (CirSnippet) page =
          cir_snippet_parse (cir_exercise_find_starter (exercise, solution), NULL, NULL);
      g_autofree char *html = g_strdelimit (g_strdup (page->html), "\n", ' ');

      g_string_append_printf (out, "// @html %s\n", html);
    }
}

static guint
find_scenario_job (const CirScenarioRun *self)
{
  for (guint job = 1; job < self->graph->jobs->len; job++)
    {
      const CirTransition *registration =
          cir_trace_get (self->trace, cir_job_graph_get (self->graph, job)->registered);

      if (registration->origin == CIR_ORIGIN_TIMEOUT && registration->range.line > 0 &&
          registration->range.line <= self->n_scenario_lines)
        return job;
    }
  return 0;
}

CirScenarioRun *
cir_scenario_run_new (const CirExercise *exercise,
                      const CirScenario *scenario,
                      const char *solution,
                      CirScenarioRunFlags flags,
                      GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (CirScenarioRun) self = g_new0 (CirScenarioRun, 1);
  g_autofree char *prepared = prepare_solution (exercise, solution, flags);
  g_autoptr (CirRequest) request = NULL;
  gboolean has_function = cir_exercise_get_function (exercise) != NULL;
  GString *snippet = g_string_new (NULL);

  g_string_append_printf (snippet, "// %s\n", scenario->title);
  if (has_function)
    append_call (snippet, exercise, scenario, solution, flags);
  else
    append_clicks (snippet, exercise, scenario, solution);
  g_string_append_printf (snippet, DIVIDER "%s\n", _ ("Your solution"));

  for (const char *c = snippet->str; *c != '\0'; c++)
    self->n_scenario_lines += *c == '\n';
  self->snippet = g_string_free (g_string_append (snippet, prepared), FALSE);

  request = cir_request_new (self->snippet, flags & CIR_SCENARIO_RUN_NODE ? CIR_RUNTIME_NODE
                                                                          : CIR_RUNTIME_BROWSER);
  request->task_seconds = has_function ? TASK_SECONDS : SLOW_WORK_SECONDS;
  self->trace = cir_run_sync (request, cancellable, error);
  if (self->trace == NULL)
    return NULL;

  self->graph = cir_job_graph_new (self->trace, cir_trace_get_length (self->trace));
  self->job = find_scenario_job (self);
  return g_steal_pointer (&self);
}

void
cir_scenario_run_free (CirScenarioRun *self)
{
  g_clear_pointer (&self->graph, cir_job_graph_free);
  g_clear_object (&self->trace);
  g_free (self->snippet);
  g_free (self);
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

gboolean
cir_scenario_run_caused (const CirScenarioRun *self, guint index)
{
  return cir_job_graph_descends (self->graph, index, self->job);
}
