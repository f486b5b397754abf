#include "platform/cir-child.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gfiledescriptorbased.h>
#include <glib-unix.h>
#include <signal.h>
#include <unistd.h>

/* So that the child can go on writing while a frame is drawn. */
#define PIPE_SIZE (1024 * 1024)

struct CirChild
{
  GSubprocess *process;
  int input;
  int output;
};

static int
prepare_pipe (gpointer pipe)
{
  int fd = g_file_descriptor_based_get_fd (pipe);

  g_unix_set_fd_nonblocking (fd, TRUE, NULL);
  fcntl (fd, F_SETPIPE_SZ, PIPE_SIZE);
  return fd;
}

/* The runner confines itself. */
CirChild *
cir_child_spawn (const char *path, gsize memory_limit, GError **error)
{
  GSubprocess *process = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, error, path, NULL);
  CirChild *self;

  if (process == NULL)
    return NULL;

  /* Writing to a child that has died must not take this process with it. */
  signal (SIGPIPE, SIG_IGN);

  self = g_atomic_rc_box_new (CirChild);
  *self = (CirChild){ .process = process,
                      .input = prepare_pipe (g_subprocess_get_stdin_pipe (process)),
                      .output = prepare_pipe (g_subprocess_get_stdout_pipe (process)) };
  return self;
}

CirChild *
cir_child_ref (CirChild *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer self)
{
  g_object_unref (((CirChild *) self)->process);
}

void
cir_child_unref (CirChild *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
cir_child_is_running (CirChild *self)
{
  return g_subprocess_get_identifier (self->process) != NULL;
}

void
cir_child_kill (CirChild *self)
{
  g_subprocess_force_exit (self->process);
}

gint64
cir_child_wait (CirChild *self)
{
  g_subprocess_wait (self->process, NULL, NULL);
  if (g_subprocess_get_if_signaled (self->process))
    return -g_subprocess_get_term_sig (self->process);
  return g_subprocess_get_exit_status (self->process);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  return callback (data);
}

static GSource *
watch (int fd, GIOCondition condition)
{
  static GSourceFuncs functions = { .dispatch = dispatch };
  GSource *source = g_source_new (&functions, sizeof (GSource));

  g_source_add_unix_fd (source, fd, condition);
  return source;
}

GSource *
cir_child_watch_output (CirChild *self)
{
  return watch (self->output, G_IO_IN);
}

GSource *
cir_child_watch_input (CirChild *self)
{
  return watch (self->input, G_IO_OUT);
}

static gssize
explain_failure (void)
{
  return errno == EAGAIN || errno == EINTR ? 0 : CIR_CHILD_CLOSED;
}

gssize
cir_child_read (CirChild *self, guint8 chunk[CIR_CHILD_CHUNK_SIZE])
{
  gssize length = read (self->output, chunk, CIR_CHILD_CHUNK_SIZE);

  if (length == 0)
    return CIR_CHILD_CLOSED;
  return length > 0 ? length : explain_failure ();
}

gssize
cir_child_write (CirChild *self, const guint8 *bytes, gsize size)
{
  gssize length = write (self->input, bytes, size);

  return length >= 0 ? length : explain_failure ();
}
