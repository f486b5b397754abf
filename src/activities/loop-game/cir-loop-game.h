/* "You are the event loop": the player stops at each decision until the learner makes it.
 *
 * It starts again whenever the snippet changes. Signals: "changed". */
#pragma once

#include "activities/loop-game/cir-round.h"
#include "session/cir-view.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_LOOP_GAME_PREPARING,
  CIR_LOOP_GAME_IMPOSSIBLE,
  CIR_LOOP_GAME_RUNNING, /* the player is on its way to the next decision, or to the end */
  CIR_LOOP_GAME_ASKING,
  CIR_LOOP_GAME_OVER,
} CirLoopGameState;

#define CIR_TYPE_LOOP_GAME (cir_loop_game_get_type ())
G_DECLARE_FINAL_TYPE (CirLoopGame, cir_loop_game, CIR, LOOP_GAME, GObject)

CirLoopGame *cir_loop_game_new (CirView *view);

CirSession *cir_loop_game_get_session (CirLoopGame *self);
CirLoopGameState cir_loop_game_get_state (CirLoopGame *self);

/* Returns: why it is impossible to play */
char *cir_loop_game_dup_obstacle (CirLoopGame *self);

/* Returns: (nullable): the decision being asked for, or the next one */
const CirRound *cir_loop_game_get_round (CirLoopGame *self);

/* Returns: the rule that the last pick of this round broke, or CIR_RULE_NONE */
CirRule cir_loop_game_get_broken_rule (CirLoopGame *self);

/* Returns: the rounds won with the first pick, out of @n_played */
guint cir_loop_game_get_score (CirLoopGame *self, guint *n_played);

void cir_loop_game_pick (CirLoopGame *self, const CirChoice *choice);

/* Returns: FALSE if nothing is being asked, or no waiting box has that id */
gboolean cir_loop_game_pick_box (CirLoopGame *self, guint id);

/* Goes straight to the next decision. */
void cir_loop_game_skip (CirLoopGame *self);
void cir_loop_game_restart (CirLoopGame *self);

G_END_DECLS
