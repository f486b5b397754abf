#include "config.h"

#include "checks.h"

#include "widgets/editor/cir-code-view.h"
#include "widgets/window/cir-remote.h"

const char classic_snippet[] = "console.log('A');\n"
                               "setTimeout(function ring() { console.log('timer'); }, 0);\n"
                               "Promise.resolve().then(function pour() { console.log('then'); });\n"
                               "console.log('B');\n";

GtkTextView *
get_editor (CirWindow *window)
{
  return harness_find (window, CIR_TYPE_CODE_VIEW);
}

char *
dup_editor_text (CirWindow *window)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (get_editor (window)), "text", &text, NULL);
  return text;
}

char *
dup_marked_text (CirWindow *window, const char *tag_name)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (get_editor (window));
  GtkTextTag *tag = gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), tag_name);
  GtkTextIter start, end;

  gtk_text_buffer_get_start_iter (buffer, &start);
  if (!gtk_text_iter_has_tag (&start, tag))
    gtk_text_iter_forward_to_tag_toggle (&start, tag);
  end = start;
  gtk_text_iter_forward_to_tag_toggle (&end, tag);
  return gtk_text_iter_get_text (&start, &end);
}

char *
dup_console (CirWindow *window)
{
  harness_settle (window);
  return harness_dup_text (window, "printed");
}

void
type_text (CirWindow *window, const char *text)
{
  GtkTextView *editor = get_editor (window);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (editor);
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (buffer, &end);
  gtk_text_buffer_insert_interactive (buffer, &end, text, -1, gtk_text_view_get_editable (editor));
}

gboolean
press (CirWindow *window, guint keyval)
{
  return cir_remote_press (GTK_WINDOW (window), keyval, 0);
}

void
answer (CirWindow *window, const char *heading, const char *button)
{
  GtkWindow *dialog;

  harness_wait_until ((dialog = harness_find_dialog (window)) != NULL);
  g_assert_nonnull (harness_find_label (dialog, heading));
  harness_click (dialog, button);
}

char *
make_file (const char *name, const char *text)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  if (text != NULL)
    g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

char *
read_file (const char *path)
{
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}
