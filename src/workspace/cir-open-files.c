#include "workspace/cir-open-files.h"

#include "common/cir-listen.h"
#include "workspace/cir-code-buffer.h"

typedef struct
{
  char *name;
  char *text;
  GtkSourceBuffer *buffer; /* (nullable): made when first shown */
} File;

struct _CirOpenFiles
{
  GObject parent_instance;

  CirView *view;
  CirSession *session;
  GPtrArray *files;
  guint chosen;
  guint shown;
};

G_DEFINE_FINAL_TYPE (CirOpenFiles, cir_open_files, G_TYPE_OBJECT)

static guint changed_signal;

static void
free_file (gpointer data)
{
  File *file = data;

  g_free (file->name);
  g_free (file->text);
  g_clear_object (&file->buffer);
  g_free (file);
}

/* Returns: whether anything changed */
static gboolean
take_files (CirOpenFiles *self)
{
  CirTrace *trace = cir_session_get_trace (self->session);
  guint count = cir_trace_get_n_files (trace);
  guint before = self->files->len;
  guint kept = 0;

  for (; kept < MIN (count, before); kept++)
    {
      const CirTransition *now = cir_trace_get_file (trace, kept + 1);
      const File *old = self->files->pdata[kept];

      if (!g_str_equal (old->name, now->label) || !g_str_equal (old->text, now->text))
        break;
    }
  if (kept == count && (count == before || cir_session_is_busy (self->session)))
    return FALSE;

  g_ptr_array_set_size (self->files, (int) kept);
  while (self->files->len < count)
    {
      const CirTransition *now = cir_trace_get_file (trace, self->files->len + 1);
      File file = { g_strdup (now->label), g_strdup (now->text), NULL };

      g_ptr_array_add (self->files, g_memdup2 (&file, sizeof file));
    }
  return TRUE;
}

static void
turn_to (CirOpenFiles *self, guint file, gboolean has_changed)
{
  if (file != self->shown && cir_session_is_busy (self->session))
    has_changed |= take_files (self);
  if (file > self->files->len)
    file = 0;
  if (file == self->shown && !has_changed)
    return;
  self->shown = file;
  g_signal_emit (self, changed_signal, 0);
}

/* A return to the step on show before an edit must not take the snippet from whoever is typing. */
static void
moved_cb (CirOpenFiles *self)
{
  CirRange range = cir_scheduler_get_range (cir_session_get_scheduler (self->session));

  if (range.line != 0 && !cir_session_is_returning (self->session) &&
      !cir_view_hides (self->view, CIR_HIDING_RUN))
    cir_open_files_show (self, range.file);
}

static void
pointed_cb (CirOpenFiles *self)
{
  CirRange range = cir_view_get_pointed (self->view);

  turn_to (self, range.line != 0 ? range.file : self->chosen, FALSE);
}

static void
show_snippet (CirOpenFiles *self)
{
  cir_open_files_show (self, 0);
}

static void
finished_cb (CirOpenFiles *self)
{
  turn_to (self, self->shown, take_files (self));
}

static void
loaded_cb (CirOpenFiles *self)
{
  gboolean had_files = self->files->len > 0;

  g_ptr_array_set_size (self->files, 0);
  turn_to (self, 0, had_files);
}

static void
cir_open_files_finalize (GObject *object)
{
  CirOpenFiles *self = CIR_OPEN_FILES (object);

  g_ptr_array_unref (self->files);
  g_object_unref (self->view);

  G_OBJECT_CLASS (cir_open_files_parent_class)->finalize (object);
}

static void
cir_open_files_class_init (CirOpenFilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_open_files_finalize;

  changed_signal = g_signal_new ("changed", CIR_TYPE_OPEN_FILES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
cir_open_files_init (CirOpenFiles *self)
{
  self->files = g_ptr_array_new_with_free_func (free_file);
}

CirOpenFiles *
cir_open_files_new (CirView *view)
{
  CirOpenFiles *self = g_object_new (CIR_TYPE_OPEN_FILES, NULL);

  self->view = g_object_ref (view);
  self->session = cir_view_get_session (view);
  cir_listen (cir_session_get_scheduler (self->session), "changed", moved_cb, self);
  cir_listen (view, "notify::pointed", pointed_cb, self);
  cir_listen (self->session, "restarted", show_snippet, self);
  cir_listen (view, "notify::unlocked", show_snippet, self);
  cir_listen (self->session, "finished", finished_cb, self);
  cir_listen (self->session, "loaded", loaded_cb, self);
  return self;
}

guint
cir_open_files_get_last (CirOpenFiles *self)
{
  return self->files->len;
}

const char *
cir_open_files_get_name (CirOpenFiles *self, guint file)
{
  return ((File *) self->files->pdata[file - 1])->name;
}

GtkSourceBuffer *
cir_open_files_dup_buffer (CirOpenFiles *self, guint number)
{
  File *file = self->files->pdata[number - 1];

  if (cir_view_hides (self->view, CIR_HIDING_RUN))
    return cir_code_buffer_new_copy (file->text, TRUE);
  if (file->buffer == NULL)
    file->buffer = cir_code_buffer_new_copy (file->text, FALSE);
  return g_object_ref (file->buffer);
}

guint
cir_open_files_get_shown (CirOpenFiles *self)
{
  return self->shown;
}

void
cir_open_files_show (CirOpenFiles *self, guint file)
{
  self->chosen = file;
  turn_to (self, file, FALSE);
}
