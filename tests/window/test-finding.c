/* Findings and other orders, in the window. */
#include "checks.h"
#include "scheduler/cir-history.h"
#include "widgets/editor/cir-finding-chip.h"

static const char two_mistakes[] =
    "function ring() { console.log('<ring>'); }\n"
    "setTimeout(ring('<&>'), 9);\n"
    "for (var i = 0; i < 2; i++) setTimeout(() => console.log(i));\n";

static const char race[] = "// @route /a 200 100ms\n// @route /b 200 200ms\n"
                           "fetch('/a').then(() => console.log('a'));\n"
                           "fetch('/b').then(() => console.log('b'));\n";

static gboolean
shows (CirWindow *window, const char *text)
{
  harness_settle (window);
  return harness_find_label (window, text) != NULL;
}

static gboolean
has_chip (CirWindow *window)
{
  harness_settle (window);
  return harness_find (window, CIR_TYPE_FINDING_CHIP) != NULL;
}

static gboolean
is_marked (CirWindow *window, int line, int column)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (harness_find (window, GTK_SOURCE_TYPE_VIEW));
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line_offset (buffer, &iter, line - 1, column - 1);
  return gtk_text_iter_has_tag (
      &iter, gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), "found"));
}

static void
test_from_finding_to_repair (void)
{
  CirWindow *window = harness_open ();
  CirSession *session = harness_get_session (window);

  harness_load (window, two_mistakes);
  g_assert_true (shows (window, "A function called too soon (1 of 2)"));
  g_assert_true (shows (window, "ring('<&>') runs at once"));
  g_assert_true (is_marked (window, 2, 12));

  harness_click (window, "Next Finding");
  g_assert_true (shows (window, "One variable for the whole loop (2 of 2)"));
  g_assert_false (is_marked (window, 2, 12));
  harness_click (window, "Show Me");
  g_assert_cmpuint (cir_scheduler_get_range (cir_session_get_scheduler (session)).line, ==, 3);

  harness_click (window, "Use “let”");
  harness_wait_for_run (window);
  g_assert_nonnull (strstr (cir_session_get_source (session), "for (let i"));
  g_assert_false (shows (window, "Next Finding"));
  gtk_text_buffer_undo (
      GTK_TEXT_BUFFER (cir_workspace_get_buffer (cir_window_get_workspace (window))));
  g_assert_cmpstr (cir_session_get_source (session), ==, two_mistakes);
  harness_close (window);
}

static void
test_hidden_until_a_lesson_ends (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, two_mistakes);
  harness_settle (window);
  harness_click (window, "Open the Lesson");
  harness_wait_for_run (window);
  g_assert_cmpstr (cir_session_get_title (harness_get_session (window)), ==, "Called too soon");
  g_assert_false (has_chip (window) || shows (window, "Show Me"));

  harness_activate (window, "play.end");
  g_assert_true (has_chip (window));
  g_signal_emit_by_name (harness_find (window, CIR_TYPE_FINDING_CHIP), "clicked");
  g_assert_false (has_chip (window) || shows (window, "Open the Lesson"));
  harness_click (window, "Show Me");
  g_assert_true (shows (window, "A function called too soon"));
  harness_close (window);
}

static void
test_hidden_during_an_activity (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, two_mistakes);
  harness_activate (window, "play.activity::predict");
  harness_wait_for_run (window);
  g_assert_false (has_chip (window) || shows (window, "Show Me") || is_marked (window, 2, 12));
  harness_activate (window, "play.activity::none");
  harness_wait_for_run (window);
  g_assert_true (shows (window, "Show Me"));
  harness_close (window);
}

static void
assert_first_line (CirWindow *window, const char *line)
{
  const CirHistory *history;

  harness_wait_for_run (window);
  history = cir_history_get (cir_session_get_trace (harness_get_session (window)));
  g_assert_cmpstr (cir_history_at (history, g_array_index (history->logs, guint, 0))->text, ==,
                   line);
}

static void
test_playing_another_order (void)
{
  CirWindow *window = harness_open ();
  GtkWindow *dialog;

  harness_load (window, race);
  harness_activate (window, "win.orders");
  dialog = harness_find_dialog (window);
  harness_wait_until (harness_find_label (dialog, "It can go 2 ways") != NULL);
  harness_wait_until (harness_find_label (dialog, "“GET /b” takes 50 ms.") != NULL);
  gtk_widget_activate_action (GTK_WIDGET (dialog), "orders.play", "u", 1);
  g_assert_null (harness_find_dialog (window));
  assert_first_line (window, "b");
  g_assert_true (cir_player_get_playing (harness_get_player (window)));
  g_assert_cmpstr (cir_session_get_source (harness_get_session (window)), ==, race);

  g_assert_true (shows (window, "GET /b takes 50 ms."));
  harness_click (window, "Back to the Written Timing");
  assert_first_line (window, "a");
  g_assert_false (shows (window, "another timing"));
  harness_close (window);
}

static void
test_cancelling_a_search (void)
{
  CirWindow *window = harness_open ();
  GtkWindow *dialog;

  harness_load (window, "for (const n of 'abcdef') fetch('/' + n).then(() => console.log(n));");
  harness_activate (window, "win.orders");
  dialog = harness_find_dialog (window);
  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
  harness_wait_until (harness_find_label (dialog, "Trying timing number") != NULL);
  harness_click (dialog, "Cancel");
  harness_wait_until (dialog == NULL);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/finding/from-finding-to-repair", test_from_finding_to_repair);
  g_test_add_func ("/finding/hidden-until-a-lesson-ends", test_hidden_until_a_lesson_ends);
  g_test_add_func ("/finding/hidden-during-an-activity", test_hidden_during_an_activity);
  g_test_add_func ("/finding/playing-another-order", test_playing_another_order);
  g_test_add_func ("/finding/cancelling-a-search", test_cancelling_a_search);
  return g_test_run ();
}
