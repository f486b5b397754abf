#include "widgets/stage/cir-marks.h"

static void
snapshot_fill (GtkSnapshot *snapshot, const GskRoundedRect *shape, const GdkRGBA *color)
{
  gboolean rounded = !gsk_rounded_rect_is_rectilinear (shape);

  if (rounded)
    gtk_snapshot_push_rounded_clip (snapshot, shape);
  gtk_snapshot_append_color (snapshot, color, &shape->bounds);
  if (rounded)
    gtk_snapshot_pop (snapshot);
}

graphene_rect_t
cir_rect_to_graphene (CirRect rect)
{
  return GRAPHENE_RECT_INIT ((float) rect.x, (float) rect.y, (float) rect.width,
                             (float) rect.height);
}

void
cir_mark_snapshot (const CirMark *mark, GtkSnapshot *snapshot)
{
  graphene_rect_t bounds = cir_rect_to_graphene (mark->rect);
  float thickness = (float) mark->thickness;
  GdkRGBA color = {
    (float) cir_color_get_channel (mark->color, 0),
    (float) cir_color_get_channel (mark->color, 1),
    (float) cir_color_get_channel (mark->color, 2),
    1,
  };
  GskRoundedRect shape;
  cairo_t *cr;

  gsk_rounded_rect_init_from_rect (&shape, &bounds, (float) mark->radius);
  switch (mark->kind)
    {
    case CIR_MARK_FILL:
      snapshot_fill (snapshot, &shape, &color);
      break;
    case CIR_MARK_OUTLINE:
      gtk_snapshot_append_border (snapshot, &shape,
                                  (float[]){ thickness, thickness, thickness, thickness },
                                  (GdkRGBA[]){ color, color, color, color });
      break;
    case CIR_MARK_DASHES:
      cr = gtk_snapshot_append_cairo (snapshot, &bounds);
      cir_mark_paint (mark, cr);
      cairo_destroy (cr);
      break;
    case CIR_MARK_TEXT:
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &bounds.origin);
      gtk_snapshot_append_layout (snapshot, mark->layout, &color);
      gtk_snapshot_restore (snapshot);
      break;
    }
}

void
cir_drawing_snapshot (const CirDrawing *drawing, GtkSnapshot *snapshot)
{
  for (guint i = 0; i < drawing->len; i++)
    cir_mark_snapshot (&g_array_index (drawing, CirMark, i), snapshot);
}
