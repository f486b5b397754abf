#include "config.h"

#include "widgets/editor/cir-find-bar.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

#include "common/cir-listen.h"
#include "widgets/cir-subject.h"

#define SCROLL_MARGIN 0.2

struct _CirFindBar
{
  AdwBin parent_instance;

  GtkWidget *rows;
  GtkEditable *wanted;
  GtkLabel *count;
  GtkWidget *replace_row;
  GtkEditable *replacement;
  GtkSourceSearchSettings *settings;

  GtkTextView *editor;
  GtkSourceSearchContext *search; /* set exactly while the bar is open */
};

G_DEFINE_FINAL_TYPE (CirFindBar, cir_find_bar, ADW_TYPE_BIN)

/* Selecting text in a field takes the editor's selection away, so a match at the cursor counts. */
static void
get_selection (CirFindBar *self, GtkTextIter *start, GtkTextIter *end)
{
  GtkTextIter from, to;

  if (!gtk_text_buffer_get_selection_bounds (gtk_text_view_get_buffer (self->editor), start, end) &&
      self->search != NULL &&
      gtk_source_search_context_forward (self->search, start, &from, &to, NULL) &&
      gtk_text_iter_equal (&from, start))
    *end = to;
}

static void
update_count (CirFindBar *self)
{
  int total =
      self->search != NULL ? gtk_source_search_context_get_occurrences_count (self->search) : -1;
  g_autofree char *text = NULL;
  GtkTextIter start, end;

  if (total >= 0 && *gtk_editable_get_text (self->wanted) != '\0')
    {
      get_selection (self, &start, &end);
      /* Translators: which match of a search is selected, then how many there are. */
      text = g_strdup_printf (
          _ ("%d of %d"),
          MAX (gtk_source_search_context_get_occurrence_position (self->search, &start, &end), 0),
          total);
    }
  gtk_label_set_text (self->count, text != NULL ? text : "");
  if (text != NULL && total == 0)
    gtk_widget_add_css_class (GTK_WIDGET (self->wanted), "error");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->wanted), "error");
}

/* @by: 1 for the next match, -1 for the one before, 0 to stay on the selection if it matches */
static void
move (CirFindBar *self, int by)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->editor);
  GtkTextIter from, to, start, end;

  get_selection (self, &from, &to);
  if (self->search != NULL &&
      (by < 0 ? gtk_source_search_context_backward : gtk_source_search_context_forward) (
          self->search, by > 0 ? &to : &from, &start, &end, NULL))
    {
      gtk_text_buffer_select_range (buffer, &start, &end);
      gtk_text_view_scroll_to_mark (self->editor, gtk_text_buffer_get_insert (buffer),
                                    SCROLL_MARGIN, FALSE, 0, 0);
    }
  update_count (self);
}

static void
settings_changed_cb (CirFindBar *self)
{
  move (self, 0);
}

static void
next_cb (CirFindBar *self)
{
  move (self, 1);
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  move (CIR_FIND_BAR (widget), g_variant_get_int32 (parameter));
}

/* With no match selected, it only shows the one that it would replace. */
static void
replace_cb (CirFindBar *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->editor);
  GtkTextIter start, end;

  get_selection (self, &start, &end);
  if (gtk_source_search_context_replace (self->search, &start, &end,
                                         gtk_editable_get_text (self->replacement), -1, NULL))
    gtk_text_buffer_place_cursor (buffer, &end);
  move (self, 0);
}

static void
replace_all_cb (CirFindBar *self)
{
  gtk_source_search_context_replace_all (self->search, gtk_editable_get_text (self->replacement),
                                         -1, NULL);
}

static void
close_bar (CirFindBar *self)
{
  if (self->search == NULL)
    return;
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  g_clear_object (&self->search);
  gtk_widget_set_visible (self->rows, FALSE);
}

static void
close_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  close_bar (CIR_FIND_BAR (widget));
}

/* The parameter says whether it is to replace. */
static void
open_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CirFindBar *self = CIR_FIND_BAR (widget);
  GtkEditable *field = self->wanted;
  g_autofree char *selected = NULL;
  GtkTextIter start, end;

  get_selection (self, &start, &end);
  selected = gtk_text_iter_get_text (&start, &end);
  if (*selected != '\0' && strchr (selected, '\n') == NULL &&
      gtk_widget_get_focus_child (widget) == NULL)
    gtk_editable_set_text (self->wanted, selected);

  if (self->search == NULL)
    {
      self->search = gtk_source_search_context_new (
          GTK_SOURCE_BUFFER (gtk_text_iter_get_buffer (&start)), self->settings);
      cir_listen (self->search, "notify::occurrences-count", update_count, self);
    }
  gtk_widget_set_visible (self->rows, TRUE);
  if (g_variant_get_boolean (parameter) && gtk_widget_get_visible (self->replace_row) &&
      *gtk_editable_get_text (self->wanted) != '\0')
    field = self->replacement;
  move (self, 0);
  gtk_widget_grab_focus (GTK_WIDGET (field));
}

static void
show_editor (CirFindBar *self, GtkTextView *editor)
{
  self->editor = editor;
  g_object_bind_property (editor, "editable", self->replace_row, "visible", G_BINDING_SYNC_CREATE);
  cir_listen (editor, "notify::buffer", close_bar, self);
  /* After the search itself has heard. */
  g_signal_connect_object (self->settings, "notify", G_CALLBACK (settings_changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
cir_find_bar_dispose (GObject *object)
{
  g_clear_object (&CIR_FIND_BAR (object)->search);

  G_OBJECT_CLASS (cir_find_bar_parent_class)->dispose (object);
}

static void
cir_find_bar_class_init (CirFindBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_find_bar_dispose;
  g_type_ensure (GTK_SOURCE_TYPE_SEARCH_SETTINGS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/editor/cir-find-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, CirFindBar, rows);
  gtk_widget_class_bind_template_child (widget_class, CirFindBar, wanted);
  gtk_widget_class_bind_template_child (widget_class, CirFindBar, count);
  gtk_widget_class_bind_template_child (widget_class, CirFindBar, replace_row);
  gtk_widget_class_bind_template_child (widget_class, CirFindBar, replacement);
  gtk_widget_class_bind_template_child (widget_class, CirFindBar, settings);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
  gtk_widget_class_bind_template_callback (widget_class, replace_cb);
  gtk_widget_class_bind_template_callback (widget_class, replace_all_cb);
  gtk_widget_class_install_action (widget_class, "find.open", "b", open_action);
  gtk_widget_class_install_action (widget_class, "find.move", "i", move_action);
  gtk_widget_class_install_action (widget_class, "find.close", NULL, close_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "find.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_SHIFT_MASK, "find.move",
                                       "i", -1);
  cir_widget_class_install_subject (widget_class, "editor", GTK_SOURCE_TYPE_VIEW, show_editor);
}

static void
cir_find_bar_init (CirFindBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
