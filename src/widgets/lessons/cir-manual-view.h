/* One page of the manual, as a column of labels. */
#pragma once

#include <gtk/gtk.h>

#include "lessons/cir-manual.h"

G_BEGIN_DECLS

/* Has a child for each of the CirBlocks, in order. A link activates "help.go" with its target. */
GtkWidget *cir_manual_view_new (GPtrArray *blocks);

G_END_DECLS
