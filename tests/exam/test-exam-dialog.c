#include "window-harness.h"

#include <glib/gstdio.h>

#include "widgets/activities/cir-exam-dialog.h"

static CirExamDialog *
open_dialog (CirWindow *window, const char *source)
{
  GtkWindow *dialog;

  harness_load (window, source);
  cir_session_set_title (harness_get_session (window), "Own.js");
  dialog = cir_exam_dialog_new (GTK_WINDOW (window), cir_window_get_workspace (window));
  gtk_window_present (dialog);
  harness_wait_until (harness_find_label (dialog, "Add the Editor’s Snippet") != NULL);
  harness_click (dialog, "Add the Editor’s Snippet");
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  return CIR_EXAM_DIALOG (dialog);
}

static void
test_saves_with_key (void)
{
  CirWindow *window = harness_open ();
  CirExamDialog *dialog = open_dialog (window, "setTimeout(() => console.log(1)); console.log(2);");
  g_autofree char *path = g_build_filename (g_get_home_dir (), "t.pdf", NULL);
  g_autofree char *old_key = g_build_filename (g_get_home_dir (), "t-key.pdf", NULL);
  g_autofree char *new_key = g_build_filename (g_get_home_dir (), "t-key-1.pdf", NULL);
  g_autofree char *kept = NULL;

  g_assert_true (g_file_set_contents (old_key, "older", -1, NULL));
  cir_exam_dialog_start (dialog, path);
  harness_wait_until (harness_find_label (window, "Saved “t.pdf” and its key, “t-key-1.pdf”") !=
                      NULL);
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (new_key, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_get_contents (old_key, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "older");
  harness_close (window);
}

static void
test_refuses_then_cancels (void)
{
  CirWindow *window = harness_open ();
  CirExamDialog *dialog = open_dialog (window, "console.log(Math.random()); console.log(2);");
  g_autofree char *path = g_build_filename (g_get_home_dir (), "t.pdf", NULL);

  cir_exam_dialog_start (dialog, path);
  harness_wait_until (harness_find_dialog (dialog) != NULL &&
                      harness_find_label (harness_find_dialog (dialog), "It uses chance") != NULL);
  gtk_window_close (harness_find_dialog (dialog));

  g_signal_emit_by_name (
      harness_find (gtk_widget_get_ancestor (GTK_WIDGET (harness_find_label (dialog, "Own.js")),
                                             GTK_TYPE_LIST_BOX_ROW),
                    GTK_TYPE_BUTTON),
      "clicked");
  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
  cir_exam_dialog_start (dialog, path);
  harness_click (dialog, "Cancel");
  harness_wait_until (dialog == NULL);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/exam-dialog/saves-with-key", test_saves_with_key);
  g_test_add_func ("/exam-dialog/refuses-then-cancels", test_refuses_then_cancels);
  return g_test_run ();
}
