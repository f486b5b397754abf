/* One painted element with all that is inside it: blocks one under another, the rest in lines. */
#pragma once

#include "widgets/page/cir-page-style.h"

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
