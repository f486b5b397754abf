#include "runner/loop/cir-node-races.h"

#include <math.h>

#include "runner/loop/cir-node-timers.h"

/* Timers count whole milliseconds, so a deadline this near may fall on either side of a turn. */
#define CLOCK_STEP_MS 1
/* What a few lines of code or a small file can take on a real machine. */
#define JITTER_MS 2

static gboolean
timers_race (const CirJob *first, const CirJob *second)
{
  guint first_duration = cir_node_timer_get_duration (first);
  guint second_duration = cir_node_timer_get_duration (second);
  gboolean is_older_and_shorter = first->order < second->order && first_duration < second_duration;

  return first_duration != second_duration && !is_older_and_shorter &&
         fabs (second->due - first->due) <= JITTER_MS;
}

static const CirJob *
rival_of_timer (const CirJob *job, const CirNodeRivals *rivals, double now)
{
  if (rivals->immediate != NULL && now - job->due < CLOCK_STEP_MS)
    return rivals->immediate;
  if (rivals->timer != NULL && timers_race (job, rivals->timer))
    return rivals->timer;
  return rivals->file;
}

static const CirJob *
rival_of_file (const CirNodeRivals *rivals, double now)
{
  if (rivals->file != NULL)
    return rivals->file;
  if (rivals->timer != NULL && rivals->timer->due - now <= JITTER_MS)
    return rivals->timer;
  return rivals->immediate;
}

static const CirJob *
rival_of_immediate (const CirNodeRivals *rivals, double now)
{
  if (rivals->timer != NULL && rivals->timer_had_turn && rivals->timer->due > now &&
      rivals->timer->due - now <= CLOCK_STEP_MS)
    return rivals->timer;
  return rivals->file;
}

const CirJob *
cir_node_find_race (const CirJob *job, const CirNodeRivals *rivals, double now)
{
  if (job->queue == CIR_QUEUE_TIMERS)
    return rival_of_timer (job, rivals, now);
  if (job->queue == CIR_QUEUE_CHECK)
    return rival_of_immediate (rivals, now);
  /* Keys that are derived side by side end together. */
  if (job->origin == CIR_ORIGIN_CRYPTO && rivals->file != NULL && rivals->file->due == job->due)
    return rivals->file;
  return job->origin == CIR_ORIGIN_FILE ? rival_of_file (rivals, now) : NULL;
}
