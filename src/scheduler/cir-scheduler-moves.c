/* Where boxes went between two positions, so that the stage can make them fly. */
#include "scheduler/cir-history.h"
#include "scheduler/cir-scheduler.h"

typedef struct
{
  const CirHistory *history;
  guint from;
  guint to;
  GArray *moves;
  GHashTable *places; /* id → its place in `moves`, counted from 1 */
} Survey;

static CirSpot
make_spot (const CirHistory *history, guint index)
{
  const CirTransition *t = cir_history_at (history, index);
  CirPlace place = cir_place_after (t);

  return (CirSpot){
    .place = place,
    .queue = place == CIR_PLACE_QUEUE ? t->queue : CIR_QUEUE_NONE,
    .promise = place == CIR_PLACE_SHELF ? t->promise : 0,
    .index = index,
  };
}

static CirMove *
get_move (Survey *self, guint id)
{
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (self->places, GUINT_TO_POINTER (id)));

  if (place == 0)
    {
      CirMove move = { .id = id };

      place = g_array_append_val (self->moves, move)->len;
      g_hash_table_insert (self->places, GUINT_TO_POINTER (id), GUINT_TO_POINTER (place));
    }
  return &g_array_index (self->moves, CirMove, place - 1);
}

static void
note_departure (Survey *self, guint begun)
{
  guint until = cir_history_links (self->history, begun)->until;
  CirMove *move;

  if (begun == 0 || begun >= self->from)
    return;
  move = get_move (self, cir_history_at (self->history, begun)->id);
  move->from = make_spot (self->history, begun);
  move->by_loop = cir_history_at (self->history, until)->kind == CIR_KIND_DEQUEUE;
}

/* What a promise or the environment queues has no parent, even if some frame is running. */
static guint
find_parent (const CirHistory *history, guint index)
{
  const CirTransition *t = cir_history_at (history, index);

  if (t->from != 0)
    return t->from;
  if (t->kind == CIR_KIND_PUSH || t->kind == CIR_KIND_RESUME || t->origin == CIR_ORIGIN_INPUT)
    return 0;
  return cir_history_at (history, cir_history_frame_before (history, index))->id;
}

static void
note_arrival (Survey *self, guint index)
{
  const CirTransition *t = cir_history_at (self->history, index);
  CirMove *move = get_move (self, t->id);

  move->to = make_spot (self->history, index);
  move->promise = t->kind == CIR_KIND_ENQUEUE ? t->promise : 0;
  if (move->from.place == CIR_PLACE_NONE)
    move->parent = find_parent (self->history, index);
}

static void
survey (Survey *self)
{
  for (guint i = MAX (self->from, 1); i < self->to; i++)
    {
      guint frame = cir_history_frame_before (self->history, i);

      if (cir_history_links (self->history, frame)->until == i)
        note_departure (self, frame);
      note_departure (self, cir_history_links (self->history, i)->ended);
      if (cir_history_lasts (self->history, i, self->to))
        note_arrival (self, i);
    }
}

GArray *
cir_scheduler_list_moves (CirScheduler *self, guint from, guint to)
{
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  const CirHistory *history = cir_history_get (cir_scheduler_get_trace (self));
  Survey found = {
    .history = history,
    .from = MIN (from, to),
    .to = MIN (MAX (from, to), history->links->len),
    .moves = g_array_new (FALSE, FALSE, sizeof (CirMove)),
    .places = places,
  };

  survey (&found);
  for (guint i = 0; to < from && i < found.moves->len; i++)
    {
      CirMove *move = &g_array_index (found.moves, CirMove, i);
      CirSpot start = move->from;

      move->from = move->to;
      move->to = start;
    }
  return found.moves;
}
