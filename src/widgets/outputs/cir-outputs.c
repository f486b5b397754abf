#include "config.h"

#include "widgets/outputs/cir-outputs.h"

#include "common/cir-listen.h"
#include "widgets/outputs/cir-console-view.h"
#include "widgets/outputs/cir-pair-layout.h"
#include "widgets/outputs/cir-variables-view.h"
#include "widgets/outputs/cir-why-view.h"
#include "widgets/page/cir-page-view.h"

#define N_TABS (CIR_TAB_WHY + 1)

struct _CirOutputs
{
  GtkBox parent_instance;

  GtkWidget *tabs;  /* a button for each CirTab, in order */
  GtkWidget *views; /* an AdwBin for each, in reverse, filled when it is first shown */
  GtkWidget *split_button;
  GtkWidget *close_button;

  CirWorkspace *workspace;
  CirSession *session;
};

G_DEFINE_FINAL_TYPE (CirOutputs, cir_outputs, GTK_TYPE_BOX)

static GtkWidget *
create_view (CirOutputs *self, CirTab tab)
{
  switch (tab)
    {
    case CIR_TAB_VARIABLES:
      return cir_variables_view_new (self->session);
    case CIR_TAB_PAGE:
      return cir_page_view_new (self->session);
    case CIR_TAB_WHY:
      return cir_why_view_new (self->workspace);
    case CIR_TAB_CONSOLE:
    default:
      return cir_console_view_new (self->session);
    }
}

static gboolean
is_available (CirOutputs *self, CirTab tab)
{
  static const CirPanels panels[] = { CIR_PANEL_CONSOLE, CIR_PANEL_VARIABLES, CIR_PANEL_PAGE };

  if (cir_session_get_concealed (self->session))
    return FALSE;
  if (tab == CIR_TAB_WHY)
    return cir_workspace_get_why (self->workspace) != 0;
  if (tab == CIR_TAB_PAGE && cir_session_get_runtime (self->session) != CIR_RUNTIME_BROWSER)
    return FALSE;
  return (cir_session_get_panels (self->session) & panels[tab]) != 0;
}

/* Returns: the chosen tab or, if that is hidden, the first that is not; N_TABS if all are */
static guint
find_current (CirOutputs *self)
{
  guint tab = 0;

  if (is_available (self, cir_workspace_get_tab (self->workspace)))
    return cir_workspace_get_tab (self->workspace);
  while (tab < N_TABS && !is_available (self, tab))
    tab++;
  return tab;
}

static void
update (CirOutputs *self)
{
  guint current = find_current (self);
  gboolean can_split = (current == CIR_TAB_VARIABLES || current == CIR_TAB_PAGE) &&
                       is_available (self, CIR_TAB_CONSOLE);
  GtkWidget *button = gtk_widget_get_first_child (self->tabs);
  GtkWidget *slot = gtk_widget_get_last_child (self->views);
  gboolean split;

  g_object_get (self->workspace, "split", &split, NULL);
  for (guint tab = 0; tab < N_TABS; tab++)
    {
      gboolean shown = tab == current || (tab == CIR_TAB_CONSOLE && can_split && split);

      if (shown && adw_bin_get_child (ADW_BIN (slot)) == NULL)
        adw_bin_set_child (ADW_BIN (slot), create_view (self, tab));
      gtk_widget_set_visible (slot, shown);
      gtk_widget_set_visible (button, is_available (self, tab));
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), tab == current);
      button = gtk_widget_get_next_sibling (button);
      slot = gtk_widget_get_prev_sibling (slot);
    }
  gtk_widget_set_visible (self->split_button, can_split);
  gtk_widget_set_visible (self->close_button, current == CIR_TAB_WHY);
  gtk_widget_set_visible (GTK_WIDGET (self), current < N_TABS);
}

static void
tab_clicked_cb (CirOutputs *self, GtkWidget *button)
{
  guint tab = 0;

  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    tab++;
  g_object_set (self->workspace, "tab", tab, NULL);
  update (self);
}

static void
close_clicked_cb (CirOutputs *self)
{
  g_object_set (self->workspace, "why", 0, NULL);
}

static void
cir_outputs_class_init (CirOutputsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/outputs/cir-outputs.ui");
  gtk_widget_class_set_css_name (widget_class, "outputs");
  gtk_widget_class_bind_template_child (widget_class, CirOutputs, tabs);
  gtk_widget_class_bind_template_child (widget_class, CirOutputs, views);
  gtk_widget_class_bind_template_child (widget_class, CirOutputs, split_button);
  gtk_widget_class_bind_template_child (widget_class, CirOutputs, close_button);
  gtk_widget_class_bind_template_callback (widget_class, tab_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_clicked_cb);
}

static void
cir_outputs_init (CirOutputs *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->views, cir_pair_layout_new ());
}

GtkWidget *
cir_outputs_new (CirWorkspace *workspace)
{
  CirOutputs *self = g_object_new (CIR_TYPE_OUTPUTS, NULL);

  self->workspace = workspace;
  self->session = cir_workspace_get_session (workspace);
  g_object_bind_property (workspace, "split", self->split_button, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  cir_listen (workspace, "notify", update, self);
  cir_listen (self->session, "notify::panels", update, self);
  cir_listen (self->session, "notify::runtime", update, self);
  cir_listen (self->session, "notify::concealed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
