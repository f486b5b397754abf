#include "config.h"

#include "widgets/stage/cir-timeline.h"

#include <glib/gi18n.h>
#include <math.h>

#include "common/cir-listen.h"
#include "scheduler/cir-segments.h"
#include "widgets/cir-subject.h"
#include "widgets/stage/cir-marks.h"
#include "widgets/stage/cir-theme.h"
#include "widgets/stage/cir-timeline-bar.h"

#define MIN_WIDTH 80

/* In em. */
#define HEIGHT 2.5
#define BAR_HEIGHT 1.55
#define HANDLE_WIDTH 0.45

struct _CirTimeline
{
  GtkWidget parent_instance;

  CirView *view;
  CirSession *session;
  CirPlayer *player;
  CirTypesetter *typesetter;

  /* Only the handle is drawn again when the step changes to one already seen. */
  GskRenderNode *bar;
  CirSteps *bar_steps;
  CirRect bar_rect;
};

G_DEFINE_FINAL_TYPE (CirTimeline, cir_timeline, GTK_TYPE_WIDGET)

static double
get_em (CirTimeline *self)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));

  /* GTK gives a widget's font in pixels. */
  return pango_units_to_double (
      pango_font_description_get_size (pango_context_get_font_description (context)));
}

static CirRect
get_bar_rect (CirTimeline *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  CirRect bounds = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };

  return cir_rect_inset (bounds, HANDLE_WIDTH * get_em (self),
                         (bounds.height - BAR_HEIGHT * get_em (self)) / 2);
}

static gboolean
is_blank (CirTimeline *self)
{
  return cir_view_hides (self->view, CIR_HIDING_RUN) ||
         cir_player_get_last_step (self->player) == 0;
}

/* Returns: the last step that may be shown for what it is */
static guint
get_last_shown (CirTimeline *self)
{
  guint revealed = cir_view_get_revealed (self->view);
  guint step = cir_steps_find (self->bar_steps, revealed);

  return step > 0 && cir_steps_get_position (self->bar_steps, step) > revealed ? step - 1 : step;
}

/* Returns: how many steps lie to the left of @x, with their fraction */
static double
get_steps_at (CirTimeline *self, double x)
{
  CirRect bar = get_bar_rect (self);

  return CLAMP ((x - bar.x) / MAX (bar.width, 1), 0, 1) * cir_player_get_last_step (self->player);
}

static void
invalidate_bar (CirTimeline *self)
{
  g_clear_pointer (&self->bar, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
update_value (CirTimeline *self)
{
  gboolean blank = is_blank (self);
  guint step = blank ? 0 : cir_player_get_step (self->player);
  guint last = blank ? 0 : cir_player_get_last_step (self->player);
  CirSteps *steps = cir_player_get_steps (self->player);
  g_autofree char *caption =
      step == 0 ? g_strdup ("")
                : cir_segments_dup_caption (cir_steps_get_trace (steps),
                                            cir_timeline_bar_find_segment (steps, step));

  if (g_set_object (&self->bar_steps, steps))
    invalidate_bar (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) last,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) step,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, caption, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
refresh (CirTimeline *self)
{
  invalidate_bar (self);
  update_value (self);
}

static void
seek (CirTimeline *self, double step)
{
  if (!is_blank (self))
    cir_player_seek (self->player,
                     (guint) CLAMP (step, 0, cir_player_get_last_step (self->player)));
}

static void
drag_cb (CirTimeline *self, double x, double y, GtkGestureDrag *drag)
{
  double start, offset;

  gtk_gesture_drag_get_start_point (drag, &start, NULL);
  gtk_gesture_drag_get_offset (drag, &offset, NULL);
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  seek (self, round (get_steps_at (self, start + offset)));
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CirTimeline *self = CIR_TIMELINE (widget);
  int direction = g_variant_get_int32 (parameter);
  double last = cir_player_get_last_step (self->player);

  if (g_str_equal (name, "timeline.jump"))
    seek (self, cir_player_get_step (self->player) + ceil (last / 10) * direction);
  else if (!is_blank (self))
    (direction > 0 ? cir_player_step : cir_player_back) (self->player);
}

static GskRenderNode *
render_bar (CirTimeline *self)
{
  const CirPalette *palette = cir_theme_get_palette (self->view);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  CirRect bar = get_bar_rect (self);
  g_autoptr (CirDrawing) drawing =
      is_blank (self) ? cir_drawing_new ()
                      : cir_timeline_bar_draw (self->bar_steps, get_last_shown (self), bar, palette,
                                               self->typesetter);

  if (is_blank (self))
    cir_drawing_fill (drawing, cir_rect_inset (bar, 0, bar.height * 0.4), bar.height,
                      palette->edge);
  cir_drawing_snapshot (drawing, snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

static void
cir_timeline_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CirTimeline *self = CIR_TIMELINE (widget);
  const CirPalette *palette = cir_theme_get_palette (self->view);
  g_autoptr (CirDrawing) drawing = cir_drawing_new ();
  double width = round (HANDLE_WIDTH * get_em (self));
  CirRect bar = get_bar_rect (self);
  CirRect handle = cir_rect_inset (bar, 0, -0.8 * width);

  if (self->bar == NULL)
    self->bar = render_bar (self);
  if (self->bar != NULL)
    gtk_snapshot_append_node (snapshot, self->bar);
  if (is_blank (self))
    return;

  handle.x +=
      bar.width * cir_player_get_step (self->player) / cir_player_get_last_step (self->player) -
      width / 2;
  handle.width = width;
  cir_drawing_fill (drawing, cir_rect_inset (handle, -2, -1), width, palette->card);
  cir_drawing_fill (drawing, handle, width, palette->text);
  cir_drawing_snapshot (drawing, snapshot);
}

static void
cir_timeline_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  int height = (int) ceil (HEIGHT * get_em (CIR_TIMELINE (widget)));

  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MIN_WIDTH : height;
}

static void
cir_timeline_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CirTimeline *self = CIR_TIMELINE (widget);
  CirRect rect = get_bar_rect (self);

  if (rect.width != self->bar_rect.width || rect.height != self->bar_rect.height ||
      rect.y != self->bar_rect.y)
    invalidate_bar (self);
  self->bar_rect = rect;
}

static gboolean
cir_timeline_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  CirTimeline *self = CIR_TIMELINE (widget);
  guint step =
      keyboard ? cir_player_get_step (self->player) : (guint) ceil (get_steps_at (self, x));
  g_autofree char *caption = NULL;

  if (is_blank (self))
    return FALSE;

  step = MAX (step, 1);
  caption = step > get_last_shown (self)
                ? g_strdup (_ ("Not reached yet"))
                : cir_segments_dup_caption (cir_steps_get_trace (self->bar_steps),
                                            cir_timeline_bar_find_segment (self->bar_steps, step));
  gtk_tooltip_set_text (tooltip, caption);
  return TRUE;
}

static void
cir_timeline_finalize (GObject *object)
{
  CirTimeline *self = CIR_TIMELINE (object);

  g_clear_pointer (&self->bar, gsk_render_node_unref);
  g_clear_object (&self->bar_steps);
  cir_typesetter_free (self->typesetter);

  G_OBJECT_CLASS (cir_timeline_parent_class)->finalize (object);
}

static void
show_view (CirTimeline *self, CirView *view)
{
  CirSession *session = cir_view_get_session (view);

  self->view = view;
  self->session = session;
  self->player = cir_session_get_player (session);
  cir_listen (cir_session_get_scheduler (session), "changed", update_value, self);
  cir_listen (self->player, "notify::last-step", refresh, self);
  cir_listen (self->view, "notify::hiding", refresh, self);
  cir_listen (self->view, "notify::revealed", invalidate_bar, self);
  cir_theme_watch (self->view, G_CALLBACK (invalidate_bar), self);
  update_value (self);
}

static void
cir_timeline_class_init (CirTimelineClass *klass)
{
  static const struct
  {
    const char *action;
    guint key;
    int direction;
  } bindings[] = {
    { "timeline.step", GDK_KEY_Right, 1 }, { "timeline.step", GDK_KEY_Left, -1 },
    { "timeline.jump", GDK_KEY_Up, 1 },    { "timeline.jump", GDK_KEY_Down, -1 },
    { "timeline.jump", GDK_KEY_End, 10 },  { "timeline.jump", GDK_KEY_Home, -10 },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cir_timeline_finalize;
  widget_class->measure = cir_timeline_measure;
  widget_class->size_allocate = cir_timeline_size_allocate;
  widget_class->snapshot = cir_timeline_snapshot;
  widget_class->query_tooltip = cir_timeline_query_tooltip;

  gtk_widget_class_set_css_name (widget_class, "timeline");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);

  /* A jump is in tenths of the run. */
  gtk_widget_class_install_action (widget_class, "timeline.step", "i", move_action);
  gtk_widget_class_install_action (widget_class, "timeline.jump", "i", move_action);
  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    gtk_widget_class_add_binding_action (widget_class, bindings[i].key, 0, bindings[i].action, "i",
                                         bindings[i].direction);
  cir_widget_class_install_subject (widget_class, "view", CIR_TYPE_VIEW, show_view);
}

static void
cir_timeline_init (CirTimeline *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->typesetter = cir_typesetter_new (gtk_widget_get_pango_context (widget));
  cir_listen (drag, "drag-begin", drag_cb, self);
  cir_listen (drag, "drag-update", drag_cb, self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_widget_set_hexpand (widget, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Timeline"), -1);
}
