/* All that is inside the window, in one language: it puts the parts in their places. */
#pragma once

#include <adwaita.h>

#include "widgets/window/cir-workspace.h"

G_BEGIN_DECLS

#define CIR_TYPE_WORKBENCH (cir_workbench_get_type ())
G_DECLARE_FINAL_TYPE (CirWorkbench, cir_workbench, CIR, WORKBENCH, GtkBox)

GtkWidget *cir_workbench_new (CirWorkspace *workspace);

/* Rests the focus where the remote's keys work, or on the code if there is none yet. */
void cir_workbench_reset_focus (CirWorkbench *self);
void cir_workbench_focus_code (CirWorkbench *self);

gboolean cir_workbench_get_show_lessons (CirWorkbench *self);
void cir_workbench_set_show_lessons (CirWorkbench *self, gboolean show);

/* Shares the room out again, as after a change in the size of the text. */
void cir_workbench_balance (CirWorkbench *self);

G_END_DECLS
