#include "config.h"

#include "widgets/window/cir-menus.h"

#include "common/cir-listen.h"

/* On a menu's popover: the widget that had the focus when it opened. */
#define FORMER_FOCUS "cir-former-focus"

static gboolean
return_focus_cb (gpointer popover)
{
  g_autoptr (GtkWidget) former = NULL;
  GtkRoot *root = gtk_widget_get_root (popover);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (gtk_widget_get_visible (popover))
    return G_SOURCE_REMOVE;
  former = g_object_steal_data (G_OBJECT (popover), FORMER_FOCUS);
  if (focus != NULL && gtk_widget_is_ancestor (focus, popover))
    gtk_root_set_focus (root, former != NULL && gtk_widget_get_mapped (former) ? former : NULL);
  return G_SOURCE_REMOVE;
}

/* A menu that closes from a submenu turns back to its first page, which takes the focus while it is
 * hidden. No key would then reach the window. */
static void
closed_cb (GtkWidget *popover)
{
  g_idle_add_full (G_PRIORITY_HIGH, return_focus_cb, g_object_ref (popover), g_object_unref);
}

static void
load_cb (GtkMenuButton *button, gpointer id)
{
  g_autoptr (GtkBuilder) builder = NULL;
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (button)));

  if (gtk_menu_button_get_popover (button) == NULL)
    {
      builder = gtk_builder_new_from_resource ("/app/ciranda/Ciranda/window/menus.ui");
      gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, id)));
      cir_listen (gtk_menu_button_get_popover (button), "closed", closed_cb,
                  gtk_menu_button_get_popover (button));
    }
  if (focus != NULL)
    g_object_set_data_full (G_OBJECT (gtk_menu_button_get_popover (button)), FORMER_FOCUS,
                            g_object_ref (focus), g_object_unref);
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
