/* Keeps a window's text size and colours in step with its size, the zoom and projector mode.
 *
 * Signal: "rescaled", after the text has changed size. */
#pragma once

#include <adwaita.h>

#include "widgets/window/cir-workspace.h"

G_BEGIN_DECLS

#define CIR_TYPE_LOOK (cir_look_get_type ())
G_DECLARE_FINAL_TYPE (CirLook, cir_look, CIR, LOOK, GObject)

/* It must not outlive @window or @workspace. */
CirLook *cir_look_new (GtkWindow *window, CirWorkspace *workspace);

G_END_DECLS
