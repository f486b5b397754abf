/* The size and the look of a painted button, field or other control. */
#pragma once

#include "scene/cir-page-layout.h"

G_BEGIN_DECLS

/* Draws the face of @part, and gives it its own size wherever it has one below 0. */
void cir_page_draw_face (CirPagePart *part,
                         const CirPageStyle *style,
                         CirTypesetter *typesetter,
                         double room);

/* Returns: (transfer full): the words that stand for a picture */
char *cir_page_dup_image_text (const CirElement *image);

G_END_DECLS
