/* Line numbers that can be clicked to set a breakpoint. */
#pragma once

#include <gtksourceview/gtksource.h>

G_BEGIN_DECLS

#define CIR_TYPE_GUTTER (cir_gutter_get_type ())
G_DECLARE_FINAL_TYPE (CirGutter, cir_gutter, CIR, GUTTER, GtkSourceGutterRenderer)

GtkSourceGutterRenderer *cir_gutter_new (void);

G_END_DECLS
