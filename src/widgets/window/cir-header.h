/* The header bar: files, the title, the runtime, activities and the menu. */
#pragma once

#include <adwaita.h>

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

#define CIR_TYPE_HEADER (cir_header_get_type ())
G_DECLARE_FINAL_TYPE (CirHeader, cir_header, CIR, HEADER, AdwBin)

/* @lessons: its "reveal-flap" follows the Lessons button */
GtkWidget *cir_header_new (CirWorkspace *workspace, AdwFlap *lessons);

G_END_DECLS
