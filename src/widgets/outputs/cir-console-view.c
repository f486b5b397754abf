#include "config.h"

#include "widgets/outputs/cir-console-view.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "scene/cir-typesetter.h"
#include "widgets/cir-subject.h"
#include "widgets/outputs/cir-console-row.h"
#include "widgets/stage/cir-theme.h"

/* Only the latest lines have rows, and those are reused. A GtkListView would build two hundred at
 * each jump, which is too slow for a timeline that is being dragged. */
#define TAIL_LINES 40
#define MORE_LINES 200

/* In characters of code. The captions give their room to a line that would wrap, unless there is
 * much. */
#define CAPTION_CHARS 28
#define WIDE_CHARS 70

struct _CirConsoleView
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkButton *earlier_button;
  GtkWidget *rows;
  GtkWidget *placeholder;

  CirView *view;
  CirSession *session;
  GListModel *lines;
  guint first; /* the line in the first row */
  guint limit;
  guint update_tick;
  guint settle_source;
  double from_end; /* where to scroll once the new rows are measured */
  gboolean wide;
};

G_DEFINE_FINAL_TYPE (CirConsoleView, cir_console_view, ADW_TYPE_BIN)

static void
pointed_cb (CirConsoleView *self, GParamSpec *pspec, GtkEventControllerMotion *motion)
{
  GtkWidget *row = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (motion));

  cir_view_set_pointed (self->view, gtk_event_controller_motion_contains_pointer (motion)
                                        ? cir_console_row_get_range (CIR_CONSOLE_ROW (row))
                                        : NULL);
}

static GtkWidget *
append_row (CirConsoleView *self)
{
  GtkWidget *row = cir_console_row_new (self->view);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  cir_listen (motion, "notify::contains-pointer", pointed_cb, self);
  gtk_widget_add_controller (row, motion);
  cir_console_row_show_caption (CIR_CONSOLE_ROW (row), self->wide);
  gtk_box_append (GTK_BOX (self->rows), row);
  return row;
}

/* After a step, most rows then keep the line that they have. */
static void
rotate_rows (CirConsoleView *self, guint first)
{
  gboolean near = first > self->first && first - self->first < TAIL_LINES;

  for (guint i = self->first; near && i < first && gtk_widget_get_first_child (self->rows) != NULL;
       i++)
    gtk_widget_insert_before (gtk_widget_get_first_child (self->rows), self->rows, NULL);
  self->first = first;
}

static void
fill_rows (CirConsoleView *self, guint n_lines)
{
  GtkWidget *row = gtk_widget_get_first_child (self->rows);

  for (guint i = self->first; i < n_lines; i++, row = gtk_widget_get_next_sibling (row))
    {
      g_autoptr (CirLine) line = g_list_model_get_item (self->lines, i);

      if (row == NULL)
        row = append_row (self);
      cir_console_row_set_line (CIR_CONSOLE_ROW (row), line);
    }
  while (row != NULL)
    {
      GtkWidget *spare = row;

      row = gtk_widget_get_next_sibling (row);
      gtk_box_remove (GTK_BOX (self->rows), spare);
    }
}

static void
update_captions (CirConsoleView *self)
{
  double chars = gtk_widget_get_width (GTK_WIDGET (self)) /
                 (CIR_CODE_ADVANCE * cir_theme_get_text_size (GTK_WIDGET (self)));
  gsize longest = 0;

  for (guint i = self->first; i < g_list_model_get_n_items (self->lines); i++)
    {
      g_autoptr (CirLine) line = g_list_model_get_item (self->lines, i);

      longest = MAX (longest, strnlen (cir_line_get_text (line), WIDE_CHARS));
    }
  self->wide = chars >= (double) MIN (longest + CAPTION_CHARS, WIDE_CHARS);
  for (GtkWidget *row = gtk_widget_get_first_child (self->rows); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    cir_console_row_show_caption (CIR_CONSOLE_ROW (row), self->wide);
}

static void
settle_cb (gpointer data)
{
  CirConsoleView *self = data;
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);

  self->settle_source = 0;
  update_captions (self);
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment) - self->from_end);
}

/* Scrolling in the middle of a layout would go unseen. */
static void
resized_cb (CirConsoleView *self)
{
  if (self->settle_source == 0)
    self->settle_source = g_idle_add_once (settle_cb, self);
}

static void
update (CirConsoleView *self)
{
  guint n_lines = g_list_model_get_n_items (self->lines);
  guint first = n_lines - MIN (n_lines, self->limit);
  g_autofree char *earlier =
      g_strdup_printf (ngettext ("%u earlier line", "%u earlier lines", first), first);

  rotate_rows (self, first);
  fill_rows (self, n_lines);
  gtk_button_set_label (self->earlier_button, earlier);
  gtk_widget_set_visible (GTK_WIDGET (self->earlier_button), first > 0);
  gtk_widget_set_visible (self->placeholder, n_lines == 0);
  resized_cb (self);
}

static gboolean
update_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  CirConsoleView *self = CIR_CONSOLE_VIEW (widget);

  self->update_tick = 0;
  update (self);
  return G_SOURCE_REMOVE;
}

static void
lines_changed_cb (CirConsoleView *self)
{
  self->limit = TAIL_LINES;
  self->from_end = 0;
  if (self->update_tick == 0)
    self->update_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), update_cb, NULL, NULL);
}

static void
earlier_clicked_cb (CirConsoleView *self)
{
  self->limit += MORE_LINES;
  self->from_end = gtk_adjustment_get_upper (gtk_scrolled_window_get_vadjustment (self->scroller));
  update (self);
}

/* Tab stops once, at the latest line; Up and Down go through the rest. */
static gboolean
cir_console_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return gtk_widget_get_focus_child (widget) == NULL &&
           gtk_widget_child_focus (CIR_CONSOLE_VIEW (widget)->rows, GTK_DIR_TAB_BACKWARD);
  return GTK_WIDGET_CLASS (cir_console_view_parent_class)->focus (widget, direction);
}

static void
cir_console_view_dispose (GObject *object)
{
  G_OBJECT_CLASS (cir_console_view_parent_class)->dispose (object);

  g_clear_handle_id (&CIR_CONSOLE_VIEW (object)->settle_source, g_source_remove);
}

static void
show_view (CirConsoleView *self, CirView *view)
{
  CirSession *session = cir_view_get_session (view);

  self->view = view;
  self->session = session;
  self->lines = cir_scheduler_get_console (cir_session_get_scheduler (session));
  cir_listen (self->lines, "items-changed", lines_changed_cb, self);
  cir_listen (gtk_scrolled_window_get_vadjustment (self->scroller), "changed", resized_cb, self);
  cir_listen (gtk_scrolled_window_get_hadjustment (self->scroller), "changed", resized_cb, self);
  update (self);
}

static void
cir_console_view_class_init (CirConsoleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_console_view_dispose;
  widget_class->focus = cir_console_view_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/outputs/cir-console-view.ui");
  gtk_widget_class_set_css_name (widget_class, "console");
  gtk_widget_class_bind_template_child (widget_class, CirConsoleView, scroller);
  gtk_widget_class_bind_template_child (widget_class, CirConsoleView, earlier_button);
  gtk_widget_class_bind_template_child (widget_class, CirConsoleView, rows);
  gtk_widget_class_bind_template_child (widget_class, CirConsoleView, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, earlier_clicked_cb);
  cir_widget_class_install_subject (widget_class, "view", CIR_TYPE_VIEW, show_view);
}

static void
cir_console_view_init (CirConsoleView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->limit = TAIL_LINES;
}
