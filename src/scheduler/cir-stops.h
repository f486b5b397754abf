/* Where a move through a run stops: at a breakpoint, past a call, or at a followed call's step. */
#pragma once

#include "scheduler/cir-history.h"
#include "scheduler/cir-moves.h"
#include "scheduler/cir-steps.h"

G_BEGIN_DECLS

/* Returns: the first transition, from <= index < to, that reaches one of the snippet's
 * @lines; or 0 */
guint cir_stops_find_breakpoint (const CirHistory *history, GArray *lines, guint from, guint to);

/* Returns: the `push` or `resume` of the frame that is running at @position, or 0. A built-in
 * counts as part of the code that called it. */
guint cir_stops_get_frame (const CirHistory *history, guint position);

/* Each of these returns the nearest step to @step, that way, or CIR_NEVER if there is none. */

/* One that rests with no frame on the stack but those that were there at @position. */
guint cir_stops_find_outer (CirSteps *steps, guint step, CirDirection direction, guint position);

/* One that involves the call with the id @call: it moves, or so does something that works for it.
 * The calls that it has put in flight together have stories of their own. */
guint cir_stops_find_involving (CirSteps *steps, guint step, CirDirection direction, guint call);

/* Returns: the id of the call to follow for the transition @index, or 0 if it has none */
guint cir_stops_choose_call (const CirHistory *history, guint index);

/* Returns: the id in @later, another trace with the same past, of the call @id of @earlier; or 0 */
guint cir_stops_match_call (const CirHistory *earlier, guint id, const CirHistory *later);

G_END_DECLS
