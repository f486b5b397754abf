/* The columns: their titles, and which of the scheduler's lists each one holds. */
#include "config.h"

#include "scene/cir-scene-builder.h"

#include <glib/gi18n.h>

#define PADDING 0.45
#define TITLE_PADDING 0.6
#define TITLE_SIZE 1.15
#define HEADER_HEIGHT (PADDING + 0.3 + CIR_LEADING * TITLE_SIZE)
#define CAPTION_HEIGHT 1.1
#define ROOM_BEFORE_HINTS 14 /* for boxes */
#define BUTTON_HEIGHT 2.0
#define MAX_SERVER_BUTTONS 2
#define SERVER_SEARCH_DEPTH 64

/* A titled part of a column. Only the third column of Node.js has two. */
typedef struct
{
  const char *title;
  const char *hint;
  CirZone zone;
  CirList list;
  CirHue hue;
} Heading;

enum
{
  STACK,
  WEB_APIS,
  MICROTASKS,
  TASKS,
  LIBUV,
  TICKS,
  PHASES,
};

static const Heading headings[] = {
  [STACK] = { N_ ("Call Stack"), N_ ("last in, first out"), CIR_ZONE_STACK, CIR_LIST_STACK,
              CIR_HUE_STACK },
  [WEB_APIS] = { N_ ("Web APIs"), N_ ("the browser does the waiting"), CIR_ZONE_APIS,
                 CIR_LIST_WAITS, CIR_HUE_API },
  [MICROTASKS] = { N_ ("Microtask Queue"), N_ ("all run before the next task"), CIR_ZONE_MICROTASKS,
                   CIR_LIST_MICROTASKS, CIR_HUE_MICROTASK },
  [TASKS] = { N_ ("Task Queue"), N_ ("one per turn of the loop"), CIR_ZONE_TASKS, CIR_LIST_TASKS,
              CIR_HUE_TASK },
  [LIBUV] = { "libuv", N_ ("Node.js does the waiting"), CIR_ZONE_APIS, CIR_LIST_WAITS,
              CIR_HUE_API },
  [TICKS] = { N_ ("nextTick Queue"), N_ ("drained before microtasks"), CIR_ZONE_MICROTASKS,
              CIR_LIST_TICKS, CIR_HUE_TICK },
  [PHASES] = { N_ ("Task Queues"), N_ ("one for each phase"), CIR_ZONE_TASKS, CIR_LIST_TASKS,
               CIR_HUE_TASK },
};

static const guint column_headings[][CIR_N_COLUMNS] = {
  [CIR_RUNTIME_BROWSER] = { STACK, WEB_APIS, MICROTASKS, TASKS },
  [CIR_RUNTIME_NODE] = { STACK, LIBUV, MICROTASKS, PHASES },
};

/* What all the titles have in common, so that they line up. */
typedef struct
{
  CirSceneBuilder *builder;
  double title_size;
  int title_lines;
  double height;
  gboolean subtitles; /* the English name under a translated one */
  gboolean hints;
} Header;

static gboolean
is_translated (const Heading *heading)
{
  return !g_str_equal (_ (heading->title), heading->title);
}

static double
get_text_width (CirSceneBuilder *builder, const Heading *heading)
{
  return builder->scene->zones[heading->zone].width - 2 * TITLE_PADDING * builder->em;
}

static CirText
set_hint (CirSceneBuilder *builder, const Heading *heading)
{
  return cir_typesetter_wrap (builder->typesetter, _ (heading->hint), CIR_FONT_TEXT, builder->small,
                              get_text_width (builder, heading), 2);
}

static gboolean
is_split (const CirSceneOptions *options, CirZone zone)
{
  return zone == CIR_ZONE_MICROTASKS && options->runtime == CIR_RUNTIME_NODE;
}

static CirHeights
measure_part (const CirSceneOptions *options, const Heading *heading, double width)
{
  gboolean waits = heading->list == CIR_LIST_WAITS;
  CirHeights heights =
      cir_pane_measure (&options->demand.lists[heading->list], width - 2 * PADDING, waits);
  /* There may be a server's button. */
  gboolean has_button = waits && options->runtime == CIR_RUNTIME_NODE && options->interactive &&
                        options->demand.has_server;

  for (CirFit fit = 0; fit < CIR_N_FITS; fit++)
    heights.at[fit] += HEADER_HEIGHT + PADDING;
  for (CirFit fit = CIR_FIT_WHOLE; fit < CIR_N_FITS && has_button; fit++)
    heights.at[fit] += BUTTON_HEIGHT + PADDING;
  if (has_button)
    heights.at[CIR_FIT_LEAST] += CIR_NOTE_HEIGHT + CIR_ROW_GAP;
  if (is_translated (heading))
    heights.at[CIR_FIT_AMPLE] += CAPTION_HEIGHT;
  return heights;
}

static double
get_header_height (const Header *header, const Heading *heading)
{
  CirSceneBuilder *builder = header->builder;

  return (PADDING + 0.3) * builder->em + CIR_LEADING * header->title_size * header->title_lines +
         (header->subtitles && is_translated (heading) ? CIR_LEADING * builder->small : 0) +
         (header->hints ? set_hint (builder, heading).height : 0);
}

/* Returns: in pixels, what each part of @zone has beyond its boxes' needs, or beyond @enough em */
static double
get_slack (CirSceneBuilder *builder, CirZone zone, double enough)
{
  CirRect rect = builder->scene->zones[zone];
  guint parts = is_split (builder->options, zone) ? 2 : 1;
  CirHeights heights = cir_column_measure (builder->options, zone, rect.width / builder->em);

  return (rect.height - MIN (heights.at[CIR_FIT_AMPLE], enough) * builder->em) / parts;
}

/* The boxes come first: what a header can do without, it has only if they leave the room. */
static Header
measure_header (CirSceneBuilder *builder)
{
  Header header = { builder, TITLE_SIZE * builder->em, 1, 0, TRUE, TRUE };
  const guint *shown = column_headings[builder->options->runtime];
  const CirRect *zones = builder->scene->zones;
  gboolean tall = TRUE;

  for (CirZone zone = 0; zone < CIR_N_COLUMNS; zone++)
    if (zones[zone].width > 0)
      {
        const Heading *heading = &headings[shown[zone]];
        double room = get_text_width (builder, heading) - 1.1 * builder->em;
        double slack = get_slack (builder, zone, HEADER_HEIGHT + ROOM_BEFORE_HINTS);
        CirText hint = set_hint (builder, heading);
        CirText title = cir_typesetter_line (builder->typesetter, _ (heading->title), CIR_FONT_BOLD,
                                             TITLE_SIZE * builder->em);

        header.title_size = MIN (header.title_size, TITLE_SIZE * builder->em * room / title.width);
        tall &= slack >= CIR_LEADING * builder->em;
        header.subtitles &= slack > -1;
        header.hints &= !hint.cut && slack >= hint.height + builder->em;
      }

  /* In narrow, tall columns a title reads better on two lines than shrunk. */
  if (header.title_size < builder->small * 0.9 && tall)
    {
      header.title_size = builder->em;
      header.title_lines = 2;
      header.hints = FALSE;
    }
  for (CirZone zone = 0; zone < CIR_N_COLUMNS; zone++)
    if (zones[zone].width > 0)
      header.height = MAX (header.height, get_header_height (&header, &headings[shown[zone]]));
  return header;
}

static char *
dup_panel_name (CirSceneBuilder *builder, const Heading *heading, guint count)
{
  g_autofree char *title = is_translated (heading)
                               ? g_strdup_printf ("%s (%s)", _ (heading->title), heading->title)
                               : g_strdup (heading->title);

  if (builder->options->concealed)
    return g_steal_pointer (&title);
  if (count == 0)
    /* Translators: a column's title, as a screen reader says it. */
    return g_strdup_printf (_ ("%s, no boxes"), title);
  return g_strdup_printf (ngettext ("%s, %u box", "%s, %u boxes", count), title, count);
}

static void
draw_header (const Header *header, const Heading *heading, CirItem *panel, guint count)
{
  CirSceneBuilder *builder = header->builder;
  CirColor color = builder->palette->hues[heading->hue].text;
  g_autofree char *digits = count > 0 ? g_strdup_printf ("%u", count) : g_strdup ("");
  double x = TITLE_PADDING * builder->em;
  double y = PADDING * builder->em;
  double width = get_text_width (builder, heading);
  CirText number =
      cir_typesetter_line (builder->typesetter, digits, CIR_FONT_BOLD, header->title_size);
  CirText title = cir_typesetter_squeeze (builder->typesetter, _ (heading->title), CIR_FONT_BOLD,
                                          header->title_size, header->title_size / 2,
                                          width - number.width - builder->em / 5);

  if (header->title_lines > 1 && number.width < 1.5 * builder->em)
    title = cir_typesetter_wrap (builder->typesetter, _ (heading->title), CIR_FONT_BOLD,
                                 header->title_size, width - MAX (number.width, 0.8 * builder->em),
                                 header->title_lines);
  cir_drawing_text (panel->drawing, title, x, y + MAX (0, number.height - title.height) / 2, color);
  cir_drawing_text (panel->drawing, number, x + width - number.width, y, color);
  y += MAX (title.height, number.height);
  if (header->subtitles && is_translated (heading))
    {
      cir_drawing_text (panel->drawing,
                        cir_typesetter_squeeze (builder->typesetter, heading->title, CIR_FONT_TEXT,
                                                MIN (builder->small, header->title_size),
                                                builder->small / 2, width),
                        x, y, color);
      y += CIR_LEADING * builder->small;
    }
  if (header->hints)
    cir_drawing_text (panel->drawing, set_hint (builder, heading), x, y,
                      builder->palette->dim_text);
}

/* @footer: room to leave free under the boxes */
static void
build_part (const Header *header,
            guint id,
            CirRect rect,
            double footer,
            const CirGroup *groups,
            guint n_groups)
{
  CirSceneBuilder *builder = header->builder;
  const Heading *heading = &headings[id];
  const CirShades *shades = &builder->palette->hues[heading->hue];
  CirItem *panel = cir_build_panel (builder, id, heading->zone, rect, shades->tint, shades->edge);
  CirRect area = cir_rect_inset (rect, PADDING * builder->em, 0);
  guint count = 0;

  for (guint i = 0; i < n_groups && !builder->options->concealed; i++)
    count += g_list_model_get_n_items (groups[i].boxes);
  panel->name = dup_panel_name (builder, heading, count);
  draw_header (header, heading, panel, count);

  area.y += header->height;
  area.height -= header->height + footer + PADDING * builder->em;
  if (builder->options->concealed)
    cir_drawing_center (panel->drawing,
                        cir_typesetter_line (builder->typesetter, "?", CIR_FONT_BOLD,
                                             MIN (3 * builder->em, area.height / CIR_LEADING)),
                        (CirRect){ 0, header->height, rect.width, area.height }, shades->edge);
  else
    cir_build_pane (builder, heading->zone, area, groups, n_groups);
}

static CirGroup
queue_group (CirSceneBuilder *builder, CirQueue queue, const char *heading)
{
  return cir_group_make (builder, (CirSpot){ .place = CIR_PLACE_QUEUE, .queue = queue }, heading);
}

static CirItem *
build_request_button (CirSceneBuilder *builder, CirBox *server, CirRect rect, gboolean named)
{
  CirItem *item = cir_item_new (CIR_ROLE_REQUEST, cir_box_get_id (server), CIR_ZONE_APIS, rect);
  const CirRange *range = &cir_box_get_transition (server)->range;
  CirRect bounds = cir_item_get_bounds (item);

  /* Translators: a button, when there are several servers; the line is the server's. */
  item->name = named ? g_strdup_printf (_ ("Send a Request (line %u)"), range->line)
                     : g_strdup (_ ("Send a Request"));
  item->range = *range;
  cir_drawing_fill (item->drawing, bounds, bounds.height, builder->palette->text);
  cir_drawing_center (item->drawing,
                      cir_typesetter_squeeze (builder->typesetter, item->name, CIR_FONT_BOLD,
                                              builder->small, builder->small / 2,
                                              bounds.width - builder->em),
                      bounds, builder->palette->card);
  return item;
}

static GPtrArray *
list_servers (CirSceneBuilder *builder)
{
  GListModel *boxes = cir_scheduler_get_apis (builder->scheduler);
  GPtrArray *servers = g_ptr_array_new_with_free_func (g_object_unref);
  guint count = MIN (g_list_model_get_n_items (boxes), SERVER_SEARCH_DEPTH);

  if (!builder->options->interactive || builder->options->concealed ||
      builder->options->runtime != CIR_RUNTIME_NODE)
    return servers;

  for (guint i = 0; i < count && servers->len < MAX_SERVER_BUTTONS; i++)
    {
      g_autoptr (CirBox) box = g_list_model_get_item (boxes, i);

      if (cir_box_get_transition (box)->origin == CIR_ORIGIN_SERVER)
        g_ptr_array_add (servers, g_steal_pointer (&box));
    }
  return servers;
}

/* Animation callbacks are in no task queue: the browser keeps them until it next renders. */
static void
build_apis (const Header *header, guint id, CirRect rect)
{
  CirSceneBuilder *builder = header->builder;
  g_autoptr (GPtrArray) servers = list_servers (builder);
  g_autoptr (GListModel) waits = cir_scene_dup_waits (builder, 0);
  double pitch = (BUTTON_HEIGHT + PADDING) * builder->em;
  CirRect button = cir_rect_inset (rect, PADDING * builder->em, 0);
  const CirGroup groups[] = {
    { waits, { .place = CIR_PLACE_APIS }, CIR_HUE_API, NULL },
    queue_group (builder, CIR_QUEUE_FRAME, _ ("Before the next paint")),
  };

  build_part (header, id, rect, servers->len * pitch, groups, G_N_ELEMENTS (groups));

  button.height = BUTTON_HEIGHT * builder->em;
  for (guint i = 0; i < servers->len; i++)
    {
      button.y = rect.y + rect.height - (servers->len - i) * pitch;
      g_ptr_array_add (builder->scene->items,
                       build_request_button (builder, servers->pdata[i], button, servers->len > 1));
    }
}

static void
build_ticks_and_microtasks (const Header *header, CirRect rect)
{
  CirSceneBuilder *builder = header->builder;
  CirGroup ticks = queue_group (builder, CIR_QUEUE_TICK, NULL);
  CirGroup microtasks = queue_group (builder, CIR_QUEUE_MICROTASK, NULL);
  double em = builder->em;
  double gap = CIR_GAP * em;
  double room = rect.height - gap;
  double upper =
      em * cir_heights_share (
               measure_part (builder->options, &headings[TICKS], rect.width / em),
               measure_part (builder->options, &headings[MICROTASKS], rect.width / em), room / em);

  build_part (header, TICKS, (CirRect){ rect.x, rect.y, rect.width, upper }, 0, &ticks, 1);
  build_part (header, MICROTASKS,
              (CirRect){ rect.x, rect.y + upper + gap, rect.width, room - upper }, 0, &microtasks,
              1);
}

static void
build_phases (const Header *header, CirRect rect)
{
  CirGroup groups[CIR_QUEUE_CLOSE - CIR_QUEUE_TIMERS + 1];

  for (CirQueue queue = CIR_QUEUE_TIMERS; queue <= CIR_QUEUE_CLOSE; queue++)
    groups[queue - CIR_QUEUE_TIMERS] = queue_group (header->builder, queue, cir_queue_names[queue]);
  build_part (header, PHASES, rect, 0, groups, G_N_ELEMENTS (groups));
}

static void
build_column (const Header *header, CirZone zone)
{
  CirSceneBuilder *builder = header->builder;
  gboolean node = builder->options->runtime == CIR_RUNTIME_NODE;
  guint id = column_headings[builder->options->runtime][zone];
  CirRect rect = builder->scene->zones[zone];
  CirGroup group = cir_group_make (builder, (CirSpot){ .place = CIR_PLACE_STACK }, NULL);

  if (zone == CIR_ZONE_APIS)
    build_apis (header, id, rect);
  else if (is_split (builder->options, zone))
    build_ticks_and_microtasks (header, rect);
  else if (zone == CIR_ZONE_TASKS && node)
    build_phases (header, rect);
  else
    {
      if (zone != CIR_ZONE_STACK)
        group = queue_group (builder, zone == CIR_ZONE_TASKS ? CIR_QUEUE_TASK : CIR_QUEUE_MICROTASK,
                             NULL);
      build_part (header, id, rect, 0, &group, 1);
    }
}

CirHeights
cir_column_measure (const CirSceneOptions *options, CirZone zone, double width)
{
  CirHeights heights =
      measure_part (options, &headings[column_headings[options->runtime][zone]], width);
  CirHeights ticks = measure_part (options, &headings[TICKS], width);

  for (CirFit fit = 0; fit < CIR_N_FITS && is_split (options, zone); fit++)
    heights.at[fit] += CIR_GAP + ticks.at[fit];
  return heights;
}

void
cir_build_columns (CirSceneBuilder *self)
{
  Header header = measure_header (self);

  for (CirZone zone = 0; zone < CIR_N_COLUMNS; zone++)
    if (self->scene->zones[zone].width > 0)
      build_column (&header, zone);
}

const char *
cir_zone_get_title (CirZone zone, CirRuntime runtime)
{
  if (zone == CIR_ZONE_LOOP)
    return _ ("Event Loop");
  if (zone == CIR_ZONE_PROMISES)
    return _ ("Promises");
  if (zone == CIR_ZONE_POOL)
    return _ ("libuv’s Thread Pool");
  if (zone == CIR_ZONE_WORKERS || zone == CIR_ZONE_STREAMS)
    return zone == CIR_ZONE_WORKERS ? _ ("Workers") : _ ("Streams");
  if (zone == CIR_ZONE_MICROTASKS && runtime == CIR_RUNTIME_NODE)
    return _ ("nextTick and Microtask Queues");
  return _ (headings[column_headings[runtime][zone]].title);
}
