/* The workers, each a small stage with its stack, its waits and its queues. Where those do not fit
 * side by side, each worker is a tile, over the stage of the one that was involved last. */
#include "config.h"

#include "scene/cir-scene-builder.h"

#include <glib/gi18n.h>
#include <math.h>

#include "scheduler/cir-names.h"

#define MIN_STAGE_WIDTH 24
#define COLUMN_GAP 0.3
#define COLUMN_PADDING 0.3
#define HEADING_HEIGHT 1.45
#define CHIP_HEIGHT 1.35
#define MIN_TILE_PITCH 3
#define TILE_HEIGHT CIR_SLIM_BOX_HEIGHT
#define N_COLUMNS 3

/* A worker's panels: its tile, a column for each place, and its stage. */
#define STAGE_PANEL (CIR_PLACE_QUEUE + 1)

typedef struct
{
  const char *word;
  CirHue hue;
  gboolean is_lit;
} Status;

typedef struct
{
  guint stages;
  guint tile_rows;
  double stage_width;
} Grid;

guint
cir_worker_get_panel_id (guint thread, CirPlace place)
{
  return CIR_WORKER_PANELS + thread * (STAGE_PANEL + 1) + place;
}

static Grid
make_grid (guint workers, double width)
{
  if (workers == 1 || workers * MIN_STAGE_WIDTH <= width)
    return (Grid){ workers, 0, (width + CIR_GAP) / workers - CIR_GAP };
  return (Grid){ 1, (guint) ceil (workers * MIN_TILE_PITCH / MAX (width, MIN_TILE_PITCH)), width };
}

/* Calls have the longest titles, and a list that stays empty needs only its heading. */
static double
get_share (const CirDemand *demand, CirList list)
{
  if (list == CIR_LIST_WORKER_STACK)
    return 1.25;
  return demand->lists[list].boxes > 0 ? 1 : 0.75;
}

static double
get_column_width (const CirDemand *demand, CirList list, double stage_width)
{
  double all = 0;

  for (CirList other = CIR_LIST_WORKER_STACK; other <= CIR_LIST_WORKER_QUEUES; other++)
    all += get_share (demand, other);
  return (stage_width - 2 * CIR_BAND_PADDING - (N_COLUMNS - 1) * COLUMN_GAP) *
         get_share (demand, list) / all;
}

CirHeights
cir_workers_measure (const CirSceneOptions *options, double width)
{
  Grid grid = make_grid (options->demand.workers, width);
  CirHeights heights = { 0 };

  for (CirList list = CIR_LIST_WORKER_STACK; list <= CIR_LIST_WORKER_QUEUES; list++)
    {
      CirHeights pane = cir_pane_measure (
          &options->demand.lists[list],
          get_column_width (&options->demand, list, grid.stage_width) - 2 * COLUMN_PADDING,
          list == CIR_LIST_WORKER_WAITS);

      for (CirFit fit = 0; fit < CIR_N_FITS; fit++)
        heights.at[fit] = MAX (heights.at[fit], pane.at[fit]);
    }
  for (CirFit fit = 0; fit < CIR_N_FITS; fit++)
    heights.at[fit] += grid.tile_rows * (TILE_HEIGHT + CIR_ROW_GAP) + CIR_BAND_TITLE_HEIGHT +
                       HEADING_HEIGHT + COLUMN_PADDING + CIR_BAND_PADDING + 0.1;
  return heights;
}

static const CirHistory *
get_history (CirSceneBuilder *self)
{
  return cir_history_get (cir_scheduler_get_trace (self->scheduler));
}

static Status
get_status (CirSceneBuilder *self, guint thread)
{
  const CirHistory *history = get_history (self);
  guint position = cir_scheduler_get_position (self->scheduler);

  /* Translators: this and the next say how a worker stands. */
  if (cir_history_get_thread (history, thread)->ended < position)
    return (Status){ _ ("ended"), CIR_HUE_WAIT, FALSE };
  if (cir_history_links (history, cir_history_find_last (history, thread, position))->frame != 0)
    return (Status){ _ ("running"), CIR_HUE_STACK, TRUE };
  if (cir_history_get_phase (history, thread, position) == CIR_PHASE_NONE)
    return (Status){ _ ("starting"), CIR_HUE_TASK, FALSE };
  return (Status){ _ ("waiting"), CIR_HUE_API, FALSE };
}

static void
draw_status (CirSceneBuilder *self,
             CirDrawing *drawing,
             Status status,
             CirText text,
             CirRect rect,
             double radius)
{
  const CirShades *shades = &self->palette->hues[status.hue];

  cir_drawing_fill (drawing, rect, radius, status.is_lit ? shades->fill : shades->tint);
  if (!status.is_lit)
    cir_drawing_outline (drawing, rect, radius, self->stroke, shades->edge);
  cir_drawing_center (drawing, text, rect, status.is_lit ? self->palette->on_fill : shades->text);
}

static void
build_column (
    CirSceneBuilder *self, const char *title, const CirGroup *groups, guint n_groups, CirRect rect)
{
  const CirSpot *spot = &groups[n_groups - 1].spot;
  const CirShades *shades = &self->palette->hues[groups[n_groups - 1].hue];
  g_autofree char *name = cir_name_dup_in_thread (spot->thread, title);
  CirItem *panel = cir_build_panel (self, cir_worker_get_panel_id (spot->thread, spot->place),
                                    CIR_ZONE_WORKERS, rect, shades->tint, shades->edge);
  CirRect area = cir_rect_inset (panel->rect, COLUMN_PADDING * self->em, 0);
  CirText text = cir_typesetter_squeeze (self->typesetter, title, CIR_FONT_BOLD, self->small,
                                         self->small / 2, rect.width - self->em);

  panel->name = g_steal_pointer (&name);
  cir_drawing_text (panel->drawing, text, self->em / 2,
                    (HEADING_HEIGHT * self->em - text.height) / 2 + self->stroke, shades->text);
  area.y += HEADING_HEIGHT * self->em;
  area.height -= (HEADING_HEIGHT + COLUMN_PADDING) * self->em;
  cir_build_pane (self, CIR_ZONE_WORKERS, area, groups, n_groups);
}

static CirRect
take_column (CirSceneBuilder *self, CirRect *rest, CirList list, double stage_width)
{
  CirRect column = *rest;

  column.width = get_column_width (&self->options->demand, list, stage_width) * self->em;
  rest->x += column.width + COLUMN_GAP * self->em;
  return column;
}

/* The queues share a column, in the order in which the loop serves them. */
static void
build_columns (CirSceneBuilder *self, guint thread, CirRect rect)
{
  static const CirQueue order[] = { CIR_QUEUE_TICK,   CIR_QUEUE_MICROTASK, CIR_QUEUE_TASK,
                                    CIR_QUEUE_TIMERS, CIR_QUEUE_POLL,      CIR_QUEUE_CHECK,
                                    CIR_QUEUE_CLOSE };
  g_autoptr (GListModel) waits = cir_scene_dup_waits (self, thread);
  CirGroup stack =
      cir_group_make (self, (CirSpot){ .place = CIR_PLACE_STACK, .thread = thread }, NULL);
  CirGroup apis = { waits, { .place = CIR_PLACE_APIS, .thread = thread }, CIR_HUE_API, NULL };
  CirGroup queues[G_N_ELEMENTS (order)];
  double width = rect.width / self->em;

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    queues[i] = cir_group_make (
        self, (CirSpot){ .place = CIR_PLACE_QUEUE, .queue = order[i], .thread = thread }, NULL);

  rect.x += CIR_BAND_PADDING * self->em;
  rect.y += CIR_BAND_TITLE_HEIGHT * self->em;

  rect.height -= (CIR_BAND_TITLE_HEIGHT + CIR_BAND_PADDING) * self->em;
  /* Translators: this and the next head the narrow columns of a worker. */
  build_column (self, C_ ("worker", "Stack"), &stack, 1,
                take_column (self, &rect, CIR_LIST_WORKER_STACK, width));
  build_column (self, cir_zone_get_title (CIR_ZONE_APIS, self->options->runtime), &apis, 1,
                take_column (self, &rect, CIR_LIST_WORKER_WAITS, width));
  build_column (self, C_ ("worker", "Queues"), queues, G_N_ELEMENTS (queues),
                take_column (self, &rect, CIR_LIST_WORKER_QUEUES, width));
}

static void
build_stage (CirSceneBuilder *self, guint thread, CirRect rect)
{
  const CirHistory *history = get_history (self);
  g_autofree char *title = cir_name_dup_worker (thread);
  g_autofree char *file = cir_text_shorten (
      cir_history_at (history, cir_history_get_thread (history, thread)->started)->label,
      CIR_MAX_LABEL_CHARS);
  Status status = get_status (self, thread);
  CirText word = cir_typesetter_line (self->typesetter, status.word, CIR_FONT_BOLD, self->small);
  CirRect chip = { 0, (CIR_BAND_TITLE_HEIGHT - CHIP_HEIGHT) / 2 * self->em + self->stroke / 2,
                   word.width + 1.2 * self->em, CHIP_HEIGHT * self->em };
  CirItem *panel = cir_build_band (self, cir_worker_get_panel_id (thread, STAGE_PANEL),
                                   CIR_ZONE_WORKERS, rect, title, file, chip.width);
  g_autofree char *name = panel->name;

  panel->name = g_strjoin (", ", name, status.word, NULL);
  chip.x = rect.width - CIR_BAND_PADDING * self->em - chip.width;
  draw_status (self, panel->drawing, status, word, chip, chip.height);
  build_columns (self, thread, rect);
}

/* The room is kept from the start, so that nothing moves when a worker takes it. */
static void
build_vacancy (CirSceneBuilder *self, guint id, const char *words, CirRect rect)
{
  CirItem *item = cir_item_new (CIR_ROLE_PANEL, CIR_VACANT_PANELS + id, CIR_ZONE_WORKERS, rect);
  CirRect bounds = cir_item_get_bounds (item);

  item->name = g_strdup (_ ("No worker here yet"));
  cir_drawing_dashes (item->drawing, bounds,
                      (words != NULL ? CIR_PANEL_RADIUS : CIR_BOX_RADIUS) * self->em, self->stroke,
                      self->palette->edge);
  if (words != NULL)
    cir_drawing_center (item->drawing,
                        cir_typesetter_line (self->typesetter, words, CIR_FONT_TEXT, self->em),
                        bounds, self->palette->dim_text);
  g_ptr_array_add (self->scene->items, item);
}

static void
build_tile (CirSceneBuilder *self, guint thread, gboolean is_open, CirRect rect)
{
  CirItem *item = cir_item_new (CIR_ROLE_PANEL, cir_worker_get_panel_id (thread, CIR_PLACE_NONE),
                                CIR_ZONE_WORKERS, rect);
  Status status = get_status (self, thread);
  const char *sign = status.is_lit ? " ▶" : status.hue == CIR_HUE_WAIT ? " ✓" : "";
  g_auto (GStrv) labels = g_new0 (char *, 5);
  CirRect bounds = cir_item_get_bounds (item);
  CirText text;

  item->name = cir_name_dup_in_thread (thread, status.word);
  labels[0] = g_strdup (item->name);
  labels[1] = g_strdup_printf ("%u · %s", thread, status.word);
  labels[2] = g_strdup_printf ("%u%s", thread, sign);
  labels[3] = g_strdup_printf ("%u", thread);
  for (char **label = labels; *label != NULL; label++)
    {
      text = cir_typesetter_line (self->typesetter, *label, CIR_FONT_BOLD, self->small);
      if (text.width + self->em / 2 <= bounds.width)
        break;
    }
  draw_status (self, item->drawing, status, text, bounds, CIR_BOX_RADIUS * self->em);
  if (is_open)
    cir_drawing_outline (item->drawing, bounds, CIR_BOX_RADIUS * self->em, self->em / 6,
                         self->palette->text);
  g_ptr_array_add (self->scene->items, item);
}

/* Returns: what is left of @area under them */
static CirRect
build_tiles (CirSceneBuilder *self, const guint *threads, guint open, guint rows, CirRect area)
{
  guint columns = (self->options->demand.workers + rows - 1) / rows;
  double gap = CIR_ROW_GAP * self->em;
  double pitch = (area.width + gap) / columns;
  double drop = TILE_HEIGHT * self->em + gap;

  for (guint slot = 0, row = 0; slot < self->options->demand.workers; slot++, row = slot / columns)
    {
      CirRect rect = { area.x + (slot % columns) * pitch, area.y + row * drop, pitch - gap,
                       drop - gap };

      if (threads[slot] != 0)
        build_tile (self, threads[slot], threads[slot] == open, rect);
      else
        build_vacancy (self, CIR_MAX_WORKERS + slot, NULL, rect);
    }
  area.y += rows * drop;
  area.height -= rows * drop;
  return area;
}

void
cir_build_workers (CirSceneBuilder *self)
{
  const CirHistory *history = get_history (self);
  guint position = self->options->concealed ? 0 : cir_scheduler_get_position (self->scheduler);
  guint latest = cir_history_at (history, cir_last_below (history->visits, position))->thread;
  Grid grid =
      make_grid (self->options->demand.workers, self->options->width / self->em - 2 * CIR_MARGIN);
  CirRect area = self->scene->zones[CIR_ZONE_WORKERS];
  double pitch = (area.width + CIR_GAP * self->em) / grid.stages;
  guint threads[CIR_MAX_WORKERS] = { 0 };

  /* One that has ended keeps its slot until another takes it. */
  for (guint thread = 1; thread < history->threads->len; thread++)
    {
      const CirThreadRecord *record = cir_history_get_thread (history, thread);

      if (record->started < position && record->slot < CIR_MAX_WORKERS)
        threads[record->slot] = thread;
    }
  if (grid.tile_rows > 0)
    {
      area = build_tiles (self, threads, latest, grid.tile_rows, area);
      threads[0] = latest;
    }

  area.width = pitch - CIR_GAP * self->em;
  for (guint i = 0; i < grid.stages; i++, area.x += pitch)
    if (threads[i] != 0)
      build_stage (self, threads[i], cir_rect_snap (area));
    else
      build_vacancy (self, i, self->options->concealed ? "?" : _ ("No worker here yet"), area);
}
