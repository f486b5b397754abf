/* The tabs under the editor: Console, Variables, Page and Why. It hides itself when none may show.
 */
#pragma once

#include <adwaita.h>

#include "session/cir-view.h"

G_BEGIN_DECLS

/* Property: "view". */
#define CIR_TYPE_OUTPUTS (cir_outputs_get_type ())
G_DECLARE_FINAL_TYPE (CirOutputs, cir_outputs, CIR, OUTPUTS, GtkBox)

G_END_DECLS
