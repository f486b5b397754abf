#include "config.h"

#include "run/cir-run.h"

#include <glib/gi18n.h>

#include "platform/cir-paths.h"
#include "platform/cir-system.h"

/* Reading gets a few milliseconds between frames, and the runner a pipe to fill during them. */
#define CHUNK_SIZE 65536
#define READING_TIME (4 * G_TIME_SPAN_MILLISECOND)
#define PIPE_SIZE (1024 * 1024)

struct _CirRun
{
  GObject parent_instance;

  CirTrace *trace;
  GSubprocess *process;
  GError *error;
  gboolean finished;

  CirFolder *folder;   /* (nullable) */
  GByteArray *message; /* the request, or the answer to a question */
  gsize written;

  /* Plain sources rather than pending tasks: destroying one leaves nothing to call back. */
  GSource *writer;
  GSource *reader;
};

enum
{
  GROWN,
  FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];
static GSubprocess *waiting_runner;

G_DEFINE_FINAL_TYPE (CirRun, cir_run, G_TYPE_OBJECT)
G_DEFINE_QUARK (cir_run_error, cir_run_error)

static GSubprocess *
take_runner (GError **error)
{
  g_autoptr (GSubprocess) waiting = g_atomic_pointer_exchange (&waiting_runner, NULL);

  if (waiting != NULL && g_subprocess_get_identifier (waiting) != NULL)
    return g_steal_pointer (&waiting);
  return cir_run_spawn_runner (error);
}

static GSource *
attach (CirRun *self, GSource *source, int priority, GSourceFunc callback)
{
  g_source_set_priority (source, priority);
  g_source_set_callback (source, callback, self, NULL);
  g_source_attach (source, g_main_context_get_thread_default ());
  return source;
}

static GSource *
watch (CirRun *self, gpointer pipe, int priority, GPollableSourceFunc callback)
{
  return attach (self, cir_system_watch_pipe (pipe, PIPE_SIZE), priority, G_SOURCE_FUNC (callback));
}

static void
drop_source (GSource *source)
{
  g_source_destroy (source);
  g_source_unref (source);
}

static void
finish (CirRun *self)
{
  cir_run_cancel (self);
  self->finished = TRUE;
  g_signal_emit (self, signals[FINISHED], 0);
}

static char *
describe_exit (GSubprocess *process)
{
  if (g_subprocess_get_if_signaled (process))
    return g_strdup_printf (_ ("signal %d"), g_subprocess_get_term_sig (process));
  return g_strdup_printf (_ ("exit status %d"), g_subprocess_get_exit_status (process));
}

/* The pipe closes only as the process ends, so this wait is short. */
static void
check_exit (CirRun *self)
{
  g_autofree char *how = NULL;

  g_subprocess_wait (self->process, NULL, NULL);
  if (g_subprocess_get_successful (self->process) && cir_trace_get_end (self->trace) != NULL)
    return;

  how = describe_exit (self->process);
  /* Translators: %s is "signal 9" or "exit status 1". */
  g_set_error (&self->error, CIR_RUN_ERROR, CIR_RUN_ERROR_DIED,
               _ ("The process that runs the snippet stopped unexpectedly (%s). The fault is "
                  "Ciranda’s, not the snippet’s."),
               how);
}

/* A failure to write means that the runner is gone, which the reader will report. */
static gboolean
writable_cb (GObject *pipe, gpointer data)
{
  CirRun *self = data;
  gssize length =
      cir_system_write_pipe (G_OUTPUT_STREAM (pipe), self->message->data + self->written,
                             self->message->len - self->written);

  self->written += MAX (length, 0);
  if (self->written == self->message->len || length == CIR_PIPE_CLOSED)
    g_clear_pointer (&self->writer, drop_source);
  return G_SOURCE_CONTINUE;
}

/* Each message starts with its size. @tag: (nullable): a byte to put before @contents */
static void
send_message (CirRun *self, const guint8 *tag, GBytes *contents)
{
  GOutputStream *input = g_subprocess_get_stdin_pipe (self->process);
  guint32 size = g_bytes_get_size (contents) + (tag != NULL ? 1 : 0);

  g_byte_array_set_size (self->message, 0);
  g_byte_array_append (self->message, (const guint8 *) &size, sizeof size);
  if (tag != NULL)
    g_byte_array_append (self->message, tag, 1);
  if (g_bytes_get_size (contents) > 0)
    g_byte_array_append (self->message, g_bytes_get_data (contents, NULL),
                         g_bytes_get_size (contents));
  self->written = 0;
  self->writer = watch (self, input, G_PRIORITY_DEFAULT, writable_cb);
  /* Most messages fit in the pipe, and the runner can work while the caller is still busy. */
  writable_cb (G_OBJECT (input), self);
}

/* Returns: FALSE if the runner has asked without reading the last message */
static gboolean
answer_question (CirRun *self)
{
  g_autofree char *path = cir_trace_take_question (self->trace);
  g_autoptr (GBytes) contents = NULL;
  guint8 kind = CIR_ENTRY_MISSING;

  if (path == NULL || self->writer != NULL)
    return path == NULL;
  if (self->folder != NULL)
    kind = cir_folder_look_up (self->folder, path, &contents);
  else
    contents = g_bytes_new (NULL, 0);
  send_message (self, &kind, contents);
  return TRUE;
}

static void
store (CirRun *self, const guint8 *bytes, gsize length)
{
  guint before = cir_trace_get_length (self->trace);
  gboolean sound = cir_trace_feed (self->trace, bytes, length) && answer_question (self);

  if (cir_trace_get_length (self->trace) > before)
    g_signal_emit (self, signals[GROWN], 0);

  /* A handler may have cancelled the run. */
  if (sound || self->reader == NULL)
    return;
  g_set_error_literal (&self->error, CIR_RUN_ERROR, CIR_RUN_ERROR_DIED,
                       _ ("The process that runs the snippet sent a damaged trace. The fault is "
                          "Ciranda’s, not the snippet’s."));
  finish (self);
}

/* Returns: whether there may be more to read now */
static gboolean
read_chunk (CirRun *self, GInputStream *pipe)
{
  guint8 chunk[CHUNK_SIZE];
  gssize length = cir_system_read_pipe (pipe, chunk, sizeof chunk);

  if (length > 0)
    store (self, chunk, length);
  else if (length == CIR_PIPE_CLOSED)
    {
      check_exit (self);
      finish (self);
    }
  return length == CHUNK_SIZE && self->reader != NULL;
}

static gboolean
readable_cb (GObject *pipe, gpointer data)
{
  g_autoptr (CirRun) self = g_object_ref (data);
  gint64 deadline = g_get_monotonic_time () + READING_TIME;

  while (read_chunk (self, G_INPUT_STREAM (pipe)) && g_get_monotonic_time () < deadline)
    continue;
  return G_SOURCE_CONTINUE;
}

static gboolean
not_started_cb (gpointer data)
{
  finish (data);
  return G_SOURCE_REMOVE;
}

static void
start (CirRun *self, GBytes *request)
{
  g_autoptr (GError) error = NULL;

  self->process = take_runner (&error);
  if (self->process == NULL)
    {
      g_set_error (&self->error, CIR_RUN_ERROR, CIR_RUN_ERROR_DIED,
                   _ ("The process that runs snippets could not be started: %s"), error->message);
      self->reader = attach (self, g_idle_source_new (), G_PRIORITY_DEFAULT, not_started_cb);
      return;
    }

  self->reader = watch (self, g_subprocess_get_stdout_pipe (self->process), G_PRIORITY_DEFAULT_IDLE,
                        readable_cb);
  send_message (self, NULL, request);
}

static void
cir_run_dispose (GObject *object)
{
  cir_run_cancel (CIR_RUN (object));

  G_OBJECT_CLASS (cir_run_parent_class)->dispose (object);
}

static void
cir_run_finalize (GObject *object)
{
  CirRun *self = CIR_RUN (object);

  g_object_unref (self->trace);
  g_clear_object (&self->folder);
  g_byte_array_unref (self->message);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (cir_run_parent_class)->finalize (object);
}

static void
cir_run_class_init (CirRunClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = cir_run_dispose;
  object_class->finalize = cir_run_finalize;

  signals[GROWN] =
      g_signal_new ("grown", CIR_TYPE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[FINISHED] = g_signal_new ("finished", CIR_TYPE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);

  /* Writing to a runner that has died must not take this process with it. */
  cir_system_survive_broken_pipes ();
}

static void
cir_run_init (CirRun *self)
{
  self->trace = cir_trace_new ();
  self->message = g_byte_array_new ();
}

GSubprocess *
cir_run_spawn_runner (GError **error)
{
  g_autofree char *path = cir_paths_dup_runner ();

  return g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, error,
                           path, NULL);
}

void
cir_run_adopt_runner (GSubprocess *runner)
{
  g_return_if_fail (G_IS_SUBPROCESS (runner));
  g_return_if_fail (waiting_runner == NULL);

  g_atomic_pointer_set (&waiting_runner, g_object_ref (runner));
}

void
cir_run_prepare (void)
{
  if (g_atomic_pointer_get (&waiting_runner) == NULL)
    g_atomic_pointer_set (&waiting_runner, cir_run_spawn_runner (NULL));
}

CirRun *
cir_run_new (const CirRequest *request)
{
  CirRun *self = g_object_new (CIR_TYPE_RUN, NULL);
  g_autoptr (GBytes) encoded = cir_request_encode (request);

  g_set_object (&self->folder, request->folder);
  start (self, encoded);
  return self;
}

void
cir_run_cancel (CirRun *self)
{
  g_return_if_fail (CIR_IS_RUN (self));

  g_clear_pointer (&self->writer, drop_source);
  g_clear_pointer (&self->reader, drop_source);
  if (self->process != NULL)
    g_subprocess_force_exit (self->process);
  g_clear_object (&self->process);
}

CirTrace *
cir_run_get_trace (CirRun *self)
{
  g_return_val_if_fail (CIR_IS_RUN (self), NULL);

  return self->trace;
}

gboolean
cir_run_is_finished (CirRun *self)
{
  g_return_val_if_fail (CIR_IS_RUN (self), FALSE);

  return self->finished;
}

const GError *
cir_run_get_error (CirRun *self)
{
  g_return_val_if_fail (CIR_IS_RUN (self), NULL);

  return self->error;
}

/* A cancellable's source would do, but GLib 2.74 races when another thread cancels as it ends. */
static void
wake_cb (GCancellable *cancellable, gpointer context)
{
  g_main_context_wakeup (context);
}

CirTrace *
cir_run_sync (const CirRequest *request, GCancellable *cancellable, GError **error)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  g_autoptr (CirRun) self = NULL;
  gulong waker;

  g_main_context_push_thread_default (context);
  self = cir_run_new (request);
  waker = cancellable != NULL
              ? g_cancellable_connect (cancellable, G_CALLBACK (wake_cb), context, NULL)
              : 0;
  while (!self->finished && !g_cancellable_is_cancelled (cancellable))
    g_main_context_iteration (context, TRUE);
  g_cancellable_disconnect (cancellable, waker);
  g_main_context_pop_thread_default (context);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (self->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&self->error));
      return NULL;
    }
  return g_object_ref (self->trace);
}

CirTrace *
cir_run_source_sync (const char *source, GCancellable *cancellable, GError **error)
{
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (source, NULL, error);
  g_autoptr (CirRequest) request = NULL;

  if (snippet == NULL)
    return NULL;
  request = cir_request_new (source, snippet->runtime);
  return cir_run_sync (request, cancellable, error);
}
