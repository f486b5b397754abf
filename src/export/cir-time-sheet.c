/* The Time chart on a page of its own, which is as tall as its lanes need. */
#include "config.h"

#include "export/cir-handout.h"

#include <math.h>

#include "scheduler/cir-lanes.h"

#define MARGIN 16
#define TITLE_HEIGHT 52
#define TITLE_SIZE 24
#define TEXT_SIZE 21

guint
cir_time_sheet_count_calls (CirHandout *handout)
{
  GArray *lanes = cir_lanes_list (cir_history_get (handout->trace));
  guint position = cir_steps_get_position (handout->steps, handout->last);
  guint count = 0;

  for (guint i = 1; i < lanes->len; i++)
    count += g_array_index (lanes, CirLane, i).begun < position;
  return count;
}

double
cir_time_sheet_get_height (guint calls)
{
  return ceil (TITLE_HEIGHT + cir_scene_measure_chart (calls + 1, TEXT_SIZE) + MARGIN);
}

void
cir_time_sheet_paint (CirHandout *handout, guint first, guint calls, cairo_t *cr)
{
  const CirPalette *palette = handout->palette;
  const char *name = handout->run->title;
  double height = cir_time_sheet_get_height (calls);
  g_autofree char *title = cir_text_shorten (name != NULL ? name : "Ciranda", 70);
  g_autoptr (CirDrawing) drawing = cir_drawing_new ();
  g_autoptr (CirScene) scene = NULL;
  g_autofree char *total = NULL;
  CirSceneOptions options = {
    .width = CIR_SLIDE_WIDTH - 2 * MARGIN,
    .height = height - TITLE_HEIGHT - MARGIN,
    .em = TEXT_SIZE,
    .palette = palette,
    .runtime = handout->run->runtime,
    .shelf = { .time = TRUE, .first_row = first },
  };
  CirText text;

  cir_handout_seek (handout, handout->last);
  options.clock = cir_scheduler_get_clock (handout->scheduler);
  scene = cir_scene_new_chart (handout->scheduler, handout->typesetter, &options);
  total = cir_text_dup_time (options.clock);
  text = cir_typesetter_line (handout->typesetter, total, CIR_FONT_BOLD, TITLE_SIZE);

  cir_drawing_fill (drawing, (CirRect){ 0, 0, CIR_SLIDE_WIDTH, height }, 0, palette->background);
  cir_drawing_text (drawing,
                    cir_typesetter_line (handout->typesetter, title, CIR_FONT_BOLD, TITLE_SIZE),
                    MARGIN, MARGIN * 0.75, palette->text);
  cir_drawing_text (drawing, text, CIR_SLIDE_WIDTH - MARGIN - text.width, MARGIN * 0.75,
                    palette->text);
  cir_drawing_paint (drawing, cr);

  cairo_save (cr);
  cairo_translate (cr, MARGIN, TITLE_HEIGHT);
  cir_scene_paint (scene, cr);
  cairo_restore (cr);
}
