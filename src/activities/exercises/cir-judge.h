/* Judges a solution to an exercise by running it against each scenario. */
#pragma once

#include "activities/exercises/cir-verdict.h"

G_BEGIN_DECLS

/* Blocks. A wrong solution is a verdict: NULL means that the runner could not be started, or that
 * the call was cancelled. */
CirVerdict *cir_judge (const CirExercise *exercise,
                       const char *solution,
                       GCancellable *cancellable,
                       GError **error);
void cir_judge_async (const CirExercise *exercise,
                      const char *solution,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data);
CirVerdict *cir_judge_finish (GAsyncResult *result, GError **error);

G_END_DECLS
