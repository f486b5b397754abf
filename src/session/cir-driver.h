/* Keeps a player supplied with the trace of a snippet, through edits and added inputs.
 *
 * Signals:
 *   replacing ()  the trace is about to give way to the same run with its deferred variables
 *   finished ()   the run is over, or there was nothing to run
 */
#pragma once

#include "session/cir-player.h"
#include "trace/cir-request.h"

G_BEGIN_DECLS

#define CIR_TYPE_DRIVER (cir_driver_get_type ())
G_DECLARE_FINAL_TYPE (CirDriver, cir_driver, CIR, DRIVER, GObject)

CirDriver *cir_driver_new (CirPlayer *player);

/* Clears the player, and runs @request after @delay ms or as soon as a step is asked for.
 * @request: (transfer full) (nullable): NULL if the snippet cannot be run */
void cir_driver_start (CirDriver *self, CirRequest *request, guint delay);

/* Returns: whether there was a run to add it to. Its `after` and `time` are filled in here. */
gboolean cir_driver_add_input (CirDriver *self, CirInput input);

gboolean cir_driver_is_busy (CirDriver *self);

/* Returns: whether the trace has deferred variables. They come when the player nears them. */
gboolean cir_driver_lacks_variables (CirDriver *self);

/* Asks for them now. Returns: whether another trace is on its way */
gboolean cir_driver_fetch_variables (CirDriver *self);

/* Returns: (nullable): why the runner died */
const GError *cir_driver_get_error (CirDriver *self);

G_END_DECLS
