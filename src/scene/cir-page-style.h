/* What a painted element's CSS comes to at one moment: its lengths, its colours and its font. */
#pragma once

#include "scene/cir-drawing.h"
#include "trace/cir-page.h"

G_BEGIN_DECLS

/* A page is white in every theme, since that is what its author's colours expect. */
#define CIR_PAGE_PAPER 0xffffff

typedef struct
{
  const CirElement *element;
  CirPageTime time;
  double em; /* the page's 16 px, so that zoom and projector mode enlarge all of it */
} CirPageStyle;

/* @whole: what a percentage is of. Returns: whole pixels, or @fallback if the element has none */
double cir_page_style_get_length (const CirPageStyle *self,
                                  CirCssProperty property,
                                  double whole,
                                  double fallback);

/* Paints that colour over @color. Returns: FALSE if the element has none */
gboolean cir_page_style_blend (const CirPageStyle *self, CirCssProperty property, CirColor *color);

double cir_page_style_get_opacity (const CirPageStyle *self);
double cir_page_style_get_font_scale (const CirPageStyle *self);

/* Returns: its `transform`, about the middle of a box of that size; it can always be inverted */
cairo_matrix_t cir_page_style_get_transform (const CirPageStyle *self, double width, double height);

/* Returns: (transfer full): @text as Pango markup, with all of the element's font but its size */
char *cir_page_style_dup_markup (const CirPageStyle *self, const char *text);

G_END_DECLS
