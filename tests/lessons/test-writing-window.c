/* Writes lessons in the real window, with no knowledge of their format. */

#include "lessons/cir-manuscript.h"
#include "teaching.h"
#include "widgets/lessons/cir-lesson-editor.h"

#define CODE "function ring() {\n  console.log(`ding`);\n}\nsetTimeout(ring, 5);\nring();\n"

/* Of CODE, at the usual detail. */
#define FIRST_PRINT 4
#define QUEUED 8

static GtkWidget *
open_editor (CirWindow *window)
{
  harness_activate (window, "win.write-lesson");
  harness_settle (window);
  return harness_find (window, CIR_TYPE_LESSON_EDITOR);
}

static GtkTextBuffer *
get_box (GtkWidget *editor)
{
  return gtk_text_view_get_buffer (harness_find (editor, GTK_TYPE_TEXT_VIEW));
}

static void
write_at (CirWindow *window, guint step, const char *text)
{
  GtkTextView *view =
      harness_find (harness_find (window, CIR_TYPE_LESSON_EDITOR), GTK_TYPE_TEXT_VIEW);

  cir_player_seek (harness_get_player (window), step);
  g_signal_emit_by_name (view, "select-all", TRUE);
  gtk_text_buffer_begin_user_action (gtk_text_view_get_buffer (view));
  gtk_text_buffer_delete_selection (gtk_text_view_get_buffer (view), TRUE,
                                    gtk_text_view_get_editable (view));
  g_signal_emit_by_name (view, "insert-at-cursor", text);
  gtk_text_buffer_end_user_action (gtk_text_view_get_buffer (view));
}

static void
assert_says_at (CirWindow *window, guint step, const char *text)
{
  harness_wait_for_run (window);
  cir_player_seek (harness_get_player (window), step);
  g_assert_cmpstr (cir_course_get_cue (get_course (window)).text, ==, text);
}

static void
edit_code (CirWindow *window, const char *code)
{
  cir_session_set_source (harness_get_session (window), code);
  harness_wait_for_run (window);
}

static char *
save_as (CirWindow *window, const char *name)
{
  GtkWidget *editor = harness_find (window, CIR_TYPE_LESSON_EDITOR);
  char *path = make_file (name, NULL);

  gtk_editable_set_text (harness_find (editor, GTK_TYPE_ENTRY), "A campainha <b>");
  harness_click (editor, "Save Lesson");
  choose_path (window, path, path);
  harness_wait_until (harness_find (window, CIR_TYPE_LESSON_EDITOR) == NULL);
  return path;
}

static void
test_write_and_change (void)
{
  const char *note = "Já está na fila: `ring`.\n\n```\n# espera";
  CirWindow *window = harness_open ();
  g_autofree char *path = NULL;
  GtkWidget *editor;

  harness_load (window, CODE);
  editor = open_editor (window);
  write_at (window, QUEUED, note);
  write_at (window, 0, "Watch");
  write_at (window, FIRST_PRINT, "Now");
  write_at (window, cir_player_get_last_step (harness_get_player (window)), "Remember");
  harness_click (editor, "Save Lesson");
  assert_shows (editor, "Give the lesson a title.");
  path = save_as (window, "bell.lesson");
  harness_close (window);

  window = harness_open ();
  assert_says_at (window, 0, "Watch");
  assert_says_at (window, FIRST_PRINT, "Now");
  assert_says_at (window, QUEUED, note);
  assert_says_at (window, G_MAXUINT, "Remember");
  assert_shows (open_sidebar (window), "A campainha <b>");

  editor = open_editor (window);
  harness_click (editor, "Note at step 8");
  g_assert_cmpuint (cir_player_get_step (harness_get_player (window)), ==, QUEUED);
  write_at (window, QUEUED, "Queued");
  write_at (window, FIRST_PRINT, "");
  harness_click (editor, "Save Lesson");
  assert_says_at (window, QUEUED, "Queued");
  assert_says_at (window, FIRST_PRINT, "Watch");
  g_assert_cmpstr (cir_lesson_get_id (cir_course_get_lesson (get_course (window))), ==, path);
  harness_close (window);
}

static void
test_notes_follow_edits (void)
{
  CirWindow *window = harness_open ();
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;
  GtkWidget *editor;

  harness_load (window, CODE);
  editor = open_editor (window);
  write_at (window, FIRST_PRINT, "Printed");
  write_at (window, QUEUED, "Queued");

  edit_code (window, "function ring() {\n  console.log(`dong`);\n}\nsetTimeout(ring, 5);\nring(\n");
  edit_code (window, "function ring() {\n  console.log(`dong`);\n}\nring();\n");
  assert_shows (editor, "No longer happens");
  gtk_editable_set_text (harness_find (editor, GTK_TYPE_ENTRY), "T");
  harness_click (editor, "Save Lesson");
  assert_shows (editor, "Move it to a step");

  harness_click (editor, "No longer happens");
  cir_player_seek (harness_get_player (window), 1);
  harness_click (editor, "Move to the Step on Show");
  path = save_as (window, "bell.lesson");
  text = read_file (path);
  g_assert_nonnull (
      strstr (text, "when: script starts\nnote: Queued\n\nwhen: prints dong\nnote: Printed\n"));
  harness_close (window);
}

static void
test_nothing_is_lost (void)
{
  CirWindow *window = harness_open ();
  g_autofree char *nowhere = make_file ("a-file", "");
  g_autofree char *under = g_build_filename (nowhere, "a.lesson", NULL);
  g_autoptr (CirManuscript) manuscript = NULL;
  GtkWidget *editor;

  harness_load (window, CODE);
  open_editor (window);
  write_at (window, QUEUED, "Mine");
  cir_course_open (get_course (window), "call-stack");
  g_assert_null (harness_find (window, CIR_TYPE_LESSON_EDITOR));
  assert_shows (open_editor (window), "Three boxes");
  harness_activate (window, "file.show");
  harness_close (window);

  window = harness_open ();
  editor = open_editor (window);
  assert_shows (editor, "Note at step 8");
  assert_shows (editor, "what you wrote earlier");
  manuscript = cir_manuscript_new (get_course (window), harness_get_view (window));
  cir_manuscript_set_head (manuscript, CIR_HEAD_TITLE, "T");
  g_assert_false (cir_manuscript_save (manuscript, under, NULL));
  g_clear_object (&manuscript);

  harness_click (editor, "Mine");
  gtk_widget_activate_action (harness_find (editor, GTK_TYPE_TEXT_VIEW), "note.delete", NULL);
  g_assert_null (harness_find_label (editor, "Mine"));
  gtk_text_buffer_undo (get_box (editor));
  assert_shows (editor, "Mine");

  harness_click (editor, "Discard…");
  answer (window, "Discard What You Wrote?", "Discard");
  harness_wait_until (harness_find_label (editor, "Mine") == NULL);
  harness_close (window);
}

static void
test_own_clicks (void)
{
  CirWindow *window = harness_open ();
  GtkWidget *editor;

  harness_load (window, "// @html <button id=b>b</button>\nb.onclick = () => console.log(1);\n");
  editor = open_editor (window);
  harness_activate (window, "play.end");
  cir_session_add_input (harness_get_session (window), "click", "#b", "", "click");
  harness_wait_for_run (window);
  assert_shows (editor, "which a lesson does not keep");
  g_assert_false (gtk_text_view_get_editable (harness_find (editor, GTK_TYPE_TEXT_VIEW)));

  harness_click (editor, "Run as Written");
  harness_wait_for_run (window);
  write_at (window, 1, "Here");
  assert_shows (editor, "Note at step 1");
  harness_close (window);
}

static void
test_neighbours (void)
{
  g_autofree char *path = make_file ("main.js", "import { a } from './a.js';\nconsole.log(a);\n");
  CirWindow *window = harness_open ();
  GtkWidget *editor;

  g_free (make_file ("a.js", "export const a = 1;\n"));
  cir_window_open (window, path);
  harness_wait_for_run (window);
  editor = open_editor (window);
  gtk_editable_set_text (harness_find (editor, GTK_TYPE_ENTRY), "T");
  harness_click (editor, "Save Lesson");
  assert_shows (editor, "runs differently away from its file");

  edit_code (window, "// @file a.js export const a = 1;\nimport { a } from './a.js';\n");
  g_free (save_as (window, "a.lesson"));
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);

  g_test_add_func ("/writing/window/write-and-change", test_write_and_change);
  g_test_add_func ("/writing/window/notes-follow-edits", test_notes_follow_edits);
  g_test_add_func ("/writing/window/nothing-is-lost", test_nothing_is_lost);
  g_test_add_func ("/writing/window/own-clicks", test_own_clicks);
  g_test_add_func ("/writing/window/neighbours", test_neighbours);
  return g_test_run ();
}
