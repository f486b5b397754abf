#include <math.h>

#include "runner/loop/cir-threads.h"

/* Past this many reads in one turn, a wait on the clock moves it. */
#define FREE_WAITING_READS 16
#define CLOCK_READ_MS 1

/* Past this many, code is taken to wait, whatever it looks like. */
#define FREE_CLOCK_READS 1000000

/* Less is noise, and charging it would make ordinary runs differ from each other. */
#define MIN_CHARGE_MS 10

static double
recorded_cost (CirLoop *self, guint mark)
{
  for (guint i = 0; i < self->request->charges->len; i++)
    {
      const CirCharge *charge = &g_array_index (self->request->charges, CirCharge, i);

      if (charge->mark == mark && charge->thread == self->thread)
        return charge->cost;
    }
  return 0;
}

static CirJob *
first_waiting (CirLoop *self)
{
  if (g_sequence_is_empty (self->deadlines))
    return NULL;
  return g_sequence_get (g_sequence_get_begin_iter (self->deadlines));
}

double
cir_loop_next_due (CirLoop *self)
{
  CirJob *job = first_waiting (self);

  return job != NULL ? job->due : INFINITY;
}

void
cir_loop_release_due (CirLoop *self)
{
  while (cir_loop_next_due (self) <= self->now)
    cir_loop_finish_wait (self, first_waiting (self));
}

void
cir_loop_advance_to (CirLoop *self, double time)
{
  /* Another thread may change the goal. */
  self->goal = round (time * 1000) / 1000;
  do
    cir_threads_yield (self);
  while (!self->ended && self->now < self->goal);
}

void
cir_loop_wait_until (CirLoop *self, double time)
{
  cir_threads_release_children (self);
  self->goal = round (time * 1000) / 1000;
  self->is_idle = TRUE;
  cir_threads_yield (self);
  self->is_idle = FALSE;
}

double
cir_loop_read_clock (CirLoop *self, gboolean waits)
{
  if (++self->clock_reads > FREE_CLOCK_READS ||
      (waits && ++self->waiting_reads > FREE_WAITING_READS))
    cir_loop_advance_to (self, self->now + CLOCK_READ_MS);
  return self->now;
}

double
cir_loop_get_delay (CirLoop *self, CirDelayKind kind, guint number, double usual)
{
  const CirDelay *delay = cir_delays_find (self->request->delays, kind, number);

  return delay != NULL && self->thread == 0 ? delay->ms : usual;
}

static void
block (CirLoop *self, CirTransition skip, double passed)
{
  if (!(skip.delay > 0 && isfinite (skip.delay)))
    return;

  skip.kind = CIR_KIND_SKIP;
  cir_loop_advance_to (self, self->now + skip.delay - passed);
  cir_loop_record (self, skip);
}

void
cir_loop_block (CirLoop *self, CirTransition skip)
{
  block (self, skip, 0);
}

void
cir_loop_charge_ahead (CirLoop *self, double cost)
{
  double recorded = cir_loop_is_replaying (self) ? recorded_cost (self, self->last_mark + 1) : 0;
  double more = floor (recorded > 0 ? MIN (cost, recorded) : cost) - self->charged_ahead;

  if (cost < MIN_CHARGE_MS || more <= 0)
    return;
  self->charged_ahead += more;
  cir_loop_advance_to (self, self->now + more);
}

void
cir_loop_charge (CirLoop *self, CirTransition skip)
{
  double passed = self->charged_ahead;

  self->charged_ahead = 0;
  skip.count = ++self->last_mark;
  if (cir_loop_is_replaying (self))
    skip.delay = recorded_cost (self, skip.count);
  else
    skip.delay = skip.delay < MIN_CHARGE_MS ? 0 : round (skip.delay);
  skip.delay = MAX (skip.delay, passed);
  block (self, skip, passed);
}
