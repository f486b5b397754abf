/* Lays out one or two visible children: side by side where the room is wide, otherwise one above
 * the other. The first gets the larger share. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

GtkLayoutManager *cir_pair_layout_new (void);

G_END_DECLS
