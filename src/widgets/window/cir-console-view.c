#include "config.h"

#include "widgets/window/cir-console-view.h"

#include "widgets/window/cir-console-row.h"
#include "widgets/window/cir-listen.h"

/* Narrower than this many characters, the captions give their room to the text. */
#define NARROW_CHARS 40

struct _CirConsoleView
{
  AdwBin parent_instance;

  GtkListView *list;
  GtkScrolledWindow *scroller;
  GtkWidget *placeholder;

  CirSession *session;
  GListModel *lines;
  guint settle_source;
  gboolean following;
  gboolean wide;
};

G_DEFINE_FINAL_TYPE (CirConsoleView, cir_console_view, ADW_TYPE_BIN)

static guint width_changed_signal;

static void
point_at_line_cb (GtkListItem *item, double x, double y, GtkEventController *controller)
{
  GtkWidget *view =
      gtk_widget_get_ancestor (gtk_event_controller_get_widget (controller), CIR_TYPE_CONSOLE_VIEW);
  CirLine *line = gtk_list_item_get_item (item);

  if (view != NULL && line != NULL)
    cir_session_set_pointed (CIR_CONSOLE_VIEW (view)->session,
                             &cir_line_get_transition (line)->range);
}

static void
point_nowhere_cb (CirConsoleView *self)
{
  cir_session_set_pointed (self->session, NULL);
}

static void
update_caption (CirConsoleRow *row, CirConsoleView *self)
{
  cir_console_row_show_caption (row, self->wide);
}

static void
setup_row_cb (CirConsoleView *self, GtkListItem *item)
{
  GtkWidget *row = cir_console_row_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  cir_listen (motion, "enter", point_at_line_cb, item);
  cir_listen (motion, "leave", point_nowhere_cb, self);
  gtk_widget_add_controller (row, motion);
  gtk_list_item_set_child (item, row);

  cir_listen (self, "width-changed", update_caption, row);
  update_caption (CIR_CONSOLE_ROW (row), self);
}

static void
bind_row_cb (CirConsoleView *self, GtkListItem *item)
{
  cir_console_row_set_line (CIR_CONSOLE_ROW (gtk_list_item_get_child (item)),
                            gtk_list_item_get_item (item));
}

static void
activate_cb (CirConsoleView *self, guint position)
{
  g_autoptr (CirLine) line = g_list_model_get_item (self->lines, position);

  cir_session_ask_why (self->session, cir_line_get_index (line));
}

static void
update_narrow (CirConsoleView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "0");
  int char_width;
  gboolean wide;

  pango_layout_get_pixel_size (layout, &char_width, NULL);
  wide = gtk_widget_get_width (widget) >= NARROW_CHARS * char_width;
  if (wide == self->wide)
    return;

  self->wide = wide;
  g_signal_emit (self, width_changed_signal, 0);
}

/* Rows are measured as they come into view, so the end is only known after a layout. */
static void
settle_cb (gpointer data)
{
  CirConsoleView *self = data;
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);

  self->settle_source = 0;
  update_narrow (self);
  if (self->following)
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
}

static void
resized_cb (CirConsoleView *self)
{
  if (self->settle_source == 0)
    self->settle_source = g_idle_add_once (settle_cb, self);
}

static gboolean
stop_following_cb (CirConsoleView *self)
{
  self->following = FALSE;
  return GDK_EVENT_PROPAGATE;
}

static void
lines_changed_cb (CirConsoleView *self)
{
  gtk_widget_set_visible (self->placeholder, g_list_model_get_n_items (self->lines) == 0);
  self->following = TRUE;
  resized_cb (self);
}

static void
cir_console_view_dispose (GObject *object)
{
  CirConsoleView *self = CIR_CONSOLE_VIEW (object);

  G_OBJECT_CLASS (cir_console_view_parent_class)->dispose (object);

  g_clear_handle_id (&self->settle_source, g_source_remove);
}

static void
cir_console_view_class_init (CirConsoleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_console_view_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/window/cir-console-view.ui");
  gtk_widget_class_set_css_name (widget_class, "console");
  gtk_widget_class_bind_template_child (widget_class, CirConsoleView, list);
  gtk_widget_class_bind_template_child (widget_class, CirConsoleView, scroller);
  gtk_widget_class_bind_template_child (widget_class, CirConsoleView, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, setup_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_following_cb);

  width_changed_signal = g_signal_new ("width-changed", CIR_TYPE_CONSOLE_VIEW, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
cir_console_view_init (CirConsoleView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cir_console_view_new (CirSession *session)
{
  CirConsoleView *self = g_object_new (CIR_TYPE_CONSOLE_VIEW, NULL);
  GListModel *lines = cir_scheduler_get_console (cir_session_get_scheduler (session));
  g_autoptr (GtkNoSelection) rows = gtk_no_selection_new (g_object_ref (lines));

  self->session = session;
  self->lines = lines;
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (rows));
  cir_listen (lines, "items-changed", lines_changed_cb, self);
  cir_listen (gtk_scrolled_window_get_vadjustment (self->scroller), "changed", resized_cb, self);
  cir_listen (gtk_scrolled_window_get_hadjustment (self->scroller), "changed", resized_cb, self);
  lines_changed_cb (self);
  return GTK_WIDGET (self);
}
