/* Shares the stage's room among its zones. A wide stage has its columns in one row, above the event
 * loop. A narrow one has the stack and the Web APIs above the loop, and the queues below it. The
 * bands come under all that, and the shelf last. */
#include "scene/cir-scene-builder.h"

#define LANE_HEIGHT (CIR_SLIM_BOX_HEIGHT + 0.2)
#define MIN_COLUMN_PITCH 10 /* in which a box has room for `console.log(` */
#define MAX_COLUMN_PITCH 30
#define AMPLE_SHELF_WIDTH 28
#define AMPLE_WORKERS 1.1 /* times their need, for captions that wrap */
#define CHART_SHARE 0.85
#define COMFORTABLE_ROW_HEIGHT 20

/* The columns from @first to @last, of which @count are shown. */
typedef struct
{
  CirZone first;
  CirZone last;
  guint count;
} Row;

typedef struct
{
  const CirSceneOptions *options;
  double width; /* inside the margins */
  Row rows[2];  /* the second is empty on a wide stage */
  CirLoopShape loop_shape;
} Plan;

static gboolean
is_shown (const CirSceneOptions *options, CirZone zone)
{
  return (options->panels & cir_zone_get_panel (zone)) != 0;
}

static Row
make_row (const CirSceneOptions *options, CirZone first, CirZone last)
{
  Row row = { first, last, 0 };

  for (CirZone zone = first; zone <= last; zone++)
    row.count += is_shown (options, zone);
  return row;
}

static Plan
make_plan (const CirSceneOptions *options, CirFit fit)
{
  Plan plan = {
    .options = options,
    .width = options->width / options->em - 2 * CIR_MARGIN,
    .rows = { make_row (options, CIR_ZONE_STACK, CIR_ZONE_TASKS) },
    .loop_shape = cir_loop_choose_shape (options, fit),
  };

  if (plan.rows[0].count > 2 && plan.width + CIR_GAP < plan.rows[0].count * MIN_COLUMN_PITCH)
    {
      plan.rows[0] = make_row (options, CIR_ZONE_STACK, CIR_ZONE_APIS);
      plan.rows[1] = make_row (options, CIR_ZONE_MICROTASKS, CIR_ZONE_TASKS);
    }
  return plan;
}

static gboolean
is_narrow (const Plan *plan)
{
  return plan->rows[1].count > 0;
}

static double
get_pitch (const Plan *plan, const Row *row)
{
  return MIN ((plan->width + CIR_GAP) / MAX (row->count, 1), MAX_COLUMN_PITCH);
}

static CirHeights
measure_row (const Plan *plan, const Row *row)
{
  CirHeights heights = { 0 };

  for (CirZone zone = row->first; zone <= row->last && row->count > 0; zone++)
    if (is_shown (plan->options, zone))
      {
        CirHeights column =
            cir_column_measure (plan->options, zone, get_pitch (plan, row) - CIR_GAP);

        for (CirFit fit = 0; fit < CIR_N_FITS; fit++)
          heights.at[fit] = MAX (heights.at[fit], column.at[fit]);
      }
  return heights;
}

/* Only a box that passes a column has a use for the lane. */
static double
get_lane_height (const Plan *plan)
{
  if (is_narrow (plan))
    return CIR_GAP;
  if (plan->rows[0].count > 2 || is_shown (plan->options, CIR_ZONE_PROMISES))
    return LANE_HEIGHT;
  return is_shown (plan->options, CIR_ZONE_LOOP) ? CIR_GAP : 0;
}

static double
get_loop_height (const Plan *plan)
{
  return cir_loop_get_height (plan->options, plan->loop_shape);
}

/* Returns: the height of the pool or the streams with the gap above, or 0 */
static double
get_band_height (const Plan *plan, CirZone zone)
{
  double height = zone == CIR_ZONE_POOL ? cir_pool_get_height (plan->options, plan->width)
                                        : cir_streams_get_height (plan->options, plan->width);

  return height > 0 && is_shown (plan->options, CIR_ZONE_APIS) ? height + CIR_GAP : 0;
}

/* With the gap above them. */
static CirHeights
measure_workers (const Plan *plan)
{
  CirHeights heights = { 0 };

  if (plan->options->demand.workers == 0 || !is_shown (plan->options, CIR_ZONE_STACK))
    return heights;
  heights = cir_workers_measure (plan->options, plan->width);
  for (CirFit fit = 0; fit < CIR_N_FITS; fit++)
    heights.at[fit] += CIR_GAP;
  return heights;
}

static CirHeights
measure_columns (const Plan *plan)
{
  CirHeights heights = measure_row (plan, &plan->rows[0]);
  CirHeights lower = measure_row (plan, &plan->rows[1]);

  for (CirFit fit = 0; fit < CIR_N_FITS; fit++)
    heights.at[fit] += lower.at[fit];
  return heights;
}

/* Returns: the least height of all but the columns and the workers */
static double
get_fixed_height (const Plan *plan)
{
  double height = 2 * CIR_MARGIN + get_lane_height (plan) + get_band_height (plan, CIR_ZONE_POOL) +
                  get_band_height (plan, CIR_ZONE_STREAMS);

  if (is_shown (plan->options, CIR_ZONE_LOOP))
    height += get_loop_height (plan) + (is_narrow (plan) ? CIR_GAP : 0);
  if (is_shown (plan->options, CIR_ZONE_PROMISES))
    height += CIR_GAP + cir_shelf_get_height (plan->options, 0);
  return height;
}

static double
measure (const Plan *plan, CirFit fit)
{
  return get_fixed_height (plan) + measure_columns (plan).at[fit] + measure_workers (plan).at[fit];
}

/* The loop has the shape that goes with one fit for as long as the boxes keep the fit below it. */
static Plan
choose_plan (const CirSceneOptions *options)
{
  CirFit fit = CIR_FIT_AMPLE;
  Plan plan = make_plan (options, fit);

  while (fit > CIR_FIT_LEAST && measure (&plan, fit - 1) * options->em > options->height)
    plan = make_plan (options, --fit);
  return plan;
}

static void
place_row (CirScene *self, const Plan *plan, const Row *row, CirRect area)
{
  double gap = CIR_GAP * self->em;
  double pitch = get_pitch (plan, row) * self->em;
  double x = area.x + (area.width + gap - pitch * row->count) / 2;

  for (CirZone zone = row->first; zone <= row->last; zone++)
    if (is_shown (plan->options, zone))
      {
        self->zones[zone] = cir_rect_snap ((CirRect){ x, area.y, pitch - gap, area.height });
        x += pitch;
      }
}

static CirRect
take_bottom (CirRect *area, double height)
{
  area->height -= height;
  return cir_rect_snap ((CirRect){ area->x, area->y + area->height, area->width, height });
}

static CirRect
center_lane (CirRect rect, double em)
{
  return cir_rect_inset (rect, 0, (rect.height - CIR_SLIM_BOX_HEIGHT * em) / 2);
}

static void
place_shelf (CirScene *self, const Plan *plan, CirRect *area)
{
  const CirSceneOptions *options = plan->options;
  double wanted =
      MAX (measure (plan, CIR_FIT_AMPLE), get_fixed_height (plan) + COMFORTABLE_ROW_HEIGHT);
  double room = options->height / self->em;
  double spare = room - wanted;
  double height;

  /* Rows come before the boxes' captions. A chart that was asked for comes before some boxes. */
  if (cir_shelf_get_wish (options) > 0)
    spare = MAX (room - measure (plan, CIR_FIT_WHOLE) - 0.1,
                 options->shelf.time ? CHART_SHARE * (room - measure (plan, CIR_FIT_LEAST)) : 0);
  height = cir_shelf_get_height (options, spare);
  self->zones[CIR_ZONE_PROMISES] = take_bottom (area, height * self->em);
  if (is_narrow (plan) || is_shown (options, CIR_ZONE_LOOP))
    take_bottom (area, CIR_GAP * self->em);
}

static void
place_band (CirScene *self, CirZone zone, CirRect *area, double height)
{
  if (height == 0)
    return;
  self->zones[zone] = take_bottom (area, (height - CIR_GAP) * self->em);
  take_bottom (area, CIR_GAP * self->em);
}

static void
place_bands (CirScene *self, const Plan *plan, CirRect *area)
{
  CirHeights workers = measure_workers (plan);
  double room = plan->options->height / self->em - get_fixed_height (plan);

  if (is_shown (plan->options, CIR_ZONE_PROMISES))
    room -=
        self->zones[CIR_ZONE_PROMISES].height / self->em - cir_shelf_get_height (plan->options, 0);
  room -= cir_heights_share (measure_columns (plan), workers, room);

  place_band (self, CIR_ZONE_STREAMS, area, get_band_height (plan, CIR_ZONE_STREAMS));
  place_band (self, CIR_ZONE_WORKERS, area,
              CLAMP (room, workers.at[CIR_FIT_LEAST], AMPLE_WORKERS * workers.at[CIR_FIT_AMPLE]));
  place_band (self, CIR_ZONE_POOL, area, get_band_height (plan, CIR_ZONE_POOL));
}

/* On a stage too small for both rows at their fullest, one lends the other what this step needs. */
static double
lend (Plan plan, CirScheduler *scheduler, double room, double upper)
{
  CirSceneOptions now = *plan.options;
  double least, most;

  now.demand = cir_demand_measure_step (scheduler);
  plan.options = &now;
  least = measure_row (&plan, &plan.rows[0]).at[CIR_FIT_WHOLE];
  most = room - measure_row (&plan, &plan.rows[1]).at[CIR_FIT_WHOLE];
  return least <= most ? CLAMP (upper, least, most) : upper;
}

static void
place_queues (CirScene *self, CirScheduler *scheduler, const Plan *plan, CirRect *area)
{
  gboolean has_loop = is_shown (plan->options, CIR_ZONE_LOOP);
  double room =
      area->height / self->em - CIR_GAP - (has_loop ? get_loop_height (plan) + CIR_GAP : 0);
  double upper = cir_heights_share (measure_row (plan, &plan->rows[0]),
                                    measure_row (plan, &plan->rows[1]), room);

  upper = lend (*plan, scheduler, room, upper);
  place_row (self, plan, &plan->rows[1], take_bottom (area, (room - upper) * self->em));
  take_bottom (area, has_loop ? CIR_GAP * self->em : 0);
}

double
cir_heights_share (CirHeights first, CirHeights second, double room)
{
  CirFit fit = CIR_FIT_LEAST;
  double spare, wanted;

  while (fit < CIR_FIT_AMPLE && first.at[fit + 1] + second.at[fit + 1] <= room)
    fit++;
  spare = room - first.at[fit] - second.at[fit];

  /* What nobody needs goes to make the two alike. */
  if (fit == CIR_FIT_AMPLE)
    return CLAMP (room / 2, first.at[fit], first.at[fit] + spare);
  if (spare < 0)
    return first.at[fit] + spare / 2;
  wanted = first.at[fit + 1] + second.at[fit + 1] - first.at[fit] - second.at[fit];
  return first.at[fit] + spare * (first.at[fit + 1] - first.at[fit]) / wanted;
}

double
cir_scene_measure (const CirSceneOptions *options, CirFit fit)
{
  Plan plan = make_plan (options, fit);
  gboolean has_rows = fit == CIR_FIT_AMPLE && is_shown (options, CIR_ZONE_PROMISES);

  return (measure (&plan, fit) + (has_rows ? cir_shelf_get_wish (options) : 0)) * options->em;
}

gboolean
cir_scene_is_cramped (const CirSceneOptions *options)
{
  if (is_shown (options, CIR_ZONE_PROMISES) && options->has_promises &&
      options->width < AMPLE_SHELF_WIDTH * options->em)
    return TRUE;
  return is_shown (options, CIR_ZONE_LOOP) && options->runtime == CIR_RUNTIME_NODE &&
         cir_loop_choose_shape (options, CIR_FIT_AMPLE) != CIR_LOOP_WHEEL;
}

void
cir_place_zones (CirSceneBuilder *builder)
{
  const CirSceneOptions *options = builder->options;
  CirScene *self = builder->scene;
  Plan plan = choose_plan (options);
  double em = self->em;
  CirRect area = cir_rect_inset ((CirRect){ 0, 0, options->width, options->height },
                                 CIR_MARGIN * em, CIR_MARGIN * em);
  CirRect strip = { 0 };

  builder->loop_shape = plan.loop_shape;
  self->narrow = is_narrow (&plan);

  if (is_shown (options, CIR_ZONE_PROMISES))
    place_shelf (self, &plan, &area);
  place_bands (self, &plan, &area);
  if (self->narrow)
    place_queues (self, builder->scheduler, &plan, &area);
  if (is_shown (options, CIR_ZONE_LOOP))
    strip = self->zones[CIR_ZONE_LOOP] = take_bottom (&area, get_loop_height (&plan) * em);

  self->lane = center_lane (take_bottom (&area, get_lane_height (&plan) * em), em);
  strip.height = (plan.loop_shape == CIR_LOOP_WHEEL ? CIR_WHEEL_HEIGHT : CIR_STRIP_HEIGHT) * em;
  self->loop_lane = strip.width > 0 ? center_lane (strip, em) : self->lane;
  place_row (self, &plan, &plan.rows[0], area);
}
