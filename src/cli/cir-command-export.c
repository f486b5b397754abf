#include "config.h"

#include <glib/gi18n.h>

#include "cli/cir-invocation.h"
#include "export/cir-export.h"

static char *output;
static gboolean worksheet;
static gboolean time_view;
static CirExportOptions request;

static gboolean
read_step (const char *text, guint *step)
{
  guint64 number = 0;
  gboolean valid = g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT, &number, NULL);

  *step = number;
  return valid;
}

static gboolean
step_cb (const char *option, const char *value, gpointer data, GError **error)
{
  g_auto (GStrv) ends = g_strsplit (value, "-", 2);

  if (ends[0] != NULL && read_step (ends[0], &request.first) &&
      read_step (ends[1] != NULL ? ends[1] : ends[0], &request.last) &&
      request.first <= request.last)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--step takes a number from 1, or a range such as 5-20, not “%s”."), value);
  return FALSE;
}

static gboolean
view_cb (const char *option, const char *value, gpointer data, GError **error)
{
  time_view = g_ascii_strcasecmp (value, "time") == 0;
  if (time_view || g_ascii_strcasecmp (value, "stage") == 0)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--view takes stage or time, not “%s”."), value);
  return FALSE;
}

static gboolean
output_ends_with (const char *suffix)
{
  g_autofree char *name = g_ascii_strdown (output != NULL ? output : "", -1);

  return g_str_has_suffix (name, suffix);
}

/* Returns: NULL, or why the options do not go together */
static const char *
choose_kind (void)
{
  if (time_view && (output_ends_with (".pdf") || output_ends_with (".png")))
    {
      request.kind = output_ends_with (".pdf") ? CIR_EXPORT_TIME_PAGES : CIR_EXPORT_TIME_PICTURE;
      return worksheet || request.first != request.last
                 ? _ ("The Time view is one chart, up to one step. It has no worksheet or range.")
                 : NULL;
    }
  if (output_ends_with (".pdf"))
    {
      request.kind = worksheet ? CIR_EXPORT_WORKSHEET : CIR_EXPORT_SLIDES;
      return NULL;
    }

  request.kind = CIR_EXPORT_PICTURE;
  if (!output_ends_with (".png"))
    return _ ("Name the file to write with -o OUT.pdf or -o OUT.png.");
  if (worksheet)
    return _ ("A worksheet is a PDF. Use -o OUT.pdf.");
  return request.first != request.last ? _ ("A PNG shows one step. For a range, use -o OUT.pdf.")
                                       : NULL;
}

static int
draw (const CirInvocation *invocation, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (output);
  g_autofree char *name = g_filename_display_name (output);
  g_autofree char *title = g_str_equal (path, "-") ? NULL : g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;

  request.title = title;
  request.source = invocation->source;
  request.runtime = invocation->runtime;
  request.detail = invocation->detail;
  request.trace = cir_run_get_trace (invocation->run);
  if (cir_export (&request, file, NULL, &error))
    return cir_invocation_report (invocation);

  cir_command_complain (name, "%s", error->message);
  return CIR_STATUS_USAGE;
}

static gboolean
has_steps_to_draw (CirRun *run)
{
  const CirTransition *end = cir_trace_get_end (cir_run_get_trace (run));

  return cir_run_get_error (run) == NULL && end->stop != CIR_STOP_SYNTAX;
}

static int
export_run (char **arguments)
{
  g_auto (CirInvocation) invocation = { 0 };
  const char *fault = choose_kind ();
  int status;

  if (fault != NULL)
    {
      cir_command_complain ("ciranda", "%s", fault);
      return CIR_STATUS_USAGE;
    }

  status = cir_invocation_run (&invocation, arguments[0], NULL);
  if (status != CIR_STATUS_OK)
    return status;
  return has_steps_to_draw (invocation.run) ? draw (&invocation, arguments[0])
                                            : cir_invocation_report (&invocation);
}

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write"),
    N_ ("OUT.pdf|png") },
  { "step", 0, 0, G_OPTION_ARG_CALLBACK, step_cb,
    N_ ("Draw only this step, or this range of steps"), "N|A-B" },
  { "view", 0, 0, G_OPTION_ARG_CALLBACK, view_cb,
    N_ ("Draw the stage, or the chart of when each call waits and runs"), "stage|time" },
  { "worksheet", 0, 0, G_OPTION_ARG_NONE, &worksheet,
    N_ ("Make a table of the steps, blank and then filled in"), NULL },
  CIR_INVOCATION_RUNTIME_OPTION,
  CIR_INVOCATION_DETAIL_OPTION,
  G_OPTION_ENTRY_NULL,
};

const CirCommand cir_command_export = {
  .name = "export",
  .synopsis = N_ ("FILE -o OUT.pdf|png"),
  .summary = N_ ("Draw a run as slides, a picture or a worksheet."),
  .options = options,
  .min_arguments = 1,
  .max_arguments = 1,
  .run = export_run,
};
