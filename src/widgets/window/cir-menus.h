/* The menus of menus.ui. Their widgets are many, so none is built before it is opened. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @id: a static string */
void cir_menu_button_load_lazily (GtkMenuButton *button, const char *id);

G_END_DECLS
