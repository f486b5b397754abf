/* A trace cut into steps of one idea each.
 *
 * Step 0 is the picture before anything runs, and the others count from 1. Steps are only ever
 * added, as the trace grows. Except at the coarsest detail, a step ends with the stack empty before
 * the loop takes each box.
 */
#pragma once

#include "trace/cir-trace.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_DETAIL_COARSE, /* a whole task or microtask */
  CIR_DETAIL_NORMAL, /* a call, an output, a box that moves */
  CIR_DETAIL_FINE,   /* also each statement, and each built-in's entry and return */
} CirDetail;

#define CIR_TYPE_STEPS (cir_steps_get_type ())
G_DECLARE_FINAL_TYPE (CirSteps, cir_steps, CIR, STEPS, GObject)

CirSteps *cir_steps_new (CirTrace *trace, CirDetail detail);
CirTrace *cir_steps_get_trace (CirSteps *self);
CirDetail cir_steps_get_detail (CirSteps *self);

/* Returns: the number of the last step so far */
guint cir_steps_get_last (CirSteps *self);

/* Returns: the scheduler's position at rest after @step. One past the last selects the last. */
guint cir_steps_get_position (CirSteps *self, guint step);

/* Returns: the index of the transition that @step is about */
guint cir_steps_get_subject (CirSteps *self, guint step);

/* Returns: the `push` of the one-line helper, such as `sleep`, if @step is all of its way from the
 * call to the wait that it starts; else 0 */
guint cir_steps_get_helper (CirSteps *self, guint step);

/* Returns: the step that applies the transition @index, or the last if none does yet */
guint cir_steps_find (CirSteps *self, guint index);

G_END_DECLS
