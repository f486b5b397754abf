/* What the parts of the narration share. Every string returned here belongs to the narrator. */
#pragma once

#include "scheduler/cir-names.h"
#include "scheduler/cir-steps.h"

G_BEGIN_DECLS

typedef struct
{
  const CirHistory *history;
  CirStringPool *pool;
  gboolean node;
  CirDetail detail;

  /* The step being told applies the transitions from <= index < to. */
  guint from;
  guint to;
} CirNarrator;

void cir_narrator_init (CirNarrator *self, CirTrace *trace);
void cir_narrator_clear (CirNarrator *self);

#define cir_narrator_say(self, ...) cir_string_pool_printf ((self)->pool, __VA_ARGS__)

/* Returns: (transfer full): @sentence in @style, with a capital letter */
char *cir_narrator_finish (const char *sentence, CirTextStyle style);

const CirTransition *cir_narrator_at (CirNarrator *self, guint index);

/* Returns: the top frame just before the transition @index */
const CirTransition *cir_narrator_top (CirNarrator *self, guint index);

/* Returns: that of the same thread just after it */
const CirTransition *cir_narrator_top_after (CirNarrator *self, guint index);

/* Returns: the first transition of @kind in the step, from @index on, or 0 */
guint cir_narrator_find (CirNarrator *self, guint index, CirKind kind);

/* Returns: a box that is in @queue of its thread just before the transition @index, the front one
 * unless the queue is long; or 0 */
guint cir_narrator_find_queued (CirNarrator *self, CirQueue queue, guint index);

/* The same for any of the queues that hold tasks. */
guint cir_narrator_find_task (CirNarrator *self, guint index);

/* Marked names: of a box, of a box by the index that describes it, of any code. */
const char *cir_narrator_name (CirNarrator *self, const CirTransition *box);
const char *cir_narrator_name_at (CirNarrator *self, guint index);
const char *cir_narrator_code (CirNarrator *self, const char *code);

/* Returns: the name of @box where it acts or moves, which may start with words in lower case */
const char *cir_narrator_actor (CirNarrator *self, const CirTransition *box);

/* Returns: the name of what called @frame, which lies on @below */
const char *
cir_narrator_caller (CirNarrator *self, const CirTransition *frame, const CirTransition *below);

/* Returns: such as "the CSS transition of color on #box" */
const char *cir_narrator_motion (CirNarrator *self, const CirTransition *box);

/* Returns: what follows "the promise": its label, or where it is from if that reads better */
const char *cir_narrator_promise (CirNarrator *self, guint id);

/* Returns: the frame that @push enters, with its arguments if they are short */
const char *cir_narrator_call (CirNarrator *self, const CirTransition *push);

/* Returns: the value in `text`, marked */
const char *cir_narrator_value (CirNarrator *self, const CirTransition *t);
const char *cir_narrator_time (CirNarrator *self, double ms);

/* Returns: "line 3" or "line 3 of a.js" */
const char *cir_narrator_line (CirNarrator *self, const CirRange *code);

/* Returns: "the main thread" or "worker 1" */
const char *cir_narrator_thread (CirNarrator *self, guint thread);

/* Returns: the thread that the transition @index is told of. An `end` is the whole run's, unless
 * one thread has frozen or starved. */
guint cir_narrator_get_thread (CirNarrator *self, guint index);

/* Returns: @sentence about the transition @index, after the name of its thread if that is a worker,
 * or if the main one might be taken for that of the transition @previous */
const char *
cir_narrator_place (CirNarrator *self, guint index, guint previous, const char *sentence);

/* Whether the transition @index starts the snippet as the run's first code. */
gboolean cir_narrator_is_snippet (CirNarrator *self, guint index);

/* Returns: such as "the script on line 5" */
const char *cir_narrator_script (CirNarrator *self, const CirTransition *script);

/* Returns: such as "the Writable from line 3" */
const char *cir_narrator_stream (CirNarrator *self, const CirTransition *buffer);

/* Returns: what @listener waits for, such as "click on #save" */
const char *cir_narrator_event (CirNarrator *self, const CirTransition *listener);

/* Returns: the `api-start` of the listener or server @id, or 0 */
guint cir_narrator_find_listener (const CirHistory *history, guint id, guint position);

/* Returns: "in Web APIs" or "in libuv" */
const char *cir_narrator_in_apis (CirNarrator *self);

/* Returns: such as "task queue", with no article */
const char *cir_narrator_queue (CirQueue queue);

/* Each tells the transition @index, which is the subject of the step. */
const char *cir_narrator_tell_push (CirNarrator *self, guint index);
const char *cir_narrator_tell_script (CirNarrator *self, guint index);
const char *cir_narrator_tell_pop (CirNarrator *self, guint index);
const char *cir_narrator_tell_log (CirNarrator *self, guint index);
const char *cir_narrator_tell_skip (CirNarrator *self, guint index);
const char *cir_narrator_tell_api_start (CirNarrator *self, guint index);
const char *cir_narrator_tell_api_end (CirNarrator *self, guint index);
const char *cir_narrator_tell_enqueue (CirNarrator *self, guint index);
const char *cir_narrator_tell_cancel (CirNarrator *self, guint index);
const char *cir_narrator_tell_dequeue (CirNarrator *self, guint index);
const char *cir_narrator_tell_wait (CirNarrator *self, guint index);
const char *cir_narrator_tell_suspend (CirNarrator *self, guint index);
const char *cir_narrator_tell_react (CirNarrator *self, guint index);
const char *cir_narrator_tell_settle (CirNarrator *self, guint index);
const char *cir_narrator_tell_unhandled (CirNarrator *self, guint index);
const char *cir_narrator_tell_note (CirNarrator *self, guint index);
const char *cir_narrator_tell_end (CirNarrator *self, guint index);
const char *cir_narrator_tell_worker (CirNarrator *self, guint index);
const char *cir_narrator_tell_posting (CirNarrator *self, guint index);
const char *cir_narrator_tell_thread_end (CirNarrator *self, guint index);
const char *cir_narrator_tell_pool_job (CirNarrator *self, guint index);
const char *cir_narrator_tell_seat (CirNarrator *self, guint index);
const char *cir_narrator_tell_buffer (CirNarrator *self, guint index);

/* Tells that @box, one of the engine's jobs after a `finally`, is queued. */
const char *cir_narrator_tell_passing_on (CirNarrator *self, const CirTransition *box);

/* Tells a whole task or microtask. Returns: NULL if the step is not one */
const char *cir_narrator_tell_turn (CirNarrator *self, guint index);

/* Returns: a clause, such as "the promise p is fulfilled with 2, so f joins the microtask queue" */
const char *cir_narrator_tell_outcome (CirNarrator *self, guint settle);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CirNarrator, cir_narrator_clear)

G_END_DECLS
