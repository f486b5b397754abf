/* Key files kept for the user, each with a format version. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CIR_STORE_GROUP "Ciranda"

/**
 * cir_store_load:
 * @needed_key: (nullable): a string without which the file counts as damaged
 * @complaint: the sentence that tells the user which file could not be read
 * @notice: (out): set only then, to @complaint and what became of the file
 *
 * A damaged file, or one in another format, is renamed, so that it is never overwritten.
 *
 * Returns: (nullable): an empty store if @path is missing or was renamed; NULL if it could not be
 */
GKeyFile *
cir_store_load (const char *path, const char *needed_key, const char *complaint, char **notice);

/* Replaces @path atomically, creating its folder. */
gboolean cir_store_save (GKeyFile *store, const char *path, GError **error);

G_END_DECLS
