/* Which of a run's findings is on show. There are none during an activity, or before the end of a
 * lesson, which may make its mistake on purpose.
 *
 * Signals: "changed", when any getter below may give a new answer. */
#pragma once

#include "activities/cir-activities.h"
#include "diagnostics/cir-findings.h"
#include "lessons/cir-course.h"

G_BEGIN_DECLS

#define CIR_TYPE_REVIEW (cir_review_get_type ())
G_DECLARE_FINAL_TYPE (CirReview, cir_review, CIR, REVIEW, GObject)

/* The three must outlive it. */
CirReview *cir_review_new (CirView *view, CirCourse *course, CirActivities *activities);

guint cir_review_get_count (CirReview *self);

/* Returns: (nullable): the one on show, unless they are folded away, and its @number from 0 */
const CirFinding *cir_review_get_open (CirReview *self, guint *number);
void cir_review_next (CirReview *self);

/* Holds until another text is loaded. They start folded in a lesson and on a projector. */
void cir_review_set_folded (CirReview *self, gboolean folded);

G_END_DECLS
