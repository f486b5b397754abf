#include "widgets/page/cir-page-style.h"

#define MIN_FONT_SCALE 0.25
#define MAX_FONT_SCALE 8.0

gboolean
cir_page_style_get_color (const CirElement *element,
                          CirCssProperty property,
                          CirPageTime time,
                          GdkRGBA *color)
{
  double numbers[CIR_PAGE_MAX_NUMBERS];

  if (!cir_element_get_value (element, property, time, numbers))
    return FALSE;

  color->red = (float) CLAMP (numbers[0] / 255, 0, 1);
  color->green = (float) CLAMP (numbers[1] / 255, 0, 1);
  color->blue = (float) CLAMP (numbers[2] / 255, 0, 1);
  color->alpha = (float) CLAMP (numbers[3], 0, 1);
  return TRUE;
}

static guint16
to_pango (float channel)
{
  return (guint16) (channel * G_MAXUINT16);
}

PangoAttrList *
cir_page_style_dup_text_style (const CirElement *element, CirPageTime time)
{
  PangoAttrList *style = pango_attr_list_new ();
  double size[CIR_PAGE_MAX_NUMBERS];
  GdkRGBA color;

  if (cir_element_get_value (element, CIR_CSS_FONT_SIZE, time, size))
    pango_attr_list_insert (style, pango_attr_scale_new (CLAMP (size[0] / CIR_PAGE_FONT_PIXELS,
                                                                MIN_FONT_SCALE, MAX_FONT_SCALE)));
  if (cir_page_style_get_color (element, CIR_CSS_COLOR, time, &color))
    {
      pango_attr_list_insert (style, pango_attr_foreground_new (to_pango (color.red),
                                                                to_pango (color.green),
                                                                to_pango (color.blue)));
      /* To Pango, an alpha of 0 means "unset". */
      pango_attr_list_insert (style,
                              pango_attr_foreground_alpha_new (MAX (to_pango (color.alpha), 1)));
    }

  if (element->traits & CIR_TRAIT_BOLD)
    pango_attr_list_insert (style, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  if (element->traits & CIR_TRAIT_ITALIC)
    pango_attr_list_insert (style, pango_attr_style_new (PANGO_STYLE_ITALIC));
  if (element->traits & CIR_TRAIT_MONOSPACE)
    pango_attr_list_insert (style, pango_attr_family_new ("monospace"));
  if (element->traits & CIR_TRAIT_UNDERLINE)
    pango_attr_list_insert (style, pango_attr_underline_new (PANGO_UNDERLINE_SINGLE));
  if (element->traits & CIR_TRAIT_STRUCK)
    pango_attr_list_insert (style, pango_attr_strikethrough_new (TRUE));
  return style;
}
