/* Hands the completions of `snippet/cir-completions.h` to GtkSourceView's list. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "session/cir-session.h"

G_BEGIN_DECLS

#define CIR_TYPE_COMPLETER (cir_completer_get_type ())
G_DECLARE_FINAL_TYPE (CirCompleter, cir_completer, CIR, COMPLETER, GObject)

/* @session says which runtime's APIs to offer. */
void cir_completer_attach (GtkSourceView *view, CirSession *session);

G_END_DECLS
