/* What boxes are called, and the families that their origins fall into. */
#pragma once

#include "scheduler/cir-history.h"
#include "scheduler/cir-text.h"

G_BEGIN_DECLS

/* A shorter delay is not worth a word. */
#define CIR_NOTICEABLE_MS 0.5

gboolean cir_origin_is_engine (CirOrigin origin);
gboolean cir_origin_is_timer (CirOrigin origin);
gboolean cir_origin_is_passive (CirOrigin origin); /* a listener, a server or a worker */

/* Whether a frame of that origin runs the learner's code. */
gboolean cir_origin_is_code (CirOrigin origin);

/* Returns: the name, on one line, of the box that @box is about: `ring`, or the call that it goes
 * by, as in `download(3)` for an async function and `sleep(110)` for that helper's timer */
char *cir_name_dup (const CirHistory *history, const CirTransition *box);

/* Returns: the call that a `push`, `resume` or `call` names, with its declared arguments */
char *cir_name_dup_call (const CirTransition *frame);

/* Returns: (nullable): the call that made and gave the promise @id, if it has a name to lend */
char *cir_name_dup_promise (const CirHistory *history, guint id);

/* Returns: a short name for the promise @id: that call, or else the code that made it */
char *cir_name_dup_awaited (const CirHistory *history, guint id);

/* Returns: the second line of the box put somewhere by the transition @index
 * @wait: the transition that says how long it waits there
 * @code: where its code is, if anywhere */
char *cir_name_dup_caption (const CirHistory *history,
                            guint index,
                            const CirTransition *wait,
                            const CirRange *code,
                            double clock);

/* Returns: (nullable): the name of a file other than the snippet, on one line */
char *cir_name_dup_file (const CirHistory *history, guint file);

/* Returns: "line 3" or, outside the snippet, "line 3 of a.js" */
char *cir_name_dup_line (const CirHistory *history, const CirRange *code);

/* Returns: the thread of the worker that its parent sees as the box @id, or 0 */
guint cir_name_find_worker (const CirHistory *history, guint id);

/* Returns: such as "Worker 1" */
char *cir_name_dup_worker (guint thread);

/* Returns: @caption, after the worker's name if @thread is one */
char *cir_name_dup_in_thread (guint thread, const char *caption);

/* Returns: the keyword at which a `suspend` or a paused box has stopped, such as "yield" */
const char *cir_name_pause (const CirTransition *box);

/* Returns: the time asked of the timer that @start begins or, if that overflowed, what it became */
double cir_timer_get_delay (const CirTransition *start);

G_END_DECLS
