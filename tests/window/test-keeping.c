/* Work survives a second window, a second process, a damaged file, a full disk and a restart. */
#include "config.h"

#include <signal.h>
#include <sys/resource.h>

#include "checks.h"
#include "i18n/cir-language.h"

#define SOLUTION "const sleep = (ms) => new Promise((r) => setTimeout(r, ms));"

static CirActivities *
get_activities (CirWindow *window)
{
  return cir_workspace_get_activities (cir_window_get_workspace (window));
}

static const char *
get_source (CirWindow *window)
{
  return cir_session_get_source (harness_get_session (window));
}

static CirWindow *
open_another (CirWindow *window)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  g_autoptr (GList) before = g_list_copy (gtk_application_get_windows (application));
  GList *link;

  g_action_group_activate_action (G_ACTION_GROUP (application), "new-window", NULL);
  for (link = gtk_application_get_windows (application); g_list_find (before, link->data) != NULL;)
    link = link->next;
  harness_wait_for_run (link->data);
  return link->data;
}

/* No file may grow. The test's own output is a pipe. */
static void
set_disk_full (gboolean full)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = full ? 0 : limit.rlim_max;
  setrlimit (RLIMIT_FSIZE, &limit);
}

/* A file where Ciranda's folder belongs stops even root from writing there. */
static void
block_home (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "ciranda", NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  g_assert_true (g_file_set_contents (path, "", -1, NULL));
}

static void
close_answering (CirWindow *window, const char *reason, const char *button)
{
  gtk_window_close (GTK_WINDOW (window));
  answer (window, reason, button);
}

static void
choose_path (CirWindow *window, const char *path)
{
  GtkWindow *dialog;

  harness_wait_until (GTK_IS_FILE_CHOOSER (dialog = harness_find_dialog (window)));
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), path);
  gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT);
  harness_wait_until (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_windows_edit_one_lesson (void)
{
  CirWindow *first = harness_open ();
  CirWindow *second = open_another (first);

  type_text (first, "// one");
  type_text (second, " two");
  type_text (first, " three");
  g_assert_true (g_str_has_suffix (get_source (second), "// one two three"));
  harness_close (first);
  harness_close (second);

  first = harness_open ();
  g_assert_true (g_str_has_suffix (get_source (first), "// one two three"));
  harness_close (first);
}

static void
test_windows_edit_one_exercise (void)
{
  CirWindow *first = harness_open ();
  CirWindow *second = open_another (first);
  CirWorkbook *workbook = cir_activities_get_workbook (get_activities (second));

  cir_activities_start (get_activities (first), CIR_ACTIVITY_EXERCISES);
  cir_activities_start (get_activities (second), CIR_ACTIVITY_EXERCISES);
  cir_workbook_check (workbook);
  harness_wait_until (!cir_workbook_is_checking (workbook));
  cir_workbook_open_result (workbook, 0);

  cir_session_set_source (harness_get_session (first), "// one");
  type_text (second, " two");
  g_assert_cmpstr (get_source (first), ==, "// one two");
  harness_close (first);
  harness_close (second);
}

static int
get_text_size (CirWindow *window)
{
  harness_settle (window);
  return pango_font_description_get_size (pango_context_get_font_description (
      gtk_widget_get_pango_context (GTK_WIDGET (get_editor (window)))));
}

static void
test_windows_share_settings (void)
{
  g_autofree char *one = make_file ("one.js", "1;");
  g_autofree char *two = make_file ("two.js", "2;");
  CirWindow *first = harness_open ();
  CirWindow *second = open_another (first);
  int size = get_text_size (second);

  cir_window_open (first, one);
  cir_window_open (second, two);
  harness_activate (first, "view.zoom(5)");
  g_assert_cmpint (get_text_size (first), >, size);
  g_assert_cmpint (get_text_size (second), ==, size);

  harness_activate (second, "play.speed(0.5)");
  g_assert_cmpfloat (cir_player_get_speed (harness_get_player (first)), ==, 1);
  harness_activate (second, "view.language::pt_BR");
  harness_wait_until (harness_find_label (first, "Próximo passo") != NULL);
  harness_close (second);
  harness_close (first);

  first = harness_open ();
  g_assert_cmpstr (cir_language_get (), ==, CIR_LANGUAGE_PORTUGUESE);
  g_assert_cmpfloat (cir_player_get_speed (harness_get_player (first)), ==, 0.5);
  g_assert_cmpint (get_text_size (first), >, size);
  g_assert_cmpstrv (
      cir_settings_get_recent_files (cir_workspace_get_settings (cir_window_get_workspace (first))),
      ((const char *[]){ two, one, NULL }));
  harness_close (first);
}

static void
test_processes_merge_settings (void)
{
  CirSettings *first = cir_settings_new ();
  CirSettings *second = cir_settings_new ();
  g_autoptr (CirSettings) later = cir_settings_new ();
  double speed, zoom;

  cir_settings_load (first);
  cir_settings_load (second);
  g_object_set (first, "speed", 2.0, NULL);
  g_object_set (second, "zoom", 1.5, NULL);
  cir_settings_add_recent_file (first, "/one.js");
  cir_settings_add_recent_file (second, "/two.js");
  cir_settings_add_recent_file (first, "/three.js");
  g_assert_finalize_object (first);
  g_assert_finalize_object (second);

  cir_settings_load (later);
  g_object_get (later, "speed", &speed, "zoom", &zoom, NULL);
  g_assert_cmpfloat (speed, ==, 2);
  g_assert_cmpfloat (zoom, ==, 1.5);
  g_assert_cmpstrv (cir_settings_get_recent_files (later),
                    ((const char *[]){ "/three.js", "/two.js", "/one.js", NULL }));
}

static void
test_damaged_files_are_told_of (void)
{
  const struct
  {
    const char *folder;
    const char *name;
    const char *text;
    const char *suffix;
  } rows[] = {
    { g_get_user_config_dir (), "settings.ini", "zoom=", ".unreadable-1" },
    { g_get_user_data_dir (), "progress.json", "{\"format\": 1, \"entr", ".damaged-1" },
    { g_get_user_data_dir (), "drafts/draft-1.ini", "[Ciranda]\ntext=cut sh", ".unreadable-1" },
    { g_get_user_data_dir (), "drafts/draft-1.ini", "[Ciranda]\nformat=1\ntext=\xff",
      ".unreadable-2" },
    { g_get_user_data_dir (), "drafts/draft-2.ini", "", ".unreadable-1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *path = g_build_filename (rows[i].folder, "ciranda", rows[i].name, NULL);
      g_autofree char *aside = g_strconcat (path, rows[i].suffix, NULL);
      g_autofree char *folder = g_path_get_dirname (path);
      CirWindow *window;

      g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
      g_assert_true (g_file_set_contents (path, rows[i].text, -1, NULL));
      window = harness_open ();
      answer (window, aside, "Close");
      harness_close (window);
      assert_dup_equals (read_file (aside), rows[i].text);
    }
}

static void
test_unreadable_progress_is_told_of (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "ciranda/progress.json", NULL);
  CirWindow *window;

  g_assert_no_errno (g_mkdir_with_parents (path, 0700));
  window = harness_open ();
  answer (window, "Your progress cannot be read", "Close");
  harness_close (window);
}

static void
test_full_disk_is_not_called_saved (void)
{
  CirWindow *window = harness_open ();

  set_disk_full (TRUE);
  type_text (window, "// one");
  harness_wait_until (harness_find_label (window, "Your version cannot be saved") != NULL);
  g_assert_null (harness_find_label (window, "Your version is saved"));
  close_answering (window, "lessons and exercises cannot be kept", "Cancel");

  set_disk_full (FALSE);
  type_text (window, " two");
  harness_wait_until (harness_find_label (window, "Your version is saved") != NULL);
  harness_close (window);
}

static void
test_reading_alone_asks_nothing (void)
{
  block_home ();
  harness_close (harness_open ());
}

static void
assert_solved_exercise_is_asked_about (void)
{
  g_autofree char *path = make_file ("edits.js", NULL);
  CirWorkbook *workbook;
  CirWindow *window;

  window = harness_open ();
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  workbook = cir_activities_get_workbook (get_activities (window));
  cir_activities_start (get_activities (window), CIR_ACTIVITY_EXERCISES);
  cir_session_set_source (harness_get_session (window), SOLUTION);
  cir_workbook_check (workbook);
  harness_wait_until (!cir_workbook_is_checking (workbook));

  /* Nothing is lost while another window stays open. */
  harness_close (open_another (window));

  close_answering (window, "lessons and exercises cannot be kept", "Save As");
  choose_path (window, path);
  harness_wait_until (window == NULL);
  assert_dup_equals (read_file (path), "// sleep\n" SOLUTION "\n");
}

static void
assert_snippet_is_saved_or_discarded (void)
{
  g_autofree char *path = make_file ("rescued.js", NULL);

  for (guint saving = FALSE; saving <= TRUE; saving++)
    {
      CirWindow *window = harness_open ();

      g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
      harness_load (window, "'mine';");
      close_answering (window, "Your snippet is not saved", saving ? "Save As" : "Discard");
      if (saving)
        choose_path (window, path);
      harness_wait_until (window == NULL);
    }
  assert_dup_equals (read_file (path), "'mine';");
}

/* One test, and the last: GTK keeps its list of chosen files in the folder where it first was. */
static void
test_read_only_home (void)
{
  block_home ();
  assert_solved_exercise_is_asked_about ();
  assert_snippet_is_saved_or_discarded ();
}

static void
test_launch_returns_to_the_activity (void)
{
  CirWindow *window = harness_open ();
  const CirExercise *retry = cir_exercise_find ("retry");

  cir_activities_start (get_activities (window), CIR_ACTIVITY_EXERCISES);
  cir_workbook_open (cir_activities_get_workbook (get_activities (window)), retry);
  cir_session_set_source (harness_get_session (window), "// Half done.");
  harness_close (window);

  window = harness_open ();
  g_assert_cmpint (cir_activities_get_activity (get_activities (window)), ==,
                   CIR_ACTIVITY_EXERCISES);
  g_assert_nonnull (harness_find_label (window, cir_exercise_get_title (retry)));
  assert_dup_equals (dup_editor_text (window), "// Half done.");
  cir_activities_start (get_activities (window), CIR_ACTIVITY_PRACTICE);
  cir_activities_deal (get_activities (window), 30042);
  harness_close (window);

  window = harness_open ();
  g_assert_cmpint (cir_activities_get_activity (get_activities (window)), ==,
                   CIR_ACTIVITY_PRACTICE);
  g_assert_cmpuint (cir_activities_get_puzzle (get_activities (window)), ==, 30042);
  cir_session_set_source (harness_get_session (window), "// What if?");
  harness_close (window);

  window = harness_open ();
  g_assert_cmpuint (cir_activities_get_puzzle (get_activities (window)), ==, 30042);
  g_assert_cmpstr (get_source (window), ==, "// What if?");
  cir_course_resume (cir_workspace_get_course (cir_window_get_workspace (window)));
  harness_close (window);

  window = harness_open ();
  g_assert_cmpint (cir_activities_get_activity (get_activities (window)), ==, CIR_ACTIVITY_NONE);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    GTestFunc test;
  } tests[] = {
    { "/keeping/windows-edit-one-lesson", test_windows_edit_one_lesson },
    { "/keeping/windows-edit-one-exercise", test_windows_edit_one_exercise },
    { "/keeping/windows-share-settings", test_windows_share_settings },
    { "/keeping/processes-merge-settings", test_processes_merge_settings },
    { "/keeping/damaged-files-are-told-of", test_damaged_files_are_told_of },
    { "/keeping/unreadable-progress-is-told-of", test_unreadable_progress_is_told_of },
    { "/keeping/full-disk-is-not-called-saved", test_full_disk_is_not_called_saved },
    { "/keeping/reading-alone-asks-nothing", test_reading_alone_asks_nothing },
    { "/keeping/launch-returns-to-the-activity", test_launch_returns_to_the_activity },
    { "/keeping/read-only-home", test_read_only_home },
  };

  harness_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add_func (tests[i].path, tests[i].test);
  return g_test_run ();
}
