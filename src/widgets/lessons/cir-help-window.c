#include "widgets/lessons/cir-help-window.h"

#include <string.h>

#include "scene/cir-typesetter.h"
#include "widgets/lessons/cir-manual-view.h"

/* In pixels, above a heading that is gone to. */
#define HEADROOM 8

typedef struct
{
  char *page;
  char *anchor; /* or NULL, for `offset` */
  double offset;
} Place;

struct _CirHelpWindow
{
  AdwWindow parent_instance;

  GtkListBox *contents;
  GtkScrolledWindow *scroller;
  AdwClamp *clamp;

  const char *home; /* the manual in the language of the window's own words */
  char *page;
  GPtrArray *blocks;
  GArray *places; /* of Place: those to go back to, and then the present one */
  guint tick;
};

G_DEFINE_FINAL_TYPE (CirHelpWindow, cir_help_window, ADW_TYPE_WINDOW)

static void
clear_place (gpointer data)
{
  g_free (((Place *) data)->page);
  g_free (((Place *) data)->anchor);
}

static Place *
get_place (CirHelpWindow *self)
{
  return &g_array_index (self->places, Place, self->places->len - 1);
}

static void
add_to_contents (CirHelpWindow *self, const CirBlock *block, const char *heading)
{
  g_autofree char *css_class = g_strdup_printf ("contents-%u", block->size);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", 0.0, "wrap", TRUE,
                                   "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_list_box_append (self->contents, label);
  g_object_set_data (G_OBJECT (gtk_widget_get_parent (label)), "anchor", block->anchor);
}

static void
show_page (CirHelpWindow *self, const char *page)
{
  GtkListBoxRow *row;
  GtkWidget *child;

  gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
  while ((row = gtk_list_box_get_row_at_index (self->contents, 0)) != NULL)
    gtk_list_box_remove (self->contents, GTK_WIDGET (row));
  g_free (self->page);
  self->page = g_strdup (page);
  g_clear_pointer (&self->blocks, g_ptr_array_unref);
  self->blocks = cir_manual_read (page, CIR_CODE_FAMILY);
  adw_clamp_set_child (self->clamp, cir_manual_view_new (self->blocks));

  child = gtk_widget_get_first_child (adw_clamp_get_child (self->clamp));
  gtk_window_set_title (GTK_WINDOW (self), gtk_label_get_text (GTK_LABEL (child)));
  for (guint i = 0; i < self->blocks->len; i++, child = gtk_widget_get_next_sibling (child))
    if (((CirBlock *) self->blocks->pdata[i])->kind == CIR_BLOCK_HEADING)
      add_to_contents (self, self->blocks->pdata[i], gtk_label_get_text (GTK_LABEL (child)));
}

static double
find_offset (CirHelpWindow *self, const Place *place)
{
  GtkWidget *child = gtk_widget_get_first_child (adw_clamp_get_child (self->clamp));
  graphene_rect_t bounds;

  for (guint i = 0; place->anchor != NULL && i < self->blocks->len;
       i++, child = gtk_widget_get_next_sibling (child))
    if (g_strcmp0 (((CirBlock *) self->blocks->pdata[i])->anchor, place->anchor) == 0 &&
        gtk_widget_compute_bounds (child, GTK_WIDGET (self->clamp), &bounds))
      return bounds.origin.y - HEADROOM;
  return place->offset;
}

/* On frames, as the link's label is still busy with its click, and a new page has no layout yet. */
static gboolean
arrive_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  CirHelpWindow *self = CIR_HELP_WINDOW (widget);

  if (!g_str_equal (self->page, get_place (self)->page))
    show_page (self, get_place (self)->page);
  if (gtk_widget_get_height (adw_clamp_get_child (self->clamp)) == 0)
    return G_SOURCE_CONTINUE;

  gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                            find_offset (self, get_place (self)));
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
set_out (CirHelpWindow *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "help.back", self->places->len > 1);
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), arrive_cb, NULL, NULL);
}

static void
go (CirHelpWindow *self, const char *page, const char *anchor)
{
  Place place = { g_strdup (page), g_strdup (anchor), 0 };

  if (self->tick == 0 && self->places->len > 0)
    {
      g_clear_pointer (&get_place (self)->anchor, g_free);
      get_place (self)->offset =
          gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller));
    }
  g_array_append_val (self->places, place);
  set_out (self);
}

static void
go_cb (GtkWidget *widget, const char *action, GVariant *target)
{
  g_auto (GStrv) parts = g_strsplit (g_variant_get_string (target, NULL), "#", 2);

  go (CIR_HELP_WINDOW (widget), parts[0], parts[1]);
}

static void
back_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirHelpWindow *self = CIR_HELP_WINDOW (widget);

  g_array_set_size (self->places, self->places->len - 1);
  set_out (self);
}

static void
contents_activated_cb (CirHelpWindow *self, GObject *row)
{
  go (self, self->page, g_object_get_data (row, "anchor"));
}

static void
cir_help_window_finalize (GObject *object)
{
  CirHelpWindow *self = CIR_HELP_WINDOW (object);

  g_free (self->page);
  g_ptr_array_unref (self->blocks);
  g_array_unref (self->places);

  G_OBJECT_CLASS (cir_help_window_parent_class)->finalize (object);
}

static void
cir_help_window_class_init (CirHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cir_help_window_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/lessons/cir-help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, CirHelpWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, CirHelpWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, CirHelpWindow, clamp);
  gtk_widget_class_bind_template_callback (widget_class, contents_activated_cb);
  gtk_widget_class_install_action (widget_class, "help.go", "s", go_cb);
  gtk_widget_class_install_action (widget_class, "help.back", NULL, back_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "help.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
cir_help_window_init (CirHelpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->places = g_array_new (FALSE, FALSE, sizeof (Place));
  g_array_set_clear_func (self->places, clear_place);
  self->home = cir_manual_get_home ();
  show_page (self, self->home);
  go (self, self->home, NULL);
}

static CirHelpWindow *
find_open (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (CIR_IS_HELP_WINDOW (link->data) && gtk_window_get_transient_for (link->data) == parent)
      return link->data;
  return NULL;
}

void
cir_help_window_present (GtkWindow *parent)
{
  CirHelpWindow *self = find_open (parent);

  if (self != NULL && !g_str_equal (self->home, cir_manual_get_home ()))
    gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&self)));
  if (self == NULL)
    self = g_object_new (CIR_TYPE_HELP_WINDOW, "transient-for", parent, NULL);
  gtk_window_present (GTK_WINDOW (self));
}
