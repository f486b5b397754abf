#include "scene/cir-scene-builder.h"

#include <math.h>

#define MARGIN 0.6
#define LANE_HEIGHT (CIR_SLIM_BOX_HEIGHT + 0.2)
#define MIN_COLUMN_WIDTH 8.5
#define MAX_COLUMN_WIDTH 30
#define MIN_COLUMN_HEIGHT 12
#define COMFORTABLE_COLUMN_HEIGHT 23

/* In pixels. A projector keeps even captions at 24 or more. */
#define MIN_EM 15
#define MAX_EM 22
#define PROJECTOR_EM 26

/* The size of captions, in em. */
#define PROJECTOR_SMALL 0.93
#define SMALL 0.84

static gboolean
is_shown (const CirSceneOptions *options, CirZone zone)
{
  return (options->panels & cir_zone_get_panel (zone)) != 0;
}

static guint
count_columns (const CirSceneOptions *options)
{
  guint count = 0;

  for (CirZone zone = 0; zone < CIR_N_COLUMNS; zone++)
    count += is_shown (options, zone);
  return count;
}

/* Columns that touch trade boxes directly, so two of them have no use for a lane. */
static double
get_lane_height (const CirSceneOptions *options)
{
  if (count_columns (options) > 2 || is_shown (options, CIR_ZONE_PROMISES))
    return LANE_HEIGHT;
  return is_shown (options, CIR_ZONE_LOOP) ? CIR_GAP : 0;
}

/* Returns: in em, the least height of all but the columns */
static double
get_fixed_height (const CirSceneOptions *options)
{
  double height = 2 * MARGIN + get_lane_height (options);

  if (is_shown (options, CIR_ZONE_LOOP))
    height += cir_loop_get_height (options);
  if (is_shown (options, CIR_ZONE_PROMISES))
    height += CIR_GAP + cir_shelf_get_height (options, 0);
  return height;
}

/* A projector gets the largest text that leaves room for the boxes; zoom cannot go past that. */
static double
choose_em (const CirSceneOptions *options)
{
  double column_width = options->width / MAX (count_columns (options), 2);
  double most = MIN (column_width / MIN_COLUMN_WIDTH,
                     options->height / (get_fixed_height (options) + MIN_COLUMN_HEIGHT));
  double usual = options->projector
                     ? MAX (PROJECTOR_EM, MIN (column_width / 11, options->height / 30))
                     : CLAMP (MIN (column_width / 14, options->height / 36), MIN_EM, MAX_EM);

  return MAX (4, floor (MIN (MIN (usual, most) * options->zoom, most) * 2) / 2);
}

static void
place_columns (CirScene *self, const CirSceneOptions *options, CirRect area)
{
  guint count = count_columns (options);
  double gap = CIR_GAP * self->em;
  double pitch = MIN ((area.width + gap) / MAX (count, 1), MAX_COLUMN_WIDTH * self->em);
  double x = area.x + (area.width + gap - pitch * count) / 2;

  for (CirZone zone = 0; zone < CIR_N_COLUMNS; zone++)
    if (is_shown (options, zone))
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
place_zones (CirScene *self, const CirSceneOptions *options)
{
  double em = self->em;
  double spare = options->height / em - get_fixed_height (options) - COMFORTABLE_COLUMN_HEIGHT;
  CirRect area =
      cir_rect_inset ((CirRect){ 0, 0, options->width, options->height }, MARGIN * em, MARGIN * em);
  CirRect strip = { 0 };

  if (is_shown (options, CIR_ZONE_PROMISES))
    {
      self->zones[CIR_ZONE_PROMISES] =
          take_bottom (&area, cir_shelf_get_height (options, spare) * em);
      take_bottom (&area, is_shown (options, CIR_ZONE_LOOP) ? CIR_GAP * em : 0);
    }
  if (is_shown (options, CIR_ZONE_LOOP))
    strip = self->zones[CIR_ZONE_LOOP] = take_bottom (&area, cir_loop_get_height (options) * em);

  self->lane = center_lane (take_bottom (&area, get_lane_height (options) * em), em);
  strip.height = CIR_STRIP_HEIGHT * em;
  self->loop_lane = strip.width > 0 ? center_lane (strip, em) : self->lane;
  place_columns (self, options, area);
}

static void
clear_item (gpointer data)
{
  CirItem *item = data;

  g_array_unref (item->drawing);
  g_free (item->title);
  g_free (item->name);
}

CirItem *
cir_item_new (CirRole role, guint id, CirZone zone, CirRect rect)
{
  CirItem *self = g_rc_box_new0 (CirItem);

  self->role = role;
  self->id = id;
  self->zone = zone;
  self->rect = cir_rect_snap (rect);
  self->drawing = cir_drawing_new ();
  return self;
}

CirItem *
cir_item_ref (CirItem *self)
{
  return g_rc_box_acquire (self);
}

void
cir_item_unref (CirItem *self)
{
  g_rc_box_release_full (self, clear_item);
}

CirRect
cir_item_get_bounds (const CirItem *self)
{
  return (CirRect){ 0, 0, self->rect.width, self->rect.height };
}

CirItem *
cir_build_panel (
    CirSceneBuilder *self, guint id, CirZone zone, CirRect rect, CirColor fill, CirColor edge)
{
  CirItem *item =
      cir_item_new (zone == CIR_ZONE_LOOP ? CIR_ROLE_LOOP : CIR_ROLE_PANEL, id, zone, rect);
  double radius = CIR_PANEL_RADIUS * self->em;

  cir_drawing_fill (item->drawing, cir_item_get_bounds (item), radius, fill);
  cir_drawing_outline (item->drawing, cir_item_get_bounds (item), radius, self->stroke, edge);
  g_ptr_array_add (self->scene->items, item);
  return item;
}

CirScene *
cir_scene_new (CirScheduler *scheduler, CirTypesetter *typesetter, const CirSceneOptions *options)
{
  CirScene *self = g_new0 (CirScene, 1);
  double em = choose_em (options);
  CirSceneBuilder builder = {
    .scene = self,
    .scheduler = scheduler,
    .typesetter = typesetter,
    .options = options,
    .palette = options->palette,
    .em = em,
    .small = em * (options->projector && em > MAX_EM ? PROJECTOR_SMALL : SMALL),
    .stroke = em / 11,
  };

  self->em = em;
  self->items = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_item_unref);
  place_zones (self, options);

  cir_typesetter_trim (typesetter);
  cir_build_columns (&builder);
  if (is_shown (options, CIR_ZONE_LOOP))
    cir_build_loop (&builder);
  if (is_shown (options, CIR_ZONE_PROMISES))
    cir_build_shelf (&builder);
  return self;
}

void
cir_scene_free (CirScene *self)
{
  g_ptr_array_unref (self->items);
  g_free (self);
}

CirItem *
cir_scene_find (const CirScene *self, CirRole role, guint id)
{
  for (guint i = 0; i < self->items->len; i++)
    {
      CirItem *item = self->items->pdata[i];

      if (item->role == role && item->id == id)
        return item;
    }
  return NULL;
}

guint
cir_spot_get_more_id (const CirSpot *spot)
{
  switch (spot->place)
    {
    case CIR_PLACE_QUEUE:
      return spot->queue;
    case CIR_PLACE_SHELF:
      return CIR_N_QUEUES + CIR_PLACE_SHELF + spot->promise;
    default:
      return CIR_N_QUEUES + spot->place;
    }
}

CirItem *
cir_scene_find_more (const CirScene *self, const CirSpot *spot)
{
  const CirSpot whole_shelf = { .place = CIR_PLACE_SHELF };
  CirItem *more = cir_scene_find (self, CIR_ROLE_MORE, cir_spot_get_more_id (spot));

  if (more == NULL && spot->place == CIR_PLACE_SHELF)
    return cir_scene_find (self, CIR_ROLE_MORE, cir_spot_get_more_id (&whole_shelf));
  return more;
}

void
cir_scene_paint (const CirScene *self, cairo_t *cr)
{
  for (guint i = 0; i < self->items->len; i++)
    {
      const CirItem *item = self->items->pdata[i];

      cairo_save (cr);
      cairo_translate (cr, item->rect.x, item->rect.y);
      cir_drawing_paint (item->drawing, cr);
      cairo_restore (cr);
    }
}

CirPanels
cir_zone_get_panel (CirZone zone)
{
  static const CirPanels panels[CIR_N_ZONES] = {
    CIR_PANEL_STACK, CIR_PANEL_APIS, CIR_PANEL_MICROTASKS,
    CIR_PANEL_TASKS, CIR_PANEL_LOOP, CIR_PANEL_PROMISES,
  };

  return panels[zone];
}

gboolean
cir_scene_needs_shelf (CirTrace *trace, guint first)
{
  guint length = cir_trace_get_length (trace);

  for (guint i = first; i < length; i++)
    if (cir_trace_get (trace, i)->kind == CIR_KIND_PROMISE_NEW)
      return TRUE;
  return FALSE;
}
