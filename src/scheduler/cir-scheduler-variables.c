/* The variables that a frame sees, gathered from its chain of scopes. */
#include "scheduler/cir-history.h"
#include "scheduler/cir-names.h"
#include "scheduler/cir-scheduler.h"

typedef struct
{
  const CirHistory *history;
  guint position;
  guint since;
  GArray *variables;
  GHashTable *seen; /* name → its place in `variables` */
} Gathering;

/* A frame that has just entered has no `step` yet, but its arguments are worth showing. */
static guint
find_first_scope (const CirHistory *history, guint frame)
{
  for (guint i = frame + 1; cir_history_links (history, i)->frame == frame; i++)
    if (cir_history_at (history, i)->kind == CIR_KIND_STEP)
      return cir_history_at (history, i)->scope;
  return 0;
}

/* Built-ins and jobs have no variables, so the code that called them stands in. */
static guint
find_scope (const CirHistory *history, guint thread, guint position, guint id)
{
  for (const CirLinks *top =
           cir_history_links (history, cir_history_find_last (history, thread, position));
       top->frame != 0; top = cir_history_links_before (history, top->frame))
    {
      const CirTransition *frame = cir_history_at (history, top->frame);

      if (frame->id == id)
        id = 0;
      if (id != 0 || !cir_origin_is_code (frame->origin))
        continue;
      return top->step != 0 ? cir_history_at (history, top->step)->scope
                            : find_first_scope (history, top->frame);
    }
  return id != 0 ? CIR_NEVER : 0;
}

static void
gather_scope (Gathering *self, const CirScopeRecord *scope, CirReach reach, const char *owner)
{
  guint n_writes = cir_count_below (scope->writes, self->position);
  guint first = self->variables->len;

  for (guint i = 0; i < n_writes; i++)
    {
      guint index = g_array_index (scope->writes, guint, i);
      const CirTransition *write = cir_history_at (self->history, index);
      CirVariable variable = {
        .reach = reach,
        .owner = owner,
        .name = write->label,
        .value = write->text != NULL ? write->text : "undefined",
        .promise = write->promise,
        .object = write->id,
        .changed = index >= self->since,
      };
      gpointer place;

      if (!g_hash_table_lookup_extended (self->seen, write->label, NULL, &place))
        {
          g_hash_table_insert (self->seen, (gpointer) write->label,
                               GUINT_TO_POINTER (self->variables->len));
          g_array_append_val (self->variables, variable);
        }
      else if (GPOINTER_TO_UINT (place) >= first) /* otherwise an inner one hides it */
        {
          g_array_index (self->variables, CirVariable, GPOINTER_TO_UINT (place)) = variable;
        }
    }
}

/* Returns: (nullable): the scope around @scope, which is always an older one */
static const CirScopeRecord *
find_outer (const CirHistory *history, const CirScopeRecord *scope)
{
  const CirScopeRecord *outer =
      cir_history_get_scope (history, cir_history_at (history, scope->opened)->scope);

  return outer != NULL && outer->opened < scope->opened ? outer : NULL;
}

static const char *
find_owner (const CirHistory *history, const CirScopeRecord *scope)
{
  for (; scope != NULL; scope = find_outer (history, scope))
    if (cir_history_at (history, scope->opened)->origin == CIR_ORIGIN_FUNCTION)
      return cir_history_at (history, scope->opened)->label;
  return NULL;
}

static void
gather (Gathering *self, const CirScopeRecord *scope)
{
  CirReach reach = CIR_REACH_LOCAL;

  for (; scope != NULL; scope = find_outer (self->history, scope))
    {
      CirOrigin origin = cir_history_at (self->history, scope->opened)->origin;

      if (origin == CIR_ORIGIN_SCRIPT)
        reach = CIR_REACH_GLOBAL;
      gather_scope (self, scope, reach,
                    reach == CIR_REACH_CLOSURE ? find_owner (self->history, scope) : NULL);
      if (origin == CIR_ORIGIN_FUNCTION && reach == CIR_REACH_LOCAL)
        reach = CIR_REACH_CLOSURE;
    }
}

GArray *
cir_scheduler_list_variables (CirScheduler *self, guint frame, guint since)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  Gathering gathering = {
    .history = cir_history_get (cir_scheduler_get_trace (self)),
    .position = cir_scheduler_get_position (self),
    .since = since,
    .variables = g_array_new (FALSE, FALSE, sizeof (CirVariable)),
    .seen = seen,
  };
  guint pause = cir_scheduler_find_pause (self, frame);
  guint named = cir_history_find_latest (gathering.history, frame, gathering.position);
  guint running = cir_history_get_running (gathering.history, gathering.position);
  guint scope = find_scope (
      gathering.history, named != 0 ? cir_history_at (gathering.history, named)->thread : running,
      pause != 0 ? pause : gathering.position, frame);

  if (scope == CIR_NEVER)
    scope = find_scope (gathering.history, running, gathering.position, 0);
  if (scope == 0)
    scope = cir_history_get_thread (gathering.history, running)->global_scope;
  if (cir_scheduler_has_variables (self))
    gather (&gathering, cir_history_get_scope (gathering.history, scope));
  return gathering.variables;
}

guint
cir_scheduler_find_pause (CirScheduler *self, guint frame)
{
  const CirHistory *history = cir_history_get (cir_scheduler_get_trace (self));
  guint index = cir_history_find_latest (history, frame, cir_scheduler_get_position (self));

  while (cir_history_at (history, index)->kind == CIR_KIND_REACT ||
         cir_history_at (history, index)->kind == CIR_KIND_ENQUEUE ||
         cir_history_at (history, index)->kind == CIR_KIND_DEQUEUE)
    index = cir_history_links (history, index)->previous;
  return cir_history_at (history, index)->kind == CIR_KIND_SUSPEND ? index : 0;
}

gboolean
cir_scheduler_has_variables (CirScheduler *self)
{
  return cir_scheduler_get_position (self) <=
         cir_history_get (cir_scheduler_get_trace (self))->variables_until;
}
