/* The manual, beside its contents. It stays open while the window that it belongs to is used. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define CIR_TYPE_HELP_WINDOW (cir_help_window_get_type ())
G_DECLARE_FINAL_TYPE (CirHelpWindow, cir_help_window, CIR, HELP_WINDOW, AdwWindow)

/* Raises @parent's, or opens one on the teaching manual, in the interface's language. */
void cir_help_window_present (GtkWindow *parent);

G_END_DECLS
