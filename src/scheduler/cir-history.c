#include "scheduler/cir-history.h"

#include "scheduler/cir-box.h"

static GQuark history_quark (void);
G_DEFINE_QUARK (cir_history, history)

static CirLinks *
links_at (CirHistory *self, guint index)
{
  return &g_array_index (self->links, CirLinks, index);
}

static void
end_wait (CirHistory *self, guint index)
{
  guint begun = links_at (self, index)->previous;
  CirPlace place;

  /* A timer can be started again while its callback is still on the stack. */
  if (cir_history_at (self, begun)->kind == CIR_KIND_POP)
    begun = links_at (self, begun)->previous;
  place = cir_place_after (cir_history_at (self, begun));
  if (place == CIR_PLACE_NONE || place == CIR_PLACE_STACK)
    return;
  links_at (self, begun)->until = index;
  links_at (self, index)->ended = begun;
}

static void
begin_wait (CirHistory *self, guint index)
{
  int list = cir_history_get_list (self, index);

  end_wait (self, index);
  links_at (self, index)->until = CIR_NEVER;
  if (list >= 0)
    g_array_append_val (self->waits[list], index);
}

static void
enter_frame (CirHistory *self, guint index)
{
  CirLinks *links = links_at (self, index);
  guint paused = cir_history_at (self, index)->kind == CIR_KIND_RESUME
                     ? cir_history_find_previous (self, index, CIR_KIND_SUSPEND)
                     : 0;

  links->frame = index;
  links->until = CIR_NEVER;
  links->step = paused != 0 ? cir_history_links_before (self, paused)->step : 0;
}

static void
leave_frame (CirHistory *self, guint id, guint index)
{
  CirLinks *links = links_at (self, index);
  guint frame = links->frame;

  if (frame == 0 || cir_history_at (self, frame)->id != id)
    return;
  links_at (self, frame)->until = index;
  links->frame = cir_history_links_before (self, frame)->frame;
  links->step = cir_history_links_before (self, frame)->step;
}

/* Links @index to the last transition with the same id. */
static void
link_to_previous (CirHistory *self, guint id, guint index)
{
  links_at (self, index)->previous =
      GPOINTER_TO_UINT (g_hash_table_lookup (self->latest, GUINT_TO_POINTER (id)));
  g_hash_table_insert (self->latest, GUINT_TO_POINTER (id), GUINT_TO_POINTER (index));
}

static void
index_call (CirHistory *self, const CirTransition *t, guint index)
{
  if ((t->origin == CIR_ORIGIN_FUNCTION || t->origin == CIR_ORIGIN_SCRIPT) &&
      (t->kind == CIR_KIND_PUSH || t->kind == CIR_KIND_CALL) &&
      cir_history_find_call (self, t->id) == 0)
    g_hash_table_insert (self->calls, GUINT_TO_POINTER (t->id), GUINT_TO_POINTER (index));
}

static void
add_line (CirHistory *self, guint index)
{
  CirLineRecord line = { index, self->logs->len };

  g_array_append_val (self->lines, line);
}

static void
index_log (CirHistory *self, const CirTransition *t, guint index)
{
  const CirTransition *last = cir_history_at (
      self, self->lines->len > 0
                ? g_array_index (self->lines, CirLineRecord, self->lines->len - 1).index
                : 0);

  if (last->kind != CIR_KIND_LOG || g_strcmp0 (last->text, t->text) != 0 ||
      last->level != t->level || last->thread != t->thread)
    add_line (self, index);
  g_array_append_val (self->logs, index);
}

static void
index_transition (CirHistory *self, guint index)
{
  const CirTransition *t = cir_trace_get (self->trace, index);

  CirKind kind = index > 0 ? t->kind : CIR_KIND_START;
  CirThreadRecord *thread;
  const CirLinks *before;

  g_array_append_vals (self->links, &(CirLinks){ 0 }, 1);
  thread = cir_history_index_thread (self, index);
  before = cir_history_links_before (self, index);
  *links_at (self, index) = (CirLinks){ .frame = before->frame, .step = before->step };

  switch (kind)
    {
    case CIR_KIND_START:
      self->runtime = t->runtime;
      break;
    case CIR_KIND_STEP:
      links_at (self, index)->step = index;
      if (t->scope == 0 && self->variables_until == CIR_NEVER)
        self->variables_until = index;
      break;
    case CIR_KIND_PHASE:
      g_array_append_val (thread->phases, index);
      break;
    case CIR_KIND_PAGE:
      g_array_append_val (self->pages, index);
      break;
    case CIR_KIND_PAINT:
      g_array_append_val (self->paints, index);
      break;
    case CIR_KIND_NOTE:
      g_array_append_val (self->notes, index);
      if (t->note == CIR_NOTE_DIALOG)
        add_line (self, index);
      break;
    case CIR_KIND_LOG:
      index_log (self, t, index);
      break;
    case CIR_KIND_FILE:
    case CIR_KIND_THREAD_START:
    case CIR_KIND_THREAD_END:
    case CIR_KIND_SKIP:
    case CIR_KIND_SCOPE:
    case CIR_KIND_VARIABLE:
    case CIR_KIND_END:
      break;
    case CIR_KIND_PUSH:
    case CIR_KIND_RESUME:
      link_to_previous (self, t->id, index);
      end_wait (self, index);
      enter_frame (self, index);
      break;
    case CIR_KIND_POP:
    case CIR_KIND_SUSPEND:
      link_to_previous (self, t->id, index);
      leave_frame (self, t->id, index);
      break;
    case CIR_KIND_REACT:
      link_to_previous (self, t->id, index);
      if (t->state == CIR_STATE_PENDING)
        begin_wait (self, index);
      break;
    case CIR_KIND_API_START:
    case CIR_KIND_ENQUEUE:
      link_to_previous (self, t->id, index);
      begin_wait (self, index);
      break;
    case CIR_KIND_API_END:
    case CIR_KIND_DEQUEUE:
    case CIR_KIND_CANCEL:
      cir_history_index_pool (self, index);
      link_to_previous (self, t->id, index);
      end_wait (self, index);
      break;
    case CIR_KIND_CALL:
    case CIR_KIND_OBJECT:
    case CIR_KIND_PROMISE_NEW:
    case CIR_KIND_PROMISE_SETTLE:
      link_to_previous (self, t->id, index);
      break;
    case CIR_KIND_BUFFER:
      cir_history_index_buffer (self, index);
      break;
    case CIR_KIND_SEAT:
      cir_history_index_pool (self, index);
      break;
    }
  index_call (self, t, index);
  cir_history_index_promises (self, index);
  cir_history_index_names (self, index);
  cir_history_index_segments (self, index);
}

static void
free_promise (gpointer data)
{
  CirPromiseRecord *promise = data;

  g_clear_pointer (&promise->reacts, g_array_unref);
  g_free (promise);
}

static void
free_scope (gpointer data)
{
  CirScopeRecord *scope = data;

  g_array_unref (scope->writes);
  g_clear_pointer (&scope->held, g_hash_table_unref);
  g_free (scope);
}

#define NEW_ARRAY(type) g_array_new (FALSE, FALSE, sizeof (type))

static CirHistory *
history_new (CirTrace *trace)
{
  CirHistory *self = g_new0 (CirHistory, 1);

  self->trace = trace;
  self->variables_until = CIR_NEVER;
  self->links = NEW_ARRAY (CirLinks);
  for (guint i = 0; i < CIR_N_QUEUES; i++)
    self->waits[i] = NEW_ARRAY (guint);
  self->sides = NEW_ARRAY (guint);
  self->visits = NEW_ARRAY (guint);
  self->paints = NEW_ARRAY (guint);
  self->pages = NEW_ARRAY (guint);
  self->notes = NEW_ARRAY (guint);
  self->logs = NEW_ARRAY (guint);
  self->slots = NEW_ARRAY (guint);
  self->pool = NEW_ARRAY (CirPoolStay);
  self->threads = g_ptr_array_new_with_free_func (cir_thread_record_free);
  self->lines = NEW_ARRAY (CirLineRecord);
  self->shelf = NEW_ARRAY (CirShelfStay);
  self->departures = NEW_ARRAY (CirDeparture);
  self->segments = NEW_ARRAY (CirSegmentRecord);
  self->series = NEW_ARRAY (CirSeries);
  self->promises = g_hash_table_new_full (NULL, NULL, NULL, free_promise);
  self->scopes = g_hash_table_new_full (NULL, NULL, NULL, free_scope);
  self->buffers = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  self->pooled = g_hash_table_new (NULL, NULL);
  self->calls = g_hash_table_new (NULL, NULL);
  self->namesakes = g_hash_table_new (NULL, NULL);
  self->givers = g_hash_table_new (NULL, NULL);
  self->latest = g_hash_table_new (NULL, NULL);
  self->frame_scopes = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->callbacks = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  return self;
}

static void
history_free (gpointer data)
{
  CirHistory *self = data;
  GArray *arrays[] = {
    self->links, self->sides,      self->visits,   self->pool,   self->paints,
    self->pages, self->notes,      self->logs,     self->slots,  self->lines,
    self->shelf, self->departures, self->segments, self->series,
  };
  GHashTable *tables[] = {
    self->promises, self->scopes,       self->calls,     self->namesakes, self->givers,
    self->latest,   self->frame_scopes, self->callbacks, self->buffers,   self->pooled,
  };

  for (guint i = 0; i < CIR_N_QUEUES; i++)
    g_array_unref (self->waits[i]);
  for (guint i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_array_unref (arrays[i]);
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    g_hash_table_unref (tables[i]);
  g_ptr_array_unref (self->threads);
  g_free (self);
}

const CirHistory *
cir_history_get (CirTrace *trace)
{
  CirHistory *self = g_object_get_qdata (G_OBJECT (trace), history_quark ());
  guint length = cir_trace_get_length (trace);

  if (self == NULL)
    {
      self = history_new (trace);
      g_object_set_qdata_full (G_OBJECT (trace), history_quark (), self, history_free);
    }
  while (self->links->len < length)
    index_transition (self, self->links->len);
  return self;
}
