/* The picture of a run: one stretch for each piece of the loop's work, as wide as its steps. */
#pragma once

#include "scene/cir-drawing.h"
#include "scheduler/cir-steps.h"

G_BEGIN_DECLS

/* The steps after @shown are a plain track. Takes time in proportion to the width of @area, however
 * long the run is. */
CirDrawing *cir_timeline_bar_draw (CirSteps *steps,
                                   guint shown,
                                   CirRect area,
                                   const CirPalette *palette,
                                   CirTypesetter *typesetter);

/* Returns: the segment of the run's timeline that @step belongs to */
guint cir_timeline_bar_find_segment (CirSteps *steps, guint step);

G_END_DECLS
