/* Where everything on a painted page goes: blocks one under another, the rest in lines. */
#pragma once

#include "scene/cir-page-style.h"
#include "scheduler/cir-scheduler.h"

G_BEGIN_DECLS

/* An element or a run of text. Counted by reference. */
typedef struct
{
  double width;
  double height;
  cairo_matrix_t transform; /* from its own corner to its parent's */
  double opacity;           /* of it with all that is inside */
  CirDrawing *drawing;      /* its text, or its background and border */
  CirDrawing *face;         /* how a control looks, for where there is no real one to put over it */
  GPtrArray *children;      /* of CirPagePart, one for each of the element's */
} CirPagePart;

/* Returns: the body, which is at least @height tall */
CirPagePart *
cir_page_lay_out (const CirPageStyle *body, CirTypesetter *typesetter, double width, double height);

CirPagePart *cir_page_part_ref (CirPagePart *self);
void cir_page_part_unref (CirPagePart *self);
void cir_page_part_paint (const CirPagePart *self, cairo_t *cr);

/* Returns: (nullable): the `paint` that is on the screen at the scheduler's position */
const CirTransition *cir_page_find_paint (CirScheduler *scheduler);
CirPageTime cir_page_find_time (CirScheduler *scheduler, double clock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirPagePart, cir_page_part_unref)

G_END_DECLS
