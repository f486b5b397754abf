/* Makes, follows and shares a class plan in the real window. */

#include "teaching.h"

#define LESSON "format: 1\ntitle: <b>Bell</b> & co\ncode:\n```\nconsole.log(1);\n```\n"

static const char *
get_title (CirWindow *window)
{
  harness_wait_for_run (window);
  return cir_session_get_title (harness_get_session (window));
}

static void
open_plan (CirWindow *window, const char *path)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "win.open-plan", "^ay", path));
}

static void
assert_listed (CirWindow *window, const char *titles)
{
  assert_dup_equals (harness_dup_text (open_sidebar (window), "lesson-title"), titles);
  harness_activate (window, "win.escape");
}

static void
test_make_and_follow (void)
{
  g_autofree char *bell = make_file ("bell.lesson", LESSON);
  CirWindow *window = harness_open ();
  GtkWidget *sidebar;
  GtkWindow *dialog;

  g_assert_true (cir_course_open_file (get_course (window), bell, NULL));
  sidebar = open_sidebar (window);
  harness_click (sidebar, "Plan");
  assert_shows (sidebar, "Choose your own lessons");
  harness_click (sidebar, "Edit the Plan…");
  harness_wait_until ((dialog = harness_find_dialog (window)) != NULL);
  harness_click (dialog, "Zero is not now");
  harness_click (dialog, "Starvation");
  harness_click (dialog, "Remove");
  harness_click (dialog, "The call stack");
  harness_click (dialog, "<b>Bell</b> & co");
  for (int i = 0; i < 3; i++)
    gtk_widget_activate_action (GTK_WIDGET (dialog), "plan.move", "i", -1);
  gtk_editable_set_text (harness_find (dialog, GTK_TYPE_ENTRY), "Semana três");
  assert_shows (sidebar, "Semana três");
  harness_click (dialog, "Done");
  harness_close (window);

  window = harness_open ();
  assert_listed (window, "<b>Bell</b> & co\nZero is not now\nThe call stack\n");
  g_assert_cmpstr (get_title (window), ==, "<b>Bell</b> & co");
  harness_click (window, "Next Lesson");
  g_assert_cmpstr (get_title (window), ==, "Zero is not now");
  harness_activate (window, "play.end");
  harness_activate (window, "play.step");
  g_assert_cmpstr (get_title (window), ==, "The call stack");
  harness_settle (window);
  g_assert_null (harness_find_label (window, "Next Lesson"));
  harness_close (window);
}

static void
test_share (void)
{
  g_autofree char *theirs = make_file ("theirs.plan", "format: 1\nlesson: zero-is-not-now\n");
  g_autofree char *broken = make_file ("broken.plan", "format: 1\nlesson: nope\n");
  g_autofree char *typed = make_file ("mine", NULL);
  g_autofree char *saved = make_file ("mine.plan", NULL);
  CirWindow *window = harness_open ();
  GtkWindow *dialog = open_dialog (window, "win.plan");

  harness_click (dialog, "The call stack");
  harness_click (dialog, "Done");
  open_plan (window, broken);
  answer (window, "broken.plan:2: ", "Close");
  open_plan (window, theirs);
  answer (window, "Replace Your Plan?", "Cancel");
  assert_listed (window, "The call stack\n");

  dialog = open_dialog (window, "win.plan");
  harness_click (dialog, "Save As…");
  choose_path (dialog, typed, saved);
  assert_dup_equals (read_file (saved), "format: 1\nlesson: call-stack\n");
  harness_click (dialog, "Done");

  open_plan (window, theirs);
  g_assert_cmpstr (get_title (window), ==, "Zero is not now");
  assert_listed (window, "Zero is not now\n");
  harness_close (window);
}

static void
test_single_file (void)
{
  g_autofree char *bell = make_file ("bell.lesson", LESSON);
  CirWindow *window = harness_open ();
  GtkWidget *sidebar;

  g_assert_true (cir_course_open_file (get_course (window), bell, NULL));
  g_free (make_file ("bell.lesson", "format: 1\ntitle: Gong\ncode:\n```\nlet a;\n```\n"));
  harness_wait_until (g_str_equal (cir_session_get_title (harness_get_session (window)), "Gong"));

  sidebar = open_sidebar (window);
  assert_shows (sidebar, "Gong");
  gtk_widget_activate (harness_find (harness_find (sidebar, GTK_TYPE_LIST_BOX), GTK_TYPE_BUTTON));
  harness_wait_until (harness_find_label (sidebar, "Gong") == NULL);
  g_assert_true (g_file_test (bell, G_FILE_TEST_EXISTS));
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);

  g_test_add_func ("/plan/window/make-and-follow", test_make_and_follow);
  g_test_add_func ("/plan/window/share", test_share);
  g_test_add_func ("/plan/window/single-file", test_single_file);
  return g_test_run ();
}
