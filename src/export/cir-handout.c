#include "config.h"

#include "export/cir-handout.h"

#include <glib/gi18n.h>

#include "diagnostics/cir-problem.h"
#include "run/cir-run.h"

/* Each run's share of the progress: first all are run, and then all are drawn. */
#define RUNNING_SHARE 250
#define DRAWING_SHARE 750

static void
report (const CirHandout *self, guint done)
{
  if (self->meter->progress != NULL)
    self->meter->progress (done, self->options->runs->len * (RUNNING_SHARE + DRAWING_SHARE),
                           self->meter->data);
}

static CirTrace *
run_source (const CirExportRun *run, GCancellable *cancellable, GError **error)
{
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (run->source, NULL, error);
  g_autoptr (CirRequest) request = cir_request_new (run->source, run->runtime);
  g_autoptr (CirProblem) problem = NULL;
  g_autoptr (CirTrace) trace = NULL;

  request->defers_variables = TRUE;
  if (snippet != NULL)
    trace = cir_run_sync (request, cancellable, error);
  if (trace == NULL || cir_trace_get_end (trace)->stop != CIR_STOP_SYNTAX)
    return g_steal_pointer (&trace);

  problem = cir_problem_check_run (run->source, trace, NULL);
  g_set_error_literal (error, CIR_EXPORT_ERROR, CIR_EXPORT_ERROR_SOURCE, problem->message);
  return NULL;
}

static gboolean
choose_range (CirHandout *self, GError **error)
{
  const CirExportOptions *options = self->options;
  guint total = cir_steps_get_last (self->steps);
  gboolean picture = options->kind == CIR_EXPORT_PICTURE;
  gboolean pages = options->kind == CIR_EXPORT_SLIDES || options->kind == CIR_EXPORT_WORKSHEET;

  self->first = options->first != 0 ? options->first : picture ? total : MIN (1, total);
  self->last = picture ? self->first : options->last != 0 ? options->last : total;

  if (MAX (self->first, self->last) > total)
    g_set_error (error, CIR_EXPORT_ERROR, CIR_EXPORT_ERROR_RANGE,
                 _ ("There is no step %u: this run ends at step %u."),
                 MAX (self->first, self->last), total);
  else if (self->first > self->last)
    g_set_error (error, CIR_EXPORT_ERROR, CIR_EXPORT_ERROR_RANGE,
                 _ ("The range starts at step %u, after its end at step %u."), self->first,
                 self->last);
  else if (self->last - self->first >= CIR_EXPORT_MAX_STEPS && pages &&
           cir_export_get_cut (options) == 0)
    g_set_error (error, CIR_EXPORT_ERROR, CIR_EXPORT_ERROR_TOO_LARGE,
                 _ ("That is %u steps, and one file holds at most %u. Choose a range of steps, "
                    "such as 1-100."),
                 self->last - self->first + 1, CIR_EXPORT_MAX_STEPS);
  else
    return TRUE;
  return FALSE;
}

/* A run that is cut keeps its key moments and its end, which is often its point. */
static void
choose_steps (CirHandout *self)
{
  guint cut = cir_export_get_cut (self->options);
  guint total = cir_steps_get_last (self->steps);
  guint until = self->last;

  if (cut > 0 && self->last - self->first >= cut)
    {
      until = self->first + cut - 2 - MIN (self->notes->len, cut / 2);
      g_free (self->run->remark);
      self->run->remark = g_strdup_printf (
          _ ("This run has %u steps, so it is cut: after step %u it skips ahead."), total, until);
      self->remark = g_strdup (self->run->remark);
    }
  else if (self->first > 1 || self->last < total)
    self->remark =
        g_strdup_printf (_ ("These are steps %u to %u of %u."), self->first, self->last, total);

  for (guint step = self->first; step <= until; step++)
    g_array_append_val (self->shown, step);
  for (guint i = 0; i < self->notes->len && self->shown->len + 1 < cut; i++)
    {
      guint step = g_array_index (self->notes, CirLessonNote, i).step;

      if (step > until && step < self->last)
        {
          g_array_append_val (self->shown, step);
          until = step;
        }
    }
  if (until < self->last)
    g_array_append_val (self->shown, self->last);
}

static gboolean
prepare (CirHandout *self, GError **error)
{
  const CirExportRun *run = self->run;
  g_autoptr (CirTrace) trace = run->trace != NULL
                                   ? g_object_ref (run->trace)
                                   : run_source (run, self->meter->cancellable, error);

  if (trace == NULL)
    return FALSE;

  self->trace = g_object_ref (trace);
  self->listings = cir_handout_list_code (self, self->palette, TRUE);
  self->scheduler = cir_scheduler_new (trace);
  self->steps = cir_steps_new (trace, self->options->detail);
  self->notes = cir_lesson_notes_list (run->text, self->steps);
  self->panels = CIR_PANEL_ALL & ~run->hidden;
  self->has_promises = cir_scene_needs_shelf (trace, 0);
  self->has_page = (self->panels & CIR_PANEL_PAGE) && cir_panels_needs_page (run->source, trace);
  if (!choose_range (self, error))
    return FALSE;

  choose_steps (self);
  cir_demand_init (&self->demand, self->steps);
  return TRUE;
}

CirHandout *
cir_handout_new (const CirExportOptions *options, guint number, CirMeter *meter, GError **error)
{
  CirHandout *self = g_new0 (CirHandout, 1);

  self->options = options;
  self->number = number;
  self->run = options->runs->pdata[number];
  self->meter = meter;
  self->palette = cir_palette_get (FALSE, FALSE);
  self->typesetter = cir_typesetter_new (NULL);
  self->shown = g_array_new (FALSE, FALSE, sizeof (guint));

  report (self, number * RUNNING_SHARE);
  if (prepare (self, error))
    return self;

  if (options->runs->len > 1 && self->run->title != NULL)
    g_prefix_error (error, "%s: ", self->run->title);
  cir_handout_free (self);
  return NULL;
}

void
cir_handout_free (CirHandout *self)
{
  g_clear_object (&self->trace);
  g_clear_object (&self->scheduler);
  g_clear_object (&self->steps);
  g_clear_pointer (&self->notes, g_array_unref);
  g_array_unref (self->shown);
  g_clear_pointer (&self->listings, g_ptr_array_unref);
  cir_typesetter_free (self->typesetter);
  g_free (self->remark);
  g_free (self);
}

guint
cir_handout_get_step (const CirHandout *self, guint place)
{
  return g_array_index (self->shown, guint, place);
}

gboolean
cir_handout_advance (CirHandout *self, guint place)
{
  report (self, self->options->runs->len * RUNNING_SHARE + self->number * DRAWING_SHARE +
                    place * DRAWING_SHARE / self->shown->len);
  return place < self->shown->len && !g_cancellable_is_cancelled (self->meter->cancellable);
}

guint
cir_handout_seek (CirHandout *self, guint step)
{
  cir_scheduler_seek (self->scheduler, cir_steps_get_position (self->steps, step));
  return step > 0 ? cir_steps_get_position (self->steps, step - 1) : 0;
}

const char *
cir_handout_get_file_name (const CirHandout *self, guint file)
{
  return file > 0 ? cir_trace_get_file (self->trace, file)->label : NULL;
}

GPtrArray *
cir_handout_list_code (const CirHandout *self, const CirPalette *palette, gboolean with_comments)
{
  GPtrArray *listings = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_listing_free);

  for (guint file = 0; file <= cir_trace_get_n_files (self->trace); file++)
    {
      const char *text =
          file > 0 ? cir_trace_get_file (self->trace, file)->text : self->run->source;
      g_autofree char *bare = NULL;

      if (text != NULL && !with_comments)
        text = bare = g_strchomp (cir_source_dup_without_comments (text));
      g_ptr_array_add (listings, cir_listing_new (text != NULL ? text : "", palette));
    }
  return listings;
}

CirRange
cir_handout_get_running (const CirHandout *self)
{
  CirRange range = cir_scheduler_get_range (self->scheduler);

  if (range.file >= self->listings->len ||
      range.line > cir_listing_get_n_lines (self->listings->pdata[range.file]))
    return (CirRange){ 0 };
  return range;
}

CirSceneOptions
cir_handout_get_scene_options (const CirHandout *self, double width, double height, double em)
{
  return (CirSceneOptions){
    .width = width,
    .height = height,
    .em = em,
    .demand = self->demand,
    .clock = cir_scheduler_get_clock (self->scheduler),
    .palette = self->palette,
    .runtime = self->run->runtime,
    .panels = self->panels,
    .has_promises = self->has_promises,
  };
}

CirPagePart *
cir_handout_lay_out_page (CirHandout *self, double width, double height, double em)
{
  const CirTransition *paint = cir_page_find_paint (self->scheduler);
  g_autoptr (CirPage) page = cir_page_parse (paint != NULL ? paint->text : "{}");
  CirPageStyle style = {
    page->body,
    cir_page_find_time (self->scheduler, cir_scheduler_get_clock (self->scheduler)),
    em,
  };

  return page->body != NULL ? cir_page_lay_out (&style, self->typesetter, width, height) : NULL;
}
