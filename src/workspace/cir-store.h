/* Key files kept for the user, each with a format version. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CIR_STORE_GROUP "Ciranda"

/* Returns an empty store if @path is missing. A damaged file, or one in another format, is first
 * renamed, so that it is never overwritten. */
GKeyFile *cir_store_load (const char *path);

/* Replaces @path atomically, creating its folder. */
gboolean cir_store_save (GKeyFile *store, const char *path, GError **error);

G_END_DECLS
