#include "scene/cir-printed.h"

#include "scheduler/cir-ansi.h"

/* Each is readable on the background, and so the background's colour is readable on each. Black
 * and white are both the text's own, as one of them would vanish. */
static CirColor
get_color (const CirPalette *palette, CirAnsiColor color)
{
  switch (color)
    {
    case CIR_ANSI_RED:
      return palette->hues[CIR_HUE_ERROR].text;
    case CIR_ANSI_GREEN:
      return palette->hues[CIR_HUE_API].text;
    case CIR_ANSI_YELLOW:
      return palette->yellow;
    case CIR_ANSI_BLUE:
      return palette->hues[CIR_HUE_STACK].text;
    case CIR_ANSI_MAGENTA:
      return palette->hues[CIR_HUE_MICROTASK].text;
    case CIR_ANSI_CYAN:
      return palette->hues[CIR_HUE_RENDER].text;
    case CIR_ANSI_GREY:
      return palette->dim_text;
    case CIR_ANSI_DEFAULT:
    case CIR_ANSI_BLACK:
    case CIR_ANSI_WHITE:
      break;
    }
  return palette->text;
}

static void
open_span (GString *markup, const CirAnsiStyle *style, const CirPalette *palette)
{
  CirAnsiColor ink =
      style->foreground == CIR_ANSI_DEFAULT && style->dim ? CIR_ANSI_GREY : style->foreground;

  g_string_append (markup, "<span");
  if (style->inverse || style->background != CIR_ANSI_DEFAULT)
    g_string_append_printf (markup, " background='#%06x' foreground='#%06x'",
                            get_color (palette, style->inverse ? ink : style->background),
                            palette->card);
  else if (ink != CIR_ANSI_DEFAULT)
    g_string_append_printf (markup, " foreground='#%06x'", get_color (palette, ink));
  g_string_append_printf (markup, "%s%s%s%s>", style->bold ? " weight='bold'" : "",
                          style->italic ? " style='italic'" : "",
                          style->underlined ? " underline='single'" : "",
                          style->struck ? " strikethrough='true'" : "");
}

char *
cir_printed_dup_markup (const char *text, guint max_chars, const CirPalette *palette)
{
  GString *markup = g_string_new (NULL);
  CirAnsiStyle style = { 0 };

  while (*(text = cir_ansi_skip (text, &style)) != '\0' && max_chars > 0)
    {
      const char *start = text;
      g_autofree char *stretch = NULL;

      for (; *text != '\0' && cir_ansi_skip (text, NULL) == text && max_chars > 0; max_chars--)
        text = g_utf8_next_char (text);
      stretch = g_markup_escape_text (start, text - start);
      open_span (markup, &style, palette);
      g_string_append_printf (markup, "%s</span>", stretch);
    }
  if (*text != '\0')
    g_string_append (markup, "…");
  return g_string_free (markup, FALSE);
}
