#include "diagnostics/findings/cir-evaluator.h"

/* Keeps the cost of a long run, and of the detectors' searches, small. */
#define MAX_TRANSITIONS 30000
#define MAX_OWNERS 64

typedef struct
{
  CirEvaluator evaluator;
  CirReplay *replay;
  CirTurn *turn;
  GPtrArray *stack;
  GHashTable *paused; /* id → CirActivation */
  GHashTable *waits;  /* id → CirWait */
  guint unconfirmed;  /* the first transition whose variables have not been taken in */
} Walk;

static CirActivation *
get_top (Walk *self)
{
  return self->stack->len > 0 ? self->stack->pdata[self->stack->len - 1] : NULL;
}

/* Returns: (nullable): the top frame, if it is the learner's */
static CirActivation *
get_frame (Walk *self)
{
  CirActivation *top = get_top (self);

  return top != NULL && top->function != NULL ? top : NULL;
}

static const CirSite *
find_site (Walk *self, CirSiteKind kind, const CirTransition *t)
{
  return cir_sites_find (self->replay->sites, kind, t->range);
}

static void
confirm (Walk *self, CirActivation *frame)
{
  cir_evaluator_confirm (&self->evaluator, frame, self->unconfirmed);
  self->unconfirmed = self->evaluator.index;
}

static void
begin_turn (Walk *self, const CirTransition *box)
{
  CirTurn *turn = g_new0 (CirTurn, 1);

  *turn = (CirTurn){ .index = self->evaluator.index, .box = box };
  turn->wait = g_hash_table_lookup (self->waits, GUINT_TO_POINTER (box->id));
  if (box->promise != 0 && box->state != CIR_STATE_NONE)
    {
      CirPromiseFlow *promise = cir_evaluator_ensure_promise (&self->evaluator, box->promise);

      turn->input = promise->value;
      if (promise->first_heard_in == NULL)
        promise->first_heard_in = turn;
    }
  else if (turn->wait != NULL)
    cir_datum_join (&turn->input, &turn->wait->input);
  turn->input.ready = turn->index;
  turn->input.is_given = TRUE;
  g_ptr_array_add (self->replay->turns, turn);
  self->evaluator.turn = self->turn = turn;
}

static void
add_wait (Walk *self, const CirTransition *box)
{
  CirActivation *top = get_top (self);
  CirWait *wait = g_new0 (CirWait, 1);

  *wait = (CirWait){ self->evaluator.index, top, self->turn,
                     top != NULL ? top->input : self->turn->input };
  if (top == NULL && self->turn->wait != NULL)
    wait->maker = self->turn->wait->maker;
  if (top == NULL && box->origin == CIR_ORIGIN_AWAIT)
    wait->maker = g_hash_table_lookup (self->paused, GUINT_TO_POINTER (box->id));
  g_ptr_array_add (self->replay->waits, wait);
  g_hash_table_insert (self->waits, GUINT_TO_POINTER (box->id), wait);
}

static CirActivation *
add_activation (Walk *self, const CirTransition *push)
{
  CirActivation *added = g_new0 (CirActivation, 1);

  added->push = self->evaluator.index;
  added->turn = self->turn;
  added->owner = get_top (self);
  if (push->origin == CIR_ORIGIN_SCRIPT && push->range.file == 0)
    added->function = cir_sites_get_script (self->replay->sites);
  else if (push->origin == CIR_ORIGIN_FUNCTION)
    added->function = find_site (self, CIR_SITE_FUNCTION, push);
  if (added->function != NULL)
    added->cursor = cir_cursor_new ();
  g_ptr_array_add (self->replay->activations, added);
  return added;
}

static gboolean
calls_back (const CirActivation *called, const CirTransition *push)
{
  const CirSite *site = called->site;
  gboolean is_for_callbacks = site->sort == CIR_SORT_EACH || site->sort == CIR_SORT_MAPS ||
                              site->sort == CIR_SORT_ASKS || site->sort == CIR_SORT_CALLS_BACK;

  if (called->function == NULL)
    return FALSE;
  if (called->function->parent == site)
    return called->function->use != CIR_USE_CALLEE;
  return is_for_callbacks && g_strcmp0 (push->label, site->name) != 0;
}

static void
link_to_caller (Walk *self, CirActivation *called, const CirTransition *push)
{
  CirActivation *caller = called->owner;
  const CirSite *site = push->origin == CIR_ORIGIN_BUILTIN ? find_site (self, CIR_SITE_CALL, push)
                                                           : caller->cursor->calling;

  if ((called->function != NULL && called->function->sort == CIR_SORT_ACCESSOR) || site == NULL ||
      site->kind != CIR_SITE_CALL || !cir_evaluator_reach (&self->evaluator, caller, site))
    return;
  called->site = site;
  called->is_direct = !calls_back (called, push);
  called->input = cir_evaluator_enter_call (&self->evaluator, caller, called);
  called->input.ready = MAX (called->input.ready, caller->cursor->ready);
  if (called->function == NULL)
    called->result = called->input;
  caller->cursor->called = called;
}

static void
link_to_box (Walk *self, CirActivation *called, const CirTransition *push)
{
  const CirWait *listener = g_hash_table_lookup (self->waits, GUINT_TO_POINTER (push->from));

  if (listener != NULL)
    self->turn->wait = listener;
  called->owner = self->turn->wait != NULL ? self->turn->wait->maker : NULL;
  called->input = self->turn->input;
}

static void
enter (Walk *self, const CirTransition *push)
{
  CirActivation *frame = NULL;

  if (g_hash_table_steal_extended (self->paused, GUINT_TO_POINTER (push->id), NULL,
                                   (gpointer *) &frame))
    {
      frame->cursor->awaited = self->turn->input;
      if (self->turn->box->state == CIR_STATE_REJECTED && self->stack->len == 0)
        cir_evaluator_begin (frame, NULL);
    }
  else
    {
      frame = add_activation (self, push);
      if (get_frame (self) != NULL)
        link_to_caller (self, frame, push);
      else if (frame->owner == NULL || push->from != 0)
        link_to_box (self, frame, push);
      else
        frame->input = frame->owner->input;
    }
  if (frame->function != NULL && self->turn->root == NULL)
    self->turn->root = frame;
  g_ptr_array_add (self->stack, frame);
}

static void
give_promise (Walk *self, CirActivation *giver, guint id)
{
  const CirPromiseRecord *record = cir_history_get_promise (self->replay->history, id);

  giver->result.promise = id;
  if (record != NULL && record->made > giver->push && giver->site != NULL)
    cir_evaluator_ensure_promise (&self->evaluator, id)->giver = giver;
}

static void
leave (Walk *self, const CirTransition *t)
{
  CirActivation *top = get_top (self);
  CirActivation *frame = get_frame (self);
  guint promise = top != NULL ? top->result.promise : 0;

  if (top == NULL)
    return;
  if (frame != NULL)
    {
      const CirSite *await =
          t->kind == CIR_KIND_SUSPEND ? find_site (self, CIR_SITE_AWAIT, t) : NULL;

      if (t->state == CIR_STATE_THREW)
        cir_evaluator_break_off (&self->evaluator, frame);
      else if (!cir_evaluator_reach (&self->evaluator, frame, await))
        cir_evaluator_finish (&self->evaluator, frame);
      confirm (self, frame);
      promise = cir_activation_is_async (frame)
                    ? cir_history_at (self->replay->history, frame->push)->settles
                    : t->promise;
    }
  if (promise != 0 && !top->has_paused)
    give_promise (self, top, promise);

  g_ptr_array_set_size (self->stack, (int) self->stack->len - 1);
  if (t->kind == CIR_KIND_POP)
    top->pop = self->evaluator.index;
  else if (frame != NULL)
    {
      frame->has_paused = TRUE;
      g_hash_table_insert (self->paused, GUINT_TO_POINTER (t->id), frame);
    }
  if (t->state == CIR_STATE_THREW && get_frame (self) != NULL && !cir_activation_is_async (top))
    cir_evaluator_begin (get_frame (self), NULL);
}

static void
take_step (Walk *self, CirActivation *frame, const CirTransition *step)
{
  CirCursor *cursor = frame->cursor;
  const CirSite *statement = find_site (self, CIR_SITE_STATEMENT, step);
  const CirSite *call = find_site (self, CIR_SITE_CALL, step);
  gboolean is_first = cursor->step == 0;

  /* A statement that is only a call has the same range as the step of that call. */
  if ((statement == NULL || (statement == cursor->statement && cursor->calling != call)) &&
      cir_evaluator_reach (&self->evaluator, frame, call))
    {
      cursor->calling = call;
      confirm (self, frame);
      return;
    }

  if (statement == NULL || statement != cursor->statement ||
      !cir_evaluator_finish_part (&self->evaluator, frame))
    {
      cir_evaluator_finish (&self->evaluator, frame);
      cir_evaluator_begin (
          frame, statement != NULL && statement->function == frame->function ? statement : NULL);
    }
  cursor->step = self->evaluator.index;
  cursor->scope = step->scope;
  if (is_first && !frame->has_paused)
    cir_evaluator_bind_parameters (&self->evaluator, frame);
  confirm (self, frame);
}

/* The top frame calls the `resolve` or `reject` of @id, at the range of @t. */
static CirDatum
resolve (Walk *self, CirActivation *frame, const CirTransition *t, guint id)
{
  CirPromiseFlow *promise = cir_evaluator_ensure_promise (&self->evaluator, id);
  const CirSite *call = find_site (self, CIR_SITE_CALL, t);

  if (!cir_evaluator_reach (&self->evaluator, frame, call))
    return (CirDatum){ 0 };
  if (promise->resolver == NULL)
    {
      promise->resolver = frame;
      promise->resolved = self->evaluator.index;
    }
  return cir_evaluator_enter_call (&self->evaluator, frame, NULL);
}

static void
settle (Walk *self, const CirTransition *t)
{
  CirPromiseFlow *promise = cir_evaluator_ensure_promise (&self->evaluator, t->id);
  CirActivation *frame = get_frame (self);
  const CirActivation *root = self->turn->root;

  promise->settled_in = self->turn;
  if (frame == NULL && get_top (self) != NULL)
    cir_datum_join (&promise->value, &get_top (self)->input);
  else if (frame == NULL)
    promise->value = root != NULL ? root->result : self->turn->input;
  else if (t->range.line > 0)
    promise->value = resolve (self, frame, t, t->id);
  else if (cir_history_at (self->replay->history, frame->push)->settles == t->id)
    {
      if (t->state == CIR_STATE_REJECTED)
        cir_evaluator_break_off (&self->evaluator, frame);
      cir_evaluator_finish (&self->evaluator, frame);
      promise->value = frame->result;
    }
}

static void
follow (Walk *self, const CirTransition *t)
{
  const CirHistory *history = self->replay->history;
  guint index = self->evaluator.index;
  CirActivation *frame = get_frame (self);

  switch (t->kind)
    {
    case CIR_KIND_PUSH:
    case CIR_KIND_RESUME:
      enter (self, t);
      break;
    case CIR_KIND_POP:
    case CIR_KIND_SUSPEND:
      leave (self, t);
      break;
    case CIR_KIND_CALL:
      frame = add_activation (self, t);
      frame->has_paused = TRUE;
      if (frame->function != NULL)
        g_hash_table_insert (self->paused, GUINT_TO_POINTER (t->id), frame);
      break;
    case CIR_KIND_STEP:
      if (frame != NULL)
        take_step (self, frame, t);
      break;
    case CIR_KIND_ENQUEUE:
      if (t->origin == CIR_ORIGIN_ADOPT && frame != NULL)
        resolve (self, frame, t, t->settles);
      if (!g_hash_table_contains (self->waits, GUINT_TO_POINTER (t->id)))
        add_wait (self, t);
      break;
    case CIR_KIND_API_START:
    case CIR_KIND_REACT:
      add_wait (self, t);
      break;
    case CIR_KIND_DEQUEUE:
      begin_turn (self, cir_history_at (history, cir_history_links (history, index)->ended));
      break;
    case CIR_KIND_PROMISE_NEW:
      if (frame == NULL && get_top (self) != NULL)
        get_top (self)->result.promise = t->id;
      break;
    case CIR_KIND_PROMISE_SETTLE:
      settle (self, t);
      break;
    case CIR_KIND_PAGE:
      for (guint i = 0; i < self->stack->len; i++)
        if (((CirActivation *) self->stack->pdata[i])->function != NULL)
          frame = self->stack->pdata[i];
      if (frame != NULL)
        frame->cursor->page = index;
      break;
    case CIR_KIND_SKIP:
      if (t->delay == 0)
        g_array_append_val (self->replay->gaps, index);
      break;
    case CIR_KIND_NOTE:
      if (t->note == CIR_NOTE_ALREADY_RESOLVED)
        g_array_append_val (self->replay->late_calls, ((CirLateCall){ index, frame, self->turn }));
      break;
    case CIR_KIND_START:
      begin_turn (self, cir_history_at (history, CIR_NEVER));
      break;
    case CIR_KIND_END:
      self->replay->is_whole = TRUE;
      break;
    case CIR_KIND_API_END:
    case CIR_KIND_CANCEL:
    case CIR_KIND_PHASE:
    case CIR_KIND_PAINT:
    case CIR_KIND_LOG:
    case CIR_KIND_SCOPE:
    case CIR_KIND_VARIABLE:
    case CIR_KIND_OBJECT:
    case CIR_KIND_FILE:
    case CIR_KIND_THREAD_START:
    case CIR_KIND_THREAD_END:
    case CIR_KIND_BUFFER:
    case CIR_KIND_SEAT:
      break;
    }
}

static void
walk (CirReplay *replay)
{
  const CirHistory *history = replay->history;
  guint length = MIN (MIN (history->links->len, history->variables_until), MAX_TRANSITIONS);
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();
  g_autoptr (GHashTable) paused = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) waits = g_hash_table_new (NULL, NULL);
  Walk self = { .replay = replay, .stack = stack, .paused = paused, .waits = waits };

  cir_evaluator_init (&self.evaluator, replay, length);
  /* A worker has a stack of its own, and shares no variable with the main thread. */
  for (; self.evaluator.index < length; self.evaluator.index++)
    if (cir_history_at (history, self.evaluator.index)->thread == 0)
      follow (&self, cir_history_at (history, self.evaluator.index));

  for (guint i = 0; i < history->links->len; i++)
    {
      const CirTransition *t = cir_history_at (history, i);
      CirPromiseFlow *promise;

      if (t->kind != CIR_KIND_REACT)
        continue;
      promise = g_hash_table_lookup (replay->promises, GUINT_TO_POINTER (t->promise));
      if (promise == NULL)
        continue;
      promise->is_heard = TRUE;
      promise->is_gathered |= t->origin == CIR_ORIGIN_COMBINE;
    }
  cir_evaluator_clear (&self.evaluator);
}

static void
free_activation (gpointer data)
{
  g_clear_pointer (&((CirActivation *) data)->cursor, cir_cursor_free);
  g_free (data);
}

static void
free_place (gpointer data)
{
  g_ptr_array_unref (((CirPlace *) data)->accesses);
  g_free (data);
}

CirReplay *
cir_replay_new (const CirHistory *history, const CirSites *sites)
{
  CirReplay *self = g_new0 (CirReplay, 1);

  self->history = history;
  self->sites = sites;
  self->activations = g_ptr_array_new_with_free_func (free_activation);
  self->accesses = g_ptr_array_new_with_free_func (g_free);
  self->turns = g_ptr_array_new_with_free_func (g_free);
  self->waits = g_ptr_array_new_with_free_func (g_free);
  self->places = g_ptr_array_new_with_free_func (free_place);
  self->late_calls = g_array_new (FALSE, FALSE, sizeof (CirLateCall));
  self->gaps = g_array_new (FALSE, FALSE, sizeof (guint));
  self->promises = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  if (sites != NULL)
    walk (self);
  return self;
}

void
cir_replay_free (CirReplay *self)
{
  g_ptr_array_unref (self->activations);
  g_ptr_array_unref (self->accesses);
  g_ptr_array_unref (self->turns);
  g_ptr_array_unref (self->waits);
  g_ptr_array_unref (self->places);
  g_array_unref (self->late_calls);
  g_array_unref (self->gaps);
  g_hash_table_unref (self->promises);
  g_free (self);
}

const CirPromiseFlow *
cir_replay_get_promise (const CirReplay *self, guint id)
{
  static const CirPromiseFlow unknown;
  const CirPromiseFlow *promise = g_hash_table_lookup (self->promises, GUINT_TO_POINTER (id));

  return promise != NULL && id != 0 ? promise : &unknown;
}

const CirActivation *
cir_activation_find_under (const CirActivation *self, const CirActivation *ancestor)
{
  for (guint i = 0; self != NULL && i < MAX_OWNERS; i++, self = self->owner)
    if (self->owner == ancestor)
      return self;
  return NULL;
}

gboolean
cir_activation_works_for (const CirActivation *self, const CirActivation *ancestor)
{
  return self == ancestor || cir_activation_find_under (self, ancestor) != NULL;
}

gboolean
cir_activation_is_async (const CirActivation *self)
{
  return self->function != NULL && self->function->sort == CIR_SORT_ASYNC;
}

gboolean
cir_access_is_write (const CirAccess *self)
{
  return self->kind == CIR_ACCESS_WRITE || self->kind == CIR_ACCESS_CHANGE;
}
