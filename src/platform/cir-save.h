/* Writes a file so that it is either whole and new, or untouched. */
#pragma once

#include "platform/cir-system.h"

G_BEGIN_DECLS

/* Follows links and keeps the file's permissions. The error is a sentence for the user. */
gboolean cir_save_bytes (const char *path, const void *bytes, gsize length, GError **error);
gboolean cir_save_text (const char *path, const char *text, GError **error);

/* The rest is for the files that Ciranda keeps for the user, whose folder it creates. */

gboolean cir_save_own_text (const char *path, const char *text, GError **error);

/* Makes other processes wait, so that reading @path, changing it and writing it back is one step.
 */
CirLock *cir_save_lock (const char *path);

/* Returns: the first of the paths "@stem-1@suffix", "@stem-2@suffix"… at which there is no file */
char *cir_save_dup_free_path (const char *stem, const char *suffix);

/* Renames a file that must not be overwritten, after @reason.
 * Returns: (nullable): its new path, in UTF-8 */
char *cir_save_set_aside (const char *path, const char *reason, GError **error);

G_END_DECLS
