/* A console entry in the colours that its escape sequences ask for. */
#pragma once

#include "scene/cir-palette.h"

G_BEGIN_DECLS

/* Returns: Pango markup for the first @max_chars characters of @text, and an ellipsis for more */
char *cir_printed_dup_markup (const char *text, guint max_chars, const CirPalette *palette);

G_END_DECLS
