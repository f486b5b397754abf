/* Knows the names that a fragment takes from a library, or from a module that it does not load. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Whether @source uses the undefined @name as jQuery. */
gboolean cir_libraries_is_jquery (const char *source, const char *name);

/* Returns: (nullable): the statement that would get the undefined @name from Node.js's modules */
char *cir_libraries_dup_import (const char *source, const char *name, gboolean is_module);

G_END_DECLS
