#include "config.h"

#include <glib/gi18n.h>

#include "cli/cir-invocation.h"
#include "exam/cir-exam-files.h"

static char *output;
static char *key;
static char *title;
static guint n_questions;
static guint n_versions = 1;
static guint seed;
static gboolean has_seed;
static guint level = CIR_EXAM_RISING;

static gboolean
read_number (
    const char *option, const char *value, guint min, guint max, guint *number, GError **error)
{
  guint64 read;

  if (g_ascii_string_to_unsigned (value, 10, min, max, &read, NULL))
    {
      *number = (guint) read;
      return TRUE;
    }
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s takes a number from %u to %u, not “%s”."), option, min, max, value);
  return FALSE;
}

static gboolean
questions_cb (const char *option, const char *value, gpointer data, GError **error)
{
  return read_number (option, value, 1, CIR_EXAM_MAX_QUESTIONS, &n_questions, error);
}

static gboolean
versions_cb (const char *option, const char *value, gpointer data, GError **error)
{
  return read_number (option, value, 1, CIR_EXAM_MAX_VERSIONS, &n_versions, error);
}

static gboolean
seed_cb (const char *option, const char *value, gpointer data, GError **error)
{
  has_seed = TRUE;
  return read_number (option, value, 0, G_MAXUINT32, &seed, error);
}

static gboolean
level_cb (const char *option, const char *value, gpointer data, GError **error)
{
  static const char *const names[] = { "rising", "easy", "medium", "hard" };

  for (level = 0; level < G_N_ELEMENTS (names); level++)
    if (g_ascii_strcasecmp (value, names[level]) == 0)
      return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--level takes rising, easy, medium or hard, not “%s”."), value);
  return FALSE;
}

static gboolean
is_same_file (const char *path, const char *other)
{
  g_autofree char *one = g_canonicalize_filename (path, NULL);
  g_autofree char *another = g_canonicalize_filename (other, NULL);

  return g_str_equal (one, another);
}

/* Returns: NULL, or why the options do not go together */
static const char *
check_outputs (void)
{
  if (!cir_name_has_extension (output, ".pdf") && !cir_name_has_extension (output, ".xml"))
    return _ ("Name the file to write with -o OUT.pdf or, for Moodle, -o OUT.xml.");
  if (key != NULL && (!cir_name_has_extension (key, ".pdf") || is_same_file (key, output)))
    return _ ("The key is a PDF of its own. Use --key KEY.pdf.");
  return NULL;
}

static char *
read_code (const char *path, const char *shown)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  char *text =
      g_str_equal (path, "-") ? cir_command_read (path) : cir_exam_source_read (file, &error);

  if (error != NULL)
    cir_command_complain (shown, "%s", error->message);
  return text;
}

static gboolean
add_snippets (CirExamPlan *plan, char **paths)
{
  gboolean all_read = TRUE;

  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *shown = cir_command_dup_name (*path);
      g_autofree char *name = g_path_get_basename (shown);
      g_autofree char *text = read_code (*path, shown);

      if (text != NULL)
        cir_exam_plan_add (plan, name, text);
      all_read &= text != NULL;
    }
  return all_read;
}

static int
exam_run (char **arguments)
{
  g_autoptr (CirExamPlan) plan = cir_exam_plan_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;
  const char *fault = check_outputs ();

  if (fault != NULL)
    cir_command_complain ("ciranda", "%s", fault);
  if (fault != NULL || !add_snippets (plan, arguments))
    return CIR_STATUS_USAGE;

  if (title != NULL)
    {
      g_free (plan->title);
      plan->title = g_utf8_make_valid (title, -1);
    }
  plan->n_questions =
      n_questions > 0 ? n_questions
                      : CLAMP (plan->texts->len, CIR_EXAM_USUAL_QUESTIONS, CIR_EXAM_MAX_QUESTIONS);
  plan->n_versions = n_versions;
  plan->seed = has_seed ? seed : plan->seed;
  plan->level = level;
  plan->runtime = cir_invocation_choose_runtime (CIR_RUNTIME_BROWSER);
  if (!cir_exam_write (plan,
                       cir_name_has_extension (output, ".xml") ? CIR_EXAM_MOODLE : CIR_EXAM_PDF,
                       output, key, NULL, &error))
    {
      cir_command_complain ("ciranda", "%s", error->message);
      return CIR_STATUS_USAGE;
    }

  news = g_strdup_printf (_ ("To make this test again, add --seed %u."), plan->seed);
  if (!has_seed)
    cir_command_print_line (news);
  return CIR_STATUS_OK;
}

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write"),
    N_ ("OUT.pdf|xml") },
  { "key", 0, 0, G_OPTION_ARG_FILENAME, &key, N_ ("Put the key in a file of its own"),
    N_ ("KEY.pdf") },
  { "questions", 0, 0, G_OPTION_ARG_CALLBACK, questions_cb, N_ ("How many questions a version has"),
    "N" },
  { "versions", 0, 0, G_OPTION_ARG_CALLBACK, versions_cb, N_ ("How many versions to make"), "V" },
  { "seed", 0, 0, G_OPTION_ARG_CALLBACK, seed_cb, N_ ("The same number gives the same test"), "S" },
  { "level", 0, 0, G_OPTION_ARG_CALLBACK, level_cb, N_ ("How hard the puzzles are"),
    "rising|easy|medium|hard" },
  { "title", 0, 0, G_OPTION_ARG_FILENAME, &title, N_ ("The heading of each version"), N_ ("TEXT") },
  { "runtime", 0, 0, G_OPTION_ARG_CALLBACK, cir_invocation_runtime_cb,
    N_ ("The runtime of the puzzles, and of snippets that name none"), "browser|node" },
  G_OPTION_ENTRY_NULL,
};

const CirCommand cir_command_exam = {
  .name = "exam",
  .synopsis = N_ ("[FILE…] -o OUT.pdf|xml"),
  .summary = N_ ("Make a multiple-choice test, to print or for Moodle."),
  .options = options,
  .min_arguments = 0,
  .max_arguments = G_MAXUINT,
  .run = exam_run,
};
