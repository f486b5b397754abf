#include "scene/cir-typesetter.h"

#include <math.h>

#define UNLIMITED (-1)
#define LONG_NAME 12 /* characters, which the thinnest column may not hold */
#define ZERO_WIDTH_SPACE "\u200b"

struct _CirTypesetter
{
  PangoContext *context;
  GHashTable *recent; /* a description of the request → PangoLayout */
  GHashTable *older;
};

static GHashTable *
layout_table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

/* Without hinting, text measures the same at whatever scale the page is drawn. */
static PangoContext *
export_context_new (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  return context;
}

static void
set_font (PangoLayout *layout, CirFont font, int size)
{
  g_autoptr (PangoFontDescription) description = pango_font_description_new ();

  pango_font_description_set_family (description,
                                     font & CIR_FONT_CODE ? CIR_CODE_FAMILY : "Cantarell,Sans");
  pango_font_description_set_weight (description, font & CIR_FONT_BOLD ? PANGO_WEIGHT_BOLD
                                                                       : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (description, size);
  pango_layout_set_font_description (layout, description);
}

static void
set_string (PangoLayout *layout, const char *string, CirFont font, int size)
{
  g_autoptr (PangoAttrList) attributes = NULL;
  g_autofree char *plain = NULL;

  if (!(font & CIR_FONT_MARKUP) ||
      !pango_parse_markup (string, -1, 0, &attributes, &plain, NULL, NULL))
    attributes = pango_attr_list_new ();

  /* A hyphen would read as part of the code, and a fallback font must not spread the lines. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_attr_list_insert (attributes,
                          pango_attr_line_height_new_absolute ((int) (size * CIR_LEADING)));
  pango_layout_set_text (layout, plain != NULL ? plain : string, -1);
  pango_layout_set_attributes (layout, attributes);
}

static PangoLayout *
layout_new (CirTypesetter *self, const char *string, CirFont font, int size, int width, int lines)
{
  PangoLayout *layout = pango_layout_new (self->context);

  set_font (layout, font, size);
  set_string (layout, string, font, size);
  pango_layout_set_auto_dir (layout, FALSE);
  if (font & CIR_FONT_CENTERED)
    pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  if (width != UNLIMITED)
    {
      pango_layout_set_width (layout, width * PANGO_SCALE);
      pango_layout_set_height (layout, -lines);
      pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
  return layout;
}

static CirText
typeset (CirTypesetter *self, const char *string, CirFont font, double size, int width, int lines)
{
  int units = (int) (MAX (1, floor (size * 4) / 4) * PANGO_SCALE);
  g_autofree char *key = g_strdup_printf ("%d %d %d %d %s", font, units, width, lines, string);
  PangoLayout *layout = g_hash_table_lookup (self->recent, key);
  PangoRectangle extents;

  if (layout == NULL)
    {
      layout = g_hash_table_lookup (self->older, key);
      layout = layout != NULL ? g_object_ref (layout)
                              : layout_new (self, string, font, units, width, lines);
      g_hash_table_insert (self->recent, g_steal_pointer (&key), layout);
    }

  pango_layout_get_extents (layout, NULL, &extents);
  return (CirText){
    .layout = layout,
    .width = pango_units_to_double (extents.width),
    .height = pango_units_to_double (extents.height),
    .cut = pango_layout_is_ellipsized (layout),
  };
}

CirTypesetter *
cir_typesetter_new (PangoContext *context)
{
  CirTypesetter *self = g_new0 (CirTypesetter, 1);

  self->context = context != NULL ? g_object_ref (context) : export_context_new ();
  self->recent = layout_table_new ();
  self->older = layout_table_new ();
  return self;
}

void
cir_typesetter_free (CirTypesetter *self)
{
  g_hash_table_unref (self->recent);
  g_hash_table_unref (self->older);
  g_object_unref (self->context);
  g_free (self);
}

void
cir_typesetter_trim (CirTypesetter *self)
{
  g_hash_table_unref (self->older);
  self->older = self->recent;
  self->recent = layout_table_new ();
}

CirText
cir_typesetter_line (CirTypesetter *self, const char *string, CirFont font, double size)
{
  return typeset (self, string, font, size, UNLIMITED, 1);
}

CirText
cir_typesetter_wrap (
    CirTypesetter *self, const char *string, CirFont font, double size, double width, int max_lines)
{
  return typeset (self, string, font, size, (int) MAX (1, width), max_lines);
}

CirText
cir_typesetter_squeeze (CirTypesetter *self,
                        const char *string,
                        CirFont font,
                        double size,
                        double min_size,
                        double width)
{
  CirText text = cir_typesetter_line (self, string, font, size);

  /* Hinted glyphs do not shrink in proportion, so one estimate may fall short. */
  while (text.width > width && size > min_size)
    {
      size = MAX (min_size, MIN (size - 0.5, size * width / text.width));
      text = cir_typesetter_line (self, string, font, size);
    }
  return text.width <= width ? text : cir_typesetter_wrap (self, string, font, size, width, 1);
}

static gboolean
is_hump_of_long_name (const char *code, const char *at)
{
  const char *start = at;
  const char *end = at;

  if (!g_ascii_islower (at[0]) || !g_ascii_isupper (at[1]))
    return FALSE;
  while (start > code && g_ascii_isalnum (start[-1]))
    start--;
  while (g_ascii_isalnum (*end))
    end++;
  return end - start >= LONG_NAME;
}

char *
cir_code_dup_breakable (const char *code)
{
  GString *text = g_string_new (NULL);

  for (const char *at = code; *at != '\0'; at++)
    {
      g_string_append_c (text, *at);
      if (at > code &&
          ((at[0] == '(' && at[1] != ')') || (at[0] == '.' && g_ascii_isalpha (at[1])) ||
           is_hump_of_long_name (code, at)))
        g_string_append (text, ZERO_WIDTH_SPACE);
    }
  return g_string_free (text, FALSE);
}
