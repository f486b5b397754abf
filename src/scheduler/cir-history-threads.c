/* The threads of a run. Their transitions alternate in one trace, so each thread notes only where
 * it was left. */
#include "scheduler/cir-history.h"

static CirThreadRecord *
record_new (void)
{
  CirThreadRecord *record = g_new0 (CirThreadRecord, 1);

  record->ended = CIR_NEVER;
  record->leavings = g_array_new (FALSE, FALSE, sizeof (guint));
  record->phases = g_array_new (FALSE, FALSE, sizeof (guint));
  record->loose = g_array_new (FALSE, FALSE, sizeof (guint));
  return record;
}

void
cir_thread_record_free (gpointer record)
{
  CirThreadRecord *self = record;

  g_array_unref (self->leavings);
  g_array_unref (self->phases);
  g_array_unref (self->loose);
  g_free (self);
}

static guint
take_slot (CirHistory *self, guint thread)
{
  guint slot = 0;

  while (slot < self->slots->len &&
         cir_history_get_thread (self, g_array_index (self->slots, guint, slot))->ended ==
             CIR_NEVER)
    slot++;
  g_array_set_size (self->slots, MAX (self->slots->len, slot + 1));
  g_array_index (self->slots, guint, slot) = thread;
  return slot;
}

CirThreadRecord *
cir_history_index_thread (CirHistory *self, guint index)
{
  const CirTransition *t = cir_history_at (self, index);
  guint left = cir_history_at (self, index - 1)->thread;
  guint last = index - 1;
  CirThreadRecord *record;

  while (self->threads->len <= t->thread)
    g_ptr_array_add (self->threads, record_new ());
  record = self->threads->pdata[t->thread];

  if (left != t->thread)
    g_array_append_val (((CirThreadRecord *) self->threads->pdata[left])->leavings, last);
  if (t->thread == 0)
    return record;

  if (left != t->thread)
    g_array_append_val (self->visits, index);
  if (record->started == 0)
    {
      record->started = index;
      record->slot = take_slot (self, t->thread);
    }
  if (t->kind == CIR_KIND_THREAD_END)
    record->ended = index;
  return record;
}

const CirThreadRecord *
cir_history_get_thread (const CirHistory *self, guint thread)
{
  static const CirThreadRecord none = { .ended = CIR_NEVER };

  return thread < self->threads->len ? self->threads->pdata[thread] : &none;
}

guint
cir_history_find_last (const CirHistory *self, guint thread, guint position)
{
  position = MIN (position, self->links->len);
  if (position == 0 || thread >= self->threads->len)
    return 0;
  if (cir_history_at (self, position - 1)->thread == thread)
    return position - 1;
  return cir_last_below (cir_history_get_thread (self, thread)->leavings, position);
}

const CirLinks *
cir_history_links_before (const CirHistory *self, guint index)
{
  if (self->threads->len < 2)
    return cir_history_links (self, index - 1);
  return cir_history_links (
      self, cir_history_find_last (self, cir_history_at (self, index)->thread, index));
}

guint
cir_history_frame_before (const CirHistory *self, guint index)
{
  return cir_history_links_before (self, index)->frame;
}

guint
cir_history_get_running (const CirHistory *self, guint position)
{
  guint count = self->threads->len > 1 ? cir_count_below (self->segments, position) : 0;

  return count > 0 ? g_array_index (self->segments, CirSegmentRecord, count - 1).thread : 0;
}

guint
cir_history_get_sender (const CirHistory *self, guint index)
{
  const CirTransition *t = cir_history_at (self, index);

  if (t->kind != CIR_KIND_API_START || t->origin != CIR_ORIGIN_MESSAGE || t->cause == 0)
    return t->thread;
  return cir_history_at (self, t->cause)->thread;
}

gboolean
cir_history_is_posting (const CirHistory *self, guint index)
{
  return cir_history_get_sender (self, index) != cir_history_at (self, index)->thread;
}

CirPhase
cir_history_get_phase (const CirHistory *self, guint thread, guint position)
{
  GArray *phases = cir_history_get_thread (self, thread)->phases;

  return cir_history_at (self, phases != NULL ? cir_last_below (phases, position) : 0)->phase;
}
