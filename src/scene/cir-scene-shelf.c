/* The shelf: its title or tabs, its controls, and which face it shows. A run gets the tree, and
 * the offer of the Time chart, only if it has a use for them. */
#include "config.h"

#include "scene/cir-shelf.h"

#include <glib/gi18n.h>
#include <math.h>

#define TITLE_HEIGHT 1.8
#define TABS_HEIGHT 2.05
#define CONTROL_HEIGHT 1.55
#define CONTROL_GAP 0.25
#define MAX_MORE_WIDTH 6
#define MAX_PINNED_ROWS 8

/* The top of the shelf, which is filled from both ends. */
typedef struct
{
  CirSceneBuilder *builder;
  CirItem *panel;
  CirRect room;
} Bar;

static gboolean
has_tabs (const CirSceneOptions *options)
{
  return options->interactive && (options->demand.has_time || options->shelf.time);
}

static double
get_title_height (const CirSceneOptions *options)
{
  return has_tabs (options) || options->shelf.time ? TABS_HEIGHT : TITLE_HEIGHT;
}

static CirRect
take_room (Bar *bar, double width, gboolean from_end)
{
  CirRect rect = bar->room;
  double pitch = width + CONTROL_GAP * bar->builder->em;

  rect.x += from_end ? rect.width - width : 0;
  rect.width = width;
  bar->room.x += from_end ? 0 : pitch;
  bar->room.width -= pitch;
  return rect;
}

static void
add_control (
    Bar *bar, CirShelfControl control, const char *label, const char *name, gboolean active)
{
  CirSceneBuilder *self = bar->builder;
  gboolean is_tab = control <= CIR_SHELF_TIME;
  gboolean is_tight = bar->panel->rect.width < 26 * self->em;
  CirText text = cir_typesetter_line (self->typesetter, label, CIR_FONT_BOLD,
                                      is_tab && !is_tight ? self->em : self->small);
  double width = MAX (text.width + (is_tight ? 0.5 : 1.1) * self->em, bar->room.height);
  CirItem *item =
      cir_item_new (CIR_ROLE_CONTROL, control, CIR_ZONE_PROMISES, take_room (bar, width, !is_tab));
  CirRect bounds = cir_item_get_bounds (item);
  const CirPalette *palette = self->palette;

  item->name = g_strdup (name);
  item->active = active;
  if (active || !is_tab)
    cir_drawing_fill (item->drawing, bounds, CIR_BOX_RADIUS * self->em,
                      active && !is_tab ? palette->text : palette->chip);
  cir_drawing_center (item->drawing, text, bounds,
                      is_tab ? (active ? palette->text : palette->dim_text)
                             : (active ? palette->card : palette->text));
  g_ptr_array_add (self->scene->items, item);
}

static gboolean
write_text (Bar *bar, const char *string, CirFont font, double size, CirColor color)
{
  CirSceneBuilder *self = bar->builder;
  CirText text = cir_typesetter_line (self->typesetter, string, font, size);
  CirRect rect;

  if (text.width + 0.5 * self->em > bar->room.width)
    return FALSE;
  rect = take_room (bar, text.width + 0.5 * self->em, FALSE);
  rect.x -= bar->panel->rect.x;
  rect.y -= bar->panel->rect.y;
  cir_drawing_center (bar->panel->drawing, text, rect, color);
  return TRUE;
}

/* Pin comes last but is placed first, and the reading order is from left to right. */
static void
add_chart_controls (Bar *bar)
{
  CirSceneBuilder *self = bar->builder;
  GPtrArray *items = self->scene->items;
  gboolean is_pinned = self->options->shelf.pinned != NULL;
  gpointer pin;

  /* Translators: a button that keeps a chart, to compare it with the next run's. */
  add_control (bar, CIR_SHELF_PIN, is_pinned ? _ ("Unpin") : _ ("Pin"),
               is_pinned ? _ ("Unpin the earlier run")
                         : _ ("Pin this run, to compare after an edit"),
               is_pinned);
  add_control (bar, CIR_SHELF_ZOOM_IN, "+", _ ("Zoom in on the time"), FALSE);
  add_control (bar, CIR_SHELF_ZOOM_OUT, "−", _ ("Zoom out on the time"), FALSE);
  pin = items->pdata[items->len - 3];
  items->pdata[items->len - 3] = items->pdata[items->len - 1];
  items->pdata[items->len - 1] = pin;
}

static void
write_legend (Bar *bar)
{
  CirSceneBuilder *self = bar->builder;
  const struct
  {
    const char *word;
    CirHue hue;
  } keys[] = {
    { _ ("waiting"), CIR_HUE_API },  { _ ("running"), CIR_HUE_STACK },
    { "task", CIR_HUE_TASK },        { "microtask", CIR_HUE_MICROTASK },
    { _ ("paint"), CIR_HUE_RENDER }, { _ ("blocked"), CIR_HUE_ERROR },
  };
  g_autoptr (GString) markup = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_string_append_printf (markup, "  <span foreground='#%06x'>■</span> %s",
                            self->palette->hues[keys[i].hue].fill, keys[i].word);
  write_text (bar, markup->str, CIR_FONT_MARKUP, self->small, self->palette->dim_text);
}

static const char *
get_hint (const CirSceneOptions *options)
{
  if (!options->has_promises)
    return _ ("none in this run");
  return options->demand.tree_rows > 0 ? _ ("who waits for whom")
                                       : _ ("what waits here is in no queue yet");
}

static guint
build_face (CirSceneBuilder *self, CirRect area)
{
  const CirSceneOptions *options = self->options;

  if (options->concealed)
    return 0;
  if (options->shelf.time)
    return cir_build_chart (self, area);
  if (!options->has_promises)
    return 0;
  return options->demand.tree_rows > 0 ? cir_build_tree (self, area) : cir_build_cards (self, area);
}

void
cir_build_shelf (CirSceneBuilder *self)
{
  const CirSceneOptions *options = self->options;
  const CirSpot spot = { .place = CIR_PLACE_SHELF };
  const char *title = options->shelf.time ? _ ("Time") : _ ("Promises");
  double top = get_title_height (options) * self->em;
  CirRect rect = self->scene->zones[CIR_ZONE_PROMISES];
  CirRect area = cir_rect_inset (rect, CIR_SHELF_PADDING * self->em, 0);
  Bar bar = {
    self,
    cir_build_panel (self, G_MAXUINT, CIR_ZONE_PROMISES, rect, self->palette->card,
                     self->palette->edge),
    { area.x, area.y + top - (CONTROL_HEIGHT + 0.15) * self->em, area.width,
      CONTROL_HEIGHT * self->em },
  };
  guint hidden;

  bar.panel->name = g_strdup (title);
  if (has_tabs (options))
    {
      add_control (&bar, CIR_SHELF_PROMISES, _ ("Promises"), _ ("Promises"), !options->shelf.time);
      add_control (&bar, CIR_SHELF_TIME, _ ("Time"), _ ("Time"), options->shelf.time);
    }
  else
    write_text (&bar, title, CIR_FONT_BOLD, self->em, self->palette->text);
  if (options->shelf.time && options->interactive && !options->concealed)
    add_chart_controls (&bar);

  area.y += top;
  area.height -= top + CIR_SHELF_PADDING * self->em;
  hidden = build_face (self, area);
  if (hidden > 0)
    g_ptr_array_add (
        self->scene->items,
        cir_build_more (self, &spot, CIR_ZONE_PROMISES, hidden,
                        take_room (&bar, MIN (bar.room.width, MAX_MORE_WIDTH * self->em), TRUE)));

  if (options->shelf.time)
    write_legend (&bar);
  else
    write_text (&bar, get_hint (options), CIR_FONT_TEXT, self->small, self->palette->dim_text);
}

double
cir_scene_measure_chart (guint lanes, double em)
{
  return ceil ((TABS_HEIGHT + CIR_AXIS_HEIGHT + CIR_SHELF_PADDING) * em) + 1 +
         lanes * floor (CIR_LANE_HEIGHT * em);
}

CirScene *
cir_scene_new_chart (CirScheduler *scheduler,
                     CirTypesetter *typesetter,
                     const CirSceneOptions *options)
{
  CirScene *scene = g_new0 (CirScene, 1);
  CirSceneBuilder builder = cir_scene_builder_make (scene, scheduler, typesetter, options);

  cir_typesetter_trim (typesetter);
  scene->zones[CIR_ZONE_PROMISES] = (CirRect){ 0, 0, options->width, options->height };
  cir_build_shelf (&builder);
  return scene;
}

double
cir_shelf_get_wish (const CirSceneOptions *options)
{
  double rows = options->has_promises ? options->demand.tree_rows * CIR_TREE_ROW_HEIGHT : 0;
  guint lanes = options->demand.lanes;

  if (options->shelf.pinned != NULL && options->shelf.time)
    lanes +=
        2 + MIN (cir_lanes_list (cir_history_get (options->shelf.pinned))->len, MAX_PINNED_ROWS);
  if (options->shelf.time)
    rows = CIR_AXIS_HEIGHT + lanes * CIR_LANE_HEIGHT;
  return MAX (0, rows + 0.1 - cir_cards_get_height (0));
}

/* @spare: the height, in em, that the columns can do without */
double
cir_shelf_get_height (const CirSceneOptions *options, double spare)
{
  double top = get_title_height (options);

  if (!options->has_promises && !options->shelf.time)
    return top + 0.1;
  if (options->demand.tree_rows == 0 && !options->shelf.time)
    return top + cir_cards_get_height (spare) + CIR_SHELF_PADDING;
  return top + cir_cards_get_height (0) + CLAMP (spare, 0, cir_shelf_get_wish (options)) +
         CIR_SHELF_PADDING;
}
