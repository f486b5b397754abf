#include "diagnostics/orders/cir-branches.h"

#include <math.h>

/* No request is quicker than this, or comes nearer to another task. So none beats a timer of 0 ms,
 * or comes between a response and the reading of its body. */
#define REQUEST_GAP_MS 1
#define FILE_GAP_MS 0.001

/* Leaving ties as they are written makes a timing short to tell, but may cost a further run. */
#define MAX_TIED_WAITS 4

/* Goes through a schedule turn by turn. */
typedef struct
{
  const CirSchedule *schedule;
  double until;
  guint turn;
  guint n_events; /* that have been met */
  guint n_waits;
  GPtrArray *pending; /* of CirEvent */
  CirBounds bounds;   /* what the turns so far require */
} Walk;

static const CirOpenWait *
get_wait (const Walk *self, guint moment)
{
  return &g_array_index (self->schedule->waits, CirOpenWait, moment);
}

static double
get_gap (const Walk *self, guint moment)
{
  return moment != 0 && get_wait (self, moment)->usual.kind == CIR_DELAY_REQUEST ? REQUEST_GAP_MS
                                                                                 : FILE_GAP_MS;
}

static double
get_gap_between (const Walk *self, const CirEvent *first, const CirEvent *second)
{
  return MAX (get_gap (self, first->due.moment), get_gap (self, second->due.moment));
}

static void
begin_turn (Walk *self)
{
  const CirSchedule *schedule = self->schedule;

  for (; self->n_waits < schedule->waits->len &&
         get_wait (self, self->n_waits)->first_turn <= self->turn;
       self->n_waits++)
    {
      const CirOpenWait *wait = get_wait (self, self->n_waits);
      CirInstant end = { self->n_waits, 0 };

      /* File work is as quick as it can be already. */
      cir_bounds_require (&self->bounds, wait->start, end,
                          wait->usual.kind == CIR_DELAY_FILE
                              ? wait->usual.ms
                              : MIN (wait->usual.ms, REQUEST_GAP_MS));
      if (isfinite (self->until) && wait->end <= self->until)
        cir_bounds_require (&self->bounds, end, (CirInstant){ 0, self->until }, 0);
    }

  for (; self->n_events < schedule->events->len &&
         g_array_index (schedule->events, CirEvent, self->n_events).first_turn <= self->turn;
       self->n_events++)
    g_ptr_array_add (self->pending, &g_array_index (schedule->events, CirEvent, self->n_events));
  for (guint i = self->pending->len; i > 0; i--)
    if (((const CirEvent *) self->pending->pdata[i - 1])->end_turn <= self->turn)
      g_ptr_array_remove_index (self->pending, i - 1);
}

/* Returns: how many moments the pending events hang on, with the first event of each in @fronts */
static guint
find_fronts (const Walk *self, const CirEvent *taken, const CirEvent *fronts[CIR_MAX_MOMENTS])
{
  const CirEvent *by_moment[CIR_MAX_MOMENTS] = { NULL };
  guint count = 0;

  for (guint i = 0; i < self->pending->len; i++)
    {
      const CirEvent *event = self->pending->pdata[i];
      const CirEvent **front = &by_moment[event->due.moment];

      if (*front == NULL || event->due.offset < (*front)->due.offset)
        *front = event;
    }
  by_moment[taken->due.moment] = taken;
  for (guint i = 0; i < self->n_waits; i++)
    if (by_moment[i] != NULL)
      fronts[count++] = by_moment[i];
  return count;
}

/* Returns: whether @chosen can come before the other @fronts, which @bounds then require */
static gboolean
put_first (const Walk *self,
           CirBounds *bounds,
           const CirEvent *chosen,
           const CirEvent *const *fronts,
           guint n_fronts)
{
  for (guint i = 0; i < n_fronts; i++)
    if (fronts[i] != chosen && !cir_bounds_require (bounds, chosen->due, fronts[i]->due,
                                                    get_gap_between (self, chosen, fronts[i])))
      return FALSE;
  return TRUE;
}

/* Whether the wait @moment, by taking @ms, would end together with another. */
static gboolean
is_tie (const Walk *self, const CirBounds *bounds, guint moment, double ms)
{
  CirInstant end = get_wait (self, moment)->start;

  end.offset += ms;
  for (guint i = 1; i < self->n_waits; i++)
    if (i != moment && !cir_bounds_allow (bounds, end, (CirInstant){ i, 0 }, FILE_GAP_MS) &&
        !cir_bounds_allow (bounds, (CirInstant){ i, 0 }, end, FILE_GAP_MS))
      return TRUE;
  return FALSE;
}

/* Returns: the roundest time that the wait @moment may take */
static double
pick_time (const Walk *self, const CirBounds *bounds, guint moment)
{
  static const double steps[] = { 100, 50, 10, 5, 1, 0.1, 0.01 };
  CirInstant start = get_wait (self, moment)->start;
  double least = cir_bounds_get_least (bounds, start, (CirInstant){ moment, 0 });
  double most = -cir_bounds_get_least (bounds, (CirInstant){ moment, 0 }, start);

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    for (guint extra = 0; extra < self->n_waits; extra++)
      {
        double ms = (MAX (ceil (least / steps[i]), 1) + extra) * steps[i];

        if (ms <= most && !is_tie (self, bounds, moment, ms))
          return ms;
      }
  return least;
}

static CirBranch *
copy_timers (const CirBranch *from, guint turn)
{
  CirBranch *branch = cir_branch_new ();

  branch->turn = turn;
  for (guint i = 0; i < from->delays->len; i++)
    {
      const CirDelay *delay = &g_array_index (from->delays, CirDelay, i);

      if (delay->kind == CIR_DELAY_BEFORE_TIMER || delay->kind == CIR_DELAY_AFTER_TIMER)
        g_array_append_vals (branch->delays, delay, 1);
    }
  return branch;
}

/* As many waits as can keep their usual time do. */
static CirBranch *
solve (const Walk *self, CirBounds *bounds, const CirBranch *from)
{
  CirBranch *branch = copy_timers (from, self->turn + 1);
  gboolean is_usual[CIR_MAX_MOMENTS] = { FALSE };

  for (guint i = 1; i < self->n_waits; i++)
    is_usual[i] = (self->n_waits - 1 <= MAX_TIED_WAITS ||
                   !is_tie (self, bounds, i, get_wait (self, i)->usual.ms)) &&
                  cir_bounds_fix (bounds, get_wait (self, i)->start, (CirInstant){ i, 0 },
                                  get_wait (self, i)->usual.ms);

  for (guint i = 1; i < self->n_waits; i++)
    if (!is_usual[i])
      {
        const CirOpenWait *wait = get_wait (self, i);
        CirInstant end = { i, 0 };
        CirDelay delay = wait->usual;

        delay.ms = pick_time (self, bounds, i);
        cir_bounds_fix (bounds, wait->start, end, delay.ms);
        g_array_append_val (branch->delays, delay);
        g_array_append_vals (branch->usual, &wait->usual, 1);
      }
  return branch;
}

static void
add_flips (GQueue *branches, const CirBranch *from, const CirSchedule *schedule)
{
  for (guint i = 0; i < schedule->flips->len; i++)
    {
      const CirFlip *flip = &g_array_index (schedule->flips, CirFlip, i);
      CirBranch *branch;

      if (flip->turn < from->turn)
        continue;
      branch = g_new (CirBranch, 1);
      *branch = (CirBranch){ g_array_copy (from->delays), g_array_copy (from->usual), flip->turn };
      g_array_append_vals (branch->delays, &flip->delay, 1);
      g_queue_push_tail (branches, branch);
    }
}

CirBranch *
cir_branch_new (void)
{
  CirBranch *self = g_new0 (CirBranch, 1);

  self->delays = g_array_new (FALSE, FALSE, sizeof (CirDelay));
  self->usual = g_array_new (FALSE, FALSE, sizeof (CirDelay));
  return self;
}

void
cir_branch_free (CirBranch *self)
{
  g_array_unref (self->delays);
  g_array_unref (self->usual);
  g_free (self);
}

gboolean
cir_branches_add (
    GQueue *branches, guint room, const CirBranch *from, const CirSchedule *schedule, double until)
{
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();
  Walk self = { .schedule = schedule, .until = until, .n_waits = 1, .pending = pending };

  add_flips (branches, from, schedule);
  cir_bounds_init (&self.bounds, schedule->waits->len);
  for (; self.turn < schedule->turns->len && schedule->waits->len > 1; self.turn++)
    {
      const CirEvent *taken = &g_array_index (schedule->events, CirEvent,
                                              g_array_index (schedule->turns, guint, self.turn));
      const CirEvent *fronts[CIR_MAX_MOMENTS];
      guint n_fronts;

      begin_turn (&self);
      n_fronts = find_fronts (&self, taken, fronts);
      for (guint i = 0; i < n_fronts && self.turn >= from->turn; i++)
        {
          CirBounds bounds = self.bounds;

          if (fronts[i] == taken || !put_first (&self, &bounds, fronts[i], fronts, n_fronts) ||
              !cir_bounds_allow (&bounds, fronts[i]->due, (CirInstant){ 0, MIN (until, G_MAXINT) },
                                 0))
            continue;
          if (branches->length >= room)
            return FALSE;
          g_queue_push_tail (branches, solve (&self, &bounds, from));
        }

      /* The run went on by a tie, so the branches above cover all that can follow. */
      if (!put_first (&self, &self.bounds, taken, fronts, n_fronts))
        break;
    }
  return TRUE;
}
