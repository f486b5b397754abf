#include "config.h"

#include <glib/gi18n.h>

#include "activities/exercises/cir-judge.h"
#include "activities/exercises/cir-marks-csv.h"
#include "cli/cir-command.h"

static char *csv_path;

static void
print_verdict (const char *name, const CirVerdict *verdict, gboolean detailed)
{
  g_autofree char *summary = cir_verdict_dup_summary (verdict);
  g_autofree char *details = detailed ? cir_verdict_dup_details (verdict) : g_strdup ("");
  g_autofree char *text = g_strdup_printf ("%s: %s\n%s", name, summary, details);

  cir_command_print_line (g_strchomp (text));
  cir_command_flush ();
}

static int
report (const CirMark *mark)
{
  g_autofree char *name = cir_command_dup_name (mark->file->path);

  if (mark->error != NULL)
    {
      cir_command_complain (name, "%s", mark->error->message);
      return mark->unreadable ? CIR_STATUS_USAGE : CIR_STATUS_DIED;
    }

  print_verdict (name, mark->verdict, TRUE);
  return cir_verdict_is_right (mark->verdict) ? CIR_STATUS_OK : CIR_STATUS_FAILED;
}

static int
mark_all (const CirExercise *exercise, char **paths)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CirMarking) marking = cir_marking_new (exercise, (const char *const *) paths, &error);
  int worst = CIR_STATUS_OK;

  if (marking == NULL)
    {
      g_autofree char *name = cir_command_dup_name (paths[0]);

      cir_command_complain (paths[1] == NULL ? name : "ciranda", "%s", error->message);
      return CIR_STATUS_USAGE;
    }

  for (guint i = 0; i < cir_marking_count_files (marking); i++)
    {
      int status;

      while (cir_marking_count_done (marking) <= i)
        g_main_context_iteration (NULL, TRUE);
      status = report (cir_marking_get (marking, i));
      worst = MAX (worst, status);
    }
  if (cir_marking_count_files (marking) > 1)
    {
      g_autofree char *summary = cir_marking_dup_summary (marking);

      cir_command_print_line (summary);
    }

  if (csv_path != NULL && !cir_marks_save_csv (marking, csv_path, &error))
    {
      g_autofree char *name = cir_command_dup_name (csv_path);

      cir_command_complain (name, "%s", error->message);
      worst = MAX (worst, CIR_STATUS_USAGE);
    }
  return worst;
}

/* Judges code of the exercise's own, which should be @right or not. */
static int
try_own_code (const CirExercise *exercise, const char *field, const char *code, gboolean right)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CirVerdict) verdict = cir_judge (exercise, code, NULL, &error);

  if (verdict == NULL)
    {
      cir_command_complain (field, "%s", error->message);
      return CIR_STATUS_DIED;
    }

  print_verdict (field, verdict, right || verdict->refusal != NULL);
  if (cir_verdict_is_right (verdict) == right)
    return CIR_STATUS_OK;
  cir_command_complain (field, "%s",
                        right ? _ ("The model solution should pass every scenario.")
                              : _ ("The starter should fail at least one scenario."));
  return CIR_STATUS_FAILED;
}

static int
try_exercise (const CirExercise *exercise)
{
  const CirExerciseText *text = cir_exercise_get_text (exercise);
  int starter = try_own_code (exercise, "starter", text->starter, FALSE);
  int solution = text->solution != NULL ? try_own_code (exercise, "solution", text->solution, TRUE)
                                        : CIR_STATUS_OK;

  return MAX (starter, solution);
}

static int
refuse_exercise (const char *id)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < cir_exercise_count (); i++)
    g_string_append_printf (list, "\n  %-20s %s", cir_exercise_get_id (cir_exercise_get (i)),
                            cir_exercise_get_title (cir_exercise_get (i)));
  cir_command_complain ("ciranda", _ ("There is no exercise “%s”. These are the exercises:%s"), id,
                        list->str);
  return CIR_STATUS_USAGE;
}

/* Returns: (nullable): what is wrong with the call */
static const char *
find_fault (char **arguments)
{
  g_autofree char *lower = csv_path != NULL ? g_ascii_strdown (csv_path, -1) : NULL;

  /* As in `--csv *.js`, where the name was forgotten. */
  if (lower != NULL && !g_str_has_suffix (lower, ".csv") &&
      g_file_test (csv_path, G_FILE_TEST_EXISTS))
    return _ ("--csv will not overwrite a file whose name does not end in “.csv”.");
  if (arguments[1] == NULL && (csv_path != NULL || !cir_exercise_is_path (arguments[0])))
    return _ ("Name the files, or the folder, to check.");
  return NULL;
}

static int
check (char **arguments)
{
  const CirExercise *exercise = cir_exercise_find (arguments[0]);
  const char *fault = find_fault (arguments);
  g_autoptr (CirExercise) own = NULL;
  g_autoptr (GError) error = NULL;

  if (cir_exercise_is_path (arguments[0]))
    exercise = own = cir_exercise_load (arguments[0], &error);
  else if (exercise == NULL)
    return refuse_exercise (arguments[0]);

  if (error != NULL || fault != NULL)
    {
      cir_command_complain ("ciranda", "%s", error != NULL ? error->message : fault);
      return CIR_STATUS_USAGE;
    }
  return arguments[1] != NULL ? mark_all (exercise, arguments + 1) : try_exercise (exercise);
}

static const GOptionEntry options[] = {
  { "csv", 0, 0, G_OPTION_ARG_FILENAME, &csv_path, N_ ("Also write a table for a spreadsheet"),
    N_ ("OUT.csv") },
  G_OPTION_ENTRY_NULL,
};

const CirCommand cir_command_check = {
  .name = "check",
  .synopsis = N_ ("EXERCISE FILE|FOLDER…"),
  .summary = N_ ("Judge solutions to an exercise."),
  .options = options,
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .run = check,
};
