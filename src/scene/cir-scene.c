#include "scene/cir-scene-builder.h"

/* The size of captions, in em. */
#define SMALL 0.84

/* Set in the ids of the counts on a worker's stage. */
#define WORKER_COUNTS (1U << 31)

static void
clear_item (gpointer data)
{
  CirItem *item = data;

  g_array_unref (item->drawing);
  g_free (item->title);
  g_free (item->name);
  g_clear_pointer (&item->targets, g_array_unref);
}

static void
clear_target (gpointer data)
{
  g_free (((CirTarget *) data)->name);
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
  if (role == CIR_ROLE_LANE)
    {
      self->targets = g_array_new (FALSE, FALSE, sizeof (CirTarget));
      g_array_set_clear_func (self->targets, clear_target);
    }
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

/* Of two bars under the point, the narrower is the one drawn on top. */
const CirTarget *
cir_item_find_target (const CirItem *self, double x, double y)
{
  const CirTarget *best = NULL;
  double least = G_MAXDOUBLE;

  for (guint i = 0; self->targets != NULL && i < self->targets->len; i++)
    {
      const CirTarget *target = &g_array_index (self->targets, CirTarget, i);
      CirRect rect = target->rect;
      double cost = MAX (0, MAX (rect.x - x, x - rect.x - rect.width)) +
                    MAX (0, MAX (rect.y - y, y - rect.y - rect.height)) +
                    self->rect.height / 4 * rect.width / (rect.width + self->rect.height);

      if (cost < least)
        {
          best = target;
          least = cost;
        }
    }
  return best;
}

CirHue
cir_queue_get_hue (CirQueue queue)
{
  if (queue == CIR_QUEUE_MICROTASK || queue == CIR_QUEUE_TICK)
    return queue == CIR_QUEUE_TICK ? CIR_HUE_TICK : CIR_HUE_MICROTASK;
  return queue == CIR_QUEUE_FRAME ? CIR_HUE_RENDER : CIR_HUE_TASK;
}

CirGroup
cir_group_make (CirSceneBuilder *self, CirSpot spot, const char *heading)
{
  CirHue hue = spot.place == CIR_PLACE_STACK ? CIR_HUE_STACK : CIR_HUE_API;

  return (CirGroup){ cir_scheduler_get_boxes (self->scheduler, &spot), spot,
                     spot.place == CIR_PLACE_QUEUE ? cir_queue_get_hue (spot.queue) : hue,
                     heading };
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

CirItem *
cir_build_band (CirSceneBuilder *self,
                guint id,
                CirZone zone,
                CirRect rect,
                const char *title,
                const char *note,
                double reserved)
{
  CirItem *item = cir_build_panel (self, id, zone, rect, self->palette->card, self->palette->edge);
  CirRect row = { 0.7 * self->em, 0, 0, CIR_BAND_TITLE_HEIGHT * self->em };
  double room = rect.width - 2 * row.x - reserved;
  CirText name =
      cir_typesetter_squeeze (self->typesetter, title, CIR_FONT_BOLD, self->em, self->em / 2, room);
  CirText more =
      cir_typesetter_line (self->typesetter, note != NULL ? note : "", CIR_FONT_TEXT, self->small);

  item->name = g_strjoin (", ", title, note, NULL);
  row.width = name.width;
  cir_drawing_center (item->drawing, name, row, self->palette->text);
  row.x += name.width + 0.7 * self->em;
  row.width = more.width;
  if (name.width + 0.7 * self->em + more.width <= room)
    cir_drawing_center (item->drawing, more, row, self->palette->dim_text);
  return item;
}

CirSceneBuilder
cir_scene_builder_make (CirScene *self,
                        CirScheduler *scheduler,
                        CirTypesetter *typesetter,
                        const CirSceneOptions *options)
{
  double em = options->em;

  self->em = em;
  self->items = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_item_unref);
  return (CirSceneBuilder){
    .scene = self,
    .scheduler = scheduler,
    .typesetter = typesetter,
    .options = options,
    .palette = options->palette,
    .em = em,
    .small = em * SMALL,
    .stroke = em / 11,
  };
}

CirScene *
cir_scene_new (CirScheduler *scheduler, CirTypesetter *typesetter, const CirSceneOptions *options)
{
  CirScene *self = g_new0 (CirScene, 1);
  CirSceneBuilder builder = cir_scene_builder_make (self, scheduler, typesetter, options);

  cir_place_zones (&builder);

  cir_typesetter_trim (typesetter);
  cir_build_columns (&builder);
  if (options->panels & CIR_PANEL_LOOP)
    cir_build_loop (&builder);
  if (self->zones[CIR_ZONE_POOL].width > 0)
    cir_build_pool (&builder);
  if (self->zones[CIR_ZONE_WORKERS].width > 0)
    cir_build_workers (&builder);
  if (self->zones[CIR_ZONE_STREAMS].width > 0)
    cir_build_streams (&builder);
  if (options->panels & CIR_PANEL_PROMISES)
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
  guint base = spot->thread != 0 ? WORKER_COUNTS | spot->thread << 8 : 0;

  switch (spot->place)
    {
    case CIR_PLACE_QUEUE:
      return base + spot->queue;
    case CIR_PLACE_SHELF:
      return CIR_N_QUEUES + CIR_PLACE_SHELF + spot->promise;
    default:
      return base + CIR_N_QUEUES + spot->place;
    }
}

CirItem *
cir_scene_find_more (const CirScene *self, const CirSpot *spot)
{
  const CirSpot whole_shelf = { .place = CIR_PLACE_SHELF };
  CirItem *more = cir_scene_find (self, CIR_ROLE_MORE, cir_spot_get_more_id (spot));

  if (more == NULL && spot->place == CIR_PLACE_SHELF)
    return cir_scene_find (self, CIR_ROLE_MORE, cir_spot_get_more_id (&whole_shelf));
  if (more == NULL && spot->thread != 0)
    return cir_scene_find (self, CIR_ROLE_PANEL,
                           cir_worker_get_panel_id (spot->thread, CIR_PLACE_NONE));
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
