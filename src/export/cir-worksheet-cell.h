/* What one cell of a filled-in worksheet says. */
#pragma once

#include "scene/cir-scene.h"

G_BEGIN_DECLS

/* A column is a CirZone, or this. */
#define CIR_WORKSHEET_CONSOLE CIR_N_ZONES

/* @start: the position at which the step began that ends at the scheduler's */
char *cir_worksheet_cell_dup_text (CirScheduler *scheduler, guint column, guint start);

G_END_DECLS
