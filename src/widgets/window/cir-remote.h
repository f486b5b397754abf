/* The keys that drive the run, a presenter's remote among them. They are not accelerators, as most
 * of them also mean something to whatever has the focus. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @window: has the "play" actions and "win.escape" */
void cir_remote_attach (GtkWindow *window);

/* Returns: whether @keyval, pressed where the focus is, is taken before that widget sees it */
gboolean cir_remote_press (GtkWindow *window, guint keyval, GdkModifierType modifiers);

G_END_DECLS
