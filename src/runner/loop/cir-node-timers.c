#include "runner/loop/cir-node-timers.h"

#include <math.h>

typedef struct
{
  guint duration;
  double expiry; /* stays as it is when the front timer is cleared, as in Node.js */
  guint64 id;
  GQueue jobs; /* through each job's own link, which is free while it waits */
  GSequenceIter *place;
} TimerList;

struct _CirNodeTimers
{
  CirLoop *loop;
  GHashTable *by_duration;
  GSequence *by_expiry;
  guint64 last_id;
};

static int
compare_lists (gconstpointer a, gconstpointer b, gpointer data)
{
  const TimerList *first = a;
  const TimerList *second = b;

  if (first->expiry != second->expiry)
    return first->expiry < second->expiry ? -1 : 1;
  return first->id < second->id ? -1 : 1;
}

static void
schedule_list (CirNodeTimers *self, TimerList *list, double expiry)
{
  g_clear_pointer (&list->place, g_sequence_remove);
  list->expiry = expiry;
  list->id = ++self->last_id;
  list->place = g_sequence_insert_sorted (self->by_expiry, list, compare_lists, NULL);
}

static TimerList *
first_list (CirNodeTimers *self)
{
  if (g_sequence_is_empty (self->by_expiry))
    return NULL;
  return g_sequence_get (g_sequence_get_begin_iter (self->by_expiry));
}

static TimerList *
list_of (CirNodeTimers *self, const CirJob *job)
{
  return g_hash_table_lookup (self->by_duration,
                              GUINT_TO_POINTER (cir_node_timer_get_duration (job)));
}

CirNodeTimers *
cir_node_timers_new (CirLoop *loop)
{
  CirNodeTimers *self = g_new0 (CirNodeTimers, 1);

  self->loop = loop;
  self->by_duration = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->by_expiry = g_sequence_new (NULL);
  return self;
}

void
cir_node_timers_free (CirNodeTimers *self)
{
  g_sequence_free (self->by_expiry);
  g_hash_table_unref (self->by_duration);
  g_free (self);
}

guint
cir_node_timer_get_duration (const CirJob *job)
{
  return job->delay >= CIR_NODE_MIN_DELAY_MS && job->delay <= G_MAXINT32 ? (guint) job->delay
                                                                         : CIR_NODE_MIN_DELAY_MS;
}

void
cir_node_timers_add (CirNodeTimers *self, CirJob *job, double start)
{
  guint duration = cir_node_timer_get_duration (job);
  TimerList *list;

  cir_node_timers_remove (self, job);
  job->queue = CIR_QUEUE_TIMERS;
  cir_loop_hold (self->loop, job, floor (start) + duration);

  list = list_of (self, job);
  if (list == NULL)
    {
      list = g_new0 (TimerList, 1);
      list->duration = duration;
      g_hash_table_insert (self->by_duration, GUINT_TO_POINTER (duration), list);
      schedule_list (self, list, job->due);
    }
  g_queue_push_tail_link (&list->jobs, &job->link);
}

void
cir_node_timers_remove (CirNodeTimers *self, CirJob *job)
{
  TimerList *list;

  if (job->place != CIR_JOB_WAITING || job->queue != CIR_QUEUE_TIMERS)
    return;

  list = list_of (self, job);
  g_queue_unlink (&list->jobs, &job->link);
  if (g_queue_is_empty (&list->jobs))
    {
      g_sequence_remove (list->place);
      g_hash_table_remove (self->by_duration, GUINT_TO_POINTER (list->duration));
    }
}

double
cir_node_timers_get_expiry (CirNodeTimers *self)
{
  const TimerList *list = first_list (self);

  return list != NULL ? list->expiry : INFINITY;
}

const CirJob *
cir_node_timers_peek (CirNodeTimers *self)
{
  TimerList *list = first_list (self);

  return list != NULL ? g_queue_peek_head (&list->jobs) : NULL;
}

void
cir_node_timers_release_due (CirNodeTimers *self)
{
  double now = floor (self->loop->now);

  while (cir_node_timers_get_expiry (self) <= now)
    {
      TimerList *list = first_list (self);
      CirJob *job = g_queue_peek_head (&list->jobs);

      if (job->due > now)
        {
          schedule_list (self, list, job->due);
          continue;
        }
      cir_node_timers_remove (self, job);
      cir_loop_finish_wait (self->loop, job);
    }
}
