/* Decides when each promise is on the shelf. A pending one always is. A settled one that no
 * variable holds leaves when the loop moves on, and comes back if the code uses it again. */
#include "scheduler/cir-history.h"

static CirPromiseRecord *
find_promise (CirHistory *self, guint id)
{
  return g_hash_table_lookup (self->promises, GUINT_TO_POINTER (id));
}

static CirThreadRecord *
find_thread (CirHistory *self, guint index)
{
  return self->threads->pdata[cir_history_at (self, index)->thread];
}

static CirShelfStay *
find_open_stay (CirHistory *self, const CirPromiseRecord *promise)
{
  CirShelfStay *stay =
      promise->stay != 0 ? &g_array_index (self->shelf, CirShelfStay, promise->stay - 1) : NULL;

  return stay != NULL && stay->until == CIR_NEVER ? stay : NULL;
}

/* Returns: (nullable): the promise, now on the shelf */
static CirPromiseRecord *
show (CirHistory *self, guint id, guint index)
{
  CirPromiseRecord *promise = find_promise (self, id);

  if (promise == NULL)
    return NULL;
  if (find_open_stay (self, promise) == NULL)
    {
      CirShelfStay stay = { index, CIR_NEVER, id, promise->stay };

      g_array_append_val (self->shelf, stay);
      promise->stay = self->shelf->len;
    }
  g_array_append_val (find_thread (self, index)->loose, id);
  return promise;
}

static void
sweep (CirHistory *self, guint index)
{
  GArray *loose = find_thread (self, index)->loose;

  for (guint i = 0; i < loose->len; i++)
    {
      CirPromiseRecord *promise = find_promise (self, g_array_index (loose, guint, i));
      CirShelfStay *stay = find_open_stay (self, promise);
      CirDeparture departure = { index, promise->stay - 1 };

      if (stay == NULL || promise->settled == 0 || promise->holders > 0)
        continue;
      stay->until = index;
      g_array_append_val (self->departures, departure);
    }
  g_array_set_size (loose, 0);
}

/* A worker's promises go with it, settled or not. */
static void
sweep_thread (CirHistory *self, guint index)
{
  for (guint i = cir_count_below (self->shelf, find_thread (self, index)->started);
       i < self->shelf->len; i++)
    {
      CirShelfStay *stay = &g_array_index (self->shelf, CirShelfStay, i);
      CirDeparture departure = { index, i };

      if (stay->until != CIR_NEVER || find_thread (self, stay->since) != find_thread (self, index))
        continue;
      stay->until = index;
      g_array_append_val (self->departures, departure);
    }
}

static void
add_promise (CirHistory *self, guint id, guint index)
{
  CirPromiseRecord *promise;

  if (id == 0 || find_promise (self, id) != NULL)
    return;
  promise = g_new0 (CirPromiseRecord, 1);
  promise->made = index;
  g_hash_table_insert (self->promises, GUINT_TO_POINTER (id), promise);
  show (self, id, index);
}

static void
settle (CirHistory *self, guint id, guint index)
{
  CirPromiseRecord *promise = show (self, id, index);

  if (promise != NULL && promise->settled == 0)
    promise->settled = index;
}

static void
react (CirHistory *self, const CirTransition *t, guint index)
{
  CirPromiseRecord *promise = show (self, t->promise, index);

  if (promise != NULL && promise->reported != 0 && promise->late == 0)
    promise->late = index;
  if (promise == NULL || t->state != CIR_STATE_PENDING)
    return;
  if (promise->reacts == NULL)
    promise->reacts = g_array_sized_new (FALSE, FALSE, sizeof (guint), 1);
  g_array_append_val (promise->reacts, index);
}

/* A promise that the story speaks of is on the shelf. */
static void
report (CirHistory *self, const CirTransition *t, guint index)
{
  CirPromiseRecord *promise = show (self, t->promise, index);

  if (promise != NULL && t->kind == CIR_KIND_LOG)
    promise->reported = index;
}

static gboolean
release (gpointer name, gpointer value, gpointer data)
{
  CirHistory *self = data;
  guint id = GPOINTER_TO_UINT (value);

  find_promise (self, id)->holders--;
  g_array_append_val (find_thread (self, find_promise (self, id)->made)->loose, id);
  return TRUE;
}

/* A function's variables are taken to go with it, as the trace does not say what closures keep. */
static void
release_frame (CirHistory *self, guint id)
{
  GPtrArray *scopes = g_hash_table_lookup (self->frame_scopes, GUINT_TO_POINTER (id));

  if (scopes == NULL)
    return;
  for (guint i = 0; i < scopes->len; i++)
    g_hash_table_foreach_remove (((CirScopeRecord *) scopes->pdata[i])->held, release, self);
  g_hash_table_remove (self->frame_scopes, GUINT_TO_POINTER (id));
}

static void
start_holding (CirHistory *self, CirScopeRecord *scope)
{
  gpointer owner = GUINT_TO_POINTER (scope->owner);
  GPtrArray *scopes = g_hash_table_lookup (self->frame_scopes, owner);

  scope->held = g_hash_table_new (g_str_hash, g_str_equal);
  if (cir_history_at (self, scope->opened)->origin == CIR_ORIGIN_SCRIPT)
    return;
  if (scopes == NULL)
    {
      scopes = g_ptr_array_new ();
      g_hash_table_insert (self->frame_scopes, owner, scopes);
    }
  g_ptr_array_add (scopes, scope);
}

static void
write_variable (CirHistory *self, const CirTransition *t, guint index)
{
  CirScopeRecord *scope = g_hash_table_lookup (self->scopes, GUINT_TO_POINTER (t->scope));
  CirPromiseRecord *promise;
  gpointer old;

  if (scope == NULL || t->label == NULL)
    return;
  g_array_append_val (scope->writes, index);

  if (scope->held != NULL && g_hash_table_steal_extended (scope->held, t->label, NULL, &old))
    release (NULL, old, self);
  promise = show (self, t->promise, index);
  if (promise == NULL)
    return;
  if (scope->held == NULL)
    start_holding (self, scope);
  g_hash_table_insert (scope->held, (gpointer) t->label, GUINT_TO_POINTER (t->promise));
  promise->holders++;
  if (promise->named == 0)
    promise->named = index;
}

static void
add_scope (CirHistory *self, const CirTransition *t, guint index)
{
  CirThreadRecord *thread = find_thread (self, index);
  guint frame = cir_history_frame_before (self, index);
  CirScopeRecord *scope;

  if (t->id == 0 || cir_history_get_scope (self, t->id) != NULL)
    return;
  scope = g_new0 (CirScopeRecord, 1);
  scope->opened = index;
  scope->owner = cir_history_at (self, frame)->id;
  scope->writes = g_array_new (FALSE, FALSE, sizeof (guint));
  g_hash_table_insert (self->scopes, GUINT_TO_POINTER (t->id), scope);
  if (t->origin == CIR_ORIGIN_SCRIPT &&
      (thread->global_scope == 0 || cir_history_at (self, frame)->range.file == 0))
    thread->global_scope = t->id;
}

void
cir_history_index_promises (CirHistory *self, guint index)
{
  const CirTransition *t = cir_history_at (self, index);

  switch (t->kind)
    {
    case CIR_KIND_PROMISE_NEW:
      add_promise (self, t->id, index);
      break;
    case CIR_KIND_PROMISE_SETTLE:
      settle (self, t->id, index);
      break;
    case CIR_KIND_REACT:
      react (self, t, index);
      break;
    case CIR_KIND_LOG:
    case CIR_KIND_NOTE:
      report (self, t, index);
      break;
    case CIR_KIND_SCOPE:
      add_scope (self, t, index);
      break;
    case CIR_KIND_VARIABLE:
      write_variable (self, t, index);
      break;
    case CIR_KIND_POP:
      release_frame (self, t->id);
      break;
    case CIR_KIND_DEQUEUE:
    case CIR_KIND_END:
      sweep (self, index);
      break;
    case CIR_KIND_THREAD_END:
      sweep_thread (self, index);
      break;
    case CIR_KIND_PHASE:
      if (t->phase == CIR_PHASE_WAIT)
        sweep (self, index);
      break;
    case CIR_KIND_START:
    case CIR_KIND_PUSH:
    case CIR_KIND_SUSPEND:
    case CIR_KIND_RESUME:
    case CIR_KIND_STEP:
    case CIR_KIND_API_START:
    case CIR_KIND_API_END:
    case CIR_KIND_ENQUEUE:
    case CIR_KIND_CANCEL:
    case CIR_KIND_PAGE:
    case CIR_KIND_PAINT:
    case CIR_KIND_SKIP:
    case CIR_KIND_CALL:
    case CIR_KIND_OBJECT:
    case CIR_KIND_FILE:
    case CIR_KIND_THREAD_START:
    case CIR_KIND_BUFFER:
    case CIR_KIND_SEAT:
      break;
    }
}
