/* One step as a picture: the code, the console and the page, the window's own scene, the
 * narration and a lesson's note. */
#include "config.h"

#include "export/cir-handout.h"

#include <glib/gi18n.h>
#include <math.h>

#include "export/cir-console-entry.h"
#include "export/cir-slide-stage.h"
#include "narration/cir-narration.h"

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
#define NOTE_SIZE 22
#define NOTE_HEADING_WIDTH 230
#define MAX_NOTE_LINES 6
#define MIN_CODE_SIZE 14
#define WRAPPING_CODE_SIZE 17 /* long lines wrap rather than make the code smaller than this */
#define MAX_CODE_SIZE 21
#define CODE_ADVANCE 0.61 /* of a character, in font sizes */
#define CODE_SPACING 0.2
#define MAX_WRAPPED_LINES 5

typedef struct
{
  CirHandout *handout;
  const CirPalette *palette;
  CirTypesetter *typesetter;
  CirDrawing *drawing;
  CirRange running;
  const CirListing *listing; /* of the file that is running */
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
  const char *name = slide->handout->run->title;
  g_autofree char *title = cir_text_shorten (name != NULL ? name : "Ciranda", 200);
  /* Translators: the current step, then how many steps there are. */
  g_autofree char *place =
      g_strdup_printf (_ ("Step %u of %u"), step, cir_steps_get_last (slide->handout->steps));
  CirText counter =
      cir_typesetter_line (slide->typesetter, place, CIR_FONT_TEXT, TITLE_SIZE * 0.85);
  double end = CIR_SLIDE_WIDTH - MARGIN - counter.width;

  if (slide->handout->run->remark != NULL)
    {
      CirText remark = cir_typesetter_line (slide->typesetter, slide->handout->run->remark,
                                            CIR_FONT_TEXT, CONSOLE_SIZE);

      end -= remark.width + 2 * MARGIN;
      cir_drawing_text (slide->drawing, remark, end, MARGIN + 5, slide->palette->dim_text);
    }
  cir_drawing_text (slide->drawing,
                    cir_typesetter_wrap (slide->typesetter, title, CIR_FONT_BOLD, TITLE_SIZE,
                                         end - 3 * MARGIN, 1),
                    MARGIN, MARGIN, slide->palette->text);
  cir_drawing_text (slide->drawing, counter, CIR_SLIDE_WIDTH - MARGIN - counter.width, MARGIN + 3,
                    slide->palette->dim_text);
}

/* Between its other notes, a lesson says what to watch. */
static CirText
set_note (const CirHandout *handout, guint step, const CirLessonNote **note)
{
  g_autofree char *markup = cir_lesson_notes_dup_markup (handout->notes, step, note);

  if (markup == NULL)
    markup = cir_lesson_notes_dup_markup (handout->notes, 0, note);
  return cir_typesetter_wrap (
      handout->typesetter, markup != NULL ? markup : "", CIR_FONT_MARKUP, NOTE_SIZE,
      CIR_SLIDE_WIDTH - 2 * (MARGIN + PADDING) - NOTE_HEADING_WIDTH, MAX_NOTE_LINES);
}

/* Returns: the room for the longest note, so that nothing moves from slide to slide */
static double
measure_notes (const CirHandout *handout)
{
  double height = 0;

  for (guint i = 0; i < handout->notes->len; i++)
    {
      CirText text =
          set_note (handout, g_array_index (handout->notes, CirLessonNote, i).step, NULL);

      height = MAX (height, ceil (text.height) + 2 * GAP);
    }
  return height;
}

static void
draw_note (const Slide *slide, guint step)
{
  const CirPalette *palette = slide->palette;
  const CirColor fills[] = {
    [CIR_LESSON_NOTE_WATCH] = palette->chip,
    [CIR_LESSON_NOTE_MOMENT] = palette->marked_line,
    [CIR_LESSON_NOTE_CLOSING] = palette->hues[CIR_HUE_API].edge,
  };
  CirRect rect = { MARGIN, TITLE_HEIGHT + 4, CIR_SLIDE_WIDTH - 2 * MARGIN,
                   measure_notes (slide->handout) };
  const CirLessonNote *note = NULL;
  CirText text = set_note (slide->handout, step, &note);
  CirText heading;

  if (note == NULL)
    return;

  heading = cir_typesetter_squeeze (slide->typesetter, note->heading, CIR_FONT_BOLD, CONSOLE_SIZE,
                                    MIN_CODE_SIZE, NOTE_HEADING_WIDTH - GAP);
  cir_drawing_fill (slide->drawing, rect, RADIUS, fills[note->kind]);
  cir_drawing_text (slide->drawing, heading, rect.x + PADDING,
                    rect.y + (rect.height - heading.height) / 2, palette->text);
  cir_drawing_text (slide->drawing, text, rect.x + PADDING + NOTE_HEADING_WIDTH,
                    rect.y + (rect.height - text.height) / 2, palette->text);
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
  g_autofree char *markup = cir_listing_dup_line (slide->listing, line, marked);

  return cir_typesetter_wrap (slide->typesetter, markup, CIR_FONT_CODE | CIR_FONT_MARKUP, size,
                              width - get_gutter_width (slide->listing, size), MAX_WRAPPED_LINES);
}

/* Finds the lines that fit around the running one. Returns: their height */
static double
choose_lines (
    const Slide *slide, guint running, double size, CirRect area, guint *first, guint *last)
{
  guint count = cir_listing_get_n_lines (slide->listing);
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

/* Returns: the height of its card. A listing shown in part, or one of several, keeps all the room,
 * and so stays still. */
static double
draw_code (const Slide *slide, CirRect room, gboolean fill_room)
{
  const CirListing *listing = slide->listing;
  CirRange running = slide->running;
  const char *name = cir_handout_get_file_name (slide->handout, running.file);
  double heading = name != NULL ? CONSOLE_SIZE * CIR_LEADING + GAP / 2.0 : 0;
  CirRect area = cir_rect_inset (
      (CirRect){ room.x, room.y + heading, room.width, room.height - heading }, PADDING, PADDING);
  double size = choose_code_size (listing, area);
  double gutter = get_gutter_width (listing, size);
  guint first, last;
  double height = choose_lines (slide, running.line, size, area, &first, &last);

  if (!fill_room && slide->handout->listings->len == 1 && first == 1 &&
      last == cir_listing_get_n_lines (listing))
    room.height = height + 2 * PADDING;
  draw_card (slide, room);
  if (name != NULL)
    cir_drawing_text (
        slide->drawing,
        cir_typesetter_wrap (slide->typesetter, name, CIR_FONT_BOLD, CONSOLE_SIZE, area.width, 1),
        area.x, room.y + GAP, slide->palette->text);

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
  g_autofree char *markup = cir_console_entry_dup_markup (line, slide->palette);
  g_autoptr (GString) entry = g_string_new (markup);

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
  g_autoptr (CirDrawing) paper = cir_drawing_new ();
  CirRect area = cir_rect_inset (rect, RADIUS / 2.0, RADIUS / 2.0);
  g_autoptr (CirPagePart) body =
      cir_handout_lay_out_page (handout, area.width, area.height, CONSOLE_SIZE);
  double scale;

  cir_drawing_fill (paper, rect, RADIUS, CIR_PAGE_PAPER);
  cir_drawing_outline (paper, rect, RADIUS, 2, handout->palette->edge);
  cir_drawing_paint (paper, cr);
  if (body == NULL)
    return;

  scale = MAX (area.height / body->height, MIN_PAGE_SCALE);
  cairo_save (cr);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_clip (cr);
  cairo_translate (cr, area.x, area.y);
  cairo_scale (cr, scale, scale);
  cir_page_part_paint (body, cr);
  cairo_restore (cr);
}

CirRect
cir_slide_paint_surround (CirHandout *handout, guint step, cairo_t *cr)
{
  g_autoptr (CirDrawing) drawing = cir_drawing_new ();
  guint start = cir_handout_seek (handout, step);
  CirRange running = cir_handout_get_running (handout);
  Slide slide = { handout, handout->palette, handout->typesetter,
                  drawing, running,          handout->listings->pdata[running.file] };
  gboolean console = (handout->panels & CIR_PANEL_CONSOLE) != 0;
  double top = TITLE_HEIGHT + (handout->notes->len > 0 ? measure_notes (handout) + 4 : 0);
  double height = CIR_SLIDE_HEIGHT - top - NARRATION_HEIGHT;
  CirRect side = { MARGIN, top + 11, SIDE_WIDTH - MARGIN, height - 22 };
  CirRect code = side;
  CirRect page = side;

  cir_drawing_fill (drawing, (CirRect){ 0, 0, CIR_SLIDE_WIDTH, CIR_SLIDE_HEIGHT }, 0,
                    handout->palette->background);
  draw_title (&slide, step);
  draw_note (&slide, step);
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

  return (CirRect){ SIDE_WIDTH, top, CIR_SLIDE_WIDTH - SIDE_WIDTH - 5, height };
}

void
cir_slide_paint (CirHandout *handout, guint step, cairo_t *cr)
{
  g_autoptr (CirSlideStage) stage =
      cir_slide_stage_new (handout, step, cir_slide_paint_surround (handout, step, cr));

  cir_slide_stage_paint (stage, 1, cr);
}
