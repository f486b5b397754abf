/* What the parts of the narration share. Every string returned here belongs to the story. */
#pragma once

#include "model/cir-names.h"
#include "model/cir-steps.h"

G_BEGIN_DECLS

typedef struct
{
  const CirHistory *history;
  CirDraft *draft;
  gboolean node;
  CirDetail detail;

  /* The step being told applies the transitions from <= index < to. */
  guint from;
  guint to;
} CirStory;

void cir_story_init (CirStory *self, CirTrace *trace);
void cir_story_clear (CirStory *self);

#define cir_story_say(self, ...) cir_draft_printf ((self)->draft, __VA_ARGS__)

const CirTransition *cir_story_at (CirStory *self, guint index);

/* Returns: the top frame just before the transition @index */
const CirTransition *cir_story_top (CirStory *self, guint index);

/* Returns: the first transition of @kind in the step, from @index on, or 0 */
guint cir_story_find (CirStory *self, guint index, CirKind kind);

/* Returns: a box that is in @queue at @position, the front one unless the queue is long; or 0 */
guint cir_story_find_queued (CirStory *self, CirQueue queue, guint position);

/* The same for any of the queues that hold tasks. */
guint cir_story_find_task (CirStory *self, guint position);

/* Marked names: of a box, of a box by the index that describes it, of any code. */
const char *cir_story_name (CirStory *self, const CirTransition *box);
const char *cir_story_name_at (CirStory *self, guint index);
const char *cir_story_code (CirStory *self, const char *code);

/* Returns: what follows "the promise": its label, or where it is from if that reads better */
const char *cir_story_promise (CirStory *self, guint id);

/* Returns: the frame that @push enters, with its arguments if they are short */
const char *cir_story_call (CirStory *self, const CirTransition *push);

/* Returns: the value in `text`, marked */
const char *cir_story_value (CirStory *self, const CirTransition *t);
const char *cir_story_time (CirStory *self, double ms);

/* Returns: "in Web APIs" or "in libuv" */
const char *cir_story_in_apis (CirStory *self);

/* Returns: such as "task queue", with no article */
const char *cir_story_queue (CirQueue queue);

/* Each tells the transition @index, which is the subject of the step. */
const char *cir_story_tell_push (CirStory *self, guint index);
const char *cir_story_tell_pop (CirStory *self, guint index);
const char *cir_story_tell_log (CirStory *self, guint index);
const char *cir_story_tell_skip (CirStory *self, guint index);
const char *cir_story_tell_api_start (CirStory *self, guint index);
const char *cir_story_tell_api_end (CirStory *self, guint index);
const char *cir_story_tell_enqueue (CirStory *self, guint index);
const char *cir_story_tell_cancel (CirStory *self, guint index);
const char *cir_story_tell_dequeue (CirStory *self, guint index);
const char *cir_story_tell_wait (CirStory *self, guint index);
const char *cir_story_tell_suspend (CirStory *self, guint index);
const char *cir_story_tell_react (CirStory *self, guint index);
const char *cir_story_tell_settle (CirStory *self, guint index);
const char *cir_story_tell_note (CirStory *self, guint index);
const char *cir_story_tell_end (CirStory *self, guint index);

/* Tells a whole task or microtask. Returns: NULL if the step is not one */
const char *cir_story_tell_turn (CirStory *self, guint index);

/* Returns: a clause, such as "the promise p is fulfilled with 2, so f joins the microtask queue" */
const char *cir_story_tell_outcome (CirStory *self, guint settle);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CirStory, cir_story_clear)

G_END_DECLS
