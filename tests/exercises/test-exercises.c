#include "../activities/helpers.h"

#include "activities/exercises/cir-exercise-list.h"
#include "activities/exercises/cir-judge.h"
#include "i18n/cir-language.h"
#include "lessons/cir-lesson-file.h"

static CirVerdict *
judge (const CirExercise *exercise, const char *solution)
{
  g_autoptr (GError) error = NULL;
  CirVerdict *verdict = cir_judge (exercise, solution, NULL, &error);

  g_assert_no_error (error);
  return verdict;
}

static CirLessonFile *
load_solutions (const CirExercise *exercise)
{
  g_autofree char *name = g_strconcat (cir_exercise_get_id (exercise), ".txt", NULL);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "exercises", "solutions", name, NULL);
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;
  CirLessonFile *sheet;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  sheet = cir_lesson_file_parse (name, text, -1, &error);
  g_assert_no_error (error);
  return sheet;
}

static void
judged_cb (GObject *source, GAsyncResult *result, gpointer verdict)
{
  g_autoptr (GError) error = NULL;

  *(CirVerdict **) verdict = cir_judge_finish (result, &error);
  g_assert_no_error (error);
}

static guint
count_kind (const GPtrArray *fields, const char *kind)
{
  guint count = 0;

  for (guint i = 0; i < fields->len; i++)
    count += g_str_equal (((const CirField *) fields->pdata[i])->key, kind);
  return count;
}

static void
test_solutions (gconstpointer exercise)
{
  g_autoptr (CirLessonFile) sheet = load_solutions (exercise);
  const GPtrArray *fields = ((const CirLessonFilePart *) sheet->parts->pdata[0])->fields;
  g_autofree CirVerdict **verdicts = g_new0 (CirVerdict *, fields->len);

  g_assert_cmpuint (count_kind (fields, "right"), >=, 2);
  g_assert_cmpuint (count_kind (fields, "wrong"), >=, 4);
  g_assert_cmpuint (count_kind (fields, "endless"), >=, 1);

  for (guint i = 0, started = 0; i < fields->len; i++)
    {
      const CirField *field = fields->pdata[i];
      g_autofree char *details = NULL;

      for (; started < MIN (fields->len, i + g_get_num_processors ()); started++)
        cir_judge_async (exercise, ((const CirField *) fields->pdata[started])->value, NULL,
                         judged_cb, &verdicts[started]);
      while (verdicts[i] == NULL)
        g_main_context_iteration (NULL, TRUE);

      details = cir_verdict_dup_details (verdicts[i]);
      if (cir_verdict_is_right (verdicts[i]) != g_str_equal (field->key, "right") ||
          (g_str_equal (field->key, "endless") && strstr (details, "never ends") == NULL))
        g_test_fail_printf ("%s:%u should be %s\n%s", sheet->name, field->line, field->key,
                            details);
      cir_verdict_free (verdicts[i]);
    }
}

static const CirResult *
find_failure (const CirVerdict *verdict)
{
  for (guint i = 0; i < verdict->results->len; i++)
    if (((const CirResult *) verdict->results->pdata[i])->state == CIR_RESULT_FAILED)
      return verdict->results->pdata[i];
  g_assert_not_reached ();
}

static void
test_languages (gconstpointer exercise)
{
  const char *languages[] = { CIR_LANGUAGE_PORTUGUESE, CIR_LANGUAGE_ENGLISH };
  const char *statement = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_autoptr (CirVerdict) starter = NULL;
      g_autoptr (CirVerdict) solved = NULL;
      const CirExerciseText *text;

      cir_language_set (languages[i]);
      text = cir_exercise_get_text (exercise);
      g_assert_cmpstr (text->statement, !=, statement);
      statement = text->statement;
      g_assert_cmpuint (text->hints->len, ==, 3);

      starter = judge (exercise, text->starter);
      g_assert_nonnull (find_failure (starter)->expected);
      if (g_str_equal (text->chapter, "Find the bug"))
        g_assert_nonnull (find_failure (starter)->clues[CIR_CLUE_FINDINGS]);
      solved = judge (exercise, text->solution);
      g_assert_true (cir_verdict_is_right (solved));
    }
}

static void
test_lessons_lead_to_them (void)
{
  g_autoptr (CirLibrary) library = cir_library_new ();
  g_autoptr (CirExerciseList) list = cir_exercise_list_new ();

  for (guint i = 0; i < cir_exercise_count (); i++)
    {
      g_auto (GStrv) ids =
          g_strsplit (cir_exercise_get_text (cir_exercise_get (i))->lessons, ", ", -1);

      for (char **id = ids; *id != NULL; id++)
        {
          g_assert_nonnull (cir_library_find (library, *id));
          g_assert_true (cir_exercise_list_find_for_lesson (list, *id) == cir_exercise_get (i));
        }
    }
  g_assert_null (cir_exercise_list_find_for_lesson (list, "call-stack"));
  g_assert_null (cir_exercise_list_find_for_lesson (list, "/class/retry.lesson"));
}

static void
test_report (void)
{
  g_autoptr (CirVerdict) verdict = judge (
      cir_exercise_find ("SLEEP"), "const sleep = (ms) => new Promise((r) => setTimeout(r, 100));");
  g_autofree char *summary = cir_verdict_dup_summary (verdict);
  const CirResult *failure = find_failure (verdict);

  g_assert_cmpstr (summary, ==, "Wrong: passed 0 of 5 scenarios.");
  g_assert_cmpstr (failure->title, ==, "Waits for the time asked");
  g_assert_cmpstr (failure->expected, ==, "0 ms: before\n500 ms: after");
  g_assert_cmpstr (failure->actual, ==, "0 ms: before\n100 ms: after");
}

static void
test_clues (void)
{
  g_autoptr (CirVerdict) verdict =
      judge (cir_exercise_find ("debounce"), "function debounce(fn, ms) {\n"
                                             "  return (text) => {\n"
                                             "    console.log('typed', text);\n"
                                             "    if (text === 'ja') fn(text);\n"
                                             "    if (text === 'java') throw new Error('long');\n"
                                             "  };\n"
                                             "}\n"
                                             "console.log('loaded');\n");
  char *const *clues = find_failure (verdict)->clues;

  g_assert_cmpstr (clues[CIR_CLUE_CALLS], ==,
                   "0 ms: debounce(print, 300)\n0 ms: search(\"j\")\n200 ms: search(\"ja\")\n"
                   "200 ms: ↳ print(\"ja\")\n400 ms: search(\"jav\")\n600 ms: search(\"java\")");
  g_assert_cmpstr (clues[CIR_CLUE_LOGS], ==,
                   "0 ms: typed j\n200 ms: typed ja\n400 ms: typed jav\n600 ms: typed java");
  g_assert_cmpstr (clues[CIR_CLUE_ERRORS], ==, "Line 5: Error: long");
  g_assert_null (clues[CIR_CLUE_FINDINGS]);
}

static void
test_finding (void)
{
  g_autoptr (CirVerdict) verdict =
      judge (cir_exercise_find ("sleep"),
             "function sleep(ms) {\n  return new Promise((r) => setTimeout(r(), ms));\n}");

  g_assert_true (g_str_has_prefix (find_failure (verdict)->clues[CIR_CLUE_FINDINGS],
                                   "Line 2: “r()” runs at once"));
}

static void
test_error_lines (void)
{
  static const struct
  {
    const char *solution;
    const char *errors; /* NULL for none */
  } rows[] = {
    { "async function retry(fn) {\n  await fn();\n  wait();\n}", "Line 3: ReferenceError: *" },
    { "async function retry(fn) {\n\n  (await fn()).a.b;\n}", "Line 3: TypeError: *" },
    { "const retry = () => new Promise(() => {\n  null.a;\n});", "Line 2: TypeError: *" },
    { "\nnull.a;\nconst retry = (fn) => fn();", "Line 2: TypeError: *" },
    { "const retry = async (fn) => await fn();", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (CirVerdict) verdict = judge (cir_exercise_find ("retry"), rows[i].solution);
      const char *errors = find_failure (verdict)->clues[CIR_CLUE_ERRORS];

      if (rows[i].errors == NULL
              ? errors != NULL
              : errors == NULL || !g_pattern_match_simple (rows[i].errors, errors))
        g_test_fail_printf ("%s gave %s", rows[i].solution, errors);
    }
}

static void
test_reasons (void)
{
  static const struct
  {
    const char *exercise;
    const char *solution;
    const char *reason;
  } rows[] = {
    { "promiseAll", "\n\nlet let;", "Line 3: *" },
    { "promiseAll", "\n// @route /a", "Line 2: *" },
    { "promiseAll", "", "It defines no function named promiseAll." },
    { "promiseAll", "const promiseAll = (v) => Promise.all(v);", "It calls Promise.all, *" },
    { "sleep", "const sleep = async () => {};",
      "*: expected “500 ms: after”, but got “0 ms: after”." },
    { "sleep", "const sleep = () => new Promise(() => {});", "*: “500 ms: after” never came." },
    { "sleep",
      "const sleep = (ms) => new Promise((r) => {\n setTimeout(r, 1e5); setTimeout(r, ms); });",
      "It leaves a timer behind: the one set on line 2 *" },
    { "sleep",
      "const sleep = (ms) => new Promise((r) => {\n Promise.reject(); setTimeout(r, ms); });",
      "It loses an error: the promise made on line 2 *" },
    { "sleep",
      "let left = 9;\nconst sleep = (ms) => new Promise((r) => left-- > 0 && setTimeout(r, ms));",
      "“*” passes alone, but not *" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (CirVerdict) verdict =
          judge (cir_exercise_find (rows[i].exercise), rows[i].solution);
      g_autofree char *reason = cir_verdict_dup_reason (verdict);

      if (!g_pattern_match_simple (rows[i].reason, reason))
        g_test_fail_printf ("“%s” is not “%s”", reason, rows[i].reason);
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

      if (is_sampled (i))
        g_test_add_data_func (solutions, exercise, test_solutions);
      g_test_add_data_func (languages, exercise, test_languages);
    }
  g_test_add_func ("/exercises/report", test_report);
  g_test_add_func ("/exercises/clues", test_clues);
  g_test_add_func ("/exercises/finding", test_finding);
  g_test_add_func ("/exercises/error-lines", test_error_lines);
  g_test_add_func ("/exercises/reasons", test_reasons);
  g_test_add_func ("/exercises/lessons-lead-to-them", test_lessons_lead_to_them);
  return g_test_run ();
}
