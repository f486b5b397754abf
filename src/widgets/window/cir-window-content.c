#include "config.h"

#include "widgets/window/cir-window-content.h"

#include <math.h>

#include "common/cir-listen.h"
#include "widgets/activities/cir-activity-panel.h"
#include "widgets/cir-subject.h"
#include "widgets/editor/cir-code-view.h"
#include "widgets/editor/cir-file-tabs.h"
#include "widgets/editor/cir-find-bar.h"
#include "widgets/editor/cir-finding-chip.h"
#include "widgets/editor/cir-notice-bar.h"
#include "widgets/lessons/cir-lesson-bar.h"
#include "widgets/lessons/cir-lesson-sidebar.h"
#include "widgets/outputs/cir-outputs.h"
#include "widgets/stage/cir-stage.h"
#include "widgets/window/cir-follow-sign.h"
#include "widgets/window/cir-header.h"
#include "widgets/window/cir-narration-line.h"
#include "widgets/window/cir-room-plan.h"
#include "widgets/window/cir-transport.h"

/* In ms: how long a new text keeps the old one's layout while its run is awaited. */
#define PATIENCE 250

/* Of the height that it shares with the outputs. */
#define CODE_WITH_NOTICES 0.74

/* Of the header and the transport together, until they are laid out. */
#define BARS_HEIGHT 100

struct _CirWindowContent
{
  GtkBox parent_instance;

  CirHeader *header;
  AdwFlap *flap;
  AdwBin *sidebar_slot;
  GtkPaned *across;
  GtkBox *code_side;
  GtkPaned *down;
  CirOutputs *outputs;
  GtkWidget *lesson_bar;
  GtkWidget *transport;
  GtkWidget *code_view;
  GtkWidget *notices;
  GtkBox *scene;
  GtkWidget *stage;
  GtkBox *narration_row;
  GtkWidget *narration;
  GtkWidget *skip_button;
  GtkWidget *activity_panel; /* built for the first activity, as the sidebar is when first shown */

  CirWorkspace *workspace;
  CirView *view;
  CirTextScale *text_scale;
  CirRoomNeeds *needs; /* or NULL, when they are to be found again */
  CirRoomPlan plan;
  gboolean awaiting; /* the run that the plan is to be for */
  guint plan_source;
  int planned_height; /* between the bars */
  int balanced_width;
  int balanced_height;
};

G_DEFINE_FINAL_TYPE (CirWindowContent, cir_window_content, GTK_TYPE_BOX)

static void
balance_down (CirWindowContent *self)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self->down));
  double code = cir_room_plan_split (&self->plan, height);

  if (height == self->balanced_height)
    return;

  self->balanced_height = height;
  if (gtk_widget_get_visible (self->notices))
    code = MAX (code, height * CODE_WITH_NOTICES);
  gtk_paned_set_position (self->down, (int) ceil (code));
}

/* A paned asks only to be allocated again, which is too little for the stage: see its invalidate().
 */
static void
rebalance_down (CirWindowContent *self)
{
  self->balanced_height = 0;
  balance_down (self);
  gtk_widget_queue_resize (GTK_WIDGET (self->down));
}

static void
balance_across (CirWindowContent *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self->across));

  if (width != self->balanced_width)
    gtk_paned_set_position (self->across, (int) self->plan.code_width);
  self->balanced_width = width;
}

/* It is built anew, because GTK 4.8 loses the actions of a widget that changes its parent. */
static void
place_lesson_bar (CirWindowContent *self, GtkBox *box)
{
  GtkWidget *old = self->lesson_bar != NULL ? gtk_widget_get_parent (self->lesson_bar) : NULL;

  if (old == GTK_WIDGET (box))
    return;

  if (old != NULL)
    gtk_box_remove (GTK_BOX (old), self->lesson_bar);
  self->lesson_bar = g_object_new (CIR_TYPE_LESSON_BAR, "course",
                                   cir_workspace_get_course (self->workspace), NULL);
  cir_lesson_bar_offer_exercises (CIR_LESSON_BAR (self->lesson_bar),
                                  cir_workspace_get_activities (self->workspace));
  gtk_box_insert_child_after (box, self->lesson_bar,
                              box == self->scene ? self->activity_panel : NULL);
}

/* A template marks what a narrow window does without. */
static void
show_optional (GtkWidget *widget, gboolean show)
{
  if (gtk_widget_has_css_class (widget, "optional"))
    gtk_widget_set_visible (widget, show);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    show_optional (child, show);
}

static int
get_free_height (CirWindowContent *self)
{
  return gtk_widget_get_height (GTK_WIDGET (self->flap)) -
         gtk_widget_get_allocated_height (self->transport);
}

static CirRoom
describe_room (CirWindowContent *self)
{
  CirCourse *course = cir_workspace_get_course (self->workspace);
  CirLesson *lesson = cir_course_get_lesson (course);
  CirRoom room = {
    .needs = self->needs,
    .context = gtk_widget_get_pango_context (GTK_WIDGET (self)),
    .scene = cir_stage_get_options (CIR_STAGE (self->stage)),
    .width = gtk_widget_get_width (GTK_WIDGET (self)),
    .height = get_free_height (self),
    .projector = cir_view_get_projector (self->view),
    .first_class = lesson != NULL && cir_lesson_get_text (lesson, NULL)->first_class,
    .has_note = lesson != NULL && !cir_course_is_quiet (course),
    .has_run = !cir_view_hides (self->view, CIR_HIDING_RUN),
    .has_console = cir_view_get_split (self->view) && cir_view_get_tab (self->view) != CIR_TAB_WHY,
    .tab = cir_view_get_tab (self->view),
  };
  int width, height;

  if (room.width > 0)
    return room;

  gtk_window_get_default_size (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), &width,
                               &height);
  room.width = width;
  room.height = height - BARS_HEIGHT;
  return room;
}

/* An activity's panel is not planned for, so it gets all that the least text leaves. */
static int
choose_text (CirWindowContent *self, const CirRoom *room)
{
  CirActivities *activities = cir_workspace_get_activities (self->workspace);
  int least, most;

  cir_text_scale_get_range (self->text_scale, &least, &most);
  if (cir_activities_get_activity (activities) != CIR_ACTIVITY_NONE)
    return least;
  return cir_room_choose_text (room, least, most);
}

static void
plan_room (CirWindowContent *self, gboolean keep_text)
{
  gboolean narrow = cir_text_scale_is_narrow (self->text_scale);
  int text = self->plan.text;
  CirRoom room;

  if (self->needs == NULL)
    self->needs =
        cir_room_needs_new (self->workspace, gtk_widget_get_pango_context (GTK_WIDGET (self)));
  room = describe_room (self);
  if (!keep_text)
    text = (int) lround (choose_text (self, &room) * cir_view_get_zoom (self->view));
  self->plan = cir_room_plan (&room, text);
  self->planned_height = (int) room.height;

  cir_text_scale_set_text (self->text_scale, text);
  show_optional (GTK_WIDGET (self->header), !narrow);
  show_optional (self->transport, !narrow);
  gtk_widget_set_size_request (self->narration, -1, (int) self->plan.narration_height);
  cir_outputs_share (self->outputs, self->plan.console_beside, self->plan.console_share);
  place_lesson_bar (self, self->plan.note_above_code ? self->code_side : self->scene);
  rebalance_down (self);
}

static void
plan_cb (gpointer data)
{
  CirWindowContent *self = data;

  self->plan_source = 0;
  plan_room (self, FALSE);
  self->balanced_width = -1;
  balance_across (self);
}

/* Ahead of the next frame, once all who hear the same signal have had their say. */
static void
queue_plan (CirWindowContent *self)
{
  if (self->text_scale == NULL || (self->awaiting && self->plan_source != 0))
    return;

  g_clear_handle_id (&self->plan_source, g_source_remove);
  self->plan_source = g_idle_add_once (plan_cb, self);
  g_source_set_priority (g_main_context_find_source_by_id (NULL, self->plan_source),
                         G_PRIORITY_HIGH_IDLE);
}

static void
finished_cb (CirWindowContent *self)
{
  if (!self->awaiting)
    return;

  self->awaiting = FALSE;
  g_clear_pointer (&self->needs, cir_room_needs_free);
  queue_plan (self);
}

/* Typing moves nothing: the plan follows the code only when it is loaded, pasted or locked. */
static void
replan (CirWindowContent *self)
{
  g_clear_pointer (&self->needs, cir_room_needs_free);
  self->awaiting = cir_session_is_busy (cir_workspace_get_session (self->workspace));
  g_clear_handle_id (&self->plan_source, g_source_remove);
  if (self->awaiting)
    self->plan_source = g_timeout_add_once (PATIENCE, plan_cb, self);
  else
    queue_plan (self);
}

static void
unlocked_cb (CirWindowContent *self)
{
  if (!cir_view_is_editable (self->view))
    replan (self);
}

/* A look at another tab moves the handle under the code, and no more. */
static void
tab_changed_cb (CirWindowContent *self)
{
  if (self->plan_source == 0)
    plan_room (self, TRUE);
}

/* The bars' height is only known once their own text has been laid out. */
static void
down_resized_cb (CirWindowContent *self)
{
  if (get_free_height (self) != self->planned_height)
    queue_plan (self);
  balance_down (self);
}

static void
lessons_revealed_cb (CirWindowContent *self)
{
  if (!adw_flap_get_reveal_flap (self->flap))
    {
      cir_window_content_reset_focus (self);
      return;
    }

  if (adw_bin_get_child (self->sidebar_slot) == NULL)
    adw_bin_set_child (self->sidebar_slot,
                       cir_lesson_sidebar_new (cir_workspace_get_course (self->workspace)));
  gtk_widget_grab_focus (adw_bin_get_child (self->sidebar_slot));
}

static void
loaded_cb (CirWindowContent *self)
{
  adw_flap_set_reveal_flap (self->flap, FALSE);
  replan (self);
  if (cir_activities_get_activity (cir_workspace_get_activities (self->workspace)) ==
      CIR_ACTIVITY_NONE)
    cir_window_content_reset_focus (self);
}

static void
update_stage (CirWindowContent *self)
{
  gboolean covered = gtk_widget_get_visible (self->activity_panel) &&
                     gtk_widget_get_vexpand (self->activity_panel);

  gtk_widget_set_visible (self->stage, !covered);
}

static void
update_narration_row (CirWindowContent *self)
{
  CirSession *session = cir_view_get_session (self->view);

  gtk_widget_set_visible (GTK_WIDGET (self->narration_row),
                          !cir_view_hides (self->view, CIR_HIDING_RUN));
  gtk_widget_set_visible (self->skip_button,
                          cir_player_is_repeating (cir_session_get_player (session)) &&
                              !cir_view_hides (self->view, CIR_HIDING_FUTURE));
}

static void
activity_changed_cb (CirWindowContent *self)
{
  CirActivities *activities = cir_workspace_get_activities (self->workspace);
  gboolean active = cir_activities_get_activity (activities) != CIR_ACTIVITY_NONE;

  adw_flap_set_reveal_flap (self->flap, FALSE);
  if (!active)
    cir_window_content_reset_focus (self);
  else if (cir_activities_get_activity (activities) == CIR_ACTIVITY_EXERCISES)
    cir_window_content_focus_code (self);
  if (!active || self->activity_panel != NULL)
    return;

  self->activity_panel = cir_activity_panel_new (activities);
  gtk_box_prepend (self->scene, self->activity_panel);
  cir_listen (self->activity_panel, "notify::visible", update_stage, self);
  cir_listen (self->activity_panel, "notify::vexpand", update_stage, self);
  update_stage (self);
}

static void
show_workspace (CirWindowContent *self, CirWorkspace *workspace)
{
  CirSession *session = cir_workspace_get_session (workspace);

  self->workspace = workspace;
  self->view = cir_workspace_get_view (workspace);
  g_object_bind_property (self->flap, "reveal-flap", cir_header_get_lessons_button (self->header),
                          "active", G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  cir_listen (self->stage, "box-activated", cir_activities_take_box,
              cir_workspace_get_activities (workspace));
  cir_listen (self->flap, "notify::reveal-flap", lessons_revealed_cb, self);
  cir_listen (session, "loaded", loaded_cb, self);
  cir_listen (self->view, "notify::hiding", update_narration_row, self);
  cir_listen (cir_session_get_player (session), "notify::repeating", update_narration_row, self);
  cir_listen (cir_workspace_get_activities (workspace), "notify::activity", activity_changed_cb,
              self);
  update_narration_row (self);
  activity_changed_cb (self);
}

static void
cir_window_content_dispose (GObject *object)
{
  CirWindowContent *self = CIR_WINDOW_CONTENT (object);
  g_autoptr (GtkWidget) code_view = NULL;

  g_clear_handle_id (&self->plan_source, g_source_remove);
  g_clear_pointer (&self->needs, cir_room_needs_free);
  self->text_scale = NULL;
  g_set_object (&code_view, self->code_view);
  gtk_widget_dispose_template (GTK_WIDGET (self), CIR_TYPE_WINDOW_CONTENT);

  G_OBJECT_CLASS (cir_window_content_parent_class)->dispose (object);

  /* GtkSourceView's gutter holds its own view, which would then never be freed. */
  if (code_view != NULL)
    g_object_run_dispose (G_OBJECT (code_view));
}

static void
cir_window_content_class_init (CirWindowContentClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_window_content_dispose;

  g_type_ensure (CIR_TYPE_CODE_VIEW);
  g_type_ensure (CIR_TYPE_FILE_TABS);
  g_type_ensure (CIR_TYPE_FIND_BAR);
  g_type_ensure (CIR_TYPE_FINDING_CHIP);
  g_type_ensure (CIR_TYPE_FOLLOW_SIGN);
  g_type_ensure (CIR_TYPE_HEADER);
  g_type_ensure (CIR_TYPE_NARRATION_LINE);
  g_type_ensure (CIR_TYPE_NOTICE_BAR);
  g_type_ensure (CIR_TYPE_OUTPUTS);
  g_type_ensure (CIR_TYPE_STAGE);
  g_type_ensure (CIR_TYPE_TRANSPORT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/window/cir-window-content.ui");
  gtk_widget_class_bind_template_child (widget_class, CirWindowContent, header);
  gtk_widget_class_bind_template_child (widget_class, CirWindowContent, flap);
  gtk_widget_class_bind_template_child (widget_class, CirWindowContent, sidebar_slot);
  gtk_widget_class_bind_template_child (widget_class, CirWindowContent, across);
  gtk_widget_class_bind_template_child (widget_class, CirWindowContent, down);
  gtk_widget_class_bind_template_child (widget_class, CirWindowContent, code_side);
  gtk_widget_class_bind_template_child (widget_class, CirWindowContent, outputs);
  gtk_widget_class_bind_template_child (widget_class, CirWindowContent, transport);
  gtk_widget_class_bind_template_child (widget_class, CirWindowContent, code_view);
  gtk_widget_class_bind_template_child (widget_class, CirWindowContent, notices);
  gtk_widget_class_bind_template_child (widget_class, CirWindowContent, scene);
  gtk_widget_class_bind_template_child (widget_class, CirWindowContent, stage);
  gtk_widget_class_bind_template_child (widget_class, CirWindowContent, narration_row);
  gtk_widget_class_bind_template_child (widget_class, CirWindowContent, narration);
  gtk_widget_class_bind_template_child (widget_class, CirWindowContent, skip_button);
  cir_widget_class_install_subject (widget_class, "workspace", CIR_TYPE_WORKSPACE, show_workspace);
}

static void
cir_window_content_init (CirWindowContent *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
cir_window_content_reset_focus (CirWindowContent *self)
{
  CirSession *session = cir_workspace_get_session (self->workspace);

  if (cir_session_get_source (session)[0] == '\0' && cir_view_is_editable (self->view))
    cir_window_content_focus_code (self);
  else if (cir_view_hides (self->view, CIR_HIDING_RUN) && self->activity_panel != NULL)
    gtk_widget_child_focus (self->activity_panel, GTK_DIR_TAB_FORWARD);
  else
    gtk_widget_grab_focus (self->narration);
}

void
cir_window_content_focus_code (CirWindowContent *self)
{
  gtk_widget_grab_focus (self->code_view);
}

gboolean
cir_window_content_get_show_lessons (CirWindowContent *self)
{
  return adw_flap_get_reveal_flap (self->flap);
}

void
cir_window_content_set_show_lessons (CirWindowContent *self, gboolean show)
{
  adw_flap_set_reveal_flap (self->flap, show);
}

void
cir_window_content_set_text_scale (CirWindowContent *self, CirTextScale *scale)
{
  CirSession *session = cir_workspace_get_session (self->workspace);

  self->text_scale = scale;
  cir_listen (scale, "changed", queue_plan, self);
  cir_listen (session, "finished", finished_cb, self);
  cir_listen (session, "notify::runtime", replan, self);
  cir_listen (cir_workspace_get_buffer (self->workspace), "paste-done", replan, self);
  cir_listen (self->view, "notify::unlocked", unlocked_cb, self);
  cir_listen (self->view, "notify::projector", replan, self);
  cir_listen (self->view, "notify::panels", queue_plan, self);
  cir_listen (self->view, "notify::hiding", queue_plan, self);
  cir_listen (self->view, "notify::tab", tab_changed_cb, self);
  cir_listen (self->view, "notify::split", tab_changed_cb, self);
  cir_listen (self->notices, "notify::visible", rebalance_down, self);

  /* A paned has no other word for a change in its size. */
  cir_listen (self->across, "notify::max-position", balance_across, self);
  cir_listen (self->down, "notify::max-position", down_resized_cb, self);
  plan_cb (self);
  self->awaiting = cir_session_is_busy (session);
}
