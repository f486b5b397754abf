#include "scheduler/cir-moves.h"

#include "scheduler/cir-history.h"

static CirMove *
copy_move (const CirMove *move)
{
  return g_memdup2 (move, sizeof *move);
}

G_DEFINE_BOXED_TYPE (CirMove, cir_move, copy_move, g_free)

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
    .thread = t->thread,
  };
}

/* What a promise or the environment queues has no parent, even if some frame is running. */
static guint
find_parent (const CirHistory *history, guint index)
{
  const CirTransition *t = cir_history_at (history, index);

  /* An event's first listener takes over the event's box, which comes out of the queue. */
  if (t->from != 0 && cir_history_at (history, index - 1)->kind != CIR_KIND_DEQUEUE)
    return t->from;
  if (t->kind == CIR_KIND_PUSH || t->kind == CIR_KIND_RESUME || t->origin == CIR_ORIGIN_INPUT ||
      cir_history_is_posting (history, index))
    return 0;
  return cir_history_at (history, cir_history_frame_before (history, index))->id;
}

CirMove
cir_move_of (CirTrace *trace, guint index, CirDirection direction)
{
  const CirHistory *history = cir_history_get (trace);
  const CirTransition *t = cir_history_at (history, index);
  guint frame = cir_history_frame_before (history, index);
  guint left = frame != 0 && cir_history_links (history, frame)->until == index
                   ? frame
                   : cir_history_links (history, index)->ended;
  CirMove move = { .index = index,
                   .direction = direction,
                   .sender = cir_history_get_sender (history, index) };
  CirSpot *earlier = direction == CIR_FORWARD ? &move.from : &move.to;
  CirSpot *later = direction == CIR_FORWARD ? &move.to : &move.from;

  if (left != 0)
    {
      move.id = t->id;
      move.by_loop = t->kind == CIR_KIND_DEQUEUE;
      *earlier = make_spot (history, left);
    }
  if (index != 0 && cir_history_lasts (history, index, index + 1))
    {
      move.id = t->id;
      move.parent = find_parent (history, index);
      move.promise = t->kind == CIR_KIND_ENQUEUE ? t->promise : 0;
      *later = make_spot (history, index);
    }
  return move;
}

static void
join (CirMove *self, const CirMove *next)
{
  const CirMove *earlier = next->direction == CIR_FORWARD ? self : next;
  const CirMove *later = next->direction == CIR_FORWARD ? next : self;

  *self = (CirMove){
    .index = next->index,
    .direction = next->direction,
    .id = next->id,
    .from = self->from,
    .to = next->to,
    .parent = later->parent,
    .promise = later->promise,
    .sender = earlier->sender,
    .by_loop = earlier->by_loop,
  };
}

/* A timer can be started again while its callback is on the stack, and is then in two places. */
static gboolean
continues (const CirMove *self, const CirMove *next)
{
  return self->id == next->id && self->to.index == next->from.index;
}

void
cir_moves_add (GArray *moves, const CirMove *move)
{
  if (move->id == 0)
    return;

  /* From the end, where the frames that come and go are. */
  for (guint i = moves->len; i-- > 0;)
    {
      CirMove *known = &g_array_index (moves, CirMove, i);

      if (!continues (known, move))
        continue;
      join (known, move);
      if (known->from.place == CIR_PLACE_NONE && known->to.place == CIR_PLACE_NONE)
        g_array_remove_index (moves, i);
      return;
    }
  g_array_append_val (moves, *move);
}

GArray *
cir_moves_between (CirTrace *trace, guint from, guint to)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (CirMove));

  from = MIN (from, cir_trace_get_length (trace));
  to = MIN (to, cir_trace_get_length (trace));
  while (from != to)
    {
      CirMove move = from < to ? cir_move_of (trace, from++, CIR_FORWARD)
                               : cir_move_of (trace, --from, CIR_BACKWARD);

      cir_moves_add (moves, &move);
    }
  return moves;
}
