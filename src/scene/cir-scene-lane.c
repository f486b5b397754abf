/* One row of the Time chart. Its bars have the colours of the columns that they stand for. */
#include "config.h"

#include "scene/cir-shelf.h"

#include <glib/gi18n.h>
#include <math.h>

#include "scheduler/cir-names.h"

#define INDENT 0.7
#define MAX_DEPTH 3
#define TICK_WIDTH 0.3 /* of what takes no time */
#define MIN_LABEL_WIDTH 3
#define MAX_NAMED_TARGETS 40
#define MAX_VALUE_CHARS 30
#define PINNED_IDS (1U << 30)
#define TOTAL_ID (PINNED_IDS - 1)

typedef struct
{
  CirSceneBuilder *builder;
  const CirChart *chart;
  const CirChartRun *run;
  const CirLane *lane;
  CirItem *item;
  CirRect track; /* where the bars go */
  double reach;  /* the right end of those drawn */
} Row;

double
cir_axis_get_x (const CirAxis *self, double time)
{
  return self->x + CLAMP ((time - self->from) / self->span, 0, 1) * self->width;
}

double
cir_lane_get_indent (const CirLane *lane, double em)
{
  return MIN (lane->depth, MAX_DEPTH) * INDENT * em;
}

static gboolean
is_in_sight (const CirAxis *axis, double start, double end)
{
  return end >= axis->from && start <= axis->from + axis->span;
}

static Row
begin_row (
    CirSceneBuilder *self, const CirChart *chart, const CirChartRun *run, guint id, CirRect rect)
{
  const CirAxis *axis = &chart->axis;
  CirItem *item =
      cir_item_new (CIR_ROLE_LANE, id + (run->is_pinned ? PINNED_IDS : 0), CIR_ZONE_PROMISES, rect);
  double margin = MAX (1, round ((item->rect.height - CIR_LEADING * self->small) / 4));

  if (run->is_pinned)
    cir_drawing_fill (item->drawing, cir_item_get_bounds (item), 0,
                      self->palette->hues[CIR_HUE_WAIT].tint);
  for (guint64 i = (guint64) ceil (axis->from / chart->tick);
       (double) i * chart->tick <= axis->from + axis->span; i++)
    cir_drawing_fill (
        item->drawing,
        (CirRect){ cir_axis_get_x (axis, (double) i * chart->tick), 0, 1, item->rect.height }, 0,
        self->palette->chip);
  g_ptr_array_add (self->scene->items, item);
  return (Row){ self,   chart, run,
                NULL,   item,  { axis->x, margin, axis->width, item->rect.height - 2 * margin },
                axis->x };
}

static void
draw_playhead (const Row *row)
{
  double width = MAX (2, round (row->builder->em / 9));
  double x = cir_axis_get_x (&row->chart->axis, row->run->clock);

  if (row->run->clock >= 0 && is_in_sight (&row->chart->axis, row->run->clock, row->run->clock))
    cir_drawing_fill (row->item->drawing, (CirRect){ x - width, 0, width, row->item->rect.height },
                      0, row->builder->palette->text);
}

static void
draw_words (const Row *row, CirText text, double x, CirColor color)
{
  cir_drawing_text (row->item->drawing, text, x, (row->item->rect.height - text.height) / 2, color);
}

static void
draw_name (const Row *row, CirFont font, double x)
{
  CirSceneBuilder *self = row->builder;
  double size = MIN (row->chart->name_size, row->item->rect.height / CIR_LEADING - 0.5);

  draw_words (row,
              cir_typesetter_squeeze (self->typesetter, row->item->title, font, size,
                                      0.9 * self->small, row->track.x - x - 0.6 * self->em),
              x, self->palette->text);
}

static CirHue
get_hue (const Row *row, const CirSpan *span)
{
  static const CirHue jobs[] = {
    [CIR_SEGMENT_SCRIPT] = CIR_HUE_STACK,        [CIR_SEGMENT_TASK] = CIR_HUE_TASK,
    [CIR_SEGMENT_MICROTASK] = CIR_HUE_MICROTASK, [CIR_SEGMENT_TICK] = CIR_HUE_TICK,
    [CIR_SEGMENT_RENDER] = CIR_HUE_RENDER,
  };
  static const CirHue kinds[CIR_N_SPAN_KINDS] = {
    [CIR_SPAN_PARKED] = CIR_HUE_WAIT,
    [CIR_SPAN_WAIT] = CIR_HUE_API,
    [CIR_SPAN_BLOCKED] = CIR_HUE_ERROR,
  };

  if (span->kind == CIR_SPAN_QUEUED &&
      cir_history_at (row->run->history, span->from)->kind == CIR_KIND_SEAT)
    return CIR_HUE_API;
  if (span->kind == CIR_SPAN_QUEUED)
    return cir_queue_get_hue (cir_history_at (row->run->history, span->from)->queue);
  return span->kind == CIR_SPAN_RUN ? jobs[span->job] : kinds[span->kind];
}

/* A task and its microtasks come in the same instant, so the thread has them one above the other.
 */
static CirRect
place_span (const Row *row, const CirSpan *span, double end)
{
  CirRect rect = row->track;

  rect.x = round (cir_axis_get_x (&row->chart->axis, span->start));
  rect.width = MAX (round (cir_axis_get_x (&row->chart->axis, end)) - rect.x,
                    round (TICK_WIDTH * row->builder->em));
  if (!row->lane->is_thread || span->kind != CIR_SPAN_RUN)
    return rect;
  if (span->job == CIR_SEGMENT_MICROTASK || span->job == CIR_SEGMENT_TICK)
    rect.y += round (rect.height * 0.55);
  if (span->job != CIR_SEGMENT_RENDER && end - span->start < CIR_NOTICEABLE_MS)
    rect.height = rect.y > row->track.y ? rect.height - (rect.y - row->track.y)
                                        : round (rect.height * 0.55) - 1;
  else
    rect.height -= rect.y - row->track.y;
  if (span->job == CIR_SEGMENT_RENDER && span->start == end)
    rect = (CirRect){ rect.x + rect.width, rect.y, ceil (rect.width / 2), rect.height };
  return rect;
}

static gboolean
is_covered (const Row *row, CirRect rect)
{
  for (guint i = 0; i < row->item->drawing->len; i++)
    {
      const CirMark *mark = &g_array_index (row->item->drawing, CirMark, i);

      if (mark->kind == CIR_MARK_TEXT && cir_rect_overlaps (mark->rect, rect))
        return TRUE;
    }
  return FALSE;
}

/* The lane of a worker or of a single wait has its name already. */
static char *
dup_label (const Row *row, const CirSpan *span)
{
  const CirTransition *t = cir_history_at (row->run->history, span->from);

  if (span->kind == CIR_SPAN_RUN && row->lane->is_thread)
    return g_strdup (_ ("running"));
  if (span->kind != CIR_SPAN_WAIT || row->lane->call != 0 || !t->timed ||
      t->origin == CIR_ORIGIN_NETWORK)
    return cir_span_dup_name (row->run->history, row->lane, span);
  /* File work may be held up in the pool after it has begun. */
  if (t->origin == CIR_ORIGIN_FILE && span->until < row->run->until)
    return cir_text_dup_time (span->end - span->start);
  return cir_text_dup_time (t->due - t->time);
}

static void
draw_label (const Row *row, const CirSpan *span, CirRect rect, CirColor color)
{
  CirSceneBuilder *self = row->builder;
  g_autofree char *name = NULL;
  CirRect room = cir_rect_inset (rect, 0.5 * self->em, 0);
  CirText text;

  /* A job that begins in line for the pool has that bar over the start of its own. */
  if (cir_history_at (row->run->history, span->from + 1)->kind == CIR_KIND_SEAT &&
      cir_history_at (row->run->history, span->from + 1)->state == CIR_STATE_PENDING &&
      span->kind == CIR_SPAN_WAIT)
    return;
  if (room.width < (MIN_LABEL_WIDTH - 1) * self->em || is_covered (row, room))
    return;
  name = dup_label (row, span);
  text = cir_typesetter_squeeze (self->typesetter, name, CIR_FONT_TEXT, self->small,
                                 0.9 * self->small, room.width);
  if (!text.cut || room.width > MIN_LABEL_WIDTH * self->em)
    draw_words (row, text, room.x, color);
}

/* The end of a request that has been answered. */
static void
add_grip (const Row *row, const CirSpan *span, CirTarget *target)
{
  CirSceneBuilder *self = row->builder;
  const CirAxis *axis = &row->chart->axis;
  const CirTransition *start = cir_history_at (row->run->history, span->from);
  CirRect grip = cir_rect_inset (target->rect, 0, target->rect.height / 4);

  if (!self->options->interactive || row->run->is_pinned || !cir_transition_is_request (start) ||
      span->until >= row->run->until || span->end != start->due ||
      span->end > axis->from + axis->span)
    return;
  target->delay = start->delay;
  target->ms_per_pixel = axis->span / axis->width;

  grip.x += grip.width - round (0.4 * self->em);
  grip.width = ceil (self->stroke);
  if (grip.x > target->rect.x)
    cir_drawing_fill (row->item->drawing, grip, 0, self->palette->on_fill);
}

static void
add_target (const Row *row, const CirSpan *span, CirRect rect, double end)
{
  CirTarget target = { .rect = rect, .index = span->from };

  add_grip (row, span, &target);
  if (row->item->targets->len < MAX_NAMED_TARGETS)
    {
      g_autofree char *name = cir_span_dup_name (row->run->history, row->lane, span);
      g_autofree char *from = cir_text_dup_time (span->start);
      g_autofree char *to = cir_text_dup_time (end);

      target.name = end > span->start ? g_strdup_printf ("%s: %s – %s", name, from, to)
                                      : g_strdup_printf ("%s: %s", name, from);
    }
  g_array_append_val (row->item->targets, target);
}

static void
draw_span (Row *row, const CirSpan *span, CirRect rect)
{
  CirSceneBuilder *self = row->builder;
  const CirShades *shades = &self->palette->hues[get_hue (row, span)];
  double radius = rect.width > self->em ? 0.2 * self->em : 0;
  CirDrawing *drawing = row->item->drawing;

  if (span->kind == CIR_SPAN_PARKED)
    cir_drawing_dashes (drawing, rect, radius, self->stroke, shades->fill);
  else if (span->kind == CIR_SPAN_QUEUED)
    {
      cir_drawing_fill (drawing, rect, radius, shades->tint);
      cir_drawing_outline (drawing, rect, radius, self->stroke, shades->fill);
    }
  else
    {
      /* A gap sets a call's running apart from the waits on either side, whatever the colours. */
      if (span->kind == CIR_SPAN_RUN && !row->lane->is_thread)
        cir_drawing_fill (drawing, cir_rect_inset (rect, -ceil (self->stroke), 0), 0,
                          self->palette->card);
      cir_drawing_fill (drawing, rect, radius, shades->fill);
    }
  row->reach = MAX (row->reach, rect.x + rect.width);
}

/* A call that is parked on its own timer or request is shown by that wait alone. */
static gboolean
is_behind_wait (const CirLane *lane, guint number, double until)
{
  const CirSpan *parked = &g_array_index (lane->spans, CirSpan, number);
  guint first = number - MIN (number, 3);

  for (guint i = first; i < MIN (number + 4, lane->spans->len); i++)
    {
      const CirSpan *other = &g_array_index (lane->spans, CirSpan, i);

      if (other->kind == CIR_SPAN_WAIT && other->start <= parked->start && other->end >= until)
        return TRUE;
    }
  return FALSE;
}

/* Of the many spans that may fall on one pixel, only the first of each colour is drawn. */
static void
draw_spans (Row *row, CirSpanKind kind)
{
  const CirChartRun *run = row->run;
  const CirAxis *axis = &row->chart->axis;
  guint count = cir_count_below (row->lane->spans, run->until);
  double grain = TICK_WIDTH * row->builder->em / axis->width * axis->span;
  double drawn[CIR_SEGMENT_WAIT] = { -INFINITY, -INFINITY, -INFINITY, -INFINITY, -INFINITY };

  for (guint i = 0; i < count; i++)
    {
      const CirSpan *span = &g_array_index (row->lane->spans, CirSpan, i);
      double end = span->until < run->until ? span->end : run->end;
      gboolean is_solid = kind != CIR_SPAN_PARKED && kind != CIR_SPAN_QUEUED;
      CirRect rect;

      if (span->kind != kind || end < drawn[span->job] || !is_in_sight (axis, span->start, end) ||
          (end == span->start && kind != CIR_SPAN_RUN && span->until < run->until))
        continue;
      if (kind == CIR_SPAN_PARKED && is_behind_wait (row->lane, i, end))
        continue;
      drawn[span->job] = MAX (end, span->start + grain);
      rect = place_span (row, span, end);
      draw_span (row, span, rect);
      add_target (row, span, rect, end);
      if (kind == CIR_SPAN_PARKED ? !is_behind_wait (row->lane, i, span->start + grain)
                                  : kind != CIR_SPAN_RUN || row->lane->begun != 0)
        draw_label (row, span, rect,
                    is_solid ? row->builder->palette->on_fill
                             : row->builder->palette->hues[get_hue (row, span)].text);
    }
}

/* Returns: (nullable): how the lane's call ended, which is also written after its last bar */
static char *
draw_result (const Row *row)
{
  CirSceneBuilder *self = row->builder;
  const CirPromiseRecord *promise = cir_history_get_promise (row->run->history, row->lane->result);
  const CirTransition *settled =
      cir_history_at (row->run->history,
                      promise != NULL && promise->settled < row->run->until ? promise->settled : 0);
  gboolean is_good = settled->state == CIR_STATE_FULFILLED;
  g_autofree char *value = cir_text_shorten (
      settled->fact != CIR_FACT_GIVES_UNDEFINED ? settled->text : NULL, MAX_VALUE_CHARS);
  g_autofree char *time = cir_text_dup_time (settled->time);
  double x = MAX (row->reach, cir_axis_get_x (&row->chart->axis, settled->time)) + self->em / 3;
  char *words;
  CirText text;

  if (settled->kind != CIR_KIND_PROMISE_SETTLE)
    return NULL;
  words = g_strdup_printf ("%s %s%s%s", is_good ? "✓" : "✗", time, value[0] != '\0' ? " · " : "",
                           value);
  text = cir_typesetter_wrap (self->typesetter, words, CIR_FONT_TEXT, self->small,
                              row->item->rect.width - x, 1);
  if (text.cut && row->item->rect.width - x < 7 * self->em)
    text = cir_typesetter_line (self->typesetter, is_good ? "✓" : "✗", CIR_FONT_TEXT, self->small);
  if (x + text.width <= row->item->rect.width &&
      is_in_sight (&row->chart->axis, settled->time, settled->time))
    draw_words (row, text, x, self->palette->hues[is_good ? CIR_HUE_API : CIR_HUE_ERROR].text);
  return words;
}

static int
compare_targets (gconstpointer a, gconstpointer b)
{
  return (int) (((const CirTarget *) a)->index - ((const CirTarget *) b)->index);
}

static char *
dup_spoken (const CirItem *item, const char *result)
{
  GString *name = g_string_new (item->title);

  for (guint i = 0, told = 0; i < item->targets->len && told < 4; i++)
    {
      const CirTarget *target = &g_array_index (item->targets, CirTarget, i);

      if (target->name != NULL && target->rect.width > target->rect.height / 2)
        g_string_append_printf (name, "%s%s", told++ == 0 ? ", " : "; ", target->name);
    }
  if (result != NULL)
    g_string_append_printf (name, "; %s", result);
  return g_string_free (name, FALSE);
}

void
cir_build_lane (CirSceneBuilder *self,
                const CirChart *chart,
                const CirChartRun *run,
                const CirLane *lane,
                CirRect rect)
{
  Row row = begin_row (self, chart, run, lane->begun, rect);
  double x = cir_lane_get_indent (lane, self->em) + 0.25 * self->em;
  g_autofree char *result = NULL;

  row.lane = lane;
  row.item->title = cir_lane_dup_name (run->history, lane);
  if (!run->is_pinned)
    row.item->range = cir_history_at (run->history, lane->begun)->range;
  x += cir_draw_tag (self, row.item->drawing, lane->tag, x, row.item->rect.height / 2);
  draw_name (&row, !lane->is_thread ? CIR_FONT_CODE | CIR_FONT_BOLD : CIR_FONT_BOLD, x);

  for (CirSpanKind kind = 0; kind < CIR_N_SPAN_KINDS; kind++)
    draw_spans (&row, kind);
  result = draw_result (&row);
  draw_playhead (&row);
  g_array_sort (row.item->targets, compare_targets);
  row.item->name = dup_spoken (row.item, result);

  /* An earlier run has no steps to go to. */
  for (guint i = 0; i < row.item->targets->len && run->is_pinned; i++)
    g_array_index (row.item->targets, CirTarget, i).index = 0;
}

void
cir_build_total (CirSceneBuilder *self, const CirChart *chart, const CirChartRun *run, CirRect rect)
{
  Row row = begin_row (self, chart, run, TOTAL_ID, rect);
  gboolean is_over = cir_history_at (run->history, run->until - 1)->kind == CIR_KIND_END;
  g_autofree char *time = cir_text_dup_time (run->end);
  /* Translators: how long a run that is not over has taken. */
  g_autofree char *total = g_strdup_printf (is_over ? "%s" : _ ("%s so far"), time);
  CirText text = cir_typesetter_line (self->typesetter, total, CIR_FONT_BOLD, self->small);
  CirRect bar = row.track;
  double padding = 0.5 * self->em;

  /* Translators: the two runs that the Time view compares. */
  row.item->title = g_strdup (run->is_pinned ? _ ("Pinned run") : _ ("This run"));
  row.item->name = g_strdup_printf ("%s: %s", row.item->title, total);
  draw_name (&row, CIR_FONT_BOLD, 0.25 * self->em);

  bar.width = cir_axis_get_x (&chart->axis, run->end) - bar.x;
  cir_drawing_fill (row.item->drawing, bar, 0.2 * self->em,
                    run->is_pinned ? self->palette->dim_text : self->palette->text);
  if (text.width + 2 * padding <= bar.width)
    draw_words (&row, text, bar.x + bar.width - text.width - padding, self->palette->card);
  else if (bar.x + bar.width + padding + text.width <= row.item->rect.width)
    draw_words (&row, text, bar.x + bar.width + padding, self->palette->text);
}
