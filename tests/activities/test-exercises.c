#include "helpers.h"

#include "activities/exercises/cir-verdict.h"
#include "i18n/cir-language.h"
#include "lessons/cir-lesson-file.h"

static CirVerdict *
judge (const CirExercise *exercise, const char *solution)
{
  g_autoptr (GError) error = NULL;
  CirVerdict *verdict = cir_verdict_judge (exercise, solution, NULL, &error);

  g_assert_no_error (error);
  return verdict;
}

static CirLessonFile *
load_solutions (const CirExercise *exercise)
{
  g_autofree char *name = g_strconcat (cir_exercise_get_id (exercise), ".txt", NULL);
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "activities", "solutions", name, NULL);
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;
  CirLessonFile *sheet;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  sheet = cir_lesson_file_parse (name, text, -1, &error);
  g_assert_no_error (error);
  return sheet;
}

/* Returns: how many solutions of that kind there are */
static guint
judge_kind (const CirExercise *exercise, const char *kind)
{
  g_autoptr (CirLessonFile) sheet = load_solutions (exercise);
  const CirLessonFilePart *part = sheet->parts->pdata[0];
  guint count = 0;

  for (guint i = 0; i < part->fields->len; i++)
    {
      const CirField *field = part->fields->pdata[i];
      g_autoptr (CirVerdict) verdict = NULL;
      g_autofree char *details = NULL;

      if (!g_str_equal (field->key, kind))
        continue;
      verdict = judge (exercise, field->value);
      details = cir_verdict_dup_details (verdict);
      if (cir_verdict_is_right (verdict) != g_str_equal (kind, "right") ||
          (g_str_equal (kind, "endless") && strstr (details, "never ends") == NULL))
        g_test_fail_printf ("%s:%u should be %s\n%s", sheet->name, field->line, kind, details);
      count++;
    }
  return count;
}

static void
test_solutions (gconstpointer exercise)
{
  g_assert_cmpuint (judge_kind (exercise, "right"), >=, 2);
  g_assert_cmpuint (judge_kind (exercise, "wrong"), >=, 2);
  g_assert_cmpuint (judge_kind (exercise, "endless"), >=, 1);
}

static void
test_languages (gconstpointer exercise)
{
  const char *languages[] = { CIR_LANGUAGE_PORTUGUESE, CIR_LANGUAGE_ENGLISH };
  g_autoptr (CirLessonFile) sheet = load_solutions (exercise);
  const char *statement = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_autoptr (CirVerdict) starter = NULL;
      g_autoptr (CirVerdict) solved = NULL;
      CirScenario scenario;

      cir_language_set (languages[i]);
      g_assert_cmpstr (cir_exercise_get_statement (exercise), !=, statement);
      statement = cir_exercise_get_statement (exercise);
      g_assert_nonnull (cir_exercise_get_hint (exercise, 2));
      for (guint n = 0; cir_exercise_get_scenario (exercise, n, &scenario); n++)
        g_assert_nonnull (scenario.title);

      starter = judge (exercise, cir_exercise_get_starter (exercise));
      g_assert_false (cir_verdict_is_right (starter));
      g_assert_nonnull (((CirFailure *) starter->failures->pdata[0])->expected);
      solved = judge (exercise, cir_lesson_file_part_get (sheet->parts->pdata[0], "right"));
      g_assert_true (cir_verdict_is_right (solved));
    }
}

static void
test_report (void)
{
  g_autoptr (CirVerdict) verdict = judge (
      cir_exercise_find ("SLEEP"), "const sleep = (ms) => new Promise((r) => setTimeout(r, 100));");
  g_autofree char *summary = cir_verdict_dup_summary (verdict);
  const CirFailure *failure = verdict->failures->pdata[0];

  g_assert_cmpstr (summary, ==, "Wrong: passed 0 of 4 scenarios.");
  g_assert_cmpstr (failure->title, ==, "Waits for the time asked");
  g_assert_cmpstr (failure->expected, ==, "0 ms: before\n500 ms: after");
  g_assert_cmpstr (failure->actual, ==, "0 ms: before\n100 ms: after");
}

static void
test_problems (void)
{
  static const struct
  {
    const char *solution;
    const char *problem;
  } rows[] = {
    { "\n\nlet let;", "Line 3: *" },
    { "\n// @route /a", "Line 2: *" },
    { "", "It defines no function named promiseAll." },
    { "const promiseAll = (v) => Promise.all(v);", "It calls Promise.all, *" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (CirVerdict) verdict = judge (cir_exercise_find ("promiseAll"), rows[i].solution);
      const CirFailure *failure = verdict->failures->pdata[0];

      g_assert_cmpuint (verdict->failures->len, ==, 1);
      if (!g_pattern_match_simple (rows[i].problem, failure->problem))
        g_test_fail_printf ("“%s” is not “%s”", failure->problem, rows[i].problem);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  for (guint i = 0; i < cir_exercise_count (); i++)
    {
      const CirExercise *exercise = cir_exercise_get (i);
      g_autofree char *solutions =
          g_strdup_printf ("/exercises/%s/solutions", cir_exercise_get_id (exercise));
      g_autofree char *languages =
          g_strdup_printf ("/exercises/%s/languages", cir_exercise_get_id (exercise));

      g_test_add_data_func (solutions, exercise, test_solutions);
      g_test_add_data_func (languages, exercise, test_languages);
    }
  g_test_add_func ("/exercises/report", test_report);
  g_test_add_func ("/exercises/problems", test_problems);
  return g_test_run ();
}
