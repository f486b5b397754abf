#include "config.h"

#include "scheduler/cir-streams.h"

#include <glib/gi18n.h>

void
cir_history_index_buffer (CirHistory *self, guint index)
{
  gpointer id = GUINT_TO_POINTER (cir_history_at (self, index)->id);
  GArray *changes = g_hash_table_lookup (self->buffers, id);

  if (changes == NULL)
    {
      changes = g_array_new (FALSE, FALSE, sizeof (guint));
      g_hash_table_insert (self->buffers, id, changes);
      g_array_append_val (self->sides, index);
    }
  g_array_append_val (changes, index);
}

guint
cir_streams_find_state (const CirHistory *history, guint id, guint position)
{
  GArray *changes = g_hash_table_lookup (history->buffers, GUINT_TO_POINTER (id));

  return changes != NULL ? cir_last_below (changes, position) : 0;
}

/* A side that is unpiped at its end still belongs after the one that fed it. */
static guint
find_feeder (const CirHistory *history, guint id)
{
  GArray *changes = g_hash_table_lookup (history->buffers, GUINT_TO_POINTER (id));
  guint feeder = 0;

  for (guint i = 0; i < changes->len && feeder == 0; i++)
    feeder = cir_history_at (history, g_array_index (changes, guint, i))->from;
  return feeder;
}

GArray *
cir_streams_list_sides (const CirHistory *history)
{
  g_autoptr (GHashTable) fed = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) followers = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) placed = g_hash_table_new (NULL, NULL);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < history->sides->len; i++)
    {
      guint id = cir_history_at (history, g_array_index (history->sides, guint, i))->id;
      gpointer feeder = GUINT_TO_POINTER (find_feeder (history, id));

      if (feeder != NULL && g_hash_table_contains (history->buffers, feeder) &&
          !g_hash_table_contains (followers, feeder))
        {
          g_hash_table_insert (followers, feeder, GUINT_TO_POINTER (id));
          g_hash_table_add (fed, GUINT_TO_POINTER (id));
        }
    }

  /* The second pass finds the pipes that go round in a circle. */
  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < history->sides->len; i++)
      {
        guint id = cir_history_at (history, g_array_index (history->sides, guint, i))->id;

        if (pass == 0 && g_hash_table_contains (fed, GUINT_TO_POINTER (id)))
          continue;
        for (; id != 0 && g_hash_table_add (placed, GUINT_TO_POINTER (id));
             id = GPOINTER_TO_UINT (g_hash_table_lookup (followers, GUINT_TO_POINTER (id))))
          g_array_append_val (ids, id);
      }
  return ids;
}

/* The two sides of a stream are first recorded one after the other. */
gboolean
cir_streams_has_twin (const CirHistory *history, guint id)
{
  GArray *changes = g_hash_table_lookup (history->buffers, GUINT_TO_POINTER (id));
  guint first = changes != NULL ? g_array_index (changes, guint, 0) : 0;
  guint number = cir_count_below (history->sides, first);
  const CirTransition *own = cir_history_at (history, first);

  for (guint i = number - MIN (number, 1); i < MIN (number + 2, history->sides->len); i++)
    {
      const CirTransition *other =
          cir_history_at (history, g_array_index (history->sides, guint, i));

      if (g_strcmp0 (other->label, own->label) == 0 &&
          cir_buffer_is_writable (other) != cir_buffer_is_writable (own))
        return TRUE;
    }
  return FALSE;
}

gboolean
cir_flow_is_stopped (CirFlow flow)
{
  return flow == CIR_FLOW_PAUSED || flow == CIR_FLOW_HELD || flow == CIR_FLOW_FULL;
}

gboolean
cir_streams_is_news (const CirHistory *history, guint index)
{
  const CirTransition *now = cir_history_at (history, index);
  const CirTransition *before =
      cir_history_at (history, cir_streams_find_state (history, now->id, index));

  return now->count != before->count ||
         (now->flow != before->flow &&
          (now->flow == CIR_FLOW_DONE || cir_flow_is_stopped (now->flow) ||
           cir_flow_is_stopped (before->flow)));
}

gboolean
cir_buffer_is_writable (const CirTransition *buffer)
{
  return g_strcmp0 (buffer->detail, "writable") == 0;
}

char *
cir_buffer_dup_amount (const CirTransition *buffer, guint amount)
{
  if (g_strcmp0 (buffer->text, "bytes") == 0)
    return g_strdup_printf (ngettext ("%u byte", "%u bytes", amount), amount);
  return g_strdup_printf (ngettext ("%u item", "%u items", amount), amount);
}
