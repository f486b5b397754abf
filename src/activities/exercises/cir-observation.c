#include "config.h"

#include "activities/exercises/cir-observation.h"

#include <glib/gi18n.h>

#include "scheduler/cir-ansi.h"
#include "scheduler/cir-text.h"

/* Scenarios space things 100 ms apart. This much slack, in ms, allows for clamped timers, for
 * polling, and for a solution that waits for a frame. */
#define EARLY 2
#define LATE 25

#define MAX_SHOWN_LINES 16
#define MAX_SHOWN_CHARS 240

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

static char *
describe_expectation (const CirExpectation *self)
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

/* Compares a console, line by line, with what is expected. */
typedef struct
{
  const GArray *expected;
  guint n_passed; /* of those lines: met, or optional and left out */
  gboolean timed;
  CirObservation *seen;
} Comparison;

static gboolean
meets (const CirExpectation *self, const char *text, double time)
{
  return g_str_equal (text, self->text) &&
         (!self->timed || (time >= self->earliest - EARLY && time <= self->latest + LATE));
}

/* Passes over optional lines to the one that @text meets. A NULL @text is the console's end. */
static void
take_line (Comparison *self, const char *text, double time, const char *shown)
{
  const CirExpectation *missed = NULL;

  while (missed == NULL && self->n_passed < self->expected->len)
    {
      const CirExpectation *next =
          &g_array_index (self->expected, CirExpectation, self->n_passed++);

      if (text != NULL && meets (next, text, time))
        return;
      missed = next->optional ? NULL : next;
    }

  if (self->seen->right && (missed != NULL || text != NULL))
    {
      self->seen->right = FALSE;
      self->seen->wanted = missed != NULL ? describe_expectation (missed) : NULL;
      self->seen->got = text != NULL ? cir_text_shorten (shown, MAX_SHOWN_CHARS) : NULL;
    }
}

static void
read_log (Comparison *self, const CirTransition *log, double time, gboolean judged)
{
  g_autofree char *text = cir_ansi_dup_plain (log->text);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      char *shown;

      if (*g_strstrip (*line) == '\0')
        continue;
      shown = self->timed ? g_strdup_printf ("%.0f ms: %s", time, *line) : g_strdup (*line);
      if (judged)
        take_line (self, *line, time, shown);
      cir_observation_show (self->seen->actual, shown);
    }
}

/* Errors are shown where they fall among the lines, but are not compared. */
static void
read_console (Comparison *self, const CirScenarioRun *run, const CirScenarioPart *part)
{
  double start = cir_trace_get (run->trace, self->seen->position)->time;
  guint n_read = 0;

  for (guint i = self->seen->position; i < run->graph->end; i++)
    {
      const CirTransition *log = cir_trace_get (run->trace, i);
      gboolean error, judged;

      if (log->time - start >= part->duration)
        break;
      if (log->kind != CIR_KIND_LOG)
        continue;
      error = cir_observation_is_error (run, log);
      judged = !error && (cir_scenario_part_holds (part, &log->range) ||
                          (run->text->judges_logs && cir_scenario_run_caused (run, part, i)));
      if (judged || (error && n_read < MAX_SHOWN_LINES && cir_scenario_run_caused (run, part, i)))
        {
          read_log (self, log, log->time - start, judged);
          if (++n_read > MAX_SHOWN_LINES && !self->seen->right)
            break;
        }
    }
}

gboolean
cir_observation_is_error (const CirScenarioRun *run, const CirTransition *log)
{
  guint first_line = g_array_index (run->parts, CirScenarioPart, 0).first_line;

  /* Under Node.js, a handler above the scenarios logs them, so that the run goes on. */
  return log->level == CIR_LEVEL_UNCAUGHT ||
         (log->level == CIR_LEVEL_ERROR && log->range.line > 0 && log->range.line < first_line);
}

CirObservation *
cir_observe_console (const CirScenarioRun *run, const CirScenarioPart *part)
{
  CirObservation *self = cir_observation_new (cir_job_graph_get (run->graph, part->job)->first);
  const GArray *expected = part->scenario->expected;
  Comparison comparison = { .expected = expected, .seen = self };

  for (guint i = 0; i < expected->len; i++)
    {
      const CirExpectation *line = &g_array_index (expected, CirExpectation, i);

      comparison.timed = comparison.timed || line->timed;
      cir_observation_show (self->expected, describe_expectation (line));
    }

  self->right = TRUE;
  read_console (&comparison, run, part);
  take_line (&comparison, NULL, 0, NULL);
  self->right = self->right && part->job != 0;
  return self;
}

void
cir_observation_free (CirObservation *self)
{
  g_string_free (self->expected, TRUE);
  g_string_free (self->actual, TRUE);
  g_free (self->wanted);
  g_free (self->got);
  g_free (self);
}
