/* Finds places in a snippet's text and makes small edits to it. Each edit returns a new text. */
#pragma once

#include "snippet/cir-snippet.h"

G_BEGIN_DECLS

/* Returns: that place, counted in characters from 1, or the end of its line or of the text */
const char *cir_source_find (const char *source, guint line, guint column);

/* Returns: the first thing that is not a space, a comment or a `#!` line, or the end of the text */
const char *cir_source_find_code (const char *source);

/* Adds `// @` and @directive below the directives at the top. */
char *cir_source_add_directive (const char *source, const char *directive);

/* Adds an element, in a `// @html` line or, to a page, before its scripts. */
char *cir_source_add_markup (const char *source, const char *markup);

/* Adds @code above all other code, or below it. */
char *cir_source_prepend (const char *source, const char *code);
char *cir_source_append (const char *source, const char *code);

/* Sets the `// @runtime` line to Node.js, or removes it for the browser. */
char *cir_source_set_runtime (const char *source, CirRuntime runtime);

G_END_DECLS
