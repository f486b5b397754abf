#include "config.h"

#include "widgets/quiz/cir-quiz-panel.h"

#include <glib/gi18n.h>

#include "quiz/cir-puzzle.h"
#include "widgets/quiz/cir-choices.h"
#include "widgets/quiz/cir-exercise-view.h"
#include "widgets/quiz/cir-failure-view.h"
#include "widgets/quiz/cir-loop-view.h"
#include "widgets/quiz/cir-order-view.h"
#include "widgets/quiz/cir-review-view.h"
#include "widgets/quiz/cir-vote-view.h"

/* The pages from PAGE_PREPARING on take the stage's room. */
typedef enum
{
  PAGE_NONE,
  PAGE_OBSTACLE,
  PAGE_REVIEW,
  PAGE_LOOP,
  PAGE_SCENARIO,
  PAGE_TRYING, /* the learner is stepping through their own solution */
  PAGE_PREPARING,
  PAGE_ORDER,
  PAGE_VOTE,
  PAGE_EXERCISE,
} Page;

struct _CirQuizPanel
{
  GtkBox parent_instance;

  CirQuiz *quiz;
  Page page;

  GtkLabel *title;
  GtkWidget *practice;
  GtkDropDown *level;
  GtkEditable *number;
  GtkWidget *slip_button;
  GtkWidget *again_button;
  GtkWidget *options_button;
  GtkWidget *solution_button;
  AdwBin *body;
};

G_DEFINE_FINAL_TYPE (CirQuizPanel, cir_quiz_panel, GTK_TYPE_BOX)

static const char *const titles[] = {
  [CIR_ACTIVITY_NONE] = N_ ("Predict"),      [CIR_ACTIVITY_PREDICT] = N_ ("Predict"),
  [CIR_ACTIVITY_VOTE] = N_ ("Class Vote"),   [CIR_ACTIVITY_LOOP] = N_ ("You Are the Event Loop"),
  [CIR_ACTIVITY_PRACTICE] = N_ ("Practice"), [CIR_ACTIVITY_EXERCISES] = N_ ("Exercises"),
};

static CirPlayer *
get_player (CirQuizPanel *self)
{
  return cir_session_get_player (cir_quiz_get_session (self->quiz));
}

static Page
choose_prediction_page (CirQuiz *quiz)
{
  switch (cir_prediction_get_state (cir_quiz_get_prediction (quiz)))
    {
    case CIR_PREDICTION_PREPARING:
      return PAGE_PREPARING;
    case CIR_PREDICTION_IMPOSSIBLE:
      return PAGE_OBSTACLE;
    case CIR_PREDICTION_REVIEWING:
      return PAGE_REVIEW;
    default:
      return cir_quiz_get_activity (quiz) == CIR_ACTIVITY_VOTE ? PAGE_VOTE : PAGE_ORDER;
    }
}

static Page
choose_page (CirQuizPanel *self)
{
  CirLoopGame *game = cir_quiz_get_loop_game (self->quiz);

  if (cir_quiz_get_prediction (self->quiz) != NULL)
    return choose_prediction_page (self->quiz);
  if (game != NULL && cir_loop_game_get_state (game) == CIR_LOOP_GAME_PREPARING)
    return PAGE_NONE;
  if (game != NULL)
    return cir_loop_game_get_state (game) == CIR_LOOP_GAME_IMPOSSIBLE ? PAGE_OBSTACLE : PAGE_LOOP;
  if (cir_quiz_get_activity (self->quiz) != CIR_ACTIVITY_EXERCISES)
    return PAGE_NONE;
  if (cir_workbook_get_open_failure (cir_quiz_get_workbook (self->quiz)) != NULL)
    return PAGE_SCENARIO;
  return cir_player_get_step (get_player (self)) > 0 ? PAGE_TRYING : PAGE_EXERCISE;
}

static GtkWidget *
new_obstacle_view (CirQuiz *quiz)
{
  g_autofree char *text = cir_quiz_get_prediction (quiz) != NULL
                              ? cir_prediction_dup_obstacle (cir_quiz_get_prediction (quiz))
                              : cir_loop_game_dup_obstacle (cir_quiz_get_loop_game (quiz));

  return cir_choices_new_label (text, "obstacle");
}

static GtkWidget *
new_scenario_view (CirWorkbook *workbook)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "propagate-natural-height", TRUE, "child",
                       cir_failure_view_new (cir_workbook_get_open_failure (workbook)), NULL);
}

static GtkWidget *
new_view (CirQuiz *quiz, Page page)
{
  switch (page)
    {
    case PAGE_OBSTACLE:
      return new_obstacle_view (quiz);
    case PAGE_REVIEW:
      return cir_review_view_new (quiz);
    case PAGE_LOOP:
      return cir_loop_view_new (cir_quiz_get_loop_game (quiz));
    case PAGE_SCENARIO:
      return new_scenario_view (cir_quiz_get_workbook (quiz));
    case PAGE_PREPARING:
      return cir_choices_new_label (_ ("Running the snippet…"), "obstacle");
    case PAGE_ORDER:
      return cir_order_view_new (cir_quiz_get_prediction (quiz));
    case PAGE_VOTE:
      return cir_vote_view_new (cir_quiz_get_prediction (quiz));
    case PAGE_EXERCISE:
      return cir_exercise_view_new (cir_quiz_get_workbook (quiz));
    default:
      return NULL;
    }
}

static void
show_page (CirQuizPanel *self, Page page)
{
  CirActivity activity = cir_quiz_get_activity (self->quiz);
  gboolean reviewing = page == PAGE_REVIEW;

  self->page = page;
  adw_bin_set_child (self->body, new_view (self->quiz, page));
  gtk_widget_set_visible (GTK_WIDGET (self->body), adw_bin_get_child (self->body) != NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (self), page >= PAGE_PREPARING);
  gtk_widget_set_visible (GTK_WIDGET (self), activity != CIR_ACTIVITY_NONE);

  gtk_label_set_text (self->title, _ (titles[activity]));
  gtk_widget_set_visible (self->practice, activity == CIR_ACTIVITY_PRACTICE);
  gtk_widget_set_visible (
      self->slip_button,
      reviewing && cir_prediction_get_slip (cir_quiz_get_prediction (self->quiz)) != NULL);
  gtk_widget_set_visible (self->again_button, reviewing && activity != CIR_ACTIVITY_VOTE);
  gtk_widget_set_visible (self->options_button, reviewing && activity == CIR_ACTIVITY_VOTE);
  gtk_widget_set_visible (self->solution_button, page == PAGE_SCENARIO || page == PAGE_TRYING);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "quiz-panel.check",
                                 activity == CIR_ACTIVITY_EXERCISES);
  cir_choices_offer_focus (GTK_WIDGET (self));
}

static void
changed_cb (CirQuizPanel *self)
{
  if (choose_page (self) != self->page)
    show_page (self, choose_page (self));
}

static void
activity_cb (CirQuizPanel *self)
{
  gpointer activity = cir_quiz_get_prediction (self->quiz);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (activity == NULL)
    activity = cir_quiz_get_loop_game (self->quiz);
  if (activity != NULL)
    {
      g_signal_connect_object (activity, "changed", G_CALLBACK (changed_cb), self,
                               G_CONNECT_SWAPPED);

      /* The keys that choose must not land in the editor. */
      if (root != NULL)
        gtk_root_set_focus (root, NULL);
    }
  show_page (self, choose_page (self));
}

static void
puzzle_cb (CirQuizPanel *self)
{
  guint puzzle = cir_quiz_get_puzzle (self->quiz);
  g_autofree char *number = g_strdup_printf ("%u", puzzle);

  gtk_editable_set_text (self->number, number);
  gtk_widget_remove_css_class (GTK_WIDGET (self->number), "error");
  gtk_drop_down_set_selected (self->level, cir_puzzle_get_level (puzzle) - 1);
}

static void
steer_cb (CirQuizPanel *self, guint key)
{
  if (key == CIR_QUIZ_KEY_RUN)
    cir_choices_take_focused (GTK_WIDGET (self));
  else
    cir_choices_move_focus (GTK_WIDGET (self), key == CIR_QUIZ_KEY_FORWARD ? 1 : -1);
}

static void
deal_cb (CirQuizPanel *self)
{
  cir_quiz_deal (self->quiz, cir_puzzle_pick_number (gtk_drop_down_get_selected (self->level) + 1));
}

static void
level_cb (CirQuizPanel *self)
{
  if (self->quiz != NULL && gtk_drop_down_get_selected (self->level) + 1 !=
                                cir_puzzle_get_level (cir_quiz_get_puzzle (self->quiz)))
    deal_cb (self);
}

static void
number_cb (CirQuizPanel *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->number)));
  guint64 number;

  if (!g_ascii_string_to_unsigned (text, 10, 0, CIR_PUZZLE_MAX_NUMBER, &number, NULL))
    {
      gtk_widget_add_css_class (GTK_WIDGET (self->number), "error");
      gtk_editable_select_region (self->number, 0, -1);
      gtk_widget_error_bell (GTK_WIDGET (self->number));
      return;
    }
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  cir_quiz_deal (self->quiz, (guint) number);
}

static void
show_slip_cb (CirQuizPanel *self)
{
  cir_prediction_show_slip (cir_quiz_get_prediction (self->quiz));
}

static void
again_cb (CirQuizPanel *self)
{
  cir_prediction_ask (cir_quiz_get_prediction (self->quiz));
}

static void
options_cb (CirQuizPanel *self)
{
  cir_prediction_reveal (cir_quiz_get_prediction (self->quiz));
}

static void
solution_cb (CirQuizPanel *self)
{
  cir_workbook_close_failure (cir_quiz_get_workbook (self->quiz));
  cir_player_restart (get_player (self));
}

static void
stop_cb (CirQuizPanel *self)
{
  cir_quiz_stop (self->quiz);
}

static void
check_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CirQuizPanel *self = CIR_QUIZ_PANEL (widget);

  solution_cb (self);
  cir_workbook_check (cir_quiz_get_workbook (self->quiz));
}

static void
cir_quiz_panel_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (cir_quiz_panel_parent_class)->map (widget);

  cir_choices_move_focus (widget, 0);
}

static void
cir_quiz_panel_dispose (GObject *object)
{
  CirQuizPanel *self = CIR_QUIZ_PANEL (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), CIR_TYPE_QUIZ_PANEL);
  g_clear_object (&self->quiz);

  G_OBJECT_CLASS (cir_quiz_panel_parent_class)->dispose (object);
}

static void
cir_quiz_panel_class_init (CirQuizPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_quiz_panel_dispose;
  widget_class->map = cir_quiz_panel_map;

  gtk_widget_class_set_css_name (widget_class, "quizpanel");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/ciranda/Ciranda/quiz/cir-quiz-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, CirQuizPanel, title);
  gtk_widget_class_bind_template_child (widget_class, CirQuizPanel, practice);
  gtk_widget_class_bind_template_child (widget_class, CirQuizPanel, level);
  gtk_widget_class_bind_template_child (widget_class, CirQuizPanel, number);
  gtk_widget_class_bind_template_child (widget_class, CirQuizPanel, slip_button);
  gtk_widget_class_bind_template_child (widget_class, CirQuizPanel, again_button);
  gtk_widget_class_bind_template_child (widget_class, CirQuizPanel, options_button);
  gtk_widget_class_bind_template_child (widget_class, CirQuizPanel, solution_button);
  gtk_widget_class_bind_template_child (widget_class, CirQuizPanel, body);
  gtk_widget_class_bind_template_callback (widget_class, deal_cb);
  gtk_widget_class_bind_template_callback (widget_class, level_cb);
  gtk_widget_class_bind_template_callback (widget_class, number_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_slip_cb);
  gtk_widget_class_bind_template_callback (widget_class, again_cb);
  gtk_widget_class_bind_template_callback (widget_class, options_cb);
  gtk_widget_class_bind_template_callback (widget_class, solution_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_cb);
  gtk_widget_class_install_action (widget_class, "quiz-panel.check", NULL, check_cb);
}

static void
cir_quiz_panel_init (CirQuizPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cir_quiz_panel_new (CirQuiz *quiz)
{
  CirQuizPanel *self = g_object_new (CIR_TYPE_QUIZ_PANEL, NULL);

  self->quiz = g_object_ref (quiz);
  g_signal_connect_object (quiz, "notify::activity", G_CALLBACK (activity_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (quiz, "notify::puzzle", G_CALLBACK (puzzle_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (quiz, "steer", G_CALLBACK (steer_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (cir_quiz_get_workbook (quiz), "changed", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_player (self), "moved", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  puzzle_cb (self);
  activity_cb (self);
  return GTK_WIDGET (self);
}
