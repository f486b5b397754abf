#include "scheduler/cir-pool.h"

#include "scheduler/cir-list.h"

static CirPoolStay *
stay_at (const CirHistory *history, guint number)
{
  return &g_array_index (history->pool, CirPoolStay, number - 1);
}

void
cir_history_index_pool (CirHistory *self, guint index)
{
  const CirTransition *t = cir_history_at (self, index);
  gpointer id = GUINT_TO_POINTER (t->id);
  CirPoolStay stay = {
    .since = index,
    .until = CIR_NEVER,
    .box = GPOINTER_TO_UINT (g_hash_table_lookup (self->latest, id)),
    .earlier = GPOINTER_TO_UINT (g_hash_table_lookup (self->pooled, id)),
  };

  if (stay.earlier != 0 && stay_at (self, stay.earlier)->until == CIR_NEVER)
    stay_at (self, stay.earlier)->until = index;
  if (t->kind == CIR_KIND_SEAT && t->state != CIR_STATE_FULFILLED &&
      cir_history_at (self, stay.box)->kind == CIR_KIND_API_START)
    g_hash_table_insert (self->pooled, id,
                         GUINT_TO_POINTER (g_array_append_val (self->pool, stay)->len));
}

guint
cir_pool_count_seats (const CirHistory *history)
{
  guint seats;

  if (history->pool->len == 0)
    return 0;
  seats = cir_history_at (history, stay_at (history, 1)->since)->mark;
  return seats != 0 ? MIN (seats, CIR_NODE_MAX_POOL_SEATS) : CIR_NODE_POOL_SEATS;
}

GArray *
cir_pool_list_stays (const CirHistory *history, guint position)
{
  GArray *stays = g_array_new (FALSE, FALSE, sizeof (CirPoolStay));
  guint n_begun = cir_count_below (history->pool, position);

  for (guint number = 1; number <= n_begun; number++)
    if (stay_at (history, number)->until >= position)
      g_array_append_vals (stays, stay_at (history, number), 1);
  return stays;
}

const CirPoolStay *
cir_pool_find_stay (const CirHistory *history, guint index)
{
  guint number = cir_count_below (history->pool, index + 1);

  return number > 0 && stay_at (history, number)->since == index ? stay_at (history, number) : NULL;
}

guint
cir_pool_get_seat (const CirHistory *history, const CirPoolStay *stay)
{
  const CirTransition *t = cir_history_at (history, stay->since);

  return t->state == CIR_STATE_PENDING ? 0 : t->count;
}

gboolean
cir_pool_ends_first_wait (const CirHistory *history, const CirPoolStay *stay)
{
  const CirPoolStay *earlier =
      stay != NULL && stay->earlier != 0 ? stay_at (history, stay->earlier) : NULL;

  return earlier != NULL && earlier->earlier == 0 && cir_pool_get_seat (history, earlier) == 0 &&
         cir_pool_get_seat (history, stay) != 0;
}

static gpointer
make_box (gpointer trace, guint index)
{
  const CirPoolStay *stay = cir_pool_find_stay (cir_history_get (trace), index);

  return stay != NULL ? cir_box_new_pooled (trace, stay->box, index) : cir_box_new (trace, index);
}

GListModel *
cir_pool_dup_line (CirScheduler *scheduler)
{
  CirTrace *trace = cir_scheduler_get_trace (scheduler);
  const CirHistory *history = cir_history_get (trace);
  g_autoptr (GArray) stays = cir_pool_list_stays (history, cir_scheduler_get_position (scheduler));
  CirList *line = cir_list_new (CIR_TYPE_BOX, make_box, g_object_ref (trace), g_object_unref);

  for (guint i = 0; i < stays->len; i++)
    if (cir_pool_get_seat (history, &g_array_index (stays, CirPoolStay, i)) == 0)
      cir_list_set (line, g_array_index (stays, CirPoolStay, i).since, TRUE);
  return G_LIST_MODEL (line);
}

GListModel *
cir_pool_dup_others (CirScheduler *scheduler, guint thread)
{
  CirTrace *trace = cir_scheduler_get_trace (scheduler);
  g_autoptr (GArray) stays =
      cir_pool_list_stays (cir_history_get (trace), cir_scheduler_get_position (scheduler));
  GListModel *all =
      cir_scheduler_get_boxes (scheduler, &(CirSpot){ .place = CIR_PLACE_APIS, .thread = thread });
  CirList *others;

  if (stays->len == 0)
    return g_object_ref (all);
  others = cir_list_new (CIR_TYPE_BOX, make_box, g_object_ref (trace), g_object_unref);
  cir_list_replace (others, g_array_copy (cir_list_get_keys (CIR_LIST (all))));
  for (guint i = stays->len; i-- > 0;)
    cir_list_set (others, g_array_index (stays, CirPoolStay, i).box, FALSE);
  return G_LIST_MODEL (others);
}
