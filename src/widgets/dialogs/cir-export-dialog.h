/* Asks what to export and which steps, then shows the progress. */
#pragma once

#include <adwaita.h>

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

#define CIR_TYPE_EXPORT_DIALOG (cir_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CirExportDialog, cir_export_dialog, CIR, EXPORT_DIALOG, AdwWindow)

/* The session's run must have ended. */
GtkWindow *cir_export_dialog_new (GtkWindow *parent, CirWorkspace *workspace);

/* What the Export button leads to once a file is chosen. The dialog closes on success. */
void cir_export_dialog_start (CirExportDialog *self, GFile *file);

G_END_DECLS
