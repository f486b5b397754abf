#include "config.h"

#include "exam/cir-exam-paper.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "export/cir-listing.h"
#include "scene/cir-drawing.h"

/* A4 in half points, since marks keep to whole units. */
#define SCALE 0.5
#define PAGE_WIDTH 1190
#define PAGE_HEIGHT 1684
#define MARGIN 72
#define WIDTH (PAGE_WIDTH - 2 * MARGIN)
#define BOTTOM (PAGE_HEIGHT - MARGIN)

#define TITLE_SIZE 32
#define TEXT_SIZE 20
#define CODE_SIZE 18
#define GAP 12
#define PADDING 8
#define MAX_ROWS 40
#define BESIDE_COLUMNS 46 /* of code that leaves room for the options beside it */

typedef struct
{
  const CirExam *exam;
  const CirPalette *palette;
  CirTypesetter *typesetter;
  cairo_t *cr;
  CirDrawing *page;
  double y;
  char *footer;
  guint n_pages;
} Paper;

/* A piece that is laid out from its own corner, to be kept on one page. */
typedef struct
{
  CirDrawing *drawing;
  double height;
} Block;

static CirText
set_text (Paper *self, const char *string, CirFont font, double size, double width)
{
  return cir_typesetter_wrap (self->typesetter, string, font, size, width, MAX_ROWS);
}

static void
finish_page (Paper *self)
{
  g_autofree char *footer = g_strdup_printf ("%s · %u", self->footer, ++self->n_pages);
  CirText text = set_text (self, footer, CIR_FONT_TEXT, CODE_SIZE, WIDTH);

  cir_drawing_text (self->page, text, MARGIN + WIDTH - text.width, BOTTOM + GAP,
                    self->palette->dim_text);
  cir_drawing_paint (self->page, self->cr);
  cairo_show_page (self->cr);
  g_array_set_size (self->page, 0);
  self->y = MARGIN;
}

static Block
new_block (void)
{
  return (Block){ cir_drawing_new (), 0 };
}

static void
add_line (Paper *self, Block *block, const char *string, CirFont font, double size, double indent)
{
  CirText text = set_text (self, string, font, size, WIDTH - indent);

  cir_drawing_text (block->drawing, text, indent, block->height, self->palette->text);
  block->height += text.height + size / 4;
}

/* Takes @part. */
static void
join (Block *block, Block part, double x, double y)
{
  cir_drawing_append (block->drawing, part.drawing, x, y);
  block->height = MAX (block->height, y + part.height);
  g_array_unref (part.drawing);
}

/* Takes @block. One that no page holds is cut between its marks. */
static void
place (Paper *self, Block block, double space_after)
{
  g_autoptr (CirDrawing) drawing = block.drawing;
  double shift;

  if (self->y + block.height > BOTTOM && self->y > PAGE_HEIGHT / 4.0)
    finish_page (self);
  shift = self->y;
  for (guint i = 0; i < drawing->len; i++)
    {
      CirMark mark = g_array_index (drawing, CirMark, i);

      if (shift + mark.rect.y + mark.rect.height > BOTTOM && shift + mark.rect.y > MARGIN)
        {
          finish_page (self);
          shift = MARGIN - mark.rect.y;
        }
      mark.rect.x += MARGIN;
      mark.rect.y += shift;
      if (mark.layout != NULL)
        g_object_ref (mark.layout);
      g_array_append_val (self->page, mark);
    }
  self->y = shift + block.height + space_after;
}

static Block
lay_out_code (Paper *self, const CirListing *listing, double width)
{
  Block block = new_block ();

  for (guint line = 1; line <= cir_listing_get_n_lines (listing); line++)
    {
      g_autofree char *markup = cir_listing_dup_line (listing, line, NULL);
      CirText text = set_text (self, markup, CIR_FONT_CODE | CIR_FONT_MARKUP, CODE_SIZE, width);

      cir_drawing_text (block.drawing, text, 0, block.height, self->palette->text);
      block.height += text.height;
    }
  return block;
}

static double
measure_options (Paper *self, const CirExamItem *item)
{
  double widest = 0;

  for (guint i = 0; i < item->n_options; i++)
    widest = MAX (widest,
                  set_text (self, item->options[i].console, CIR_FONT_CODE, CODE_SIZE, WIDTH).width);
  return widest + 2 * PADDING + GAP + 2;
}

static Block
lay_out_option (Paper *self, const CirExamItem *item, guint option, double width)
{
  CirText letter = set_text (self, (char[]){ (char) ('a' + option), ')', '\0' }, CIR_FONT_BOLD,
                             TEXT_SIZE, width);
  CirText console =
      set_text (self, item->options[option].console, CIR_FONT_CODE, CODE_SIZE, width - 2 * PADDING);
  Block block = { cir_drawing_new (), letter.height + console.height + 3 * PADDING };

  cir_drawing_outline (block.drawing, (CirRect){ 0, 0, width, block.height }, PADDING, 1,
                       self->palette->dim_text);
  cir_drawing_text (block.drawing, letter, PADDING, PADDING, self->palette->text);
  cir_drawing_text (block.drawing, console, PADDING, letter.height + 2 * PADDING,
                    self->palette->text);
  return block;
}

static Block
lay_out_options (Paper *self, const CirExamItem *item, double width)
{
  guint n_columns = CIR_EXAM_MAX_OPTIONS;
  Block block = new_block ();
  double top = 0;
  double pitch;

  if (n_columns * measure_options (self, item) > width + GAP)
    n_columns /= 2;
  pitch = (width + GAP) / n_columns;

  for (guint i = 0; i < item->n_options; i++)
    {
      if (i > 0 && i % n_columns == 0)
        top = block.height + GAP;
      join (&block, lay_out_option (self, item, i, pitch - GAP), i % n_columns * pitch, top);
    }
  return block;
}

static void
add_question (Paper *self, const CirExamItem *item, guint number)
{
  g_autofree char *heading = g_strdup_printf ("%u. %s", number, cir_exam_item_get_prompt (item));
  g_autofree char *code = g_strchomp (g_strdup (item->code));
  g_autoptr (CirListing) listing = cir_listing_new (code, self->palette);
  double left = BESIDE_COLUMNS * CODE_SIZE * CIR_CODE_ADVANCE + GAP;
  gboolean beside = cir_listing_get_width (listing) <= BESIDE_COLUMNS &&
                    CIR_EXAM_MAX_OPTIONS * measure_options (self, item) <= WIDTH - left + GAP;
  Block block = new_block ();
  double top;

  add_line (self, &block, heading, CIR_FONT_BOLD, TEXT_SIZE, 0);
  top = block.height + PADDING;
  join (&block, lay_out_code (self, listing, WIDTH), 0, top);
  if (beside)
    join (&block, lay_out_options (self, item, WIDTH - left), left, top);
  else
    join (&block, lay_out_options (self, item, WIDTH), 0, block.height + GAP);
  place (self, block, 3 * GAP);
}

/* Takes @name, which is also the pages' footer. */
static void
start_part (Paper *self, char *name, const char *first_line, const char *second_line)
{
  Block block = new_block ();

  g_free (self->footer);
  self->footer = name;
  self->n_pages = 0;
  cir_typesetter_trim (self->typesetter);

  add_line (self, &block, self->exam->title, CIR_FONT_BOLD, TITLE_SIZE, 0);
  add_line (self, &block, name, CIR_FONT_BOLD, TEXT_SIZE, 0);
  block.height += 2 * GAP;
  add_line (self, &block, first_line, CIR_FONT_TEXT, TEXT_SIZE, 0);
  add_line (self, &block, second_line, CIR_FONT_TEXT, TEXT_SIZE, 0);
  place (self, block, 2 * GAP);
}

static void
draw_version (Paper *self, guint version)
{
  start_part (
      self, g_strdup_printf (_ ("Version %c"), 'A' + version),
      _ ("Name: ______________________________________   Date: ______________"),
      _ ("Mark one option in each question. Each option is a whole console, from the top."));
  for (guint i = 0; i < self->exam->n_questions; i++)
    add_question (self, cir_exam_get_item (self->exam, version, i), i + 1);
  finish_page (self);
}

static void
add_answer (Paper *self, const CirExamItem *item, guint number)
{
  g_autofree char *heading = g_strdup_printf ("%u. %s", number, item->name);
  g_autoptr (GString) console = g_string_new (item->options[item->right].console);
  Block block = new_block ();

  g_string_replace (console, "\n", " · ", 0);
  add_line (self, &block, heading, CIR_FONT_BOLD, CODE_SIZE, 0);
  for (guint i = 0; i < item->n_options; i++)
    {
      g_autofree char *meaning = i == item->right
                                     ? g_strdup_printf (_ ("Right: %s"), console->str)
                                     : g_strdup (cir_mistake_get_name (item->options[i].mistake));
      g_autofree char *line = g_strdup_printf ("%c) %s", 'a' + i, meaning);

      add_line (self, &block, line, i == item->right ? CIR_FONT_BOLD : CIR_FONT_TEXT, CODE_SIZE,
                3 * GAP);
    }
  place (self, block, GAP);
}

static void
draw_key (Paper *self, guint version)
{
  g_autoptr (GString) letters = g_string_new (NULL);
  g_autofree char *seed =
      g_strdup_printf (_ ("Seed %u. With the same snippets and choices, it makes this test again."),
                       self->exam->seed);

  for (guint i = 0; i < self->exam->n_questions; i++)
    g_string_append_printf (letters, "%u\u00a0%c     ", i + 1,
                            'a' + cir_exam_get_item (self->exam, version, i)->right);
  start_part (self, g_strdup_printf (_ ("Key to version %c"), 'A' + version), letters->str, seed);
  for (guint i = 0; i < self->exam->n_questions; i++)
    add_answer (self, cir_exam_get_item (self->exam, version, i), i + 1);
  finish_page (self);
}

static cairo_status_t
write_cb (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
cir_exam_draw (const CirExam *exam, CirExamPaperParts parts, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (CirTypesetter) typesetter = cir_typesetter_new (NULL);
  g_autoptr (CirDrawing) page = cir_drawing_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      write_cb, bytes, PAGE_WIDTH * SCALE, PAGE_HEIGHT * SCALE);
  Paper paper = {
    exam, cir_palette_get (FALSE, FALSE), typesetter, cairo_create (surface), page, MARGIN, NULL, 0
  };
  cairo_status_t status;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Ciranda");
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, exam->title);
  cairo_scale (paper.cr, SCALE, SCALE);
  for (guint version = 0; (parts & CIR_EXAM_PAPER_QUESTIONS) && version < exam->n_versions;
       version++)
    draw_version (&paper, version);
  for (guint version = 0; (parts & CIR_EXAM_PAPER_KEY) && version < exam->n_versions; version++)
    draw_key (&paper, version);

  g_free (paper.footer);
  cairo_destroy (paper.cr);
  cairo_surface_finish (surface);
  status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string (status));
  return NULL;
}
