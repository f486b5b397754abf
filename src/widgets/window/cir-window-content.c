#include "config.h"

#include "widgets/window/cir-window-content.h"

#include "common/cir-listen.h"
#include "widgets/activities/cir-activity-panel.h"
#include "widgets/cir-subject.h"
#include "widgets/editor/cir-code-view.h"
#include "widgets/editor/cir-notice-bar.h"
#include "widgets/lessons/cir-lesson-bar.h"
#include "widgets/lessons/cir-lesson-sidebar.h"
#include "widgets/outputs/cir-outputs.h"
#include "widgets/stage/cir-stage.h"
#include "widgets/window/cir-header.h"
#include "widgets/window/cir-narration-line.h"
#include "widgets/window/cir-transport.h"

#define LESSON_COLUMNS 45

/* Shares of the window that the code may take before the user drags a handle. */
#define MIN_CODE_WIDTH 0.32
#define MAX_LONG_LINES_WIDTH 0.40
#define MAX_CODE_WIDTH 0.46
#define MIN_CODE_HEIGHT 0.50
#define MAX_CODE_HEIGHT 0.74
#define MAX_CODE_HEIGHT_BESIDE_TAB 0.60

struct _CirWindowContent
{
  GtkBox parent_instance;

  CirHeader *header;
  AdwFlap *flap;
  AdwBin *sidebar_slot;
  GtkPaned *across;
  GtkPaned *down;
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
  int balanced_width;
  int balanced_height;
};

G_DEFINE_FINAL_TYPE (CirWindowContent, cir_window_content, GTK_TYPE_BOX)

static void
balance_across (CirWindowContent *self)
{
  CirCodeView *code = CIR_CODE_VIEW (self->code_view);
  int width = gtk_widget_get_width (GTK_WIDGET (self->across));
  double for_lessons, for_this_code;

  if (width == self->balanced_width)
    return;

  self->balanced_width = width;
  for_lessons = MIN (cir_code_view_get_width_for (code, LESSON_COLUMNS), width * MAX_CODE_WIDTH);
  for_this_code = CLAMP (cir_code_view_get_wanted_width (code), width * MIN_CODE_WIDTH,
                         width * MAX_LONG_LINES_WIDTH);
  gtk_paned_set_position (self->across, (int) MAX (for_lessons, for_this_code));
}

static void
balance_down (CirWindowContent *self)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self->down));
  double most = cir_view_get_tab (self->view) == CIR_TAB_CONSOLE ? MAX_CODE_HEIGHT
                                                                 : MAX_CODE_HEIGHT_BESIDE_TAB;
  int wanted;

  if (height == self->balanced_height)
    return;

  self->balanced_height = height;
  wanted = cir_code_view_get_wanted_height (CIR_CODE_VIEW (self->code_view),
                                            gtk_paned_get_position (self->across));
  if (gtk_widget_get_visible (self->notices))
    wanted = height;
  gtk_paned_set_position (self->down,
                          (int) CLAMP (wanted, height * MIN_CODE_HEIGHT, height * most));
}

static void
rebalance_down (CirWindowContent *self)
{
  self->balanced_height = 0;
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
  cir_window_content_balance (self);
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
  cir_listen (self->notices, "notify::visible", rebalance_down, self);
  cir_listen (self->view, "notify::tab", rebalance_down, self);
  cir_listen (cir_workspace_get_buffer (workspace), "paste-done", cir_window_content_balance, self);
  cir_listen (self->stage, "box-activated", cir_activities_take_box,
              cir_workspace_get_activities (workspace));

  /* A paned has no other word for a change in its size. */
  cir_listen (self->across, "notify::max-position", balance_across, self);
  cir_listen (self->down, "notify::max-position", balance_down, self);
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
  g_type_ensure (CIR_TYPE_HEADER);
  g_type_ensure (CIR_TYPE_LESSON_BAR);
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
cir_window_content_balance (CirWindowContent *self)
{
  self->balanced_width = 0;
  balance_across (self);
  rebalance_down (self);
}
