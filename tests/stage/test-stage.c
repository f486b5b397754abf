#include <adwaita.h>

#include "rig.h"

static gboolean
holds (Rig *rig, CirZone zone, const char *titles)
{
  g_autofree char *contents = cir_stage_dup_contents (rig->stage, zone);

  return g_str_equal (contents, titles);
}

static void
step_until (Rig *rig, CirZone zone, const char *titles)
{
  while (!holds (rig, zone, titles))
    {
      g_assert_true (cir_player_can_step (rig->player));
      cir_player_step (rig->player);
    }
}

static void
assert_all_landed (Rig *rig)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (rig->stage)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      CirRect rect = cir_stage_item_get_item (CIR_STAGE_ITEM (child))->rect;
      GtkAllocation place;

      gtk_widget_get_allocation (child, &place);
      g_assert_null (cir_stage_item_get_flight (CIR_STAGE_ITEM (child)));
      g_assert_true (
          rect_contains (rect, (CirRect){ place.x, place.y, place.width, place.height }));
    }
}

static gboolean
take_box (guint *stored, guint id)
{
  *stored = id;
  return TRUE;
}

static void
test_one_box_makes_the_journey (void)
{
  g_auto (Rig) rig = rig_open (samples[SAMPLE_CLASSIC], 900, 600);
  g_autoptr (GtkWidget) box = NULL;

  step_until (&rig, CIR_ZONE_APIS, "ring");
  box = g_object_ref (rig_find (&rig, "ring"));
  g_assert_true (cir_stage_is_moving (rig.stage));

  step_until (&rig, CIR_ZONE_MICROTASKS, "pour");
  g_assert_true (holds (&rig, CIR_ZONE_APIS, ""));
  g_assert_true (holds (&rig, CIR_ZONE_TASKS, "ring"));

  step_until (&rig, CIR_ZONE_STACK, "ring()");
  g_assert_true (rig_find (&rig, "ring") == box);

  cir_player_back (rig.player);
  g_assert_true (holds (&rig, CIR_ZONE_TASKS, "ring"));
  g_assert_true (rig_find (&rig, "ring") == box);
  g_assert_cmpint (cir_stage_item_get_flight (CIR_STAGE_ITEM (box))->from, ==, CIR_ZONE_STACK);
}

static void
test_fast_steps_strand_nothing (void)
{
  g_auto (Rig) rig = rig_open (samples[SAMPLE_AWAIT], 900, 600);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  guint expected = 0;

  for (guint i = 0; i < 120; i++)
    {
      gboolean back = g_rand_int_range (random, 0, 5) < 2;

      (back ? cir_player_back : cir_player_step) (rig.player);
      expected =
          back ? MAX (expected, 1) - 1 : MIN (expected + 1, cir_player_get_last_step (rig.player));
      g_main_context_iteration (NULL, FALSE);
      if (i % 30 == 29)
        {
          rig_settle (&rig);
          assert_all_landed (&rig);
        }
    }
  g_assert_cmpuint (cir_player_get_step (rig.player), ==, expected);
}

static void
test_reduced_motion (void)
{
  g_auto (Rig) rig = rig_open (samples[SAMPLE_CLASSIC], 900, 600);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  while (cir_player_can_step (rig.player))
    {
      cir_player_step (rig.player);
      g_assert_false (cir_stage_is_moving (rig.stage));
      rig_settle (&rig);
      assert_all_landed (&rig);
    }
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

static void
test_focus_marks_code_and_offers_why (void)
{
  g_auto (Rig) rig = rig_open (samples[SAMPLE_CLASSIC], 900, 600);
  GtkWidget *box;

  step_until (&rig, CIR_ZONE_MICROTASKS, "pour");
  rig_settle (&rig);
  box = rig_find (&rig, "pour");
  g_assert_true (gtk_widget_grab_focus (box));
  g_assert_cmpuint (cir_view_get_pointed (rig.view).line, ==, 4);

  g_signal_emit_by_name (gtk_widget_get_first_child (box), "clicked");
  g_assert_cmpint (
      cir_trace_get (cir_session_get_trace (rig.session), cir_view_get_why (rig.view))->kind, ==,
      CIR_KIND_ENQUEUE);

  cir_player_restart (rig.player);
  g_assert_cmpuint (cir_view_get_pointed (rig.view).line, ==, 0);
}

static void
test_tab_order (void)
{
  static const char *const order[] = { "queueMicrotask", "script", "pour", "ring" };
  g_auto (Rig) rig = rig_open (samples[SAMPLE_CLASSIC], 900, 600);

  step_until (&rig, CIR_ZONE_MICROTASKS, "pour");
  rig_settle (&rig);
  gtk_root_set_focus (GTK_ROOT (rig.window), NULL);
  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      GtkWidget *box = rig_find (&rig, order[i]);

      gtk_widget_child_focus (rig.window, GTK_DIR_TAB_FORWARD);
      g_assert_true (gtk_widget_is_focus (box));
      rig_settle (&rig);
      gtk_widget_child_focus (rig.window, GTK_DIR_TAB_FORWARD);
      g_assert_true (gtk_widget_is_focus (gtk_widget_get_first_child (box)));
    }
}

static void
test_activation (void)
{
  g_auto (Rig) rig = rig_open (samples[SAMPLE_CLASSIC], 900, 600);
  guint picked = 0;
  GtkWidget *frame;
  guint id;

  step_until (&rig, CIR_ZONE_STACK, "pour()");
  frame = rig_find (&rig, "pour");
  id = cir_stage_item_get_item (CIR_STAGE_ITEM (frame))->id;
  gtk_widget_activate_action (frame, "item.activate", NULL);
  g_assert_cmpuint (cir_view_get_selected_frame (rig.view), ==, id);

  g_signal_connect_swapped (rig.stage, "box-activated", G_CALLBACK (take_box), &picked);
  gtk_widget_activate_action (frame, "item.activate", NULL);
  g_assert_cmpuint (picked, ==, id);
  g_assert_cmpuint (cir_view_get_selected_frame (rig.view), ==, id);
}

static void
test_pseudocode (void)
{
  g_auto (Rig) rig = rig_open (samples[SAMPLE_CLASSIC], 900, 600);

  step_until (&rig, CIR_ZONE_STACK, "pour()");
  gtk_widget_activate_action (rig_find (&rig, "Event Loop"), "item.activate", NULL);
  rig_settle (&rig);
  g_assert_nonnull (
      rig_find (&rig, "Event Loop, Drain microtasks, 0 ms, while (a microtask waits)"));
}

static void
test_request_button (void)
{
  g_auto (Rig) rig = rig_open (samples[SAMPLE_SERVER], 900, 600);
  GListModel *console = cir_scheduler_get_console (cir_session_get_scheduler (rig.session));

  g_assert_null (rig_find (&rig, "Send a Request"));
  cir_player_go_to_end (rig.player);
  g_assert_cmpuint (g_list_model_get_n_items (console), ==, 0);

  gtk_widget_activate_action (rig_find (&rig, "Send a Request"), "item.activate", NULL);
  rig_settle (&rig);
  cir_player_go_to_end (rig.player);
  g_assert_cmpuint (g_list_model_get_n_items (console), ==, 1);
}

static void
test_request_asks_for_a_path (void)
{
  g_auto (Rig) rig = rig_open ("// @runtime node\n"
                               "require('http').createServer(({ url }, response) => {\n"
                               "  if (url !== '/slow') console.log(url);\n"
                               "  response.end();\n"
                               "}).listen(3000);\n",
                               900, 600);
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (AdwMessageDialog) dialog = NULL;
  g_autoptr (CirLine) line = NULL;
  GtkEditable *entry;

  cir_player_go_to_end (rig.player);
  gtk_widget_activate_action (rig_find (&rig, "Send a Request"), "item.activate", NULL);
  dialog = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  entry = GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog));
  g_assert_cmpstr (gtk_editable_get_text (entry), ==, "/slow");

  gtk_editable_set_text (entry, " tea?with=no milk ");
  adw_message_dialog_response (dialog, "send");
  gtk_window_destroy (GTK_WINDOW (dialog));
  rig_settle (&rig);
  cir_player_go_to_end (rig.player);
  line = g_list_model_get_item (cir_scheduler_get_console (cir_session_get_scheduler (rig.session)),
                                0);
  g_assert_cmpstr (cir_line_get_text (line), ==, "/tea?with=no%20milk");
}

static void
test_follows_the_session (void)
{
  g_auto (Rig) rig = rig_open (samples[SAMPLE_CLASSIC], 900, 600);

  step_until (&rig, CIR_ZONE_MICROTASKS, "pour");
  cir_view_set_panels (rig.view, CIR_PANEL_STACK | CIR_PANEL_TASKS);
  rig_settle (&rig);
  g_assert_null (rig_find (&rig, "pour"));
  g_assert_nonnull (rig_find (&rig, "ring"));

  cir_view_set_hiding (rig.view, CIR_HIDING_RUN);
  rig_settle (&rig);
  g_assert_null (rig_find (&rig, "ring"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();
  g_test_add_func ("/stage/one-box-makes-the-journey", test_one_box_makes_the_journey);
  g_test_add_func ("/stage/fast-steps-strand-nothing", test_fast_steps_strand_nothing);
  g_test_add_func ("/stage/reduced-motion", test_reduced_motion);
  g_test_add_func ("/stage/focus-marks-code-and-offers-why", test_focus_marks_code_and_offers_why);
  g_test_add_func ("/stage/tab-order", test_tab_order);
  g_test_add_func ("/stage/activation", test_activation);
  g_test_add_func ("/stage/pseudocode", test_pseudocode);
  g_test_add_func ("/stage/request-button", test_request_button);
  g_test_add_func ("/stage/request-asks-for-a-path", test_request_asks_for_a_path);
  g_test_add_func ("/stage/follows-the-session", test_follows_the_session);
  return g_test_run ();
}
