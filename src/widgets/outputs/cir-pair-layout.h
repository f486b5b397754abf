/* Lays out one or two visible children, side by side or one above the other. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define CIR_TYPE_PAIR_LAYOUT (cir_pair_layout_get_type ())
G_DECLARE_FINAL_TYPE (CirPairLayout, cir_pair_layout, CIR, PAIR_LAYOUT, GtkLayoutManager)

/* @share: the second child's, of the width or the height */
void cir_pair_layout_share (CirPairLayout *self, gboolean side_by_side, double share);

G_END_DECLS
