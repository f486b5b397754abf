#include "config.h"

#include "run/cir-run.h"

#include <glib/gi18n.h>

#include "platform/cir-paths.h"

/* Reading gets a few milliseconds between frames. */
#define READING_TIME (4 * G_TIME_SPAN_MILLISECOND)

struct _CirRun
{
  GObject parent_instance;

  CirTrace *trace;
  CirChild *process;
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
static CirChild *waiting_runner;

G_DEFINE_FINAL_TYPE (CirRun, cir_run, G_TYPE_OBJECT)
G_DEFINE_QUARK (cir_run_error, cir_run_error)

static CirChild *
take_runner (GError **error)
{
  g_autoptr (CirChild) waiting = g_atomic_pointer_exchange (&waiting_runner, NULL);

  if (waiting != NULL && cir_child_is_running (waiting))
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

/* The pipe closes only as the process ends, so this wait is short. */
static void
check_exit (CirRun *self)
{
  gint64 status = cir_child_wait (self->process);
  g_autofree char *how = NULL;

  if (status == 0 && cir_trace_get_end (self->trace) != NULL)
    return;

  how = status < 0 ? g_strdup_printf (_ ("signal %d"), (int) -status)
                   : g_strdup_printf (_ ("exit status %d"), (int) status);
  /* Translators: %s is "signal 9" or "exit status 1". */
  g_set_error (&self->error, CIR_RUN_ERROR, CIR_RUN_ERROR_DIED,
               _ ("The process that runs the snippet stopped unexpectedly (%s). The fault is "
                  "Ciranda’s, not the snippet’s."),
               how);
}

/* A failure to write means that the runner is gone, which the reader will report. */
static gboolean
writable_cb (gpointer data)
{
  CirRun *self = data;
  gssize length = cir_child_write (self->process, self->message->data + self->written,
                                   self->message->len - self->written);

  self->written += MAX (length, 0);
  if (self->written == self->message->len || length == CIR_CHILD_CLOSED)
    g_clear_pointer (&self->writer, drop_source);
  return G_SOURCE_CONTINUE;
}

/* Each message starts with its size. @tag: (nullable): a byte to put before @contents */
static void
send_message (CirRun *self, const guint8 *tag, GBytes *contents)
{
  guint32 size = g_bytes_get_size (contents) + (tag != NULL ? 1 : 0);

  g_byte_array_set_size (self->message, 0);
  g_byte_array_append (self->message, (const guint8 *) &size, sizeof size);
  if (tag != NULL)
    g_byte_array_append (self->message, tag, 1);
  if (g_bytes_get_size (contents) > 0)
    g_byte_array_append (self->message, g_bytes_get_data (contents, NULL),
                         g_bytes_get_size (contents));
  self->written = 0;
  self->writer =
      attach (self, cir_child_watch_input (self->process), G_PRIORITY_DEFAULT, writable_cb);
  /* Most messages fit in the pipe, and the runner can work while the caller is still busy. */
  writable_cb (self);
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
read_chunk (CirRun *self)
{
  guint8 chunk[CIR_CHILD_CHUNK_SIZE];
  gssize length = cir_child_read (self->process, chunk);

  if (length > 0)
    store (self, chunk, length);
  else if (length == CIR_CHILD_CLOSED)
    {
      check_exit (self);
      finish (self);
    }
  return length == CIR_CHILD_CHUNK_SIZE && self->reader != NULL;
}

static gboolean
readable_cb (gpointer data)
{
  g_autoptr (CirRun) self = g_object_ref (data);
  gint64 deadline = g_get_monotonic_time () + READING_TIME;

  while (read_chunk (self) && g_get_monotonic_time () < deadline)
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

  self->reader =
      attach (self, cir_child_watch_output (self->process), G_PRIORITY_DEFAULT_IDLE, readable_cb);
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
}

static void
cir_run_init (CirRun *self)
{
  self->trace = cir_trace_new ();
  self->message = g_byte_array_new ();
}

CirChild *
cir_run_spawn_runner (GError **error)
{
  g_autofree char *path = cir_paths_dup_runner ();

  return cir_child_spawn (path, (gsize) CIR_MAX_MEMORY_MB << 20, error);
}

void
cir_run_adopt_runner (CirChild *runner)
{
  g_return_if_fail (runner != NULL);
  g_return_if_fail (waiting_runner == NULL);

  g_atomic_pointer_set (&waiting_runner, cir_child_ref (runner));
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
    cir_child_kill (self->process);
  g_clear_pointer (&self->process, cir_child_unref);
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
