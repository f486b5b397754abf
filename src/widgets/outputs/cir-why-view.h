/* The chain of causes behind a console line or a box. Each link jumps to its step. */
#pragma once

#include <adwaita.h>

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

#define CIR_TYPE_WHY_VIEW (cir_why_view_get_type ())
G_DECLARE_FINAL_TYPE (CirWhyView, cir_why_view, CIR, WHY_VIEW, AdwBin)

GtkWidget *cir_why_view_new (CirWorkspace *workspace);

G_END_DECLS
