#include "rig.h"

#include "run/cir-run.h"
#include "widgets/stage/cir-timeline-bar.h"

#define BAR_WIDTH 900

static CirDrawing *
draw_run (const char *source)
{
  g_autoptr (CirTrace) trace = cir_run_source_sync (source, NULL, NULL);
  g_autoptr (CirSteps) steps = cir_steps_new (trace, CIR_DETAIL_NORMAL);
  g_autoptr (CirTypesetter) typesetter = cir_typesetter_new (NULL);

  return cir_timeline_bar_draw (steps, (CirRect){ 0, 0, BAR_WIDTH, 20 },
                                cir_palette_get (FALSE, FALSE), typesetter);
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
  g_test_add_func ("/timeline/lateness", test_lateness);
  g_test_add_func ("/timeline/long-run-needs-few-marks", test_long_run_needs_few_marks);
  g_test_add_func ("/timeline/keyboard", test_keyboard);
  return g_test_run ();
}
