/* Speaks up when work is at risk: tells of stored files that were set aside, and asks before the
 * window closes on work that could not be kept. */
#pragma once

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

#define CIR_TYPE_SAFEGUARD (cir_safeguard_get_type ())
G_DECLARE_FINAL_TYPE (CirSafeguard, cir_safeguard, CIR, SAFEGUARD, GObject)

/* It must not outlive @window or @workspace. */
CirSafeguard *cir_safeguard_new (GtkWindow *window, CirWorkspace *workspace);

G_END_DECLS
