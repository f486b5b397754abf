/* The sentence for the current step. It is always two lines high, so that the stage does not move
 * from step to step; a longer sentence shrinks to fit. */
#pragma once

#include <adwaita.h>

#include "session/cir-view.h"

G_BEGIN_DECLS

/* Property: "view". */
#define CIR_TYPE_NARRATION_LINE (cir_narration_line_get_type ())
G_DECLARE_FINAL_TYPE (CirNarrationLine, cir_narration_line, CIR, NARRATION_LINE, GtkWidget)

G_END_DECLS
