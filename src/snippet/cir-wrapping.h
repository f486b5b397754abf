/* What is copied along with code and still lets it run: a Markdown document, or an HTML page. */
#pragma once

#include "snippet/cir-comments.h"

G_BEGIN_DECLS

/**
 * cir_wrapping_dup_code:
 * @html: (nullable): gets the markup and styles that are fenced beside JavaScript
 *
 * Returns: @source with spaces in place of Markdown's fences and prose, and of the comments above a
 *   page. What is left keeps its lines, its columns and its offsets in bytes.
 */
char *cir_wrapping_dup_code (const char *source, GString *html);

/* The same, but the comments above a page stay. */
char *cir_wrapping_dup_unfenced (const char *source);

/* Whether @source, fenced or not, starts as markup does. */
gboolean cir_wrapping_is_page (const char *source);

/* Returns: (transfer full) (element-type CirComment): those that may be directives, in order: the
 * `//` comments on a line of their own and, in a page, such `<!-- -->` comments too */
GArray *cir_wrapping_find_line_comments (const char *source, gboolean is_page);

/* The same for all comments, with no `line` in a page: those of its markup and of its scripts. */
GArray *cir_wrapping_find_comments (const char *source);

G_END_DECLS
