/* One step as a picture: the code, the console and the page, the window's own scene, and the
 * narration. */
#include "config.h"

#include "export/cir-handout.h"

#include <glib/gi18n.h>

#include "narration/cir-narration.h"
#include "scene/cir-flight.h"
#include "scene/cir-page-layout.h"
#include "scene/cir-printed.h"

#define MARGIN 16
#define GAP 10
#define PADDING 14
#define RADIUS 13
#define TITLE_HEIGHT 52
#define NARRATION_HEIGHT 104
#define SIDE_WIDTH 580
#define MIN_CONSOLE_HEIGHT 190
#define MIN_PAGE_HEIGHT 110
#define MIN_PAGE_SCALE 0.6 /* a longer page is cut */

#define TITLE_SIZE 24
#define NARRATION_SIZE 26
#define CONSOLE_SIZE 18
#define MIN_STAGE_SIZE 17
#define MAX_STAGE_SIZE 21
#define MIN_CODE_SIZE 14
#define WRAPPING_CODE_SIZE 17 /* long lines wrap rather than make the code smaller than this */
#define MAX_CODE_SIZE 21
#define CODE_ADVANCE 0.61 /* of a character, in font sizes */
#define CODE_SPACING 0.2
#define MAX_WRAPPED_LINES 5
#define MAX_ENTRY_CHARS 2000

typedef struct
{
  CirHandout *handout;
  const CirPalette *palette;
  CirTypesetter *typesetter;
  CirDrawing *drawing;
} Slide;

static void
draw_card (const Slide *slide, CirRect rect)
{
  cir_drawing_fill (slide->drawing, rect, RADIUS, slide->palette->card);
  cir_drawing_outline (slide->drawing, rect, RADIUS, 2, slide->palette->edge);
}

static void
draw_title (const Slide *slide, guint step)
{
  const char *name = slide->handout->options->title;
  g_autofree char *title = cir_text_shorten (name != NULL ? name : "Ciranda", 200);
  /* Translators: the current step, then how many steps there are. */
  g_autofree char *place =
      g_strdup_printf (_ ("Step %u of %u"), step, cir_steps_get_last (slide->handout->steps));
  CirText counter =
      cir_typesetter_line (slide->typesetter, place, CIR_FONT_TEXT, TITLE_SIZE * 0.85);
  double end = CIR_SLIDE_WIDTH - MARGIN - counter.width;

  cir_drawing_text (slide->drawing,
                    cir_typesetter_wrap (slide->typesetter, title, CIR_FONT_BOLD, TITLE_SIZE,
                                         end - 3 * MARGIN, 1),
                    MARGIN, MARGIN, slide->palette->text);
  cir_drawing_text (slide->drawing, counter, end, MARGIN + 3, slide->palette->dim_text);
}

static double
choose_code_size (const CirListing *listing, CirRect area)
{
  double by_width = area.width / ((cir_listing_get_width (listing) + 5) * CODE_ADVANCE);
  double by_height =
      area.height / (MAX (1, cir_listing_get_n_lines (listing)) * (CIR_LEADING + CODE_SPACING));

  return CLAMP (MIN (MAX (by_width, WRAPPING_CODE_SIZE), by_height), MIN_CODE_SIZE, MAX_CODE_SIZE);
}

static double
get_gutter_width (const CirListing *listing, double size)
{
  return (cir_listing_get_n_lines (listing) < 100 ? 3.2 : 5.2) * CODE_ADVANCE * size;
}

static CirText
set_code_line (const Slide *slide, guint line, const CirRange *marked, double size, double width)
{
  g_autofree char *markup = cir_listing_dup_line (slide->handout->listing, line, marked);

  return cir_typesetter_wrap (slide->typesetter, markup, CIR_FONT_CODE | CIR_FONT_MARKUP, size,
                              width - get_gutter_width (slide->handout->listing, size),
                              MAX_WRAPPED_LINES);
}

/* Finds the lines that fit around the running one. Returns: their height */
static double
choose_lines (
    const Slide *slide, guint running, double size, CirRect area, guint *first, guint *last)
{
  guint count = cir_listing_get_n_lines (slide->handout->listing);
  guint middle = CLAMP (running, 1, MAX (count, 1));
  double height = 0;

  *first = middle;
  *last = middle - 1;
  while (*first > 1 || *last < count)
    {
      gboolean down = *last < count && (*first == 1 || *last + 1 - middle <= middle - *first);
      guint line = down ? *last + 1 : *first - 1;
      double more =
          set_code_line (slide, line, NULL, size, area.width).height + CODE_SPACING * size;

      if (height + more > area.height)
        break;
      height += more;
      *(down ? last : first) = line;
    }
  return height;
}

/* Returns: the height of its card. A listing shown in part keeps all the room, and so stays still.
 */
static double
draw_code (const Slide *slide, CirRect room, gboolean fill_room)
{
  const CirListing *listing = slide->handout->listing;
  CirRange running = cir_scheduler_get_range (slide->handout->scheduler);
  CirRect area = cir_rect_inset (room, PADDING, PADDING);
  double size = choose_code_size (listing, area);
  double gutter = get_gutter_width (listing, size);
  guint first, last;
  double height = choose_lines (slide, running.line, size, area, &first, &last);

  if (!fill_room && first == 1 && last == cir_listing_get_n_lines (listing))
    room.height = height + 2 * PADDING;
  draw_card (slide, room);

  for (guint line = first; line <= last; line++)
    {
      g_autofree char *digits = g_strdup_printf ("%u", line);
      CirText number = cir_typesetter_line (slide->typesetter, digits, CIR_FONT_CODE, size);
      CirText code = set_code_line (slide, line, &running, size, area.width);
      double y = area.y + CODE_SPACING * size / 2;

      area.height = code.height + CODE_SPACING * size;
      if (line == running.line)
        cir_drawing_fill (slide->drawing, cir_rect_inset (area, 2 - PADDING, 0), 0,
                          slide->palette->marked_line);
      cir_drawing_text (slide->drawing, number, area.x + gutter - size * 0.7 - number.width, y,
                        slide->palette->dim_text);
      cir_drawing_text (slide->drawing, code, area.x + gutter, y, slide->palette->text);
      area.y += area.height;
    }
  return room.height;
}

/* A long entry keeps as many of its lines as @max_lines. */
static CirText
set_console_entry (const Slide *slide, CirLine *line, double width, guint max_lines)
{
  g_autofree char *text =
      cir_printed_dup_markup (cir_line_get_text (line), MAX_ENTRY_CHARS, slide->palette);
  g_autoptr (GString) entry = g_string_new (NULL);

  if (cir_line_get_count (line) > 1)
    g_string_printf (entry, "%u× ", cir_line_get_count (line));
  g_string_append (entry, text);

  /* Pango counts lines paragraph by paragraph, so the entry is made a single one. */
  g_string_replace (entry, "\n", "\u2028", 0);
  return cir_typesetter_wrap (slide->typesetter, entry->str, CIR_FONT_CODE | CIR_FONT_MARKUP,
                              CONSOLE_SIZE, width, (int) max_lines);
}

static CirColor
get_entry_color (const CirPalette *palette, CirLevel level)
{
  if (level == CIR_LEVEL_ERROR || level == CIR_LEVEL_UNCAUGHT)
    return palette->hues[CIR_HUE_ERROR].text;
  return level == CIR_LEVEL_WARN ? palette->hues[CIR_HUE_TASK].text : palette->text;
}

/* Shows the latest entries that fit, and marks those printed since the position @start. */
static void
draw_console (const Slide *slide, CirRect rect, guint start)
{
  GListModel *console = cir_scheduler_get_console (slide->handout->scheduler);
  CirText title =
      cir_typesetter_line (slide->typesetter, _ ("Console"), CIR_FONT_BOLD, CONSOLE_SIZE);
  CirRect area = cir_rect_inset (rect, PADDING, PADDING);
  guint count = g_list_model_get_n_items (console);
  guint first = count;
  guint max_lines;
  double left;

  draw_card (slide, rect);
  cir_drawing_text (slide->drawing, title, area.x, area.y - 4, slide->palette->text);
  area.y += title.height + 2;
  left = area.height - title.height;
  max_lines = (guint) (left / (CONSOLE_SIZE * CIR_LEADING));

  for (; first > 0; first--)
    {
      g_autoptr (CirLine) line = g_list_model_get_item (console, first - 1);

      left -= set_console_entry (slide, line, area.width, max_lines).height;
      if (left < 0)
        break;
    }
  for (guint i = first; i < count; i++)
    {
      g_autoptr (CirLine) line = g_list_model_get_item (console, i);
      CirText text = set_console_entry (slide, line, area.width, max_lines);

      area.height = text.height;
      if (cir_line_get_index (line) >= start)
        cir_drawing_fill (slide->drawing, cir_rect_inset (area, 2 - PADDING, 0), 0,
                          slide->palette->marked_line);
      cir_drawing_text (slide->drawing, text, area.x, area.y,
                        get_entry_color (slide->palette, cir_line_get_level (line)));
      area.y += text.height;
    }
}

static void
draw_narration (const Slide *slide, guint step)
{
  g_autofree char *sentence = cir_narrate_step (slide->handout->steps, step, CIR_TEXT_MARKUP);
  CirRect area = { 4 * MARGIN, CIR_SLIDE_HEIGHT - NARRATION_HEIGHT - MARGIN / 2.0,
                   CIR_SLIDE_WIDTH - 8 * MARGIN, NARRATION_HEIGHT };
  CirText text =
      cir_typesetter_wrap (slide->typesetter, sentence, CIR_FONT_MARKUP | CIR_FONT_CENTERED,
                           NARRATION_SIZE, area.width, 3);

  cir_drawing_text (slide->drawing, text, area.x, area.y + (area.height - text.height) / 2,
                    slide->palette->text);
}

static void
paint_page (CirHandout *handout, CirRect rect, cairo_t *cr)
{
  const CirTransition *paint = cir_page_find_paint (handout->scheduler);
  g_autoptr (CirPage) page = cir_page_parse (paint != NULL ? paint->text : "{}");
  g_autoptr (CirDrawing) paper = cir_drawing_new ();
  g_autoptr (CirPagePart) body = NULL;
  CirRect area = cir_rect_inset (rect, RADIUS / 2.0, RADIUS / 2.0);
  CirPageStyle style = {
    page->body,
    cir_page_find_time (handout->scheduler, cir_scheduler_get_clock (handout->scheduler)),
    CONSOLE_SIZE,
  };
  double scale;

  cir_drawing_fill (paper, rect, RADIUS, CIR_PAGE_PAPER);
  cir_drawing_outline (paper, rect, RADIUS, 2, handout->palette->edge);
  cir_drawing_paint (paper, cr);
  if (page->body == NULL)
    return;

  body = cir_page_lay_out (&style, handout->typesetter, area.width, area.height);
  scale = MAX (area.height / body->height, MIN_PAGE_SCALE);
  cairo_save (cr);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_clip (cr);
  cairo_translate (cr, area.x, area.y);
  cairo_scale (cr, scale, scale);
  cir_page_part_paint (body, cr);
  cairo_restore (cr);
}

static CirScene *
scene_new (CirHandout *handout, CirRect area)
{
  CirSceneOptions options = {
    .width = area.width,
    .height = area.height,
    .em = MAX_STAGE_SIZE,
    .demand = handout->demand,
    .clock = cir_scheduler_get_clock (handout->scheduler),
    .palette = handout->palette,
    .runtime = handout->options->runtime,
    .panels = handout->panels,
    .has_promises = handout->has_promises,
  };

  while (options.em > MIN_STAGE_SIZE && cir_scene_measure (&options, CIR_FIT_AMPLE) > area.height)
    options.em--;
  return cir_scene_new (handout->scheduler, handout->typesetter, &options);
}

static gboolean
covers_text (const CirItem *panel, CirRect dot)
{
  dot.x -= panel->rect.x;
  dot.y -= panel->rect.y;
  for (guint i = 0; i < panel->drawing->len; i++)
    {
      const CirMark *mark = &g_array_index (panel->drawing, CirMark, i);

      if (mark->kind == CIR_MARK_TEXT && cir_rect_overlaps (mark->rect, dot))
        return TRUE;
    }
  return FALSE;
}

static gboolean
covers_something (const CirScene *scene, CirRect dot)
{
  for (guint i = 0; i < scene->items->len; i++)
    {
      const CirItem *item = scene->items->pdata[i];

      if (item->role == CIR_ROLE_PANEL ? covers_text (item, dot)
                                       : cir_rect_overlaps (item->rect, dot))
        return TRUE;
    }
  return FALSE;
}

/* Nothing moves on paper, so a dotted line shows the way by which each box has just come. */
static void
paint_trails (
    CirHandout *handout, const CirScene *before, const CirScene *after, guint start, cairo_t *cr)
{
  g_autoptr (GArray) moves = cir_moves_between (cir_scheduler_get_trace (handout->scheduler), start,
                                                cir_scheduler_get_position (handout->scheduler));
  g_autoptr (GArray) flights = cir_flight_plan (before, after, moves);
  g_autoptr (CirDrawing) dots = cir_drawing_new ();

  cir_flight_draw_trails (flights, 1, after->em, handout->palette, dots);
  for (guint i = 0; i < dots->len; i++)
    if (!covers_something (after, g_array_index (dots, CirMark, i).rect))
      cir_mark_paint (&g_array_index (dots, CirMark, i), cr);
}

static void
paint_stage (CirHandout *handout, guint step, CirRect area, cairo_t *cr)
{
  g_autoptr (CirScene) before = NULL;
  g_autoptr (CirScene) after = NULL;
  guint start;

  cir_handout_seek (handout, step > 0 ? step - 1 : 0);
  before = scene_new (handout, area);
  start = cir_handout_seek (handout, step);
  after = scene_new (handout, area);

  cairo_save (cr);
  cairo_translate (cr, area.x, area.y);
  cir_scene_paint (after, cr);
  paint_trails (handout, before, after, start, cr);
  cairo_restore (cr);
}

void
cir_slide_paint (CirHandout *handout, guint step, cairo_t *cr)
{
  g_autoptr (CirDrawing) drawing = cir_drawing_new ();
  Slide slide = { handout, handout->palette, handout->typesetter, drawing };
  gboolean console = (handout->panels & CIR_PANEL_CONSOLE) != 0;
  double height = CIR_SLIDE_HEIGHT - TITLE_HEIGHT - NARRATION_HEIGHT;
  CirRect side = { MARGIN, TITLE_HEIGHT + 11, SIDE_WIDTH - MARGIN, height - 22 };
  CirRect code = side;
  CirRect page = side;
  guint start = cir_handout_seek (handout, step);

  cir_drawing_fill (drawing, (CirRect){ 0, 0, CIR_SLIDE_WIDTH, CIR_SLIDE_HEIGHT }, 0,
                    handout->palette->background);
  draw_title (&slide, step);
  code.height -= (console ? MIN_CONSOLE_HEIGHT : 0) + (handout->has_page ? MIN_PAGE_HEIGHT : 0);
  code.height = draw_code (&slide, code, !console && !handout->has_page) + GAP;
  if (handout->has_page)
    {
      page.height = (side.height - code.height) / (console ? 2 : 1);
      page.y += side.height - page.height;
      side.height -= page.height + GAP;
    }
  if (console)
    draw_console (&slide,
                  (CirRect){ side.x, side.y + code.height, side.width, side.height - code.height },
                  start);
  draw_narration (&slide, step);
  cir_drawing_paint (drawing, cr);
  if (handout->has_page)
    paint_page (handout, page, cr);

  paint_stage (handout, step,
               (CirRect){ SIDE_WIDTH, TITLE_HEIGHT, CIR_SLIDE_WIDTH - SIDE_WIDTH - 5, height }, cr);
}
