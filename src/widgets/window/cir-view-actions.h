/* The "view" actions: projector mode, zoom, panels, language and colours. */
#pragma once

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

/* Returns: (transfer full): a group that must not outlive @workspace */
GActionGroup *cir_view_actions_new (CirWorkspace *workspace);

G_END_DECLS
