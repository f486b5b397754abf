#include "platform/cir-system.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gfiledescriptorbased.h>
#include <gio/gunixinputstream.h>
#include <glib-unix.h>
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

static int
get_fd (gpointer pipe)
{
  return g_file_descriptor_based_get_fd (pipe);
}

static gssize
explain_failure (void)
{
  return errno == EAGAIN || errno == EINTR ? 0 : CIR_PIPE_CLOSED;
}

char *
cir_system_dup_executable (void)
{
  return g_file_read_link ("/proc/self/exe", NULL);
}

GInputStream *
cir_system_open_stdin (void)
{
  return g_unix_input_stream_new (STDIN_FILENO, FALSE);
}

void
cir_system_watch_termination (GSourceFunc callback, gpointer data)
{
  g_unix_signal_add (SIGTERM, callback, data);
  g_unix_signal_add (SIGINT, callback, data);
  g_unix_signal_add (SIGHUP, callback, data);
}

void
cir_system_survive_broken_pipes (void)
{
  signal (SIGPIPE, SIG_IGN);
}

void
cir_system_end_by_broken_pipe (void)
{
  signal (SIGPIPE, SIG_DFL);
  raise (SIGPIPE);
}

GSource *
cir_system_watch_pipe (GObject *pipe, int size)
{
  g_unix_set_fd_nonblocking (get_fd (pipe), TRUE, NULL);
  fcntl (get_fd (pipe), F_SETPIPE_SZ, size);
  if (G_IS_INPUT_STREAM (pipe))
    return g_pollable_input_stream_create_source (G_POLLABLE_INPUT_STREAM (pipe), NULL);
  return g_pollable_output_stream_create_source (G_POLLABLE_OUTPUT_STREAM (pipe), NULL);
}

gssize
cir_system_read_pipe (GInputStream *pipe, void *bytes, gsize size)
{
  gssize length = read (get_fd (pipe), bytes, size);

  if (length == 0)
    return CIR_PIPE_CLOSED;
  return length > 0 ? length : explain_failure ();
}

gssize
cir_system_write_pipe (GOutputStream *pipe, const void *bytes, gsize size)
{
  gssize length = write (get_fd (pipe), bytes, size);

  return length >= 0 ? length : explain_failure ();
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
