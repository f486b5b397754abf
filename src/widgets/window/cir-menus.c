#include "config.h"

#include "widgets/window/cir-menus.h"

static void
load_cb (GtkMenuButton *button, gpointer id)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  builder = gtk_builder_new_from_resource ("/app/ciranda/Ciranda/window/menus.ui");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, id)));
}

void
cir_menu_button_load_lazily (GtkMenuButton *button, const char *id)
{
  gtk_menu_button_set_create_popup_func (button, load_cb, (gpointer) id, NULL);
}

void
cir_action_map_add_property (gpointer map, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (property, object, property);

  g_action_map_add_action (map, G_ACTION (action));
}
