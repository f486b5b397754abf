/* The tabs under the editor: Console, Variables, Page and Why. It hides itself when none may show.
 */
#pragma once

#include <adwaita.h>

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

#define CIR_TYPE_OUTPUTS (cir_outputs_get_type ())
G_DECLARE_FINAL_TYPE (CirOutputs, cir_outputs, CIR, OUTPUTS, GtkBox)

GtkWidget *cir_outputs_new (CirWorkspace *workspace);

G_END_DECLS
