#include "export/cir-slide-stage.h"

#include "scene/cir-flight.h"

#define MIN_TEXT_SIZE 17
#define MAX_TEXT_SIZE 21

struct _CirSlideStage
{
  const CirPalette *palette;
  CirRect area;
  CirScene *before;
  CirScene *after;
  GArray *flights;
};

static CirScene *
scene_new (CirHandout *handout, CirRect area)
{
  CirSceneOptions options =
      cir_handout_get_scene_options (handout, area.width, area.height, MAX_TEXT_SIZE);

  while (options.em > MIN_TEXT_SIZE && cir_scene_measure (&options, CIR_FIT_AMPLE) > area.height)
    options.em--;
  return cir_scene_new (handout->scheduler, handout->typesetter, &options);
}

static gboolean
covers_text (const CirItem *panel, CirRect dot)
{
  dot.x -= panel->rect.x;
  dot.y -= panel->rect.y;
  for (guint i = 0; i < panel->drawing->len; i++)
    {
      const CirMark *mark = &g_array_index (panel->drawing, CirMark, i);

      if (mark->kind == CIR_MARK_TEXT && cir_rect_overlaps (mark->rect, dot))
        return TRUE;
    }
  return FALSE;
}

static gboolean
covers_something (const CirScene *scene, CirRect dot)
{
  for (guint i = 0; i < scene->items->len; i++)
    {
      const CirItem *item = scene->items->pdata[i];

      if (item->role == CIR_ROLE_PANEL ? covers_text (item, dot)
                                       : cir_rect_overlaps (item->rect, dot))
        return TRUE;
    }
  return FALSE;
}

/* Nothing moves on paper, so a dotted line shows the way by which each box has just come. */
static void
paint_trails (const CirSlideStage *self, double time, cairo_t *cr)
{
  g_autoptr (CirDrawing) dots = cir_drawing_new ();

  cir_flight_draw_trails (self->flights, time, self->after->em, self->palette, dots);
  for (guint i = 0; i < dots->len; i++)
    {
      const CirMark *mark = &g_array_index (dots, CirMark, i);

      if (mark->kind == CIR_MARK_DASHES || !covers_something (self->after, mark->rect))
        cir_mark_paint (mark, cr);
    }
}

static gboolean
is_in_flight (const CirSlideStage *self, const CirItem *item)
{
  for (guint i = 0; i < self->flights->len; i++)
    if (g_array_index (self->flights, CirFlight, i).role == item->role &&
        g_array_index (self->flights, CirFlight, i).id == item->id)
      return TRUE;
  return FALSE;
}

/* In a lane a box is slimmer than at rest: its body shrinks, and keeps the lines that still fit. */
static void
paint_flight (const CirSlideStage *self, const CirFlight *flight, double time, cairo_t *cr)
{
  const CirItem *item =
      cir_scene_find (flight->vanishes ? self->before : self->after, flight->role, flight->id);
  double progress = cir_flight_get_progress (flight, time);
  CirRect rect = cir_rect_snap (cir_flight_get_rect (flight, progress));

  cairo_save (cr);
  cairo_translate (cr, rect.x, rect.y);
  cairo_rectangle (cr, 0, 0, rect.width, rect.height);
  cairo_clip (cr);
  cairo_push_group (cr);
  for (guint i = 0; i < item->drawing->len; i++)
    {
      CirMark mark = g_array_index (item->drawing, CirMark, i);

      if (i == 0 && item->solid)
        mark.color = cir_flight_get_fill (flight, progress, self->palette, item->hue);
      if (mark.kind != CIR_MARK_TEXT && mark.rect.x == 0)
        mark.rect = (CirRect){ 0, 0, rect.width, rect.height };
      if (mark.rect.y < rect.height / 2 || mark.rect.y + mark.rect.height <= rect.height)
        cir_mark_paint (&mark, cr);
    }
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, cir_flight_get_opacity (flight, progress));
  cairo_restore (cr);
}

CirSlideStage *
cir_slide_stage_new (CirHandout *handout, guint step, CirRect area)
{
  CirSlideStage *self = g_new0 (CirSlideStage, 1);
  g_autoptr (GArray) moves = NULL;
  guint start;

  self->palette = handout->palette;
  self->area = area;
  cir_handout_seek (handout, step > 0 ? step - 1 : 0);
  self->before = scene_new (handout, area);
  start = cir_handout_seek (handout, step);
  self->after = scene_new (handout, area);
  moves =
      cir_moves_between (handout->trace, start, cir_scheduler_get_position (handout->scheduler));
  self->flights = cir_flight_plan (self->before, self->after, moves);
  return self;
}

void
cir_slide_stage_free (CirSlideStage *self)
{
  cir_scene_free (self->before);
  cir_scene_free (self->after);
  g_array_unref (self->flights);
  g_free (self);
}

gboolean
cir_slide_stage_has_journey (const CirSlideStage *self)
{
  for (guint i = 0; i < self->flights->len; i++)
    if (cir_flight_is_journey (&g_array_index (self->flights, CirFlight, i)))
      return TRUE;
  return FALSE;
}

void
cir_slide_stage_paint (const CirSlideStage *self, double time, cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, self->area.x, self->area.y);
  for (guint i = 0; i < self->after->items->len; i++)
    {
      const CirItem *item = self->after->items->pdata[i];

      if (time < 1 && is_in_flight (self, item))
        continue;
      cairo_save (cr);
      cairo_translate (cr, item->rect.x, item->rect.y);
      cir_drawing_paint (item->drawing, cr);
      cairo_restore (cr);
    }
  paint_trails (self, time, cr);

  /* Those that leave their zone pass over the others. */
  for (gboolean journeys = FALSE; journeys <= TRUE && time < 1; journeys++)
    for (guint i = 0; i < self->flights->len; i++)
      if (cir_flight_is_journey (&g_array_index (self->flights, CirFlight, i)) == journeys)
        paint_flight (self, &g_array_index (self->flights, CirFlight, i), time, cr);
  cairo_restore (cr);
}
