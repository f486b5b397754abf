/* A step is the quiet transitions that lead up to its subject, the subject, and what follows from
 * it directly. So a built-in such as console.log is still on the stack at rest, and its return
 * opens the next step. The same goes for all the frames of a one-line helper such as `sleep`. */
#include "scheduler/cir-steps.h"

#include "scheduler/cir-history.h"
#include "scheduler/cir-names.h"
#include "scheduler/cir-pool.h"
#include "scheduler/cir-streams.h"

/* A call with nothing to show, such as Date.now() in a loop, is a step this often in one task. */
#define MAX_QUIET_CALLS 2

/* A helper's call takes no more transitions than this. */
#define MAX_HELPER_LENGTH 64

typedef struct
{
  guint end;
  guint subject;
} Step;

struct _CirSteps
{
  GObject parent_instance;

  CirTrace *trace;
  const CirHistory *history;
  CirDetail detail;
  GArray *steps; /* of Step, from step 0 */

  guint cursor;            /* the next transition to judge */
  gboolean short_of_trace; /* judging it needed one that has not arrived */
  Step unfinished;         /* at coarse detail, the step that is still gathering others */
  GHashTable *quiet_calls; /* where a call is → how often it has been a step */
};

G_DEFINE_FINAL_TYPE (CirSteps, cir_steps, G_TYPE_OBJECT)

static const CirTransition *
peek (CirSteps *self, guint index)
{
  if (index >= self->history->links->len)
    self->short_of_trace = TRUE;
  return cir_history_at (self->history, index);
}

static const CirTransition *
top_before (CirSteps *self, guint index)
{
  return cir_history_at (self->history, cir_history_frame_before (self->history, index));
}

static gboolean
is_stack_empty_before (CirSteps *self, guint index)
{
  return cir_history_frame_before (self->history, index) == 0;
}

static gboolean
is_stack_empty_after (CirSteps *self, guint index)
{
  return cir_history_links (self->history, index)->frame == 0;
}

static gboolean
is_bookkeeping (const CirTransition *t)
{
  switch (t->kind)
    {
    case CIR_KIND_SCOPE:
    case CIR_KIND_CALL:
    case CIR_KIND_VARIABLE:
    case CIR_KIND_OBJECT:
    case CIR_KIND_PROMISE_NEW:
    case CIR_KIND_FILE:
      return TRUE;
    case CIR_KIND_PROMISE_SETTLE:
      return t->fact == CIR_FACT_EARLIER;
    case CIR_KIND_START:
    case CIR_KIND_PUSH:
    case CIR_KIND_POP:
    case CIR_KIND_SUSPEND:
    case CIR_KIND_RESUME:
    case CIR_KIND_STEP:
    case CIR_KIND_API_START:
    case CIR_KIND_API_END:
    case CIR_KIND_ENQUEUE:
    case CIR_KIND_DEQUEUE:
    case CIR_KIND_CANCEL:
    case CIR_KIND_REACT:
    case CIR_KIND_PHASE:
    case CIR_KIND_PAGE:
    case CIR_KIND_PAINT:
    case CIR_KIND_SKIP:
    case CIR_KIND_LOG:
    case CIR_KIND_NOTE:
    case CIR_KIND_THREAD_START:
    case CIR_KIND_THREAD_END:
    case CIR_KIND_BUFFER:
    case CIR_KIND_SEAT:
    case CIR_KIND_END:
      break;
    }
  return FALSE;
}

/* Returns: the first transition from @index on that is more than bookkeeping */
static guint
skip_records (CirSteps *self, guint index)
{
  while (is_bookkeeping (peek (self, index)))
    index++;
  return index;
}

/* Returns: the position after the transition at @end if it is of @kind and about @id, else @end */
static guint
take (CirSteps *self, guint end, CirKind kind, guint id)
{
  guint next = skip_records (self, end);

  return peek (self, next)->kind == kind && peek (self, next)->id == id ? next + 1 : end;
}

/* Returns: the position after the boxes that the `promise-settle` at @index sends to the queue */
static guint
take_woken (CirSteps *self, guint index)
{
  guint promise = peek (self, index)->id;
  guint end = index + 1;

  while (peek (self, end)->kind == CIR_KIND_ENQUEUE && peek (self, end)->promise == promise)
    end++;
  return end;
}

static guint
take_reaction (CirSteps *self, guint index)
{
  guint end = take (self, index + 1, CIR_KIND_ENQUEUE, peek (self, index)->id);

  /* Promise.all and its kin watch all their inputs in one go. */
  for (guint next = end; peek (self, index)->origin == CIR_ORIGIN_COMBINE; next++)
    {
      const CirTransition *t = peek (self, next = skip_records (self, next));

      if (t->origin != CIR_ORIGIN_COMBINE || t->settles != peek (self, index)->settles ||
          (t->kind != CIR_KIND_REACT && t->kind != CIR_KIND_ENQUEUE))
        break;
      end = next + 1;
    }
  return end;
}

static guint
take_pause (CirSteps *self, guint index)
{
  guint id = peek (self, index)->id;
  guint next = skip_records (self, index + 1);

  if (peek (self, next)->kind == CIR_KIND_REACT && peek (self, next)->id == id)
    return take_reaction (self, next);
  return take (self, index + 1, CIR_KIND_ENQUEUE, id);
}

/* What a function returns settles its promise: one idea, unless the detail is fine. */
static guint
take_return (CirSteps *self, guint index)
{
  guint next = skip_records (self, index + 1);

  if (self->detail != CIR_DETAIL_FINE && peek (self, next)->kind == CIR_KIND_PROMISE_SETTLE &&
      peek (self, next)->id == top_before (self, index)->settles)
    return take_woken (self, next);
  return index + 1;
}

/* A new wait may start a worker, or ask libuv's pool for a seat. */
static guint
take_start (CirSteps *self, guint index)
{
  const CirTransition *t = peek (self, index);
  guint next;

  if (t->origin == CIR_ORIGIN_FILE || t->origin == CIR_ORIGIN_CRYPTO)
    return take (self, index + 1, CIR_KIND_SEAT, t->id);
  if (t->origin != CIR_ORIGIN_WORKER)
    return index + 1;
  next = skip_records (self, index + 1);
  return peek (self, next)->kind == CIR_KIND_THREAD_START ? next + 1 : index + 1;
}

static guint
take_consequences (CirSteps *self, guint index)
{
  const CirTransition *t = peek (self, index);
  guint end = index + 1;

  switch (t->kind)
    {
    case CIR_KIND_DEQUEUE:
      return take (self, take (self, end, CIR_KIND_PUSH, t->id), CIR_KIND_RESUME, t->id);
    case CIR_KIND_API_END:
      return take (self, end, CIR_KIND_ENQUEUE, t->id);
    case CIR_KIND_API_START:
      return take_start (self, index);
    case CIR_KIND_POP:
      return take_return (self, index);
    case CIR_KIND_SUSPEND:
      return take_pause (self, index);
    case CIR_KIND_REACT:
      return take_reaction (self, index);
    case CIR_KIND_PROMISE_SETTLE:
      return take_woken (self, index);
    case CIR_KIND_PAGE:
      while (peek (self, end)->kind == CIR_KIND_PAGE)
        end++;
      return end;
    case CIR_KIND_START:
    case CIR_KIND_PUSH:
    case CIR_KIND_RESUME:
    case CIR_KIND_STEP:
    case CIR_KIND_ENQUEUE:
    case CIR_KIND_CANCEL:
    case CIR_KIND_PROMISE_NEW:
    case CIR_KIND_PHASE:
    case CIR_KIND_PAINT:
    case CIR_KIND_SKIP:
    case CIR_KIND_LOG:
    case CIR_KIND_SCOPE:
    case CIR_KIND_CALL:
    case CIR_KIND_VARIABLE:
    case CIR_KIND_OBJECT:
    case CIR_KIND_NOTE:
    case CIR_KIND_FILE:
    case CIR_KIND_THREAD_START:
    case CIR_KIND_THREAD_END:
    case CIR_KIND_BUFFER:
    case CIR_KIND_SEAT:
    case CIR_KIND_END:
      break;
    }
  return end;
}

static gboolean
is_job (const CirTransition *frame)
{
  return frame->id != 0 && frame->origin != CIR_ORIGIN_BUILTIN &&
         !cir_origin_is_code (frame->origin);
}

static guint
find_end (CirSteps *self, guint index)
{
  CirKind kind = peek (self, index)->kind;
  guint end;

  /* The runner may be busy for seconds after these, so they must not wait for what follows. */
  if (kind == CIR_KIND_END || kind == CIR_KIND_SKIP || kind == CIR_KIND_STEP ||
      kind == CIR_KIND_PHASE)
    return index + 1;

  end = skip_records (self, take_consequences (self, index));
  /* A job that runs none of the learner's code leaves as soon as its work has been seen. */
  if (self->detail != CIR_DETAIL_FINE && kind != CIR_KIND_DEQUEUE && kind != CIR_KIND_PUSH &&
      kind != CIR_KIND_POP && is_job (top_before (self, end)))
    end = take (self, end, CIR_KIND_POP, top_before (self, end)->id);
  return end;
}

static gpointer
locate_call (CirSteps *self, guint push)
{
  const CirRange *range = &peek (self, cir_history_links_before (self->history, push)->step)->range;

  return GUINT_TO_POINTER (cir_range_get_key (range) << 6 ^ range->end_column);
}

static guint
count_quiet_calls (CirSteps *self, guint push)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->quiet_calls, locate_call (self, push)));
}

static gboolean
is_quiet_call_worth_a_step (CirSteps *self, guint push)
{
  const CirTransition *next = peek (self, skip_records (self, push + 1));

  return next->kind == CIR_KIND_POP && next->id == peek (self, push)->id &&
         count_quiet_calls (self, push) < MAX_QUIET_CALLS;
}

/* An async function settles its promise just before it leaves. */
static gboolean
is_part_of_return (CirSteps *self, guint settle)
{
  guint owner = cir_history_find_async_frame (self->history, peek (self, settle)->id);

  return owner != 0 && peek (self, owner)->id == top_before (self, settle)->id &&
         peek (self, skip_records (self, take_woken (self, settle)))->kind == CIR_KIND_POP;
}

/* Whether the frame that @push enters is a helper: a called function that runs one line, which
 * starts a wait before anything else, and gives back a promise. */
static gboolean
is_helper (CirSteps *self, guint push)
{
  const CirTransition *frame = peek (self, push);
  gboolean waits = FALSE;
  guint line = 0;

  if (frame->kind != CIR_KIND_PUSH || frame->origin != CIR_ORIGIN_FUNCTION ||
      frame->fact == CIR_FACT_EXECUTOR || frame->settles != 0 || is_stack_empty_before (self, push))
    return FALSE;

  for (guint index = push + 1; index < push + MAX_HELPER_LENGTH; index++)
    {
      const CirTransition *t = peek (self, index = skip_records (self, index));

      if (t->kind == CIR_KIND_POP && t->id == frame->id)
        return waits && t->fact == CIR_FACT_GIVES_PROMISE;
      if (t->kind == CIR_KIND_STEP)
        {
          line = line != 0 ? line : t->range.line;
          if (t->range.line != line || t->range.end_line != line)
            return FALSE;
        }
      else if (t->kind == CIR_KIND_SEAT)
        continue;
      else if (t->kind == CIR_KIND_API_START && !waits && t->thread == frame->thread &&
               t->origin != CIR_ORIGIN_WORKER)
        waits = TRUE;
      else if (t->kind == CIR_KIND_PUSH
                   ? t->origin != CIR_ORIGIN_BUILTIN && t->fact != CIR_FACT_EXECUTOR
                   : !waits || (t->kind != CIR_KIND_POP && t->kind != CIR_KIND_REACT))
        return FALSE;
    }
  return FALSE;
}

/* Returns: the `push` of the helper that the frame entered at @push is or runs in, or 0 */
static guint
find_helper (CirSteps *self, guint push)
{
  while (peek (self, push)->origin == CIR_ORIGIN_BUILTIN ||
         peek (self, push)->fact == CIR_FACT_EXECUTOR)
    push = cir_history_frame_before (self->history, push);
  return self->detail == CIR_DETAIL_NORMAL && is_helper (self, push) ? push : 0;
}

/* Whether the `wait` at @index follows a result that Promise.all or its kin took note of. It moves
 * no box, so it is one idea with the end of that wait. */
static gboolean
is_wait_between_results (CirSteps *self, guint index)
{
  guint next = index + 1;

  if (self->detail != CIR_DETAIL_NORMAL ||
      top_before (self, index - 1)->origin != CIR_ORIGIN_COMBINE)
    return FALSE;
  while (peek (self, next)->kind == CIR_KIND_PHASE && peek (self, next)->phase != CIR_PHASE_RENDER)
    next++;
  return peek (self, next)->kind == CIR_KIND_API_END;
}

static gboolean
is_subject (CirSteps *self, guint index)
{
  const CirTransition *t = peek (self, index);
  gboolean fine = self->detail == CIR_DETAIL_FINE;

  if (t->fact == CIR_FACT_UNRECORDED)
    return FALSE;

  switch (t->kind)
    {
    case CIR_KIND_START:
    case CIR_KIND_SCOPE:
    case CIR_KIND_CALL:
    case CIR_KIND_VARIABLE:
    case CIR_KIND_OBJECT:
    case CIR_KIND_PROMISE_NEW:
    case CIR_KIND_FILE:
    case CIR_KIND_THREAD_START:
      return FALSE;
    case CIR_KIND_BUFFER:
      return cir_streams_is_news (self->history, index);
    case CIR_KIND_SEAT:
      return cir_pool_ends_first_wait (self->history, cir_pool_find_stay (self->history, index));
    case CIR_KIND_STEP:
      return fine;
    case CIR_KIND_PHASE:
      return t->phase == CIR_PHASE_WAIT && !is_wait_between_results (self, index);
    case CIR_KIND_PUSH:
      if (find_helper (self, index) != 0)
        return FALSE;
      return fine || t->origin != CIR_ORIGIN_BUILTIN || is_quiet_call_worth_a_step (self, index);
    case CIR_KIND_POP:
      if (find_helper (self, cir_history_frame_before (self->history, index)) != 0)
        return FALSE;
      return fine || top_before (self, index)->origin != CIR_ORIGIN_BUILTIN ||
             t->state == CIR_STATE_THREW || is_stack_empty_after (self, index);
    case CIR_KIND_PROMISE_SETTLE:
      return !is_bookkeeping (t) && (fine || !is_part_of_return (self, index));
    case CIR_KIND_SUSPEND:
    case CIR_KIND_RESUME:
    case CIR_KIND_API_START:
    case CIR_KIND_API_END:
    case CIR_KIND_ENQUEUE:
    case CIR_KIND_DEQUEUE:
    case CIR_KIND_CANCEL:
    case CIR_KIND_REACT:
    case CIR_KIND_PAGE:
    case CIR_KIND_PAINT:
    case CIR_KIND_SKIP:
    case CIR_KIND_LOG:
    case CIR_KIND_NOTE:
    case CIR_KIND_THREAD_END:
    case CIR_KIND_END:
      break;
    }
  return TRUE;
}

static gboolean
opens_coarse_step (CirSteps *self, guint subject)
{
  const CirTransition *t = peek (self, subject);

  if (t->kind == CIR_KIND_END || peek (self, self->unfinished.subject)->kind == CIR_KIND_PAINT ||
      t->kind == CIR_KIND_THREAD_END ||
      peek (self, self->unfinished.subject)->kind == CIR_KIND_THREAD_END ||
      cir_history_get_running (self->history, subject + 1) !=
          cir_history_get_running (self->history, self->unfinished.subject + 1))
    return TRUE;
  return is_stack_empty_before (self, subject) &&
         (t->kind == CIR_KIND_DEQUEUE || t->kind == CIR_KIND_PHASE || t->kind == CIR_KIND_PAINT ||
          (t->kind == CIR_KIND_ENQUEUE && t->origin == CIR_ORIGIN_INPUT) ||
          (t->kind == CIR_KIND_PUSH && t->origin == CIR_ORIGIN_SCRIPT &&
           peek (self, self->unfinished.subject)->kind != CIR_KIND_ENQUEUE));
}

static void
add_coarse_step (CirSteps *self, Step step)
{
  if (self->unfinished.subject != 0 && !opens_coarse_step (self, step.subject))
    {
      self->unfinished.end = step.end;
      return;
    }
  if (self->unfinished.subject != 0)
    g_array_append_val (self->steps, self->unfinished);
  self->unfinished = step;
  if (peek (self, step.subject)->kind == CIR_KIND_END)
    g_array_append_val (self->steps, step);
}

static void
add_step (CirSteps *self, Step step)
{
  const CirTransition *t = peek (self, step.subject);

  if (t->kind == CIR_KIND_DEQUEUE)
    g_hash_table_remove_all (self->quiet_calls);
  else if (t->kind == CIR_KIND_PUSH && t->origin == CIR_ORIGIN_BUILTIN)
    g_hash_table_insert (self->quiet_calls, locate_call (self, step.subject),
                         GUINT_TO_POINTER (count_quiet_calls (self, step.subject) + 1));

  if (self->detail == CIR_DETAIL_COARSE)
    add_coarse_step (self, step);
  else
    g_array_append_val (self->steps, step);
}

/* The page as it is before the script belongs to step 0. */
static gboolean
is_opening (CirSteps *self, guint index)
{
  return index == 0 || (self->steps->len == 1 && self->unfinished.subject == 0 &&
                        peek (self, index)->kind == CIR_KIND_PAINT);
}

static void
catch_up (CirSteps *self)
{
  guint length = cir_history_get (self->trace)->links->len;

  while (self->cursor < length)
    {
      Step step = { self->cursor + 1, self->cursor };
      gboolean opening = is_opening (self, step.subject);
      gboolean subject;

      self->short_of_trace = FALSE;
      subject = !opening && is_subject (self, step.subject);
      if (subject)
        step.end = find_end (self, step.subject);
      else if (peek (self, step.subject)->kind == CIR_KIND_PROMISE_SETTLE)
        step.end = take_woken (self, step.subject);
      if (self->short_of_trace)
        return;

      if (opening)
        g_array_index (self->steps, Step, 0).end = step.end;
      else if (subject)
        add_step (self, step);
      self->cursor = step.end;
    }
}

static const Step *
get_step (CirSteps *self, guint step)
{
  guint last = cir_steps_get_last (self);

  return &g_array_index (self->steps, Step, MIN (step, last));
}

static void
cir_steps_finalize (GObject *object)
{
  CirSteps *self = CIR_STEPS (object);

  g_object_unref (self->trace);
  g_array_unref (self->steps);
  g_hash_table_unref (self->quiet_calls);

  G_OBJECT_CLASS (cir_steps_parent_class)->finalize (object);
}

static void
cir_steps_class_init (CirStepsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_steps_finalize;
}

static void
cir_steps_init (CirSteps *self)
{
  self->steps = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (Step)), 1);
  self->quiet_calls = g_hash_table_new (NULL, NULL);
}

CirSteps *
cir_steps_new (CirTrace *trace, CirDetail detail)
{
  CirSteps *self = g_object_new (CIR_TYPE_STEPS, NULL);

  self->trace = g_object_ref (trace);
  self->history = cir_history_get (trace);
  self->detail = detail;
  return self;
}

CirTrace *
cir_steps_get_trace (CirSteps *self)
{
  return self->trace;
}

CirDetail
cir_steps_get_detail (CirSteps *self)
{
  return self->detail;
}

guint
cir_steps_get_last (CirSteps *self)
{
  catch_up (self);
  return self->steps->len - 1;
}

guint
cir_steps_get_position (CirSteps *self, guint step)
{
  return get_step (self, step)->end;
}

guint
cir_steps_get_subject (CirSteps *self, guint step)
{
  return get_step (self, step)->subject;
}

guint
cir_steps_get_helper (CirSteps *self, guint step)
{
  guint subject = get_step (self, step)->subject;

  if (peek (self, subject)->kind != CIR_KIND_API_START)
    return 0;
  return find_helper (self, cir_history_frame_before (self->history, subject));
}

guint
cir_steps_find (CirSteps *self, guint index)
{
  guint last = cir_steps_get_last (self);

  return MIN (last, cir_count_below (self->steps, MIN (index, CIR_NEVER - 1) + 1));
}
