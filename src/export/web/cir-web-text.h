/* Text as HTML that flows. */
#pragma once

#include <pango/pango.h>

G_BEGIN_DECLS

typedef enum
{
  CIR_WEB_BOLD = 1 << 0,
  CIR_WEB_ITALIC = 1 << 1,
  CIR_WEB_UNDERLINED = 1 << 2,
  CIR_WEB_STRUCK = 1 << 3,
  CIR_WEB_CODE = 1 << 4,
} CirWebFace;

typedef struct
{
  CirWebFace face;
  int color; /* these two are a CirColor, or -1 */
  int background;
} CirWebStyle;

/* @attributes: of PangoAttribute */
CirWebStyle cir_web_style_read (const PangoFontDescription *font, const GSList *attributes);

/* Return: @text for an element or an attribute in double quotes; Pango's @markup as elements */
char *cir_web_text_escape (const char *text);
char *cir_web_text_from_markup (const char *markup);

G_END_DECLS
