/* Pages, pastes and snippets of several files, in the window. */
#include "config.h"

#include "checks.h"
#include "widgets/editor/cir-file-tabs.h"

static CirWindow *
open_file (const char *name, const char *text)
{
  g_autofree char *path = make_file (name, text);
  CirWindow *window = harness_open ();

  cir_window_open (window, path);
  harness_wait_for_run (window);
  harness_settle (window);
  return window;
}

static void
step_to_code (CirWindow *window, const char *code)
{
  for (;;)
    {
      g_autofree char *marked = dup_marked_text (window, "running");

      if (g_str_has_prefix (marked, code))
        return;
      g_assert_true (cir_player_can_step (harness_get_player (window)));
      harness_activate (window, "play.step");
    }
}

static void
test_editor_follows_into_a_file (void)
{
  g_autofree char *other = make_file ("other.js", "\nconsole.log('there');\n");
  CirWindow *window = open_file ("main.js", "import './other.js';\nconsole.log('here');\n");
  gpointer tabs = harness_find (window, CIR_TYPE_FILE_TABS);
  guint n_breakpoints;

  assert_dup_equals (harness_dup_text (tabs, NULL), "main.js\nother.js\n");
  step_to_code (window, "console.log('there')");
  assert_dup_equals (dup_editor_text (window), "\nconsole.log('there');\n");
  g_assert_false (gtk_text_view_get_editable (get_editor (window)));
  harness_activate (window, "play.breakpoint");
  cir_player_get_breakpoints (harness_get_player (window), &n_breakpoints);
  g_assert_cmpuint (n_breakpoints, ==, 0);

  /* The same line of the snippet is not the one that is running. */
  harness_click (tabs, "main.js");
  harness_wait_until (gtk_text_view_get_editable (get_editor (window)));
  assert_dup_equals (dup_marked_text (window, "running"), "");

  cir_view_set_pointed (harness_get_view (window), &(CirRange){ 2, 1, 2, 8, 1 });
  assert_dup_equals (dup_marked_text (window, "pointed"), "console");
  g_assert_false (gtk_text_view_get_editable (get_editor (window)));
  cir_view_set_pointed (harness_get_view (window), NULL);
  g_assert_true (gtk_text_view_get_editable (get_editor (window)));

  step_to_code (window, "console.log('here')");
  harness_load (window, "1;");
  harness_settle (window);
  g_assert_null (harness_find (window, CIR_TYPE_FILE_TABS));
  harness_close (window);
}

static gboolean
prints (CirWindow *window, const char *text)
{
  CirTrace *trace = cir_session_get_trace (harness_get_session (window));

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    if (cir_trace_get (trace, i)->kind == CIR_KIND_LOG &&
        g_str_equal (cir_trace_get (trace, i)->text, text))
      return TRUE;
  return FALSE;
}

static void
test_run_follows_a_neighbour (void)
{
  g_autofree char *other = make_file ("other.js", "console.log('old');");
  CirWindow *window = open_file ("main.js", "import './other.js';");

  g_assert_true (prints (window, "old"));
  g_free (make_file ("other.js", "console.log('new');"));
  harness_wait_until (prints (window, "new"));
  harness_close (window);
}

static void
test_page (void)
{
  CirWindow *window =
      open_file ("Page.HTML", "<p>😀</p><script>alert('olá'); console.log(1)</script>");
  GtkSourceBuffer *buffer = GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (get_editor (window)));

  harness_wait_until (
      gtk_source_buffer_get_language (buffer) != NULL &&
      g_str_equal (gtk_source_language_get_id (gtk_source_buffer_get_language (buffer)), "html"));
  step_to_code (window, "alert('olá')");
  harness_activate (window, "play.end");
  harness_activate (window, "view.tab::console");
  harness_settle (window);
  assert_dup_equals (dup_console (window), "alert: olá\n1\n");
  harness_close (window);
}

static void
test_line_numbers_are_removed (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, "1 console.log('a');\n2 console.log('b');");
  harness_wait_until (harness_find_label (window, "Remove the Line Numbers") != NULL);
  harness_click (window, "Remove the Line Numbers");
  harness_wait_until (prints (window, "b"));
  assert_dup_equals (dup_editor_text (window), "console.log('a');\nconsole.log('b');");
  harness_close (window);
}

static void
test_lesson_opens_like_a_snippet (void)
{
  g_autofree char *text = read_file (
      g_test_get_filename (G_TEST_DIST, "..", "data", "lessons", "610-var-and-let.lesson", NULL));
  CirWindow *window = open_file ("Mine.LESSON", text);

  g_assert_cmpint (cir_session_get_owner (harness_get_session (window)), ==, CIR_OWNER_LESSON);
  assert_dup_equals (g_path_get_basename (cir_lesson_get_id (cir_course_get_lesson (
                         cir_workspace_get_course (cir_window_get_workspace (window))))),
                     "Mine.LESSON");
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/window/pasting/editor-follows", test_editor_follows_into_a_file);
  g_test_add_func ("/window/pasting/neighbour-changes", test_run_follows_a_neighbour);
  g_test_add_func ("/window/pasting/page", test_page);
  g_test_add_func ("/window/pasting/line-numbers", test_line_numbers_are_removed);
  g_test_add_func ("/window/pasting/lesson", test_lesson_opens_like_a_snippet);
  return g_test_run ();
}
