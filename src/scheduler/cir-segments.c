#include "config.h"

#include "scheduler/cir-segments.h"

#include <glib/gi18n.h>

#include "scheduler/cir-history.h"
#include "scheduler/cir-names.h"

#define ROUNDS_TO_SHOW 3

static const CirSegmentRecord *
record_at (const CirHistory *history, guint segment)
{
  return &g_array_index (history->segments, CirSegmentRecord, segment);
}

static CirSegmentKind
kind_of_queue (CirQueue queue)
{
  switch (queue)
    {
    case CIR_QUEUE_MICROTASK:
      return CIR_SEGMENT_MICROTASK;
    case CIR_QUEUE_TICK:
      return CIR_SEGMENT_TICK;
    case CIR_QUEUE_FRAME:
      return CIR_SEGMENT_RENDER;
    default:
      return CIR_SEGMENT_TASK;
    }
}

/* Rounds are those of one piece of code. Returns: the series, once it has reached its third */
static guint
count_round (CirHistory *history, const CirTransition *box)
{
  guint64 key = (guint64) box->range.line << 40 ^ (guint64) box->range.column << 20 ^
                (guint64) box->range.end_column << 8 ^ box->origin ^ (guint64) box->thread << 48 ^
                (guint64) box->range.file << 56;
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (history->callbacks, &key));
  CirSeries *series;

  if (box->range.line == 0 || box->origin == CIR_ORIGIN_INPUT || cir_origin_is_engine (box->origin))
    return 0;
  if (number == 0)
    {
      CirSeries first = { 0 };

      number = g_array_append_val (history->series, first)->len;
      g_hash_table_insert (history->callbacks, g_memdup2 (&key, sizeof key),
                           GUINT_TO_POINTER (number));
    }

  series = &g_array_index (history->series, CirSeries, number - 1);
  series->last = history->segments->len;
  if (++series->rounds == ROUNDS_TO_SHOW)
    series->third = series->last;
  return series->rounds >= ROUNDS_TO_SHOW ? number : 0;
}

static void
add_segment (CirHistory *history, CirSegmentRecord next)
{
  CirSegmentRecord last = *record_at (history, history->segments->len - 1);

  next.thread = cir_history_at (history, next.first)->thread;
  /* The change of phase belongs with the work that it leads to. */
  while (next.first - 1 > last.first &&
         cir_history_at (history, next.first - 1)->kind == CIR_KIND_PHASE &&
         cir_history_at (history, next.first - 1)->thread == next.thread &&
         cir_history_at (history, next.first - 1)->phase != CIR_PHASE_WAIT)
    next.first--;
  if (next.series == 0)
    next.series = last.series;
  g_array_append_val (history->segments, next);
  ((CirThreadRecord *) history->threads->pdata[next.thread])->segment = next;
}

static void
begin_segment (CirHistory *history, CirSegmentKind kind, guint index, guint box)
{
  add_segment (history, (CirSegmentRecord){
                            .first = index,
                            .box = box,
                            .kind = kind,
                            .series = count_round (history, cir_history_at (history, box)) });
}

/* Boxes come and go in a thread while another one runs, but frames do not. */
static gboolean
takes_turn (const CirHistory *history, const CirTransition *t)
{
  return t->thread != record_at (history, history->segments->len - 1)->thread &&
         t->fact != CIR_FACT_UNRECORDED &&
         (t->kind == CIR_KIND_PUSH || t->kind == CIR_KIND_POP || t->kind == CIR_KIND_RESUME ||
          t->kind == CIR_KIND_SUSPEND || t->kind == CIR_KIND_STEP || t->kind == CIR_KIND_SKIP ||
          t->kind == CIR_KIND_LOG);
}

static void
resume_segment (CirHistory *history, guint index)
{
  guint thread = cir_history_at (history, index)->thread;
  CirSegmentRecord cut = cir_history_get_thread (history, thread)->segment;

  if (cut.kind == CIR_SEGMENT_WAIT)
    begin_segment (history, CIR_SEGMENT_TASK, index, 0);
  else
    add_segment (history, (CirSegmentRecord){ .first = index,
                                              .box = cut.box,
                                              .kind = cut.kind,
                                              .resumed = thread == 0 || cut.first != 0 });
}

/* A click's next listener is still the click's task, though microtasks ran in between. */
static gboolean
returns_to_task (const CirHistory *history, guint index)
{
  const CirTransition *t = cir_history_at (history, index);

  return t->kind == CIR_KIND_PUSH && cir_history_at (history, index - 1)->phase == CIR_PHASE_TASK &&
         cir_history_at (history, t->cause)->kind == CIR_KIND_DEQUEUE;
}

/* A page's next script comes after the microtasks of the one before. */
static gboolean
starts_later_script (const CirHistory *history, guint index)
{
  const CirTransition *t = cir_history_at (history, index);

  return t->kind == CIR_KIND_PUSH && t->origin == CIR_ORIGIN_SCRIPT &&
         cir_history_frame_before (history, index) == 0 &&
         cir_history_get_thread (history, t->thread)->segment.kind != CIR_SEGMENT_SCRIPT;
}

void
cir_history_index_segments (CirHistory *self, guint index)
{
  const CirTransition *t = cir_history_at (self, index);
  CirSegmentRecord script = { .kind = CIR_SEGMENT_SCRIPT };

  if (index == 0)
    g_array_append_val (self->segments, script);
  else if (t->kind == CIR_KIND_DEQUEUE)
    begin_segment (self, kind_of_queue (t->queue), index, cir_history_links (self, index)->ended);
  else if (returns_to_task (self, index))
    begin_segment (self, CIR_SEGMENT_TASK, index, cir_history_links (self, t->cause)->ended);
  else if (t->kind == CIR_KIND_PHASE && t->phase == CIR_PHASE_WAIT)
    begin_segment (self, CIR_SEGMENT_WAIT, index, 0);
  else if (t->kind == CIR_KIND_PAINT &&
           cir_history_get_phase (self, t->thread, index) == CIR_PHASE_RENDER)
    begin_segment (self, CIR_SEGMENT_RENDER, index, 0);
  else if (starts_later_script (self, index))
    begin_segment (self, CIR_SEGMENT_SCRIPT, index, 0);
  else if (takes_turn (self, t))
    resume_segment (self, index);
}

static double
measure_lateness (const CirHistory *history, guint box)
{
  const CirTransition *start;

  if (!cir_origin_is_timer (cir_history_at (history, box)->origin))
    return -1;
  start = cir_history_at (history, cir_history_find_previous (history, box, CIR_KIND_API_START));
  if (!start->timed)
    return -1;
  return MAX (0, cir_history_at (history, cir_history_links (history, box)->until)->time -
                     (start->time + start->delay));
}

guint
cir_segments_get_length (CirTrace *trace)
{
  return cir_history_get (trace)->segments->len;
}

CirSegment
cir_segments_get (CirTrace *trace, guint segment)
{
  const CirHistory *history = cir_history_get (trace);
  const CirSegmentRecord *record;

  g_return_val_if_fail (segment < history->segments->len, (CirSegment){ 0 });

  record = record_at (history, segment);
  return (CirSegment){
    .kind = record->kind,
    .first = record->first,
    .end = segment + 1 < history->segments->len ? record[1].first : history->links->len,
    .box = record->box,
    .late = record->resumed ? -1 : measure_lateness (history, record->box),
    .thread = record->thread,
    .resumed = record->resumed,
  };
}

guint
cir_segments_find (CirTrace *trace, guint index)
{
  guint count = cir_count_below (cir_history_get (trace)->segments, MIN (index, CIR_NEVER - 1) + 1);

  return count > 0 ? count - 1 : 0;
}

static char *
dup_task_caption (const char *name, double late)
{
  g_autofree char *time = cir_text_dup_time (late);

  if (late < 0)
    return g_strdup_printf (_ ("Task: %s"), name);
  if (late < CIR_NOTICEABLE_MS)
    return g_strdup_printf (_ ("Task: %s, on time"), name);
  /* Translators: a timer's callback, then a time such as "20 ms". */
  return g_strdup_printf (_ ("Task: %s, %s late"), name, time);
}

static char *
dup_job_caption (CirTrace *trace, guint segment)
{
  const CirHistory *history = cir_history_get (trace);
  CirSegment self = cir_segments_get (trace, segment);
  g_autofree char *name = cir_name_dup (history, cir_history_at (history, self.box));
  g_autofree char *time = cir_text_dup_time (cir_history_at (history, self.end - 1)->time -
                                             cir_history_at (history, self.first)->time);

  switch (self.kind)
    {
    case CIR_SEGMENT_SCRIPT:
      return g_strdup (_ ("The script"));
    case CIR_SEGMENT_MICROTASK:
      return g_strdup_printf (_ ("Microtask: %s"), name);
    case CIR_SEGMENT_TICK:
      return g_strdup_printf ("nextTick: %s", name);
    case CIR_SEGMENT_RENDER:
      return self.box != 0 ? g_strdup_printf (_ ("Frame: %s"), name)
                           : g_strdup (_ ("The page is painted"));
    case CIR_SEGMENT_WAIT:
      return g_strdup_printf (_ ("Waiting for %s"), time);
    default:
      return dup_task_caption (name, self.late);
    }
}

char *
cir_segments_dup_caption (CirTrace *trace, guint segment)
{
  g_autofree char *caption = dup_job_caption (trace, segment);

  return cir_name_dup_in_thread (cir_segments_get (trace, segment).thread, caption);
}

/* Whether the run was cut short before another round was due. */
static gboolean
never_ends (const CirHistory *history, const CirSeries *series)
{
  const CirTransition *end = cir_trace_get_end (history->trace);
  guint period = (series->last - series->third) / MAX (1, series->rounds - ROUNDS_TO_SHOW);

  return end != NULL && end->reason != CIR_REASON_IDLE &&
         history->segments->len - series->last <= 2 * (period + 1);
}

guint
cir_segments_find_repetition_end (CirTrace *trace, guint position)
{
  const CirHistory *history = cir_history_get (trace);
  const CirSeries *series;
  guint segment;

  if (position == 0 || history->segments->len == 0)
    return 0;
  segment = cir_segments_find (trace, position - 1);
  if (record_at (history, segment)->series == 0)
    return 0;

  series = &g_array_index (history->series, CirSeries, record_at (history, segment)->series - 1);
  if (segment <= series->third || segment >= series->last)
    return 0;
  if (never_ends (history, series))
    return history->links->len - 1;
  return cir_segments_get (trace, series->last).end - 1;
}
