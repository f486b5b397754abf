#include "config.h"

#include "widgets/window/cir-view-actions.h"

#include <math.h>

#include "common/cir-listen.h"
#include "i18n/cir-language.h"
#include "widgets/window/cir-menus.h"

#define CIR_TYPE_VIEW_ACTIONS (cir_view_actions_get_type ())
G_DECLARE_FINAL_TYPE (CirViewActions, cir_view_actions, CIR, VIEW_ACTIONS, GSimpleActionGroup)

#define PANEL_PREFIX "show-"
#define ZOOM_STEPS 10.0 /* from 1 to 2 */

struct _CirViewActions
{
  GSimpleActionGroup parent_instance;

  CirWorkspace *workspace;
  CirView *view;
};

G_DEFINE_FINAL_TYPE (CirViewActions, cir_view_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static GSimpleAction *
lookup (CirViewActions *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static void
toggle_panel_cb (CirViewActions *self, GVariant *parameter, GAction *action)
{
  CirPanels panel = cir_panels_from_name (g_action_get_name (action) + strlen (PANEL_PREFIX));

  cir_view_set_panels (self->view, cir_view_get_panels (self->view) ^ panel);
}

static void
update_panels (CirViewActions *self)
{
  CirPanels panels = cir_view_get_panels (self->view);

  for (guint i = 0; cir_panel_names[i] != NULL; i++)
    {
      g_autofree char *name = g_strconcat (PANEL_PREFIX, cir_panel_names[i], NULL);

      g_simple_action_set_state (lookup (self, name),
                                 g_variant_new_boolean ((panels & (1U << i)) != 0));
    }
}

static void
show_all_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  cir_view_set_panels (CIR_VIEW_ACTIONS (data)->view, CIR_PANEL_ALL);
}

/* The parameter is a number of steps, and 0 goes back to the normal size. */
static void
zoom_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CirView *view = CIR_VIEW_ACTIONS (data)->view;
  int steps = g_variant_get_int32 (parameter);
  double zoom = (round (cir_view_get_zoom (view) * ZOOM_STEPS) + steps) / ZOOM_STEPS;

  cir_view_set_zoom (view, steps == 0 ? 1 : zoom);
}

static void
tab_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CirView *view = CIR_VIEW_ACTIONS (data)->view;
  const GEnumValue *tab = g_enum_get_value_by_nick (g_type_class_peek (CIR_TYPE_TAB),
                                                    g_variant_get_string (parameter, NULL));

  g_return_if_fail (tab != NULL);

  cir_view_add_panels (view, cir_tab_get_panel (tab->value));
  cir_view_set_tab (view, tab->value);
}

static void
language_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_simple_action_set_state (action, parameter);
  cir_workspace_set_language (CIR_VIEW_ACTIONS (data)->workspace,
                              g_variant_get_string (parameter, NULL));
}

static void
update_language (CirViewActions *self)
{
  const char *language = cir_language_get_chosen ();

  g_simple_action_set_state (lookup (self, "language"),
                             g_variant_new_string (language != NULL ? language : ""));
}

static void
cir_view_actions_class_init (CirViewActionsClass *klass)
{
}

static void
cir_view_actions_init (CirViewActions *self)
{
  static const GActionEntry entries[] = {
    { .name = "show-all", .activate = show_all_cb },
    { .name = "zoom", .activate = zoom_cb, .parameter_type = "i" },
    { .name = "tab", .activate = tab_cb, .parameter_type = "s" },
    { .name = "language", .activate = language_cb, .parameter_type = "s", .state = "''" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (guint i = 0; cir_panel_names[i] != NULL; i++)
    {
      g_autofree char *name = g_strconcat (PANEL_PREFIX, cir_panel_names[i], NULL);
      g_autoptr (GSimpleAction) action =
          g_simple_action_new_stateful (name, NULL, g_variant_new_boolean (TRUE));

      cir_listen (action, "activate", toggle_panel_cb, self);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
}

GActionGroup *
cir_view_actions_new (CirWorkspace *workspace)
{
  CirViewActions *self = g_object_new (CIR_TYPE_VIEW_ACTIONS, NULL);
  CirSettings *settings = cir_workspace_get_settings (workspace);

  self->workspace = workspace;
  self->view = cir_workspace_get_view (workspace);
  cir_action_map_add_property (self, self->view, "projector");
  cir_action_map_add_property (self, self->view, "unlocked");
  cir_action_map_add_property (self, self->view, "show-future");
  cir_action_map_add_property (self, cir_view_get_shelf (self->view), "time");
  cir_action_map_add_property (self, settings, "color-scheme");

  cir_listen (settings, "notify::language", update_language, self);
  cir_listen (workspace, "language-changed", update_language, self);
  update_language (self);
  cir_listen (self->view, "notify::panels", update_panels, self);
  update_panels (self);
  return G_ACTION_GROUP (self);
}
