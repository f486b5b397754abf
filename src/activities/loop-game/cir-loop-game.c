#include "config.h"

#include "activities/loop-game/cir-loop-game.h"

#include <glib/gi18n.h>

#include "activities/common/cir-staging.h"
#include "common/cir-listen.h"

struct _CirLoopGame
{
  GObject parent_instance;

  CirView *view;
  CirSession *session;
  CirPlayer *player;
  CirRound *round;
  CirLoopGameState state;
  CirRule broken;
  gboolean missed; /* in this round */
  guint score;
  guint n_played;
};

G_DEFINE_FINAL_TYPE (CirLoopGame, cir_loop_game, G_TYPE_OBJECT)

static guint changed_signal;

static void
enter (CirLoopGame *self, CirLoopGameState state)
{
  self->state = state;
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
is_under_way (CirLoopGame *self)
{
  return self->state != CIR_LOOP_GAME_PREPARING && self->state != CIR_LOOP_GAME_IMPOSSIBLE;
}

/* Returns: the last step that does not give the answer away */
static guint
get_stop (CirLoopGame *self)
{
  CirSteps *steps = cir_player_get_steps (self->player);

  if (self->round == NULL)
    return cir_steps_get_last (steps);
  return MAX (cir_steps_find (steps, cir_round_get_index (self->round)), 1) - 1;
}

static void
moved_cb (CirLoopGame *self)
{
  CirLoopGameState state = CIR_LOOP_GAME_RUNNING;

  if (!is_under_way (self) || self->state == CIR_LOOP_GAME_OVER)
    return;

  if (cir_player_get_step (self->player) >= get_stop (self))
    state = self->round != NULL ? CIR_LOOP_GAME_ASKING : CIR_LOOP_GAME_OVER;
  if (state != self->state)
    enter (self, state);
}

static gboolean
should_pause_cb (CirLoopGame *self)
{
  return self->round != NULL && cir_player_get_step (self->player) >= get_stop (self);
}

static void
head_for_round (CirLoopGame *self, guint from)
{
  g_clear_pointer (&self->round, cir_round_free);
  self->round = cir_round_find (cir_session_get_trace (self->session), from);
  self->broken = CIR_RULE_NONE;
  self->missed = FALSE;

  /* A coarse step would run past the moment at which the stack is empty. */
  if (cir_player_get_detail (self->player) == CIR_DETAIL_COARSE)
    cir_player_set_detail (self->player, CIR_DETAIL_NORMAL);
  cir_player_set_limit (self->player, self->round != NULL ? cir_round_get_index (self->round)
                                                          : CIR_PLAYER_NO_LIMIT);
  enter (self, CIR_LOOP_GAME_RUNNING);
  moved_cb (self);
}

/* Shows the first step at once, so that a pick has an effect straight away. */
static void
play (CirLoopGame *self)
{
  if (self->state == CIR_LOOP_GAME_RUNNING)
    cir_player_step (self->player);
  if (self->state == CIR_LOOP_GAME_RUNNING)
    cir_player_set_playing (self->player, TRUE);
}

static void
source_changed_cb (CirLoopGame *self)
{
  g_clear_pointer (&self->round, cir_round_free);
  enter (self, CIR_LOOP_GAME_PREPARING);
}

static void
finished_cb (CirLoopGame *self)
{
  g_autoptr (CirRound) first = NULL;

  /* A click on the page keeps the past and changes what is to come. */
  if (is_under_way (self))
    {
      head_for_round (self, cir_scheduler_get_position (cir_player_get_scheduler (self->player)));
      play (self);
      return;
    }

  if (cir_trace_get_n_workers (cir_session_get_trace (self->session)) == 0)
    first = cir_round_find (cir_session_get_trace (self->session), 0);
  if (first != NULL)
    cir_loop_game_restart (self);
  else
    enter (self, CIR_LOOP_GAME_IMPOSSIBLE);
}

static void
cir_loop_game_dispose (GObject *object)
{
  CirLoopGame *self = CIR_LOOP_GAME (object);

  self->state = CIR_LOOP_GAME_PREPARING;
  if (self->view != NULL)
    {
      cir_player_set_playing (self->player, FALSE);
      cir_player_set_limit (self->player, CIR_PLAYER_NO_LIMIT);
    }
  g_clear_pointer (&self->round, cir_round_free);
  g_clear_object (&self->view);

  G_OBJECT_CLASS (cir_loop_game_parent_class)->dispose (object);
}

static void
cir_loop_game_class_init (CirLoopGameClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cir_loop_game_dispose;

  changed_signal = g_signal_new ("changed", CIR_TYPE_LOOP_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
cir_loop_game_init (CirLoopGame *self)
{
}

CirLoopGame *
cir_loop_game_new (CirView *view)
{
  CirSession *session = cir_view_get_session (view);
  CirLoopGame *self = g_object_new (CIR_TYPE_LOOP_GAME, NULL);

  self->view = g_object_ref (view);
  self->session = session;
  self->player = cir_session_get_player (session);
  cir_listen (session, "edited", source_changed_cb, self);
  cir_listen (session, "loaded", source_changed_cb, self);
  cir_listen (session, "finished", finished_cb, self);
  cir_listen (cir_session_get_scheduler (session), "changed", moved_cb, self);
  cir_listen (self->player, "should-pause", should_pause_cb, self);

  if (!cir_session_is_busy (session))
    finished_cb (self);
  return self;
}

CirSession *
cir_loop_game_get_session (CirLoopGame *self)
{
  return self->session;
}

CirLoopGameState
cir_loop_game_get_state (CirLoopGame *self)
{
  return self->state;
}

char *
cir_loop_game_dup_obstacle (CirLoopGame *self)
{
  char *problem = cir_staging_dup_obstacle (self->session);

  if (problem != NULL)
    return problem;
  return g_strdup (_ ("This snippet leaves the event loop nothing to decide. Add a timer or a "
                      "promise."));
}

const CirRound *
cir_loop_game_get_round (CirLoopGame *self)
{
  return self->round;
}

CirRule
cir_loop_game_get_broken_rule (CirLoopGame *self)
{
  return self->broken;
}

guint
cir_loop_game_get_score (CirLoopGame *self, guint *n_played)
{
  *n_played = self->n_played;
  return self->score;
}

void
cir_loop_game_pick (CirLoopGame *self, const CirChoice *choice)
{
  if (self->state != CIR_LOOP_GAME_ASKING)
    return;

  self->broken = cir_round_judge (self->round, choice);
  if (self->broken != CIR_RULE_NONE)
    {
      /* Either side of a race is a fair guess. */
      self->missed |= self->broken != CIR_RULE_RACE;
      g_signal_emit (self, changed_signal, 0);
      return;
    }

  self->n_played++;
  self->score += !self->missed;
  head_for_round (self, cir_round_get_index (self->round) + 1);
  play (self);
}

gboolean
cir_loop_game_pick_box (CirLoopGame *self, guint id)
{
  CirChoice choice = { CIR_CHOICE_BOX, NULL };

  if (self->state == CIR_LOOP_GAME_ASKING)
    choice.box = cir_round_find_box (self->round, id);
  if (choice.box == NULL)
    return FALSE;

  cir_loop_game_pick (self, &choice);
  return TRUE;
}

void
cir_loop_game_skip (CirLoopGame *self)
{
  if (self->state == CIR_LOOP_GAME_RUNNING)
    cir_player_seek (self->player, get_stop (self));
}

void
cir_loop_game_restart (CirLoopGame *self)
{
  self->state = CIR_LOOP_GAME_PREPARING;
  self->score = self->n_played = 0;
  cir_staging_show_queues (self->view);
  cir_player_restart (self->player);
  head_for_round (self, 0);
  play (self);
}
