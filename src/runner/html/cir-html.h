/* Reads markup by the rules of HTML5: a page, its `// @html` lines, or an `innerHTML`. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/**
 * cir_html_parse:
 * @context_and_markup: a line with the tag of the element that the markup goes in, empty for a
 *   whole page, and then the markup
 *
 * Broken markup is mended, so this never fails.
 *
 * Returns: (transfer full): a JSON array of the nodes in order. Text is a string, a comment
 *   `{"comment": text}`, and the end of an element null. Its start is `{"open": tag, "attributes":
 *   [[name, value]…]}`, with `"foreign": true` in SVG. In a whole page, a script has `start` and
 *   `end`, and so has an attribute after its value: where the content is, in UTF-16 units.
 */
char *cir_html_parse (const char *context_and_markup);

G_END_DECLS
