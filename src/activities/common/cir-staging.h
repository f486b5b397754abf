/* What every activity asks of the session and its view. */
#pragma once

#include "session/cir-view.h"

G_BEGIN_DECLS

/* Shows the columns, which an early lesson may have hidden. */
void cir_staging_show_queues (CirView *view);

/* Returns: (nullable): why the session's snippet did not run, or has no one order. Reaching a limit
 * is no obstacle. */
char *cir_staging_dup_obstacle (CirSession *session);

G_END_DECLS
