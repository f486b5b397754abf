#include "widgets/page/cir-page-style.h"

#include <math.h>

#define DEFAULT_FONT_SIZE 16.0
#define MIN_FONT_SCALE 0.25
#define MAX_FONT_SCALE 8.0

static JsonArray *
find_array (JsonObject *object, const char *name)
{
  JsonNode *node = object != NULL ? json_object_get_member (object, name) : NULL;

  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

/* A number too large for JSON arrives as null. */
static double
number_at (JsonArray *array, guint index)
{
  if (index >= json_array_get_length (array) || json_array_get_null_element (array, index))
    return 0;
  return json_array_get_double_element (array, index);
}

static double
bezier (double first, double second, double t)
{
  return 3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t;
}

static double
ease (JsonArray *points, double progress)
{
  double t = 0.5;

  if (!(progress > 0 && progress < 1))
    return progress >= 1 ? 1 : 0;

  for (int halvings = 2; halvings < 20; halvings++)
    {
      gboolean is_early = bezier (number_at (points, 0), number_at (points, 2), t) < progress;

      t += ldexp (is_early ? 1 : -1, -halvings);
    }
  return bezier (number_at (points, 1), number_at (points, 3), t);
}

static double
progress_of (JsonObject *motion, double clock)
{
  const char *direction = json_object_get_string_member (motion, "direction");
  double iterations = json_object_get_double_member (motion, "iterations");
  double elapsed = clock - json_object_get_double_member (motion, "start");
  double rounds = elapsed / json_object_get_double_member (motion, "duration");
  double bounded = CLAMP (rounds, 0, iterations);
  double round = MIN (floor (bounded), ceil (iterations) - 1);
  gboolean turned = g_str_has_prefix (direction, "alternate") && fmod (round, 2) == 1;

  return g_str_has_suffix (direction, "reverse") != turned ? 1 - (bounded - round)
                                                           : bounded - round;
}

/* Each frame is its offset, from 0 to 1, and then its numbers. */
static void
play (JsonObject *motion, double clock, double *numbers)
{
  JsonArray *frames = find_array (motion, "frames");
  double progress = progress_of (motion, clock);
  JsonArray *from = json_array_get_array_element (frames, 0);
  JsonArray *to = json_array_get_array_element (frames, 1);
  double share;

  for (guint i = 2; i < json_array_get_length (frames) && number_at (to, 0) < progress; i++)
    {
      from = to;
      to = json_array_get_array_element (frames, i);
    }

  share = ease (find_array (motion, "easing"),
                (progress - number_at (from, 0)) / (number_at (to, 0) - number_at (from, 0)));
  for (guint i = 0; i < CIR_PAGE_MAX_NUMBERS; i++)
    numbers[i] =
        number_at (from, i + 1) + (number_at (to, i + 1) - number_at (from, i + 1)) * share;
}

static JsonObject *
find_motion (JsonObject *element, const char *property)
{
  JsonArray *motions = find_array (element, "motions");

  for (guint i = motions != NULL ? json_array_get_length (motions) : 0; i > 0; i--)
    {
      JsonObject *motion = json_array_get_object_element (motions, i - 1);

      if (g_str_equal (json_object_get_string_member (motion, "property"), property))
        return motion;
    }
  return NULL;
}

gboolean
cir_page_style_get (JsonObject *element,
                    const char *property,
                    CirPageTime time,
                    double numbers[CIR_PAGE_MAX_NUMBERS])
{
  JsonObject *motion = find_motion (element, property);
  JsonArray *value;

  if (motion != NULL)
    {
      gboolean composited =
          g_str_equal (property, "transform") || g_str_equal (property, "opacity");

      play (motion, composited ? time.compositor : time.thread, numbers);
      return TRUE;
    }

  if (!json_object_has_member (element, "values"))
    return FALSE;
  value = find_array (json_object_get_object_member (element, "values"), property);
  for (guint i = 0; value != NULL && i < CIR_PAGE_MAX_NUMBERS; i++)
    numbers[i] = number_at (value, i);
  return value != NULL;
}

gboolean
cir_page_style_get_color (JsonObject *element,
                          const char *property,
                          CirPageTime time,
                          GdkRGBA *color)
{
  double numbers[CIR_PAGE_MAX_NUMBERS];

  if (!cir_page_style_get (element, property, time, numbers))
    return FALSE;

  color->red = (float) CLAMP (numbers[0] / 255, 0, 1);
  color->green = (float) CLAMP (numbers[1] / 255, 0, 1);
  color->blue = (float) CLAMP (numbers[2] / 255, 0, 1);
  color->alpha = (float) CLAMP (numbers[3], 0, 1);
  return TRUE;
}

gboolean
cir_page_style_has_trait (JsonObject *element, const char *trait)
{
  JsonArray *traits = find_array (element, "traits");

  for (guint i = 0; traits != NULL && i < json_array_get_length (traits); i++)
    if (g_str_equal (json_array_get_string_element (traits, i), trait))
      return TRUE;
  return FALSE;
}

static guint16
to_pango (float channel)
{
  return (guint16) (channel * G_MAXUINT16);
}

PangoAttrList *
cir_page_style_dup_text_style (JsonObject *element, CirPageTime time)
{
  PangoAttrList *style = pango_attr_list_new ();
  double size[CIR_PAGE_MAX_NUMBERS];
  GdkRGBA color;

  if (cir_page_style_get (element, "font-size", time, size))
    pango_attr_list_insert (style, pango_attr_scale_new (CLAMP (size[0] / DEFAULT_FONT_SIZE,
                                                                MIN_FONT_SCALE, MAX_FONT_SCALE)));
  if (cir_page_style_get_color (element, "color", time, &color))
    {
      pango_attr_list_insert (style, pango_attr_foreground_new (to_pango (color.red),
                                                                to_pango (color.green),
                                                                to_pango (color.blue)));
      /* To Pango, an alpha of 0 means "unset". */
      pango_attr_list_insert (style,
                              pango_attr_foreground_alpha_new (MAX (to_pango (color.alpha), 1)));
    }

  if (cir_page_style_has_trait (element, "bold"))
    pango_attr_list_insert (style, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  if (cir_page_style_has_trait (element, "italic"))
    pango_attr_list_insert (style, pango_attr_style_new (PANGO_STYLE_ITALIC));
  if (cir_page_style_has_trait (element, "monospace"))
    pango_attr_list_insert (style, pango_attr_family_new ("monospace"));
  if (cir_page_style_has_trait (element, "underline"))
    pango_attr_list_insert (style, pango_attr_underline_new (PANGO_UNDERLINE_SINGLE));
  if (cir_page_style_has_trait (element, "struck"))
    pango_attr_list_insert (style, pango_attr_strikethrough_new (TRUE));
  return style;
}
