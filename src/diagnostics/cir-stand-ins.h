/* Writes the code and markup that stand in for what a fragment lacks, going by how it is used. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Whether @source calls @name, or passes it as a callback. */
gboolean cir_stand_in_is_function (const char *source, const char *name);

/* Whether @source uses @name as an element of the page. */
gboolean cir_stand_in_is_element (const char *source, const char *name);

char *cir_stand_in_function (const char *source, const char *name);
char *cir_stand_in_slow_function (const char *name);
char *cir_stand_in_value (const char *source, const char *name);

/* Returns: (nullable): markup that @selector matches, unless it is too intricate for that */
char *cir_stand_in_element (const char *source, const char *selector);

G_END_DECLS
