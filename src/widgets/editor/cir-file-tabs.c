#include "config.h"

#include "widgets/editor/cir-file-tabs.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/cir-subject.h"
#include "workspace/cir-workspace.h"

/* Of more files, these are the ones around the one on show. */
#define MAX_TABS 24
#define MAX_NAME_CHARS 24

struct _CirFileTabs
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *tabs;
  GtkWidget *lock;

  CirSession *session;
  CirOpenFiles *files;
  GtkWidget *active; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (CirFileTabs, cir_file_tabs, ADW_TYPE_BIN)

static GtkWidget *
append_tab (CirFileTabs *self)
{
  GtkWidget *tab = gtk_toggle_button_new_with_label ("");
  GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (tab)));

  gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_MIDDLE);
  gtk_label_set_max_width_chars (label, MAX_NAME_CHARS);
  gtk_widget_add_css_class (tab, "flat");
  gtk_widget_set_focus_on_click (tab, FALSE);
  gtk_box_append (GTK_BOX (self->tabs), tab);
  return tab;
}

static void
describe_tab (CirFileTabs *self, GtkWidget *tab, guint file)
{
  const char *path = cir_session_get_path (self->session);
  g_autofree char *own =
      path != NULL ? g_filename_display_basename (path) : g_strdup (_ ("Snippet"));
  const char *name = file != 0 ? cir_open_files_get_name (self->files, file) : own;

  gtk_button_set_label (GTK_BUTTON (tab), name);
  gtk_widget_set_tooltip_text (tab, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tab), "u", file);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tab), "files.show");
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tab),
                                file == cir_open_files_get_shown (self->files));
  if (file == cir_open_files_get_shown (self->files))
    self->active = tab;
}

static void
reveal_active (CirFileTabs *self)
{
  graphene_rect_t bounds;

  if (self->active != NULL && gtk_widget_compute_bounds (self->active, self->tabs, &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_hadjustment (self->scroller),
                               bounds.origin.x, bounds.origin.x + bounds.size.width);
}

static void
update (CirFileTabs *self)
{
  guint last = cir_open_files_get_last (self->files);
  guint shown = cir_open_files_get_shown (self->files);
  guint skipped = shown > MAX_TABS ? shown - MAX_TABS : 0;
  guint count = last > 0 ? MIN (last - skipped, MAX_TABS) + 1 : 0;
  GtkWidget *tab = gtk_widget_get_first_child (self->tabs);

  self->active = NULL;
  for (guint i = 0; i < count; i++, tab = gtk_widget_get_next_sibling (tab))
    {
      if (tab == NULL)
        tab = append_tab (self);
      describe_tab (self, tab, i > 0 ? i + skipped : 0);
    }
  for (GtkWidget *spare; (spare = tab) != NULL; gtk_box_remove (GTK_BOX (self->tabs), spare))
    tab = gtk_widget_get_next_sibling (tab);

  gtk_widget_set_child_visible (self->lock, shown != 0);
  gtk_widget_set_visible (GTK_WIDGET (self), last > 0);
  reveal_active (self);
}

static void
show_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CirFileTabs *self = CIR_FILE_TABS (widget);

  cir_open_files_show (self->files, g_variant_get_uint32 (parameter));
  update (self);
}

static void
show_workspace (CirFileTabs *self, CirWorkspace *workspace)
{
  self->session = cir_workspace_get_session (workspace);
  self->files = cir_workspace_get_open_files (workspace);
  cir_listen (self->files, "changed", update, self);
  cir_listen (self->session, "notify::title", update, self);
  update (self);
}

static void
cir_file_tabs_class_init (CirFileTabsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/editor/cir-file-tabs.ui");
  gtk_widget_class_bind_template_child (widget_class, CirFileTabs, scroller);
  gtk_widget_class_bind_template_child (widget_class, CirFileTabs, tabs);
  gtk_widget_class_bind_template_child (widget_class, CirFileTabs, lock);
  gtk_widget_class_install_action (widget_class, "files.show", "u", show_action);
  cir_widget_class_install_subject (widget_class, "workspace", CIR_TYPE_WORKSPACE, show_workspace);
}

static void
cir_file_tabs_init (CirFileTabs *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
