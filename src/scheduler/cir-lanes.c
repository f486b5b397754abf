#include "config.h"

#include "scheduler/cir-lanes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "scheduler/cir-box.h"
#include "scheduler/cir-calls.h"
#include "scheduler/cir-names.h"
#include "scheduler/cir-pool.h"

static GQuark lanes_quark (void);
G_DEFINE_QUARK (cir_lanes, lanes)

typedef struct
{
  guint length;
  GArray *lanes;
} Index;

/* A lane while the trace is being read. Lanes are known by their numbers, and each thread's has
 * that thread's and stands for its script. */
typedef struct
{
  CirLane lane;
  guint busy_until; /* the transition that ends its latest wait in Web APIs */
  gboolean is_crowded;
  guint first_child;
  guint last_child;
  guint next;
  guint parent;
  guint job; /* of a thread: the span of the job that is running, counted from 1 */
} Draft;

typedef struct
{
  const CirHistory *history;
  GArray *calls;
  guint *homes; /* for each call, the lane that shows it */
  GArray *drafts;
  GHashTable *boxes;  /* id of a box that has waited → its lane */
  GHashTable *spares; /* a lane, and where a wait of its was made → the lane of the last such */
} Reader;

static Draft *
draft_at (const Reader *self, guint number)
{
  return &g_array_index (self->drafts, Draft, number);
}

static guint
add_lane (Reader *self, guint parent, CirLane lane)
{
  Draft draft = { .lane = lane, .parent = parent };
  guint number = self->drafts->len;
  Draft *above;

  draft.lane.spans = g_array_new (FALSE, FALSE, sizeof (CirSpan));
  draft.lane.depth = parent != 0 ? draft_at (self, parent)->lane.depth + 1 : 0;
  g_array_append_val (self->drafts, draft);
  above = draft_at (self, parent);
  *(above->last_child != 0 ? &draft_at (self, above->last_child)->next : &above->first_child) =
      number;
  above->last_child = number;
  return number;
}

static guint
get_home (const Reader *self, const CirCall *call, guint index)
{
  return call != NULL ? self->homes[call - &g_array_index (self->calls, CirCall, 0)]
                      : cir_history_at (self->history, index)->thread;
}

static void
add_calls (Reader *self)
{
  g_autofree gboolean *needs_lane = g_new0 (gboolean, self->calls->len);
  const CirCall *calls = (const CirCall *) (gpointer) self->calls->data;

  for (guint i = self->calls->len; i-- > 0;)
    {
      const CirCall *parent = cir_calls_get (self->history, calls[i].parent);

      needs_lane[i] |= calls[i].pauses || calls[i].lead == calls[i].id;
      if (parent != NULL)
        needs_lane[parent - calls] |= needs_lane[i];
    }
  for (guint i = 0; i < self->calls->len; i++)
    {
      guint parent =
          get_home (self, cir_calls_get (self->history, calls[i].parent), calls[i].begun);
      CirLane lane = {
        .begun = calls[i].begun, .call = calls[i].id, .result = calls[i].result, .tag = calls[i].tag
      };

      self->homes[i] = needs_lane[i] ? add_lane (self, parent, lane) : parent;
    }
}

/* A message between threads takes no time on its way. */
static gboolean
is_wait (const CirHistory *history, guint index)
{
  const CirTransition *t = cir_history_at (history, index);

  return t->kind == CIR_KIND_API_START && !cir_origin_is_passive (t->origin) &&
         !cir_history_is_posting (history, index);
}

/* Waits that overlap cannot share their call's lane. */
static void
find_crowds (Reader *self)
{
  GArray *waits = self->history->waits[CIR_LIST_APIS];

  for (guint i = 0; i < waits->len; i++)
    {
      guint index = g_array_index (waits, guint, i);
      Draft *home = draft_at (self, get_home (self, cir_calls_find (self->history, index), index));

      if (!is_wait (self->history, index))
        continue;
      home->is_crowded |= index < home->busy_until;
      home->busy_until = cir_history_links (self->history, index)->until;
    }
}

/* The rounds of one timer, and waits in turn from one line, stand end to end. */
static guint
choose_wait_lane (Reader *self, guint home, guint index)
{
  const CirTransition *t = cir_history_at (self->history, index);
  guint64 key = (guint64) home << 32 | cir_range_get_key (&t->range);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (self->boxes, GUINT_TO_POINTER (t->id)));

  if (!draft_at (self, home)->is_crowded && !draft_at (self, home)->lane.is_thread)
    return home;
  if (number == 0)
    number = GPOINTER_TO_UINT (g_hash_table_lookup (self->spares, &key));
  if (number == 0 || index < draft_at (self, number)->busy_until)
    {
      number = add_lane (self, home,
                         (CirLane){ .begun = index, .tag = draft_at (self, home)->lane.tag });
      g_hash_table_insert (self->spares, g_memdup2 (&key, sizeof key), GUINT_TO_POINTER (number));
    }
  draft_at (self, number)->busy_until = cir_history_links (self->history, index)->until;
  g_hash_table_insert (self->boxes, GUINT_TO_POINTER (t->id), GUINT_TO_POINTER (number));
  return number;
}

static CirSpan *
add_span (Reader *self, guint number, CirSpanKind kind, guint from, guint until)
{
  GArray *spans = draft_at (self, number)->lane.spans;
  CirSpan span = {
    .from = from,
    .until = until,
    .start = cir_history_at (self->history, from)->time,
    .end = until != CIR_NEVER ? cir_history_at (self->history, until)->time : INFINITY,
    .kind = kind,
  };

  g_array_append_val (spans, span);
  return &g_array_index (spans, CirSpan, spans->len - 1);
}

/* The engine's jobs and a bare `resolve` run on the thread, but are not the call running. */
static void
add_stay (Reader *self, guint index, CirPlace place)
{
  const CirTransition *t = cir_history_at (self->history, index);
  guint home = get_home (self, cir_calls_find (self->history, index), index);
  guint own = GPOINTER_TO_UINT (g_hash_table_lookup (self->boxes, GUINT_TO_POINTER (t->id)));
  guint until = cir_history_links (self->history, index)->until;
  gboolean is_call = draft_at (self, home)->lane.call == t->id;
  guint number = own != 0 && !is_call ? own : home;

  if (is_wait (self->history, index))
    add_span (self, choose_wait_lane (self, home, index), CIR_SPAN_WAIT, index, until);
  else if (draft_at (self, number)->lane.is_thread || t->origin == CIR_ORIGIN_COMBINE)
    return;
  else if (place == CIR_PLACE_QUEUE)
    add_span (self, number, CIR_SPAN_QUEUED, index, until);
  else if (place == CIR_PLACE_SHELF)
    add_span (self, number, CIR_SPAN_PARKED, index, until);
  else if (place == CIR_PLACE_STACK && cir_origin_is_code (t->origin) &&
           (is_call || cir_history_frame_before (self->history, index) == 0))
    add_span (self, number, CIR_SPAN_RUN, index, until);
}

/* A job lasts, through the turns of other threads, until its own thread's next one begins. */
static void
end_job (Reader *self, guint thread, guint position)
{
  Draft *draft = draft_at (self, thread);
  guint last = cir_history_find_last (self->history, thread, position);
  CirSpan *span;

  if (draft->job == 0)
    return;
  span = &g_array_index (draft->lane.spans, CirSpan, draft->job - 1);
  if (cir_history_links (self->history, last)->frame != 0 && position == self->history->links->len)
    last = position - 1;
  span->until = last;
  span->end = cir_history_at (self->history, last)->time;
  draft->job = 0;
}

static void
begin_job (Reader *self, const CirSegmentRecord *job, guint index)
{
  if (job->resumed)
    return;
  end_job (self, job->thread, job->first);
  if (job->kind == CIR_SEGMENT_WAIT)
    return;
  add_span (self, job->thread, CIR_SPAN_RUN, index, index)->job = job->kind;
  draft_at (self, job->thread)->job = draft_at (self, job->thread)->lane.spans->len;
}

/* A job that was in line for a seat of libuv's pool was queued, though in Web APIs. */
static void
add_line (Reader *self, const CirPoolStay *stay)
{
  guint id = cir_history_at (self->history, stay->box)->id;
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (self->boxes, GUINT_TO_POINTER (id)));

  if (number == 0)
    number = get_home (self, cir_calls_find (self->history, stay->box), stay->box);
  add_span (self, number, CIR_SPAN_QUEUED, stay->since, stay->until);
}

static void
read_trace (Reader *self)
{
  const CirHistory *history = self->history;
  guint segment = 0;

  for (guint index = 1; index < history->links->len; index++)
    {
      const CirTransition *t = cir_history_at (history, index);

      for (; segment < history->segments->len &&
             g_array_index (history->segments, CirSegmentRecord, segment).first <= index;
           segment++)
        begin_job (self, &g_array_index (history->segments, CirSegmentRecord, segment), index);

      /* Long computing is what a worker is for, so it is only a long job there. */
      if (t->kind == CIR_KIND_SKIP && t->delay > 0 &&
          (t->thread == 0 || t->origin == CIR_ORIGIN_BLOCKING))
        add_span (self, t->thread, CIR_SPAN_BLOCKED, index, index)->start = t->time - t->delay;
      else if (t->kind == CIR_KIND_SEAT && t->state == CIR_STATE_PENDING &&
               cir_pool_find_stay (history, index) != NULL)
        add_line (self, cir_pool_find_stay (history, index));
      else if (t->kind == CIR_KIND_CALL &&
               get_home (self, cir_calls_get (history, t->id), index) != t->thread)
        add_span (self, get_home (self, cir_calls_get (history, t->id), index), CIR_SPAN_RUN, index,
                  index);
      else if (cir_place_after (t) != CIR_PLACE_NONE && t->origin != CIR_ORIGIN_BUILTIN)
        add_stay (self, index, cir_place_after (t));
    }
  for (guint thread = 0; thread < history->threads->len; thread++)
    end_job (self, thread, history->links->len);
}

static void
clear_lane (gpointer data)
{
  g_array_unref (((CirLane *) data)->spans);
}

static GArray *
list_in_order (const Reader *self)
{
  GArray *lanes = g_array_sized_new (FALSE, FALSE, sizeof (CirLane), self->drafts->len);
  guint number = 0;

  g_array_set_clear_func (lanes, clear_lane);
  do
    {
      const Draft *draft = draft_at (self, number);

      g_array_append_vals (lanes, &draft->lane, 1);
      number = draft->first_child;
      for (; number == 0 && draft != draft_at (self, 0); draft = draft_at (self, draft->parent))
        number = draft->next;
    }
  while (number != 0);
  return lanes;
}

static GArray *
lanes_new (const CirHistory *history)
{
  GArray *calls = cir_calls_list (history);
  g_autofree guint *homes = g_new0 (guint, calls->len);
  g_autoptr (GArray) drafts = g_array_new (FALSE, FALSE, sizeof (Draft));
  g_autoptr (GHashTable) boxes = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) spares = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Reader reader = { history, calls, homes, drafts, boxes, spares };
  Draft first = { .lane.spans = g_array_new (FALSE, FALSE, sizeof (CirSpan)),
                  .lane.is_thread = TRUE };

  g_array_append_val (drafts, first);
  for (guint thread = 1; thread < history->threads->len; thread++)
    add_lane (
        &reader, 0,
        (CirLane){ .begun = cir_history_get_thread (history, thread)->started, .is_thread = TRUE });
  add_calls (&reader);
  find_crowds (&reader);
  read_trace (&reader);
  return list_in_order (&reader);
}

static void
index_free (gpointer data)
{
  g_array_unref (((Index *) data)->lanes);
  g_free (data);
}

GArray *
cir_lanes_list (const CirHistory *history)
{
  Index *self = g_object_get_qdata (G_OBJECT (history->trace), lanes_quark ());

  if (self == NULL || cir_history_has_outgrown (history, self->length))
    {
      self = g_new (Index, 1);
      *self = (Index){ history->links->len, lanes_new (history) };
      g_object_set_qdata_full (G_OBJECT (history->trace), lanes_quark (), self, index_free);
    }
  return self->lanes;
}

char *
cir_lane_dup_name (const CirHistory *history, const CirLane *lane)
{
  const CirTransition *begun = cir_history_at (history, lane->begun);

  if (lane->begun == 0)
    return g_strdup (history->threads->len > 1 ? _ ("Main thread") : _ ("The thread"));
  if (lane->is_thread)
    return cir_name_dup_worker (begun->thread);
  return lane->call != 0 ? cir_name_dup_call (begun) : cir_name_dup (history, begun);
}

char *
cir_span_dup_name (const CirHistory *history, const CirLane *lane, const CirSpan *span)
{
  const CirTransition *t = cir_history_at (history, span->from);
  g_autofree char *name = NULL;

  if (span->kind == CIR_SPAN_BLOCKED)
    /* Translators: this and the next three label bars in the Time view. */
    return g_strdup (_ ("blocked"));
  if (span->kind == CIR_SPAN_QUEUED)
    return g_strdup (t->kind == CIR_KIND_SEAT ? _ ("in line") : _ ("queued"));
  if (span->kind == CIR_SPAN_PARKED)
    {
      name = cir_name_dup_awaited (history, t->promise);
      return g_strdup_printf (t->origin == CIR_ORIGIN_AWAIT ? _ ("awaits %s") : _ ("waits for %s"),
                              name);
    }
  if (lane->is_thread)
    return cir_segments_dup_caption (history->trace,
                                     cir_segments_find (history->trace, span->from));
  return span->kind == CIR_SPAN_RUN ? g_strdup (_ ("running")) : cir_name_dup (history, t);
}
