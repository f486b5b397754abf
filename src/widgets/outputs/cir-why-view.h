/* The chain of causes behind a console line or a box. Each link jumps to its step. */
#pragma once

#include <adwaita.h>

#include "session/cir-view.h"

G_BEGIN_DECLS

/* Property: "view". */
#define CIR_TYPE_WHY_VIEW (cir_why_view_get_type ())
G_DECLARE_FINAL_TYPE (CirWhyView, cir_why_view, CIR, WHY_VIEW, AdwBin)

G_END_DECLS
