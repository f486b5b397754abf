#include "rig.h"

#include "run/cir-run.h"
#include "widgets/stage/cir-timeline-bar.h"

#define BAR_WIDTH 900

static CirDrawing *
draw_steps (const char *source, guint shown)
{
  g_autoptr (CirTrace) trace = cir_run_source_sync (source, NULL, NULL);
  g_autoptr (CirSteps) steps = cir_steps_new (trace, CIR_DETAIL_NORMAL);
  g_autoptr (CirTypesetter) typesetter = cir_typesetter_new (NULL);

  return cir_timeline_bar_draw (steps, shown, (CirRect){ 0, 0, BAR_WIDTH, 20 },
                                cir_palette_get (FALSE, FALSE), typesetter);
}

static CirDrawing *
draw_run (const char *source)
{
  return draw_steps (source, G_MAXUINT);
}

static void
test_steps_to_come_look_alike (void)
{
  for (guint shown = 0; shown < 3; shown++)
    {
      g_autoptr (CirDrawing) drawing = draw_steps (samples[SAMPLE_CLASSIC], shown);
      guint n_fills = 0;

      for (guint i = 0; i < drawing->len; i++)
        {
          const CirMark *mark = &g_array_index (drawing, CirMark, i);

          n_fills += mark->kind == CIR_MARK_FILL;
          if (mark->layout != NULL)
            g_assert_cmpstr (pango_layout_get_text (mark->layout), ==, "script");
        }
      g_assert_cmpuint (n_fills, ==, shown > 0);
    }
}

static void
test_revealed (void)
{
  g_auto (Rig) rig = rig_open (samples[SAMPLE_CLASSIC], 900, 600);
  guint fifth = cir_steps_get_position (cir_player_get_steps (rig.player), 5);
  CirSession *session = cir_view_get_session (rig.view);

  cir_player_seek (rig.player, 5);
  cir_player_restart (rig.player);
  g_assert_cmpuint (cir_view_get_revealed (rig.view), ==, fifth);

  g_object_set (rig.view, "show-future", TRUE, NULL);
  g_assert_cmpuint (cir_view_get_revealed (rig.view), ==, G_MAXUINT);
  g_object_set (rig.view, "show-future", FALSE, NULL);
  g_assert_cmpuint (cir_view_get_revealed (rig.view), ==, fifth);

  g_object_set (rig.view, "show-future", TRUE, NULL);
  cir_session_load (session, CIR_OWNER_DOCUMENT, NULL, "console.log(1);");
  g_assert_cmpuint (cir_view_get_revealed (rig.view), <=, 1);
}

static void
test_colors (void)
{
  static const CirHue expected[] = { CIR_HUE_STACK, CIR_HUE_MICROTASK, CIR_HUE_TASK };
  g_autoptr (CirDrawing) drawing = draw_run (samples[SAMPLE_CLASSIC]);
  guint found = 0;

  for (guint i = 0; i < drawing->len && found < G_N_ELEMENTS (expected); i++)
    if (g_array_index (drawing, CirMark, i).kind == CIR_MARK_FILL)
      g_assert_cmphex (g_array_index (drawing, CirMark, i).color, ==,
                       cir_palette_get (FALSE, FALSE)->hues[expected[found++]].fill);
  g_assert_cmpuint (found, ==, G_N_ELEMENTS (expected));
}

static void
test_lateness (void)
{
  g_autoptr (CirDrawing) drawing = draw_run ("function ring() { console.log('ring'); }\n"
                                             "setTimeout(ring, 100);\n"
                                             "while (performance.now() < 300);\n");
  gboolean shown = FALSE;

  for (guint i = 0; i < drawing->len; i++)
    if (g_array_index (drawing, CirMark, i).layout != NULL)
      shown |= strstr (pango_layout_get_text (g_array_index (drawing, CirMark, i).layout), "200") !=
               NULL;
  g_assert_true (shown);
}

static void
test_long_run_needs_few_marks (void)
{
  g_autoptr (CirDrawing) drawing =
      draw_run ("let n = 0;\n(function again() { if (n++ < 3000) queueMicrotask(again); })();\n");
  const CirMark *last = &g_array_index (drawing, CirMark, drawing->len - 1);

  g_assert_cmpuint (drawing->len, <, BAR_WIDTH / 2);
  g_assert_cmpfloat_with_epsilon (last->rect.x + last->rect.width, BAR_WIDTH, 2);
}

static void
test_keyboard (void)
{
  g_auto (Rig) rig = rig_open (samples[SAMPLE_CLASSIC], 900, 600);
  guint last = cir_player_get_last_step (rig.player);

  gtk_widget_activate_action (rig.timeline, "timeline.jump", "i", 10);
  gtk_widget_activate_action (rig.timeline, "timeline.step", "i", -1);
  g_assert_cmpuint (cir_player_get_step (rig.player), ==, last - 1);
  gtk_test_accessible_assert_property (rig.timeline, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, last - 1.0);

  cir_view_set_hiding (rig.view, CIR_HIDING_RUN);
  gtk_widget_activate_action (rig.timeline, "timeline.jump", "i", -10);
  g_assert_cmpuint (cir_player_get_step (rig.player), ==, last - 1);
  gtk_test_accessible_assert_property (rig.timeline, GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, 0.0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rig_init ();
  g_test_add_func ("/timeline/colors", test_colors);
  g_test_add_func ("/timeline/steps-to-come-look-alike", test_steps_to_come_look_alike);
  g_test_add_func ("/timeline/revealed", test_revealed);
  g_test_add_func ("/timeline/lateness", test_lateness);
  g_test_add_func ("/timeline/long-run-needs-few-marks", test_long_run_needs_few_marks);
  g_test_add_func ("/timeline/keyboard", test_keyboard);
  return g_test_run ();
}
