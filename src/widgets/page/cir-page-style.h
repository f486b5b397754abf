/* How one painted element looks, in GTK's terms. */
#pragma once

#include <gtk/gtk.h>

#include "trace/cir-page.h"

G_BEGIN_DECLS

gboolean cir_page_style_get_color (const CirElement *element,
                                   CirCssProperty property,
                                   CirPageTime time,
                                   GdkRGBA *color);

/* Returns: (transfer full): the font and colour of the element's text */
PangoAttrList *cir_page_style_dup_text_style (const CirElement *element, CirPageTime time);

G_END_DECLS
