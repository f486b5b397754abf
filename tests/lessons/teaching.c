#include "teaching.h"

#include <glib/gstdio.h>

#include "widgets/lessons/cir-lesson-sidebar.h"

CirCourse *
get_course (CirWindow *window)
{
  return cir_workspace_get_course (cir_window_get_workspace (window));
}

GtkWindow *
open_dialog (CirWindow *window, const char *action)
{
  GtkWindow *dialog;

  harness_activate (window, action);
  harness_wait_until ((dialog = harness_find_dialog (window)) != NULL &&
                      gtk_widget_get_width (GTK_WIDGET (dialog)) > 0);
  return dialog;
}

GtkWidget *
open_sidebar (CirWindow *window)
{
  harness_activate (window, "win.lessons");
  harness_wait_until (harness_find (window, CIR_TYPE_LESSON_SIDEBAR) != NULL);
  harness_settle (window);
  return harness_find (window, CIR_TYPE_LESSON_SIDEBAR);
}

void
choose_path (gpointer parent, const char *path, const char *saved)
{
  g_autofree char *recent = NULL;
  g_autofree char *folder = NULL;
  GtkWindow *dialog;

  /* GTK keeps its list of recent files where the first test had its data. */
  g_object_get (gtk_recent_manager_get_default (), "filename", &recent, NULL);
  folder = g_path_get_dirname (recent);
  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);

  harness_wait_until (GTK_IS_FILE_CHOOSER (dialog = harness_find_dialog (parent)));
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), path);
  gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT);
  g_unlink (recent);
  harness_wait_until (g_file_test (saved, G_FILE_TEST_EXISTS) &&
                      g_file_test (recent, G_FILE_TEST_EXISTS));
}
