/* The streams: a gauge for each side, in the order in which data goes through them. */
#include "config.h"

#include "scene/cir-scene-builder.h"

#include <glib/gi18n.h>
#include <math.h>

#include "scheduler/cir-names.h"
#include "scheduler/cir-streams.h"

#define MIN_PITCH 11.5
#define MAX_PITCH 24
#define MAX_ROWS 2
#define JOINT_WIDTH 1.3
#define PADDING 0.45
#define TEXT_HEIGHT 1.55
#define TRACK_HEIGHT 1.1
#define CARD_HEIGHT (2 * TEXT_HEIGHT + TRACK_HEIGHT + 0.2)
/* Up to this mark, each unit has a cell. */
#define MAX_CELLS 16

typedef struct
{
  guint columns;
  guint rows;
} Grid;

static const struct
{
  const char *word;
  CirHue hue;
} flows[] = {
  [CIR_FLOW_NONE] = { NC_ ("stream", "open"), CIR_HUE_API },
  /* Translators: this and the next five say how one side of a stream stands. */
  [CIR_FLOW_OPEN] = { NC_ ("stream", "open"), CIR_HUE_API },
  [CIR_FLOW_FLOWING] = { NC_ ("stream", "flowing"), CIR_HUE_API },
  [CIR_FLOW_PAUSED] = { NC_ ("stream", "paused"), CIR_HUE_MICROTASK },
  [CIR_FLOW_HELD] = { NC_ ("stream", "held back"), CIR_HUE_ERROR },
  [CIR_FLOW_FULL] = { NC_ ("stream", "full"), CIR_HUE_TASK },
  [CIR_FLOW_DONE] = { NC_ ("stream", "done"), CIR_HUE_WAIT },
};

static Grid
make_grid (guint sides, double width)
{
  guint most =
      (guint) CLAMP ((width - 2 * CIR_BAND_PADDING + JOINT_WIDTH) / MIN_PITCH, 1, G_MAXUINT8);
  guint rows = MIN ((sides + most - 1) / most, MAX_ROWS);

  return (Grid){ MIN (most, (sides + rows - 1) / rows), rows };
}

double
cir_streams_get_height (const CirSceneOptions *options, double width)
{
  if (options->demand.sides == 0)
    return 0;
  return CIR_BAND_TITLE_HEIGHT +
         make_grid (options->demand.sides, width).rows * (CARD_HEIGHT + CIR_BAND_PADDING);
}

static const CirHistory *
get_history (CirSceneBuilder *self)
{
  return cir_history_get (cir_scheduler_get_trace (self->scheduler));
}

static void
draw_cell (CirSceneBuilder *self,
           CirDrawing *drawing,
           const CirShades *shades,
           CirRect rect,
           gboolean is_full)
{
  cir_drawing_fill (drawing, rect, self->em / 6, is_full ? shades->fill : self->palette->card);
  if (!is_full)
    cir_drawing_outline (drawing, rect, self->em / 6, self->stroke, shades->edge);
}

/* @beyond: the part of the track that lies past the mark */
static void
draw_mark (CirSceneBuilder *self, CirDrawing *drawing, CirRect beyond, gboolean is_passed)
{
  /* Translators: a stream's high-water mark, written beside it. */
  CirText word =
      cir_typesetter_line (self->typesetter, C_ ("stream", "mark"), CIR_FONT_TEXT, self->small);
  CirRect stroke = { beyond.x - self->em / 16, beyond.y, self->em / 8, beyond.height };

  cir_drawing_fill (drawing, cir_rect_inset (stroke, 0, -self->em / 6), 0, self->palette->text);
  if (!is_passed && word.width + self->em / 3 <= beyond.width)
    cir_drawing_center (drawing, word,
                        (CirRect){ beyond.x + self->em / 3, beyond.y, word.width, beyond.height },
                        self->palette->dim_text);
}

/* The track goes on past the mark, as a buffer does. */
static void
draw_track (CirSceneBuilder *self, CirDrawing *drawing, const CirTransition *buffer, CirRect track)
{
  const CirShades *shades = &self->palette->hues[flows[buffer->flow].hue];
  double length = buffer->mark + MAX (2, floor (buffer->mark / 2.0));
  double unit = track.width / length;
  double gap = buffer->mark <= MAX_CELLS ? MIN (unit / 4, self->em / 4) : 0;
  double before = MAX (buffer->mark * unit - gap / 2, 0);
  CirRect part = { track.x, track.y, gap > 0 ? unit - gap : before, track.height };

  for (guint i = 0; gap > 0 && i < MIN (length, MAX (buffer->count, buffer->mark));
       i++, part.x += unit)
    draw_cell (self, drawing, shades, part, i < buffer->count);
  if (gap == 0)
    {
      draw_cell (self, drawing, shades, part, FALSE);
      part.width = CLAMP (buffer->count * unit, buffer->count > 0 ? self->em / 3 : 0, track.width);
      draw_cell (self, drawing, shades, part, TRUE);
    }
  draw_mark (self, drawing,
             (CirRect){ track.x + before, track.y, track.width - before, track.height },
             buffer->count > buffer->mark);
}

/* Writes @start and, if there is room, @end, at the two ends of @row. */
static void
write_row (CirItem *item, CirText start, CirText end, CirRect row, CirColor first, CirColor second)
{
  cir_drawing_center (item->drawing, start, (CirRect){ row.x, row.y, start.width, row.height },
                      first);
  if (start.width + row.height / 4 + end.width <= row.width)
    cir_drawing_center (item->drawing, end,
                        (CirRect){ row.x + row.width - end.width, row.y, end.width, row.height },
                        second);
}

static char *
dup_note (const CirHistory *history, const CirTransition *buffer)
{
  if (cir_streams_has_twin (history, buffer->id))
    /* Translators: the two sides of a stream such as a Transform. */
    return g_strdup (cir_buffer_is_writable (buffer) ? C_ ("stream", "in") : C_ ("stream", "out"));
  return buffer->range.line != 0 ? cir_name_dup_line (history, &buffer->range) : g_strdup ("");
}

/* A writable side that has been full asks for no more until it is empty. */
static const char *
name_flow (const CirTransition *buffer)
{
  if (buffer->flow == CIR_FLOW_FULL && buffer->count < buffer->mark)
    return C_ ("stream", "draining");
  return g_dpgettext2 (NULL, "stream", flows[buffer->flow].word);
}

static void
build_gauge (CirSceneBuilder *self, guint index, CirRect rect)
{
  const CirTransition *buffer = cir_history_at (get_history (self), index);
  const CirShades *shades = &self->palette->hues[flows[buffer->flow].hue];
  const char *word = name_flow (buffer);
  CirItem *item = cir_item_new (CIR_ROLE_GAUGE, buffer->id, CIR_ZONE_STREAMS, rect);
  CirRect bounds = cir_item_get_bounds (item);
  CirRect row = cir_rect_inset (bounds, PADDING * self->em, 0);
  g_autofree char *note = dup_note (get_history (self), buffer);
  g_autofree char *mark = cir_buffer_dup_amount (buffer, buffer->mark);
  g_autofree char *level = g_strdup_printf ("%u / %s", buffer->count, mark);
  CirText state = cir_typesetter_line (self->typesetter, word, CIR_FONT_BOLD, self->small);

  item->title = cir_text_shorten (buffer->label, CIR_MAX_LABEL_CHARS);
  item->name = g_strdup_printf ("%s, %s, %s, %s", item->title, note, level, word);
  item->range = buffer->range;
  item->index = index;
  cir_drawing_fill (item->drawing, bounds, CIR_BOX_RADIUS * self->em, shades->tint);
  cir_drawing_outline (item->drawing, bounds, CIR_BOX_RADIUS * self->em,
                       cir_flow_is_stopped (buffer->flow) ? self->em / 7 : self->stroke,
                       cir_flow_is_stopped (buffer->flow) ? shades->fill : shades->edge);

  row.y = 0.1 * self->em;
  row.height = TEXT_HEIGHT * self->em;
  write_row (item,
             cir_typesetter_squeeze (self->typesetter, item->title, CIR_FONT_CODE | CIR_FONT_BOLD,
                                     self->em, self->small, row.width),
             cir_typesetter_line (self->typesetter, note, CIR_FONT_TEXT, self->small), row,
             self->palette->text, self->palette->dim_text);
  row.y += row.height;
  draw_track (self, item->drawing, buffer,
              (CirRect){ row.x, row.y, row.width, TRACK_HEIGHT * self->em });
  row.y += TRACK_HEIGHT * self->em;
  write_row (item,
             cir_typesetter_squeeze (self->typesetter, level, CIR_FONT_TEXT, self->small,
                                     self->small * 0.7,
                                     row.width - state.width - row.height / 4 - 1),
             state, row, self->palette->text, shades->text);
  g_ptr_array_add (self->scene->items, item);
}

/* Data goes on along an arrow, or is stopped at two bars. */
static void
draw_joint (CirSceneBuilder *self, CirItem *panel, const CirTransition *feeder, CirRect rect)
{
  CirColor color = self->palette->hues[flows[feeder->flow].hue].fill;
  double em = self->em;
  CirRect bar;

  rect.x -= panel->rect.x;
  rect.y -= panel->rect.y;
  if (feeder->flow != CIR_FLOW_HELD)
    {
      cir_drawing_center (panel->drawing,
                          cir_typesetter_line (self->typesetter, "→", CIR_FONT_BOLD, em), rect,
                          color);
      return;
    }
  bar = (CirRect){ rect.x + rect.width / 2 - 0.35 * em, rect.y + (rect.height - 1.2 * em) / 2,
                   em / 4, 1.2 * em };
  cir_drawing_fill (panel->drawing, bar, em / 10, color);
  bar.x += 0.45 * em;
  cir_drawing_fill (panel->drawing, bar, em / 10, color);
}

/* Turns each of @sides into its last `buffer`, or 0. Returns: which of them changed last */
static guint
find_states (const CirHistory *history, GArray *sides, guint position)
{
  guint latest = 0;

  for (guint i = 0; i < sides->len; i++)
    {
      guint *side = &g_array_index (sides, guint, i);

      *side = cir_streams_find_state (history, *side, position);
      if (*side > g_array_index (sides, guint, latest))
        latest = i;
    }
  return latest;
}

/* Short of room, it shows the page of sides that has the latest change. */
void
cir_build_streams (CirSceneBuilder *self)
{
  const CirHistory *history = get_history (self);
  guint position = self->options->concealed ? 0 : cir_scheduler_get_position (self->scheduler);
  g_autoptr (GArray) states = cir_streams_list_sides (history);
  Grid grid =
      make_grid (self->options->demand.sides, self->options->width / self->em - 2 * CIR_MARGIN);
  guint page = grid.columns * grid.rows;
  guint first = find_states (history, states, position) / page * page;
  guint end = MIN (first + page, states->len);
  guint hidden = cir_count_below (history->sides, position);
  g_autofree char *more = NULL;
  CirRect area =
      cir_rect_inset (self->scene->zones[CIR_ZONE_STREAMS], CIR_BAND_PADDING * self->em, 0);
  double joint = JOINT_WIDTH * self->em;
  double pitch = MIN ((area.width + (states->len > grid.columns ? 0 : joint)) / grid.columns,
                      MAX_PITCH * self->em);
  CirItem *panel;

  for (guint i = first; i < end; i++)
    hidden -= g_array_index (states, guint, i) != 0;
  more = g_strdup_printf (ngettext ("%u more", "%u more", hidden), hidden);
  panel = cir_build_band (self, CIR_STREAMS_PANEL, CIR_ZONE_STREAMS,
                          self->scene->zones[CIR_ZONE_STREAMS], _ ("Streams"),
                          hidden > 0 ? more : _ ("each buffer fills up to its mark"), 0);

  for (guint i = first, row = 0; i < end; i++, row = (i - first) / grid.columns)
    {
      guint state = g_array_index (states, guint, i);
      const CirTransition *buffer = cir_history_at (history, state);
      guint next = i + 1 < states->len ? g_array_index (states, guint, i + 1) : 0;
      CirRect rect = { area.x + (i % grid.columns) * pitch,
                       area.y + (CIR_BAND_TITLE_HEIGHT + row * (CARD_HEIGHT + CIR_BAND_PADDING)) *
                                    self->em,
                       pitch - joint, CARD_HEIGHT * self->em };

      if (state == 0)
        {
          rect.x -= panel->rect.x;
          rect.y -= panel->rect.y;
          cir_drawing_dashes (panel->drawing, rect, CIR_BOX_RADIUS * self->em, self->stroke,
                              self->palette->edge);
          continue;
        }
      build_gauge (self, state, rect);
      if (cir_history_at (history, next)->from == buffer->id)
        draw_joint (self, panel, buffer,
                    (CirRect){ rect.x + rect.width, rect.y, joint, rect.height });
    }
}
