#include "config.h"

#include "widgets/editor/cir-gutter.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "workspace/cir-code-buffer.h"

#define PADDING 6
#define MIN_DIGITS 2

struct _CirGutter
{
  GtkSourceGutterRenderer parent_instance;

  int digits;
  int baseline; /* of a line of code, in Pango units, while the numbers are being drawn */
};

G_DEFINE_FINAL_TYPE (CirGutter, cir_gutter, GTK_SOURCE_TYPE_GUTTER_RENDERER)

/* Returns NULL while a read-only copy stands in for the code. */
static CirCodeBuffer *
get_code (GtkSourceGutterRenderer *renderer)
{
  GtkSourceBuffer *buffer = gtk_source_gutter_renderer_get_buffer (renderer);

  return CIR_IS_CODE_BUFFER (buffer) ? CIR_CODE_BUFFER (buffer) : NULL;
}

static void
count_digits (CirGutter *self, GtkTextBuffer *buffer)
{
  char number[16];
  int digits = g_snprintf (number, sizeof number, "%d", gtk_text_buffer_get_line_count (buffer));

  digits = MAX (digits, MIN_DIGITS);
  if (digits != self->digits)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->digits = digits;
}

/* Returns: where a number goes, to stand on the baseline of its line's first row */
static int
find_top (CirGutter *self, GtkSourceGutterLines *lines, guint line, PangoLayout *number)
{
  GtkTextView *view = gtk_source_gutter_lines_get_view (lines);
  GtkTextIter iter;
  int y;

  gtk_source_gutter_lines_get_iter_at_line (lines, &iter, line);
  gtk_text_view_get_line_yrange (view, &iter, &y, NULL);
  gtk_text_view_buffer_to_window_coords (view, GTK_TEXT_WINDOW_LEFT, 0, y, NULL, &y);
  return y + gtk_text_view_get_pixels_above_lines (view) +
         PANGO_PIXELS (self->baseline - pango_layout_get_baseline (number));
}

/* A tag that points at the code, so that its shape tells a breakpoint as well as its colour. */
static void
snapshot_breakpoint (GtkWidget *widget, GtkSnapshot *snapshot, float y, float height, GdkRGBA *ink)
{
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  const graphene_size_t square = { 3, 3 };
  const graphene_size_t round = { height / 2, height / 2 };
  float width = (float) gtk_widget_get_width (widget);
  GskRoundedRect tag;
  GdkRGBA fill;

  gtk_style_context_lookup_color (style, "cir_error_fill", &fill);
  gtk_style_context_lookup_color (style, "cir_on_fill", ink);
  gsk_rounded_rect_init (&tag, &GRAPHENE_RECT_INIT (2, y, width - 2, height), &square, &round,
                         &round, &square);
  gtk_snapshot_push_rounded_clip (snapshot, &tag);
  gtk_snapshot_append_color (snapshot, &fill, &tag.bounds);
  gtk_snapshot_pop (snapshot);
}

static void
cir_gutter_begin (GtkSourceGutterRenderer *renderer, GtkSourceGutterLines *lines)
{
  g_autoptr (PangoLayout) code =
      gtk_widget_create_pango_layout (GTK_WIDGET (gtk_source_gutter_lines_get_view (lines)), "0");

  GTK_SOURCE_GUTTER_RENDERER_CLASS (cir_gutter_parent_class)->begin (renderer, lines);
  CIR_GUTTER (renderer)->baseline = pango_layout_get_baseline (code);
}

static void
cir_gutter_snapshot_line (GtkSourceGutterRenderer *renderer,
                          GtkSnapshot *snapshot,
                          GtkSourceGutterLines *lines,
                          guint line)
{
  GtkWidget *widget = GTK_WIDGET (renderer);
  CirCodeBuffer *code = get_code (renderer);
  g_autofree char *number = g_strdup_printf ("%u", line + 1);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, number);
  int y = find_top (CIR_GUTTER (renderer), lines, line, layout);
  int width, height;
  GdkRGBA ink;

  pango_layout_get_pixel_size (layout, &width, &height);
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  if (code != NULL && cir_code_buffer_has_breakpoint (code, (int) line))
    snapshot_breakpoint (widget, snapshot, (float) y, (float) height, &ink);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (gtk_widget_get_width (widget) - PADDING - width, y));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

static gboolean
cir_gutter_query_activatable (GtkSourceGutterRenderer *renderer,
                              GtkTextIter *iter,
                              GdkRectangle *area)
{
  return get_code (renderer) != NULL;
}

static void
cir_gutter_activate (GtkSourceGutterRenderer *renderer,
                     GtkTextIter *iter,
                     GdkRectangle *area,
                     guint button,
                     GdkModifierType state,
                     int n_presses)
{
  if (button == GDK_BUTTON_PRIMARY)
    cir_code_buffer_toggle_breakpoint (get_code (renderer), gtk_text_iter_get_line (iter));
}

static void
cir_gutter_change_buffer (GtkSourceGutterRenderer *renderer, GtkSourceBuffer *old_buffer)
{
  GtkSourceBuffer *buffer = gtk_source_gutter_renderer_get_buffer (renderer);

  if (old_buffer != NULL)
    g_signal_handlers_disconnect_by_data (old_buffer, renderer);
  if (buffer == NULL)
    return;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (renderer),
                                   get_code (renderer) != NULL ? "pointer" : NULL);
  gtk_widget_set_has_tooltip (GTK_WIDGET (renderer), get_code (renderer) != NULL);
  cir_listen (buffer, "changed", count_digits, renderer);
  cir_listen (buffer, "source-mark-updated", gtk_widget_queue_draw, renderer);
  count_digits (CIR_GUTTER (renderer), GTK_TEXT_BUFFER (buffer));
}

static void
cir_gutter_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "0");
  int digit_width;

  pango_layout_get_pixel_size (layout, &digit_width, NULL);
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL
                 ? CIR_GUTTER (widget)->digits * digit_width + 2 * PADDING
                 : 0;
  *natural = *minimum;
}

static void
cir_gutter_class_init (CirGutterClass *klass)
{
  GtkSourceGutterRendererClass *renderer_class = GTK_SOURCE_GUTTER_RENDERER_CLASS (klass);

  GTK_WIDGET_CLASS (klass)->measure = cir_gutter_measure;
  renderer_class->begin = cir_gutter_begin;
  renderer_class->snapshot_line = cir_gutter_snapshot_line;
  renderer_class->query_activatable = cir_gutter_query_activatable;
  renderer_class->activate = cir_gutter_activate;
  renderer_class->change_buffer = cir_gutter_change_buffer;
}

static void
cir_gutter_init (CirGutter *self)
{
  self->digits = MIN_DIGITS;
  gtk_widget_add_css_class (GTK_WIDGET (self), "line-numbers");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self),
                               _ ("Click a line number to pause Run there (F9)"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Line numbers and breakpoints"), -1);
}

GtkSourceGutterRenderer *
cir_gutter_new (void)
{
  return g_object_new (CIR_TYPE_GUTTER, NULL);
}
