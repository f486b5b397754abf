/* The page holds the role of each colour, not its value, so that the browser can choose a scheme.
 */
#pragma once

#include "scene/cir-palette.h"

G_BEGIN_DECLS

/* Returns: the light palette, nudged so that no two of its colours are the same */
const CirPalette *cir_web_colors_get_palette (void);

/* Returns: the place of @color in that palette, or -1 */
int cir_web_colors_find_role (CirColor color);

/* Adds, for each scheme and role N, the variable --cN, and the classes cN and gN for text in it
 * and on it. The style sheet's own colours get names too. */
void cir_web_colors_append_css (GString *css);

G_END_DECLS
