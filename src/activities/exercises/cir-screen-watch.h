/* Judges a run by what reached the screen. */
#pragma once

#include "activities/exercises/cir-observation.h"

G_BEGIN_DECLS

/* Checks that each click has a label painted, then slow work done, then another label painted.
 * Of a page that listens for no click, the same is asked as it loads. */
CirObservation *cir_observe_screen (const CirScenarioRun *run);

G_END_DECLS
