/* Keeps brackets and quotes in pairs as they are typed.
 *
 * It follows the text that the keys produce and not the keys, so a quote made with a dead key is
 * closed like any other, and the same dead key still puts an accent on a letter. */
#pragma once

#include <gtksourceview/gtksource.h>

G_BEGIN_DECLS

#define CIR_TYPE_PAIRING (cir_pairing_get_type ())
G_DECLARE_FINAL_TYPE (CirPairing, cir_pairing, CIR, PAIRING, GObject)

/* Works on @buffer whenever @view shows it. */
CirPairing *cir_pairing_new (GtkSourceView *view, GtkTextBuffer *buffer);

G_END_DECLS
