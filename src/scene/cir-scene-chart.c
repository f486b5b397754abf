/* The Time chart: its axis, and which lanes find room under it. Nothing here may depend on a step
 * that is not revealed, so even the axis grows with the run. */
#include "config.h"

#include "scene/cir-shelf.h"

#include <math.h>

#include "scheduler/cir-calls.h"

#define MIN_EXTENT 10 /* ms */
#define MIN_TICK_PITCH 5.5
#define MIN_NAMES_WIDTH 6.5
#define MAX_NAMES_SHARE 0.4
#define MEASURED_NAMES 40
#define END_MARGIN 1.4 /* for the sign after a bar that reaches the end */
#define AXIS_ID G_MAXUINT

/* Returns: the least of @steps times a power of ten that is at least @value */
static double
round_up (double value, const double *steps)
{
  double power = pow (10, floor (log10 (value)));

  while (*steps < 10 && *steps * power < value)
    steps++;
  return *steps * power;
}

static void
add_run (CirChart *self, CirTrace *trace, guint until, double clock)
{
  const CirHistory *history = cir_history_get (trace);
  GArray *lanes = cir_lanes_list (history);
  CirChartRun *run = &self->runs[self->n_runs++];

  run->history = history;
  run->until = MIN (until, history->links->len);
  run->end = MAX (cir_history_at (history, run->until - 1)->time, clock);
  run->clock = clock;
  run->lanes = g_ptr_array_sized_new (lanes->len);
  for (guint i = 0; i < lanes->len; i++)
    if (i == 0 || g_array_index (lanes, CirLane, i).begun < run->until)
      g_ptr_array_add (run->lanes, &g_array_index (lanes, CirLane, i));
}

static double
measure_names (const CirChartRun *run, double em)
{
  guint stride = run->lanes->len / MEASURED_NAMES + 1;
  double widest = MIN_NAMES_WIDTH * em;

  /* The first lane's name is long only beside workers. */
  for (guint i = run->history->threads->len > 1 ? 0 : 1; i < run->lanes->len; i += stride)
    {
      const CirLane *lane = run->lanes->pdata[i];
      g_autofree char *name = cir_lane_dup_name (run->history, lane);
      double tag = lane->tag != 0 ? CIR_TAG_ROOM + (lane->tag > 99) : 0;

      widest =
          MAX (widest, cir_lane_get_indent (lane, em) +
                           ((double) g_utf8_strlen (name, -1) * CIR_CODE_ADVANCE + tag + 1) * em);
    }
  return widest;
}

void
cir_chart_init (CirChart *self, CirSceneBuilder *builder, double width)
{
  static const double extents[] = { 1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10 };
  static const double ticks[] = { 1, 2, 5, 10 };
  const CirSceneOptions *options = builder->options;
  const CirShelfState *state = &options->shelf;
  CirAxis *axis = &self->axis;
  double end = MIN_EXTENT;

  *self = (CirChart){ 0 };
  if (state->pinned != NULL)
    add_run (self, state->pinned, state->pinned_until, -1);
  self->runs[0].is_pinned = state->pinned != NULL;
  add_run (self, cir_scheduler_get_trace (builder->scheduler),
           MAX (options->revealed, cir_scheduler_get_position (builder->scheduler)),
           options->clock);
  if (!options->interactive)
    self->runs[self->n_runs - 1].clock = -1;

  for (guint i = 0; i < self->n_runs; i++)
    {
      end = MAX (end, self->runs[i].end);
      axis->x = MAX (axis->x, measure_names (&self->runs[i], builder->em));
    }
  self->name_size = axis->x > MAX_NAMES_SHARE * width ? 0.9 * builder->small : builder->em;
  axis->x = round (MIN (axis->x, MAX_NAMES_SHARE * width));
  axis->width = width - axis->x - END_MARGIN * builder->em;
  axis->extent = round_up (MIN (end, CIR_MAX_EXTENT) * 1.05, extents);
  axis->span = state->span > 0 ? MIN (state->span, axis->extent) : axis->extent;
  axis->from = MIN (state->from, axis->extent - axis->span);
  self->tick = round_up (axis->span * MIN (1, MIN_TICK_PITCH * builder->em / axis->width), ticks);
}

void
cir_chart_clear (CirChart *self)
{
  for (guint i = 0; i < self->n_runs; i++)
    g_ptr_array_unref (self->runs[i].lanes);
  self->n_runs = 0;
}

static void
build_axis (CirSceneBuilder *self, const CirChart *chart, CirRect rect)
{
  const CirAxis *axis = &chart->axis;
  CirItem *item = cir_item_new (CIR_ROLE_HEADING, AXIS_ID, CIR_ZONE_PROMISES, rect);
  g_autofree char *from = cir_text_dup_time (axis->from);
  g_autofree char *to = cir_text_dup_time (axis->from + axis->span);
  double free_from = 0;

  item->name = g_strdup_printf ("%s – %s", from, to);
  for (guint64 i = (guint64) ceil (axis->from / chart->tick);
       (double) i * chart->tick <= axis->from + axis->span; i++)
    {
      g_autofree char *time = cir_text_dup_time ((double) i * chart->tick);
      CirText text = cir_typesetter_line (self->typesetter, time, CIR_FONT_TEXT, self->small);
      double x = floor (MIN (cir_axis_get_x (axis, (double) i * chart->tick) - text.width / 2,
                             item->rect.width - text.width));

      if (x < free_from)
        continue;
      cir_drawing_text (item->drawing, text, x, 0, self->palette->dim_text);
      free_from = x + text.width + self->em / 2;
    }
  g_ptr_array_add (self->scene->items, item);
}

/* Returns: the lane, from 1, where something last began before @position */
static guint
find_focus (const CirChartRun *run, guint position)
{
  guint focus = 1;
  guint latest = 0;

  for (guint i = 1; i < run->lanes->len; i++)
    {
      GArray *spans = ((const CirLane *) run->lanes->pdata[i])->spans;
      gboolean is_past =
          spans->len == 0 || g_array_index (spans, CirSpan, spans->len - 1).from < position;
      guint count = is_past ? spans->len : cir_count_below (spans, position);

      if (count > 0 && g_array_index (spans, CirSpan, count - 1).from > latest)
        {
          latest = g_array_index (spans, CirSpan, count - 1).from;
          focus = i;
        }
    }
  return focus;
}

/* The thread stays while the calls scroll under it. Returns: how many lanes found no room */
static guint
build_run (
    CirSceneBuilder *self, const CirChart *chart, const CirChartRun *run, guint room, CirRect *row)
{
  guint calls = run->lanes->len - 1;
  gboolean has_thread = room > calls || (room > 2 && !run->is_pinned);
  guint shown = MIN (calls, room - has_thread);
  guint first = self->options->shelf.first_row;

  /* Two runs are compared row for row, so neither follows the call that is running. */
  if (first == 0 && shown > 0 && shown < calls && chart->n_runs == 1)
    first =
        1 + (find_focus (run, cir_scheduler_get_position (self->scheduler)) - 1) / shown * shown;
  first = CLAMP (first, 1, calls - shown + 1);
  if (!run->is_pinned)
    self->scene->first_lane = first;

  if (chart->n_runs > 1)
    {
      cir_build_total (self, chart, run, *row);
      row->y += row->height;
    }
  for (guint i = !has_thread; i <= shown; i++, row->y += row->height)
    cir_build_lane (self, chart, run, run->lanes->pdata[i == 0 ? 0 : first + i - 1], *row);
  return calls - shown + !has_thread;
}

guint
cir_build_chart (CirSceneBuilder *self, CirRect area)
{
  g_auto (CirChart) chart = { 0 };
  CirRect row = { area.x, area.y, area.width, ceil (CIR_AXIS_HEIGHT * self->em) };
  const CirChartRun *own;
  guint totals, pinned, room;
  guint hidden = 0;

  cir_chart_init (&chart, self, area.width);
  own = &chart.runs[chart.n_runs - 1];
  totals = chart.n_runs > 1 ? chart.n_runs : 0;
  pinned = chart.n_runs > 1 ? chart.runs[0].lanes->len : 0;
  self->scene->axis = chart.axis;

  build_axis (self, &chart, row);
  row.y += row.height;
  area.height -= row.height;
  row.height = floor (CLAMP (area.height / (totals + pinned + own->lanes->len),
                             CIR_MIN_LANE_HEIGHT * self->em + 1, CIR_LANE_HEIGHT * self->em));
  room = (guint) MAX (area.height / row.height, totals) - totals;

  pinned = MIN (pinned, MAX (room / 2, room - MIN (room, own->lanes->len)));
  if (chart.n_runs > 1)
    hidden = build_run (self, &chart, &chart.runs[0], pinned, &row);
  return hidden + build_run (self, &chart, own, room - pinned, &row);
}
