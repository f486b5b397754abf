/* A teacher's own exercise files. */
#include "../activities/helpers.h"

#include <glib/gstdio.h>

#include "activities/exercises/cir-exercise-list.h"
#include "activities/exercises/cir-judge.h"

/* Five lines. */
#define HEAD                                                                                       \
  "format: 1\ntitle: Twice\nstatement: Double it.\nfunction: twice\nstarter: let twice;\n"
#define SCENARIO "scenario: Two\nrun: console.log(twice(2));\nexpect: 4\n"
#define RIGHT "const twice = (n) => 2 * n;"

static char *
write_file (const char *name, const char *text)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

/* Returns: the error in @text, or why @solution is wrong, or "right" */
static char *
try_file (const char *text, const char *solution)
{
  g_autofree char *path = write_file ("a.exercise", text);
  g_autoptr (GError) error = NULL;
  g_autoptr (CirExercise) exercise = cir_exercise_load (path, &error);
  g_autoptr (CirVerdict) verdict =
      exercise != NULL ? cir_judge (exercise, solution, NULL, &error) : NULL;

  if (verdict == NULL)
    return g_strdup (error->message);
  return cir_verdict_is_right (verdict) ? g_strdup ("right") : cir_verdict_dup_reason (verdict);
}

static void
assert_outcome (const char *text, const char *solution, const char *pattern)
{
  g_autofree char *outcome = try_file (text, solution);

  if (!g_pattern_match_simple (pattern, outcome))
    g_test_fail_printf ("“%s” is not “%s”, for:\n%s", outcome, pattern, text);
}

static void
test_errors (void)
{
  static const char *const rows[][2] = {
    { "title: Twice\n", "a.exercise:1: *format: 1*" },
    { HEAD, "a.exercise:1: The exercise has no “run”." },
    { HEAD SCENARIO "hnit: x\n", "a.exercise:9: *no field named “hnit”." },
    { HEAD SCENARIO "title: x\n", "a.exercise:9: “title” is given twice." },
    { HEAD SCENARIO "stateless: maybe\n", "a.exercise:9: *“yes” or “no”." },
    { HEAD SCENARIO "runtime: deno\n", "a.exercise:9: *“browser” or “node”." },
    { HEAD SCENARIO "scenario: Three\n", "a.exercise:9: This “scenario” has no “run”." },
    { HEAD SCENARIO "expect: 6\n", "a.exercise:9: This “expect” has no “run”." },
    { HEAD SCENARIO "run: twice(3);\nexpect:\n", "a.exercise:9: *needs a “scenario”*" },
    { HEAD "scenario: One\nrun: twice(1);\n" SCENARIO, "a.exercise:7: *needs an “expect”*" },
    { HEAD "scenario: A\nrun: 1\nexpect:\n```\na\n12000 ms: b\n```\n", "a.exercise:11: A time *" },
    { HEAD "scenario: A\nrun:\n```\n1;\n// @route /a\n```\nexpect:\n", "a.exercise:10: *" },
    { HEAD "scenario: A\nrun: let let;\nexpect:\n", "The exercise’s own scenario “A” has *" },
    { "format: 1\ntitle: T\nstatement: S\nstarter: x\n" SCENARIO, "a.exercise:6: *no “function”." },
    { "format: 1\ntitle: T\nstatement: S\nstarter: x\nfunction: twice(n)\n" SCENARIO,
      "a.exercise:5: “function” must be just a name*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    assert_outcome (rows[i][0], RIGHT, rows[i][1]);
}

static void
test_as_people_save_it (void)
{
  assert_outcome ("\xef\xbb\xbf"
                  "Format: 1\r\nTITLE : Twice\r\nStatement: Double it.\r\nFunction:  twice \r\n"
                  "Starter: let twice;\r\nStateless: Yes\r\nScenario: Late\r\nRun:\r\n```js\r\n"
                  "setTimeout(() => console.log(twice(2)), 300);\r\n```\r\n"
                  "Expect:\r\n```\r\n\r\n  ? 100MS: 2\r\n  200ms – 300 ms :4  \r\n```\r\n",
                  RIGHT, "right");
}

static void
test_fields (void)
{
  static const char *const rows[][3] = {
    { HEAD SCENARIO, "const twice = (n) => { console.log('hi'); return 2 * n; };", "right" },
    { HEAD SCENARIO "judge-logs: yes\n", "const twice = (n) => { console.log('hi'); return 4; };",
      "*but got “hi”." },
    { HEAD
      "judge-logs: yes\nstateless: yes\nscenario: A\nrun: twice('a');\nexpect:\n```\na\na\n```\n"
      "scenario: B\nrun: twice('b');\nexpect:\n```\nb\nb\n```\n",
      "const twice = (x) => setTimeout(() => console.log(x + '\\n' + x));\ntwice('demo');",
      "right" },
    { HEAD "scenario: A\nrun: twice(1);\nexpect:\n", RIGHT, "right" },
    { HEAD "helper: const two = 2;\nhelper: const unused = null.a;\n"
           "helper: function show() { console.log(twice(two)); }\n"
           "scenario: A\nrun: show();\nexpect: 4\n",
      RIGHT, "right" },
    { HEAD
      "runtime: node\nscenario: A\nrun: setImmediate(() => console.log(twice(2)));\nexpect: 4\n",
      RIGHT, "right" },
    { HEAD
      "scenario: A\nrun:\n```\n// @route /n 200 300ms 4\nconsole.log(await twice('/n'));\n```\n"
      "expect: 300 ms: 8\n",
      "const twice = async (url) => 2 * (await (await fetch(url)).json());", "right" },
    { HEAD SCENARIO "stateless: yes\n", RIGHT "setInterval(Date, 1); setInterval(Date, 1);",
      "right" },
    { HEAD SCENARIO, "let n = 0;\nconst twice = (x) => (n += 2 * x);", "right" },
    { HEAD SCENARIO "stateless: yes\n", "let n = 0;\nconst twice = (x) => (n += 2 * x);",
      "“Two” passes alone, *" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    assert_outcome (rows[i][0], rows[i][1], rows[i][2]);
}

static void
test_manuals_example (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "docs", "exercises.md", NULL);
  g_autofree char *manual = NULL;
  g_auto (GStrv) pieces = NULL;
  g_autoptr (CirLessonFile) file = NULL;
  const char *example;

  g_assert_true (g_file_get_contents (path, &manual, NULL, NULL));
  pieces = g_strsplit (manual, "````", -1);
  example = pieces[1] + strlen ("text\n");
  file = cir_lesson_file_parse ("example", example, -1, NULL);
  assert_outcome (example, cir_lesson_file_part_get (file->parts->pdata[0], "solution"), "right");
  assert_outcome (example, cir_lesson_file_part_get (file->parts->pdata[0], "starter"),
                  "*but got*");
}

static void
test_folder (void)
{
  g_autoptr (CirLibrary) library = cir_library_new ();
  g_autoptr (CirExerciseList) list = cir_exercise_list_new ();
  g_autofree char *good =
      write_file ("2.EXERCISE.txt", HEAD SCENARIO "lessons: Bell.lesson, retry\n");
  g_autofree char *bad = write_file ("1.exercise", HEAD);

  cir_exercise_list_follow (list, library);
  cir_library_set_folder (library, g_get_home_dir ());
  g_assert_cmpuint (cir_exercise_list_count (list), ==, cir_exercise_count () + 1);
  g_assert_cmpint (cir_exercise_list_find (list, good), ==, 0);
  g_assert_cmpstrv (cir_library_get_problems (library),
                    ((const char *[]){ "1.exercise:1: The exercise has no “run”.", NULL }));
  g_assert_true (cir_exercise_list_find_for_lesson (list, "/class/bell.lesson") ==
                 cir_exercise_list_get (list, 0));
  g_assert_true (cir_exercise_list_find_for_lesson (list, "retry") ==
                 cir_exercise_list_get (list, 0));

  g_assert_nonnull (cir_exercise_list_add (list, good, NULL));
  g_free (write_file ("1.exercise", HEAD SCENARIO));
  cir_library_reload (library);
  g_assert_cmpuint (cir_exercise_list_count (list), ==, cir_exercise_count () + 2);
  g_assert_cmpint (cir_exercise_list_find (list, bad), ==, 0);
  g_assert_null (cir_library_get_problems (library)[0]);

  cir_library_set_folder (library, NULL);
  g_assert_cmpuint (cir_exercise_list_count (list), ==, cir_exercise_count ());
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/exercise-format/errors", test_errors);
  g_test_add_func ("/exercise-format/as-people-save-it", test_as_people_save_it);
  g_test_add_func ("/exercise-format/fields", test_fields);
  g_test_add_func ("/exercise-format/manuals-example", test_manuals_example);
  g_test_add_func ("/exercise-format/folder", test_folder);
  return g_test_run ();
}
