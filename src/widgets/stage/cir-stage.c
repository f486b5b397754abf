#include "config.h"

#include "widgets/stage/cir-stage.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "common/cir-listen.h"
#include "scheduler/cir-stops.h"
#include "widgets/cir-subject.h"
#include "widgets/dialogs/cir-request-dialog.h"
#include "widgets/stage/cir-more-popover.h"
#include "widgets/stage/cir-shelf-input.h"
#include "widgets/stage/cir-stage-children.h"
#include "widgets/stage/cir-theme.h"

/* In ms, and as a share of the time between two steps. */
#define MIN_DURATION 120
#define MAX_DURATION 1600
#define FLIGHT_SHARE 0.8

struct _CirStage
{
  GtkWidget parent_instance;

  CirView *view;
  CirSession *session;
  CirTypesetter *typesetter;
  CirScene *scene; /* NULL until there is a size */
  int width;
  int height;
  gboolean stale;
  gboolean pointing; /* the view's pointed range is one of ours */

  CirDemand demand; /* of the last run that ended */
  gboolean has_promises;
  guint searched; /* how much of the trace is known to make no promise */

  GArray *moves;   /* heard since the scheduler was last at rest */
  gboolean jumped; /* so those are not the whole way from the scene on show */
  GArray *flights; /* of the last step, or NULL */
  AdwAnimation *animation;
  double time; /* of the animation, from 0 to 1 */
  gint64 moved_at;
};

static guint box_activated_signal;

G_DEFINE_FINAL_TYPE (CirStage, cir_stage, GTK_TYPE_WIDGET)

static gboolean
can_follow (CirStage *self, CirStageItem *child)
{
  return (cir_stage_item_is_hovered (child) || cir_stage_item_is_focused (child)) &&
         !cir_view_hides (self->view, CIR_HIDING_FUTURE) &&
         cir_stops_choose_call (cir_history_get (cir_session_get_trace (self->session)),
                                cir_stage_item_get_item (child)->index) != 0;
}

static void
update_pointed (CirStage *self)
{
  const CirRange *range = NULL;

  for (CirStageItem *child = cir_stage_children_first (GTK_WIDGET (self)); child != NULL;
       child = cir_stage_children_next (child))
    if (!cir_stage_item_is_vanishing (child) &&
        (cir_stage_item_is_hovered (child) || (range == NULL && cir_stage_item_is_focused (child))))
      range = &cir_stage_item_get_item (child)->range;

  for (CirStageItem *child = cir_stage_children_first (GTK_WIDGET (self)); child != NULL;
       child = cir_stage_children_next (child))
    cir_stage_item_offer_follow (child, can_follow (self, child));

  if (range != NULL || self->pointing)
    cir_view_set_pointed (self->view, range);
  self->pointing = range != NULL;
}

static void
why_cb (CirStage *self, CirStageItem *child)
{
  cir_view_set_why (self->view, cir_stage_item_get_item (child)->index);
}

static void
activate_box (CirStage *self, const CirItem *item)
{
  const CirHistory *history = cir_history_get (cir_session_get_trace (self->session));
  gboolean handled = FALSE;
  gboolean selected = cir_view_get_selected_frame (self->view) == item->id;

  if (item->role == CIR_ROLE_BOX)
    g_signal_emit (self, box_activated_signal, 0, item->id, &handled);
  if (handled)
    return;

  if (item->role == CIR_ROLE_BOX &&
      cir_place_after (cir_history_at (history, item->index)) == CIR_PLACE_STACK &&
      item->zone != CIR_ZONE_PROMISES)
    cir_view_set_selected_frame (self->view, selected ? 0 : item->id);
  else if (cir_view_get_panels (self->view) & CIR_PANEL_VARIABLES &&
           cir_scheduler_find_pause (cir_session_get_scheduler (self->session), item->id) != 0)
    {
      cir_view_set_selected_frame (self->view, selected ? 0 : item->id);
      cir_view_set_tab (self->view, CIR_TAB_VARIABLES);
    }
  else
    cir_view_set_why (self->view, item->index);
}

static void listen_to_item (CirStage *self, CirStageItem *child);

static void
open_more (CirStage *self, CirStageItem *child)
{
  CirSceneOptions options;
  GtkPopover *popover;

  cir_player_set_playing (cir_session_get_player (self->session), FALSE);
  options = cir_stage_get_options (self);
  popover = cir_more_popover_new (self->view, child, self->scene, &options);
  cir_listen (popover, "row-added", listen_to_item, self);
  cir_stage_item_open (child, popover);
}

static void
scrolled_cb (CirStage *self, double dx, double dy, guint modifiers, CirStageItem *child)
{
  cir_shelf_scroll (self->view, self->scene, child, dx, dy, modifiers);
}

static void
activated_cb (CirStage *self, CirStageItem *child)
{
  /* A handler may take a step, which replaces the item. */
  g_autoptr (CirItem) item = cir_item_ref ((CirItem *) cir_stage_item_get_item (child));

  if (item->role == CIR_ROLE_LOOP)
    cir_view_set_loop_open (self->view, !cir_view_get_loop_open (self->view));
  else if (item->role == CIR_ROLE_REQUEST)
    cir_request_dialog_send (GTK_WIDGET (self), self->session, item->id);
  else if (item->role == CIR_ROLE_MORE)
    open_more (self, child);
  else if (item->role == CIR_ROLE_CONTROL || item->role == CIR_ROLE_LANE)
    cir_shelf_activate (self->view, self->scene, child);
  else
    activate_box (self, item);
}

static void
remove_child (CirStage *self, CirStageItem *child)
{
  g_signal_handlers_disconnect_by_data (child, self);
  gtk_widget_unparent (GTK_WIDGET (child));
}

static void
listen_to_item (CirStage *self, CirStageItem *child)
{
  cir_listen (child, "activated", activated_cb, self);
  cir_listen (child, "why", why_cb, self);
}

static CirStageItem *
child_new (CirStage *self, CirItem *item)
{
  CirStageItem *child = cir_stage_item_new (item);

  listen_to_item (self, child);
  cir_listen (child, "scrolled", scrolled_cb, self);
  cir_listen (child, "pointed-changed", update_pointed, self);
  return child;
}

/* Makes the children match the scene, in its order. Those that are flying away come last. */
static void
sync_children (CirStage *self)
{
  GtkWidget *previous = NULL;
  CirStageItem *next;

  for (guint i = 0; i < self->scene->items->len; i++)
    {
      CirItem *item = self->scene->items->pdata[i];
      CirStageItem *child = cir_stage_children_find (GTK_WIDGET (self), item->role, item->id);

      if (child == NULL)
        child = child_new (self, item);
      cir_stage_item_set_item (child, item);
      if (item->role == CIR_ROLE_LOOP)
        gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_EXPANDED,
                                     cir_view_get_loop_open (self->view), -1);
      gtk_widget_insert_after (GTK_WIDGET (child), GTK_WIDGET (self), previous);
      previous = GTK_WIDGET (child);
    }

  next = previous != NULL ? cir_stage_children_next (CIR_STAGE_ITEM (previous))
                          : cir_stage_children_first (GTK_WIDGET (self));
  for (CirStageItem *child = next; child != NULL; child = next)
    {
      next = cir_stage_children_next (child);
      if (!cir_stage_item_is_vanishing (child))
        remove_child (self, child);
    }
  update_pointed (self);
}

/* While a run is under way the shelf keeps its size, or it would jump at each key typed. */
static void
update_has_promises (CirStage *self)
{
  CirTrace *trace = cir_session_get_trace (self->session);

  if (self->searched == G_MAXUINT)
    return;

  if (cir_scene_needs_shelf (trace, self->searched))
    {
      self->has_promises = TRUE;
      self->searched = G_MAXUINT;
      return;
    }
  self->searched = cir_trace_get_length (trace);
  if (!cir_session_is_busy (self->session))
    self->has_promises = FALSE;
}

static void
build_scene (CirStage *self)
{
  CirSceneOptions options = cir_stage_get_options (self);

  g_clear_pointer (&self->scene, cir_scene_free);
  self->scene =
      cir_scene_new (cir_session_get_scheduler (self->session), self->typesetter, &options);
  self->stale = FALSE;
}

static void
land (CirStage *self)
{
  CirStageItem *next;

  for (CirStageItem *child = cir_stage_children_first (GTK_WIDGET (self)); child != NULL;
       child = next)
    {
      next = cir_stage_children_next (child);
      if (cir_stage_item_is_vanishing (child))
        remove_child (self, child);
      else
        cir_stage_item_set_flight (child, NULL);
    }
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
stop_flights (CirStage *self)
{
  if (cir_stage_is_moving (self))
    adw_animation_skip (self->animation);
  g_clear_pointer (&self->flights, g_array_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
animate_cb (double value, gpointer user_data)
{
  CirStage *self = user_data;

  self->time = value;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
take_off (CirStage *self, const GArray *flights, double interval)
{
  for (guint i = 0; i < flights->len; i++)
    {
      const CirFlight *flight = &g_array_index (flights, CirFlight, i);
      CirStageItem *child = cir_stage_children_find (GTK_WIDGET (self), flight->role, flight->id);

      if (child == NULL)
        {
          child = child_new (self, cir_scene_find (self->scene, flight->role, flight->id));
          gtk_widget_set_parent (GTK_WIDGET (child), GTK_WIDGET (self));
        }
      cir_stage_item_set_flight (child, flight);
    }

  adw_timed_animation_set_duration (
      ADW_TIMED_ANIMATION (self->animation),
      (guint) CLAMP (interval * FLIGHT_SHARE, MIN_DURATION, MAX_DURATION));
  self->time = 0;
  adw_animation_play (self->animation);
}

static void
crossed_cb (CirStage *self, const CirMove *move)
{
  cir_moves_add (self->moves, move);
}

static void
reset_cb (CirStage *self)
{
  self->jumped = TRUE;
}

static void
show_moves (CirStage *self, double interval)
{
  g_autoptr (CirScene) before = g_steal_pointer (&self->scene);

  build_scene (self);
  if (interval > 0 && before->em == self->scene->em && !cir_view_hides (self->view, CIR_HIDING_RUN))
    {
      self->flights = cir_flight_plan (before, self->scene, self->moves);
      if (self->flights->len > 0)
        take_off (self, self->flights, interval);
    }
  sync_children (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* A step taken in mid-flight first lands the boxes, and its own keep up with the learner's pace. */
static void
arrived_cb (CirStage *self)
{
  gint64 now = g_get_monotonic_time ();
  double interval = self->jumped ? 0 : cir_player_get_pace (cir_session_get_player (self->session));

  if (cir_stage_is_moving (self))
    interval = MIN (interval, 1.5 * (double) (now - self->moved_at) / G_TIME_SPAN_MILLISECOND);
  self->moved_at = now;
  stop_flights (self);
  if (self->scene != NULL)
    show_moves (self, interval);
  g_array_set_size (self->moves, 0);
  self->jumped = FALSE;
}

/* A resize, not just an allocation: the children that come and go while the stage is allocated
 * disturb its ancestors, which GTK forgives only if those are being allocated too. */
static void
invalidate (CirStage *self)
{
  self->stale = TRUE;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
layout_changed_cb (CirStage *self)
{
  stop_flights (self);
  invalidate (self);
}

static void
busy_changed_cb (CirStage *self)
{
  if (!cir_session_is_busy (self->session))
    cir_demand_init (&self->demand, cir_player_get_steps (cir_session_get_player (self->session)));
  self->searched = 0;
  invalidate (self);
}

static void
theme_changed_cb (CirStage *self)
{
  cir_theme_apply (self->view, gtk_widget_get_display (GTK_WIDGET (self)));
  layout_changed_cb (self);
}

static void
cir_stage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CirStage *self = CIR_STAGE (widget);
  const CirPalette *palette = cir_theme_get_palette (self->view);
  g_autoptr (CirDrawing) trails = cir_drawing_new ();
  gboolean animated;

  /* With reduced motion the trails stay, and show where the last step's boxes came from. */
  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &animated, NULL);
  if (self->flights != NULL && (cir_stage_is_moving (self) || !animated))
    cir_flight_draw_trails (self->flights, self->time, self->scene->em, palette, trails);
  cir_stage_children_snapshot (widget, trails, palette, snapshot);
}

static GtkSizeRequestMode
cir_stage_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The text never shrinks to fit: with less room than this, the stage scrolls. */
static void
cir_stage_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  CirSceneOptions options = cir_stage_get_options (CIR_STAGE (widget));

  options.width = for_size < 0 ? G_MAXINT : for_size;
  *minimum = *natural = (int) ceil (orientation == GTK_ORIENTATION_HORIZONTAL
                                        ? CIR_SCENE_MIN_WIDTH * options.em
                                        : cir_scene_measure (&options, CIR_FIT_LEAST));
}

static void
cir_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CirStage *self = CIR_STAGE (widget);

  if (width != self->width || height != self->height ||
      (self->scene != NULL && self->scene->em != cir_theme_get_text_size (widget)))
    {
      stop_flights (self);
      self->width = width;
      self->height = height;
      self->stale = TRUE;
    }
  if (self->stale)
    {
      build_scene (self);
      sync_children (self);
    }

  cir_stage_children_allocate (widget, self->time, cir_theme_get_palette (self->view));
}

/* Tab goes down each column in turn. GTK's own order would zigzag across them. */
static gboolean
cir_stage_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (cir_stage_parent_class)->focus (widget, direction);

  if (child == NULL)
    child = forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  return child != NULL;
}

static void
cir_stage_dispose (GObject *object)
{
  CirStage *self = CIR_STAGE (object);

  g_clear_object (&self->animation);
  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_pointer (&self->flights, g_array_unref);
  while (cir_stage_children_first (GTK_WIDGET (self)) != NULL)
    remove_child (self, cir_stage_children_first (GTK_WIDGET (self)));
  if (self->view != NULL)
    update_pointed (self);
  g_clear_pointer (&self->scene, cir_scene_free);
  g_clear_pointer (&self->typesetter, cir_typesetter_free);

  G_OBJECT_CLASS (cir_stage_parent_class)->dispose (object);
}

static void
show_view (CirStage *self, CirView *view)
{
  CirSession *session = cir_view_get_session (view);
  CirScheduler *scheduler = cir_session_get_scheduler (session);
  CirPlayer *player = cir_session_get_player (session);

  self->view = view;
  self->session = session;
  cir_listen (scheduler, "crossed", crossed_cb, self);
  cir_listen (scheduler, "reset", reset_cb, self);
  cir_listen (scheduler, "changed", arrived_cb, self);
  cir_listen (player, "notify::clock", invalidate, self);
  cir_listen (self->view, "notify::selected-frame", invalidate, self);
  cir_listen (session, "notify::busy", busy_changed_cb, self);
  cir_listen (session, "notify::runtime", layout_changed_cb, self);
  cir_listen (view, "notify::panels", layout_changed_cb, self);
  cir_listen (view, "notify::hiding", layout_changed_cb, self);
  cir_listen (view, "notify::loop-open", layout_changed_cb, self);
  cir_listen (view, "notify::show-future", invalidate, self);
  cir_listen (cir_view_get_shelf (view), "changed", layout_changed_cb, self);
  cir_theme_watch (self->view, G_CALLBACK (theme_changed_cb), self);
  theme_changed_cb (self);
  busy_changed_cb (self);
}

static void
cir_stage_class_init (CirStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_stage_dispose;
  widget_class->get_request_mode = cir_stage_get_request_mode;
  widget_class->measure = cir_stage_measure;
  widget_class->size_allocate = cir_stage_size_allocate;
  widget_class->snapshot = cir_stage_snapshot;
  widget_class->focus = cir_stage_focus;

  box_activated_signal =
      g_signal_new ("box-activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "stage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  cir_widget_class_install_subject (widget_class, "view", CIR_TYPE_VIEW, show_view);
}

static void
cir_stage_init (CirStage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->moves = g_array_new (FALSE, FALSE, sizeof (CirMove));
  self->typesetter = cir_typesetter_new (gtk_widget_get_pango_context (widget));
  self->animation = adw_timed_animation_new (
      widget, 0, 1, MAX_DURATION, adw_callback_animation_target_new (animate_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  cir_listen (self->animation, "done", land, self);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Stack, queues and event loop"), -1);
}

CirSceneOptions
cir_stage_get_options (CirStage *self)
{
  CirShelfState shelf = cir_shelf_view_get_state (cir_view_get_shelf (self->view));
  gboolean hides_future = cir_view_hides (self->view, CIR_HIDING_FUTURE);

  update_has_promises (self);
  if (hides_future)
    shelf.pinned = NULL;
  return (CirSceneOptions){
    .width = self->width,
    .height = self->height,
    .em = cir_theme_get_text_size (GTK_WIDGET (self)),
    .demand = self->demand,
    .clock = cir_player_get_clock (cir_session_get_player (self->session)),
    .palette = cir_theme_get_palette (self->view),
    .runtime = cir_session_get_runtime (self->session),
    .panels = cir_view_get_panels (self->view),
    .selected_frame = cir_view_get_selected_frame (self->view),
    .concealed = cir_view_hides (self->view, CIR_HIDING_RUN),
    .loop_open = cir_view_get_loop_open (self->view),
    .has_promises = self->has_promises,
    .interactive = TRUE,
    .shelf = shelf,
    .revealed = hides_future ? 0 : cir_view_get_revealed (self->view),
  };
}

gboolean
cir_stage_is_moving (CirStage *self)
{
  g_return_val_if_fail (CIR_IS_STAGE (self), FALSE);

  return adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING;
}

char *
cir_stage_dup_contents (CirStage *self, CirZone zone)
{
  GString *titles = g_string_new (NULL);

  for (CirStageItem *child = cir_stage_children_first (GTK_WIDGET (self)); child != NULL;
       child = cir_stage_children_next (child))
    {
      const CirItem *item = cir_stage_item_get_item (child);

      if (item->role == CIR_ROLE_BOX && item->zone == zone && !cir_stage_item_is_vanishing (child))
        g_string_append_printf (titles, "%s%s", titles->len > 0 ? ", " : "", item->title);
    }
  return g_string_free (titles, FALSE);
}
