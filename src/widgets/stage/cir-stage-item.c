#include "config.h"

#include "widgets/stage/cir-stage-item.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "widgets/stage/cir-bar-drag.h"
#include "widgets/stage/cir-marks.h"

#define WHY_MARGIN 3

struct _CirStageItem
{
  GtkWidget parent_instance;

  CirItem *item;
  CirFlight flight;
  gboolean flying;
  double progress;
  gboolean recolored;
  CirColor fill;
  gboolean hovered;
  gboolean focused;
  double pointer_x;
  const CirTarget *clicked;
  CirBarDrag *drag; /* of a lane */
  GtkWidget *popover;
  GtkWidget *why_button;    /* made when first shown */
  GtkWidget *follow_button; /* likewise */
};

enum
{
  ACTIVATED,
  WHY,
  POINTED_CHANGED,
  SCROLLED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CirStageItem, cir_stage_item, GTK_TYPE_WIDGET)

static GtkAccessibleRole
get_accessible_role (CirRole role)
{
  switch (role)
    {
    case CIR_ROLE_PANEL:
    case CIR_ROLE_HEADING:
      return GTK_ACCESSIBLE_ROLE_HEADING;
    default:
      return GTK_ACCESSIBLE_ROLE_BUTTON;
    }
}

static gboolean
has_cut_text (const CirDrawing *drawing)
{
  for (guint i = 0; i < drawing->len; i++)
    {
      PangoLayout *layout = g_array_index (drawing, CirMark, i).layout;

      if (layout != NULL && pango_layout_is_ellipsized (layout))
        return TRUE;
    }
  return FALSE;
}

static void
update_pointed (CirStageItem *self)
{
  gboolean offered = self->item->index != 0 && (self->hovered || self->focused);

  if (offered && self->why_button == NULL)
    {
      self->why_button = gtk_button_new_with_label (_ ("Why?"));
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->why_button), "item.why");
      gtk_widget_set_focus_on_click (self->why_button, FALSE);
      gtk_widget_set_parent (self->why_button, GTK_WIDGET (self));
    }
  if (self->why_button != NULL)
    gtk_widget_set_visible (self->why_button, offered);
  g_signal_emit (self, signals[POINTED_CHANGED], 0);
}

static void
hover_changed_cb (CirStageItem *self, GParamSpec *pspec, GtkEventControllerMotion *motion)
{
  self->hovered = gtk_event_controller_motion_contains_pointer (motion);
  update_pointed (self);
}

static void
focus_changed_cb (CirStageItem *self, GParamSpec *pspec, GtkEventControllerFocus *focus)
{
  self->focused = gtk_event_controller_focus_contains_focus (focus);
  update_pointed (self);
}

static void
released_cb (CirStageItem *self, int n_press, double x, double y)
{
  /* A handler may take a step, which replaces the item or removes the widget. */
  g_autoptr (CirStageItem) held = g_object_ref (self);
  g_autoptr (CirItem) item = cir_item_ref (self->item);

  if (gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) != GTK_WIDGET (self))
    return;
  self->clicked = cir_item_find_target (item, x, y);
  g_signal_emit (held, signals[ACTIVATED], 0);
  self->clicked = NULL;
}

static void
motion_cb (CirStageItem *self, double x)
{
  self->pointer_x = x;
}

static gboolean
scroll_cb (CirStageItem *self, double dx, double dy, GtkEventController *controller)
{
  g_signal_emit (self, signals[SCROLLED], 0, dx, dy,
                 gtk_event_controller_get_current_event_state (controller));
  return g_signal_has_handler_pending (self, signals[SCROLLED], 0, FALSE);
}

static void
make_scrollable (CirStageItem *self)
{
  GtkEventController *scroll = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  cir_listen (scroll, "scroll", scroll_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
}

static void
activate_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, signals[ACTIVATED], 0);
}

static void
why_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, signals[WHY], 0);
}

static void
make_interactive (CirStageItem *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  cir_listen (motion, "notify::contains-pointer", hover_changed_cb, self);
  cir_listen (motion, "motion", motion_cb, self);
  cir_listen (focus, "notify::contains-focus", focus_changed_cb, self);
  cir_listen (click, "released", released_cb, self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, focus);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_widget_set_cursor_from_name (widget, "pointer");
}

/* In a lane a box is slimmer than at rest: its body shrinks, and keeps the lines that still fit. */
static void
snapshot_in_flight (CirStageItem *self, GtkSnapshot *snapshot, CirRect bounds)
{
  const CirDrawing *drawing = self->item->drawing;
  graphene_rect_t clip = cir_rect_to_graphene (bounds);

  gtk_snapshot_push_clip (snapshot, &clip);
  for (guint i = 0; i < drawing->len; i++)
    {
      CirMark mark = g_array_index (drawing, CirMark, i);

      if (i == 0 && self->recolored)
        mark.color = self->fill;
      if (mark.kind != CIR_MARK_TEXT && mark.rect.x == 0)
        mark.rect = bounds;
      if (mark.rect.y < bounds.height / 2 || mark.rect.y + mark.rect.height <= bounds.height)
        cir_mark_snapshot (&mark, snapshot);
    }
  gtk_snapshot_pop (snapshot);
}

static void
cir_stage_item_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CirStageItem *self = CIR_STAGE_ITEM (widget);
  CirRect bounds = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };

  if (!self->recolored && bounds.width == self->item->rect.width &&
      bounds.height == self->item->rect.height)
    cir_drawing_snapshot (self->item->drawing, snapshot);
  else
    snapshot_in_flight (self, snapshot, bounds);
  if (self->drag != NULL)
    cir_bar_drag_snapshot (self->drag, snapshot);
  GTK_WIDGET_CLASS (cir_stage_item_parent_class)->snapshot (widget, snapshot);
}

static void
cir_stage_item_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CirStageItem *self = CIR_STAGE_ITEM (widget);
  GtkRequisition size;

  if (self->popover != NULL)
    gtk_popover_present (GTK_POPOVER (self->popover));
  if (self->why_button == NULL || !gtk_widget_should_layout (self->why_button))
    return;

  gtk_widget_get_preferred_size (self->why_button, NULL, &size);
  gtk_widget_size_allocate (self->why_button,
                            &(GtkAllocation){ width - size.width - WHY_MARGIN,
                                              self->item->role == CIR_ROLE_PROMISE
                                                  ? WHY_MARGIN
                                                  : MAX (0, height - size.height - WHY_MARGIN),
                                              size.width, size.height },
                            -1);
  if (self->follow_button != NULL && gtk_widget_should_layout (self->follow_button))
    {
      GtkAllocation beside;

      gtk_widget_get_allocation (self->why_button, &beside);
      gtk_widget_get_preferred_size (self->follow_button, NULL, &size);
      /* Side by side, the two would leave nothing of a slim box to click on. */
      if (height < 2 * size.height && beside.x - size.width < width / 2)
        {
          beside.x += beside.width - size.width;
          beside.y -= size.height;
        }
      else
        beside.x -= size.width + WHY_MARGIN;
      beside.width = size.width;
      beside.height = size.height;
      gtk_widget_size_allocate (self->follow_button, &beside, -1);
    }
}

static gboolean
cir_stage_item_query_tooltip (
    GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  const CirItem *item = CIR_STAGE_ITEM (widget)->item;
  const CirTarget *bar = keyboard ? NULL : cir_item_find_target (item, x, y);

  if (bar != NULL && cir_bar_drag_find (CIR_STAGE_ITEM (widget)->drag, x) != NULL)
    {
      gtk_tooltip_set_text (tooltip, _ ("Drag to change how long the request takes"));
      return TRUE;
    }
  if (bar != NULL && bar->name != NULL && x >= bar->rect.x - bar->rect.height &&
      x <= bar->rect.x + bar->rect.width + bar->rect.height)
    {
      gtk_tooltip_set_text (tooltip, bar->name);
      return TRUE;
    }
  if (item->role == CIR_ROLE_LOOP)
    gtk_tooltip_set_text (tooltip, _ ("Show or hide the loop’s pseudocode"));
  else
    gtk_tooltip_set_text (tooltip, item->name);
  return item->role == CIR_ROLE_LOOP || has_cut_text (item->drawing) ||
         (item->role == CIR_ROLE_CONTROL && item->id > CIR_SHELF_TIME);
}

static void
cir_stage_item_dispose (GObject *object)
{
  g_clear_pointer (&CIR_STAGE_ITEM (object)->why_button, gtk_widget_unparent);
  g_clear_pointer (&CIR_STAGE_ITEM (object)->follow_button, gtk_widget_unparent);
  g_clear_pointer (&CIR_STAGE_ITEM (object)->popover, gtk_widget_unparent);
  G_OBJECT_CLASS (cir_stage_item_parent_class)->dispose (object);
}

static void
cir_stage_item_finalize (GObject *object)
{
  g_clear_object (&CIR_STAGE_ITEM (object)->drag);
  cir_item_unref (CIR_STAGE_ITEM (object)->item);
  G_OBJECT_CLASS (cir_stage_item_parent_class)->finalize (object);
}

static void
cir_stage_item_class_init (CirStageItemClass *klass)
{
  static const char *const signal_names[] = { "activated", "why", "pointed-changed" };
  static const guint keys[] = { GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_space };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = cir_stage_item_dispose;
  object_class->finalize = cir_stage_item_finalize;
  widget_class->snapshot = cir_stage_item_snapshot;
  widget_class->size_allocate = cir_stage_item_size_allocate;
  widget_class->query_tooltip = cir_stage_item_query_tooltip;

  for (guint i = 0; i < G_N_ELEMENTS (signal_names); i++)
    signals[i] = g_signal_new (signal_names[i], G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                               NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SCROLLED] =
      g_signal_new ("scrolled", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_DOUBLE, G_TYPE_DOUBLE, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "stageitem");
  gtk_widget_class_install_action (widget_class, "item.activate", NULL, activate_action);
  gtk_widget_class_install_action (widget_class, "item.why", NULL, why_action);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i], 0, "item.activate", NULL);
}

static void
cir_stage_item_init (CirStageItem *self)
{
}

CirStageItem *
cir_stage_item_new (CirItem *item)
{
  GtkAccessibleRole role = get_accessible_role (item->role);
  CirStageItem *self = g_object_new (CIR_TYPE_STAGE_ITEM, "accessible-role", role, NULL);
  GtkWidget *widget = GTK_WIDGET (self);

  cir_stage_item_set_item (self, item);
  gtk_widget_action_set_enabled (widget, "item.activate", role == GTK_ACCESSIBLE_ROLE_BUTTON);
  gtk_widget_action_set_enabled (widget, "item.why", item->index != 0);
  if (role == GTK_ACCESSIBLE_ROLE_BUTTON)
    make_interactive (self);
  if (item->role == CIR_ROLE_LANE)
    {
      make_scrollable (self);
      self->drag = cir_bar_drag_new (self);
    }
  if (item->index != 0)
    gtk_widget_add_css_class (widget, "box");
  return self;
}

void
cir_stage_item_set_item (CirStageItem *self, CirItem *item)
{
  g_autoptr (CirItem) old = self->item;

  self->item = cir_item_ref (item);
  if (old == NULL || !g_str_equal (old->name, item->name))
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    item->name, -1);
  if (item->role == CIR_ROLE_CONTROL && (item->id <= CIR_SHELF_TIME || item->id == CIR_SHELF_PIN) &&
      (old == NULL || old->active != item->active))
    gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_PRESSED, item->active,
                                 -1);
  if (old == NULL || !cir_drawing_equal (old->drawing, item->drawing))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

const CirItem *
cir_stage_item_get_item (CirStageItem *self)
{
  return self->item;
}

void
cir_stage_item_set_flight (CirStageItem *self, const CirFlight *flight)
{
  if (self->recolored)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->recolored = FALSE;
  self->flying = flight != NULL;
  if (flight == NULL)
    return;

  self->flight = *flight;
  if (flight->vanishes)
    {
      gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
      gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
    }
}

const CirFlight *
cir_stage_item_get_flight (CirStageItem *self)
{
  return self->flying ? &self->flight : NULL;
}

gboolean
cir_stage_item_is_vanishing (CirStageItem *self)
{
  return self->flying && self->flight.vanishes;
}

double
cir_stage_item_get_progress (CirStageItem *self)
{
  return self->progress;
}

void
cir_stage_item_set_progress (CirStageItem *self, double progress, const CirPalette *palette)
{
  CirColor fill = cir_flight_get_fill (&self->flight, progress, palette, self->item->hue);

  self->progress = progress;
  if (!self->item->solid || self->flight.hue == self->item->hue ||
      (self->recolored && fill == self->fill))
    return;

  self->recolored = TRUE;
  self->fill = fill;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
cir_stage_item_offer_follow (CirStageItem *self, gboolean offered)
{
  if (offered && self->follow_button == NULL)
    {
      self->follow_button = gtk_button_new_with_label (_ ("Follow"));
      gtk_widget_set_focus_on_click (self->follow_button, FALSE);
      gtk_widget_set_parent (self->follow_button, GTK_WIDGET (self));
    }
  if (self->follow_button == NULL)
    return;
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->follow_button), "u", self->item->index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->follow_button), "play.follow-box");
  gtk_widget_set_visible (self->follow_button, offered);
}

const CirTarget *
cir_stage_item_get_clicked (CirStageItem *self)
{
  return self->clicked;
}

double
cir_stage_item_get_pointer_x (CirStageItem *self)
{
  return self->pointer_x;
}

void
cir_stage_item_open (CirStageItem *self, GtkPopover *popover)
{
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  self->popover = GTK_WIDGET (popover);
  gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
  gtk_popover_popup (popover);
}

gboolean
cir_stage_item_is_hovered (CirStageItem *self)
{
  return self->hovered;
}

gboolean
cir_stage_item_is_focused (CirStageItem *self)
{
  return self->focused;
}
