#include "runner/loop/cir-node-pool.h"

#include <math.h>

#define LEAST_TRIP_MS 0.001

/* Something that will happen to a job. The line is first come, first served, and every trip's
 * length is known, so all is known of a trip as it joins the line. */
typedef struct
{
  double time;
  guint job;
  guint seat;   /* from 1 */
  double until; /* when a seat that is taken will be left; 0 if it is being left */
} Event;

struct _CirNodePool
{
  CirLoop *loop;
  GQueue work;       /* of CirPoolWork, in the order in which their trips end */
  GQueue untaken;    /* an Event for the end of each trip, until the host has done its work */
  GQueue unrecorded; /* an Event for each seat that is taken or left, until it is in the trace */
  guint numbered;
  guint n_seats;
  double free_at[CIR_NODE_MAX_POOL_SEATS];
};

static double
to_microsecond (double ms)
{
  return round (ms * 1000) / 1000;
}

static void
add_event (GQueue *queue, Event event)
{
  GList *earlier = queue->tail;

  while (earlier != NULL && ((const Event *) earlier->data)->time > event.time)
    earlier = earlier->prev;
  g_queue_insert_after (queue, earlier, g_memdup2 (&event, sizeof event));
}

/* Returns: (transfer full) (nullable): the first event, if its time has come */
static Event *
take_due_event (CirNodePool *self, GQueue *queue)
{
  const Event *first = g_queue_peek_head (queue);

  return first != NULL && first->time <= self->loop->now ? g_queue_pop_head (queue) : NULL;
}

static void
record_seat (CirNodePool *self, guint id, CirTransition seat)
{
  const CirJob *job = cir_loop_find_job (self->loop, id);

  if (job == NULL)
    return;
  seat.kind = CIR_KIND_SEAT;
  seat.id = job->box;
  seat.label = job->label;
  seat.mark = self->n_seats;
  seat.cause = job->cause;
  cir_loop_record (self->loop, seat);
}

static void
record_seats (CirNodePool *self)
{
  for (Event *event; (event = take_due_event (self, &self->unrecorded)) != NULL; g_free (event))
    {
      CirTransition seat = { .count = event->seat, .state = CIR_STATE_FULFILLED };

      if (event->until > 0)
        seat = (CirTransition){ .count = event->seat,
                                .timed = TRUE,
                                .due = event->until,
                                .delay = to_microsecond (event->until - event->time) };
      record_seat (self, event->job, seat);
    }
}

/* Returns: the index of the first seat that is free, or else of the one that will be soonest */
static guint
find_seat (CirNodePool *self)
{
  guint best = 0;

  for (guint i = 1; i < self->n_seats && self->free_at[best] > self->loop->now; i++)
    if (self->free_at[i] < self->free_at[best])
      best = i;
  return best;
}

static double
next_start (CirNodePool *self)
{
  return MAX (self->loop->now, self->free_at[find_seat (self)]);
}

/* @slack, the slowness of a disk, holds no seat. */
static double
next_due (CirNodePool *self, const CirPoolWork *work, double slack)
{
  return to_microsecond (to_microsecond (next_start (self) + work->trip_ms) + slack);
}

static void
begin_trip (CirNodePool *self, CirPoolWork *work, double slack)
{
  guint seat = find_seat (self);
  double start = next_start (self);
  double end = to_microsecond (start + work->trip_ms);
  GList *earlier = self->work.tail;

  work->due = next_due (self, work, slack);
  self->free_at[seat] = end;
  while (earlier != NULL && ((const CirPoolWork *) earlier->data)->due > work->due)
    earlier = earlier->prev;
  g_queue_insert_after (&self->work, earlier, work);
  add_event (&self->untaken, (Event){ .time = work->due, .job = work->job });

  add_event (&self->unrecorded, (Event){ start, work->job, seat + 1, end });
  add_event (&self->unrecorded, (Event){ end, work->job, seat + 1, 0 });
  record_seats (self);
  if (start > self->loop->now)
    record_seat (self, work->job, (CirTransition){ .state = CIR_STATE_PENDING });
}

CirNodePool *
cir_node_pool_new (CirLoop *loop, guint seats)
{
  CirNodePool *self = g_new0 (CirNodePool, 1);

  self->loop = loop;
  self->n_seats = seats == 0 ? CIR_NODE_POOL_SEATS : MIN (seats, CIR_NODE_MAX_POOL_SEATS);
  return self;
}

void
cir_node_pool_free (CirNodePool *self)
{
  g_queue_clear_full (&self->work, g_free);
  g_queue_clear_full (&self->untaken, g_free);
  g_queue_clear_full (&self->unrecorded, g_free);
  g_free (self);
}

/* Sets how long each trip holds its seat, under the request's timing. Returns: the slack */
static double
time_trips (CirNodePool *self, const CirJob *job, CirPoolWork *work, double trip_ms)
{
  double waiting = trip_ms > 0 ? next_start (self) - self->loop->now : 0;
  double usual = waiting + work->trips_left * (trip_ms > 0 ? trip_ms : CIR_NODE_TRIP_MS);
  double total = cir_loop_get_delay (self->loop, CIR_DELAY_FILE, job->number, usual) - waiting;

  /* However quick, each trip ends in a poll phase of its own. */
  work->trip_ms = MAX (total / work->trips_left, LEAST_TRIP_MS);
  if (trip_ms == 0)
    work->trip_ms = MIN (work->trip_ms, CIR_NODE_TRIP_MS);
  return MAX (total - work->trips_left * work->trip_ms, 0);
}

void
cir_node_pool_start (
    CirNodePool *self, CirJob *job, guint trips, double trip_ms, guint polls, double loop_start)
{
  CirLoop *loop = self->loop;
  CirPoolWork *work = g_new0 (CirPoolWork, 1);
  double slack;
  double due;

  work->job = job->id;
  work->trips_left = MAX (trips, 1);
  work->first_poll = polls + work->trips_left;
  job->queue = CIR_QUEUE_POLL;
  job->number = job->origin != CIR_ORIGIN_NETWORK ? ++self->numbered : 0;

  slack = time_trips (self, job, work, trip_ms);
  due = next_due (self, work, slack);
  job->delay = to_microsecond (due - loop->now) + (work->trips_left - 1) * work->trip_ms;
  if (due < loop_start)
    job->delay += loop_start - loop->now;
  record_seats (self);
  cir_loop_hold (loop, job, loop->now + job->delay);
  begin_trip (self, work, slack);
}

const CirPoolWork *
cir_node_pool_peek (CirNodePool *self)
{
  return self != NULL ? g_queue_peek_head (&self->work) : NULL;
}

void
cir_node_pool_poll (CirNodePool *self)
{
  const CirPoolWork *first;

  while ((first = cir_node_pool_peek (self)) != NULL && first->due <= self->loop->now)
    {
      g_autofree CirPoolWork *work = g_queue_pop_head (&self->work);
      CirJob *job = cir_loop_find_job (self->loop, work->job);

      record_seats (self);
      if (job != NULL && --work->trips_left > 0)
        {
          begin_trip (self, g_steal_pointer (&work), 0);
        }
      else if (job != NULL)
        {
          /* The deadline that it showed was an estimate: nothing is known of it until now. */
          job->due = self->loop->now;
          cir_loop_enter_phase (self->loop, CIR_PHASE_POLL);
          cir_loop_finish_wait (self->loop, job);
        }
    }
}

guint
cir_node_pool_take_done_trip (CirNodePool *self)
{
  g_autofree Event *end = self != NULL ? take_due_event (self, &self->untaken) : NULL;

  return end != NULL ? end->job : 0;
}
