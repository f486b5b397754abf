#include "config.h"

#include <glib/gi18n.h>

#include "activities/exercises/cir-verdict.h"
#include "cli/cir-command.h"

typedef struct
{
  const char *path;
  gboolean done;
  CirVerdict *verdict; /* NULL if the file could not be read or judged */
  GError *error;
} Solution;

static void
judged_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Solution *solution = data;

  solution->verdict = cir_verdict_judge_finish (result, &solution->error);
  solution->done = TRUE;
}

static void
start_judging (Solution *solution, const CirExercise *exercise, const char *path)
{
  g_autofree char *source = cir_command_read (path);

  solution->path = path;
  solution->done = source == NULL;
  if (source != NULL)
    cir_verdict_judge_async (exercise, source, NULL, judged_cb, solution);
}

static void
print_verdict (const char *name, const CirVerdict *verdict)
{
  g_autofree char *summary = cir_verdict_dup_summary (verdict);
  g_autofree char *details = cir_verdict_dup_details (verdict);
  g_autofree char *text = g_strdup_printf ("%s: %s\n%s", name, summary, details);

  cir_command_print_line (g_strchomp (text));
  cir_command_flush ();
}

static int
report (Solution *solution)
{
  g_autofree char *name = cir_command_dup_name (solution->path);
  g_autoptr (CirVerdict) verdict = g_steal_pointer (&solution->verdict);
  g_autoptr (GError) error = g_steal_pointer (&solution->error);

  if (error != NULL)
    {
      cir_command_complain (name, "%s", error->message);
      return CIR_STATUS_DIED;
    }
  if (verdict == NULL)
    return CIR_STATUS_USAGE;

  print_verdict (name, verdict);
  return cir_verdict_is_right (verdict) ? CIR_STATUS_OK : CIR_STATUS_FAILED;
}

/* Judges as many at once as there are processors, and reports in the order given. */
static int
judge_all (const CirExercise *exercise, char **paths)
{
  guint count = g_strv_length (paths);
  g_autofree Solution *solutions = g_new0 (Solution, count);
  guint started = 0;
  guint right = 0;
  int worst = CIR_STATUS_OK;

  for (guint i = 0; i < count; i++)
    {
      int status;

      for (; started < MIN (count, i + g_get_num_processors ()); started++)
        start_judging (&solutions[started], exercise, paths[started]);
      while (!solutions[i].done)
        g_main_context_iteration (NULL, TRUE);

      status = report (&solutions[i]);
      right += status == CIR_STATUS_OK ? 1 : 0;
      worst = MAX (worst, status);
    }

  if (count > 1)
    {
      g_autofree char *total = g_strdup_printf (_ ("Right solutions: %u of %u."), right, count);

      cir_command_print_line (total);
    }
  return worst;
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

static int
check (char **arguments)
{
  const CirExercise *exercise = cir_exercise_find (arguments[0]);

  return exercise != NULL ? judge_all (exercise, arguments + 1) : refuse_exercise (arguments[0]);
}

const CirCommand cir_command_check = {
  .name = "check",
  .synopsis = N_ ("EXERCISE FILE…"),
  .summary = N_ ("Judge solutions to an exercise."),
  .min_arguments = 2,
  .max_arguments = G_MAXUINT,
  .run = check,
};
