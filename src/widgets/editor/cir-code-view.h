/* The code, with what is running, what is pointed at and what is wrong marked on it. */
#pragma once

#include <adwaita.h>

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

/* Property: "workspace". */
#define CIR_TYPE_CODE_VIEW (cir_code_view_get_type ())
G_DECLARE_FINAL_TYPE (CirCodeView, cir_code_view, CIR, CODE_VIEW, GtkSourceView)

/* Returns: the width that holds lines of so many characters */
int cir_code_view_get_width_for (CirCodeView *self, int columns);

/* The size that would show all of the code, or the first lines of a long one. */
int cir_code_view_get_wanted_width (CirCodeView *self);
int cir_code_view_get_wanted_height (CirCodeView *self, int width);

G_END_DECLS
