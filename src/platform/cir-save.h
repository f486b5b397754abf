/* Writes a file so that it is either whole and new, or untouched. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Follows links and keeps the file's permissions. The error is a sentence for the user. */
gboolean cir_save_bytes (const char *path, const void *bytes, gsize length, GError **error);
gboolean cir_save_text (const char *path, const char *text, GError **error);

G_END_DECLS
