/* The window's actions that open a dialog or another window. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @window_class: that of CirWindow */
void cir_dialog_actions_install (GtkWidgetClass *window_class);

G_END_DECLS
