#include "scene/cir-page-style.h"

#include <math.h>

#define MAX_PIXELS 10000.0
#define MIN_SCALE 0.001
#define MAX_SCALE 100.0
#define MIN_FONT_SCALE 0.25
#define MAX_FONT_SCALE 8.0

static const struct
{
  CirTraits trait;
  const char *attribute;
} trait_attributes[] = {
  { CIR_TRAIT_BOLD, " weight='bold'" },          { CIR_TRAIT_ITALIC, " style='italic'" },
  { CIR_TRAIT_MONOSPACE, " face='monospace'" },  { CIR_TRAIT_UNDERLINE, " underline='single'" },
  { CIR_TRAIT_STRUCK, " strikethrough='true'" },
};

static double
to_pixels (const CirPageStyle *self, double css_pixels, double percent, double whole)
{
  double pixels = CLAMP (css_pixels, -MAX_PIXELS, MAX_PIXELS) * self->em / CIR_PAGE_FONT_PIXELS +
                  CLAMP (percent, -MAX_PIXELS, MAX_PIXELS) * whole / 100;

  return CLAMP (pixels, -MAX_PIXELS, MAX_PIXELS);
}

static double
to_scale (double scale)
{
  return copysign (CLAMP (fabs (scale), MIN_SCALE, MAX_SCALE), scale);
}

static gboolean
get_color (const CirPageStyle *self, CirCssProperty property, CirColor *color, double *alpha)
{
  double numbers[CIR_PAGE_MAX_NUMBERS];

  if (!cir_element_get_value (self->element, property, self->time, numbers))
    return FALSE;

  *color = 0;
  for (guint channel = 0; channel < 3; channel++)
    *color = *color << 8 | (CirColor) lround (CLAMP (numbers[channel], 0, 255));
  *alpha = CLAMP (numbers[3], 0, 1);
  return TRUE;
}

double
cir_page_style_get_length (const CirPageStyle *self,
                           CirCssProperty property,
                           double whole,
                           double fallback)
{
  double numbers[CIR_PAGE_MAX_NUMBERS];

  if (!cir_element_get_value (self->element, property, self->time, numbers))
    return fallback;
  return round (to_pixels (self, numbers[0], numbers[1], whole));
}

gboolean
cir_page_style_blend (const CirPageStyle *self, CirCssProperty property, CirColor *color)
{
  CirColor own;
  double alpha;

  if (!get_color (self, property, &own, &alpha) || alpha == 0)
    return FALSE;

  *color = cir_color_mix (*color, own, alpha);
  return TRUE;
}

double
cir_page_style_get_opacity (const CirPageStyle *self)
{
  double opacity[CIR_PAGE_MAX_NUMBERS] = { 1 };

  cir_element_get_value (self->element, CIR_CSS_OPACITY, self->time, opacity);
  return self->element->traits & CIR_TRAIT_INVISIBLE ? 0 : CLAMP (opacity[0], 0, 1);
}

double
cir_page_style_get_font_scale (const CirPageStyle *self)
{
  double size[CIR_PAGE_MAX_NUMBERS] = { CIR_PAGE_FONT_PIXELS };

  cir_element_get_value (self->element, CIR_CSS_FONT_SIZE, self->time, size);
  return CLAMP (size[0] / CIR_PAGE_FONT_PIXELS, MIN_FONT_SCALE, MAX_FONT_SCALE);
}

cairo_matrix_t
cir_page_style_get_transform (const CirPageStyle *self, double width, double height)
{
  double n[CIR_PAGE_MAX_NUMBERS];
  cairo_matrix_t matrix;

  cairo_matrix_init_identity (&matrix);
  if (!cir_element_get_value (self->element, CIR_CSS_TRANSFORM, self->time, n))
    return matrix;

  cairo_matrix_translate (&matrix, width / 2 + to_pixels (self, n[0], n[1], width),
                          height / 2 + to_pixels (self, n[2], n[3], height));
  cairo_matrix_rotate (&matrix, fmod (n[4], 360) * G_PI / 180);
  cairo_matrix_scale (&matrix, to_scale (n[5]), to_scale (n[6]));
  cairo_matrix_translate (&matrix, -width / 2, -height / 2);
  return matrix;
}

char *
cir_page_style_dup_markup (const CirPageStyle *self, const char *text)
{
  GString *markup = g_string_new ("<span");
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  CirColor color;
  double alpha;

  /* To Pango, an alpha of 0 means "unset". */
  if (get_color (self, CIR_CSS_COLOR, &color, &alpha))
    g_string_append_printf (markup, " color='#%06x' alpha='%ld'", color,
                            MAX (lround (alpha * G_MAXUINT16), 1));
  for (guint i = 0; i < G_N_ELEMENTS (trait_attributes); i++)
    if (self->element->traits & trait_attributes[i].trait)
      g_string_append (markup, trait_attributes[i].attribute);
  g_string_append_printf (markup, ">%s</span>", escaped);
  return g_string_free (markup, FALSE);
}
