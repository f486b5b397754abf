/* One run of a solution under one scenario.
 *
 * The scenario stands above the solution, in a timer of its own. So it runs whatever else the
 * solution does at its top level, and its console lines can be told from the learner's. */
#pragma once

#include <gio/gio.h>

#include "activities/common/cir-job-graph.h"
#include "activities/exercises/cir-exercise.h"

G_BEGIN_DECLS

/* How long a scenario may take on the virtual clock, in ms. */
#define CIR_SCENARIO_RUN_DURATION 10000

/* Allowances for a solution that was written for other surroundings. */
typedef enum
{
  CIR_SCENARIO_RUN_NODE = 1 << 0,     /* it uses Node.js's APIs */
  CIR_SCENARIO_RUN_EXPORTED = 1 << 1, /* it only exports the function, under no name of its own */
  CIR_SCENARIO_RUN_LATE = 1 << 2,     /* it must be left alone for a while first */
} CirScenarioRunFlags;

typedef struct
{
  char *snippet;
  guint n_scenario_lines; /* the solution starts on the next one */
  CirTrace *trace;
  CirJobGraph *graph;
  guint job; /* the scenario's timer; 0 if it never ran, or if the scenario is clicks */
} CirScenarioRun;

/* Blocks. Returns: (nullable): NULL if the runner died or the call was cancelled */
CirScenarioRun *cir_scenario_run_new (const CirExercise *exercise,
                                      const CirScenario *scenario,
                                      const char *solution,
                                      CirScenarioRunFlags flags,
                                      GCancellable *cancellable,
                                      GError **error);
void cir_scenario_run_free (CirScenarioRun *self);

/* Returns: the solution in @edited, which grew from a run's @snippet. Lines typed above it move to
 * its top: as comments if they are changes to the scenario's code, and otherwise as they are. */
char *cir_scenario_run_dup_solution (const char *snippet, const char *edited);

/* Whether the transition @index is the scenario's doing, rather than the solution's top level's. */
gboolean cir_scenario_run_caused (const CirScenarioRun *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirScenarioRun, cir_scenario_run_free)

G_END_DECLS
