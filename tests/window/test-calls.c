/* Many calls in flight, with a real pointer and keys: the tree, what opens, and the Time view. */
#include "checks.h"
#include "widgets/stage/cir-stage-item.h"
#include "widgets/stage/cir-stage.h"
#include "x11-input.h"

#define SLEEP "const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));\n"
#define LOAD SLEEP "async function load(id) { await sleep(100 * id); return id; }\n"

static const char together[] =
    LOAD "async function main() { await Promise.all([1, 2, 3].map(load)); }\nmain();\n";

/* Returns: (nullable): the first item under @root with @role whose name starts with @prefix */
static GtkWidget *
find_item (gpointer root, CirRole role, const char *prefix)
{
  const CirItem *item = CIR_IS_STAGE_ITEM (root) ? cir_stage_item_get_item (root) : NULL;
  GtkWidget *found = NULL;

  if (item != NULL && item->role == role && g_str_has_prefix (item->name, prefix))
    return root;
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_item (child, role, prefix);
  return found;
}

static const CirItem *
get_item (GtkWidget *widget)
{
  g_assert_nonnull (widget);
  return cir_stage_item_get_item (CIR_STAGE_ITEM (widget));
}

/* Returns: the names of the shelf's items with @role, a line each */
static char *
dup_rows (CirWindow *window, CirRole role)
{
  GString *rows = g_string_new (NULL);

  harness_settle (window);
  for (GtkWidget *child = gtk_widget_get_first_child (harness_find (window, CIR_TYPE_STAGE));
       child != NULL; child = gtk_widget_get_next_sibling (child))
    if (get_item (child)->role == role && get_item (child)->zone == CIR_ZONE_PROMISES)
      g_string_append_printf (rows, "%s\n", get_item (child)->name);
  return g_string_free (rows, FALSE);
}

static double
get_clock (CirWindow *window)
{
  return cir_player_get_clock (harness_get_player (window));
}

static guint
count_ready (CirScheduler *scheduler)
{
  return g_list_model_get_n_items (cir_scheduler_get_stack (scheduler)) +
         g_list_model_get_n_items (cir_scheduler_get_queue (scheduler, CIR_QUEUE_TASK)) +
         g_list_model_get_n_items (cir_scheduler_get_queue (scheduler, CIR_QUEUE_MICROTASK));
}

/* Steps on to where the clock is at @time and nothing is ready to run. */
static void
step_until_idle (CirWindow *window, double time)
{
  CirScheduler *scheduler = cir_player_get_scheduler (harness_get_player (window));

  harness_activate (window, "play.step");
  while (get_clock (window) < time || count_ready (scheduler) > 0)
    {
      g_assert_true (cir_player_can_step (harness_get_player (window)));
      harness_activate (window, "play.step");
    }
}

static CirWindow *
open_with (const char *source)
{
  CirWindow *window = harness_open ();

  gtk_window_set_default_size (GTK_WINDOW (window), 1270, 890);
  harness_load (window, source);
  harness_settle (window);
  return window;
}

static void
click (CirWindow *window, CirRole role, const char *prefix)
{
  harness_settle (window);
  g_assert_nonnull (find_item (window, role, prefix));
  x11_click (find_item (window, role, prefix), 0.5, 0.5);
  harness_settle (window);
}

static void
go_to_end (CirWindow *window)
{
  cir_player_go_to_end (harness_get_player (window));
  harness_settle (window);
}

static void
test_tree (void)
{
  static const char at_start[] = "main() awaits Promise.all(…) ○ pending · 0 of 3\n"
                                 "load(1) awaits sleep(100) ○ pending · timer, 100 ms left\n"
                                 "load(2) awaits sleep(200) ○ pending · timer, 200 ms left\n"
                                 "load(3) awaits sleep(300) ○ pending · timer, 300 ms left\n";
  CirWindow *window = open_with (together);
  guint step;

  step_until_idle (window, 0);
  step = cir_player_get_step (harness_get_player (window));
  assert_dup_equals (dup_rows (window, CIR_ROLE_PROMISE), at_start);
  g_assert_nonnull (find_item (window, CIR_ROLE_BOX, "sleep(200), tag 2, timer"));
  g_assert_nonnull (find_item (window, CIR_ROLE_BOX, "load(2), tag 2, await"));

  step_until_idle (window, 100);
  assert_dup_equals (dup_rows (window, CIR_ROLE_PROMISE),
                     "main() awaits Promise.all(…) ○ pending · 1 of 3\n"
                     "load(1) ✓ fulfilled: 1\n"
                     "load(2) awaits sleep(200) ○ pending · timer, 100 ms left\n"
                     "load(3) awaits sleep(300) ○ pending · timer, 200 ms left\n");

  while (cir_player_get_step (harness_get_player (window)) > step)
    harness_activate (window, "play.back");
  assert_dup_equals (dup_rows (window, CIR_ROLE_PROMISE), at_start);
  harness_close (window);
}

static void
test_deadlock (void)
{
  CirWindow *window = open_with ("async function lock() { await new Promise(() => {}); }\n"
                                 "async function pay(who) { await (who === 'b' ? lock() : 0); }\n"
                                 "Promise.all([pay('a'), pay('b')]).then(function done() {});\n");

  go_to_end (window);
  assert_dup_equals (dup_rows (window, CIR_ROLE_PROMISE),
                     "done waits for Promise.all(…) ○ pending · 1 of 2\n"
                     "pay(\"a\") ✓ fulfilled: undefined\n"
                     "pay(\"b\") awaits lock()\n"
                     "lock() awaits new Promise ○ never settled\n");
  harness_close (window);
}

static void
test_more_opens (void)
{
  CirWindow *window = open_with (LOAD "for (let id = 1; id <= 30; id++) load(id);\n");
  GtkWidget *stage = harness_find (window, CIR_TYPE_STAGE);
  guint opened = 0;

  step_until_idle (window, 0);
  harness_settle (window);
  for (GtkWidget *child = gtk_widget_get_first_child (stage); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (get_item (child)->role == CIR_ROLE_MORE)
      {
        gboolean in_apis = get_item (child)->zone == CIR_ZONE_APIS;
        GtkWidget *popover;

        x11_click (child, 0.5, 0.5);
        harness_wait_until ((popover = harness_find (child, GTK_TYPE_POPOVER)) != NULL);
        g_assert_nonnull (in_apis ? find_item (popover, CIR_ROLE_BOX, "sleep(1500), tag 15")
                                  : find_item (popover, CIR_ROLE_PROMISE, "load(15) awaits"));
        gtk_popover_popdown (GTK_POPOVER (popover));
        harness_settle (window);
        opened++;
      }
  g_assert_cmpuint (opened, ==, 2);

  /* Its rows are those of one step. */
  gtk_widget_activate_action (find_item (window, CIR_ROLE_MORE, ""), "item.activate", NULL);
  harness_wait_until (harness_find (stage, GTK_TYPE_POPOVER) != NULL);
  harness_activate (window, "play.step");
  g_assert_null (harness_find (stage, GTK_TYPE_POPOVER));
  go_to_end (window);
  harness_close (window);
}

static void
test_chart_keeps_the_future (void)
{
  CirWindow *window = open_with (together);
  g_autofree char *shown = NULL;
  g_autofree char *hidden = NULL;

  click (window, CIR_ROLE_CONTROL, "Time");
  assert_dup_equals (dup_rows (window, CIR_ROLE_LANE), "The thread\n");
  step_until_idle (window, 100);
  assert_dup_equals (dup_rows (window, CIR_ROLE_HEADING), "0 ms – 120 ms\n");
  g_assert_null (strstr (get_item (find_item (window, CIR_ROLE_LANE, "load(3)"))->name, "300 ms"));

  harness_activate (window, "view.show-future");
  shown = dup_rows (window, CIR_ROLE_LANE);
  g_assert_nonnull (strstr (shown, "sleep(300): 0 ms – 300 ms"));
  cir_view_set_hiding (harness_get_view (window), CIR_HIDING_FUTURE);
  hidden = dup_rows (window, CIR_ROLE_LANE);
  g_assert_null (strstr (hidden, "300 ms"));
  cir_view_set_hiding (harness_get_view (window), CIR_HIDING_RUN);
  assert_dup_equals (dup_rows (window, CIR_ROLE_LANE), "");
  harness_close (window);
}

/* Clicks where the call last ran. */
static void
click_last_bar (CirWindow *window, const char *call)
{
  GtkWidget *lane = find_item (window, CIR_ROLE_LANE, call);
  const CirItem *item = get_item (lane);
  CirRect bar = g_array_index (item->targets, CirTarget, item->targets->len - 1).rect;

  x11_click (lane, (bar.x + bar.width / 2) / item->rect.width, 0.5);
  harness_settle (window);
}

static void
test_chart_click (void)
{
  CirWindow *window = open_with (together);

  x11_press (GTK_WINDOW (window), "<Alt>4");
  go_to_end (window);
  click_last_bar (window, "load(1)");
  g_assert_cmpfloat (get_clock (window), ==, 100);
  assert_dup_equals (harness_dup_boxes (window, CIR_ZONE_STACK), "load(1)");
  click_last_bar (window, "load(2)");
  g_assert_cmpfloat (get_clock (window), ==, 200);
  assert_dup_equals (harness_dup_boxes (window, CIR_ZONE_STACK), "load(2)");

  gtk_widget_grab_focus (find_item (window, CIR_ROLE_LANE, "load(3)"));
  x11_press (GTK_WINDOW (window), "Return");
  g_assert_cmpfloat (get_clock (window), ==, 300);

  click (window, CIR_ROLE_CONTROL, "Zoom in");
  assert_dup_equals (dup_rows (window, CIR_ROLE_HEADING), "150 ms – 350 ms\n");
  cir_player_restart (harness_get_player (window));
  assert_dup_equals (dup_rows (window, CIR_ROLE_HEADING), "0 ms – 200 ms\n");
  click (window, CIR_ROLE_CONTROL, "Zoom out");
  assert_dup_equals (dup_rows (window, CIR_ROLE_HEADING), "0 ms – 400 ms\n");
  harness_close (window);
}

static void
test_pin (void)
{
  CirWindow *window = open_with (LOAD "async function main() { await load(3); await load(2); }\n"
                                      "main();\n");

  click (window, CIR_ROLE_CONTROL, "Time");
  go_to_end (window);
  click (window, CIR_ROLE_CONTROL, "Pin");

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (get_editor (window)), together, -1);
  harness_wait_for_run (window);
  go_to_end (window);
  g_assert_nonnull (find_item (window, CIR_ROLE_LANE, "Pinned run: 500 ms"));
  g_assert_nonnull (find_item (window, CIR_ROLE_LANE, "This run: 300 ms"));
  assert_dup_equals (dup_rows (window, CIR_ROLE_HEADING), "0 ms – 600 ms\n");

  cir_player_restart (harness_get_player (window));
  harness_settle (window);
  g_assert_nonnull (find_item (window, CIR_ROLE_LANE, "Pinned run: 500 ms"));
  click (window, CIR_ROLE_CONTROL, "Unpin");
  g_assert_null (find_item (window, CIR_ROLE_LANE, "Pinned run"));
  harness_close (window);
}

static void
test_dragging_a_request (void)
{
  CirWindow *window = harness_open ();
  const CirTarget *bar;
  GtkWidget *lane;

  harness_load (window, "// @route /a 200 400ms A\nfetch('/a');\nsetTimeout(() => {}, 300);\n");
  harness_activate (window, "view.time");
  harness_activate (window, "play.end");
  harness_settle (window);
  lane = find_item (window, CIR_ROLE_LANE, "GET /a");
  bar = &g_array_index (get_item (lane)->targets, CirTarget, 0);
  x11_drag (lane, (bar->rect.x + bar->rect.width) / gtk_widget_get_width (lane),
            (bar->rect.x + bar->rect.width / 2) / gtk_widget_get_width (lane));
  g_assert_true (g_str_has_prefix (cir_session_get_source (harness_get_session (window)),
                                   "// @route /a 200 200ms A\n"));
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/window/calls/tree", test_tree);
  g_test_add_func ("/window/calls/deadlock", test_deadlock);
  g_test_add_func ("/window/calls/more-opens", test_more_opens);
  g_test_add_func ("/window/calls/chart-keeps-the-future", test_chart_keeps_the_future);
  g_test_add_func ("/window/calls/chart-click", test_chart_click);
  g_test_add_func ("/window/calls/pin", test_pin);
  g_test_add_func ("/calls/dragging-a-request", test_dragging_a_request);
  return g_test_run ();
}
