/* The header bar: files, the title, the runtime, activities and the menu. */
#pragma once

#include <adwaita.h>

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

/* Property: "workspace". */
#define CIR_TYPE_HEADER (cir_header_get_type ())
G_DECLARE_FINAL_TYPE (CirHeader, cir_header, CIR, HEADER, AdwBin)

GtkToggleButton *cir_header_get_lessons_button (CirHeader *self);

G_END_DECLS
