/* Writes a snippet so that its file is either whole and new, or untouched. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Follows links and keeps the file's permissions. The error is a sentence for the user. */
gboolean cir_save_text (const char *path, const char *text, GError **error);

G_END_DECLS
