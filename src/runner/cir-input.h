/* The runner's standard input: the request, and then an answer to each question about a file. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Waits for the next message. Returns: (transfer full): no bytes, if the pipe has closed */
GBytes *cir_input_read (void);

/**
 * cir_input_look_up:
 *
 * Asks the program that started the runner what is at @path, in the folder of the opened file.
 *
 * Returns: JSON with `kind`, one of cir_entry_kind_names, and the contents as `text`. If they are
 *   not UTF-8, `isBytes` is true and `text` has a character for each byte.
 */
char *cir_input_look_up (const char *path);

G_END_DECLS
