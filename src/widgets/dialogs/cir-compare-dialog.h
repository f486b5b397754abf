/* The browser's and Node.js's consoles side by side, with the first difference marked. */
#pragma once

#include <adwaita.h>

#include "session/cir-session.h"

G_BEGIN_DECLS

#define CIR_TYPE_COMPARE_DIALOG (cir_compare_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CirCompareDialog, cir_compare_dialog, CIR, COMPARE_DIALOG, AdwWindow)

GtkWindow *cir_compare_dialog_new (GtkWindow *parent, CirSession *session);

G_END_DECLS
