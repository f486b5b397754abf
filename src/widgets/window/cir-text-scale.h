/* Keeps a window's text size and colours in step with its size, the zoom and projector mode.
 *
 * Signal: "rescaled", after the text has changed size. */
#pragma once

#include <adwaita.h>

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

#define CIR_TYPE_TEXT_SCALE (cir_text_scale_get_type ())
G_DECLARE_FINAL_TYPE (CirTextScale, cir_text_scale, CIR, TEXT_SCALE, GObject)

/* It must not outlive @window or @workspace. */
CirTextScale *cir_text_scale_new (GtkWindow *window, CirWorkspace *workspace);

/* Gives one of the window's dialogs the same text sizes. */
void cir_text_scale_adopt (CirTextScale *self, GtkWindow *dialog);

G_END_DECLS
