/* The menus of menus.ui. Their widgets are many, so none is built before it is opened. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @id: a static string */
void cir_menu_button_load_lazily (GtkMenuButton *button, const char *id);

/* Adds an action named after @property. For an enum, a menu's targets are its nicks. */
void cir_action_map_add_property (gpointer map, gpointer object, const char *property);

G_END_DECLS
