/* One run of a solution under one scenario, or under all of them in one program.
 *
 * A scenario stands above the solution, in a timer of its own. So it runs whatever else the
 * solution does at its top level, and its console lines can be told from the learner's. */
#pragma once

#include <gio/gio.h>

#include "activities/common/cir-job-graph.h"
#include "activities/exercises/cir-exercise.h"

G_BEGIN_DECLS

typedef enum
{
  /* Allowances for a solution that was written for other surroundings. */
  CIR_SCENARIO_RUN_NODE = 1 << 0,     /* it uses Node.js's APIs */
  CIR_SCENARIO_RUN_EXPORTED = 1 << 1, /* it only exports the function, under no name of its own */
  CIR_SCENARIO_RUN_LATE = 1 << 2,     /* it must be left alone for a while first */

  /* The run only has to tell what passes, so it gives up sooner and has no findings. */
  CIR_SCENARIO_RUN_QUICK = 1 << 3,
} CirScenarioRunFlags;

/* What is being judged, in the language that the judging began in. */
typedef struct
{
  CirExercise *exercise;
  const CirExerciseText *text;
  char *solution;
} CirAttempt;

/* One turn of a scenario in a run. */
typedef struct
{
  const CirScenario *scenario;
  guint first_line;
  guint last_line;
  guint start;    /* the delay of its timer, in ms */
  guint duration; /* for which its lines are read */
  guint job;      /* its timer; 0 if it never ran, or if the scenario is clicks */
} CirScenarioPart;

typedef struct
{
  const CirExerciseText *text;
  CirScenarioRunFlags flags;
  char *snippet;
  guint n_scenario_lines; /* the solution starts on the next one */
  GArray *parts;          /* of CirScenarioPart */
  CirTrace *trace;        /* NULL, as the graph is, until it has been executed */
  CirJobGraph *graph;
} CirScenarioRun;

/* A NULL @scenario stands for all of them: first one after another, and then all at once. Either
 * way alone may hide what calls share, as one scenario can overwrite what would spoil another. */
CirScenarioRun *cir_scenario_run_new (const CirAttempt *attempt,
                                      const CirScenario *scenario,
                                      CirScenarioRunFlags flags);
void cir_scenario_run_free (CirScenarioRun *self);

/* Blocks. Returns: FALSE if the runner died or the call was cancelled */
gboolean cir_scenario_run_execute (CirScenarioRun *self, GCancellable *cancellable, GError **error);

/* Returns: the line of the solution on which @range starts, or 0 if it is not in the solution */
guint cir_scenario_run_get_line (const CirScenarioRun *self, const CirRange *range);

/* Whether the transition @index is @part's doing, rather than the solution's top level's. */
gboolean
cir_scenario_run_caused (const CirScenarioRun *self, const CirScenarioPart *part, guint index);

gboolean cir_scenario_part_holds (const CirScenarioPart *self, const CirRange *range);

/* Returns: the solution in @edited, which grew from a run's @snippet. Lines typed above it move to
 * its top: as comments if they are changes to the scenario's code, and otherwise as they are. */
char *cir_scenario_run_dup_solution (const char *snippet, const char *edited);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirScenarioRun, cir_scenario_run_free)

G_END_DECLS
