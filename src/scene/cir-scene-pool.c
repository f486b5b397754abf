/* libuv's pool: a numbered seat for each of its threads and, under them, the jobs in line. */
#include "config.h"

#include "scene/cir-scene-builder.h"

#include <glib/gi18n.h>
#include <math.h>

#include "scheduler/cir-pool.h"

#define MIN_SEAT_PITCH 10.5
#define MAX_SEAT_ROWS 4
#define NUMBER_WIDTH 1.4
#define ROW_PITCH (CIR_SLIM_BOX_HEIGHT + CIR_ROW_GAP)
#define MIN_QUEUED_PITCH 8
#define COUNT_WIDTH 3
#define COUNT_ID (G_MAXINT - 1)

/* Each seat is a part of the band, and so is the line. */
#define LINE_PART (CIR_NODE_MAX_POOL_SEATS + 1)

static guint
count_rows (guint seats, double width)
{
  guint rows = 1;

  while (rows < MIN (seats, MAX_SEAT_ROWS) &&
         width < MIN_SEAT_PITCH * ceil ((double) seats / rows) && seats > 2 * rows)
    rows *= 2;
  return rows;
}

double
cir_pool_get_height (const CirSceneOptions *options, double width)
{
  const CirDemand *demand = &options->demand;

  if (demand->seats == 0)
    return 0;
  return CIR_BAND_TITLE_HEIGHT +
         (count_rows (demand->seats, width) + demand->has_line) * ROW_PITCH - CIR_ROW_GAP +
         CIR_BAND_PADDING;
}

GListModel *
cir_scene_dup_waits (CirSceneBuilder *self, guint thread)
{
  CirSpot spot = { .place = CIR_PLACE_APIS, .thread = thread };

  if (self->options->demand.seats > 0 && self->options->panels & CIR_PANEL_APIS)
    return cir_pool_dup_others (self->scheduler, thread);
  return g_object_ref (cir_scheduler_get_boxes (self->scheduler, &spot));
}

static void
add_box (CirSceneBuilder *self, CirBox *box, guint part, CirRect rect)
{
  CirItem *item =
      cir_build_box (self, box, CIR_ZONE_POOL, CIR_HUE_API, rect.width, CIR_DENSITY_SLIM);

  item->part = part;
  item->rect.x = rect.x;
  item->rect.y = rect.y;
  g_ptr_array_add (self->scene->items, item);
}

/* Returns: the room for a box after @label, which is written at the start of @rect */
static CirRect
write_label (CirSceneBuilder *self, CirItem *panel, const char *label, double width, CirRect rect)
{
  CirText text = cir_typesetter_line (self->typesetter, label, CIR_FONT_BOLD, self->small);
  CirRect room = { rect.x - panel->rect.x, rect.y - panel->rect.y,
                   MAX (width, text.width + self->em / 2), rect.height };

  cir_drawing_center (panel->drawing, text, room, self->palette->hues[CIR_HUE_API].text);
  rect.x += room.width;
  rect.width -= room.width;
  return cir_rect_snap (rect);
}

/* @stay: (nullable) */
static void
build_seat (
    CirSceneBuilder *self, CirItem *panel, guint seat, const CirPoolStay *stay, CirRect rect)
{
  const CirShades *shades = &self->palette->hues[CIR_HUE_API];
  g_autofree char *number = g_strdup_printf ("%u", seat);
  CirRect room = write_label (self, panel, number, NUMBER_WIDTH * self->em, rect);
  CirRect own = { room.x - panel->rect.x, room.y - panel->rect.y, room.width, room.height };
  g_autoptr (CirBox) box = NULL;

  cir_drawing_fill (panel->drawing, own, CIR_BOX_RADIUS * self->em, shades->tint);
  cir_drawing_dashes (panel->drawing, own, CIR_BOX_RADIUS * self->em, self->stroke, shades->edge);
  if (stay == NULL)
    return;
  box = cir_box_new_pooled (cir_scheduler_get_trace (self->scheduler), stay->box, stay->since);
  add_box (self, box, seat, room);
}

static void
build_line (CirSceneBuilder *self, CirItem *panel, GListModel *line, CirRect rect)
{
  CirRect room = write_label (self, panel, _ ("in line"), 0, rect);
  guint count = g_list_model_get_n_items (line);
  double gap = CIR_ROW_GAP * self->em;
  guint places = (guint) MAX (1, (room.width + gap) / (MIN_QUEUED_PITCH * self->em));
  CirRect rest = { 0, room.y, count > places ? COUNT_WIDTH * self->em : 0, room.height };
  double pitch = (room.width + gap - rest.width) / places;
  CirItem *more;

  for (guint i = 0; i < MIN (count, places); i++)
    {
      g_autoptr (CirBox) box = g_list_model_get_item (line, i);

      add_box (self, box, LINE_PART,
               cir_rect_snap ((CirRect){ room.x + i * pitch, room.y, pitch - gap, room.height }));
    }
  if (count <= places)
    return;
  rest.x = room.x + places * pitch;
  rest.width -= gap;
  more = cir_build_more (self, &(CirSpot){ .place = CIR_PLACE_APIS }, CIR_ZONE_POOL, count - places,
                         rest);
  more->id = COUNT_ID;
  g_ptr_array_add (self->scene->items, more);
}

void
cir_build_pool (CirSceneBuilder *self)
{
  const CirHistory *history = cir_history_get (cir_scheduler_get_trace (self->scheduler));
  gboolean concealed = self->options->concealed;
  g_autoptr (GArray) stays =
      cir_pool_list_stays (history, concealed ? 0 : cir_scheduler_get_position (self->scheduler));
  g_autoptr (GListModel) line = cir_pool_dup_line (self->scheduler);
  const CirPoolStay *seated[CIR_NODE_MAX_POOL_SEATS + 1] = { NULL };
  guint seats = self->options->demand.seats;
  guint taken = concealed ? 0 : stays->len - g_list_model_get_n_items (line);
  /* Translators: each of the pool's threads is drawn as a seat. */
  g_autofree char *note = g_strdup_printf (_ ("seats taken: %u of %u"), taken, seats);
  CirRect rect = self->scene->zones[CIR_ZONE_POOL];
  CirItem *panel = cir_build_band (self, CIR_POOL_PANEL, CIR_ZONE_POOL, rect,
                                   cir_zone_get_title (CIR_ZONE_POOL, CIR_RUNTIME_NODE),
                                   concealed ? NULL : note, 0);
  guint rows = count_rows (seats, self->options->width / self->em - 2 * CIR_MARGIN);
  guint columns = (seats + rows - 1) / rows;
  CirRect row = cir_rect_inset (rect, CIR_BAND_PADDING * self->em, 0);

  row.y += CIR_BAND_TITLE_HEIGHT * self->em;
  row.height = round (CIR_SLIM_BOX_HEIGHT * self->em);
  for (guint i = 0; i < stays->len; i++)
    if (cir_pool_get_seat (history, &g_array_index (stays, CirPoolStay, i)) <= seats)
      seated[cir_pool_get_seat (history, &g_array_index (stays, CirPoolStay, i))] =
          &g_array_index (stays, CirPoolStay, i);

  for (guint i = 0, level = 0; i < seats; i++, level = i / columns)
    build_seat (self, panel, i + 1, seated[i + 1],
                (CirRect){ row.x + (i % columns) * row.width / columns,
                           row.y + level * ROW_PITCH * self->em, row.width / columns, row.height });
  row.y += rows * ROW_PITCH * self->em;
  if (self->options->demand.has_line && !concealed)
    build_line (self, panel, line, row);
}
