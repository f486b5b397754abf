#include "config.h"

#include <glib/gi18n.h>

#include "export/cir-handout.h"
#include "export/web/cir-web-page.h"
#include "platform/cir-save.h"

#define CUT_STEPS 300
#define CUT_ANIMATION_STEPS 150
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
save (GFile *file, GBytes *bytes, GError **error)
{
  if (g_file_peek_path (file) != NULL)
    return cir_save_bytes (g_file_peek_path (file), g_bytes_get_data (bytes, NULL),
                           g_bytes_get_size (bytes), error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       _ ("Choose a folder on this computer."));
  return FALSE;
}

static GBytes *
draw (const CirExportOptions *options, GPtrArray *handouts, GError **error)
{
  const CirExportRun *first = options->runs->pdata[0];
  const char *title = options->title != NULL || handouts->len > 1 ? options->title : first->title;

  switch (options->kind)
    {
    case CIR_EXPORT_PICTURE:
    case CIR_EXPORT_TIME_PICTURE:
      return cir_printout_draw_picture (handouts->pdata[0], error);
    case CIR_EXPORT_SLIDES:
      return cir_printout_draw_document (handouts, title, CIR_PRINT_SLIDES, error);
    case CIR_EXPORT_WORKSHEET:
      return cir_printout_draw_document (
          handouts, title, CIR_PRINT_BLANK | (options->key == NULL ? CIR_PRINT_ANSWERS : 0), error);
    case CIR_EXPORT_TIME_PAGES:
      return cir_printout_draw_document (handouts, title, CIR_PRINT_CHART, error);
    case CIR_EXPORT_WEB_PAGE:
      return cir_web_page_write (handouts, title);
    case CIR_EXPORT_ANIMATION:
      return cir_animation_draw (handouts->pdata[0], error);
    }
  g_return_val_if_reached (NULL);
}

static gboolean
export_key (const CirExportOptions *options, GPtrArray *handouts, CirMeter *meter, GError **error)
{
  g_autoptr (GBytes) bytes =
      cir_printout_draw_document (handouts, _ ("Answers"), CIR_PRINT_ANSWERS, error);
  g_autofree char *name = g_file_get_parse_name (options->key);

  if (bytes == NULL || g_cancellable_set_error_if_cancelled (meter->cancellable, error))
    return FALSE;
  if (save (options->key, bytes, error))
    return TRUE;

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static gboolean
export_with_meter (const CirExportOptions *options, GFile *file, CirMeter *meter, GError **error)
{
  g_autoptr (GPtrArray) handouts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cir_handout_free);
  g_autoptr (GBytes) bytes = NULL;

  g_return_val_if_fail (options->runs->len > 0, FALSE);

  if (options->key != NULL && g_file_equal (options->key, file))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                           _ ("The answers need a file of their own."));
      return FALSE;
    }

  for (guint i = 0; i < options->runs->len; i++)
    {
      CirHandout *handout = cir_handout_new (options, i, meter, error);

      if (handout == NULL)
        return FALSE;
      g_ptr_array_add (handouts, handout);
    }

  bytes = draw (options, handouts, error);
  if (bytes == NULL || g_cancellable_set_error_if_cancelled (meter->cancellable, error))
    return FALSE;
  if (options->kind == CIR_EXPORT_WORKSHEET && options->key != NULL &&
      !export_key (options, handouts, meter, error))
    return FALSE;
  return save (file, bytes, error);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_free ((char *) job->options.title);
  g_ptr_array_unref (job->options.runs);
  g_clear_object (&job->options.key);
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

/* The model keeps an index on each trace as it is read, so another thread reads a copy. */
static CirTrace *
copy_trace (CirTrace *trace)
{
  CirTrace *copy = cir_trace_new ();

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    cir_trace_append (copy, cir_trace_get (trace, i));
  return copy;
}

static void
export_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (GPtrArray) runs = cir_export_runs_new ();
  CirExportOptions options = job->options;
  CirMeter meter = { cancellable, store_progress, job };
  GError *error = NULL;
  gboolean saved;

  for (guint i = 0; i < options.runs->len; i++)
    {
      CirExportRun *run = cir_export_run_copy (options.runs->pdata[i]);
      g_autoptr (CirTrace) shared = run->trace;

      run->trace = shared != NULL ? copy_trace (shared) : NULL;
      g_ptr_array_add (runs, run);
    }
  options.runs = runs;

  saved = export_with_meter (&options, job->file, &meter, &error);
  g_source_destroy (job->reporter);
  if (saved)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

gboolean
cir_export_kind_holds_several (CirExportKind kind)
{
  return kind != CIR_EXPORT_PICTURE && kind != CIR_EXPORT_TIME_PICTURE &&
         kind != CIR_EXPORT_ANIMATION;
}

guint
cir_export_get_cut (const CirExportOptions *options)
{
  switch (options->kind)
    {
    case CIR_EXPORT_WEB_PAGE:
      return CUT_STEPS;
    case CIR_EXPORT_ANIMATION:
      return CUT_ANIMATION_STEPS;
    case CIR_EXPORT_SLIDES:
    case CIR_EXPORT_WORKSHEET:
      return options->runs->len > 1 ? CUT_STEPS : 0;
    case CIR_EXPORT_PICTURE:
    case CIR_EXPORT_TIME_PICTURE:
    case CIR_EXPORT_TIME_PAGES:
      break;
    }
  return 0;
}

gboolean
cir_export (const CirExportOptions *options, GFile *file, GCancellable *cancellable, GError **error)
{
  return export_with_meter (options, file, &(CirMeter){ .cancellable = cancellable }, error);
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
  job->options.key = options->key != NULL ? g_object_ref (options->key) : NULL;
  job->options.runs = cir_export_runs_new ();
  for (guint i = 0; i < options->runs->len; i++)
    g_ptr_array_add (job->options.runs, cir_export_run_copy (options->runs->pdata[i]));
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
