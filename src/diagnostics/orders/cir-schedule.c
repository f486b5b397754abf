#include "diagnostics/orders/cir-schedule.h"

#include <math.h>

/* A task that runs later than this after it is due was held up by the one before. */
#define PROMPT_MS 1.5

/* Less than a turn of the loop. */
#define QUICK_FILE_MS 0.005

typedef struct
{
  CirSchedule *schedule;
  GArray *usual;
  GHashTable *pending; /* the id of a box → the number of its event, from 1 */
  GHashTable *rivals;  /* the same for the event that its box stands for too: a timeout */
  guint clock;         /* the moment that the present time hangs on */
  guint race;          /* the id of the box that the next task races with */
} Reader;

static CirOpenWait *
get_wait (const Reader *self, guint moment)
{
  return &g_array_index (self->schedule->waits, CirOpenWait, moment);
}

static CirEvent *
get_event (const Reader *self, guint number)
{
  return number != 0 ? &g_array_index (self->schedule->events, CirEvent, number - 1) : NULL;
}

static guint
find (GHashTable *events, guint id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (events, GUINT_TO_POINTER (id)));
}

static double
get_time (const Reader *self, CirInstant instant)
{
  return get_wait (self, instant.moment)->end + instant.offset;
}

static CirInstant
locate (const Reader *self, double time)
{
  return (CirInstant){ self->clock, time - get_wait (self, self->clock)->end };
}

/* Whether @event is the end of a wait itself, and does not only come some time after one. */
static gboolean
is_open (const Reader *self, const CirEvent *event)
{
  return event->due.moment != 0 &&
         get_wait (self, event->due.moment)->first_turn == event->first_turn;
}

static CirEvent *
add_event (Reader *self, GHashTable *events, guint id, CirInstant due)
{
  CirEvent event = { .due = due, .first_turn = self->schedule->turns->len, .end_turn = G_MAXUINT };

  g_array_append_val (self->schedule->events, event);
  g_hash_table_insert (events, GUINT_TO_POINTER (id),
                       GUINT_TO_POINTER (self->schedule->events->len));
  return get_event (self, self->schedule->events->len);
}

static void
add_open_wait (Reader *self, const CirTransition *start)
{
  CirDelayKind kind = start->origin == CIR_ORIGIN_NETWORK ? CIR_DELAY_REQUEST : CIR_DELAY_FILE;
  const CirDelay *usual = cir_delays_find (self->usual, kind, start->count);
  gboolean times_out = start->timeout != 0 && start->delay >= start->timeout;
  CirOpenWait wait = {
    .usual = usual != NULL ? *usual : (CirDelay){ kind, start->count, start->delay + times_out },
    .start = locate (self, start->time),
    .first_turn = self->schedule->turns->len,
    .end = start->due,
  };

  add_event (self, times_out ? self->rivals : self->pending, start->id,
             (CirInstant){ self->schedule->waits->len, 0 });
  g_array_append_val (self->schedule->waits, wait);
  if (start->timeout != 0)
    add_event (self, times_out ? self->pending : self->rivals, start->id,
               locate (self, start->time + start->timeout));
}

static void
start_wait (Reader *self, const CirTransition *start)
{
  gboolean is_free =
      start->count != 0 && (start->origin == CIR_ORIGIN_NETWORK ||
                            start->origin == CIR_ORIGIN_FILE || start->origin == CIR_ORIGIN_CRYPTO);

  if (is_free && self->schedule->waits->len < CIR_MAX_MOMENTS)
    {
      add_open_wait (self, start);
      return;
    }
  self->schedule->is_cut |= is_free;
  add_event (self, self->pending, start->id, locate (self, start->due))->timer =
      is_free ? 0 : start->count;
}

static void
set_time (Reader *self, CirEvent *event, double time)
{
  CirOpenWait *wait = get_wait (self, event->due.moment);

  if (!is_open (self, event))
    {
      event->due.offset = time - wait->end;
      return;
    }
  wait->end = time;
  /* What file work shows as it starts is an estimate. */
  if (wait->usual.kind == CIR_DELAY_FILE &&
      cir_delays_find (self->usual, CIR_DELAY_FILE, wait->usual.number) == NULL)
    wait->usual.ms = time - get_time (self, wait->start);
}

static void
enqueue (Reader *self, const CirTransition *t)
{
  CirEvent *event = get_event (self, find (self->pending, t->id));

  if (event == NULL)
    add_event (self, self->pending, t->id, locate (self, t->time));
  else if (t->timed)
    set_time (self, event, t->due);
}

static void
forget (Reader *self, guint id)
{
  GHashTable *tables[] = { self->pending, self->rivals };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      CirEvent *event = get_event (self, find (tables[i], id));

      if (event != NULL)
        event->end_turn = self->schedule->turns->len;
      g_hash_table_remove (tables[i], GUINT_TO_POINTER (id));
    }
}

/* A flip changes only how long some work takes, so its order is one that Node.js can give. */
static void
add_flip (Reader *self, const CirEvent *winner, const CirEvent *loser)
{
  double lead = get_time (self, loser->due) - get_time (self, winner->due);
  CirFlip flip = { self->schedule->turns->len, { CIR_DELAY_AFTER_TIMER, loser->timer, 1 } };

  if (winner->timer != 0)
    flip.delay = (CirDelay){ CIR_DELAY_BEFORE_TIMER, winner->timer,
                             loser->timer != 0 ? MAX (round (lead), 0) + 1 : 1 };
  else if (is_open (self, loser) && !is_open (self, winner))
    flip.delay = (CirDelay){ CIR_DELAY_FILE, get_wait (self, loser->due.moment)->usual.number,
                             QUICK_FILE_MS };
  if (flip.delay.number != 0 &&
      cir_delays_find (self->schedule->delays, flip.delay.kind, flip.delay.number) == NULL)
    g_array_append_val (self->schedule->flips, flip);
}

static void
dequeue (Reader *self, const CirTransition *t)
{
  guint number = find (self->pending, t->id);
  CirEvent *event = get_event (self, number);
  const CirEvent *loser = get_event (self, find (self->pending, self->race));

  self->race = 0;
  if (event == NULL)
    return;
  if (loser != NULL)
    add_flip (self, event, loser);
  if (t->time - get_time (self, event->due) <= PROMPT_MS)
    {
      set_time (self, event, t->time);
      self->clock = event->due.moment;
    }
  g_array_append_val (self->schedule->turns, (guint){ number - 1 });
  forget (self, t->id);
}

static gboolean
is_task (const CirTransition *t)
{
  return t->queue != CIR_QUEUE_MICROTASK && t->queue != CIR_QUEUE_TICK;
}

static void
read_trace (Reader *self, CirTrace *trace)
{
  guint length = cir_trace_get_length (trace);

  /* The trace shows a user's input only as it arrives, but its time is set from the start. */
  for (guint i = 0; i < length; i++)
    {
      const CirTransition *t = cir_trace_get (trace, i);

      if (t->kind == CIR_KIND_ENQUEUE && t->origin == CIR_ORIGIN_INPUT && t->cause == 0)
        enqueue (self, t);
    }

  for (guint i = 0; i + 1 < length; i++)
    {
      const CirTransition *t = cir_trace_get (trace, i);

      if (t->thread != 0)
        continue;
      if (t->kind == CIR_KIND_API_START && t->timed)
        start_wait (self, t);
      else if (t->kind == CIR_KIND_ENQUEUE && is_task (t))
        enqueue (self, t);
      else if (t->kind == CIR_KIND_DEQUEUE && is_task (t))
        dequeue (self, t);
      else if (t->kind == CIR_KIND_CANCEL ||
               (t->kind == CIR_KIND_API_END && cir_trace_get (trace, i + 1)->id != t->id))
        forget (self, t->id);
      else if (t->note == CIR_NOTE_RACE)
        self->race = t->count;
    }
}

CirSchedule *
cir_schedule_new (CirTrace *trace, GArray *delays, GArray *usual)
{
  CirSchedule *self = g_new0 (CirSchedule, 1);
  g_autoptr (GHashTable) pending = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) rivals = g_hash_table_new (NULL, NULL);

  self->events = g_array_new (FALSE, FALSE, sizeof (CirEvent));
  self->turns = g_array_new (FALSE, FALSE, sizeof (guint));
  self->waits = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (CirOpenWait)), 1);
  self->flips = g_array_new (FALSE, FALSE, sizeof (CirFlip));
  self->delays = g_array_ref (delays);
  read_trace (&(Reader){ .schedule = self, .usual = usual, .pending = pending, .rivals = rivals },
              trace);
  return self;
}

void
cir_schedule_free (CirSchedule *self)
{
  g_array_unref (self->events);
  g_array_unref (self->turns);
  g_array_unref (self->waits);
  g_array_unref (self->flips);
  g_array_unref (self->delays);
  g_free (self);
}

char *
cir_schedule_dup_order (const CirSchedule *self)
{
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) self->turns->data,
                                      self->turns->len * sizeof (guint));
}
