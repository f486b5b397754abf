/* How a solution to an exercise did in each scenario. */
#pragma once

#include "activities/exercises/cir-clues.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_RESULT_UNTRIED, /* an earlier failure made it pointless */
  CIR_RESULT_PASSED,
  CIR_RESULT_FAILED,
} CirResultState;

/* Of one scenario. Any text but the title may be NULL. */
typedef struct
{
  CirResultState state;
  char *title;
  char *problem;  /* a sentence, where the lines below do not say it all */
  char *expected; /* lines; it and `actual` are there only if they differ */
  char *actual;
  char *difference; /* a sentence on where they first do */
  char *clues[CIR_N_CLUES];
  char *snippet;  /* the scenario and the solution, to play */
  guint position; /* a transition of that run worth looking at, or 0 */
} CirResult;

typedef struct
{
  char *refusal;      /* why no scenario could be tried, or NULL */
  GPtrArray *results; /* of CirResult, one for each of cir_verdict_list_titles () */
} CirVerdict;

/* Returns: a word or two for a table's cell, in the interface language */
const char *cir_result_state_get_name (CirResultState state);

CirResult *cir_result_ref (const CirResult *self);
void cir_result_unref (CirResult *self);

/* Returns: the failure as indented plain text */
char *cir_result_dup_details (const CirResult *self);

/* Returns: (transfer full): the scenarios' titles and then, if the exercise is stateless, that of
 * running them all in one program */
GStrv cir_verdict_list_titles (const CirExerciseText *text);

/* Returns: a verdict with nothing tried yet */
CirVerdict *cir_verdict_new (const CirExerciseText *text);
void cir_verdict_free (CirVerdict *self);

guint cir_verdict_count (const CirVerdict *self, CirResultState state);
gboolean cir_verdict_is_right (const CirVerdict *self);

/* Returns: one line, such as "Wrong: passed 2 of 4 scenarios." */
char *cir_verdict_dup_summary (const CirVerdict *self);

/* Returns: (nullable): the refusal or the first failure, on one line */
char *cir_verdict_dup_reason (const CirVerdict *self);

/* Returns: the failures as indented plain text; "" for a right solution */
char *cir_verdict_dup_details (const CirVerdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirResult, cir_result_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirVerdict, cir_verdict_free)

G_END_DECLS
