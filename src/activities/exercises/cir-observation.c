#include "config.h"

#include "activities/exercises/cir-observation.h"

#include "scheduler/cir-ansi.h"

#include <glib/gi18n.h>

#include "scheduler/cir-text.h"

/* Scenarios space things 100 ms apart. This much slack, in ms, allows for clamped timers, for
 * polling, and for a solution that waits for a frame. */
#define EARLY 2
#define LATE 25

#define MAX_SHOWN_LINES 12
#define MAX_SHOWN_CHARS 80

typedef struct
{
  gboolean optional;
  gboolean timed;
  double earliest;
  double latest;
  const char *text;
} Expectation;

CirObservation *
cir_observation_new (guint position)
{
  CirObservation *self = g_new0 (CirObservation, 1);

  self->expected = g_string_new (NULL);
  self->actual = g_string_new (NULL);
  self->position = position;
  return self;
}

void
cir_observation_show (GString *lines, char *line)
{
  g_autofree char *shortened = cir_text_shorten (line, MAX_SHOWN_CHARS);
  guint count = lines->len > 0;

  g_free (line);
  for (const char *c = lines->str; *c != '\0'; c++)
    count += *c == '\n';
  if (count <= MAX_SHOWN_LINES)
    g_string_append_printf (lines, "%s%s", count > 0 ? "\n" : "",
                            count < MAX_SHOWN_LINES ? shortened : "…");
}

static Expectation
parse_expectation (const char *line)
{
  Expectation self = { .optional = g_str_has_prefix (line, "? ") };
  char *end;

  self.text = self.optional ? line + strlen ("? ") : line;
  self.earliest = self.latest = g_ascii_strtod (self.text, &end);
  if (*end == '-')
    self.latest = g_ascii_strtod (end + 1, &end);
  self.timed = g_str_has_prefix (end, " ms: ");
  if (self.timed)
    self.text = end + strlen (" ms: ");
  return self;
}

static char *
describe_expectation (const Expectation *self)
{
  g_autofree char *line = NULL;

  if (!self->timed)
    line = g_strdup (self->text);
  else if (self->latest > self->earliest)
    line = g_strdup_printf ("%.0f–%.0f ms: %s", self->earliest, self->latest, self->text);
  else
    line = g_strdup_printf ("%.0f ms: %s", self->earliest, self->text);

  /* Translators: a console line that a right solution may or may not print. */
  return self->optional ? g_strdup_printf (_ ("%s (optional)"), line) : g_steal_pointer (&line);
}

static gboolean
meets (const Expectation *self, const CirTransition *log, double start)
{
  double time = log->time - start;

  return g_strcmp0 (log->text, self->text) == 0 &&
         (!self->timed || (time >= self->earliest - EARLY && time <= self->latest + LATE));
}

/* Returns: (transfer container): the scenario's own `log`s. Errors are shown but not judged. */
static GPtrArray *
read_console (const CirScenarioRun *run, guint from, gboolean timed, GString *shown)
{
  GPtrArray *logs = g_ptr_array_new ();
  double start = cir_trace_get (run->trace, from)->time;
  guint n_errors = 0;

  for (guint i = from; i < run->graph->end; i++)
    {
      const CirTransition *log = cir_trace_get (run->trace, i);
      g_autofree char *text = NULL;
      gboolean in_scenario = log->range.line > 0 && log->range.line <= run->n_scenario_lines;

      if (log->kind != CIR_KIND_LOG || logs->len > MAX_SHOWN_LINES)
        continue;
      if (in_scenario && log->level == CIR_LEVEL_LOG)
        g_ptr_array_add (logs, (gpointer) log);
      else if (!(in_scenario || log->level == CIR_LEVEL_UNCAUGHT) || n_errors++ > MAX_SHOWN_LINES ||
               !cir_scenario_run_caused (run, i))
        continue;
      text = cir_ansi_dup_plain (log->text);
      cir_observation_show (shown, timed ? g_strdup_printf ("%.0f ms: %s", log->time - start, text)
                                         : g_strdup (text));
    }
  return logs;
}

CirObservation *
cir_observe_console (const CirScenarioRun *run, const CirScenario *scenario)
{
  CirObservation *self = cir_observation_new (cir_job_graph_get (run->graph, run->job)->first);
  g_auto (GStrv) lines = g_strsplit (scenario->expected, "\n", -1);
  g_autoptr (GPtrArray) logs =
      read_console (run, self->position, parse_expectation (lines[0]).timed, self->actual);
  double start = cir_trace_get (run->trace, self->position)->time;
  guint n_met = 0;

  self->right = TRUE;
  for (char **line = lines; *line != NULL && **line != '\0'; line++)
    {
      Expectation expectation = parse_expectation (*line);

      cir_observation_show (self->expected, describe_expectation (&expectation));
      if (n_met < logs->len && meets (&expectation, logs->pdata[n_met], start))
        n_met++;
      else if (!expectation.optional)
        self->right = FALSE;
    }
  self->right = self->right && n_met == logs->len;
  return self;
}

void
cir_observation_free (CirObservation *self)
{
  g_string_free (self->expected, TRUE);
  g_string_free (self->actual, TRUE);
  g_free (self);
}
