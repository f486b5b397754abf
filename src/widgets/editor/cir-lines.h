/* Edits that work on whole lines of code: indenting a new one, and commenting. */
#pragma once

#include <gtksourceview/gtksource.h>

G_BEGIN_DECLS

/* Enter keeps the indentation, adds to it after an opening bracket, and puts that bracket's closer
 * on a line of its own. */
#define CIR_TYPE_INDENTER (cir_indenter_get_type ())
G_DECLARE_FINAL_TYPE (CirIndenter, cir_indenter, CIR, INDENTER, GObject)

/* Comments the selected lines out or, if all are comments, back in. */
void cir_lines_toggle_comment (GtkTextBuffer *buffer);

/* Returns: where the indentation of @line ends */
GtkTextIter cir_lines_get_start (GtkTextBuffer *buffer, int line);

G_END_DECLS
