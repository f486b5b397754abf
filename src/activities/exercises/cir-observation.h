/* What a run did, beside what its scenario expects. */
#pragma once

#include "activities/exercises/cir-scenario-run.h"

G_BEGIN_DECLS

typedef struct
{
  gboolean right;
  GString *expected; /* lines for the learner to read */
  GString *actual;
  char *wanted; /* the first two lines that differ; NULL past the end of either list */
  char *got;
  guint position; /* the transition at which the scenario starts */
} CirObservation;

/* Compares the scenario's console lines with its expected ones. */
CirObservation *cir_observe_console (const CirScenarioRun *run, const CirScenarioPart *part);

/* Whether @log reports an error that nothing caught. */
gboolean cir_observation_is_error (const CirScenarioRun *run, const CirTransition *log);

CirObservation *cir_observation_new (guint position);

/* Takes @line and adds it to @lines. An endless run's lines end in an ellipsis. */
void cir_observation_show (GString *lines, char *line);

void cir_observation_free (CirObservation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirObservation, cir_observation_free)

G_END_DECLS
