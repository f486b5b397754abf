/* All that Ciranda, outside the runner, asks of the operating system beyond what GLib offers on
 * every one. Each system implements it in a file of its own. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The process */

/* Returns: (nullable): the path of the running program */
char *cir_system_dup_executable (void);

/* Returns: (transfer full): a stream that leaves standard input open when it is closed */
GInputStream *cir_system_open_stdin (void);

/* Has the main loop call @callback on logging out, or on Ctrl+C in the terminal. */
void cir_system_watch_termination (GSourceFunc callback, gpointer data);

/* Pipes to a GSubprocess */

#define CIR_PIPE_CLOSED (-1)

/* From now on, writing to a pipe that nobody reads is an error and does not end the process. */
void cir_system_survive_broken_pipes (void);

/* Ends the process as the system's own tools end when their reader has gone away. */
void cir_system_end_by_broken_pipe (void);

/* Makes @pipe, either end, non-blocking, with room for @size bytes if the system allows.
 * Returns: (transfer full): a source that calls a GPollableSourceFunc while @pipe is ready */
GSource *cir_system_watch_pipe (GObject *pipe, int size);

/* Each returns how many bytes it moved, 0 if it would have to wait, or CIR_PIPE_CLOSED. */
gssize cir_system_read_pipe (GInputStream *pipe, void *bytes, gsize size);
gssize cir_system_write_pipe (GOutputStream *pipe, const void *bytes, gsize size);

/* Files */

/* The path of a file that is always there and always empty. */
extern const char cir_system_empty_file[];

/* Returns: (transfer full): @path with its links followed, or as it is if nothing is there */
char *cir_system_resolve_links (const char *path);

/* Whether there is a file at @path that the user may not write to. */
gboolean cir_system_is_read_only (const char *path);

/* Puts a whole new file at @path, on the disk, with the permissions of the one that it replaces; or
 * else fails with a G_FILE_ERROR and leaves that one untouched. */
gboolean
cir_system_replace_file (const char *path, const void *bytes, gsize length, GError **error);

/* Keeps out all others who ask for the same path, in this process too. The system lets go of it
 * however the process ends. Where no lock can be made, as on a read-only disk, it is granted. */
typedef struct CirLock CirLock;

/* Returns: (nullable): NULL if another holds it and @wait is FALSE */
CirLock *cir_system_lock (const char *path, gboolean wait);
void cir_system_unlock (CirLock *lock);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirLock, cir_system_unlock)

G_END_DECLS
