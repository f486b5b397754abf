/* The cast of a stage: its children, all of them CirStageItems, placed and drawn as they fly. */
#pragma once

#include "widgets/stage/cir-stage-item.h"

G_BEGIN_DECLS

/* Each returns NULL if there is none. */
CirStageItem *cir_stage_children_first (GtkWidget *stage);
CirStageItem *cir_stage_children_next (CirStageItem *child);
CirStageItem *cir_stage_children_find (GtkWidget *stage, CirRole role, guint id);

/* @time: of the animation, from 0 to 1 */
void cir_stage_children_allocate (GtkWidget *stage, double time, const CirPalette *palette);

/* Draws @trails over the panels, but under all that they hold. */
void cir_stage_children_snapshot (GtkWidget *stage,
                                  const CirDrawing *trails,
                                  const CirPalette *palette,
                                  GtkSnapshot *snapshot);

G_END_DECLS
