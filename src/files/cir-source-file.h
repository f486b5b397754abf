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

/* The same for what is left of @stream, and of standard input. */
char *cir_source_file_read_stream (GInputStream *stream, GError **error);
char *cir_source_file_read_stdin (GError **error);

/* For a process that will colour no code. The loader's buffer would otherwise parse every installed
 * colour scheme, which is a tenth of a short run. */
void cir_source_file_skip_schemes (void);

G_END_DECLS
