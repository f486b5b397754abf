/* Turns a scene's marks into render nodes. */
#pragma once

#include <gtk/gtk.h>

#include "scene/cir-drawing.h"

G_BEGIN_DECLS

graphene_rect_t cir_rect_to_graphene (CirRect rect);
void cir_mark_snapshot (const CirMark *mark, GtkSnapshot *snapshot);
void cir_drawing_snapshot (const CirDrawing *drawing, GtkSnapshot *snapshot);

G_END_DECLS
