/* Exercises and marking in the real window. */
#include "window-harness.h"

#include <glib/gstdio.h>
#include <gtksourceview/gtksource.h>

#include "widgets/activities/cir-activity-panel.h"
#include "widgets/dialogs/cir-marking-dialog.h"
#include "widgets/stage/cir-stage.h"

#define SLEEP "const sleep = (ms) => new Promise((r) => setTimeout(r, ms));"
#define OWN(title)                                                                                 \
  "format: 1\ntitle: " title "\nstatement: Double <it>.\nfunction: twice\n"                        \
  "starter: const twice = (n) => n;\nscenario: Two\nrun: console.log(twice(2));\nexpect: 4\n"

#define assert_shows(root, text) harness_wait_until (harness_find_label (root, text) != NULL)

static gpointer
wait_for_panel (CirWindow *window)
{
  harness_wait_for_run (window);
  harness_settle (window);
  return harness_find (window, CIR_TYPE_ACTIVITY_PANEL);
}

static char *
write_file (const char *folder, const char *name, const char *text)
{
  g_autofree char *parent = g_build_filename (g_get_home_dir (), folder, NULL);
  g_autofree char *path = g_build_filename (parent, name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return g_steal_pointer (&parent);
}

static void
replace_in_source (CirSession *session, const char *old, const char *new)
{
  g_autoptr (GString) text = g_string_new (cir_session_get_source (session));

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  cir_session_set_source (session, text->str);
}

static void
test_from_lesson_to_model (void)
{
  CirWindow *window = harness_open ();
  CirSession *session = harness_get_session (window);
  g_autofree char *model = NULL;
  gpointer panel;

  cir_course_open (cir_workspace_get_course (cir_window_get_workspace (window)), "var-and-let");
  harness_wait_for_run (window);
  harness_activate (window, "play.end");
  assert_shows (window, "Exercise");
  harness_click (window, "Exercise");
  panel = wait_for_panel (window);
  assert_shows (panel, "The countdown that is stuck");

  harness_click (panel, "Check");
  assert_shows (panel, "Wrong: passed 0 of 5 scenarios.");
  assert_shows (panel, "0 ms: countdown(3, 1000, show)\n0 ms: ↳ show(-1)");
  assert_shows (panel, "Line 4: The callbacks made in the loop on line 2 share one “n”.");
  g_assert_null (harness_find (panel, GTK_SOURCE_TYPE_VIEW));

  replace_in_source (session, "var n", "/* mine */ let n");
  harness_click (panel, "Check");
  assert_shows (panel, "Right: passed all 5 scenarios.");
  harness_wait_until (harness_find (panel, GTK_SOURCE_TYPE_VIEW) != NULL);
  g_object_get (gtk_text_view_get_buffer (harness_find (panel, GTK_SOURCE_TYPE_VIEW)), "text",
                &model, NULL);
  g_assert_nonnull (strstr (model, "for (let n = from;"));
  g_assert_nonnull (strstr (cir_session_get_source (session), "/* mine */"));

  harness_click (panel, "Step Through");
  harness_wait_for_run (window);
  harness_wait_until (harness_find (window, CIR_TYPE_STAGE) != NULL);
  harness_activate (window, "play.end");
  g_assert_cmpuint (
      g_list_model_get_n_items (cir_scheduler_get_console (cir_session_get_scheduler (session))),
      ==, 4);
  harness_click (panel, "Back to the Exercise");
  assert_shows (panel, "Right: passed all 5 scenarios.");
  harness_close (window);
}

static void
test_failure_in_the_player (void)
{
  CirWindow *window = harness_open ();
  CirSession *session = harness_get_session (window);
  gpointer panel;

  harness_activate (window, "play.activity::exercises");
  panel = wait_for_panel (window);
  harness_click (panel, "Hint");
  assert_shows (panel, "Only a timer can wait");
  harness_click (panel, "Check");
  assert_shows (panel, "500 ms: after");

  harness_click (panel, "Open in the Player");
  harness_wait_until (harness_find (window, CIR_TYPE_STAGE) != NULL);
  g_assert_nonnull (strstr (cir_session_get_source (session), "await sleep(500);"));
  harness_click (panel, "Back to the Exercise");

  /* An edit in the player puts the failure away. */
  harness_click (panel, "Open in the Player");
  assert_shows (panel, "500 ms: after");
  replace_in_source (session, "Return a promise", "Mended");
  g_assert_null (harness_find_label (panel, "500 ms: after"));
  harness_click (panel, "Back to the Exercise");
  harness_settle (window);
  g_assert_null (harness_find_label (panel, "500 ms: after"));
  harness_click (panel, "Check");
  assert_shows (panel, "500 ms: after");

  cir_session_set_source (session, SLEEP);
  assert_shows (panel, "The code has changed");
  harness_click (panel, "Check");
  assert_shows (panel, "Right: passed all 5 scenarios.");

  harness_click (panel, "Next Exercise");
  assert_shows (panel, "2. A scheduler");
  g_assert_true (g_str_has_prefix (cir_session_get_source (session), "function schedule("));
  harness_close (window);
}

static void
test_teachers_exercise (void)
{
  CirWindow *window = harness_open ();
  g_autofree char *folder = write_file ("class", "twice.exercise", OWN ("Twice"));
  g_autofree char *path = g_build_filename (folder, "twice.exercise", NULL);
  gpointer panel;

  cir_window_open (window, path);
  panel = wait_for_panel (window);
  assert_shows (panel, "Double <it>.");
  replace_in_source (harness_get_session (window), "=> n", "=> n + n");
  harness_click (panel, "Check");
  assert_shows (panel, "Twice ✓");
  harness_close (window);

  window = harness_open ();
  panel = wait_for_panel (window);
  assert_shows (panel, "Twice ✓");

  /* In the lesson folder it follows its file, and the learner's solution stays. */
  cir_library_set_folder (
      cir_course_get_library (cir_workspace_get_course (cir_window_get_workspace (window))),
      folder);
  g_free (write_file ("class", "twice.exercise", OWN ("Doubling")));
  assert_shows (panel, "Doubling ✓");
  g_assert_cmpstr (cir_session_get_source (harness_get_session (window)), ==,
                   "const twice = (n) => n + n;");
  harness_close (window);
}

static GtkWidget *
mark (CirWindow *window, const char *folder)
{
  GtkWidget *dialog;

  harness_activate (window, "win.mark");
  dialog = GTK_WIDGET (harness_find_dialog (window));
  g_assert_true (CIR_IS_MARKING_DIALOG (dialog));
  gtk_widget_activate_action (dialog, "marking.open-folder", "^ay", folder);
  return dialog;
}

static void
test_marking (void)
{
  CirWindow *window = harness_open ();
  CirSession *session = harness_get_session (window);
  g_autofree char *folder = write_file ("in", "<ana>.js", SLEEP);
  g_autofree char *csv_path = g_build_filename (folder, "marks.csv", NULL);
  g_autofree char *csv = NULL;
  GtkWidget *dialog;

  g_free (write_file ("in", "rui.js", "const sleep = async () => {}; // Rui's"));
  g_free (write_file ("in", "zé.txt", "Dear teacher"));
  dialog = mark (window, folder);
  assert_shows (dialog, "Right solutions: 1 of 3.");
  assert_shows (dialog, "<ana>.js");
  assert_shows (dialog, "Line 1: SyntaxError");

  harness_click (dialog, "✗");
  g_assert_false (gtk_widget_get_visible (dialog));
  assert_shows (wait_for_panel (window), "500 ms: after");
  g_assert_cmpstr (cir_session_get_title (session), ==, "rui.js");
  g_assert_cmpuint (cir_player_get_step (harness_get_player (window)), >, 0);
  replace_in_source (session, "Rui's", "a remark");

  harness_click (window, "Back to the Marks");
  g_assert_true (gtk_widget_get_visible (dialog));
  g_assert_cmpstr (cir_session_get_source (session), ==,
                   cir_exercise_get_text (cir_exercise_find ("sleep"))->starter);

  gtk_widget_activate_action (dialog, "marking.save", "^ay", csv_path);
  g_assert_true (g_file_get_contents (csv_path, &csv, NULL, NULL));
  g_assert_nonnull (strstr (csv, "\r\nrui.js,wrong,0,failed,"));

  /* The window may close while the dialog is aside. */
  assert_shows (dialog, "✗");
  harness_click (dialog, "✗");
  harness_close (window);
}

static void
test_marking_is_cancelled (void)
{
  CirWindow *window = harness_open ();
  g_autofree char *folder = write_file ("in", "1.js", SLEEP);
  g_autofree char *own = write_file ("class", "twice.exercise", OWN ("Twice"));
  g_autofree char *path = g_build_filename (own, "twice.exercise", NULL);
  GtkWidget *dialog;

  g_free (write_file ("in", "2.js", "for (;;);"));
  dialog = mark (window, folder);
  gtk_widget_activate_action (dialog, "marking.cancel", NULL);
  assert_shows (dialog, "Cancelled. Files marked: 0 of 2.");

  g_free (write_file ("in", "2.js", "const twice = (n) => 2 * n;"));
  gtk_widget_activate_action (dialog, "marking.open-exercise", "^ay", path);
  assert_shows (dialog, "Right solutions: 1 of 2.");
  assert_shows (dialog, "It defines no function named twice.");

  gtk_widget_activate_action (dialog, "marking.open-folder", "^ay", own);
  assert_shows (dialog, "The folder has no files to mark.");
  gtk_widget_activate_action (dialog, "marking.open-folder", "^ay", folder);
  gtk_window_close (GTK_WINDOW (dialog));
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/exercise-window/from-lesson-to-model", test_from_lesson_to_model);
  g_test_add_func ("/exercise-window/failure-in-the-player", test_failure_in_the_player);
  g_test_add_func ("/exercise-window/teachers-exercise", test_teachers_exercise);
  g_test_add_func ("/exercise-window/marking", test_marking);
  g_test_add_func ("/exercise-window/marking-is-cancelled", test_marking_is_cancelled);
  return g_test_run ();
}
