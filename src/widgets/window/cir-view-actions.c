#include "config.h"

#include "widgets/window/cir-view-actions.h"

#include <math.h>

#include "common/cir-listen.h"
#include "i18n/cir-language.h"

#define CIR_TYPE_VIEW_ACTIONS (cir_view_actions_get_type ())
G_DECLARE_FINAL_TYPE (CirViewActions, cir_view_actions, CIR, VIEW_ACTIONS, GSimpleActionGroup)

#define ZOOM_STEPS 10.0 /* from 1 to 2 */

struct _CirViewActions
{
  GSimpleActionGroup parent_instance;

  CirWorkspace *workspace;
  CirSession *session;
};

/* In the order of CirPanels. */
static const char *const panel_actions[] = {
  "show-stack",    "show-apis",    "show-microtasks", "show-tasks", "show-loop",
  "show-promises", "show-console", "show-variables",  "show-page",  "show-timeline",
};

G_DEFINE_FINAL_TYPE (CirViewActions, cir_view_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static GSimpleAction *
lookup (CirViewActions *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static void
toggle_panel_cb (CirViewActions *self, GVariant *parameter, GSimpleAction *action)
{
  for (guint i = 0; i < G_N_ELEMENTS (panel_actions); i++)
    if (action == lookup (self, panel_actions[i]))
      cir_session_set_panels (self->session, cir_session_get_panels (self->session) ^ (1U << i));
}

static void
update_panels (CirViewActions *self)
{
  CirPanels panels = cir_session_get_panels (self->session);

  for (guint i = 0; i < G_N_ELEMENTS (panel_actions); i++)
    g_simple_action_set_state (lookup (self, panel_actions[i]),
                               g_variant_new_boolean ((panels & (1U << i)) != 0));
}

static void
show_all_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  cir_session_set_panels (CIR_VIEW_ACTIONS (data)->session, CIR_PANEL_ALL);
}

/* The parameter is a number of steps, and 0 goes back to the normal size. */
static void
zoom_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CirSession *session = CIR_VIEW_ACTIONS (data)->session;
  int steps = g_variant_get_int32 (parameter);
  double zoom = (round (cir_session_get_zoom (session) * ZOOM_STEPS) + steps) / ZOOM_STEPS;

  cir_session_set_zoom (session,
                        steps == 0 ? 1 : CLAMP (zoom, CIR_SESSION_MIN_ZOOM, CIR_SESSION_MAX_ZOOM));
}

static void
tab_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CirViewActions *self = data;
  guint tab = MIN (g_variant_get_uint32 (parameter), CIR_TAB_PAGE);

  cir_session_set_panels (self->session,
                          cir_session_get_panels (self->session) | (CIR_PANEL_CONSOLE << tab));
  g_object_set (self->workspace, "tab", tab, NULL);
}

static void
language_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_simple_action_set_state (action, parameter);
  cir_workspace_set_language (CIR_VIEW_ACTIONS (data)->workspace,
                              g_variant_get_string (parameter, NULL));
}

static void
add_property (CirViewActions *self, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (property, object, property);

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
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
    { .name = "tab", .activate = tab_cb, .parameter_type = "u" },
    { .name = "language", .activate = language_cb, .parameter_type = "s", .state = "''" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (guint i = 0; i < G_N_ELEMENTS (panel_actions); i++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new_stateful (panel_actions[i], NULL, g_variant_new_boolean (TRUE));

      cir_listen (action, "activate", toggle_panel_cb, self);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
}

GActionGroup *
cir_view_actions_new (CirWorkspace *workspace)
{
  CirViewActions *self = g_object_new (CIR_TYPE_VIEW_ACTIONS, NULL);
  CirSettings *settings = cir_workspace_get_settings (workspace);
  const char *language = cir_language_get_chosen ();

  self->workspace = workspace;
  self->session = cir_workspace_get_session (workspace);
  add_property (self, self->session, "projector");
  add_property (self, workspace, "unlocked");
  add_property (self, settings, "color-scheme");

  g_simple_action_set_state (lookup (self, "language"),
                             g_variant_new_string (language != NULL ? language : ""));
  cir_listen (self->session, "notify::panels", update_panels, self);
  update_panels (self);
  return G_ACTION_GROUP (self);
}
