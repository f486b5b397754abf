/* What the snippet has printed so far, scrolled to the latest line. */
#pragma once

#include <adwaita.h>

#include "session/cir-view.h"

G_BEGIN_DECLS

/* Property: "view". */
#define CIR_TYPE_CONSOLE_VIEW (cir_console_view_get_type ())
G_DECLARE_FINAL_TYPE (CirConsoleView, cir_console_view, CIR, CONSOLE_VIEW, AdwBin)

G_END_DECLS
