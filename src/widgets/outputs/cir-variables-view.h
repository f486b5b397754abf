/* The locals, closure and globals of the selected frame, with this step's changes marked. */
#pragma once

#include <adwaita.h>

#include "session/cir-session.h"

G_BEGIN_DECLS

#define CIR_TYPE_VARIABLES_VIEW (cir_variables_view_get_type ())
G_DECLARE_FINAL_TYPE (CirVariablesView, cir_variables_view, CIR, VARIABLES_VIEW, AdwBin)

GtkWidget *cir_variables_view_new (CirSession *session);

G_END_DECLS
