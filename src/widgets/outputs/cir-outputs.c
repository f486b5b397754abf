#include "config.h"

#include "widgets/outputs/cir-outputs.h"

#include "common/cir-listen.h"
#include "widgets/cir-subject.h"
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

  CirView *view;
  CirSession *session;
};

G_DEFINE_FINAL_TYPE (CirOutputs, cir_outputs, GTK_TYPE_BOX)

static GType
get_view_type (CirTab tab)
{
  switch (tab)
    {
    case CIR_TAB_VARIABLES:
      return CIR_TYPE_VARIABLES_VIEW;
    case CIR_TAB_PAGE:
      return CIR_TYPE_PAGE_VIEW;
    case CIR_TAB_WHY:
      return CIR_TYPE_WHY_VIEW;
    case CIR_TAB_CONSOLE:
      break;
    }
  return CIR_TYPE_CONSOLE_VIEW;
}

static gboolean
is_available (CirOutputs *self, CirTab tab)
{
  if (cir_view_hides (self->view, CIR_HIDING_RUN))
    return FALSE;
  if (tab == CIR_TAB_WHY)
    return cir_view_get_why (self->view) != 0;
  if (tab == CIR_TAB_PAGE && cir_session_get_runtime (self->session) != CIR_RUNTIME_BROWSER)
    return FALSE;
  return (cir_view_get_panels (self->view) & cir_tab_get_panel (tab)) != 0;
}

/* Returns: the chosen tab or, if that is hidden, the first that is not; N_TABS if all are */
static guint
find_current (CirOutputs *self)
{
  guint tab = 0;

  if (is_available (self, cir_view_get_tab (self->view)))
    return cir_view_get_tab (self->view);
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
  gboolean split = cir_view_get_split (self->view);

  for (guint tab = 0; tab < N_TABS; tab++)
    {
      gboolean shown = tab == current || (tab == CIR_TAB_CONSOLE && can_split && split);

      if (shown && adw_bin_get_child (ADW_BIN (slot)) == NULL)
        adw_bin_set_child (ADW_BIN (slot),
                           g_object_new (get_view_type (tab), "view", self->view, NULL));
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
  cir_view_set_tab (self->view, tab);
  update (self);
}

static void
close_clicked_cb (CirOutputs *self)
{
  cir_view_set_why (self->view, 0);
}

static void
show_view (CirOutputs *self, CirView *view)
{
  self->view = view;
  self->session = cir_view_get_session (view);
  g_object_bind_property (view, "split", self->split_button, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  cir_listen (view, "notify::tab", update, self);
  cir_listen (view, "notify::why", update, self);
  cir_listen (view, "notify::split", update, self);
  cir_listen (self->view, "notify::panels", update, self);
  cir_listen (self->session, "notify::runtime", update, self);
  cir_listen (self->view, "notify::hiding", update, self);
  update (self);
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
  cir_widget_class_install_subject (widget_class, "view", CIR_TYPE_VIEW, show_view);
}

static void
cir_outputs_init (CirOutputs *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->views, g_object_new (CIR_TYPE_PAIR_LAYOUT, NULL));
}

void
cir_outputs_share (CirOutputs *self, gboolean beside, double share)
{
  cir_pair_layout_share (CIR_PAIR_LAYOUT (gtk_widget_get_layout_manager (self->views)), beside,
                         share);
}
