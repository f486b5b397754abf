#include "config.h"

#include <glib/gi18n.h>

#include "cli/cir-invocation.h"
#include "export/cir-export-lessons.h"
#include "export/cir-export.h"
#include "lessons/cir-plan.h"

static char *output;
static char *key;
static char *title;
static char *chapter;
static gboolean course;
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
is_same_file (const char *path, const char *other)
{
  g_autofree char *one = g_canonicalize_filename (path, NULL);
  g_autofree char *two = g_canonicalize_filename (other, NULL);

  return g_str_equal (one, two);
}

/* Returns: NULL, or why the options do not go together */
static const char *
choose_kind (void)
{
  static const struct
  {
    const char *extension;
    CirExportKind kind;
  } formats[] = {
    { ".pdf", CIR_EXPORT_SLIDES },    { ".png", CIR_EXPORT_PICTURE },
    { ".html", CIR_EXPORT_WEB_PAGE }, { ".htm", CIR_EXPORT_WEB_PAGE },
    { ".gif", CIR_EXPORT_ANIMATION },
  };
  gsize format = 0;

  while (!cir_name_has_extension (output, formats[format].extension))
    if (++format == G_N_ELEMENTS (formats))
      return _ ("Name the file to write with -o OUT.pdf, OUT.png, OUT.html or OUT.gif.");
  request.kind = formats[format].kind;

  if (key != NULL && !worksheet)
    return _ ("--key holds a worksheet’s answers. Add --worksheet.");
  if (key != NULL && !cir_name_has_extension (key, ".pdf"))
    return _ ("The answers are a PDF. Use --key KEY.pdf.");
  if (time_view && request.kind != CIR_EXPORT_SLIDES && request.kind != CIR_EXPORT_PICTURE)
    return _ ("--view time draws a PDF or a PNG. A web page has the Time view as a button.");
  if (time_view)
    {
      request.kind =
          request.kind == CIR_EXPORT_SLIDES ? CIR_EXPORT_TIME_PAGES : CIR_EXPORT_TIME_PICTURE;
      return worksheet || request.first != request.last
                 ? _ ("The Time view is one chart, up to one step. It has no worksheet or range.")
                 : NULL;
    }
  if (worksheet && request.kind != CIR_EXPORT_SLIDES)
    return _ ("A worksheet is a PDF. Use -o OUT.pdf.");
  if (worksheet)
    request.kind = CIR_EXPORT_WORKSHEET;
  return request.kind == CIR_EXPORT_PICTURE && request.first != request.last
             ? _ ("A PNG shows one step. For a range, use -o OUT.pdf.")
             : NULL;
}

/* Returns: NULL, or why that many runs do not go with the options */
static const char *
check_count (guint count)
{
  if (count == 0)
    return _ ("Name what to export: a FILE, a lesson’s id, --chapter or --course.");
  if (count > 1 && !cir_export_kind_holds_several (request.kind))
    return _ ("A PNG or a GIF shows one run. For several, use -o OUT.pdf or -o OUT.html.");
  return count > 1 && request.first != 0 ? _ ("--step is for one run, and these are several.")
                                         : NULL;
}

static int
refuse (const char *reason)
{
  cir_command_complain ("ciranda", "%s", reason);
  return CIR_STATUS_USAGE;
}

static void
add_lesson (CirLesson *lesson)
{
  CirExportRun *run = cir_export_run_new_for_lesson (lesson);

  run->runtime = cir_invocation_choose_runtime (run->runtime);
  cir_export_run_set_lesson (run, lesson);
  g_ptr_array_add (request.runs, run);
}

/* The first list names the file, unless --title does. */
static void
add_lessons (const GPtrArray *lessons, const char *name)
{
  if (title == NULL && *name != '\0' && lessons->len > 1)
    title = g_strdup (name);
  for (guint i = 0; i < lessons->len; i++)
    add_lesson (lessons->pdata[i]);
}

static int
add_plan (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) lessons = NULL;
  g_autoptr (CirPlan) plan = cir_plan_load (path, &lessons, &error);

  if (plan == NULL)
    return refuse (error->message);
  add_lessons (lessons, plan->title);
  return CIR_STATUS_OK;
}

static int
add_chapter (CirLibrary *library)
{
  g_autofree char *name = g_utf8_make_valid (chapter, -1);
  CirLesson *member = cir_export_lessons_find_chapter (library, name);
  g_autoptr (GPtrArray) lessons = NULL;

  if (member == NULL)
    {
      cir_command_complain ("ciranda",
                            _ ("There is no chapter “%s”. “ciranda lessons” lists them."), name);
      return CIR_STATUS_USAGE;
    }
  lessons = cir_export_lessons_list (library, member);
  add_lessons (lessons, cir_lesson_get_text (member, NULL)->chapter);
  return CIR_STATUS_OK;
}

/* A run that stops at a limit or an error is still drawn, and its status goes to @worst.
 * Returns: the exit status, if there is nothing to draw */
static int
add_file (const char *path, int *worst)
{
  g_auto (CirInvocation) invocation = { 0 };
  g_autofree char *name = g_str_equal (path, "-") ? NULL : g_filename_display_basename (path);
  g_autoptr (CirLesson) lesson = NULL;
  int status = cir_invocation_run (&invocation, path, NULL);
  CirTrace *trace;

  if (status != CIR_STATUS_OK)
    return status;

  status = cir_invocation_report (&invocation);
  trace = cir_run_get_trace (invocation.run);
  if (cir_run_get_error (invocation.run) != NULL ||
      cir_trace_get_end (trace)->stop == CIR_STOP_SYNTAX)
    return status;
  *worst = MAX (*worst, status);

  /* That run counted the lines of the lesson's file, and a handout counts those of its code. */
  lesson = cir_lesson_is_file_name (path) ? cir_lesson_load (path, NULL) : NULL;
  if (lesson != NULL)
    add_lesson (lesson);
  else
    g_ptr_array_add (request.runs,
                     cir_export_run_new (name, invocation.source, invocation.runtime, trace));
  return CIR_STATUS_OK;
}

static int
add_argument (CirLibrary *library, const char *argument, int *worst)
{
  CirLesson *lesson =
      g_file_test (argument, G_FILE_TEST_IS_REGULAR) ? NULL : cir_library_find (library, argument);

  if (lesson != NULL)
    {
      add_lesson (lesson);
      return CIR_STATUS_OK;
    }
  if (is_same_file (argument, output))
    return refuse (_ ("That would write over the snippet. Give -o another name."));
  return cir_plan_is_file_name (argument) ? add_plan (argument) : add_file (argument, worst);
}

static int
draw (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (output);
  g_autoptr (GFile) key_file = key != NULL ? g_file_new_for_path (key) : NULL;
  g_autofree char *name = g_filename_display_name (output);
  g_autofree char *valid_title = title != NULL ? g_utf8_make_valid (title, -1) : NULL;
  g_autoptr (GError) error = NULL;

  request.title = valid_title;
  request.key = key_file;
  request.detail = cir_invocation_get_detail ();
  if (!cir_export (&request, file, NULL, &error))
    {
      cir_command_complain (name, "%s", error->message);
      return CIR_STATUS_USAGE;
    }

  for (guint i = 0; i < request.runs->len; i++)
    {
      const CirExportRun *run = request.runs->pdata[i];

      if (run->remark != NULL)
        cir_command_complain (run->title != NULL ? run->title : name, "%s", run->remark);
    }
  return CIR_STATUS_OK;
}

static int
export_run (char **arguments)
{
  g_autoptr (CirLibrary) library = cir_library_new ();
  g_autoptr (GPtrArray) runs = cir_export_runs_new ();
  const char *fault = choose_kind ();
  int status = CIR_STATUS_OK;
  int worst = CIR_STATUS_OK;

  if (fault != NULL)
    return refuse (fault);

  request.runs = runs;
  if (course)
    {
      g_autoptr (GPtrArray) lessons = cir_export_lessons_list (library, NULL);

      add_lessons (lessons, cir_export_lessons_get_course_title ());
    }
  if (chapter != NULL)
    status = add_chapter (library);
  for (; *arguments != NULL && status == CIR_STATUS_OK; arguments++)
    status = add_argument (library, *arguments, &worst);
  if (status != CIR_STATUS_OK)
    return status;

  fault = check_count (runs->len);
  status = fault != NULL ? refuse (fault) : draw ();
  return status != CIR_STATUS_OK ? status : worst;
}

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write"),
    N_ ("OUT.pdf|png|html|gif") },
  { "chapter", 0, 0, G_OPTION_ARG_FILENAME, &chapter, N_ ("Export the lessons of this chapter"),
    N_ ("NAME") },
  { "course", 0, 0, G_OPTION_ARG_NONE, &course, N_ ("Export every lesson"), NULL },
  { "title", 0, 0, G_OPTION_ARG_FILENAME, &title, N_ ("The title of a file with several runs"),
    N_ ("TEXT") },
  { "step", 0, 0, G_OPTION_ARG_CALLBACK, step_cb,
    N_ ("Draw only this step, or this range of steps"), "N|A-B" },
  { "view", 0, 0, G_OPTION_ARG_CALLBACK, view_cb,
    N_ ("Draw the stage, or the chart of when each call waits and runs"), "stage|time" },
  { "worksheet", 0, 0, G_OPTION_ARG_NONE, &worksheet,
    N_ ("Make a table of the steps, blank and then filled in"), NULL },
  { "key", 0, 0, G_OPTION_ARG_FILENAME, &key,
    N_ ("Put the filled-in worksheet in this file instead"), N_ ("KEY.pdf") },
  CIR_INVOCATION_RUNTIME_OPTION,
  CIR_INVOCATION_DETAIL_OPTION,
  G_OPTION_ENTRY_NULL,
};

const CirCommand cir_command_export = {
  .name = "export",
  .synopsis = N_ ("FILE|LESSON… -o OUT.pdf|png|html|gif"),
  .summary = N_ ("Make slides, a worksheet, a picture, a web page or a GIF."),
  .options = options,
  .max_arguments = G_MAXUINT,
  .run = export_run,
};
