#include "config.h"

#include "widgets/window/cir-play-actions.h"

#include "common/cir-listen.h"
#include "diagnostics/cir-routes.h"
#include "scheduler/cir-stops.h"
#include "widgets/window/cir-menus.h"

#define CIR_TYPE_PLAY_ACTIONS (cir_play_actions_get_type ())
G_DECLARE_FINAL_TYPE (CirPlayActions, cir_play_actions, CIR, PLAY_ACTIONS, GSimpleActionGroup)

#define REAL_TIME 0.0 /* as a speed */

struct _CirPlayActions
{
  GSimpleActionGroup parent_instance;

  CirWorkspace *workspace;
  CirView *view;
  CirSession *session;
  CirPlayer *player;
  CirCourse *course;
  CirActivities *activities;
};

G_DEFINE_FINAL_TYPE (CirPlayActions, cir_play_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static gboolean
reaches_player (CirPlayActions *self, CirRemoteKey key)
{
  return !cir_activities_take_key (self->activities, key) &&
         !cir_view_hides (self->view, CIR_HIDING_RUN);
}

static void
step_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CirPlayActions *self = data;

  if (!reaches_player (self, CIR_REMOTE_KEY_FORWARD))
    return;
  if (cir_course_can_go_on (self->course) && !cir_player_can_step (self->player))
    cir_course_go_on (self->course);
  else
    cir_player_step (self->player);
}

static void
back_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CirPlayActions *self = data;

  if (!reaches_player (self, CIR_REMOTE_KEY_BACK))
    return;
  if (cir_course_can_go_back (self->course) && !cir_player_is_waiting (self->player))
    cir_course_go_back (self->course);
  else
    cir_player_back (self->player);
}

static void
run_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CirPlayActions *self = data;

  if (reaches_player (self, CIR_REMOTE_KEY_RUN))
    cir_player_set_playing (self->player, !cir_player_get_playing (self->player));
}

static void
move_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const struct
  {
    const char *name;
    void (*move) (CirPlayer *player);
  } moves[] = {
    { "restart", cir_player_restart },         { "end", cir_player_go_to_end },
    { "next-output", cir_player_next_output }, { "skip", cir_player_skip_repetition },
    { "step-over", cir_player_step_over },     { "back-over", cir_player_back_over },
    { "step-out", cir_player_step_out },
  };

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    if (g_str_equal (moves[i].name, g_action_get_name (G_ACTION (action))))
      moves[i].move (CIR_PLAY_ACTIONS (data)->player);
}

static void
set_delay_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CirPlayActions *self = data;
  g_autofree char *source = NULL;
  guint index;
  guint ms;

  g_variant_get (parameter, "(uu)", &index, &ms);
  source = cir_routes_dup_with_delay (cir_session_get_source (self->session),
                                      cir_session_get_trace (self->session), index, ms);
  if (source != NULL && cir_session_get_owner (self->session) != CIR_OWNER_ACTIVITY)
    cir_session_set_source (self->session, source);
}

static void
show_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  cir_player_show (CIR_PLAY_ACTIONS (data)->player, g_variant_get_uint32 (parameter));
}

/* Follows the selected call, or else the one that the step is about; or stops following. */
static void
follow_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CirPlayActions *self = data;
  const CirHistory *history = cir_history_get (cir_session_get_trace (self->session));
  guint position = cir_scheduler_get_position (cir_session_get_scheduler (self->session));
  const guint candidates[] = {
    cir_history_find_call (history, cir_view_get_selected_frame (self->view)),
    cir_steps_get_subject (cir_player_get_steps (self->player), cir_player_get_step (self->player)),
    cir_stops_get_frame (history, position),
  };
  guint index = 0;

  for (guint i = 0; i < G_N_ELEMENTS (candidates) && index == 0; i++)
    if (cir_stops_choose_call (history, candidates[i]) != 0)
      index = candidates[i];
  cir_player_follow (self->player, cir_player_get_followed (self->player) == 0 ? index : 0);
}

static void
follow_box_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  cir_player_follow (CIR_PLAY_ACTIONS (data)->player, g_variant_get_uint32 (parameter));
}

static void
rerun_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  cir_session_rerun (CIR_PLAY_ACTIONS (data)->session);
}

static void
why_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  cir_view_set_why (CIR_PLAY_ACTIONS (data)->view, g_variant_get_uint32 (parameter));
}

static void
breakpoint_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CirCodeBuffer *code = cir_workspace_get_buffer (CIR_PLAY_ACTIONS (data)->workspace);
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (code);
  GtkTextIter cursor;

  if (cir_open_files_get_shown (
          cir_workspace_get_open_files (CIR_PLAY_ACTIONS (data)->workspace)) != 0)
    return;
  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  cir_code_buffer_toggle_breakpoint (code, gtk_text_iter_get_line (&cursor));
}

static void
speed_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CirPlayActions *self = data;
  double speed = g_variant_get_double (parameter);

  cir_player_set_real_time (self->player, speed == REAL_TIME);
  cir_player_set_speed (self->player, speed == REAL_TIME ? 1 : speed);
}

static void
next_lesson_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CirCourse *course = CIR_PLAY_ACTIONS (data)->course;
  CirLesson *next = cir_course_get_next (course);

  if (next != NULL)
    cir_course_open (course, cir_lesson_get_id (next));
}

static GSimpleAction *
lookup (CirPlayActions *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static void
update (CirPlayActions *self)
{
  CirActivity activity = cir_activities_get_activity (self->activities);
  gboolean steered = cir_view_hides (self->view, CIR_HIDING_FUTURE);
  gboolean can_step = cir_player_can_step (self->player);
  gboolean can_go_back = cir_player_can_go_back (self->player);
  gboolean asking = activity != CIR_ACTIVITY_NONE;
  double speed =
      cir_player_get_real_time (self->player) ? REAL_TIME : cir_player_get_speed (self->player);

  g_simple_action_set_enabled (lookup (self, "step"),
                               can_step || asking || cir_course_can_go_on (self->course));
  g_simple_action_set_enabled (lookup (self, "back"),
                               can_go_back || asking || cir_course_can_go_back (self->course));
  g_simple_action_set_enabled (lookup (self, "run"), can_step || can_go_back || asking);
  g_simple_action_set_enabled (lookup (self, "restart"), can_go_back && !steered);
  g_simple_action_set_enabled (lookup (self, "end"), can_step && !steered);
  g_simple_action_set_enabled (lookup (self, "next-output"), can_step && !steered);
  g_simple_action_set_enabled (lookup (self, "step-over"), can_step && !steered);
  g_simple_action_set_enabled (lookup (self, "back-over"), can_go_back && !steered);
  g_simple_action_set_enabled (lookup (self, "step-out"), can_step && can_go_back && !steered);
  g_simple_action_set_enabled (lookup (self, "follow"), !steered);
  g_simple_action_set_enabled (lookup (self, "follow-box"), !steered);
  g_simple_action_set_enabled (lookup (self, "skip"), !steered);
  g_simple_action_set_enabled (lookup (self, "show"), !steered);
  g_simple_action_set_state (lookup (self, "speed"), g_variant_new_double (speed));
}

static void
cir_play_actions_class_init (CirPlayActionsClass *klass)
{
}

static void
cir_play_actions_init (CirPlayActions *self)
{
  static const GActionEntry entries[] = {
    { .name = "step", .activate = step_cb },
    { .name = "back", .activate = back_cb },
    { .name = "run", .activate = run_cb },
    { .name = "restart", .activate = move_cb },
    { .name = "end", .activate = move_cb },
    { .name = "next-output", .activate = move_cb },
    { .name = "skip", .activate = move_cb },
    { .name = "step-over", .activate = move_cb },
    { .name = "back-over", .activate = move_cb },
    { .name = "step-out", .activate = move_cb },
    { .name = "follow", .activate = follow_cb },
    { .name = "follow-box", .activate = follow_box_cb, .parameter_type = "u" },
    { .name = "rerun", .activate = rerun_cb },
    { .name = "breakpoint", .activate = breakpoint_cb },
    { .name = "next-lesson", .activate = next_lesson_cb },
    { .name = "show", .activate = show_cb, .parameter_type = "u" },
    { .name = "set-delay", .activate = set_delay_cb, .parameter_type = "(uu)" },
    { .name = "why", .activate = why_cb, .parameter_type = "u" },
    { .name = "speed", .activate = speed_cb, .parameter_type = "d", .state = "1.0" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

GActionGroup *
cir_play_actions_new (CirWorkspace *workspace)
{
  CirPlayActions *self = g_object_new (CIR_TYPE_PLAY_ACTIONS, NULL);

  self->workspace = workspace;
  self->view = cir_workspace_get_view (workspace);
  self->session = cir_workspace_get_session (workspace);
  self->player = cir_workspace_get_player (workspace);
  self->course = cir_workspace_get_course (workspace);
  self->activities = cir_workspace_get_activities (workspace);

  cir_action_map_add_property (self, self->player, "detail");
  cir_action_map_add_property (self, self->session, "runtime");
  cir_action_map_add_property (self, self->activities, "activity");

  cir_listen (self->player, "notify::can-step", update, self);
  cir_listen (self->player, "notify::can-go-back", update, self);
  cir_listen (self->player, "notify::speed", update, self);
  cir_listen (self->player, "notify::real-time", update, self);
  cir_listen (self->view, "notify::hiding", update, self);
  cir_listen (self->course, "changed", update, self);
  cir_listen (self->activities, "notify::activity", update, self);
  update (self);
  return G_ACTION_GROUP (self);
}
