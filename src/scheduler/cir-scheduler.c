#include "scheduler/cir-scheduler.h"

#include "scheduler/cir-history.h"
#include "scheduler/cir-list.h"

/* Further than this, rebuilding the lists costs their listeners less than following each change. */
#define MAX_WALK 200
#define MAX_STEP_WALK 5000

/* Web APIs and the queues come first, numbered as in the history. */
enum
{
  LIST_STACK = CIR_N_QUEUES,
  LISTS_PER_THREAD
};

enum
{
  LIST_PROMISES,
  LIST_CONSOLE,
  N_SHARED_LISTS
};

enum
{
  SIGNAL_CROSSED,
  SIGNAL_RESET,
  SIGNAL_CHANGED,
  N_SIGNALS
};

struct _CirScheduler
{
  GObject parent_instance;

  CirTrace *trace;
  const CirHistory *history;
  guint position;
  CirRuntime former_runtime;

  /* The keys are the transitions that put boxes there, stays on the shelf, and console lines.
   * The shared lists come first, and then each thread's. */
  GPtrArray *lists;
};

G_DEFINE_FINAL_TYPE (CirScheduler, cir_scheduler, G_TYPE_OBJECT)

static guint signals[N_SIGNALS];

static GArray *
new_keys (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint));
}

static const CirShelfStay *
stay_at (CirScheduler *self, guint stay)
{
  return &g_array_index (self->history->shelf, CirShelfStay, stay);
}

static gpointer
make_box (gpointer data, guint index)
{
  return cir_box_new (CIR_SCHEDULER (data)->trace, index);
}

static gpointer
make_promise (gpointer data, guint stay)
{
  CirScheduler *self = data;

  return cir_promise_new (self->trace, stay_at (self, stay)->promise, self->position);
}

static gpointer
make_line (gpointer data, guint line)
{
  CirScheduler *self = data;
  GArray *lines = self->history->lines;
  guint begun = g_array_index (lines, CirLineRecord, line).index;
  guint first = g_array_index (lines, CirLineRecord, line).log;
  guint end = MAX (first + 1, cir_count_below (self->history->logs, self->position));

  if (cir_history_at (self->history, begun)->kind == CIR_KIND_NOTE)
    return cir_line_new (self->trace, begun, 1);
  if (line + 1 < lines->len)
    end = MIN (end, g_array_index (lines, CirLineRecord, line + 1).log);
  return cir_line_new (self->trace, g_array_index (self->history->logs, guint, end - 1),
                       end - first);
}

static guint
number_list (guint thread, guint list)
{
  return N_SHARED_LISTS + thread * LISTS_PER_THREAD + list;
}

static CirList *
get_list (CirScheduler *self, guint thread, guint list)
{
  while (self->lists->len < number_list (thread + 1, 0))
    g_ptr_array_add (self->lists, cir_list_new (CIR_TYPE_BOX, make_box, self, NULL));
  return self->lists->pdata[number_list (thread, list)];
}

static gboolean
is_on_shelf (CirScheduler *self, guint stay)
{
  return stay_at (self, stay)->since < self->position &&
         stay_at (self, stay)->until >= self->position;
}

static void
update_stay (CirScheduler *self, guint stay)
{
  cir_list_set (self->lists->pdata[LIST_PROMISES], stay, is_on_shelf (self, stay));
}

/* Updates the stay of the promise @id that the transition @index falls in. */
static void
update_promise (CirScheduler *self, guint id, guint index)
{
  const CirPromiseRecord *record = cir_history_get_promise (self->history, id);
  guint stay = record != NULL ? record->stay : 0;

  while (stay != 0 && stay_at (self, stay - 1)->since > index)
    stay = stay_at (self, stay - 1)->earlier;
  if (stay != 0)
    update_stay (self, stay - 1);
}

static void
update_shelf (CirScheduler *self, guint index)
{
  const CirTransition *t = cir_history_at (self->history, index);
  GArray *departures = self->history->departures;

  /* Whatever promise it names, as its subject or otherwise. */
  update_promise (self, t->id, index);
  update_promise (self, t->promise, index);

  for (guint i = cir_count_below (departures, index);
       i < departures->len && g_array_index (departures, CirDeparture, i).index == index; i++)
    update_stay (self, g_array_index (departures, CirDeparture, i).stay);
}

/* Adds or removes the box that @begun put somewhere, as the transition @index is crossed. */
static void
update_box (CirScheduler *self, guint begun, guint index)
{
  const CirTransition *t = cir_history_at (self->history, begun);
  CirPlace place = cir_place_after (t);
  int list = place == CIR_PLACE_STACK ? LIST_STACK : cir_history_get_list (self->history, begun);

  if (list >= 0)
    cir_list_set (get_list (self, t->thread, list), begun,
                  cir_history_lasts (self->history, begun, self->position));
  else if (place == CIR_PLACE_SHELF && begun != index)
    update_promise (self, t->promise, index);
}

/* Serves both directions, as each part looks only at where the position now is. */
static void
update_lists (CirScheduler *self, guint index)
{
  const CirHistory *history = self->history;
  const CirTransition *t = cir_history_at (history, index);
  guint frame = cir_history_frame_before (history, index);

  if (cir_history_links (history, frame)->until == index)
    update_box (self, frame, index);
  update_box (self, cir_history_links (history, index)->ended, index);
  update_box (self, index, index);
  update_shelf (self, index);

  if (t->kind == CIR_KIND_LOG || (t->kind == CIR_KIND_NOTE && t->note == CIR_NOTE_DIALOG))
    {
      guint line = cir_count_below (history->lines, index + 1) - 1;

      cir_list_set (self->lists->pdata[LIST_CONSOLE], line,
                    line < cir_count_below (history->lines, self->position));
    }
}

static void
cross (CirScheduler *self, CirDirection direction)
{
  guint index = direction == CIR_FORWARD ? self->position++ : --self->position;
  CirMove move = cir_move_of (self->trace, index, direction);

  update_lists (self, index);
  g_signal_emit (self, signals[SIGNAL_CROSSED], 0, &move);
}

static GArray *
list_frames (CirScheduler *self, guint thread)
{
  guint last = cir_history_find_last (self->history, thread, self->position);
  guint top = cir_history_links (self->history, last)->frame;
  GArray *keys = new_keys ();
  guint depth = 0;

  for (guint frame = top; frame != 0; frame = cir_history_frame_before (self->history, frame))
    depth++;
  g_array_set_size (keys, depth);
  for (guint frame = top; frame != 0; frame = cir_history_frame_before (self->history, frame))
    g_array_index (keys, guint, --depth) = frame;
  return keys;
}

static GArray *
list_stays (CirScheduler *self)
{
  guint n_begun = cir_count_below (self->history->shelf, self->position);
  GArray *keys = new_keys ();

  for (guint stay = 0; stay < n_begun; stay++)
    if (is_on_shelf (self, stay))
      g_array_append_val (keys, stay);
  return keys;
}

static GArray *
list_lines (CirScheduler *self)
{
  GArray *keys =
      g_array_set_size (new_keys (), cir_count_below (self->history->lines, self->position));

  for (guint line = 0; line < keys->len; line++)
    g_array_index (keys, guint, line) = line;
  return keys;
}

static void
replace_waits (CirScheduler *self, guint list, guint n_threads)
{
  g_autoptr (GArray) waits =
      cir_history_filter (self->history, self->history->waits[list], self->position);

  for (guint thread = 0; thread < n_threads; thread++)
    cir_list_replace (get_list (self, thread, list), new_keys ());
  for (guint i = 0; i < waits->len; i++)
    {
      guint index = g_array_index (waits, guint, i);
      guint thread = n_threads > 1 ? cir_history_at (self->history, index)->thread : 0;

      g_array_append_val (cir_list_get_keys (get_list (self, thread, list)), index);
    }
}

static void
jump (CirScheduler *self, guint position)
{
  guint n_threads = MAX (MAX (1, self->history->threads->len),
                         (self->lists->len - N_SHARED_LISTS) / LISTS_PER_THREAD);

  self->position = position;
  for (guint list = 0; list < CIR_N_QUEUES; list++)
    replace_waits (self, list, n_threads);
  for (guint thread = 0; thread < n_threads; thread++)
    cir_list_replace (get_list (self, thread, LIST_STACK), list_frames (self, thread));
  cir_list_replace (self->lists->pdata[LIST_PROMISES], list_stays (self));
  cir_list_replace (self->lists->pdata[LIST_CONSOLE], list_lines (self));

  for (guint i = 0; i < number_list (n_threads, 0); i++)
    cir_list_announce (self->lists->pdata[i]);
  g_signal_emit (self, signals[SIGNAL_RESET], 0);
}

static void
go_to (CirScheduler *self, guint position, guint max_walk)
{
  position = MIN (position, cir_history_get (self->trace)->links->len);
  if (position == self->position)
    return;

  if (MAX (position, self->position) - MIN (position, self->position) > max_walk)
    jump (self, position);
  while (self->position != position)
    cross (self, self->position < position ? CIR_FORWARD : CIR_BACKWARD);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
cir_scheduler_finalize (GObject *object)
{
  CirScheduler *self = CIR_SCHEDULER (object);

  /* A view may keep a list for longer, and must not be asked to make its items then. */
  for (guint i = 0; i < self->lists->len; i++)
    cir_list_replace (self->lists->pdata[i], new_keys ());
  for (guint i = 0; i < self->lists->len; i++)
    cir_list_announce (self->lists->pdata[i]);
  g_ptr_array_unref (self->lists);
  g_clear_object (&self->trace);

  G_OBJECT_CLASS (cir_scheduler_parent_class)->finalize (object);
}

static void
cir_scheduler_class_init (CirSchedulerClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cir_scheduler_finalize;

  signals[SIGNAL_CROSSED] =
      g_signal_new ("crossed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                    CIR_TYPE_MOVE | G_SIGNAL_TYPE_STATIC_SCOPE);
  signals[SIGNAL_RESET] =
      g_signal_new ("reset", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CHANGED] =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
cir_scheduler_init (CirScheduler *self)
{
  self->lists = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (self->lists, cir_list_new (CIR_TYPE_PROMISE, make_promise, self, NULL));
  g_ptr_array_add (self->lists, cir_list_new (CIR_TYPE_LINE, make_line, self, NULL));
}

CirScheduler *
cir_scheduler_new (CirTrace *trace)
{
  CirScheduler *self = g_object_new (CIR_TYPE_SCHEDULER, NULL);

  cir_scheduler_set_trace (self, trace, 0);
  return self;
}

void
cir_scheduler_set_trace (CirScheduler *self, CirTrace *trace, guint position)
{
  g_autoptr (CirTrace) old = self->trace;

  if (old != NULL)
    self->former_runtime = cir_scheduler_get_runtime (self);
  self->trace = trace != NULL ? g_object_ref (trace) : cir_trace_new ();
  self->history = cir_history_get (self->trace);
  jump (self, MIN (position, cir_trace_get_length (self->trace)));
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

CirTrace *
cir_scheduler_get_trace (CirScheduler *self)
{
  return self->trace;
}

CirRuntime
cir_scheduler_get_runtime (CirScheduler *self)
{
  /* An empty trace does not say, and views should not flicker between two runs. */
  if (cir_trace_get_length (self->trace) == 0)
    return self->former_runtime;
  return cir_history_get (self->trace)->runtime;
}

guint
cir_scheduler_get_position (CirScheduler *self)
{
  return self->position;
}

void
cir_scheduler_seek (CirScheduler *self, guint position)
{
  go_to (self, position, MAX_WALK);
}

void
cir_scheduler_walk (CirScheduler *self, guint position)
{
  go_to (self, position, MAX_STEP_WALK);
}

gboolean
cir_scheduler_forward (CirScheduler *self)
{
  if (self->position == cir_trace_get_length (self->trace))
    return FALSE;
  cir_scheduler_seek (self, self->position + 1);
  return TRUE;
}

gboolean
cir_scheduler_backward (CirScheduler *self)
{
  if (self->position == 0)
    return FALSE;
  cir_scheduler_seek (self, self->position - 1);
  return TRUE;
}

GListModel *
cir_scheduler_get_stack (CirScheduler *self)
{
  return G_LIST_MODEL (get_list (self, 0, LIST_STACK));
}

GListModel *
cir_scheduler_get_apis (CirScheduler *self)
{
  return G_LIST_MODEL (get_list (self, 0, CIR_LIST_APIS));
}

GListModel *
cir_scheduler_get_queue (CirScheduler *self, CirQueue queue)
{
  g_return_val_if_fail (queue > CIR_QUEUE_NONE && queue < CIR_N_QUEUES, NULL);

  return G_LIST_MODEL (get_list (self, 0, queue));
}

GListModel *
cir_scheduler_get_boxes (CirScheduler *self, const CirSpot *spot)
{
  return G_LIST_MODEL (
      get_list (self, spot->thread, spot->place == CIR_PLACE_STACK ? LIST_STACK : spot->queue));
}

GListModel *
cir_scheduler_get_promises (CirScheduler *self)
{
  return G_LIST_MODEL (self->lists->pdata[LIST_PROMISES]);
}

GListModel *
cir_scheduler_get_console (CirScheduler *self)
{
  return G_LIST_MODEL (self->lists->pdata[LIST_CONSOLE]);
}

CirPhase
cir_scheduler_get_phase (CirScheduler *self)
{
  return cir_history_get_phase (self->history, 0, self->position);
}

double
cir_scheduler_get_clock (CirScheduler *self)
{
  return cir_history_at (self->history, self->position - 1)->time;
}

const CirTransition *
cir_scheduler_get_end (CirScheduler *self)
{
  const CirTransition *last = cir_history_at (self->history, self->position - 1);

  return last->kind == CIR_KIND_END ? last : NULL;
}

const CirTransition *
cir_scheduler_get_paint (CirScheduler *self)
{
  guint paint = cir_last_below (self->history->paints, self->position);

  return paint != 0 ? cir_trace_get (self->trace, paint) : NULL;
}

GPtrArray *
cir_scheduler_list_unpainted (CirScheduler *self)
{
  GArray *pages = self->history->pages;
  guint paint = cir_last_below (self->history->paints, self->position);
  guint end = cir_count_below (pages, self->position);
  GPtrArray *changes = g_ptr_array_new ();

  for (guint i = cir_count_below (pages, paint); i < end; i++)
    g_ptr_array_add (changes,
                     (gpointer) cir_trace_get (self->trace, g_array_index (pages, guint, i)));
  return changes;
}
