/* The activities in the real window. */
#include "window-harness.h"

#include "widgets/activities/cir-activity-panel.h"
#include "widgets/stage/cir-stage.h"

#define SNIPPET                                                                                    \
  "setTimeout(function ring() { console.log('timer'); }, 0);\n"                                    \
  "Promise.resolve().then(function greet() { console.log('promise'); });\n"                        \
  "console.log('script');\n"

#define assert_shows(root, text) harness_wait_until (harness_find_label (root, text) != NULL)

static gpointer
start (CirWindow *window, CirActivity activity)
{
  g_autoptr (GEnumClass) names = g_type_class_ref (CIR_TYPE_ACTIVITY);
  g_autofree char *action =
      g_strconcat ("play.activity::", g_enum_get_value (names, activity)->value_nick, NULL);

  harness_load (window, SNIPPET);
  harness_activate (window, action);
  harness_wait_for_run (window);
  harness_settle (window);
  return harness_find (window, CIR_TYPE_ACTIVITY_PANEL);
}

static guint
count_queued (CirWindow *window, CirQueue queue)
{
  CirScheduler *scheduler = cir_session_get_scheduler (harness_get_session (window));

  return g_list_model_get_n_items (cir_scheduler_get_queue (scheduler, queue));
}

static void
test_wrong_prediction (void)
{
  CirWindow *window = harness_open ();
  gpointer panel = start (window, CIR_ACTIVITY_PREDICT);

  g_assert_true (cir_view_hides (harness_get_view (window), CIR_HIDING_RUN));
  g_assert_null (harness_find (window, CIR_TYPE_STAGE));

  harness_click (panel, "script");
  harness_click (panel, "promise");
  harness_click (panel, "Undo");
  harness_click (panel, "timer");
  harness_click (panel, "promise");
  harness_click (panel, "Check");

  assert_shows (panel, "Printed line 2 is “promise”, not “timer”.");
  assert_shows (panel, "Every waiting microtask runs before the next task.");
  assert_shows (panel, "callbacks and promise handlers share a queue");
  g_assert_false (cir_view_hides (harness_get_view (window), CIR_HIDING_RUN));
  harness_wait_until (harness_find (window, CIR_TYPE_STAGE) != NULL);
  g_assert_cmpuint (count_queued (window, CIR_QUEUE_TASK), ==, 1);

  harness_activate (window, "view.language::pt_BR");
  assert_shows (window, "A 2ª linha impressa é “promise”, e não “timer”.");
  harness_activate (window, "view.language::en");
  harness_close (window);
}

static void
answer_by_typing (gpointer panel, const char *text)
{
  harness_wait_until (harness_find (panel, GTK_TYPE_TEXT_VIEW) != NULL);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (harness_find (panel, GTK_TYPE_TEXT_VIEW)),
                            text, -1);
  harness_click (panel, "Check");
}

static void
test_typed_practice (void)
{
  CirWindow *window = harness_open ();
  CirActivities *activities = cir_workspace_get_activities (cir_window_get_workspace (window));
  CirPractice *practice = cir_activities_get_practice (activities);
  gpointer panel = start (window, CIR_ACTIVITY_PRACTICE);
  GtkEditable *number = harness_find (panel, GTK_TYPE_ENTRY);
  g_autofree char *orders = NULL;

  g_assert_true (g_str_has_prefix (gtk_editable_get_text (number), "B"));
  g_object_set (practice, "typed", TRUE, "node", TRUE, NULL);
  g_assert_true (g_str_has_prefix (gtk_editable_get_text (number), "N"));
  gtk_editable_set_text (number, "n30097");
  g_signal_emit_by_name (number, "activate");

  answer_by_typing (panel, "plum\nbanana");
  assert_shows (panel, "This code does not print “banana”.");
  answer_by_typing (panel, "plum, fig, apple, grape, mango, melon, lemon, pear");
  assert_shows (panel, "a chain runs in one go");
  orders = harness_dup_text (panel, "slip");
  g_assert_cmpstr (orders, ==, "grape\nmango\nmelon\n");
  g_assert_cmpuint (cir_practice_get_standing (practice, CIR_MISTAKE_CHAIN_IN_ONE_GO).n_made, ==,
                    1);

  /* A second guess, with the answer known, counts for nothing. */
  cir_prediction_ask (cir_activities_get_prediction (activities));
  answer_by_typing (panel, "plum fig apple mango melon grape lemon pear");
  assert_shows (panel, "That is the true order.");
  g_assert_cmpuint (cir_practice_get_standing (practice, CIR_MISTAKE_CHAIN_IN_ONE_GO).streak, ==,
                    0);

  gtk_menu_button_popup (harness_find (panel, GTK_TYPE_MENU_BUTTON));
  assert_shows (panel, "Missed 1 time");
  harness_close (window);
}

static void
test_remote_orders_lines (void)
{
  CirWindow *window = harness_open ();
  gpointer panel = start (window, CIR_ACTIVITY_PREDICT);

  /* Each press takes the line in focus, and then Check. They are never offered in the true order.
   */
  for (guint i = 0; i < 4; i++)
    harness_activate (window, "play.run");
  assert_shows (panel, "✗ Printed line");
  harness_close (window);
}

static void
test_vote (void)
{
  CirWindow *window = harness_open ();
  gpointer panel = start (window, CIR_ACTIVITY_VOTE);

  assert_shows (panel, "Which of these");
  g_assert_null (harness_find_label (panel, "Mistake: thinking that zero means now"));

  harness_activate (window, "play.step");
  assert_shows (panel, "Right answer");
  assert_shows (panel, "then runs at once on a settled promise");
  harness_click (panel, "Mistake: thinking that zero means now");
  assert_shows (panel, "Printed line 1 is “script”, not “timer”.");
  harness_close (window);
}

static void
skip_ahead (gpointer panel, const char *outcome)
{
  harness_wait_until (harness_find_label (panel, "Skip Ahead") != NULL ||
                      harness_find_label (panel, outcome) != NULL);
  if (harness_find_label (panel, "Skip Ahead") != NULL)
    harness_click (panel, "Skip Ahead");
  assert_shows (panel, outcome);
}

static void
test_round_as_the_loop (void)
{
  CirWindow *window = harness_open ();
  gpointer panel = start (window, CIR_ACTIVITY_LOOP);

  skip_ahead (panel, "What moves next?");
  g_assert_cmpuint (count_queued (window, CIR_QUEUE_MICROTASK), ==, 1);

  harness_click (panel, "ring");
  assert_shows (panel, "Every waiting microtask runs before the next task.");
  g_assert_cmpuint (count_queued (window, CIR_QUEUE_MICROTASK), ==, 1);
  harness_click (panel, "greet");
  g_assert_cmpuint (count_queued (window, CIR_QUEUE_MICROTASK), ==, 0);

  skip_ahead (panel, "What moves next?");
  harness_click (panel, "ring");
  skip_ahead (panel, "You got 1 of 2 decisions");
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/activities/wrong-prediction", test_wrong_prediction);
  g_test_add_func ("/activities/remote-orders-lines", test_remote_orders_lines);
  g_test_add_func ("/activities/typed-practice", test_typed_practice);
  g_test_add_func ("/activities/vote", test_vote);
  g_test_add_func ("/activities/round-as-the-loop", test_round_as_the_loop);
  return g_test_run ();
}
