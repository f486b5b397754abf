#include "export/web/cir-web-text.h"

#include "export/web/cir-web-colors.h"

static int
pack_color (const PangoAttribute *attribute)
{
  const PangoColor *color = &((const PangoAttrColor *) attribute)->color;

  return (color->red >> 8) << 16 | (color->green >> 8) << 8 | color->blue >> 8;
}

static gboolean
is_on (const PangoAttribute *attribute)
{
  return ((const PangoAttrInt *) attribute)->value != 0;
}

static void
append_escaped (GString *html, const char *text, gsize length)
{
  for (const char *at = text; at < text + length; at++)
    if (*at == '<')
      g_string_append (html, "&lt;");
    else if (*at == '&')
      g_string_append (html, "&amp;");
    else if (*at == '"')
      g_string_append (html, "&quot;");
    else
      g_string_append_c (html, *at);
}

static void
append_stretch (GString *html, const char *text, gsize length, CirWebStyle style)
{
  static const char *const tags[] = { "b", "i", "u", "s", "code" }; /* as CirWebFace's bits */
  gboolean plain = style.color == (int) cir_web_colors_get_palette ()->text;
  int color = plain ? -1 : cir_web_colors_find_role (style.color);
  int background = cir_web_colors_find_role (style.background);

  if (background >= 0)
    g_string_append_printf (html, "<mark class=g%d>", background);
  if (color >= 0)
    g_string_append_printf (html, "<span class=c%d>", color);
  for (guint i = 0; i < G_N_ELEMENTS (tags); i++)
    if (style.face & 1U << i)
      g_string_append_printf (html, "<%s>", tags[i]);

  append_escaped (html, text, length);

  for (guint i = G_N_ELEMENTS (tags); i-- > 0;)
    if (style.face & 1U << i)
      g_string_append_printf (html, "</%s>", tags[i]);
  g_string_append_printf (html, "%s%s", color >= 0 ? "</span>" : "",
                          background >= 0 ? "</mark>" : "");
}

CirWebStyle
cir_web_style_read (const PangoFontDescription *font, const GSList *attributes)
{
  const char *family = pango_font_description_get_family (font);
  CirWebStyle style = { .color = -1, .background = -1 };

  if (pango_font_description_get_weight (font) >= PANGO_WEIGHT_SEMIBOLD)
    style.face |= CIR_WEB_BOLD;
  if (pango_font_description_get_style (font) != PANGO_STYLE_NORMAL)
    style.face |= CIR_WEB_ITALIC;
  if (family != NULL && (strstr (family, "Mono") != NULL || strstr (family, "mono") != NULL))
    style.face |= CIR_WEB_CODE;

  for (; attributes != NULL; attributes = attributes->next)
    {
      const PangoAttribute *attribute = attributes->data;
      PangoAttrType type = attribute->klass->type;

      if (type == PANGO_ATTR_FOREGROUND)
        style.color = pack_color (attribute);
      else if (type == PANGO_ATTR_BACKGROUND)
        style.background = pack_color (attribute);
      else if (type == PANGO_ATTR_UNDERLINE && is_on (attribute))
        style.face |= CIR_WEB_UNDERLINED;
      else if (type == PANGO_ATTR_STRIKETHROUGH && is_on (attribute))
        style.face |= CIR_WEB_STRUCK;
    }
  return style;
}

char *
cir_web_text_escape (const char *text)
{
  GString *html = g_string_new (NULL);

  append_escaped (html, text, strlen (text));
  return g_string_free (html, FALSE);
}

char *
cir_web_text_from_markup (const char *markup)
{
  g_autoptr (PangoAttrList) attributes = NULL;
  g_autoptr (PangoAttrIterator) iterator = NULL;
  g_autofree char *text = NULL;
  GString *html;
  int length;

  if (!pango_parse_markup (markup, -1, 0, &attributes, &text, NULL, NULL))
    return cir_web_text_escape (markup);

  html = g_string_new (NULL);
  length = (int) strlen (text);
  iterator = pango_attr_list_get_iterator (attributes);
  do
    {
      g_autoptr (PangoFontDescription) font = pango_font_description_new ();
      GSList *others = NULL;
      int start, end;

      pango_attr_iterator_range (iterator, &start, &end);
      pango_attr_iterator_get_font (iterator, font, NULL, &others);
      if (start < MIN (end, length))
        append_stretch (html, text + start, MIN (end, length) - start,
                        cir_web_style_read (font, others));
      g_slist_free_full (others, (GDestroyNotify) pango_attribute_destroy);
    }
  while (pango_attr_iterator_next (iterator));
  return g_string_free (html, FALSE);
}
