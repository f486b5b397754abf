/* All that is inside the window, in one language: it puts the parts in their places. */
#pragma once

#include <adwaita.h>

#include "widgets/window/cir-text-scale.h"
#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

/* Property: "workspace". */
#define CIR_TYPE_WINDOW_CONTENT (cir_window_content_get_type ())
G_DECLARE_FINAL_TYPE (CirWindowContent, cir_window_content, CIR, WINDOW_CONTENT, GtkBox)

/* Rests the focus where the remote's keys work, or on the code if there is none yet. */
void cir_window_content_reset_focus (CirWindowContent *self);
void cir_window_content_focus_code (CirWindowContent *self);

gboolean cir_window_content_get_show_lessons (CirWindowContent *self);
void cir_window_content_set_show_lessons (CirWindowContent *self, gboolean show);

/* From then on it shares the room out, and chooses the size of the text. Call it once. */
void cir_window_content_set_text_scale (CirWindowContent *self, CirTextScale *scale);

G_END_DECLS
