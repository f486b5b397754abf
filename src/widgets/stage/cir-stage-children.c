#include "widgets/stage/cir-stage-children.h"

#include "widgets/stage/cir-marks.h"

#define RING_WIDTH 3
#define RING_RADIUS 10

typedef enum
{
  LAYER_PANELS,
  LAYER_CONTENTS,
  LAYER_TRAVELLERS,
} Layer;

static Layer
get_layer (CirStageItem *child)
{
  const CirFlight *flight = cir_stage_item_get_flight (child);

  if (cir_stage_item_get_item (child)->role == CIR_ROLE_PANEL)
    return LAYER_PANELS;
  return flight != NULL && cir_flight_is_journey (flight) ? LAYER_TRAVELLERS : LAYER_CONTENTS;
}

static CirRect
get_rect (CirStageItem *child)
{
  const CirFlight *flight = cir_stage_item_get_flight (child);

  if (flight == NULL)
    return cir_stage_item_get_item (child)->rect;
  return cir_rect_snap (cir_flight_get_rect (flight, cir_stage_item_get_progress (child)));
}

/* A ring sets a travelling box apart from those that it passes over. */
static void
snapshot_child (GtkWidget *stage,
                CirStageItem *child,
                const CirPalette *palette,
                GtkSnapshot *snapshot)
{
  const CirFlight *flight = cir_stage_item_get_flight (child);
  double opacity =
      flight != NULL ? cir_flight_get_opacity (flight, cir_stage_item_get_progress (child)) : 1;
  CirMark ring = {
    .kind = CIR_MARK_FILL,
    .color = palette->card,
    .rect = cir_rect_inset (get_rect (child), -RING_WIDTH, -RING_WIDTH),
    .radius = RING_RADIUS,
  };

  if (opacity < 1)
    gtk_snapshot_push_opacity (snapshot, opacity);
  if (get_layer (child) == LAYER_TRAVELLERS)
    cir_mark_snapshot (&ring, snapshot);
  gtk_widget_snapshot_child (stage, GTK_WIDGET (child), snapshot);
  if (opacity < 1)
    gtk_snapshot_pop (snapshot);
}

CirStageItem *
cir_stage_children_first (GtkWidget *stage)
{
  return CIR_STAGE_ITEM (gtk_widget_get_first_child (stage));
}

CirStageItem *
cir_stage_children_next (CirStageItem *child)
{
  return CIR_STAGE_ITEM (gtk_widget_get_next_sibling (GTK_WIDGET (child)));
}

CirStageItem *
cir_stage_children_find (GtkWidget *stage, CirRole role, guint id)
{
  for (CirStageItem *child = cir_stage_children_first (stage); child != NULL;
       child = cir_stage_children_next (child))
    if (cir_stage_item_get_item (child)->role == role && cir_stage_item_get_item (child)->id == id)
      return child;
  return NULL;
}

void
cir_stage_children_allocate (GtkWidget *stage, double time, const CirPalette *palette)
{
  for (CirStageItem *child = cir_stage_children_first (stage); child != NULL;
       child = cir_stage_children_next (child))
    {
      const CirFlight *flight = cir_stage_item_get_flight (child);
      CirRect rect;

      if (flight != NULL)
        cir_stage_item_set_progress (child, cir_flight_get_progress (flight, time), palette);
      rect = get_rect (child);

      /* GTK wants a widget measured before it is given a size. */
      gtk_widget_get_preferred_size (GTK_WIDGET (child), NULL, NULL);
      gtk_widget_size_allocate (GTK_WIDGET (child),
                                &(GtkAllocation){ (int) rect.x, (int) rect.y,
                                                  (int) MAX (0, rect.width),
                                                  (int) MAX (0, rect.height) },
                                -1);
    }
}

void
cir_stage_children_snapshot (GtkWidget *stage,
                             const CirDrawing *trails,
                             const CirPalette *palette,
                             GtkSnapshot *snapshot)
{
  for (Layer layer = LAYER_PANELS; layer <= LAYER_TRAVELLERS; layer++)
    {
      if (layer == LAYER_CONTENTS)
        cir_drawing_snapshot (trails, snapshot);
      for (CirStageItem *child = cir_stage_children_first (stage); child != NULL;
           child = cir_stage_children_next (child))
        if (get_layer (child) == layer)
          snapshot_child (stage, child, palette, snapshot);
    }
}
