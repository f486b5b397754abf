#include "scene/cir-flight.h"

#include <math.h>

#include "scene/cir-scene-builder.h"

/* The share of a flight between zones over which a box fades in or out. */
#define FADE 0.2

/* More trails than this at once would only be clutter. */
#define MAX_TRAILS 3

typedef struct
{
  CirZone zone;
  CirRect rect;
  guint part;
} Stop;

static gboolean
stop_at (const CirItem *item, Stop *stop)
{
  if (item != NULL)
    *stop = (Stop){ item->zone, item->rect, item->part };
  return item != NULL;
}

/* A worker has a stack on its stage or, failing that, a tile. */
static gboolean
stop_on_worker (const CirScene *scene, guint thread, Stop *stop)
{
  guint id = cir_worker_get_panel_id (thread, CIR_PLACE_STACK);
  const CirItem *panel = cir_scene_find (scene, CIR_ROLE_PANEL, id);
  double height;

  if (panel == NULL)
    panel =
        cir_scene_find (scene, CIR_ROLE_PANEL, cir_worker_get_panel_id (thread, CIR_PLACE_NONE));
  if (!stop_at (panel, stop))
    return FALSE;
  height = MIN (stop->rect.height, CIR_SLIM_BOX_HEIGHT * scene->em);
  stop->rect.y += stop->rect.height - height;
  stop->rect.height = height;
  stop->part = id;
  return TRUE;
}

static gboolean
stop_on_stack (const CirScene *scene, guint thread, Stop *stop)
{
  if (thread != 0)
    return stop_on_worker (scene, thread, stop);
  if (scene->next_frame.width > 0)
    *stop = (Stop){ CIR_ZONE_STACK, scene->next_frame, 0 };
  return scene->next_frame.width > 0;
}

static gboolean
is_elsewhere (const Stop *stop, const CirItem *item)
{
  return stop->zone != item->zone || stop->part != item->part;
}

/* A parked box that is not shown is behind its promise's count, its promise or the Promises tab. */
static gboolean
stop_on_shelf (const CirScene *scene, const CirItem *box, const CirSpot *spot, Stop *stop)
{
  const CirItem *more = cir_scene_find_more (scene, spot);
  const CirItem *promise = cir_scene_find (scene, CIR_ROLE_PROMISE, spot->promise);
  const CirItem *tab = cir_scene_find (scene, CIR_ROLE_CONTROL, CIR_SHELF_PROMISES);

  if (spot->place == CIR_PLACE_SHELF && more != NULL && tab == NULL)
    return stop_at (more, stop);
  if (!stop_at (promise != NULL || spot->place != CIR_PLACE_SHELF ? promise : tab, stop))
    return FALSE;
  stop->rect.width = MIN (stop->rect.width, box->rect.width);
  return TRUE;
}

/* Finds where a box comes from or goes to, in the @scene that does not show it.
 * @other: the scene that does, as @item */
static gboolean
find_hidden_stop (const CirScene *scene,
                  const CirScene *other,
                  const CirItem *item,
                  const CirMove *move,
                  const CirSpot *spot,
                  Stop *stop)
{
  guint thread = MAX (move->from.thread, move->to.thread);

  if (spot->place == CIR_PLACE_SHELF && stop_on_shelf (scene, item, spot, stop))
    return TRUE;
  if (spot->place != CIR_PLACE_NONE)
    return stop_at (cir_scene_find_more (scene, spot), stop);
  if (move->by_loop && item->zone != CIR_ZONE_STACK)
    return stop_on_stack (scene, thread, stop) && is_elsewhere (stop, item);
  if (move->parent != 0 || move->sender != thread)
    {
      const CirItem *parent = cir_scene_find (other, CIR_ROLE_BOX, move->parent);

      if (parent == NULL)
        parent = cir_scene_find (scene, CIR_ROLE_BOX, move->parent);

      /* A built-in such as setTimeout may come and go within the step. */
      return (stop_at (parent, stop) || stop_on_stack (other, move->sender, stop)) &&
             is_elsewhere (stop, item);
    }
  return move->promise != 0 &&
         stop_on_shelf (scene, item, &(CirSpot){ .promise = move->promise }, stop);
}

/* With nowhere else to come from or go to, a frame drops onto the stack or lifts off it. */
static Stop
get_resting_stop (const CirScene *scene, const CirItem *item)
{
  Stop stop = { item->zone, item->rect, item->part };

  if (item->zone == CIR_ZONE_STACK)
    stop.rect.y = MAX (scene->zones[CIR_ZONE_STACK].y, stop.rect.y - 2 * scene->em);
  return stop;
}

static gboolean
can_fly_straight (const CirScene *scene, CirZone from, CirZone to)
{
  if (from == to || scene->narrow || MAX (from, to) > CIR_ZONE_PROMISES)
    return TRUE;
  if (from >= CIR_N_COLUMNS || to >= CIR_N_COLUMNS)
    return FALSE;

  for (CirZone between = MIN (from, to) + 1; between < MAX (from, to); between++)
    if (scene->zones[between].width > 0)
      return FALSE;
  return TRUE;
}

static void
route (CirFlight *self, const CirScene *scene, Stop from, Stop to, gboolean by_loop)
{
  gboolean through_loop = by_loop && from.zone != to.zone && scene->zones[CIR_ZONE_LOOP].width > 0;
  CirRect lane = through_loop ? scene->loop_lane : scene->lane;

  self->from = from.zone;
  self->to = to.zone;
  self->changes_part = from.part != to.part;
  self->stops[self->n_stops++] = from.rect;
  if (through_loop || !can_fly_straight (scene, from.zone, to.zone))
    {
      self->stops[self->n_stops++] = (CirRect){ from.rect.x, lane.y, from.rect.width, lane.height };
      self->stops[self->n_stops++] = (CirRect){ to.rect.x, lane.y, to.rect.width, lane.height };
    }
  self->stops[self->n_stops++] = to.rect;
}

static const CirMove *
find_move (const GArray *moves, const CirItem *item)
{
  for (guint i = 0; i < moves->len && item->role == CIR_ROLE_BOX; i++)
    if (g_array_index (moves, CirMove, i).id == item->id)
      return &g_array_index (moves, CirMove, i);
  return NULL;
}

static void
plan_item (GArray *flights,
           const CirScene *before,
           const CirScene *after,
           const CirItem *item,
           const GArray *moves)
{
  const CirMove *move = find_move (moves, item);
  const CirItem *earlier = cir_scene_find (before, item->role, item->id);
  CirFlight flight = { .role = item->role,
                       .id = item->id,
                       .hue = (earlier != NULL ? earlier : item)->hue };
  Stop from, to;

  flight.appears = !stop_at (earlier, &from);
  flight.vanishes = !stop_at (cir_scene_find (after, item->role, item->id), &to);
  if (flight.appears &&
      (move == NULL || !find_hidden_stop (before, after, item, move, &move->from, &from)))
    from = get_resting_stop (after, item);
  if (flight.vanishes &&
      (move == NULL || !find_hidden_stop (after, before, item, move, &move->to, &to)))
    to = get_resting_stop (before, item);

  route (&flight, after, from, to,
         move != NULL && move->by_loop && MAX (move->from.thread, move->to.thread) == 0);
  if (flight.appears || flight.vanishes || cir_flight_get_length (&flight) > 0)
    g_array_append_val (flights, flight);
}

static gboolean
can_move (const CirItem *item)
{
  return item->role == CIR_ROLE_BOX || item->role == CIR_ROLE_PROMISE;
}

static double
get_leg_length (const CirFlight *self, guint leg)
{
  const CirRect *a = &self->stops[leg];
  const CirRect *b = &self->stops[leg + 1];

  return hypot (b->x - a->x, b->y - a->y);
}

static double
mix (double from, double to, double amount)
{
  return from + (to - from) * amount;
}

/* Returns: how far @value is from @start to @end, from 0 to 1 */
static double
ramp (double value, double start, double end)
{
  return CLAMP ((value - start) / (end - start), 0, 1);
}

GArray *
cir_flight_plan (const CirScene *before, const CirScene *after, const GArray *moves)
{
  GArray *flights = g_array_new (FALSE, FALSE, sizeof (CirFlight));

  for (guint i = 0; i < before->items->len; i++)
    {
      const CirItem *item = before->items->pdata[i];

      if (can_move (item) && cir_scene_find (after, item->role, item->id) == NULL)
        plan_item (flights, before, after, item, moves);
    }
  for (guint i = 0; i < after->items->len; i++)
    if (can_move (after->items->pdata[i]))
      plan_item (flights, before, after, after->items->pdata[i], moves);
  return flights;
}

double
cir_flight_get_length (const CirFlight *self)
{
  double length = 0;

  for (guint leg = 0; leg + 1 < self->n_stops; leg++)
    length += get_leg_length (self, leg);
  return length;
}

gboolean
cir_flight_is_journey (const CirFlight *self)
{
  return self->from != self->to || self->changes_part;
}

double
cir_flight_get_progress (const CirFlight *self, double time)
{
  if (!cir_flight_is_journey (self))
    time = ramp (time, self->appears ? 0.15 : 0, self->vanishes ? 0.22 : 0.45);
  return (1 - cos (G_PI * time)) / 2;
}

CirColor
cir_flight_get_fill (const CirFlight *self, double progress, const CirPalette *palette, CirHue hue)
{
  return cir_color_mix (palette->hues[self->hue].fill, palette->hues[hue].fill,
                        ramp (progress, 0.75, 1));
}

CirRect
cir_flight_get_rect (const CirFlight *self, double progress)
{
  double left = progress * cir_flight_get_length (self);

  for (guint leg = 0; leg + 1 < self->n_stops; leg++)
    {
      const CirRect *a = &self->stops[leg];
      const CirRect *b = &self->stops[leg + 1];
      double length = get_leg_length (self, leg);

      if (left < length)
        return (CirRect){ mix (a->x, b->x, left / length), mix (a->y, b->y, left / length),
                          mix (a->width, b->width, left / length),
                          mix (a->height, b->height, left / length) };
      left -= length;
    }
  return self->stops[self->n_stops - 1];
}

double
cir_flight_get_opacity (const CirFlight *self, double progress)
{
  double fade = cir_flight_is_journey (self) ? FADE : 1;

  if (self->appears)
    return MIN (1, progress / fade);
  return self->vanishes ? MIN (1, (1 - progress) / fade) : 1;
}

static void
draw_trail (const CirFlight *self,
            double progress,
            double em,
            const CirPalette *palette,
            CirDrawing *drawing)
{
  CirColor color = palette->hues[self->hue].fill;
  double length = cir_flight_get_length (self);
  double size = round (em / 4);
  guint dots = (guint) (progress * length / (3 * size));

  for (guint i = 0; i < dots; i++)
    {
      CirRect at = cir_flight_get_rect (self, i * 3 * size / length);

      cir_drawing_fill (
          drawing,
          (CirRect){ at.x + (at.width - size) / 2, at.y + (at.height - size) / 2, size, size },
          size, color);
    }
  if (progress < 1 && !self->vanishes)
    cir_drawing_dashes (drawing, self->stops[self->n_stops - 1], 0.45 * em, em / 10, color);
}

void
cir_flight_draw_trails (
    const GArray *flights, double time, double em, const CirPalette *palette, CirDrawing *drawing)
{
  guint trails = 0;

  for (guint i = 0; i < flights->len; i++)
    {
      const CirFlight *flight = &g_array_index (flights, CirFlight, i);

      if (cir_flight_is_journey (flight) && trails++ < MAX_TRAILS)
        draw_trail (flight, cir_flight_get_progress (flight, time), em, palette, drawing);
    }
}
