/* Reads the markup of `// @html` lines and of `innerHTML`. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns: (transfer full): a JSON array of what @markup holds as the content of a `<body>`, in
 * order: a string for text, `{"open": tag, "attributes": [[name, value]…]}`, `{"close": tag}` and
 * `{"comment": text}`. Broken markup is mended, so this never fails. */
char *cir_html_parse (const char *markup);

G_END_DECLS
