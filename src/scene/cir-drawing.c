#include "scene/cir-drawing.h"

#include <math.h>

static void
clear_mark (gpointer data)
{
  CirMark *mark = data;

  g_clear_object (&mark->layout);
}

static void
add_shape (CirDrawing *self,
           CirMarkKind kind,
           CirRect rect,
           double radius,
           double thickness,
           CirColor color)
{
  CirMark mark = { .kind = kind, .color = color, .rect = cir_rect_snap (rect) };

  if (mark.rect.width <= 0 || mark.rect.height <= 0)
    return;

  mark.radius = MIN (round (radius), MIN (mark.rect.width, mark.rect.height) / 2);
  mark.thickness = MAX (1, round (thickness));
  g_array_append_val (self, mark);
}

static gboolean
mark_equal (const CirMark *a, const CirMark *b)
{
  return a->kind == b->kind && a->color == b->color && a->layout == b->layout &&
         a->radius == b->radius && a->thickness == b->thickness && a->rect.x == b->rect.x &&
         a->rect.y == b->rect.y && a->rect.width == b->rect.width &&
         a->rect.height == b->rect.height;
}

static void
trace_rounded (cairo_t *cr, CirRect rect, double radius)
{
  CirRect centers = cir_rect_inset (rect, radius, radius);
  double right = centers.x + centers.width;
  double bottom = centers.y + centers.height;

  cairo_new_path (cr);
  cairo_arc (cr, right, centers.y, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, centers.x, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, centers.x, centers.y, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

CirRect
cir_rect_inset (CirRect rect, double across, double down)
{
  return (CirRect){ rect.x + across, rect.y + down, rect.width - 2 * across,
                    rect.height - 2 * down };
}

gboolean
cir_rect_overlaps (CirRect a, CirRect b)
{
  return MIN (a.x + a.width, b.x + b.width) > MAX (a.x, b.x) &&
         MIN (a.y + a.height, b.y + b.height) > MAX (a.y, b.y);
}

CirRect
cir_rect_snap (CirRect rect)
{
  double x = round (rect.x);
  double y = round (rect.y);

  return (CirRect){ x, y, round (rect.x + rect.width) - x, round (rect.y + rect.height) - y };
}

CirDrawing *
cir_drawing_new (void)
{
  CirDrawing *self = g_array_new (FALSE, FALSE, sizeof (CirMark));

  g_array_set_clear_func (self, clear_mark);
  return self;
}

void
cir_drawing_fill (CirDrawing *self, CirRect rect, double radius, CirColor color)
{
  add_shape (self, CIR_MARK_FILL, rect, radius, 0, color);
}

void
cir_drawing_outline (
    CirDrawing *self, CirRect rect, double radius, double thickness, CirColor color)
{
  add_shape (self, CIR_MARK_OUTLINE, rect, radius, thickness, color);
}

void
cir_drawing_dashes (CirDrawing *self, CirRect rect, double radius, double thickness, CirColor color)
{
  add_shape (self, CIR_MARK_DASHES, rect, radius, thickness, color);
}

void
cir_drawing_text (CirDrawing *self, CirText text, double x, double y, CirColor color)
{
  CirMark mark = {
    .kind = CIR_MARK_TEXT,
    .color = color,
    .rect = { round (x), round (y), text.width, text.height },
    .layout = g_object_ref (text.layout),
  };

  g_array_append_val (self, mark);
}

void
cir_drawing_center (CirDrawing *self, CirText text, CirRect rect, CirColor color)
{
  cir_drawing_text (self, text, rect.x + (rect.width - text.width) / 2,
                    rect.y + (rect.height - text.height) / 2, color);
}

void
cir_drawing_append (CirDrawing *self, const CirDrawing *other, double x, double y)
{
  for (guint i = 0; i < other->len; i++)
    {
      CirMark mark = g_array_index (other, CirMark, i);

      mark.rect.x += x;
      mark.rect.y += y;
      if (mark.layout != NULL)
        g_object_ref (mark.layout);
      g_array_append_val (self, mark);
    }
}

gboolean
cir_drawing_equal (const CirDrawing *self, const CirDrawing *other)
{
  if (self->len != other->len)
    return FALSE;

  for (guint i = 0; i < self->len; i++)
    if (!mark_equal (&g_array_index (self, CirMark, i), &g_array_index (other, CirMark, i)))
      return FALSE;
  return TRUE;
}

void
cir_mark_paint (const CirMark *self, cairo_t *cr)
{
  double half = self->thickness / 2;
  double dashes[] = { 3 * self->thickness, 2 * self->thickness };

  cairo_set_source_rgb (cr, cir_color_get_channel (self->color, 0),
                        cir_color_get_channel (self->color, 1),
                        cir_color_get_channel (self->color, 2));
  switch (self->kind)
    {
    case CIR_MARK_FILL:
      trace_rounded (cr, self->rect, self->radius);
      cairo_fill (cr);
      break;
    case CIR_MARK_OUTLINE:
    case CIR_MARK_DASHES:
      trace_rounded (cr, cir_rect_inset (self->rect, half, half), MAX (0, self->radius - half));
      cairo_set_dash (cr, dashes, self->kind == CIR_MARK_DASHES ? G_N_ELEMENTS (dashes) : 0, 0);
      cairo_set_line_width (cr, self->thickness);
      cairo_stroke (cr);
      break;
    case CIR_MARK_TEXT:
      cairo_move_to (cr, self->rect.x, self->rect.y);
      pango_cairo_show_layout (cr, self->layout);
      break;
    }
}

void
cir_drawing_paint (const CirDrawing *self, cairo_t *cr)
{
  for (guint i = 0; i < self->len; i++)
    cir_mark_paint (&g_array_index (self, CirMark, i), cr);
}
