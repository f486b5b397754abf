#include "scene/cir-demand.h"

#include "scene/cir-typesetter.h"
#include "scheduler/cir-calls.h"
#include "scheduler/cir-lanes.h"
#include "scheduler/cir-pool.h"
#include "scheduler/cir-wait-tree.h"

#define MAX_STEPS 150
#define MAX_TRANSITIONS 3000
#define MAX_BOXES 6
#define MAX_CARDS 8
#define MAX_ROWS 14
#define MAX_CHARTED_TRANSITIONS 20000
#define TAG_CHARS 2

/* Returns: the lines that @breakable takes at so many characters a line, as Pango would wrap it */
static guint
count_lines (const char *breakable, guint width)
{
  guint lines = 1;
  guint used = 0;
  guint word = 0;

  for (const char *at = breakable; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (character == ' ' || g_unichar_iszerowidth (character))
        {
          used += character == ' ';
          word = 0;
        }
      else if (++used > width)
        {
          lines++;
          used = word = word < width ? word + 1 : 1;
        }
      else
        word++;
    }
  return MIN (lines, CIR_MAX_TITLE_LINES);
}

static void
add_boxes (CirListDemand *self, GListModel *boxes, gboolean headed)
{
  guint count = g_list_model_get_n_items (boxes);

  self->headings += headed && count > 0;
  for (guint i = 0; i < count && self->boxes < MAX_BOXES; i++, self->boxes++)
    {
      g_autoptr (CirBox) box = g_list_model_get_item (boxes, i);
      g_autofree char *title = cir_box_dup_title (box);
      g_autofree char *breakable = cir_code_dup_breakable (title);
      guint tag = cir_box_get_tag (box) != 0 ? TAG_CHARS : 0;

      for (guint width = 1; width <= CIR_DEMAND_WIDTHS; width++)
        self->title_lines[width] += count_lines (breakable, MAX (width, tag + 1) - tag);
    }
}

CirDemand
cir_demand_measure_step (CirScheduler *scheduler)
{
  g_autoptr (GListModel) waits = cir_pool_dup_others (scheduler, 0);
  CirDemand step = { 0 };
  CirListDemand *lists = step.lists;

  add_boxes (&lists[CIR_LIST_STACK], cir_scheduler_get_stack (scheduler), FALSE);
  add_boxes (&lists[CIR_LIST_WAITS], waits, FALSE);
  add_boxes (&lists[CIR_LIST_WAITS], cir_scheduler_get_queue (scheduler, CIR_QUEUE_FRAME), TRUE);
  add_boxes (&lists[CIR_LIST_TICKS], cir_scheduler_get_queue (scheduler, CIR_QUEUE_TICK), FALSE);
  add_boxes (&lists[CIR_LIST_MICROTASKS], cir_scheduler_get_queue (scheduler, CIR_QUEUE_MICROTASK),
             FALSE);
  add_boxes (&lists[CIR_LIST_TASKS], cir_scheduler_get_queue (scheduler, CIR_QUEUE_TASK), FALSE);
  for (CirQueue queue = CIR_QUEUE_TIMERS; queue <= CIR_QUEUE_CLOSE; queue++)
    add_boxes (&lists[CIR_LIST_TASKS], cir_scheduler_get_queue (scheduler, queue), TRUE);
  return step;
}

static void
keep_most (CirListDemand *self, const CirListDemand *other)
{
  self->boxes = MAX (self->boxes, other->boxes);
  self->headings = MAX (self->headings, other->headings);
  for (guint width = 1; width <= CIR_DEMAND_WIDTHS; width++)
    self->title_lines[width] = MAX (self->title_lines[width], other->title_lines[width]);
}

static void
measure_worker (CirDemand *self, CirScheduler *scheduler, guint thread)
{
  g_autoptr (GListModel) waits = cir_pool_dup_others (scheduler, thread);
  CirSpot spot = { .place = CIR_PLACE_STACK, .thread = thread };
  CirListDemand lists[CIR_N_LISTS] = { 0 };

  add_boxes (&lists[CIR_LIST_WORKER_STACK], cir_scheduler_get_boxes (scheduler, &spot), FALSE);
  add_boxes (&lists[CIR_LIST_WORKER_WAITS], waits, FALSE);
  spot.place = CIR_PLACE_QUEUE;
  for (spot.queue = CIR_QUEUE_TASK; spot.queue < CIR_N_QUEUES; spot.queue++)
    add_boxes (&lists[CIR_LIST_WORKER_QUEUES], cir_scheduler_get_boxes (scheduler, &spot), FALSE);
  for (CirList list = CIR_LIST_WORKER_STACK; list < CIR_N_LISTS; list++)
    keep_most (&self->lists[list], &lists[list]);
}

static void
measure_extras (CirDemand *self, const CirHistory *history)
{
  GArray *waits = history->waits[CIR_LIST_APIS];

  for (guint i = 0; i < waits->len && !self->has_server; i++)
    self->has_server =
        cir_history_at (history, g_array_index (waits, guint, i))->origin == CIR_ORIGIN_SERVER;
  self->workers = MIN (history->slots->len, CIR_MAX_WORKERS);
  /* With many workers, the first steps may only start them. */
  if (self->workers > 1)
    self->lists[CIR_LIST_WORKER_STACK].boxes = MAX (self->lists[CIR_LIST_WORKER_STACK].boxes, 2);
  self->seats = cir_pool_count_seats (history);
  self->sides = MIN (history->sides->len, G_MAXUINT8);
  for (guint i = 0; i < history->pool->len && !self->has_line; i++)
    self->has_line =
        cir_pool_get_seat (history, &g_array_index (history->pool, CirPoolStay, i)) == 0;
}

/* Whether any calls are in flight together, or any promise waits for several. */
static gboolean
is_concurrent (const CirHistory *history)
{
  GArray *calls = cir_calls_list (history);

  for (guint i = 0; i < calls->len; i++)
    if (g_array_index (calls, CirCall, i).tag != 0)
      return TRUE;
  for (guint i = 0; i < MIN (history->links->len, MAX_CHARTED_TRANSITIONS); i++)
    if (cir_history_at (history, i)->origin == CIR_ORIGIN_COMBINE)
      return TRUE;
  return FALSE;
}

static guint
count_timed_waits (const CirHistory *history)
{
  GArray *waits = history->waits[CIR_LIST_APIS];
  guint count = 0;

  for (guint i = 0; i < waits->len; i++)
    count += cir_history_at (history, g_array_index (waits, guint, i))->delay > 0;
  return count;
}

static void
measure_shelf (CirDemand *self, const CirHistory *history, guint rows)
{
  if (rows > MAX_CARDS || is_concurrent (history))
    self->tree_rows = CLAMP (rows, 1, MAX_ROWS);
  self->has_time = count_timed_waits (history) > 1 || self->workers > 0 || self->has_line;
  self->lanes = history->links->len > MAX_CHARTED_TRANSITIONS
                    ? MAX_ROWS
                    : MIN (cir_lanes_list (history)->len, MAX_ROWS);
}

void
cir_demand_init (CirDemand *self, CirSteps *steps)
{
  g_autoptr (CirScheduler) scheduler = cir_scheduler_new (cir_steps_get_trace (steps));
  const CirHistory *history = cir_history_get (cir_steps_get_trace (steps));
  guint last = MIN (cir_steps_get_last (steps), MAX_STEPS);
  guint rows = 0;

  *self = (CirDemand){ 0 };
  for (guint i = 1; i <= last && cir_steps_get_position (steps, i) <= MAX_TRANSITIONS; i++)
    {
      g_autoptr (GArray) tree = cir_wait_tree_new (history, cir_steps_get_position (steps, i));
      guint thread = cir_history_at (history, cir_steps_get_position (steps, i) - 1)->thread;
      guint running = cir_history_get_running (history, cir_steps_get_position (steps, i));
      CirDemand step;

      cir_scheduler_seek (scheduler, cir_steps_get_position (steps, i));
      step = cir_demand_measure_step (scheduler);
      for (CirList list = 0; list < CIR_N_LISTS; list++)
        keep_most (&self->lists[list], &step.lists[list]);
      if (thread != 0)
        measure_worker (self, scheduler, thread);
      if (running != 0 && running != thread)
        measure_worker (self, scheduler, running);
      rows = MAX (rows, tree->len);
    }
  measure_extras (self, history);
  measure_shelf (self, history, rows);
}
