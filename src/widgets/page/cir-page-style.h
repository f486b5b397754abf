/* How one painted element looks, and how that changes with time. docs/trace.md gives the JSON. */
#pragma once

#include <gtk/gtk.h>
#include <json-glib/json-glib.h>

G_BEGIN_DECLS

#define CIR_PAGE_MAX_NUMBERS 7

/* A compositor moves `transform` and `opacity` by itself; all else needs the page's thread. */
typedef struct
{
  double compositor;
  double thread;
} CirPageTime;

/* Fills @numbers with @property of @element at @time. Returns FALSE if it has no such value. */
gboolean cir_page_style_get (JsonObject *element,
                             const char *property,
                             CirPageTime time,
                             double numbers[CIR_PAGE_MAX_NUMBERS]);

gboolean cir_page_style_get_color (JsonObject *element,
                                   const char *property,
                                   CirPageTime time,
                                   GdkRGBA *color);

gboolean cir_page_style_has_trait (JsonObject *element, const char *trait);

/* Returns: (transfer full): the font and colour of the element's text */
PangoAttrList *cir_page_style_dup_text_style (JsonObject *element, CirPageTime time);

G_END_DECLS
