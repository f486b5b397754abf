/* The code above a table of steps against columns: blank for the student, or filled in. */
#include "config.h"

#include "export/cir-handout.h"

#include <glib/gi18n.h>

#include "export/cir-worksheet-cell.h"
#include "narration/cir-narration.h"

/* The page is laid out in half points, since marks keep to whole units. */
#define SCALE 0.5
#define MARGIN 72
#define WIDTH (CIR_SHEET_WIDTH / SCALE - 2 * MARGIN)
#define BOTTOM (CIR_SHEET_HEIGHT / SCALE - MARGIN)

#define TITLE_SIZE 32
#define TEXT_SIZE 19
#define CELL_SIZE 16
#define PADDING 7
#define STEP_WIDTH 132
#define BLANK_ROW_HEIGHT 76
#define MAX_LINES 8 /* in a cell, or for one line of code */
#define MAX_NAME_CHARS 30
#define MAX_COLUMNS CIR_N_ZONES

typedef struct
{
  CirHandout *handout;
  const CirPalette *palette;
  cairo_t *cr;
  CirDrawing *page;
  double y;
  gboolean filled;
  guint columns[MAX_COLUMNS];
  guint n_columns;
  double column_width;
} Sheet;

static void
choose_columns (Sheet *sheet)
{
  CirHandout *handout = sheet->handout;

  for (CirZone zone = 0; zone < CIR_N_ZONES; zone++)
    if (handout->panels & cir_zone_get_panel (zone) && zone != CIR_ZONE_LOOP &&
        (zone != CIR_ZONE_PROMISES || handout->has_promises))
      sheet->columns[sheet->n_columns++] = zone;
  if (handout->demand.workers > 0)
    sheet->columns[sheet->n_columns++] = CIR_ZONE_WORKERS;
  sheet->columns[sheet->n_columns++] = CIR_WORKSHEET_CONSOLE;
  sheet->column_width = (WIDTH - STEP_WIDTH) / sheet->n_columns;
}

static void
finish_page (Sheet *sheet)
{
  cir_drawing_paint (sheet->page, sheet->cr);
  cairo_show_page (sheet->cr);
  g_array_set_size (sheet->page, 0);
  cir_typesetter_trim (sheet->handout->typesetter);
  sheet->y = MARGIN;
}

static CirText
set_text (const Sheet *sheet, const char *string, CirFont font, double size, double width)
{
  return cir_typesetter_wrap (sheet->handout->typesetter, string, font, size, width, MAX_LINES);
}

static void
add_paragraph (Sheet *sheet, const char *string, CirFont font, double size)
{
  CirText text = set_text (sheet, string, font, size, WIDTH);

  cir_drawing_text (sheet->page, text, MARGIN, sheet->y, sheet->palette->text);
  sheet->y += text.height + TEXT_SIZE;
}

static void
add_heading (Sheet *sheet)
{
  const char *name = sheet->handout->run->title;
  g_autofree char *title = cir_text_shorten (name != NULL ? name : _ ("Worksheet"), 200);

  add_paragraph (sheet, title, CIR_FONT_BOLD, TITLE_SIZE);
  if (sheet->filled)
    add_paragraph (sheet, _ ("Answers"), CIR_FONT_BOLD, TEXT_SIZE);
  else
    add_paragraph (sheet, _ ("Name: ______________________________________   Date: ______________"),
                   CIR_FONT_TEXT, TEXT_SIZE);
  add_paragraph (
      sheet,
      _ ("Each row is what the columns hold once that step is over, and what the step printed. "
         "Write the stack from its top, and each queue from its front."),
      CIR_FONT_TEXT, TEXT_SIZE);
  if (sheet->handout->remark != NULL)
    add_paragraph (sheet, sheet->handout->remark, CIR_FONT_TEXT, TEXT_SIZE);
}

static void
add_listing (Sheet *sheet, const CirListing *listing)
{
  double gutter = 3 * TEXT_SIZE;

  for (guint line = 1; line <= cir_listing_get_n_lines (listing) &&
                       !g_cancellable_is_cancelled (sheet->handout->meter->cancellable);
       line++)
    {
      g_autofree char *markup = cir_listing_dup_line (listing, line, NULL);
      g_autofree char *digits = g_strdup_printf ("%u", line);
      CirText number = set_text (sheet, digits, CIR_FONT_CODE, TEXT_SIZE, WIDTH);
      CirText code =
          set_text (sheet, markup, CIR_FONT_CODE | CIR_FONT_MARKUP, TEXT_SIZE, WIDTH - gutter);

      if (sheet->y + code.height > BOTTOM)
        finish_page (sheet);
      cir_drawing_text (sheet->page, number, MARGIN + gutter - TEXT_SIZE - number.width, sheet->y,
                        sheet->palette->dim_text);
      cir_drawing_text (sheet->page, code, MARGIN + gutter, sheet->y, sheet->palette->text);
      sheet->y += code.height;
    }
  sheet->y += TEXT_SIZE;
}

/* A comment may state the output, so the blank copy has none. */
static void
add_code (Sheet *sheet)
{
  g_autoptr (GPtrArray) listings =
      cir_handout_list_code (sheet->handout, sheet->palette, sheet->filled);

  for (guint file = 0; file < listings->len; file++)
    {
      const char *name = cir_handout_get_file_name (sheet->handout, file);

      if (sheet->y + BLANK_ROW_HEIGHT > BOTTOM)
        finish_page (sheet);
      if (name != NULL)
        add_paragraph (sheet, name, CIR_FONT_BOLD, TEXT_SIZE);
      add_listing (sheet, listings->pdata[file]);
    }
}

static CirRect
get_cell_rect (const Sheet *sheet, guint column, double height)
{
  return (CirRect){ MARGIN + STEP_WIDTH + column * sheet->column_width, sheet->y,
                    sheet->column_width, height };
}

/* Neighbours overlap by the width of a rule, and so share it. */
static void
draw_cell (Sheet *sheet, CirRect rect, const CirText *text, CirColor color)
{
  cir_drawing_outline (sheet->page, (CirRect){ rect.x, rect.y, rect.width + 1, rect.height + 1 }, 0,
                       1, sheet->palette->hues[CIR_HUE_WAIT].fill);
  if (text != NULL)
    cir_drawing_text (sheet->page, *text, rect.x + PADDING, rect.y + PADDING, color);
}

static const char *
get_column_title (const Sheet *sheet, guint column)
{
  if (column == CIR_WORKSHEET_CONSOLE)
    return _ ("Console");
  if (column == CIR_ZONE_PROMISES)
    return _ ("Waiting on a Promise");
  if (column == CIR_ZONE_WORKERS)
    return _ ("Workers’ Stacks");
  return cir_zone_get_title (column, sheet->handout->run->runtime);
}

static void
add_table_head (Sheet *sheet)
{
  static const CirHue hues[] = { CIR_HUE_STACK, CIR_HUE_API, CIR_HUE_MICROTASK, CIR_HUE_TASK };
  CirText corner =
      set_text (sheet, C_ ("table heading", "Step"), CIR_FONT_BOLD, CELL_SIZE, STEP_WIDTH);
  CirText titles[MAX_COLUMNS];
  double height = 0;

  for (guint i = 0; i < sheet->n_columns; i++)
    {
      titles[i] = set_text (sheet, get_column_title (sheet, sheet->columns[i]), CIR_FONT_BOLD,
                            CELL_SIZE, sheet->column_width - 2 * PADDING);
      height = MAX (height, titles[i].height + 2 * PADDING);
    }

  draw_cell (sheet, (CirRect){ MARGIN, sheet->y, STEP_WIDTH, height }, &corner,
             sheet->palette->text);
  for (guint i = 0; i < sheet->n_columns; i++)
    {
      guint column = sheet->columns[i];
      const CirShades *shades =
          &sheet->palette->hues[column < CIR_N_COLUMNS ? hues[column] : CIR_HUE_WAIT];

      cir_drawing_fill (sheet->page, get_cell_rect (sheet, i, height), 0, shades->tint);
      draw_cell (sheet, get_cell_rect (sheet, i, height), &titles[i], shades->text);
    }
  sheet->y += height;
}

static void
make_room_for_row (Sheet *sheet, double height)
{
  if (sheet->y + height <= BOTTOM)
    return;
  finish_page (sheet);
  add_table_head (sheet);
}

static CirText
set_cell (const Sheet *sheet, guint column, guint start)
{
  g_autofree char *text = cir_worksheet_cell_dup_text (sheet->handout->scheduler, column, start);

  return set_text (sheet, text, CIR_FONT_TEXT, CELL_SIZE, sheet->column_width - 2 * PADDING);
}

/* Without this the student could not know how much one step holds. It names no box, line or queue,
 * which would tell the order. */
static const char *
get_cue (CirKind kind)
{
  static const char *const cues[] = {
    [CIR_KIND_PUSH] = N_ ("something runs"),
    [CIR_KIND_RESUME] = N_ ("something runs"),
    [CIR_KIND_DEQUEUE] = N_ ("something runs"),
    [CIR_KIND_POP] = N_ ("the stack shrinks"),
    [CIR_KIND_SUSPEND] = N_ ("the stack shrinks"),
    [CIR_KIND_API_START] = N_ ("something waits"),
    [CIR_KIND_REACT] = N_ ("something waits"),
    [CIR_KIND_API_END] = N_ ("a box moves"),
    [CIR_KIND_ENQUEUE] = N_ ("a box moves"),
    [CIR_KIND_CANCEL] = N_ ("a box moves"),
    [CIR_KIND_PROMISE_NEW] = N_ ("a promise is made"),
    [CIR_KIND_PROMISE_SETTLE] = N_ ("a promise settles"),
    [CIR_KIND_PHASE] = N_ ("the loop goes on"),
    [CIR_KIND_PAINT] = N_ ("the loop goes on"),
    [CIR_KIND_LOG] = N_ ("a line is printed"),
    [CIR_KIND_END] = N_ ("the run ends"),
  };

  return kind < G_N_ELEMENTS (cues) && cues[kind] != NULL ? _ (cues[kind]) : "";
}

static char *
dup_place (const CirHandout *handout)
{
  CirRange range = cir_handout_get_running (handout);
  g_autofree char *name =
      cir_text_shorten (cir_handout_get_file_name (handout, range.file), MAX_NAME_CHARS);

  if (range.line == 0)
    return cir_text_dup_time (cir_scheduler_get_clock (handout->scheduler));
  return range.file > 0 ? g_strdup_printf ("%s:%u", name, range.line)
                        : g_strdup_printf (_ ("line %u"), range.line);
}

static CirText
set_step (const Sheet *sheet, guint step)
{
  const CirHandout *handout = sheet->handout;
  CirKind kind = cir_trace_get (handout->trace, cir_steps_get_subject (handout->steps, step))->kind;
  g_autofree char *hint = sheet->filled ? dup_place (handout) : g_strdup (get_cue (kind));
  g_autofree char *markup = g_markup_printf_escaped ("<b>%u</b>\n%s", step, hint);

  return set_text (sheet, markup, CIR_FONT_MARKUP, CELL_SIZE, STEP_WIDTH - 2 * PADDING);
}

static char *
dup_reason (const CirHandout *handout, guint step)
{
  g_autofree char *sentence = cir_narrate_step (handout->steps, step, CIR_TEXT_MARKUP);
  g_autofree char *notes = cir_lesson_notes_dup_markup (handout->notes, step, NULL);

  return g_strjoin ("\n", sentence, notes, NULL);
}

static void
add_row (Sheet *sheet, guint step)
{
  guint start = cir_handout_seek (sheet->handout, step);
  g_autofree char *sentence = sheet->filled ? dup_reason (sheet->handout, step) : g_strdup ("");
  CirText reason =
      set_text (sheet, sentence, CIR_FONT_MARKUP, CELL_SIZE, WIDTH - STEP_WIDTH - 2 * PADDING);
  CirText number = set_step (sheet, step);
  CirText cells[MAX_COLUMNS];
  double height = sheet->filled ? 0 : BLANK_ROW_HEIGHT;
  double below = sheet->filled ? reason.height + 2 * PADDING : 0;

  for (guint i = 0; i < sheet->n_columns && sheet->filled; i++)
    {
      cells[i] = set_cell (sheet, sheet->columns[i], start);
      height = MAX (height, cells[i].height + 2 * PADDING);
    }

  make_room_for_row (sheet, height + below);
  draw_cell (sheet, (CirRect){ MARGIN, sheet->y, STEP_WIDTH, height + below }, &number,
             sheet->palette->text);
  for (guint i = 0; i < sheet->n_columns; i++)
    draw_cell (sheet, get_cell_rect (sheet, i, height), sheet->filled ? &cells[i] : NULL,
               sheet->palette->text);
  if (sheet->filled)
    {
      CirRect rect = { MARGIN + STEP_WIDTH, sheet->y + height, WIDTH - STEP_WIDTH, below };

      cir_drawing_fill (sheet->page, rect, 0, sheet->palette->hues[CIR_HUE_WAIT].tint);
      draw_cell (sheet, rect, &reason, sheet->palette->dim_text);
    }
  sheet->y += height + below;
}

void
cir_worksheet_paint (CirHandout *handout, gboolean filled, cairo_t *cr)
{
  g_autoptr (CirDrawing) page = cir_drawing_new ();
  Sheet sheet = {
    .handout = handout,
    .palette = handout->palette,
    .cr = cr,
    .page = page,
    .y = MARGIN,
    .filled = filled,
  };

  cairo_scale (cr, SCALE, SCALE);
  choose_columns (&sheet);
  add_heading (&sheet);
  add_code (&sheet);
  if (sheet.y + 3 * BLANK_ROW_HEIGHT > BOTTOM)
    finish_page (&sheet);
  add_table_head (&sheet);

  /* Blank rows take no time, and would only send the progress back. */
  for (guint i = 0; filled ? cir_handout_advance (handout, i) : i < handout->shown->len; i++)
    add_row (&sheet, cir_handout_get_step (handout, i));
  finish_page (&sheet);
}
