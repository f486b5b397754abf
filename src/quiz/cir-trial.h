/* One run of a solution under one scenario.
 *
 * The scenario stands above the solution, in a timer of its own. So it runs whatever else the
 * solution does at its top level, and its console lines can be told from the learner's. */
#pragma once

#include <gio/gio.h>

#include "quiz/cir-exercise.h"
#include "quiz/cir-plot.h"

G_BEGIN_DECLS

/* How long a scenario may take on the virtual clock, in ms. */
#define CIR_TRIAL_DURATION 10000

/* Allowances for a solution that was written for other surroundings. */
typedef enum
{
  CIR_TRIAL_NODE = 1 << 0,     /* it uses Node.js's APIs */
  CIR_TRIAL_EXPORTED = 1 << 1, /* it only exports the function, under no name of its own */
  CIR_TRIAL_LATE = 1 << 2,     /* it must be left alone for a while first */
} CirTrialFlags;

typedef struct
{
  char *snippet;
  guint n_scenario_lines; /* the solution starts on the next one */
  CirTrace *trace;
  CirPlot *plot;
  guint job; /* the scenario's timer; 0 if it never ran, or if the scenario is clicks */
} CirTrial;

/* Blocks. Returns: (nullable): NULL if the runner died or the call was cancelled */
CirTrial *cir_trial_run (const CirExercise *exercise,
                         const CirScenario *scenario,
                         const char *solution,
                         CirTrialFlags flags,
                         GCancellable *cancellable,
                         GError **error);
void cir_trial_free (CirTrial *self);

/* Returns: (nullable): the part of a trial's @snippet that is the solution */
char *cir_trial_dup_solution (const char *snippet);

/* Whether the transition @index is the scenario's doing, rather than the solution's top level's. */
gboolean cir_trial_caused (const CirTrial *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirTrial, cir_trial_free)

G_END_DECLS
