/* A snippet's lines, coloured for print. */
#pragma once

#include "scene/cir-palette.h"
#include "trace/cir-transition.h"

G_BEGIN_DECLS

typedef struct _CirListing CirListing;

CirListing *cir_listing_new (const char *source, const CirPalette *palette);
void cir_listing_free (CirListing *self);

guint cir_listing_get_n_lines (const CirListing *self);

/* Returns: the length of the longest line, in characters */
guint cir_listing_get_width (const CirListing *self);

/* @line: from 1; @marked: (nullable): code to highlight
 * Returns: (transfer full): Pango markup */
char *cir_listing_dup_line (const CirListing *self, guint line, const CirRange *marked);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirListing, cir_listing_free)

G_END_DECLS
