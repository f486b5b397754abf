/* The rules that hold in every exercise, whatever its scenarios log. */
#pragma once

#include "activities/exercises/cir-scenario-run.h"

G_BEGIN_DECLS

/* Returns: (nullable): a sentence on the first rule that the solution broke under @part. Sets
 * @hopeless if other scenarios would only fail alike, or take as long to. */
char *
cir_breach_describe (const CirScenarioRun *run, const CirScenarioPart *part, gboolean *hopeless);

/* Whether the run had to be stopped, because it held the loop or reached a limit. */
gboolean cir_breach_stopped_run (const CirScenarioRun *run);

G_END_DECLS
