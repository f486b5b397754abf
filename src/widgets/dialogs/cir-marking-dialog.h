/* Marks a folder of handed-in files. It steps aside while the window plays one of them. */
#pragma once

#include <adwaita.h>

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

#define CIR_TYPE_MARKING_DIALOG (cir_marking_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CirMarkingDialog, cir_marking_dialog, CIR, MARKING_DIALOG, AdwWindow)

/* Shows the dialog of @parent that has stepped aside, or else a new one. */
void cir_marking_dialog_present (GtkWindow *parent, CirWorkspace *workspace);

G_END_DECLS
