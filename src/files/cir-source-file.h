/* Reads a snippet as people really save one: UTF-8, Windows-1252 or UTF-16, any line ends. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/**
 * cir_source_file_read:
 *
 * Needs no display, and does not run the caller's main loop. A missing, binary or too large file is
 * an error whose message is a translated sentence without the file's name. An empty one is not.
 *
 * Returns: (transfer full): UTF-8 with "\n" line ends and no byte order mark, or NULL
 */
char *cir_source_file_read (GFile *file, GError **error);

/* The same for what is left of @stream. */
char *cir_source_file_read_stream (GInputStream *stream, GError **error);

G_END_DECLS
