/* The tabs under the editor: Console, Variables, Page and Why. It hides itself when none may show.
 */
#pragma once

#include <adwaita.h>

#include "session/cir-view.h"

G_BEGIN_DECLS

/* Property: "view". */
#define CIR_TYPE_OUTPUTS (cir_outputs_get_type ())
G_DECLARE_FINAL_TYPE (CirOutputs, cir_outputs, CIR, OUTPUTS, GtkBox)

/* Says where the console goes while another tab is up, and its share of the width or height. */
void cir_outputs_share (CirOutputs *self, gboolean beside, double share);

G_END_DECLS
