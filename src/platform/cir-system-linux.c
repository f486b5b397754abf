#include "platform/cir-system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct CirLock
{
  int fd;
};

const char cir_system_empty_file[] = "/dev/null";

void
cir_system_prepare (void)
{
}

void
cir_system_set_up_locale (void)
{
  const char *messages;

  if (setlocale (LC_ALL, "") == NULL || g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_ALL, "C.UTF-8");

  /* gettext ignores LANGUAGE in a locale named "C". Under this name glibc loads the same one. */
  messages = setlocale (LC_MESSAGES, NULL);
  if (g_str_equal (messages, "C") || g_str_has_prefix (messages, "C."))
    setlocale (LC_MESSAGES, "C_XX.UTF-8");
}

char *
cir_system_dup_executable (void)
{
  return g_file_read_link ("/proc/self/exe", NULL);
}

void
cir_system_watch_termination (GSourceFunc callback, gpointer data)
{
  g_unix_signal_add (SIGTERM, callback, data);
  g_unix_signal_add (SIGINT, callback, data);
  g_unix_signal_add (SIGHUP, callback, data);
}

int
cir_system_print (FILE *stream, const char *text)
{
  return fputs (text, stream);
}

void
cir_system_end_if_unread (void)
{
  if (errno != EPIPE)
    return;
  signal (SIGPIPE, SIG_DFL);
  raise (SIGPIPE);
}

char *
cir_system_dup_own_folder (CirOwnFolder kind)
{
  return g_build_filename (kind == CIR_OWN_FOLDER_WORK ? g_get_user_data_dir ()
                                                       : g_get_user_config_dir (),
                           "ciranda", NULL);
}

char *
cir_system_resolve_links (const char *path)
{
  char *resolved = realpath (path, NULL);

  return resolved != NULL ? resolved : g_strdup (path);
}

gboolean
cir_system_is_read_only (const char *path)
{
  return access (path, F_OK) == 0 && access (path, W_OK) != 0;
}

gboolean
cir_system_replace_file (const char *path, const void *bytes, gsize length, GError **error)
{
  struct stat old;
  gboolean exists = stat (path, &old) == 0;
  mode_t mode = exists ? old.st_mode & 0777 : 0666;

  /* Not g_file_replace_contents (), which commits a partial write and may truncate in place. */
  if (!g_file_set_contents_full (path, bytes, (gssize) length,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 (int) mode, error))
    return FALSE;

  /* The new file is ours, and the umask has narrowed its mode. Only root may give a file away, and
   * a memory stick keeps neither owners nor modes, so none of this is a failure to save. */
  if (exists && chown (path, old.st_uid, old.st_gid) != 0 && chown (path, -1, old.st_gid) != 0)
    g_debug ("%s could not keep its group", path);
  if (exists)
    chmod (path, mode);
  return TRUE;
}

CirLock *
cir_system_lock (const char *path, gboolean wait)
{
  g_autoptr (CirLock) lock = g_new (CirLock, 1);

  lock->fd = open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (lock->fd >= 0 && TEMP_FAILURE_RETRY (flock (lock->fd, LOCK_EX | (wait ? 0 : LOCK_NB))) != 0 &&
      errno == EWOULDBLOCK)
    return NULL;
  return g_steal_pointer (&lock);
}

void
cir_system_unlock (CirLock *lock)
{
  if (lock->fd >= 0)
    close (lock->fd);
  g_free (lock);
}
