/* Keeps a window's text size and colours in step with its size, the zoom and projector mode.
 *
 * Signal: "changed", when the window has been laid out at a new size, or the sizes below differ. */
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

/* The sizes in pixels, before the zoom, from which the lesson's text is chosen. */
void cir_text_scale_get_range (CirTextScale *self, int *least, int *most);
void cir_text_scale_set_text (CirTextScale *self, int size);

/* Whether the bars must do without some of their labels. */
gboolean cir_text_scale_is_narrow (CirTextScale *self);

/* Leaves so much of the window's width to a panel beside the content. */
void cir_text_scale_reserve (CirTextScale *self, int width);

G_END_DECLS
