/* Finds what goes by the name of a call: an async function wherever it waits, the promise that a
 * call makes and gives, and the wait with which a helper such as `sleep` settles that promise. */
#include "scheduler/cir-history.h"

guint
cir_history_find_namesake (const CirHistory *self, guint id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->namesakes, GUINT_TO_POINTER (id)));
}

static void
name_after (CirHistory *self, guint id, guint call)
{
  if (id != 0 && cir_history_at (self, call)->origin == CIR_ORIGIN_FUNCTION &&
      cir_history_find_namesake (self, id) == 0)
    g_hash_table_insert (self->namesakes, GUINT_TO_POINTER (id), GUINT_TO_POINTER (call));
}

static void
name_result (CirHistory *self, guint promise, guint call)
{
  name_after (self, promise, call);
  name_after (self, cir_history_at (self, call)->id, call);
}

static gpointer
key_of (const CirTransition *t)
{
  return GUINT_TO_POINTER (cir_range_get_key (&t->range));
}

/* A folded call has no `pop`, so it is taken to give what its function gave before. */
static void
note_promise (CirHistory *self, const CirTransition *made)
{
  guint call = cir_history_find_call (self, made->owner);
  const CirTransition *frame = cir_history_at (self, call);

  if (frame->settles == made->id ||
      (frame->kind == CIR_KIND_CALL && made->range.line != 0 &&
       g_hash_table_lookup (self->givers, key_of (frame)) == key_of (made)))
    name_result (self, made->id, call);
}

/* What a handler returns is not its own result: the promise of its `then` is. */
static void
note_return (CirHistory *self, const CirTransition *pop, guint index)
{
  const CirPromiseRecord *promise = cir_history_get_promise (self, pop->promise);
  const CirTransition *made = cir_history_at (self, promise != NULL ? promise->made : 0);
  guint call = cir_history_find_call (self, pop->id);
  guint until = cir_history_links (self, call)->until;

  if (call == 0 || made->owner != pop->id || cir_history_at (self, call)->settles != 0 ||
      (until != 0 && until != index))
    return;
  name_result (self, pop->promise, call);
  g_hash_table_insert (self->givers, key_of (cir_history_at (self, call)), key_of (made));
}

/* A request says more by its address, and an async function has a box of its own. */
static void
note_wait (CirHistory *self, const CirTransition *wait)
{
  guint call = cir_history_find_call (self, wait->owner);
  const CirTransition *helper = cir_history_at (self, call);

  if (wait->settles != 0 && wait->origin != CIR_ORIGIN_NETWORK && helper->text != NULL &&
      helper->settles == 0 && cir_history_find_namesake (self, helper->id) == 0)
    name_after (self, wait->id, call);
}

void
cir_history_index_names (CirHistory *self, guint index)
{
  const CirTransition *t = cir_history_at (self, index);

  if (t->kind == CIR_KIND_PROMISE_NEW)
    note_promise (self, t);
  else if (t->kind == CIR_KIND_POP && t->promise != 0)
    note_return (self, t, index);
  else if (t->kind == CIR_KIND_API_START)
    note_wait (self, t);
  else if (t->kind == CIR_KIND_REACT && t->origin == CIR_ORIGIN_AWAIT)
    name_after (self, t->id, cir_history_find_call (self, t->id));
}
