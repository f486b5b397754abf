#include "config.h"

#include "quiz/cir-observation.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "model/cir-text.h"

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

static CirObservation *
observation_new (guint position)
{
  CirObservation *self = g_new0 (CirObservation, 1);

  self->expected = g_string_new (NULL);
  self->actual = g_string_new (NULL);
  self->position = position;
  return self;
}

/* Takes @line. An endless run's lines end in an ellipsis. */
static void
show (GString *lines, char *line)
{
  g_autofree char *owned = line;
  g_autofree char *shortened = cir_text_shorten (line, MAX_SHOWN_CHARS);
  guint count = lines->len > 0;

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
  return self->optional ? g_strdup_printf (_("%s (optional)"), line) : g_steal_pointer (&line);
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
read_console (const CirTrial *trial, guint from, gboolean timed, GString *shown)
{
  GPtrArray *logs = g_ptr_array_new ();
  double start = cir_trace_get (trial->trace, from)->time;
  guint n_errors = 0;

  for (guint i = from; i < trial->plot->end; i++)
    {
      const CirTransition *log = cir_trace_get (trial->trace, i);
      const char *text = log->text != NULL ? log->text : "";
      gboolean in_scenario = log->range.line > 0 && log->range.line <= trial->n_scenario_lines;

      if (log->kind != CIR_KIND_LOG || logs->len > MAX_SHOWN_LINES)
        continue;
      if (in_scenario && g_strcmp0 (log->detail, "log") == 0)
        g_ptr_array_add (logs, (gpointer) log);
      else if (!(in_scenario || g_strcmp0 (log->detail, "uncaught") == 0) ||
               n_errors++ > MAX_SHOWN_LINES || !cir_trial_caused (trial, i))
        continue;
      show (shown,
            timed ? g_strdup_printf ("%.0f ms: %s", log->time - start, text) : g_strdup (text));
    }
  return logs;
}

CirObservation *
cir_observe_console (const CirTrial *trial, const CirScenario *scenario)
{
  CirObservation *self = observation_new (cir_plot_get (trial->plot, trial->job)->first);
  g_auto (GStrv) lines = g_strsplit (scenario->expected, "\n", -1);
  g_autoptr (GPtrArray) logs =
      read_console (trial, self->position, parse_expectation (lines[0]).timed, self->actual);
  double start = cir_trace_get (trial->trace, self->position)->time;
  guint n_met = 0;

  self->right = TRUE;
  for (char **line = lines; *line != NULL && **line != '\0'; line++)
    {
      Expectation expectation = parse_expectation (*line);

      show (self->expected, describe_expectation (&expectation));
      if (n_met < logs->len && meets (&expectation, logs->pdata[n_met], start))
        n_met++;
      else if (!expectation.optional)
        self->right = FALSE;
    }
  self->right = self->right && n_met == logs->len;
  return self;
}

/* What has happened since a click. */
typedef struct
{
  char *screen;       /* the text on it now */
  char *at_click;     /* and when the click came */
  char *during_work;  /* and during the latest work, if it had changed by then */
  double work_seen;   /* ms of work done behind such a label */
  double work_unseen; /* and with none */
  double unreported;
  gboolean finished; /* another label was painted after the latest work */
  guint n_good;
} Watch;

static void
collect_text (JsonNode *node, GString *out)
{
  JsonObject *element = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  g_autofree char *text = NULL;

  if (JSON_NODE_HOLDS_ARRAY (node))
    for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
      collect_text (json_array_get_element (json_node_get_array (node), i), out);
  else if (element != NULL && json_object_has_member (element, "body"))
    collect_text (json_object_get_member (element, "body"), out);
  else if (element != NULL && json_object_has_member (element, "children"))
    collect_text (json_object_get_member (element, "children"), out);
  else if (element != NULL && json_object_has_member (element, "text"))
    collect_text (json_object_get_member (element, "text"), out);
  else if (json_node_get_value_type (node) == G_TYPE_STRING)
    text = g_strstrip (json_node_dup_string (node));

  if (text != NULL && *text != '\0')
    g_string_append_printf (out, "%s%s", out->len > 0 ? " | " : "", text);
}

static void
report_work (Watch *watch, GString *shown)
{
  if (watch->unreported > 0)
    show (shown,
          watch->unreported < 1 ? g_strdup (_("slow work"))
                                : g_strdup_printf (_("slow work: %.0f ms"), watch->unreported));
  watch->unreported = 0;
}

static void
watch_paint (Watch *watch, const char *json, GString *shown)
{
  g_autoptr (JsonNode) page = json_from_string (json != NULL ? json : "", NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  if (page != NULL)
    collect_text (page, text);
  if (g_strcmp0 (text->str, watch->screen) == 0)
    return;

  g_free (watch->screen);
  watch->screen = g_strdup (text->str);
  if (watch->at_click == NULL)
    return;

  watch->finished = watch->during_work != NULL && !g_str_equal (text->str, watch->during_work);
  report_work (watch, shown);
  show (shown, g_strdup_printf (_("screen: %s"), text->str));
}

static void
watch_work (Watch *watch, double ms)
{
  if (watch->at_click == NULL)
    return;

  watch->unreported += ms;
  watch->finished = FALSE;
  if (g_strcmp0 (watch->screen, watch->at_click) == 0)
    {
      watch->work_unseen += ms;
      return;
    }
  watch->work_seen += ms;
  g_free (watch->during_work);
  watch->during_work = g_strdup (watch->screen);
}

/* Judges the round that ends here. Work cut into slices may do the first ones before the paint. */
static void
watch_click (Watch *watch, GString *shown)
{
  report_work (watch, shown);
  watch->n_good += watch->finished && watch->work_seen > watch->work_unseen;
  watch->work_seen = watch->work_unseen = 0;
  watch->finished = FALSE;
  g_clear_pointer (&watch->during_work, g_free);
  g_free (watch->at_click);
  watch->at_click = g_strdup (watch->screen != NULL ? watch->screen : "");
}

static gboolean
waits_for_click (const CirTrial *trial)
{
  for (guint job = 1; job < trial->plot->jobs->len; job++)
    if (cir_plot_get_origin (trial->plot, job) == CIR_ORIGIN_INPUT)
      for (guint i = cir_plot_get (trial->plot, job)->first;
           i < cir_plot_get_end (trial->plot, job); i++)
        if (cir_trace_get (trial->trace, i)->kind == CIR_KIND_STEP)
          return TRUE;
  return FALSE;
}

CirObservation *
cir_observe_screen (const CirTrial *trial, const CirScenario *scenario)
{
  CirObservation *self = observation_new (0);
  g_auto (GStrv) clicks = g_strsplit (scenario->code, " ", -1);
  gboolean on_click = waits_for_click (trial);
  guint n_rounds = on_click ? g_strv_length (clicks) : 1;
  guint depth = 0;
  Watch watch = { 0 };

  for (guint i = 1; i < trial->plot->end; i++)
    {
      const CirTransition *now = cir_trace_get (trial->trace, i);
      CirOrigin origin = cir_plot_get_origin (trial->plot, cir_plot_find (trial->plot, i));
      double elapsed = now->time - cir_trace_get (trial->trace, i - 1)->time;

      if (depth > 0 && elapsed > 0)
        watch_work (&watch, elapsed);
      else if (now->kind == CIR_KIND_SKIP && now->origin != CIR_ORIGIN_BLOCKING)
        watch_work (&watch, G_MINDOUBLE);

      if (now->kind == CIR_KIND_PAINT)
        watch_paint (&watch, now->text, self->actual);
      else if (on_click ? now->kind == CIR_KIND_DEQUEUE && origin == CIR_ORIGIN_INPUT
                        : now->kind == CIR_KIND_PUSH && now->origin == CIR_ORIGIN_SCRIPT)
        {
          watch_click (&watch, self->actual);
          self->position = self->position != 0 ? self->position : i;
        }
      depth += now->kind == CIR_KIND_PUSH || now->kind == CIR_KIND_RESUME;
      depth -= depth > 0 && (now->kind == CIR_KIND_POP || now->kind == CIR_KIND_SUSPEND);
    }
  watch_click (&watch, self->actual);
  self->right = watch.n_good >= n_rounds;
  g_free (watch.screen);
  g_free (watch.at_click);

  for (guint round = 0; round < n_rounds; round++)
    {
      show (self->expected, g_strdup_printf (_("screen: %s"), _("the first label")));
      show (self->expected, g_strdup (_("slow work")));
      show (self->expected, g_strdup_printf (_("screen: %s"), _("the second label")));
    }
  return self;
}

void
cir_observation_free (CirObservation *self)
{
  g_string_free (self->expected, TRUE);
  g_string_free (self->actual, TRUE);
  g_free (self);
}
