/* What a failing run shows besides its scenario's console. */
#pragma once

#include "activities/exercises/cir-scenario-run.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_CLUE_CALLS, /* from the scenario to the solution, and back */
  CIR_CLUE_LOGS,  /* the solution's own */
  CIR_CLUE_ERRORS,
  CIR_CLUE_FINDINGS,
  CIR_N_CLUES
} CirClue;

/* Returns: a heading, in the interface language */
const char *cir_clue_get_title (CirClue clue);

/* Returns: (nullable): lines for the learner to read, which number the solution's lines from 1 */
char *cir_clue_dup_lines (CirClue clue, const CirScenarioRun *run, const CirScenarioPart *part);

G_END_DECLS
