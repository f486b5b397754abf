/* The "file" actions: new, open and save, with the questions that keep work from being lost. */
#pragma once

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

/* Returns: (transfer full): a group that must not outlive @window or @workspace */
GActionGroup *cir_file_actions_new (GtkWindow *window, CirWorkspace *workspace);

G_END_DECLS
