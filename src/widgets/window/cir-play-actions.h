/* The "play" actions: moving through the run, and the activities. */
#pragma once

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

/* Returns: (transfer full): a group that must not outlive @workspace */
GActionGroup *cir_play_actions_new (CirWorkspace *workspace);

G_END_DECLS
