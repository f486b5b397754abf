/* Judges a solution to an exercise by running it against each scenario. */
#pragma once

#include <gio/gio.h>

#include "activities/exercises/cir-exercise.h"

G_BEGIN_DECLS

/* How one scenario failed. */
typedef struct
{
  char *title;
  char *problem;  /* a sentence; NULL when the lines below say it all */
  char *expected; /* lines; NULL, as `actual` is, when there is nothing to compare */
  char *actual;
  char *snippet;  /* the scenario and the solution as they ran; NULL if nothing could run */
  guint position; /* a transition of that run worth looking at */
} CirFailure;

typedef struct
{
  guint n_scenarios;
  guint n_passed;      /* the scenarios after one that never ends are not tried */
  GPtrArray *failures; /* of CirFailure; empty for a right solution */
} CirVerdict;

/* Blocks; any thread may call it. A wrong solution is a verdict: NULL means that the runner could
 * not be started, or that the call was cancelled. */
CirVerdict *cir_verdict_judge (const CirExercise *exercise,
                               const char *solution,
                               GCancellable *cancellable,
                               GError **error);
void cir_verdict_judge_async (const CirExercise *exercise,
                              const char *solution,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
CirVerdict *cir_verdict_judge_finish (GAsyncResult *result, GError **error);
void cir_verdict_free (CirVerdict *self);

gboolean cir_verdict_is_right (const CirVerdict *self);

/* Returns: (transfer full): one line, such as "Wrong: passed 2 of 4 scenarios." */
char *cir_verdict_dup_summary (const CirVerdict *self);

/* Returns: (transfer full): the failures as indented plain text; "" for a right solution */
char *cir_verdict_dup_details (const CirVerdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirVerdict, cir_verdict_free)

G_END_DECLS
