#include "config.h"

#include "scene/cir-page-face.h"

#include <glib/gi18n.h>
#include <math.h>

/* In em. */
#define HEIGHT 1.7
#define PADDING 0.7
#define FIELD_WIDTH 10
#define CHECK_SIZE 1.5
#define ARROW_WIDTH 1.6
#define BAR_HEIGHT 0.6

#define RADIUS 4
#define INK 0x000000
#define HINT 0x6b6b6b
#define EDGE 0x767676
#define BUTTON 0xefefef
#define TROUGH 0xd8d8d8
#define ACCENT 0x1c71d8

static char *
dup_words (const CirElement *element)
{
  g_autoptr (GString) dots = NULL;

  if (element->control == CIR_CONTROL_IMAGE)
    return cir_page_dup_image_text (element);
  if (element->control == CIR_CONTROL_SELECT && element->selected >= 0)
    return g_strdup (g_array_index (element->options, CirPageOption, element->selected).text);
  if (element->text[0] == '\0')
    return g_strdup (element->placeholder);
  if (element->control != CIR_CONTROL_PASSWORD)
    return g_strdup (element->text);

  dots = g_string_new (NULL);
  for (glong i = g_utf8_strlen (element->text, -1); i > 0; i--)
    g_string_append (dots, "•");
  return g_strdup (dots->str);
}

static CirRect
take_size (CirPagePart *part, double width, double height, double room)
{
  if (part->width < 0)
    part->width = ceil (MIN (width, room));
  part->height = ceil (MAX (part->height, height));
  return (CirRect){ 0, 0, part->width, part->height };
}

static void
draw_check (CirPagePart *part, const CirPageStyle *style, double room)
{
  double size = CHECK_SIZE * style->em;
  CirRect box = cir_rect_inset (take_size (part, size, size, room), size / 5, size / 5);
  double radius = style->element->control == CIR_CONTROL_RADIO ? size : RADIUS;

  cir_drawing_outline (part->face, box, radius, 2, style->element->checked ? ACCENT : EDGE);
  if (style->element->checked)
    cir_drawing_fill (part->face, cir_rect_inset (box, size / 7, size / 7), radius / 2, ACCENT);
}

static void
draw_progress (CirPagePart *part, const CirPageStyle *style, double room)
{
  CirRect bar = take_size (part, FIELD_WIDTH * style->em, BAR_HEIGHT * style->em, room);

  cir_drawing_fill (part->face, bar, bar.height, TROUGH);
  bar.width *= style->element->fraction;
  cir_drawing_fill (part->face, bar, bar.height, ACCENT);
}

static void
draw_words (CirPagePart *part, const CirPageStyle *style, CirTypesetter *typesetter, double room)
{
  const CirElement *element = style->element;
  gboolean field =
      element->control == CIR_CONTROL_FIELD || element->control == CIR_CONTROL_PASSWORD;
  g_autofree char *words = dup_words (element);
  g_autofree char *markup = cir_page_style_dup_markup (style, words);
  double size = style->em * cir_page_style_get_font_scale (style);
  double padding = PADDING * style->em;
  double arrow = element->control == CIR_CONTROL_SELECT ? ARROW_WIDTH * style->em : 0;
  CirText text = cir_typesetter_line (typesetter, markup, CIR_FONT_MARKUP, size);
  CirRect rect = take_size (
      part, field ? FIELD_WIDTH * size : MAX (text.width, size + 2) + 2 * padding + arrow + 2,
      MAX (HEIGHT * style->em, text.height) + 2, room);
  gboolean faint = element->disabled || (field && element->text[0] == '\0');
  CirColor fill = CIR_PAGE_PAPER;

  rect = cir_rect_inset (rect, 0, 1);
  if (!cir_page_style_blend (style, CIR_CSS_BACKGROUND_COLOR, &fill))
    cir_drawing_fill (part->face, rect, RADIUS, field ? CIR_PAGE_PAPER : BUTTON);
  cir_drawing_outline (part->face, rect, RADIUS, 1, EDGE);

  text = cir_typesetter_wrap (typesetter, markup, CIR_FONT_MARKUP, size,
                              rect.width - 2 * padding - arrow + 1, 1);
  cir_drawing_text (part->face, text, field ? padding : (rect.width - arrow - text.width) / 2,
                    (part->height - text.height) / 2, faint ? HINT : INK);
  if (arrow > 0)
    cir_drawing_center (part->face, cir_typesetter_line (typesetter, "▾", CIR_FONT_TEXT, style->em),
                        (CirRect){ rect.width - arrow, 0, arrow, part->height }, INK);
}

void
cir_page_draw_face (CirPagePart *part,
                    const CirPageStyle *style,
                    CirTypesetter *typesetter,
                    double room)
{
  switch (style->element->control)
    {
    case CIR_CONTROL_CHECKBOX:
    case CIR_CONTROL_RADIO:
      draw_check (part, style, room);
      break;
    case CIR_CONTROL_PROGRESS:
      draw_progress (part, style, room);
      break;
    case CIR_CONTROL_BUTTON:
    case CIR_CONTROL_FIELD:
    case CIR_CONTROL_PASSWORD:
    case CIR_CONTROL_SELECT:
    case CIR_CONTROL_IMAGE:
      draw_words (part, style, typesetter, room);
      break;
    case CIR_CONTROL_NONE:
      break;
    }
}

char *
cir_page_dup_image_text (const CirElement *image)
{
  /* Translators: stands for a picture on the snippet's page; %s is its description or address. */
  return g_strdup_printf (_ ("Image: %s"), image->text);
}
