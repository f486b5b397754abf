/* Finds and replaces in the code. It takes no room until Ctrl+F or Ctrl+H. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Property: "editor", a GtkSourceView. */
#define CIR_TYPE_FIND_BAR (cir_find_bar_get_type ())
G_DECLARE_FINAL_TYPE (CirFindBar, cir_find_bar, CIR, FIND_BAR, AdwBin)

G_END_DECLS
