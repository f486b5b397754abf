/* The code, with what is running, what is pointed at and what is wrong marked on it. */
#pragma once

#include <adwaita.h>

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

/* Property: "workspace". */
#define CIR_TYPE_CODE_VIEW (cir_code_view_get_type ())
G_DECLARE_FINAL_TYPE (CirCodeView, cir_code_view, CIR, CODE_VIEW, GtkSourceView)

G_END_DECLS
