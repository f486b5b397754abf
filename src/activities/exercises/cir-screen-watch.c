#include "config.h"

#include "activities/exercises/cir-screen-watch.h"

#include <glib/gi18n.h>

#include "trace/cir-page.h"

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
add_text (const char *text, GString *out)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));

  if (*stripped != '\0')
    g_string_append_printf (out, "%s%s", out->len > 0 ? " | " : "", stripped);
}

static void
collect_text (const CirElement *element, GString *out)
{
  add_text (element->text, out);
  for (guint i = 0; i < element->children->len; i++)
    {
      const CirPageChild *child = &g_array_index (element->children, CirPageChild, i);

      if (child->element != NULL)
        collect_text (child->element, out);
      else
        add_text (child->text, out);
    }
}

static void
report_work (Watch *watch, GString *shown)
{
  if (watch->unreported > 0)
    cir_observation_show (shown, watch->unreported < 1 ? g_strdup (_ ("slow work"))
                                                       : g_strdup_printf (_ ("slow work: %.0f ms"),
                                                                          watch->unreported));
  watch->unreported = 0;
}

static void
watch_paint (Watch *watch, const CirTransition *paint, GString *shown)
{
  g_autoptr (CirPage) page = cir_page_parse (paint->text);
  g_autoptr (GString) text = g_string_new (NULL);

  if (page->body != NULL)
    collect_text (page->body, text);
  if (g_strcmp0 (text->str, watch->screen) == 0)
    return;

  g_free (watch->screen);
  watch->screen = g_strdup (text->str);
  if (watch->at_click == NULL)
    return;

  watch->finished = watch->during_work != NULL && !g_str_equal (text->str, watch->during_work);
  report_work (watch, shown);
  cir_observation_show (shown, g_strdup_printf (_ ("screen: %s"), text->str));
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

/* Returns: how many clicks ran any of the solution's code */
static guint
count_answered_clicks (const CirJobGraph *graph)
{
  guint count = 0;

  for (guint job = 1; job < graph->jobs->len; job++)
    {
      guint index = cir_job_graph_get (graph, job)->first;
      guint end = cir_job_graph_get_end (graph, job);

      while (index < end && cir_trace_get (graph->trace, index)->kind != CIR_KIND_STEP)
        index++;
      count += cir_job_graph_get_origin (graph, job) == CIR_ORIGIN_INPUT && index < end;
    }
  return count;
}

CirObservation *
cir_observe_screen (const CirScenarioRun *run)
{
  CirObservation *self = cir_observation_new (0);
  guint n_clicks = count_answered_clicks (run->graph);
  gboolean on_click = n_clicks > 0;
  guint n_rounds = MAX (n_clicks, 1);
  guint depth = 0;
  Watch watch = { 0 };

  for (guint i = 1; i < run->graph->end; i++)
    {
      const CirTransition *now = cir_trace_get (run->trace, i);
      CirOrigin origin = cir_job_graph_get_origin (run->graph, cir_job_graph_find (run->graph, i));
      double elapsed = now->time - cir_trace_get (run->trace, i - 1)->time;

      if (depth > 0 && elapsed > 0)
        watch_work (&watch, elapsed);
      else if (now->kind == CIR_KIND_SKIP && now->origin != CIR_ORIGIN_BLOCKING)
        watch_work (&watch, G_MINDOUBLE);

      if (now->kind == CIR_KIND_PAINT)
        watch_paint (&watch, now, self->actual);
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
      cir_observation_show (self->expected,
                            g_strdup_printf (_ ("screen: %s"), _ ("the first label")));
      cir_observation_show (self->expected, g_strdup (_ ("slow work")));
      cir_observation_show (self->expected,
                            g_strdup_printf (_ ("screen: %s"), _ ("the second label")));
    }
  return self;
}
