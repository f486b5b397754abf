#include "config.h"

#include "widgets/activities/cir-activity-panel.h"

#include <glib/gi18n.h>

#include "activities/predict/cir-typed-order.h"
#include "common/cir-listen.h"
#include "widgets/activities/cir-choices.h"
#include "widgets/activities/cir-exercise-view.h"
#include "widgets/activities/cir-failure-view.h"
#include "widgets/activities/cir-loop-view.h"
#include "widgets/activities/cir-order-view.h"
#include "widgets/activities/cir-practice-bar.h"
#include "widgets/activities/cir-review-view.h"
#include "widgets/activities/cir-typing-view.h"
#include "widgets/activities/cir-vote-view.h"

/* The pages from PAGE_PREPARING on take the stage's room. */
typedef enum
{
  PAGE_NONE,
  PAGE_OBSTACLE,
  PAGE_EDITING,
  PAGE_REVIEW,
  PAGE_LOOP,
  PAGE_SCENARIO,
  PAGE_TRYING, /* the learner is stepping through their own solution */
  PAGE_PREPARING,
  PAGE_ORDER,
  PAGE_TYPING,
  PAGE_VOTE,
  PAGE_EXERCISE,
} Page;

struct _CirActivityPanel
{
  GtkBox parent_instance;

  CirActivities *activities;
  Page page;

  GtkLabel *title;
  AdwBin *practice;
  GtkWidget *slip_button;
  GtkWidget *again_button;
  GtkWidget *ask_button;
  GtkWidget *options_button;
  GtkWidget *solution_button;
  AdwBin *body;
};

G_DEFINE_FINAL_TYPE (CirActivityPanel, cir_activity_panel, GTK_TYPE_BOX)

static const char *const titles[] = {
  [CIR_ACTIVITY_NONE] = N_ ("Predict"),      [CIR_ACTIVITY_PREDICT] = N_ ("Predict"),
  [CIR_ACTIVITY_VOTE] = N_ ("Class Vote"),   [CIR_ACTIVITY_LOOP] = N_ ("You Are the Event Loop"),
  [CIR_ACTIVITY_PRACTICE] = N_ ("Practice"), [CIR_ACTIVITY_EXERCISES] = N_ ("Exercises"),
};

static CirPlayer *
get_player (CirActivityPanel *self)
{
  return cir_session_get_player (cir_activities_get_session (self->activities));
}

static Page
choose_question_page (CirActivities *activities)
{
  CirActivity activity = cir_activities_get_activity (activities);

  if (activity == CIR_ACTIVITY_PRACTICE &&
      cir_practice_is_typed (cir_activities_get_practice (activities)) &&
      cir_typed_order_suits (
          cir_prediction_get_question (cir_activities_get_prediction (activities))))
    return PAGE_TYPING;
  return activity == CIR_ACTIVITY_VOTE ? PAGE_VOTE : PAGE_ORDER;
}

static Page
choose_prediction_page (CirActivities *activities)
{
  switch (cir_prediction_get_state (cir_activities_get_prediction (activities)))
    {
    case CIR_PREDICTION_PREPARING:
      return PAGE_PREPARING;
    case CIR_PREDICTION_IMPOSSIBLE:
      return PAGE_OBSTACLE;
    case CIR_PREDICTION_EDITING:
      return PAGE_EDITING;
    case CIR_PREDICTION_REVIEWING:
      return PAGE_REVIEW;
    default:
      return choose_question_page (activities);
    }
}

static Page
choose_exercise_page (CirActivityPanel *self)
{
  CirWorkbook *workbook = cir_activities_get_workbook (self->activities);
  const CirResult *result = cir_workbook_get_open_result (workbook);

  if (result == NULL)
    return cir_player_get_step (get_player (self)) > 0 ? PAGE_TRYING : PAGE_EXERCISE;
  return result->state == CIR_RESULT_FAILED && !cir_workbook_is_verdict_stale (workbook)
             ? PAGE_SCENARIO
             : PAGE_TRYING;
}

static Page
choose_page (CirActivityPanel *self)
{
  CirLoopGame *game = cir_activities_get_loop_game (self->activities);

  if (cir_activities_get_prediction (self->activities) != NULL)
    return choose_prediction_page (self->activities);
  if (game != NULL && cir_loop_game_get_state (game) == CIR_LOOP_GAME_PREPARING)
    return PAGE_NONE;
  if (game != NULL)
    return cir_loop_game_get_state (game) == CIR_LOOP_GAME_IMPOSSIBLE ? PAGE_OBSTACLE : PAGE_LOOP;
  if (cir_activities_get_activity (self->activities) != CIR_ACTIVITY_EXERCISES)
    return PAGE_NONE;
  return choose_exercise_page (self);
}

static GtkWidget *
new_obstacle_view (CirActivities *activities)
{
  g_autofree char *text =
      cir_activities_get_prediction (activities) != NULL
          ? cir_prediction_dup_obstacle (cir_activities_get_prediction (activities))
          : cir_loop_game_dup_obstacle (cir_activities_get_loop_game (activities));

  return cir_choices_new_label (text, "obstacle");
}

static GtkWidget *
new_scenario_view (CirWorkbook *workbook)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "propagate-natural-height", TRUE, "child",
                       cir_failure_view_new (cir_workbook_get_open_result (workbook)), NULL);
}

static GtkWidget *
new_view (CirActivities *activities, Page page)
{
  switch (page)
    {
    case PAGE_OBSTACLE:
      return new_obstacle_view (activities);
    case PAGE_EDITING:
      return cir_choices_new_label (
          _ ("Edit the code as you like. The question waits until you are ready."), "obstacle");
    case PAGE_REVIEW:
      return cir_review_view_new (activities);
    case PAGE_LOOP:
      return cir_loop_view_new (cir_activities_get_loop_game (activities));
    case PAGE_SCENARIO:
      return new_scenario_view (cir_activities_get_workbook (activities));
    case PAGE_PREPARING:
      return cir_choices_new_label (_ ("Running the snippet…"), "obstacle");
    case PAGE_ORDER:
      return cir_order_view_new (cir_activities_get_prediction (activities));
    case PAGE_TYPING:
      return cir_typing_view_new (cir_activities_get_prediction (activities));
    case PAGE_VOTE:
      return cir_vote_view_new (cir_activities_get_prediction (activities));
    case PAGE_EXERCISE:
      return cir_exercise_view_new (cir_activities_get_workbook (activities));
    default:
      return NULL;
    }
}

static void
show_page (CirActivityPanel *self, Page page)
{
  CirActivity activity = cir_activities_get_activity (self->activities);
  gboolean reviewing = page == PAGE_REVIEW;

  self->page = page;
  adw_bin_set_child (self->body, new_view (self->activities, page));
  gtk_widget_set_visible (GTK_WIDGET (self->body), adw_bin_get_child (self->body) != NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (self), page >= PAGE_PREPARING);
  gtk_widget_set_visible (GTK_WIDGET (self), activity != CIR_ACTIVITY_NONE);

  gtk_label_set_text (self->title, _ (titles[activity]));

  /* Practice's controls take the title's room. */
  gtk_widget_set_visible (GTK_WIDGET (self->title), activity != CIR_ACTIVITY_PRACTICE);
  if (activity == CIR_ACTIVITY_PRACTICE && adw_bin_get_child (self->practice) == NULL)
    adw_bin_set_child (self->practice, cir_practice_bar_new (self->activities));
  gtk_widget_set_visible (GTK_WIDGET (self->practice), activity == CIR_ACTIVITY_PRACTICE);
  gtk_widget_set_visible (self->slip_button,
                          reviewing && cir_prediction_get_slip (cir_activities_get_prediction (
                                           self->activities)) != NULL);
  gtk_widget_set_visible (self->again_button, reviewing && activity != CIR_ACTIVITY_VOTE);
  gtk_widget_set_visible (self->ask_button, page == PAGE_EDITING);
  gtk_widget_set_visible (self->options_button, reviewing && activity == CIR_ACTIVITY_VOTE);
  gtk_widget_set_visible (self->solution_button, page == PAGE_SCENARIO || page == PAGE_TRYING);
  gtk_button_set_label (GTK_BUTTON (self->solution_button),
                        cir_workbook_shows_hand_in (cir_activities_get_workbook (self->activities))
                            ? _ ("Back to the Marks")
                            : _ ("Back to the Exercise"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "activity-panel.check",
                                 activity == CIR_ACTIVITY_EXERCISES || page == PAGE_TYPING);
  cir_choices_offer_focus (GTK_WIDGET (self));
}

static void
changed_cb (CirActivityPanel *self)
{
  if (choose_page (self) != self->page)
    show_page (self, choose_page (self));
}

static void
activity_cb (CirActivityPanel *self)
{
  gpointer activity = cir_activities_get_prediction (self->activities);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (activity == NULL)
    activity = cir_activities_get_loop_game (self->activities);
  if (activity != NULL)
    {
      cir_listen (activity, "changed", changed_cb, self);

      /* The keys that choose must not land in the editor. */
      if (root != NULL)
        gtk_root_set_focus (root, NULL);
    }
  show_page (self, choose_page (self));
}

static void
steer_cb (CirActivityPanel *self, guint key)
{
  if (key == CIR_REMOTE_KEY_RUN)
    cir_choices_take_focused (GTK_WIDGET (self));
  else
    cir_choices_move_focus (GTK_WIDGET (self), key == CIR_REMOTE_KEY_FORWARD ? 1 : -1);
}

static void
show_slip_cb (CirActivityPanel *self)
{
  cir_prediction_show_slip (cir_activities_get_prediction (self->activities));
}

static void
again_cb (CirActivityPanel *self)
{
  cir_prediction_ask (cir_activities_get_prediction (self->activities));
}

static void
options_cb (CirActivityPanel *self)
{
  cir_prediction_reveal (cir_activities_get_prediction (self->activities));
}

static void
solution_cb (CirActivityPanel *self)
{
  cir_workbook_close_result (cir_activities_get_workbook (self->activities));
  cir_player_restart (get_player (self));
}

static void
stop_cb (CirActivityPanel *self)
{
  cir_activities_stop (self->activities);
}

static void
check_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirActivityPanel *self = CIR_ACTIVITY_PANEL (widget);

  if (self->page == PAGE_TYPING)
    {
      cir_typing_view_check (CIR_TYPING_VIEW (adw_bin_get_child (self->body)));
      return;
    }
  solution_cb (self);
  cir_workbook_check (cir_activities_get_workbook (self->activities));
}

static void
cir_activity_panel_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (cir_activity_panel_parent_class)->map (widget);

  cir_choices_move_focus (widget, 0);
}

static void
cir_activity_panel_dispose (GObject *object)
{
  CirActivityPanel *self = CIR_ACTIVITY_PANEL (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), CIR_TYPE_ACTIVITY_PANEL);
  g_clear_object (&self->activities);

  G_OBJECT_CLASS (cir_activity_panel_parent_class)->dispose (object);
}

static void
cir_activity_panel_class_init (CirActivityPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_activity_panel_dispose;
  widget_class->map = cir_activity_panel_map;

  gtk_widget_class_set_css_name (widget_class, "activitypanel");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/ciranda/Ciranda/activities/cir-activity-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, CirActivityPanel, title);
  gtk_widget_class_bind_template_child (widget_class, CirActivityPanel, practice);
  gtk_widget_class_bind_template_child (widget_class, CirActivityPanel, slip_button);
  gtk_widget_class_bind_template_child (widget_class, CirActivityPanel, again_button);
  gtk_widget_class_bind_template_child (widget_class, CirActivityPanel, ask_button);
  gtk_widget_class_bind_template_child (widget_class, CirActivityPanel, options_button);
  gtk_widget_class_bind_template_child (widget_class, CirActivityPanel, solution_button);
  gtk_widget_class_bind_template_child (widget_class, CirActivityPanel, body);
  gtk_widget_class_bind_template_callback (widget_class, show_slip_cb);
  gtk_widget_class_bind_template_callback (widget_class, again_cb);
  gtk_widget_class_bind_template_callback (widget_class, options_cb);
  gtk_widget_class_bind_template_callback (widget_class, solution_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_cb);
  gtk_widget_class_install_action (widget_class, "activity-panel.check", NULL, check_cb);
}

static void
cir_activity_panel_init (CirActivityPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cir_activity_panel_new (CirActivities *activities)
{
  CirActivityPanel *self = g_object_new (CIR_TYPE_ACTIVITY_PANEL, NULL);

  self->activities = g_object_ref (activities);
  cir_listen (activities, "notify::activity", activity_cb, self);
  cir_listen (cir_activities_get_practice (activities), "notify::typed", changed_cb, self);
  cir_listen (activities, "steer", steer_cb, self);
  cir_listen (cir_activities_get_workbook (activities), "changed", changed_cb, self);
  cir_listen (get_player (self), "notify::step", changed_cb, self);
  activity_cb (self);
  return GTK_WIDGET (self);
}
