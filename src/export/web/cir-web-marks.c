/* Text goes as Pango broke it, each piece with its place and its width, since a phone has other
 * fonts. */
#include "export/web/cir-web-marks.h"

#include <math.h>

#include "export/web/cir-web-colors.h"
#include "export/web/cir-web-text.h"

#define FIRST_LITERAL 128
#define MAX_MATRIX_VALUE 1e6

/* What a layout remembers, as most are met at many steps. */
#define ROW_KEY "cir-web-text-row"

typedef int (*EncodeColor) (CirColor color);

static int
encode_literal (CirColor color)
{
  return FIRST_LITERAL + (int) color;
}

static int
to_quarters (int units)
{
  return PANGO_PIXELS (4 * units);
}

static int
add_font (CirWebData *data, const PangoAnalysis *analysis, EncodeColor encode)
{
  g_autoptr (PangoFontDescription) font = pango_font_describe_with_absolute_size (analysis->font);
  CirWebStyle style = cir_web_style_read (font, analysis->extra_attrs);

  return cir_web_data_add (data, CIR_WEB_FONTS, "[%d,%u,%d,%d]",
                           to_quarters (pango_font_description_get_size (font)), style.face,
                           style.color >= 0 ? encode (style.color) : CIR_WEB_NONE,
                           style.background >= 0 ? encode (style.background) : CIR_WEB_NONE);
}

/* Pango gives no width to the space at which it wraps. */
static char *
dup_run_text (PangoLayout *layout, const PangoLayoutRun *run)
{
  const PangoGlyphString *glyphs = run->glyphs;
  char *text;

  if (run->item->analysis.flags & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS)
    return g_strdup ("…");

  text = g_strndup (pango_layout_get_text (layout) + run->item->offset, run->item->length);
  return glyphs->glyphs[glyphs->num_glyphs - 1].geometry.width == 0 ? g_strchomp (text) : text;
}

static int
add_text (CirWebData *data, PangoLayout *layout, EncodeColor encode)
{
  int index = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (layout), ROW_KEY)) - 1;
  g_autoptr (PangoLayoutIter) iter = NULL;
  g_autoptr (GString) pieces = NULL;

  if (index >= 0)
    return index;

  iter = pango_layout_get_iter (layout);
  pieces = g_string_new (NULL);
  do
    {
      const PangoLayoutRun *run = pango_layout_iter_get_run_readonly (iter);
      g_autofree char *text = NULL;
      PangoRectangle extents;

      pango_layout_iter_get_run_extents (iter, NULL, &extents);
      if (run == NULL || run->item->analysis.font == NULL || extents.width <= 0)
        continue;
      text = dup_run_text (layout, run);
      cir_web_list_add (pieces, "[%d,%d,%d,%d,%d]", to_quarters (extents.x),
                        to_quarters (pango_layout_iter_get_baseline (iter)),
                        to_quarters (extents.width), cir_web_data_add_string (data, text),
                        add_font (data, &run->item->analysis, encode));
    }
  while (pango_layout_iter_next_run (iter));

  index = cir_web_data_add (data, CIR_WEB_TEXTS, "[%s]", pieces->str);
  g_object_set_data (G_OBJECT (layout), ROW_KEY, GINT_TO_POINTER (index + 1));
  return index;
}

static int
add_mark (CirWebData *data, const CirMark *mark, EncodeColor encode)
{
  const CirRect *rect = &mark->rect;

  if (mark->kind == CIR_MARK_TEXT)
    return cir_web_data_add (data, CIR_WEB_MARKS, "[%u,%d,%ld,%ld,%d]", mark->kind,
                             encode (mark->color), lround (rect->x), lround (rect->y),
                             add_text (data, mark->layout, encode));
  return cir_web_data_add (data, CIR_WEB_MARKS, "[%u,%d,%ld,%ld,%ld,%ld,%ld,%ld]", mark->kind,
                           encode (mark->color), lround (rect->x), lround (rect->y),
                           lround (rect->width), lround (rect->height), lround (mark->radius),
                           lround (mark->thickness));
}

static int
add_drawing (CirWebData *data, const CirDrawing *drawing, EncodeColor encode)
{
  g_autoptr (GString) marks = g_string_new (NULL);

  for (guint i = 0; i < drawing->len; i++)
    cir_web_list_add (marks, "%d", add_mark (data, &g_array_index (drawing, CirMark, i), encode));
  return cir_web_data_add (data, CIR_WEB_DRAWINGS, "[%s]", marks->str);
}

int
cir_web_marks_encode_color (CirColor color)
{
  int role = cir_web_colors_find_role (color);

  return role >= 0 ? role : encode_literal (color);
}

int
cir_web_marks_add_drawing (CirWebData *data, const CirDrawing *drawing)
{
  return add_drawing (data, drawing, cir_web_marks_encode_color);
}

int
cir_web_marks_add_part (CirWebData *data, const CirPagePart *part)
{
  const cairo_matrix_t *m = &part->transform;
  const double values[] = { m->xx, m->yx, m->xy, m->yy, m->x0, m->y0 };
  g_autoptr (CirDrawing) drawing = cir_drawing_new ();
  g_autoptr (GString) matrix = g_string_new (NULL);
  g_autoptr (GString) children = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    cir_web_list_add (matrix, "%ld",
                      lround (1000 * CLAMP (values[i], -MAX_MATRIX_VALUE, MAX_MATRIX_VALUE)));
  for (guint i = 0; i < part->children->len; i++)
    cir_web_list_add (children, "%d", cir_web_marks_add_part (data, part->children->pdata[i]));
  cir_drawing_append (drawing, part->drawing, 0, 0);
  cir_drawing_append (drawing, part->face, 0, 0);
  return cir_web_data_add (data, CIR_WEB_PARTS, "[[%s],%ld,%d,[%s]]", matrix->str,
                           lround (100 * part->opacity),
                           add_drawing (data, drawing, encode_literal), children->str);
}
