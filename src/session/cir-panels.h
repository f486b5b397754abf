/* The panels as a lesson's file names them, and those that a run cannot be followed without. */
#pragma once

#include "session/cir-session.h"

G_BEGIN_DECLS

/* In the order of CirPanels' bits, and ending with NULL. */
extern const char *const cir_panel_names[];

/* Returns: 0 if no panel has that name */
CirPanels cir_panels_from_name (const char *name);

CirPanels cir_panels_list_used (CirTrace *trace);

G_END_DECLS
