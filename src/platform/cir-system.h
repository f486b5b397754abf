/* All that Ciranda, outside the runner, asks of the operating system beyond what GLib offers on
 * every one. Each system implements it in a file of its own. */
#pragma once

#include <gio/gio.h>
#include <stdio.h>

G_BEGIN_DECLS

/* The process */

/* Call it before anything is printed or drawn. */
void cir_system_prepare (void);

/* Leaves the process in a locale where gettext obeys LANGUAGE. */
void cir_system_set_up_locale (void);

/* Returns: (nullable): the path of the running program */
char *cir_system_dup_executable (void);

/* Like fputs (), but a terminal shows @text as the UTF-8 that it is. */
int cir_system_print (FILE *stream, const char *text);

/* If the write that has just failed had no reader, ends the process as the system's tools do. */
void cir_system_end_if_unread (void);

/* Has the main loop call @callback on logging out, or on Ctrl+C in the terminal. */
void cir_system_watch_termination (GSourceFunc callback, gpointer data);

/* Files */

typedef enum
{
  CIR_OWN_FOLDER_WORK,
  CIR_OWN_FOLDER_SETTINGS,
} CirOwnFolder;

/* Where the system expects Ciranda to keep the user's things. It may not exist yet. */
char *cir_system_dup_own_folder (CirOwnFolder kind);

/* The path of a file that is always there and always empty. */
extern const char cir_system_empty_file[];

/* Returns: (transfer full): @path with its links followed, or as it is if nothing is there */
char *cir_system_resolve_links (const char *path);

/* Whether there is a file at @path that the user may not write to. */
gboolean cir_system_is_read_only (const char *path);

/* Puts a whole new file at @path, on the disk, or else fails with a G_FILE_ERROR and leaves the old
 * one untouched. It has the old one's permissions on Linux, and its folder's on Windows. */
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
