#include "config.h"

#include "widgets/outputs/cir-console-row.h"

#include <glib/gi18n.h>

#include "scene/cir-printed.h"
#include "scheduler/cir-names.h"
#include "scheduler/cir-text.h"
#include "widgets/stage/cir-theme.h"

/* Laying out more than this would stall the window, and nobody reads it on a screen. */
#define MAX_CHARS 3000

struct _CirConsoleRow
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *count;
  GtkLabel *text;
  GtkLabel *caption;
  GtkActionable *why;

  CirView *view;
  CirLine *line;
};

typedef struct
{
  CirLevel level;
  const char *css_class;
  const char *icon;
  const char *name;
} Level;

static const Level levels[] = {
  { CIR_LEVEL_INFO, "level-info", "dialog-information-symbolic", N_ ("Information") },
  { CIR_LEVEL_DEBUG, "level-debug", NULL, N_ ("Debug") },
  { CIR_LEVEL_WARN, "level-warning", "dialog-warning-symbolic", N_ ("Warning") },
  { CIR_LEVEL_ERROR, "level-error", "dialog-error-symbolic", N_ ("Error") },
  { CIR_LEVEL_UNCAUGHT, "level-error", "dialog-error-symbolic", N_ ("Error") },
};

G_DEFINE_FINAL_TYPE (CirConsoleRow, cir_console_row, GTK_TYPE_BOX)

static void
set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
show_level (CirConsoleRow *self, CirLevel wanted)
{
  const Level *level = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    if (levels[i].level == wanted)
      level = &levels[i];

  gtk_widget_set_css_classes (
      GTK_WIDGET (self),
      (const char *[]){ "horizontal", "entry-row", level != NULL ? level->css_class : NULL, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->icon), level != NULL && level->icon != NULL);
  if (level == NULL)
    return;

  gtk_image_set_from_icon_name (self->icon, level->icon);
  set_accessible_name (self->icon, _ (level->name));
}

static void
show_count (CirConsoleRow *self, guint count)
{
  g_autofree char *badge = g_strdup_printf ("×%u", count);
  g_autofree char *words =
      g_strdup_printf (ngettext ("Printed %u time", "Printed %u times", count), count);

  gtk_label_set_text (self->count, badge);
  set_accessible_name (self->count, words);
  gtk_widget_set_visible (GTK_WIDGET (self->count), count > 1);
}

/* Returns: markup that names what is no line of the main thread's console: a dialog, or a worker.
 * It is part of the text, so that a narrow console wraps under it. */
static char *
dup_mark (CirConsoleRow *self)
{
  const CirTransition *entry = self->line != NULL ? cir_line_get_transition (self->line) : NULL;
  g_autofree char *name = NULL;

  if (entry != NULL && entry->note == CIR_NOTE_DIALOG)
    name = g_strdup (entry->detail);
  else if (entry != NULL && entry->thread != 0)
    name = cir_name_dup_worker (entry->thread);
  if (name == NULL)
    return g_strdup ("");
  return g_markup_printf_escaped (
      "<span font_family='sans' weight='bold' size='smaller' foreground='#%06x'>%s:</span> ",
      cir_theme_get_palette (self->view)->hues[CIR_HUE_STACK].text, name);
}

static void
show_text (CirConsoleRow *self)
{
  g_autofree char *markup =
      cir_printed_dup_markup (self->line != NULL ? cir_line_get_text (self->line) : "", MAX_CHARS,
                              cir_theme_get_palette (self->view));
  g_autofree char *mark = dup_mark (self);
  g_autofree char *whole = g_strconcat (mark, markup, NULL);

  gtk_label_set_markup (self->text, whole);
}

static void
show_line (CirConsoleRow *self, CirLine *line)
{
  gboolean is_dialog = cir_line_get_transition (line)->note == CIR_NOTE_DIALOG;
  g_autofree char *caption = cir_line_dup_caption (line);
  g_autofree char *short_text = cir_text_shorten (cir_line_get_text (line), 60);
  g_autofree char *question = g_strdup_printf (_ ("Why was “%s” printed now?"), short_text);

  show_text (self);
  gtk_label_set_text (self->caption, caption);
  show_level (self, cir_line_get_level (line));
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (self->text),
      is_dialog ? _ ("A browser shows this in a dialog, not in its console.") : NULL);
  if (is_dialog)
    gtk_widget_add_css_class (GTK_WIDGET (self), "level-dialog");
  show_count (self, cir_line_get_count (line));

  gtk_actionable_set_action_target (self->why, "u", cir_line_get_index (line));
  gtk_actionable_set_action_name (self->why, "play.why");
  set_accessible_name (self->why, question);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (self->text),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, caption, -1);
}

static void
cir_console_row_finalize (GObject *object)
{
  g_clear_object (&CIR_CONSOLE_ROW (object)->line);

  G_OBJECT_CLASS (cir_console_row_parent_class)->finalize (object);
}

static void
cir_console_row_class_init (CirConsoleRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cir_console_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/outputs/cir-console-row.ui");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  gtk_widget_class_bind_template_child (widget_class, CirConsoleRow, icon);
  gtk_widget_class_bind_template_child (widget_class, CirConsoleRow, count);
  gtk_widget_class_bind_template_child (widget_class, CirConsoleRow, text);
  gtk_widget_class_bind_template_child (widget_class, CirConsoleRow, caption);
  gtk_widget_class_bind_template_child (widget_class, CirConsoleRow, why);
}

static void
cir_console_row_init (CirConsoleRow *self)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  /* A hyphen added where a long word wraps would look as if it had been printed. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  gtk_label_set_attributes (self->text, attributes);
}

GtkWidget *
cir_console_row_new (CirView *view)
{
  CirConsoleRow *self = g_object_new (CIR_TYPE_CONSOLE_ROW, NULL);

  self->view = view;
  cir_theme_watch (view, G_CALLBACK (show_text), self);
  return GTK_WIDGET (self);
}

void
cir_console_row_set_line (CirConsoleRow *self, CirLine *line)
{
  gboolean same =
      self->line != NULL && cir_line_get_transition (line) == cir_line_get_transition (self->line);

  g_set_object (&self->line, line);
  if (!same)
    show_line (self, line);
}

const CirRange *
cir_console_row_get_range (CirConsoleRow *self)
{
  return &cir_line_get_transition (self->line)->range;
}

void
cir_console_row_show_caption (CirConsoleRow *self, gboolean show)
{
  gtk_widget_set_visible (GTK_WIDGET (self->caption), show);
}
