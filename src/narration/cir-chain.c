#include "narration/cir-chain.h"

#include "narration/cir-narrator.h"

static guint
find_parent (const CirHistory *history, guint index)
{
  const CirTransition *t = cir_history_at (history, index);
  const CirLinks *links = cir_history_links (history, index);

  if (t->kind == CIR_KIND_DEQUEUE || t->kind == CIR_KIND_API_END)
    return links->ended;
  if (links->previous + 1 == index && cir_history_at (history, index - 1)->kind == CIR_KIND_DEQUEUE)
    return links->previous;
  /* What a handler returns settles a promise, just after the handler has left the stack. */
  if (t->kind == CIR_KIND_PROMISE_SETTLE &&
      cir_history_at (history, index - 1)->kind == CIR_KIND_POP &&
      cir_history_at (history, cir_history_frame_before (history, index - 1))->settles == t->id)
    return cir_history_frame_before (history, index - 1);
  if (t->kind == CIR_KIND_LOG && cir_history_get_promise (history, t->promise) != NULL)
    return MIN (cir_history_get_promise (history, t->promise)->settled, index - 1);
  return t->cause < index ? t->cause : 0;
}

/* A handler needs both a `then` and a settled promise; a listener needs an event and to be added.
 * Returns: the cause of @index that is off its main chain, or 0 */
static guint
find_other_cause (const CirHistory *history, guint index)
{
  const CirTransition *t = cir_history_at (history, index);

  if (t->kind == CIR_KIND_ENQUEUE && t->promise != 0)
    return cir_history_links (history, index)->ended;
  return cir_narrator_find_listener (history, t->from, index);
}

gboolean
cir_chain_is_told_only_when_asked (const CirTransition *t)
{
  return t->kind == CIR_KIND_PROMISE_SETTLE ||
         (t->kind == CIR_KIND_PUSH &&
          (t->origin == CIR_ORIGIN_BUILTIN || t->origin == CIR_ORIGIN_SCRIPT));
}

/* Some transitions are told by the link next to them. */
static gboolean
is_link (const CirHistory *history, guint index)
{
  const CirTransition *t = cir_history_at (history, index);

  if (cir_chain_is_told_only_when_asked (t))
    return FALSE;
  if (t->kind == CIR_KIND_PUSH || t->kind == CIR_KIND_RESUME)
    return t->origin == CIR_ORIGIN_FUNCTION &&
           (cir_history_at (history, index - 1)->kind != CIR_KIND_DEQUEUE || t->from != 0);
  if (t->kind == CIR_KIND_ENQUEUE && cir_history_at (history, index - 1)->kind == CIR_KIND_REACT)
    return FALSE;
  return t->kind != CIR_KIND_API_END;
}

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return *(const guint *) a < *(const guint *) b ? -1 : *(const guint *) a > *(const guint *) b;
}

GArray *
cir_chain_list_links (const CirHistory *history, guint index)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *links = g_array_new (FALSE, FALSE, sizeof (guint));

  for (; index != 0; index = find_parent (history, index))
    {
      guint pair[] = { index, find_other_cause (history, index) };

      for (guint i = 0; i < G_N_ELEMENTS (pair); i++)
        if (pair[i] != 0 && is_link (history, pair[i]) &&
            g_hash_table_add (seen, GUINT_TO_POINTER (pair[i])))
          g_array_append_val (links, pair[i]);
    }
  g_array_sort (links, compare_indexes);
  return links;
}
