/* Each folder under released/ holds files as that commit's release stored them. */
#include "config.h"

#include "checks.h"
#include "lessons/cir-lesson.h"

static void
install (const char *from, const char *folder, const char *name)
{
  g_autofree char *source =
      g_test_build_filename (G_TEST_DIST, "window/released", from, name, NULL);
  g_autofree char *target = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (target);
  g_autofree char *text = read_file (source);

  g_assert_nonnull (text);
  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  g_assert_true (g_file_set_contents (target, text, -1, NULL));
}

static void
assert_ccd4fc3_is_whole (CirWindow *window)
{
  CirWorkspace *workspace = cir_window_get_workspace (window);
  CirCourse *course = cir_workspace_get_course (workspace);
  CirProgress *progress = cir_course_get_progress (course);
  CirDocument *document = cir_workspace_get_document (workspace);
  CirSettings *settings = cir_workspace_get_settings (workspace);
  CirSession *session = harness_get_session (window);
  double zoom;

  g_assert_null (harness_find_dialog (window));
  g_assert_cmpstr (cir_lesson_get_id (cir_course_get_lesson (course)), ==, "phases");
  g_assert_true (g_pattern_match_simple ("// @runtime node\n// @file nota.txt olá\n*"
                                         "console.log(\"script\");// minha anotao\n// ção `é",
                                         cir_session_get_source (session)));
  g_assert_true (cir_progress_is_done (progress, CIR_WORK_LESSON, "compositor"));
  g_assert_nonnull (cir_library_find (cir_course_get_library (course), "compositor"));
  g_assert_true (cir_progress_is_done (progress, CIR_WORK_EXERCISE, "sleep"));

  g_object_get (settings, "zoom", &zoom, NULL);
  g_assert_cmpfloat (zoom, ==, 1.1);
  g_assert_cmpstrv (cir_settings_get_recent_files (settings),
                    ((const char *[]){ "/srv/aula/baixar.js", NULL }));

  cir_activities_start (cir_workspace_get_activities (workspace), CIR_ACTIVITY_EXERCISES);
  g_assert_cmpstr (cir_session_get_source (session), ==,
                   "const sleep = (ms) => new Promise((r) => setTimeout(r, ms)); // solução\n");

  cir_document_show (document);
  g_assert_cmpstr (cir_document_get_path (document), ==, "/srv/aula/baixar.js");
  g_assert_true (cir_document_is_modified (document));
  g_assert_true (
      g_pattern_match_simple ("const sleep = (ms) => *\n\nasync function baixar(id) {\n*"
                              "console.log('fim do script');\n// rascunho: aço, 100% <b>",
                              cir_session_get_source (session)));
  cir_course_resume (course);
}

static void
test_ccd4fc3_home (void)
{
  install ("ccd4fc3/config", g_get_user_config_dir (), "ciranda/settings.ini");
  install ("ccd4fc3/data", g_get_user_data_dir (), "ciranda/progress.json");
  install ("ccd4fc3/data", g_get_user_data_dir (), "ciranda/drafts/draft-1.ini");

  /* The second launch reads what the first wrote back. */
  for (guint launch = 0; launch < 2; launch++)
    {
      CirWindow *window = harness_open ();

      assert_ccd4fc3_is_whole (window);
      harness_close (window);
    }
}

static void
test_ccd4fc3_lesson (void)
{
  CirWindow *window = harness_open ();
  CirCourse *course = cir_workspace_get_course (cir_window_get_workspace (window));
  g_autofree char *path = make_file ("doorbell.lesson", NULL);
  g_autoptr (GError) error = NULL;
  const CirLessonText *text;

  install ("ccd4fc3", g_get_home_dir (), "doorbell.lesson");
  cir_syllabus_set_folder (cir_course_get_syllabus (course), g_get_home_dir ());
  g_assert_true (cir_course_open (course, path));
  harness_wait_for_run (window);

  text = cir_lesson_get_text (cir_course_get_lesson (course), NULL);
  g_assert_cmpstr (text->title, ==, "The doorbell");
  g_assert_cmpstr (text->chapter, ==, "Week 3");
  g_assert_cmpstr (text->watch, ==,
                   "The bell is set for 0 ms. Does `ring` run before the last line?");
  g_assert_cmpstr (text->closing, ==, "Zero means \"when the stack is empty\".");
  g_assert_cmpuint (text->moments->len, ==, 1);
  cir_lesson_check (cir_course_get_lesson (course), NULL,
                    cir_session_get_trace (harness_get_session (window)), &error);
  g_assert_no_error (error);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/window/released/ccd4fc3/home", test_ccd4fc3_home);
  g_test_add_func ("/window/released/ccd4fc3/lesson", test_ccd4fc3_lesson);
  return g_test_run ();
}
