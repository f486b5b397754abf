/* The stage of a slide, on its way from the step before. */
#pragma once

#include "export/cir-handout.h"

G_BEGIN_DECLS

typedef struct _CirSlideStage CirSlideStage;

CirSlideStage *cir_slide_stage_new (CirHandout *handout, guint step, CirRect area);
void cir_slide_stage_free (CirSlideStage *self);

/* Whether a box goes from one zone to another. */
gboolean cir_slide_stage_has_journey (const CirSlideStage *self);

/* @time: from 0, as the boxes set out, to 1, at rest */
void cir_slide_stage_paint (const CirSlideStage *self, double time, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirSlideStage, cir_slide_stage_free)

G_END_DECLS
