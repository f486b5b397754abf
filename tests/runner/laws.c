#include "laws.h"

typedef enum
{
  NOWHERE,
  ON_STACK,
  IN_WEB_APIS,
  PARKED,
  IN_QUEUE,
} Place;

/* Each thread is checked by itself, with its own stack and queues. */
typedef struct
{
  guint thread;
  CirTrace *trace;
  guint index;
  gboolean is_node;
  gboolean has_ended;
  GArray *stack;
  GQueue queues[CIR_N_QUEUES];
  GHashTable *places;
  GHashTable *promises;
  GHashTable *calls;
} Checker;

#define REQUIRE(condition) require (self, (condition), #condition)

static void
require (Checker *self, gboolean holds, const char *law)
{
  g_autoptr (GString) json = NULL;

  if (holds)
    return;
  json = g_string_new (NULL);
  cir_transition_append_json (cir_trace_get (self->trace, self->index), json);
  g_error ("Transition %u breaks \"%s\": %s", self->index, law, json->str);
}

static guint
lookup (GHashTable *table, guint id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (table, GUINT_TO_POINTER (id)));
}

static void
store (GHashTable *table, guint id, guint value)
{
  g_hash_table_insert (table, GUINT_TO_POINTER (id), GUINT_TO_POINTER (value));
}

static void
check_dequeue (Checker *self, const CirTransition *t)
{
  gboolean is_task = t->queue != CIR_QUEUE_MICROTASK && t->queue != CIR_QUEUE_TICK;
  const CirTransition *next = cir_trace_get (self->trace, self->index + 1);

  for (guint i = self->index + 2;
       (next->thread != t->thread || next->kind == CIR_KIND_FILE) && next->kind != CIR_KIND_END;
       i++)
    next = cir_trace_get (self->trace, i);

  REQUIRE (self->stack->len == 0);
  REQUIRE (GPOINTER_TO_UINT (g_queue_pop_head (&self->queues[t->queue])) == t->id);
  REQUIRE (next->kind == CIR_KIND_END ||
           ((next->kind == CIR_KIND_PUSH || next->kind == CIR_KIND_RESUME) && next->id == t->id));

  /* Node.js skips a drain after an uncaught exception. */
  if (is_task && !self->is_node)
    REQUIRE (g_queue_is_empty (&self->queues[CIR_QUEUE_MICROTASK]));
}

/* Returns: where the box is afterwards */
static Place
check_move (Checker *self, const CirTransition *t, Place place)
{
  switch (t->kind)
    {
    case CIR_KIND_PUSH:
    case CIR_KIND_RESUME:
      REQUIRE (place == NOWHERE && t->label != NULL);
      g_array_append_val (self->stack, t->id);
      return ON_STACK;
    case CIR_KIND_POP:
    case CIR_KIND_SUSPEND:
      REQUIRE (place == ON_STACK);
      REQUIRE (g_array_index (self->stack, guint, self->stack->len - 1) == t->id);
      g_array_set_size (self->stack, self->stack->len - 1);
      return NOWHERE;
    case CIR_KIND_API_START:
      REQUIRE (place == NOWHERE && t->label != NULL);
      return IN_WEB_APIS;
    case CIR_KIND_API_END:
      REQUIRE (place == IN_WEB_APIS);
      return NOWHERE;
    case CIR_KIND_REACT:
      REQUIRE (place == NOWHERE && t->label != NULL);
      REQUIRE (t->promise == 0 || lookup (self->promises, t->promise) == t->state);
      return t->state == CIR_STATE_PENDING ? PARKED : NOWHERE;
    case CIR_KIND_ENQUEUE:
      REQUIRE ((place == NOWHERE || place == PARKED) && t->label != NULL);
      REQUIRE (place != PARKED || lookup (self->promises, t->promise) > CIR_STATE_PENDING);
      g_queue_push_tail (&self->queues[t->queue], GUINT_TO_POINTER (t->id));
      return IN_QUEUE;
    case CIR_KIND_DEQUEUE:
      check_dequeue (self, t);
      return NOWHERE;
    case CIR_KIND_CANCEL:
      REQUIRE (place != NOWHERE && place != ON_STACK);
      for (guint i = 0; i < CIR_N_QUEUES; i++)
        g_queue_remove (&self->queues[i], GUINT_TO_POINTER (t->id));
      return NOWHERE;
    case CIR_KIND_START:
    case CIR_KIND_STEP:
    case CIR_KIND_PROMISE_NEW:
    case CIR_KIND_PROMISE_SETTLE:
    case CIR_KIND_PHASE:
    case CIR_KIND_PAGE:
    case CIR_KIND_PAINT:
    case CIR_KIND_SKIP:
    case CIR_KIND_LOG:
    case CIR_KIND_SCOPE:
    case CIR_KIND_CALL:
    case CIR_KIND_VARIABLE:
    case CIR_KIND_OBJECT:
    case CIR_KIND_FILE:
    case CIR_KIND_THREAD_START:
    case CIR_KIND_THREAD_END:
    case CIR_KIND_BUFFER:
    case CIR_KIND_SEAT:
    case CIR_KIND_NOTE:
    case CIR_KIND_END:
      break;
    }
  return place;
}

static void
check_cleared (Checker *self)
{
  GHashTableIter iter;
  gpointer place;

  g_hash_table_iter_init (&iter, self->places);
  while (g_hash_table_iter_next (&iter, NULL, &place))
    REQUIRE (GPOINTER_TO_UINT (place) == NOWHERE || GPOINTER_TO_UINT (place) == PARKED);
  self->has_ended = TRUE;
}

static void
check_transition (Checker *self, const CirTransition *t)
{
  REQUIRE (t->time >= cir_trace_get (self->trace, self->index - 1)->time);
  REQUIRE (t->cause < self->index);
  if (t->thread != self->thread && t->kind != CIR_KIND_END)
    return;
  REQUIRE (!self->has_ended || t->kind == CIR_KIND_END);
  store (self->places, t->id, check_move (self, t, lookup (self->places, t->id)));

  REQUIRE (t->owner == 0 || lookup (self->calls, t->owner));
  if (t->kind == CIR_KIND_PUSH || t->kind == CIR_KIND_CALL)
    store (self->calls, t->id, TRUE);

  if (t->kind == CIR_KIND_PROMISE_NEW)
    {
      REQUIRE (lookup (self->promises, t->id) == CIR_STATE_NONE);
      store (self->promises, t->id, CIR_STATE_PENDING);
    }
  else if (t->kind == CIR_KIND_PROMISE_SETTLE)
    {
      REQUIRE (lookup (self->promises, t->id) == CIR_STATE_PENDING);
      store (self->promises, t->id, t->state);
    }
  else if (t->kind == CIR_KIND_END && t->reason == CIR_REASON_IDLE)
    REQUIRE (self->stack->len == 0 || self->thread != 0);
  else if (t->kind == CIR_KIND_THREAD_END)
    check_cleared (self);
}

static void
check_thread (CirTrace *trace, guint thread)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) promises = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) calls = g_hash_table_new (NULL, NULL);
  Checker checker = {
    .thread = thread,
    .trace = trace,
    .stack = stack,
    .places = places,
    .promises = promises,
    .calls = calls,
  };

  checker.is_node = cir_trace_get (trace, 0)->runtime == CIR_RUNTIME_NODE;
  for (checker.index = 1; checker.index < cir_trace_get_length (trace); checker.index++)
    check_transition (&checker, cir_trace_get (trace, checker.index));
  for (guint i = 0; i < CIR_N_QUEUES; i++)
    g_queue_clear (&checker.queues[i]);
}

void
assert_trace_laws (CirTrace *trace)
{
  guint last = 0;

  g_assert_nonnull (cir_trace_get_end (trace));
  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    last = MAX (last, (guint) cir_trace_get (trace, i)->thread);
  for (guint thread = 0; thread <= last; thread++)
    check_thread (trace, thread);
}

char *
dup_console (CirTrace *trace)
{
  GString *console = g_string_new (NULL);

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    if (cir_trace_get (trace, i)->kind == CIR_KIND_LOG)
      g_string_append_printf (console, "%s%s", cir_trace_get (trace, i)->text,
                              cir_trace_get (trace, i)->fact == CIR_FACT_OPEN_LINE ? "" : "\n");
  return g_string_free (console, FALSE);
}

char *
dup_json (CirTrace *trace, guint length)
{
  GString *json = g_string_new (NULL);

  for (guint i = 0; i < MIN (length, cir_trace_get_length (trace)); i++)
    cir_transition_append_json (cir_trace_get (trace, i), json);
  return g_string_free (json, FALSE);
}
