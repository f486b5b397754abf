/* What the shelf's three faces share: cards, the tree and the Time chart. Lengths are in em. */
#pragma once

#include "scene/cir-scene-builder.h"
#include "scheduler/cir-lanes.h"
#include "scheduler/cir-wait-tree.h"

G_BEGIN_DECLS

#define CIR_SHELF_PADDING 0.45
#define CIR_TREE_ROW_HEIGHT 1.62
#define CIR_LANE_HEIGHT 1.55
#define CIR_MIN_LANE_HEIGHT 1.2
#define CIR_AXIS_HEIGHT 1.15

/* One run in the chart. */
typedef struct
{
  const CirHistory *history;
  guint until;  /* the position up to which it is shown */
  double end;   /* the time there */
  double clock; /* where the playhead is, or negative */
  gboolean is_pinned;
  GPtrArray *lanes; /* the CirLanes begun by then */
} CirChartRun;

typedef struct
{
  CirChartRun runs[2]; /* the pinned one first, if there is one */
  guint n_runs;
  CirAxis axis; /* its `x` counts from a row's left edge */
  double tick;  /* the ms between two lines of the grid */
  double name_size;
} CirChart;

/* Each of these three adds its items to the scene. Returns: how many rows found no room */
guint cir_build_cards (CirSceneBuilder *self, CirRect area);
guint cir_build_tree (CirSceneBuilder *self, CirRect area);
guint cir_build_chart (CirSceneBuilder *self, CirRect area);

/* @spare: the height that the columns can do without */
double cir_cards_get_height (double spare);

/* @rows: of CirWaitRow */
void cir_build_tree_row (CirSceneBuilder *self, GArray *rows, guint number, CirRect rect);

void cir_chart_init (CirChart *self, CirSceneBuilder *builder, double width);
void cir_chart_clear (CirChart *self);
void cir_build_lane (CirSceneBuilder *self,
                     const CirChart *chart,
                     const CirChartRun *run,
                     const CirLane *lane,
                     CirRect rect);

/* A row with the time that @run has taken. */
void cir_build_total (CirSceneBuilder *self,
                      const CirChart *chart,
                      const CirChartRun *run,
                      CirRect rect);

/* Returns: how far a lane's name is from its left edge, in pixels */
double cir_lane_get_indent (const CirLane *lane, double em);
double cir_axis_get_x (const CirAxis *self, double time);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CirChart, cir_chart_clear)

G_END_DECLS
