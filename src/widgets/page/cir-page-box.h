/* One painted element with all that is inside it, which takes the clicks and keys that are meant
 * for it. The outermost has the page laid out by `scene`, and each draws its own part. */
#pragma once

#include <gtk/gtk.h>

#include "trace/cir-page.h"

G_BEGIN_DECLS

#define CIR_TYPE_PAGE_BOX (cir_page_box_get_type ())
G_DECLARE_FINAL_TYPE (CirPageBox, cir_page_box, CIR, PAGE_BOX, GtkWidget)

/* Keeps the widgets of the elements that are still there, and so the keyboard's focus. */
void cir_page_box_show (CirPageBox *self, CirElement *element, CirPageTime time);

/* Moves on the transitions and animations, here and inside. */
void cir_page_box_set_time (CirPageBox *self, CirPageTime time);

/* Outlines the elements, here and inside, whose node numbers are in the set @nodes. */
void cir_page_box_mark (CirPageBox *self, GHashTable *nodes);

G_END_DECLS
