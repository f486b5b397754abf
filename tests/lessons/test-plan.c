/* A class plan's file, and the way that it gives through the lessons. */

#include <glib/gstdio.h>

#include "i18n/cir-language.h"
#include "lessons/cir-syllabus.h"

#define LESSON "format: 1\ntitle: Bell\ncode:\n```\nlet a;\n```\n"

static char *
write_file (const char *name, const char *text)
{
  char *path = g_build_filename (g_get_user_cache_dir (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static CirPlan *
new_plan (const char *const *ids)
{
  CirPlan *plan = cir_plan_new ();

  for (; *ids != NULL; ids++)
    g_ptr_array_add (plan->ids, g_strdup (*ids));
  return plan;
}

static void
test_as_people_save_it (void)
{
  static const char *const texts[] = {
    "format: 1\ntitle: Aula três\nlesson: blocking\nlesson: own/bell.lesson\n",
    "\xef\xbb\xbf"
    "Format: 1\r\nTITLE :  Aula três \r\n# first\r\nLesson: Blocking\r\n\r\n"
    "lesson:own\\bell.lesson",
    "format: 1\nlesson: blocking\nlesson: ./own/../own/bell.lesson\ntitle: Aula tr\xeas\n",
  };
  g_autofree char *bell = write_file ("own/bell.lesson", LESSON);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *path = write_file ("week.plan", texts[i]);
      g_autoptr (GPtrArray) lessons = NULL;
      g_autoptr (GError) error = NULL;
      g_autoptr (CirPlan) plan = cir_plan_load (path, &lessons, &error);

      g_assert_no_error (error);
      g_assert_cmpstr (plan->title, ==, "Aula três");
      g_assert_cmpuint (lessons->len, ==, 2);
      g_assert_cmpstr (cir_lesson_get_id (lessons->pdata[0]), ==, "blocking");
      g_assert_cmpstr (cir_lesson_get_id (lessons->pdata[1]), ==, bell);
    }
  g_assert_true (cir_plan_is_file_name ("WEEK.Plan.txt"));
  g_assert_false (cir_plan_is_file_name ("plan.js"));
}

static void
test_errors (void)
{
  static const char *const rows[][2] = {
    { "lesson: blocking\n", "a.plan:1: The file must start*" },
    { "format: 1\ntitle: Empty\n", "a.plan:1: The plan has no “lesson”." },
    { "format: 1\nlesson: blokcing\n", "a.plan:2: There is no lesson “blokcing”*" },
    { "format: 1\nlesson: gone.lesson\n", "a.plan:2: The lesson “gone.lesson” is missing*" },
    { "format: 1\nlesson: broken.lesson\n", "a.plan:2: broken.lesson:2: *" },
    { "format: 1\nlesson: fetch\nlesson: FETCH\n", "a.plan:3: “FETCH” is given twice." },
    { "format: 1\nlessons: fetch\n", "a.plan:2: A plan has no field “lessons”*" },
  };

  g_free (write_file ("broken.lesson", "format: 1\noops\n"));
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *path = write_file ("a.plan", rows[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (cir_plan_load (path, NULL, &error));
      if (!g_pattern_match_simple (rows[i][1], error->message))
        g_test_fail_printf ("%s", error->message);
    }
}

static void
test_travels (void)
{
  g_autofree char *bell = write_file ("lessons/o  sino #1.lesson", LESSON);
  g_autofree char *path = write_file ("plans/week.plan", "");
  g_autoptr (CirPlan) plan = new_plan ((const char *[]){ bell, "fetch", NULL });
  g_autofree char *text = NULL;
  g_autofree char *sent = NULL;
  g_autofree char *sent_bell = write_file ("mail/inbox/o  sino #1.lesson", LESSON);
  g_autoptr (CirPlan) here = NULL;
  g_autoptr (CirPlan) there = NULL;

  g_assert_true (cir_plan_save (plan, path, NULL));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_null (strstr (text, g_get_user_cache_dir ()));
  here = cir_plan_load (path, NULL, NULL);
  g_assert_cmpint (cir_plan_find (here, bell), ==, 0);

  sent = write_file ("mail/inbox/week.plan", text);
  there = cir_plan_load (sent, NULL, NULL);
  g_assert_cmpint (cir_plan_find (there, sent_bell), ==, 0);
  g_assert_cmpint (cir_plan_find (there, "fetch"), ==, 1);
}

static const char *
get_next (CirSyllabus *syllabus, const char *id)
{
  CirLesson *lesson = cir_library_find (cir_syllabus_get_library (syllabus), id);

  cir_syllabus_visit (syllabus, lesson);
  lesson = cir_syllabus_get_next (syllabus, lesson);
  return lesson != NULL ? cir_lesson_get_id (lesson) : NULL;
}

static void
test_next (void)
{
  g_autofree char *bell = write_file ("bell.lesson", LESSON);
  g_autoptr (CirPlan) plan = new_plan ((const char *[]){ "fetch", bell, "call-stack", NULL });
  g_autoptr (CirProgress) progress = cir_progress_new (NULL);
  g_autoptr (CirSyllabus) syllabus = cir_syllabus_new (progress);
  g_autoptr (CirSyllabus) other_windows = cir_syllabus_new (progress);
  g_autoptr (CirPlan) kept = NULL;

  cir_syllabus_set_track (syllabus, CIR_TRACK_PLAN);
  g_assert_cmpstr (get_next (syllabus, "call-stack"), ==, "engine-and-runtime");

  cir_syllabus_set_plan (syllabus, plan);
  g_assert_cmpstr (get_next (syllabus, "blocking"), ==, "fetch");
  g_assert_cmpstr (get_next (syllabus, "fetch"), ==, bell);
  g_assert_cmpstr (get_next (syllabus, "blocking"), ==, bell);
  g_assert_cmpstr (get_next (syllabus, bell), ==, "call-stack");
  g_assert_null (get_next (syllabus, "call-stack"));
  g_assert_cmpstr (get_next (other_windows, "fetch"), ==, bell);

  /* As when a memory stick is out. */
  g_assert_cmpint (g_remove (bell), ==, 0);
  cir_library_reload (cir_syllabus_get_library (syllabus));
  g_assert_cmpstr (get_next (syllabus, "fetch"), ==, "call-stack");
  kept = cir_syllabus_dup_plan (syllabus);
  g_assert_cmpint (cir_plan_find (kept, bell), ==, 1);
}

static void
test_released_first_class (void)
{
  g_autofree char *path =
      write_file ("progress.json", "{\"format\":1,\"entries\":{\"bookmark/first-class\":\"yes\"}}");
  g_autoptr (CirProgress) progress = cir_progress_new (path);
  g_autoptr (CirSyllabus) syllabus = cir_syllabus_new (progress);

  g_assert_cmpint (cir_syllabus_get_track (syllabus), ==, CIR_TRACK_FIRST_CLASS);
  g_assert_cmpstr (get_next (syllabus, "call-stack"), ==, "timer-journey");
  g_assert_cmpstr (get_next (syllabus, "pause-one-function"), ==, "taking-turns");
}

static void
test_folder_of_exercises (void)
{
  g_autofree char *path = write_file ("Sum.EXERCISE", "");
  g_autoptr (CirLibrary) library = cir_library_new ();

  g_assert_null (cir_library_get_exercise_paths (library)[0]);
  cir_library_set_folder (library, g_get_user_cache_dir ());
  g_assert_cmpstrv (cir_library_get_exercise_paths (library), ((const char *[]){ path, NULL }));
  g_assert_null (cir_library_get_problems (library)[0]);
  cir_library_set_folder (library, NULL);
  g_assert_null (cir_library_get_exercise_paths (library)[0]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cir_language_init ();
  cir_language_set (CIR_LANGUAGE_ENGLISH);

  g_test_add_func ("/plan/as-people-save-it", test_as_people_save_it);
  g_test_add_func ("/plan/errors", test_errors);
  g_test_add_func ("/plan/travels", test_travels);
  g_test_add_func ("/plan/next", test_next);
  g_test_add_func ("/plan/released-first-class", test_released_first_class);
  g_test_add_func ("/library/folder-of-exercises", test_folder_of_exercises);
  return g_test_run ();
}
