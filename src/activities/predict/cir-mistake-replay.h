/* Replays a real run on an event loop with one rule changed, as someone mistaken imagines it.
 *
 * No code runs again: the same jobs print the same lines, and only their order can change. */
#pragma once

#include "activities/predict/cir-mistake.h"
#include "activities/predict/cir-outline.h"

G_BEGIN_DECLS

/* Fills @order with the numbers of the outline's @n_lines lines. With CIR_MISTAKE_NONE that is the
 * true order, save where the replay is simpler than the real loop. */
void cir_mistake_replay (const CirJobGraph *graph,
                         const GArray *outline,
                         CirMistake mistake,
                         guint *order,
                         guint n_lines);

G_END_DECLS
