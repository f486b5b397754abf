/* The locals, closure and globals of the selected frame, with this step's changes marked. */
#pragma once

#include <adwaita.h>

#include "session/cir-view.h"

G_BEGIN_DECLS

/* Property: "view". */
#define CIR_TYPE_VARIABLES_VIEW (cir_variables_view_get_type ())
G_DECLARE_FINAL_TYPE (CirVariablesView, cir_variables_view, CIR, VARIABLES_VIEW, AdwBin)

G_END_DECLS
