#include "scene/cir-overflow.h"

#include <math.h>

#include "scene/cir-shelf.h"
#include "scheduler/cir-pool.h"

/* One of `boxes`, `tree` and `chart` holds the rows. */
struct _CirOverflow
{
  CirSceneOptions options;
  CirScene scene;
  CirSceneBuilder builder;
  CirZone zone;
  double width;

  GListModel *boxes;
  CirHue hue;
  gboolean is_stack;
  GArray *tree;
  CirChart chart;
};

static void
find_boxes (CirOverflow *self, const CirItem *more)
{
  CirScheduler *scheduler = self->builder.scheduler;
  CirGroup group = cir_group_make (&self->builder, more->spot, NULL);

  self->hue = group.hue;
  self->is_stack = more->spot.place == CIR_PLACE_STACK;
  if (more->zone == CIR_ZONE_POOL)
    self->boxes = cir_pool_dup_line (scheduler);
  else if (more->spot.place == CIR_PLACE_APIS)
    self->boxes = cir_scene_dup_waits (&self->builder, more->spot.thread);
  else
    self->boxes = g_object_ref (group.boxes);
}

CirOverflow *
cir_overflow_new (CirScheduler *scheduler,
                  PangoContext *context,
                  const CirSceneOptions *options,
                  const CirItem *more,
                  double width)
{
  CirOverflow *self = g_new0 (CirOverflow, 1);

  self->options = *options;
  self->zone = more->zone;
  self->width = width;
  self->builder = cir_scene_builder_make (&self->scene, g_object_ref (scheduler),
                                          cir_typesetter_new (context), &self->options);

  if (more->zone != CIR_ZONE_PROMISES)
    find_boxes (self, more);
  else if (options->shelf.time)
    cir_chart_init (&self->chart, &self->builder, width);
  else
    self->tree = cir_wait_tree_new (cir_history_get (cir_scheduler_get_trace (scheduler)),
                                    cir_scheduler_get_position (scheduler));
  return self;
}

void
cir_overflow_free (CirOverflow *self)
{
  g_clear_object (&self->boxes);
  g_clear_pointer (&self->tree, g_array_unref);
  cir_chart_clear (&self->chart);
  g_ptr_array_unref (self->scene.items);
  cir_typesetter_free (self->builder.typesetter);
  g_object_unref (self->builder.scheduler);
  g_free (self);
}

static guint
count_rows (const CirChart *chart, guint run)
{
  return run < chart->n_runs ? chart->runs[run].lanes->len + 1 : 0;
}

guint
cir_overflow_get_length (const CirOverflow *self)
{
  if (self->boxes != NULL)
    return g_list_model_get_n_items (self->boxes);
  return self->tree != NULL ? self->tree->len
                            : count_rows (&self->chart, 0) + count_rows (&self->chart, 1);
}

/* The stack is read from its top. */
static CirItem *
build_box (CirOverflow *self, guint number)
{
  g_autoptr (CirBox) box = g_list_model_get_item (
      self->boxes, self->is_stack ? cir_overflow_get_length (self) - 1 - number : number);

  return cir_build_box (&self->builder, box, self->zone, self->hue, self->width, CIR_DENSITY_BARE);
}

static void
build_lane (CirOverflow *self, guint number)
{
  CirRect rect = { 0, 0, self->width, floor (CIR_LANE_HEIGHT * self->options.em) };
  gboolean is_second = number >= count_rows (&self->chart, 0);
  const CirChartRun *run = &self->chart.runs[is_second];

  number -= is_second ? count_rows (&self->chart, 0) : 0;
  if (number == 0)
    cir_build_total (&self->builder, &self->chart, run, rect);
  else
    cir_build_lane (&self->builder, &self->chart, run, run->lanes->pdata[number - 1], rect);
}

CirItem *
cir_overflow_build_row (CirOverflow *self, guint number)
{
  GPtrArray *items = self->scene.items;
  CirItem *row;

  cir_typesetter_trim (self->builder.typesetter);
  if (self->boxes != NULL)
    return build_box (self, number);

  if (self->tree != NULL)
    cir_build_tree_row (
        &self->builder, self->tree, number,
        (CirRect){ 0, 0, self->width, floor (CIR_TREE_ROW_HEIGHT * self->options.em) });
  else
    build_lane (self, number);

  /* Nothing flies from here, so a parked box is only part of its row. */
  row = cir_item_ref (items->pdata[0]);
  if (items->len > 1)
    {
      const CirItem *box = items->pdata[1];

      cir_drawing_append (row->drawing, box->drawing, box->rect.x, box->rect.y);
    }
  g_ptr_array_set_size (items, 0);
  return row;
}
