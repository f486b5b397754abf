#include "config.h"

#include "export/cir-handout.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "platform/cir-save.h"

#define PICTURE_SCALE 1.2 /* to 1920 by 1080 pixels */
#define SLIDE_SCALE 0.6   /* to 960 by 540 points, the usual size of a slide */
#define CALLS_A_PAGE 40
#define MAX_CALLS_A_PICTURE 200
#define PROGRESS_INTERVAL_MS 50

G_DEFINE_QUARK (cir_export_error, cir_export_error)

/* An export on another thread. */
typedef struct
{
  CirExportOptions options;
  GFile *file;
  CirExportProgress progress;
  GSource *reporter;
  gpointer user_data;
  int done; /* these two are atomic */
  int total;
} Job;

static gboolean
is_chart (CirExportKind kind)
{
  return kind == CIR_EXPORT_TIME_PICTURE || kind == CIR_EXPORT_TIME_PAGES;
}

static gboolean
choose_steps (CirHandout *handout, GError **error)
{
  const CirExportOptions *options = handout->options;
  guint total = cir_steps_get_last (handout->steps);
  gboolean picture = options->kind == CIR_EXPORT_PICTURE;

  handout->first = options->first != 0 ? options->first : picture ? total : MIN (1, total);
  handout->last = picture ? handout->first : options->last != 0 ? options->last : total;

  if (MAX (handout->first, handout->last) > total)
    g_set_error (error, CIR_EXPORT_ERROR, CIR_EXPORT_ERROR_RANGE,
                 _ ("There is no step %u: this run ends at step %u."),
                 MAX (handout->first, handout->last), total);
  else if (handout->first > handout->last)
    g_set_error (error, CIR_EXPORT_ERROR, CIR_EXPORT_ERROR_RANGE,
                 _ ("The range starts at step %u, after its end at step %u."), handout->first,
                 handout->last);
  else if (handout->last - handout->first >= CIR_EXPORT_MAX_STEPS && !is_chart (options->kind))
    g_set_error (error, CIR_EXPORT_ERROR, CIR_EXPORT_ERROR_TOO_LARGE,
                 _ ("That is %u steps, and one file holds at most %u. Choose a range of steps, "
                    "such as 1-100."),
                 handout->last - handout->first + 1, CIR_EXPORT_MAX_STEPS);
  else
    return TRUE;
  return FALSE;
}

static cairo_status_t
append_bytes (void *closure, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (closure, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
draw_picture (CirHandout *handout, GByteArray *bytes)
{
  gboolean chart = is_chart (handout->options->kind);
  guint calls = chart ? MIN (cir_time_sheet_count_calls (handout), MAX_CALLS_A_PICTURE) : 0;
  double height = chart ? cir_time_sheet_get_height (calls) : CIR_SLIDE_HEIGHT;
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) (CIR_SLIDE_WIDTH * PICTURE_SCALE), (int) (height * PICTURE_SCALE));
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_scale (cr, PICTURE_SCALE, PICTURE_SCALE);
  if (chart)
    cir_time_sheet_paint (handout, 1, calls, cr);
  else
    cir_slide_paint (handout, handout->first, cr);
  status = cairo_status (cr);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream (surface, append_bytes, bytes);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return status;
}

static void
paint_slides (CirHandout *handout, cairo_t *cr)
{
  guint step = handout->first;

  cairo_scale (cr, SLIDE_SCALE, SLIDE_SCALE);
  do
    {
      cir_slide_paint (handout, step, cr);
      cairo_show_page (cr);
    }
  while (cir_handout_advance (handout, step) && ++step <= handout->last);
}

static void
paint_time_sheets (CirHandout *handout, cairo_t *cr)
{
  guint total = cir_time_sheet_count_calls (handout);
  guint done = 0;

  cairo_scale (cr, SLIDE_SCALE, SLIDE_SCALE);
  do
    {
      guint calls = MIN (total - done, CALLS_A_PAGE);

      cairo_pdf_surface_set_size (cairo_get_target (cr), CIR_SLIDE_WIDTH * SLIDE_SCALE,
                                  cir_time_sheet_get_height (calls) * SLIDE_SCALE);
      cir_time_sheet_paint (handout, done + 1, calls, cr);
      cairo_show_page (cr);
      done += calls;
    }
  while (done < MIN (total, CALLS_A_PAGE * CIR_EXPORT_MAX_STEPS) &&
         !g_cancellable_is_cancelled (handout->cancellable));
}

static cairo_status_t
draw_document (CirHandout *handout, GByteArray *bytes)
{
  gboolean slides = handout->options->kind == CIR_EXPORT_SLIDES;
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      append_bytes, bytes, slides ? CIR_SLIDE_WIDTH * SLIDE_SCALE : CIR_SHEET_WIDTH,
      slides ? CIR_SLIDE_HEIGHT * SLIDE_SCALE : CIR_SHEET_HEIGHT);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Ciranda");
  if (handout->options->title != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, handout->options->title);
  if (is_chart (handout->options->kind))
    paint_time_sheets (handout, cr);
  else
    (slides ? paint_slides : cir_worksheet_paint) (handout, cr);

  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

static gboolean
save (GFile *file, const GByteArray *bytes, GError **error)
{
  if (g_file_peek_path (file) != NULL)
    return cir_save_bytes (g_file_peek_path (file), bytes->data, bytes->len, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       _ ("Choose a folder on this computer."));
  return FALSE;
}

static gboolean
export_with_progress (const CirExportOptions *options,
                      GFile *file,
                      GCancellable *cancellable,
                      CirExportProgress progress,
                      gpointer progress_data,
                      GError **error)
{
  const CirPalette *palette = cir_palette_get (FALSE, FALSE);
  g_autoptr (CirScheduler) scheduler = cir_scheduler_new (options->trace);
  g_autoptr (CirSteps) steps = cir_steps_new (options->trace, options->detail);
  g_autoptr (CirListing) listing = cir_listing_new (options->source, palette);
  g_autoptr (CirTypesetter) typesetter = cir_typesetter_new (NULL);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_status_t status;
  CirHandout handout = {
    .options = options,
    .palette = palette,
    .scheduler = scheduler,
    .steps = steps,
    .listing = listing,
    .typesetter = typesetter,
    .panels = CIR_PANEL_ALL & ~options->hidden,
    .has_promises = cir_scene_needs_shelf (options->trace, 0),
    .has_page = (options->hidden & CIR_PANEL_PAGE) == 0 &&
                cir_panels_needs_page (options->source, options->trace),
    .cancellable = cancellable,
    .progress = progress,
    .progress_data = progress_data,
  };

  if (!choose_steps (&handout, error))
    return FALSE;
  cir_demand_init (&handout.demand, steps);

  status = (options->kind == CIR_EXPORT_PICTURE || options->kind == CIR_EXPORT_TIME_PICTURE
                ? draw_picture
                : draw_document) (&handout, bytes);
  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error (error, CIR_EXPORT_ERROR, CIR_EXPORT_ERROR_DRAWING, _ ("Could not draw it: %s."),
                   cairo_status_to_string (status));
      return FALSE;
    }
  return !g_cancellable_set_error_if_cancelled (cancellable, error) && save (file, bytes, error);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_free ((char *) job->options.title);
  g_free ((char *) job->options.source);
  g_object_unref (job->options.trace);
  g_object_unref (job->file);
  g_source_unref (job->reporter);
  g_free (job);
}

static void
store_progress (guint done, guint total, gpointer user_data)
{
  Job *job = user_data;

  g_atomic_int_set (&job->total, (int) total);
  g_atomic_int_set (&job->done, (int) done);
}

static gboolean
report_progress_cb (gpointer user_data)
{
  GTask *task = user_data;
  Job *job = g_task_get_task_data (task);
  guint done = g_atomic_int_get (&job->done);

  if (job->progress != NULL && done > 0 &&
      !g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    job->progress (done, g_atomic_int_get (&job->total), job->user_data);
  return G_SOURCE_CONTINUE;
}

/* The model keeps an index on each trace as it is read, so this thread reads a copy. */
static void
export_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (CirTrace) trace = cir_trace_new ();
  CirExportOptions options = job->options;
  GError *error = NULL;
  gboolean saved;

  for (guint i = 0; i < cir_trace_get_length (options.trace); i++)
    cir_trace_append (trace, cir_trace_get (options.trace, i));
  options.trace = trace;

  saved = export_with_progress (&options, job->file, cancellable, store_progress, job, &error);
  g_source_destroy (job->reporter);
  if (saved)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

gboolean
cir_export (const CirExportOptions *options, GFile *file, GCancellable *cancellable, GError **error)
{
  return export_with_progress (options, file, cancellable, NULL, NULL, error);
}

void
cir_export_async (const CirExportOptions *options,
                  GFile *file,
                  GCancellable *cancellable,
                  CirExportProgress progress,
                  GAsyncReadyCallback callback,
                  gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Job *job = g_new0 (Job, 1);

  job->options = *options;
  job->options.title = g_strdup (options->title);
  job->options.source = g_strdup (options->source);
  job->options.trace = g_object_ref (options->trace);
  job->file = g_object_ref (file);
  job->progress = progress;
  job->user_data = user_data;
  job->reporter = g_timeout_source_new (PROGRESS_INTERVAL_MS);

  g_task_set_source_tag (task, cir_export_async);
  g_task_set_task_data (task, job, job_free);
  /* A file that was written is reported as written, even if Cancel came just after. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_attach_source (task, job->reporter, report_progress_cb);
  g_task_run_in_thread (task, export_in_thread);
}

gboolean
cir_export_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
