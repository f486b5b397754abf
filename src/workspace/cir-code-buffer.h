/* The session's source as editable text, with its undo history and breakpoints. It outlives the
 * editor that shows it. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "session/cir-session.h"

G_BEGIN_DECLS

#define CIR_TYPE_CODE_BUFFER (cir_code_buffer_get_type ())
G_DECLARE_FINAL_TYPE (CirCodeBuffer, cir_code_buffer, CIR, CODE_BUFFER, GtkSourceBuffer)

CirCodeBuffer *cir_code_buffer_new (CirSession *session);

/* Compiling the grammar is slow, so it waits until the code has been drawn once. */
void cir_code_buffer_request_colors (CirCodeBuffer *self);

gboolean cir_code_buffer_is_page (CirCodeBuffer *self);

/* Lines count from 0, as in any GtkTextBuffer. */
gboolean cir_code_buffer_has_breakpoint (CirCodeBuffer *self, int line);
void cir_code_buffer_toggle_breakpoint (CirCodeBuffer *self, int line);

/* Returns: (transfer full): @source, coloured, for reading only. Its directives are never hidden.
 */
GtkSourceBuffer *cir_code_buffer_new_copy (const char *source, gboolean hides_comments);

G_END_DECLS
