#include "widgets/stage/cir-bar-drag.h"

#include <adwaita.h>
#include <math.h>

#include "common/cir-listen.h"
#include "widgets/stage/cir-marks.h"

/* In pixels. Until the pointer has moved that far, it is a click. */
#define THRESHOLD 4
#define LEAST_REACH 8
#define PIXELS_PER_STEP 4

struct _CirBarDrag
{
  GObject parent_instance;

  CirStageItem *lane;
  CirTarget bar; /* a copy, since the lane changes while the run plays */
  gboolean is_moving;
  double delay;
};

G_DEFINE_FINAL_TYPE (CirBarDrag, cir_bar_drag, G_TYPE_OBJECT)

static void
motion_cb (CirBarDrag *self, double x)
{
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self->lane),
      self->is_moving || cir_bar_drag_find (self, x) != NULL ? "col-resize" : "pointer");
}

static void
begin_cb (CirBarDrag *self, double x, double y, GtkGesture *gesture)
{
  const CirTarget *bar = cir_bar_drag_find (self, x);

  if (bar != NULL)
    self->bar = *bar;
  else
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
}

static void
update_cb (CirBarDrag *self, double dx, double dy, GtkGesture *gesture)
{
  double step = pow (10, MAX (0, ceil (log10 (PIXELS_PER_STEP * self->bar.ms_per_pixel))));

  if (!self->is_moving && fabs (dx) < THRESHOLD)
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->is_moving = TRUE;
  self->delay = round ((self->bar.delay + dx * self->bar.ms_per_pixel) / step) * step;
  self->delay = CLAMP (self->delay, 0, G_MAXINT32);
  gtk_widget_queue_draw (GTK_WIDGET (self->lane));
}

static void
cancel_cb (CirBarDrag *self)
{
  self->is_moving = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self->lane));
}

static void
end_cb (CirBarDrag *self)
{
  /* The edit takes the lane away. */
  g_autoptr (CirStageItem) lane = self->is_moving ? g_object_ref (self->lane) : NULL;

  if (lane == NULL)
    return;
  cancel_cb (self);
  gtk_widget_activate_action (GTK_WIDGET (lane), "play.set-delay", "(uu)", self->bar.index,
                              (guint) self->delay);
}

static void
cir_bar_drag_class_init (CirBarDragClass *klass)
{
}

static void
cir_bar_drag_init (CirBarDrag *self)
{
}

CirBarDrag *
cir_bar_drag_new (CirStageItem *lane)
{
  CirBarDrag *self = g_object_new (CIR_TYPE_BAR_DRAG, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->lane = lane;
  cir_listen (motion, "motion", motion_cb, self);
  cir_listen (drag, "drag-begin", begin_cb, self);
  cir_listen (drag, "drag-update", update_cb, self);
  cir_listen (drag, "cancel", cancel_cb, self);
  cir_listen (drag, "drag-end", end_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (lane), motion);
  gtk_widget_add_controller (GTK_WIDGET (lane), GTK_EVENT_CONTROLLER (drag));
  return self;
}

const CirTarget *
cir_bar_drag_find (CirBarDrag *self, double x)
{
  const GArray *targets = cir_stage_item_get_item (self->lane)->targets;

  for (guint i = 0; i < targets->len; i++)
    {
      const CirTarget *bar = &g_array_index (targets, CirTarget, i);

      if (bar->ms_per_pixel > 0 &&
          fabs (bar->rect.x + bar->rect.width - x) <= MAX (LEAST_REACH, bar->rect.height / 2))
        return bar;
    }
  return NULL;
}

void
cir_bar_drag_snapshot (CirBarDrag *self, GtkSnapshot *snapshot)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  const CirPalette *palette = cir_palette_get (adw_style_manager_get_dark (style), FALSE);
  GtkWidget *lane = GTK_WIDGET (self->lane);
  g_autofree char *time = NULL;
  g_autoptr (PangoLayout) layout = NULL;
  g_autoptr (PangoFontDescription) font = NULL;
  CirRect bar = self->bar.rect;
  CirRect tag;
  int width;
  int height;

  if (!self->is_moving)
    return;

  time = cir_text_dup_time (self->delay);
  layout = gtk_widget_create_pango_layout (lane, time);
  font = pango_font_description_from_string ("Bold");
  pango_font_description_set_absolute_size (font, 0.7 * bar.height * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_get_pixel_size (layout, &width, &height);

  bar.width = CLAMP (bar.width + (self->delay - self->bar.delay) / self->bar.ms_per_pixel, 2,
                     gtk_widget_get_width (lane) - bar.x);
  tag = (CirRect){ bar.x + bar.width - width - bar.height / 2, bar.y, width + bar.height / 2,
                   bar.height };
  cir_mark_snapshot (&(CirMark){ CIR_MARK_OUTLINE, palette->text, bar, .thickness = 2 }, snapshot);
  cir_mark_snapshot (&(CirMark){ CIR_MARK_FILL, palette->text, .rect = tag }, snapshot);
  cir_mark_snapshot (&(CirMark){ CIR_MARK_TEXT, palette->card,
                                 cir_rect_inset (tag, bar.height / 4, (tag.height - height) / 2),
                                 .layout = layout },
                     snapshot);
}
