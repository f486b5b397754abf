/* A key moment of a lesson: something that happens in its run, and a note about it. */
#pragma once

#include "scheduler/cir-steps.h"

G_BEGIN_DECLS

typedef struct _CirMomentForm CirMomentForm;

typedef struct
{
  char *phrase;
  const CirMomentForm *form;
  char *subject;    /* a label or a console line, in which `*` stands for any text */
  guint occurrence; /* from 1 */
  char *note;
  guint line; /* in the lesson's file */
} CirMoment;

/* Reads a phrase such as "ring joins the task queue (2nd time)", in any letter case.
 * Returns: NULL if it has none of the forms in docs/teaching.md */
CirMoment *cir_moment_parse (const char *phrase);
void cir_moment_free (CirMoment *self);

/* Returns: the index of the transition at which it happens, or 0 if it does not */
guint cir_moment_find (const CirMoment *self, CirTrace *trace);

/* Returns: the transition by which to tell the moment of @step, which is not 0 */
guint cir_moment_choose (CirSteps *steps, guint step);

/* Returns: a phrase that finds the transition @index again, in as plain words as there are */
char *cir_moment_describe (CirTrace *trace, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirMoment, cir_moment_free)

G_END_DECLS
