#include "config.h"

#include "checks.h"
#include "widgets/outputs/cir-why-view.h"
#include "widgets/stage/cir-stage-item.h"
#include "widgets/stage/cir-stage.h"

static void
step_until_printed (CirWindow *window, guint n_lines)
{
  CirScheduler *scheduler = cir_session_get_scheduler (harness_get_session (window));

  while (g_list_model_get_n_items (cir_scheduler_get_console (scheduler)) < n_lines)
    {
      g_assert_true (cir_player_can_step (harness_get_player (window)));
      press (window, GDK_KEY_F8);
    }
}

static void
test_first_launch (void)
{
  CirWindow *window = harness_open ();

  g_assert_cmpint (cir_session_get_owner (harness_get_session (window)), ==, CIR_OWNER_LESSON);
  g_assert_nonnull (harness_find_label (window, "Step 0 of"));
  g_assert_true (press (window, GDK_KEY_Right));
  assert_dup_equals (harness_dup_boxes (window, CIR_ZONE_STACK), "script");
  harness_close (window);
}

static void
test_columns (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, classic_snippet);
  step_until_printed (window, 2);
  assert_dup_equals (harness_dup_boxes (window, CIR_ZONE_APIS), "");
  assert_dup_equals (harness_dup_boxes (window, CIR_ZONE_MICROTASKS), "pour");
  assert_dup_equals (harness_dup_boxes (window, CIR_ZONE_TASKS), "ring");
  assert_dup_equals (dup_marked_text (window, "running"), "console.log('B')");
  assert_dup_equals (dup_console (window), "A\nB\n");

  press (window, GDK_KEY_End);
  assert_dup_equals (dup_console (window), "A\nB\nthen\ntimer\n");
  for (CirZone zone = 0; zone < CIR_N_COLUMNS; zone++)
    assert_dup_equals (harness_dup_boxes (window, zone), "");

  press (window, GDK_KEY_Home);
  assert_dup_equals (dup_console (window), "");
  harness_close (window);
}

static void
note_move_cb (GString *route, const CirMove *move)
{
  static const char *const places[] = {
    [CIR_PLACE_NONE] = "",       [CIR_PLACE_STACK] = "stack", [CIR_PLACE_APIS] = "apis",
    [CIR_PLACE_QUEUE] = "queue", [CIR_PLACE_SHELF] = "shelf",
  };

  if (move->id != 0)
    g_string_append_printf (route, "%s>%s ", places[move->from.place], places[move->to.place]);
}

static void
count_cb (guint *count)
{
  (*count)++;
}

/* Returns: the zone that the box on its way to Web APIs set out from */
static CirZone
step_until_timer_starts (CirWindow *window)
{
  GtkWidget *stage = harness_find (window, CIR_TYPE_STAGE);

  for (;;)
    {
      g_assert_true (press (window, GDK_KEY_F8));
      g_assert_true (cir_player_can_step (harness_get_player (window)));
      for (GtkWidget *child = gtk_widget_get_first_child (stage); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        {
          const CirFlight *flight = cir_stage_item_get_flight (CIR_STAGE_ITEM (child));

          if (flight != NULL && flight->to == CIR_ZONE_APIS)
            return flight->from;
        }
    }
}

/* That a timer comes out of the call that set it is known only from the scheduler's signal. */
static void
test_scheduler_moves_the_boxes (void)
{
  CirWindow *window = harness_open ();
  CirScheduler *scheduler = cir_session_get_scheduler (harness_get_session (window));
  guint crossed = g_signal_lookup ("crossed", CIR_TYPE_SCHEDULER);
  g_autoptr (GString) route = g_string_new (NULL);
  guint n_crossed = 0;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  harness_load (window, "setTimeout(function ring() {}, 5);");
  g_assert_cmpint (step_until_timer_starts (window), ==, CIR_ZONE_STACK);

  press (window, GDK_KEY_Home);
  g_assert_true (g_signal_has_handler_pending (scheduler, crossed, 0, FALSE));

  n_crossed = cir_scheduler_get_position (scheduler);
  g_signal_connect_swapped (scheduler, "crossed", G_CALLBACK (count_cb), &n_crossed);
  g_signal_connect_swapped (scheduler, "crossed", G_CALLBACK (note_move_cb), route);
  while (cir_player_can_step (harness_get_player (window)))
    press (window, GDK_KEY_F8);
  g_assert_cmpuint (n_crossed, ==, cir_trace_get_length (cir_scheduler_get_trace (scheduler)));
  g_assert_cmpstr (route->str, ==,
                   ">stack >stack >apis stack> stack> apis> >queue queue> >stack stack> ");

  g_string_truncate (route, 0);
  press (window, GDK_KEY_Home);
  g_assert_cmpstr (route->str, ==,
                   ">stack stack> >queue queue> >apis >stack >stack apis> stack> stack> ");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  harness_close (window);
}

static void
test_fast_stepping (void)
{
  CirWindow *window = harness_open ();
  guint step;

  harness_load (window, classic_snippet);
  step_until_printed (window, 2);
  step = cir_player_get_step (harness_get_player (window));

  /* Not even the run that follows an edit is waited for. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  type_text (window, "\n");
  for (guint i = 0; i < step + 2; i++)
    press (window, GDK_KEY_F8);
  harness_wait_for_run (window);
  press (window, GDK_KEY_F7);
  press (window, GDK_KEY_F7);

  g_assert_cmpuint (cir_player_get_step (harness_get_player (window)), ==, step);
  assert_dup_equals (harness_dup_boxes (window, CIR_ZONE_MICROTASKS), "pour");
  assert_dup_equals (harness_dup_boxes (window, CIR_ZONE_TASKS), "ring");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  harness_close (window);
}

static void
test_node (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, "setImmediate(function later() { console.log('immediate'); });\n"
                        "Promise.resolve().then(function job() { console.log('then'); });\n"
                        "process.nextTick(function tick() { console.log('tick'); });\n"
                        "console.log('main');\n");
  harness_click (window, "Node.js");
  harness_wait_for_run (window);
  g_assert_true (g_str_has_prefix (cir_session_get_source (harness_get_session (window)),
                                   "// @runtime node\n"));

  step_until_printed (window, 1);
  assert_dup_equals (harness_dup_boxes (window, CIR_ZONE_MICROTASKS), "tick|job");
  assert_dup_equals (harness_dup_boxes (window, CIR_ZONE_TASKS), "later");
  press (window, GDK_KEY_End);
  assert_dup_equals (dup_console (window), "main\ntick\nthen\nimmediate\n");

  gtk_text_buffer_undo (gtk_text_view_get_buffer (get_editor (window)));
  g_assert_cmpint (cir_session_get_runtime (harness_get_session (window)), ==, CIR_RUNTIME_BROWSER);
  harness_close (window);
}

static void
test_repeats_and_markup (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, "for (let i = 0; i < 3; i++) console.log('<b>%s & co');");
  press (window, GDK_KEY_End);
  assert_dup_equals (dup_console (window), "<b>%s & co\n");
  assert_dup_equals (harness_dup_text (window, "count"), "×3\n");
  harness_close (window);
}

static void
test_long_console (void)
{
  CirWindow *window = harness_open ();
  g_autofree char *shown = NULL;

  harness_load (window, "for (let i = 1; i <= 100; i++) console.log('n' + i);");
  press (window, GDK_KEY_End);
  harness_click (window, "60 earlier lines");
  shown = dup_console (window);
  g_assert_true (g_str_has_prefix (shown, "n1\nn2\n"));
  g_assert_true (g_str_has_suffix (shown, "\nn99\nn100\n"));
  harness_close (window);
}

static void
test_breakpoint (void)
{
  CirWindow *window = harness_open ();
  CirCodeBuffer *code = cir_workspace_get_buffer (cir_window_get_workspace (window));
  GtkTextIter start;

  harness_load (window, classic_snippet);
  cir_code_buffer_toggle_breakpoint (code, 3);
  gtk_text_buffer_get_start_iter (GTK_TEXT_BUFFER (code), &start);
  gtk_text_buffer_insert (GTK_TEXT_BUFFER (code), &start, "// It moves with its line.\n", -1);
  harness_wait_for_run (window);

  harness_activate (window, "play.speed(16.0)");
  press (window, GDK_KEY_F5);
  harness_wait_until (!cir_player_get_playing (harness_get_player (window)));
  assert_dup_equals (dup_marked_text (window, "running-line"), "console.log('B');");
  harness_close (window);
}

static void
test_variables (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, "let total = 1;\n"
                        "function add(n) { total += n; console.log('added'); }\n"
                        "add(2);\n");
  harness_click (window, "Variables");
  step_until_printed (window, 1);
  harness_settle (window);
  g_assert_nonnull (harness_find_label (window, "Local to add"));
  g_assert_nonnull (harness_find_label (window, "n = 2"));
  g_assert_true (
      gtk_widget_has_css_class (GTK_WIDGET (harness_find_label (window, "total = 3")), "changed"));
  assert_dup_equals (dup_console (window), "added\n");

  press (window, GDK_KEY_F7);
  g_assert_nonnull (harness_find_label (window, "total = 1"));
  harness_close (window);
}

static void
test_why_jump (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, "setTimeout(function ring() { console.log('timer'); }, 100);");
  press (window, GDK_KEY_End);
  harness_click (window, "why?");
  harness_settle (window);
  harness_click (harness_find (window, CIR_TYPE_WHY_VIEW), "Line 1");
  assert_dup_equals (harness_dup_boxes (window, CIR_ZONE_APIS), "ring");

  type_text (window, "\n");
  g_assert_null (harness_find (window, CIR_TYPE_WHY_VIEW));
  harness_close (window);
}

static void
test_jump_to_the_ending (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, "let n = 0;\n"
                        "const id = setInterval(() => {\n"
                        "  console.log('round');\n"
                        "  if (++n === 50) clearInterval(id);\n"
                        "}, 10);\n");
  g_assert_null (harness_find_label (window, "Jump to How It Ends"));
  for (guint i = 0; i < 40; i++)
    press (window, GDK_KEY_F8);
  harness_click (window, "Jump to How It Ends");
  g_assert_cmpfloat (cir_player_get_clock (harness_get_player (window)), >=, 490);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/window/playing/first-launch", test_first_launch);
  g_test_add_func ("/window/playing/columns", test_columns);
  g_test_add_func ("/window/playing/fast-stepping", test_fast_stepping);
  g_test_add_func ("/window/playing/node", test_node);
  g_test_add_func ("/window/playing/repeats-and-markup", test_repeats_and_markup);
  g_test_add_func ("/window/playing/long-console", test_long_console);
  g_test_add_func ("/window/playing/breakpoint", test_breakpoint);
  g_test_add_func ("/window/playing/variables", test_variables);
  g_test_add_func ("/window/playing/why-jump", test_why_jump);
  g_test_add_func ("/window/playing/jump-to-the-ending", test_jump_to_the_ending);
  g_test_add_func ("/window/playing/scheduler-moves-the-boxes", test_scheduler_moves_the_boxes);
  return g_test_run ();
}
