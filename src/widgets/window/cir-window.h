/* The window. It keeps the workspace and the actions, and rebuilds its widgets in a new language.
 */
#pragma once

#include <adwaita.h>

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

#define CIR_TYPE_WINDOW (cir_window_get_type ())
G_DECLARE_FINAL_TYPE (CirWindow, cir_window, CIR, WINDOW, AdwApplicationWindow)

/* @language: (nullable): as for cir_workspace_new() */
CirWindow *cir_window_new (GtkApplication *application, const char *language);
CirWorkspace *cir_window_get_workspace (CirWindow *self);

/* Presents @dialog with text as large as the window's, for a class to read. */
void cir_window_present_scaled (CirWindow *self, GtkWindow *dialog);

/* Asks first if that would replace unsaved work. */
void cir_window_open (CirWindow *self, const char *path);

G_END_DECLS
