/* Moves a scheduler from step to step, by hand or paced by the main loop. Idle while paused.
 * It only sets the pace: what shows the run listens to the scheduler.
 *
 * Properties, all notified:
 *   step, last-step (guint, read-only)
 *   playing, real-time (gboolean)
 *   speed (double: 1 is a step a second; in real time, 1 follows the virtual clock)
 *   detail (CirDetail)
 *   followed (guint, read-only: the id of a call, or 0)
 *   clock (double, read-only: in real time it also advances between steps, once a frame)
 *   can-step, can-go-back (gboolean, read-only)
 *   repeating (gboolean, read-only: cir_player_skip_repetition() is on offer)
 *   waiting (gboolean, read-only: a move was asked for that the trace does not reach yet)
 *
 * Signals:
 *   gboolean should-pause (guint from, guint to)
 *     After each step that Run takes, which applied the transitions from <= index < to. A handler
 *     returns TRUE to pause there.
 *   blocked ()
 *     A move forward met the limit, or Run arrived at it.
 */
#pragma once

#include "scheduler/cir-scheduler.h"
#include "scheduler/cir-steps.h"
#include "scheduler/cir-text.h"

G_BEGIN_DECLS

#define CIR_PLAYER_MIN_SPEED 0.25
#define CIR_PLAYER_MAX_SPEED 16.0
#define CIR_PLAYER_NO_LIMIT G_MAXUINT

#define CIR_TYPE_DETAIL (cir_detail_get_type ())
GType cir_detail_get_type (void);

#define CIR_TYPE_PLAYER (cir_player_get_type ())
G_DECLARE_FINAL_TYPE (CirPlayer, cir_player, CIR, PLAYER, GObject)

CirPlayer *cir_player_new (void);
CirScheduler *cir_player_get_scheduler (CirPlayer *self); /* always the same one */
CirSteps *cir_player_get_steps (CirPlayer *self);         /* changes with the trace and detail */

/* Pauses at step 0 of an empty trace, and forgets moves that were waiting. With @expecting, a trace
 * is on its way, and moves asked for from now on wait for it. */
void cir_player_clear (CirPlayer *self, gboolean expecting);

/* Plays @trace from @position on, and keeps running if it was. */
void cir_player_set_trace (CirPlayer *self, CirTrace *trace, guint position);

/* The learner is about to act on the page. At Real Time, a run that has gone idle plays again, with
 * its clock moved on by the time for which it was idle. */
void cir_player_wake (CirPlayer *self);

/* Holds moves forward until cir_player_set_trace() brings a new future. */
void cir_player_expect (CirPlayer *self);

/* Tells it that the trace has grown and, with @complete, that it will grow no more. */
void cir_player_update (CirPlayer *self, gboolean complete);

guint cir_player_get_step (CirPlayer *self);
guint cir_player_get_last_step (CirPlayer *self);
gboolean cir_player_can_step (CirPlayer *self);
gboolean cir_player_can_go_back (CirPlayer *self);
gboolean cir_player_is_waiting (CirPlayer *self);
double cir_player_get_clock (CirPlayer *self);

/* Returns: the position before the current step, the `since` of cir_scheduler_list_variables() */
guint cir_player_get_step_start (CirPlayer *self);
char *cir_player_dup_narration (CirPlayer *self, CirTextStyle style);

/* All of these pause. */
void cir_player_step (CirPlayer *self);
void cir_player_back (CirPlayer *self);
void cir_player_step_over (CirPlayer *self); /* past any call, or task, that the next step enters */
void cir_player_back_over (CirPlayer *self);
void cir_player_step_out (CirPlayer *self); /* to where the running call returns or pauses */
void cir_player_restart (CirPlayer *self);
void cir_player_go_to_end (CirPlayer *self);
void cir_player_next_output (CirPlayer *self);
void cir_player_seek (CirPlayer *self, guint step);
void cir_player_show (CirPlayer *self, guint index); /* the step that applies that transition */

/* Makes Step and Back stop only where the call that the transition @index is part of is involved,
 * and at the ends of the run. An @index of 0 stops that, as does cir_player_clear(). */
void cir_player_follow (CirPlayer *self, guint index);
guint cir_player_get_followed (CirPlayer *self);

gboolean cir_player_is_repeating (CirPlayer *self);
void cir_player_skip_repetition (CirPlayer *self);

/* Run at the last step starts again from the first. */
gboolean cir_player_get_playing (CirPlayer *self);
void cir_player_set_playing (CirPlayer *self, gboolean playing);
double cir_player_get_speed (CirPlayer *self);
void cir_player_set_speed (CirPlayer *self, double speed);
gboolean cir_player_get_real_time (CirPlayer *self);
void cir_player_set_real_time (CirPlayer *self, gboolean real_time);
CirDetail cir_player_get_detail (CirPlayer *self);
void cir_player_set_detail (CirPlayer *self, CirDetail detail);

/* Returns: the most ms that the latest move may take to be shown: as long as Run rests on a step,
 * or 0 after a leap over several */
guint cir_player_get_pace (CirPlayer *self);

/* Run pauses as it reaches one of these lines, even partway into a step, which the next move
 * forward finishes. They outlive the trace. */
void cir_player_set_breakpoints (CirPlayer *self, const guint *lines, guint n_lines);
const guint *cir_player_get_breakpoints (CirPlayer *self, guint *n_lines);

/* Keeps every move from going past @position, until cir_player_clear(). */
void cir_player_set_limit (CirPlayer *self, guint position);

G_END_DECLS
