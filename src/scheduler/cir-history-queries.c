/* What can be asked of a history once it is indexed. */
#include "scheduler/cir-history.h"

const CirTransition *
cir_history_at (const CirHistory *self, guint index)
{
  static const CirTransition none;

  return index > 0 && index < self->links->len ? cir_trace_get (self->trace, index) : &none;
}

const CirLinks *
cir_history_links (const CirHistory *self, guint index)
{
  static const CirLinks none;

  return index < self->links->len ? &g_array_index (self->links, CirLinks, index) : &none;
}

guint
cir_history_find_previous (const CirHistory *self, guint index, CirKind kind)
{
  do
    index = cir_history_links (self, index)->previous;
  while (index != 0 && cir_history_at (self, index)->kind != kind);
  return index;
}

guint
cir_history_find_latest (const CirHistory *self, guint id, guint position)
{
  guint index = GPOINTER_TO_UINT (g_hash_table_lookup (self->latest, GUINT_TO_POINTER (id)));

  while (index != 0 && index >= position)
    index = cir_history_links (self, index)->previous;
  return index;
}

int
cir_history_get_list (const CirHistory *self, guint index)
{
  const CirTransition *t = cir_history_at (self, index);

  if (t->kind == CIR_KIND_API_START)
    return CIR_LIST_APIS;
  return t->kind == CIR_KIND_ENQUEUE && t->queue != CIR_QUEUE_NONE ? (int) t->queue : -1;
}

gboolean
cir_history_lasts (const CirHistory *self, guint index, guint position)
{
  return index < position && cir_history_links (self, index)->until >= position;
}

GArray *
cir_history_filter (const CirHistory *self, GArray *begun, guint position)
{
  guint n_begun = begun != NULL ? cir_count_below (begun, position) : 0;
  GArray *lasting = g_array_sized_new (FALSE, FALSE, sizeof (guint), n_begun);
  guint n_lasting = 0;

  g_array_set_size (lasting, n_begun);
  for (guint i = 0; i < n_begun; i++)
    {
      guint index = g_array_index (begun, guint, i);

      if (g_array_index (self->links, CirLinks, index).until >= position)
        g_array_index (lasting, guint, n_lasting++) = index;
    }
  return g_array_set_size (lasting, n_lasting);
}

guint
cir_history_find_call (const CirHistory *self, guint id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->calls, GUINT_TO_POINTER (id)));
}

guint
cir_history_find_last_pause (const CirHistory *self, guint id, guint position)
{
  guint last = GPOINTER_TO_UINT (g_hash_table_lookup (self->latest, GUINT_TO_POINTER (id)));

  return cir_history_at (self, last)->kind == CIR_KIND_REACT &&
                 cir_history_lasts (self, last, position)
             ? last
             : 0;
}

guint
cir_history_find_async_frame (const CirHistory *self, guint id)
{
  const CirPromiseRecord *promise = cir_history_get_promise (self, id);
  guint owner = cir_history_at (self, promise != NULL ? promise->made : 0)->owner;
  guint call = cir_history_find_call (self, owner);

  return call != 0 && cir_history_at (self, call)->settles == id ? call : 0;
}

const CirPromiseRecord *
cir_history_get_promise (const CirHistory *self, guint id)
{
  return g_hash_table_lookup (self->promises, GUINT_TO_POINTER (id));
}

const CirScopeRecord *
cir_history_get_scope (const CirHistory *self, guint id)
{
  return g_hash_table_lookup (self->scopes, GUINT_TO_POINTER (id));
}

guint
cir_count_below (GArray *array, guint value)
{
  gsize stride = g_array_get_element_size (array) / sizeof (guint);
  guint low = 0;
  guint high = array->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (g_array_index (array, guint, middle * stride) < value)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

guint
cir_last_below (GArray *indexes, guint position)
{
  guint count = cir_count_below (indexes, position);

  return count > 0 ? g_array_index (indexes, guint, count - 1) : 0;
}
