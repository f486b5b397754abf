#include "config.h"

#include "widgets/window/cir-header.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/cir-subject.h"
#include "widgets/window/cir-menus.h"

struct _CirHeader
{
  AdwBin parent_instance;

  GtkToggleButton *lessons_button;
  GtkLabel *title;
  GtkWidget *modified_mark;
  GtkWidget *save_button;
  GtkWidget *edit_button;
  GtkMenuButton *activities_button;
  GtkMenuButton *menu_button;
  GMenu *own_section;
  GMenu *recent_section;

  CirWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (CirHeader, cir_header, ADW_TYPE_BIN)

static void
append_item (GMenu *menu, const char *text, const char *action, GVariant *target)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autoptr (GMenuItem) item = NULL;

  /* A menu reads a single underscore as a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
update_recent (CirHeader *self)
{
  CirSettings *settings = cir_workspace_get_settings (self->workspace);

  g_menu_remove_all (self->recent_section);
  for (const char *const *path = cir_settings_get_recent_files (settings); *path != NULL; path++)
    {
      g_autofree char *folder_path = g_path_get_dirname (*path);
      g_autofree char *folder = g_filename_display_basename (folder_path);
      g_autofree char *name = g_filename_display_basename (*path);
      g_autofree char *whole = g_strdup_printf ("%s — %s", name, folder);
      g_autofree char *label = cir_text_shorten (whole, 60);

      append_item (self->recent_section, label, "file.open-path", g_variant_new_bytestring (*path));
    }
}

static void
update_way_back (CirHeader *self)
{
  CirDocument *document = cir_workspace_get_document (self->workspace);
  g_autofree char *name = cir_document_dup_name (document);
  g_autofree char *label = g_strdup_printf (_ ("Back to “%s”"), name);

  g_menu_remove_all (self->own_section);
  if (cir_document_exists (document) && !cir_document_is_in_front (document))
    append_item (self->own_section, label, "file.show", NULL);
}

static void
update_title (CirHeader *self)
{
  CirDocument *document = cir_workspace_get_document (self->workspace);
  const char *title = cir_session_get_title (cir_workspace_get_session (self->workspace));
  gboolean own = cir_document_is_in_front (document);
  const char *path = own ? cir_document_get_path (document) : NULL;
  g_autofree char *place = path != NULL ? g_filename_display_name (path) : NULL;

  gtk_label_set_text (self->title, title != NULL ? title : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), place != NULL ? place : title);
  gtk_widget_set_visible (self->modified_mark, own && cir_document_is_modified (document));
}

static void
update_projector (CirHeader *self)
{
  gboolean projector = cir_view_get_projector (cir_workspace_get_view (self->workspace));

  gtk_widget_set_visible (self->edit_button, projector);
  gtk_widget_set_visible (self->save_button, !projector);
}

static void
show_workspace (CirHeader *self, CirWorkspace *workspace)
{
  CirSession *session = cir_workspace_get_session (workspace);
  CirDocument *document = cir_workspace_get_document (workspace);

  self->workspace = workspace;
  cir_listen (cir_workspace_get_settings (workspace), "notify::recent-files", update_recent, self);
  cir_listen (session, "notify::title", update_title, self);
  cir_listen (cir_workspace_get_view (workspace), "notify::projector", update_projector, self);
  cir_listen (session, "loaded", update_way_back, self);
  cir_listen (document, "changed", update_title, self);
  update_recent (self);
  update_way_back (self);
  update_title (self);
  update_projector (self);
}

static void
cir_header_class_init (CirHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/window/cir-header.ui");
  gtk_widget_class_bind_template_child (widget_class, CirHeader, lessons_button);
  gtk_widget_class_bind_template_child (widget_class, CirHeader, title);
  gtk_widget_class_bind_template_child (widget_class, CirHeader, modified_mark);
  gtk_widget_class_bind_template_child (widget_class, CirHeader, save_button);
  gtk_widget_class_bind_template_child (widget_class, CirHeader, edit_button);
  gtk_widget_class_bind_template_child (widget_class, CirHeader, activities_button);
  gtk_widget_class_bind_template_child (widget_class, CirHeader, menu_button);
  gtk_widget_class_bind_template_child (widget_class, CirHeader, own_section);
  gtk_widget_class_bind_template_child (widget_class, CirHeader, recent_section);
  cir_widget_class_install_subject (widget_class, "workspace", CIR_TYPE_WORKSPACE, show_workspace);
}

static void
cir_header_init (CirHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cir_menu_button_load_lazily (self->activities_button, "activities");
  cir_menu_button_load_lazily (self->menu_button, "main");
}

GtkToggleButton *
cir_header_get_lessons_button (CirHeader *self)
{
  return self->lessons_button;
}
