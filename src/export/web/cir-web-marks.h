/* Drawings as rows of the page's tables. Each call returns the index of its row. */
#pragma once

#include "export/web/cir-web-data.h"
#include "scene/cir-page-layout.h"

G_BEGIN_DECLS

/* @drawing: in the colours of cir_web_colors_get_palette () */
int cir_web_marks_add_drawing (CirWebData *data, const CirDrawing *drawing);

/* A painted page keeps its own colours in every scheme. */
int cir_web_marks_add_part (CirWebData *data, const CirPagePart *part);

/* Returns: what stands for such a colour in a row: its role or else, from 128, its value */
int cir_web_marks_encode_color (CirColor color);

G_END_DECLS
