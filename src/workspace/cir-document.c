#include "config.h"

#include "workspace/cir-document.h"

#include <glib/gi18n.h>

#include "common/cir-listen.h"
#include "files/cir-source-file.h"
#include "platform/cir-save.h"
#include "workspace/cir-draft.h"

#define DRAFT_DELAY_MS 250

struct _CirDocument
{
  GObject parent_instance;

  CirSession *session;
  CirDraft *draft;
  CirDraftContents contents;
  GFileMonitor *monitor;
  char *theirs; /* in a conflict, what the file holds */
  guint draft_source;
  gboolean draft_behind;
  gboolean draft_failing;
  gboolean modified;
};

enum
{
  CHANGED,
  MESSAGE,
  N_SIGNALS
};

G_DEFINE_FINAL_TYPE (CirDocument, cir_document, G_TYPE_OBJECT)

static guint signals[N_SIGNALS];

static void
write_draft_cb (gpointer data)
{
  CirDocument *self = data;
  gboolean was_failing = self->draft_failing;

  self->draft_source = 0;
  self->draft_failing = !cir_document_flush (self, NULL);
  if (self->draft_failing && !was_failing)
    g_signal_emit (self, signals[MESSAGE], 0,
                   _ ("The draft cannot be kept: the disk is full or read-only."));
}

static void
contents_changed (CirDocument *self)
{
  self->modified = cir_draft_contents_is_modified (&self->contents);
  self->draft_behind = TRUE;
  if (self->draft_source == 0)
    self->draft_source = g_timeout_add_once (DRAFT_DELAY_MS, write_draft_cb, self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
set_text (CirDocument *self, const char *text)
{
  g_free (self->contents.text);
  self->contents.text = g_strdup (text);
}

static void
mark_saved (CirDocument *self)
{
  g_clear_pointer (&self->theirs, g_free);
  cir_draft_contents_mark_saved (&self->contents);
  contents_changed (self);
}

static char *
read_text (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return cir_source_file_read (file, error);
}

static void
file_changed_cb (CirDocument *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_DELETED)
    cir_document_check_file (self);
}

static void
set_path (CirDocument *self, const char *path)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  g_free (self->contents.path);
  self->contents.path = file != NULL ? g_file_get_path (file) : NULL;
  g_clear_object (&self->monitor);
  if (file != NULL)
    self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    cir_listen (self->monitor, "changed", file_changed_cb, self);
}

static void
source_changed_cb (CirDocument *self)
{
  const char *source = cir_session_get_source (self->session);

  if (!cir_document_is_in_front (self) || g_strcmp0 (source, self->contents.text) == 0)
    return;

  set_text (self, source);
  contents_changed (self);
}

static void
owner_changed_cb (CirDocument *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
cir_document_dispose (GObject *object)
{
  CirDocument *self = CIR_DOCUMENT (object);

  cir_document_flush (self, NULL);
  g_clear_object (&self->monitor);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (cir_document_parent_class)->dispose (object);
}

static void
cir_document_finalize (GObject *object)
{
  CirDocument *self = CIR_DOCUMENT (object);

  cir_draft_contents_clear (&self->contents);
  cir_draft_free (self->draft);
  g_free (self->theirs);

  G_OBJECT_CLASS (cir_document_parent_class)->finalize (object);
}

static void
cir_document_class_init (CirDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cir_document_dispose;
  G_OBJECT_CLASS (klass)->finalize = cir_document_finalize;

  signals[CHANGED] = g_signal_new ("changed", CIR_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[MESSAGE] = g_signal_new ("message", CIR_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
cir_document_init (CirDocument *self)
{
}

CirDocument *
cir_document_new (CirSession *session, CirProfile *profile)
{
  CirDocument *self = g_object_new (CIR_TYPE_DOCUMENT, NULL);

  self->session = g_object_ref (session);
  self->draft = cir_draft_claim (profile, &self->contents);
  self->modified = cir_draft_contents_is_modified (&self->contents);
  set_path (self, self->contents.path);
  cir_listen (session, "notify::source", source_changed_cb, self);
  cir_listen (session, "notify::owner", owner_changed_cb, self);
  return self;
}

gboolean
cir_document_exists (CirDocument *self)
{
  return self->contents.text != NULL;
}

gboolean
cir_document_is_in_front (CirDocument *self)
{
  return cir_session_get_owner (self->session) == CIR_OWNER_DOCUMENT;
}

gboolean
cir_document_is_modified (CirDocument *self)
{
  return self->modified;
}

const char *
cir_document_get_path (CirDocument *self)
{
  return self->contents.path;
}

const char *
cir_document_get_text (CirDocument *self)
{
  return cir_document_exists (self) ? self->contents.text : "";
}

char *
cir_document_dup_name (CirDocument *self)
{
  if (self->contents.path == NULL)
    return g_strdup (_ ("My Snippet"));
  return g_filename_display_basename (self->contents.path);
}

void
cir_document_show (CirDocument *self)
{
  g_autofree char *name = cir_document_dup_name (self);
  g_autofree char *text = g_strdup (cir_document_get_text (self));

  cir_session_load_file (self->session, CIR_OWNER_DOCUMENT, name, text, self->contents.path);
}

void
cir_document_start (CirDocument *self, const char *text)
{
  set_path (self, NULL);
  set_text (self, "");
  mark_saved (self);
  set_text (self, text);
  contents_changed (self);
  cir_document_show (self);
}

gboolean
cir_document_open (CirDocument *self, const char *path, GError **error)
{
  g_autofree char *text = read_text (path, error);

  if (text == NULL)
    return FALSE;

  set_path (self, path);
  set_text (self, text);
  mark_saved (self);
  cir_document_show (self);
  return TRUE;
}

gboolean
cir_document_save (CirDocument *self, const char *path, GError **error)
{
  g_autofree char *name = NULL;

  g_return_val_if_fail (cir_document_exists (self), FALSE);

  if (!cir_save_text (path, self->contents.text, error))
    return FALSE;

  set_path (self, path);
  mark_saved (self);
  name = cir_document_dup_name (self);
  if (cir_document_is_in_front (self))
    {
      cir_session_set_title (self->session, name);
      cir_session_set_path (self->session, self->contents.path);
    }
  return TRUE;
}

/* The text is now the only copy, and so counts as unsaved. */
static void
lose_file (CirDocument *self)
{
  if (self->contents.checksum == NULL)
    return;

  g_clear_pointer (&self->contents.checksum, g_free);
  g_clear_pointer (&self->theirs, g_free);
  contents_changed (self);
  g_signal_emit (self, signals[MESSAGE], 0,
                 _ ("The file is gone or unreadable. Your text is still here."));
}

static gboolean
is_known (const char *text, const char *checksum)
{
  g_autofree char *actual = cir_draft_checksum (text);

  return g_strcmp0 (actual, checksum) == 0;
}

void
cir_document_check_file (CirDocument *self)
{
  g_autofree char *text = NULL;

  if (self->contents.path == NULL)
    return;

  text = read_text (self->contents.path, NULL);
  if (text == NULL)
    {
      lose_file (self);
      return;
    }

  g_clear_pointer (&self->theirs, g_free);
  if (g_strcmp0 (text, self->contents.text) == 0)
    mark_saved (self);
  else if (!is_known (text, self->contents.checksum))
    self->theirs = g_steal_pointer (&text);

  if (self->theirs != NULL && !self->modified)
    {
      cir_document_take_theirs (self);
      g_signal_emit (self, signals[MESSAGE], 0, _ ("The file changed on disk and was reloaded."));
    }
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
cir_document_has_conflict (CirDocument *self)
{
  return self->theirs != NULL;
}

void
cir_document_take_theirs (CirDocument *self)
{
  g_autofree char *text = g_steal_pointer (&self->theirs);

  g_return_if_fail (text != NULL);

  set_text (self, text);
  mark_saved (self);
  /* As an edit, so that it can be undone. */
  if (cir_document_is_in_front (self))
    cir_session_set_source (self->session, text);
}

void
cir_document_keep_mine (CirDocument *self)
{
  g_autofree char *text = g_steal_pointer (&self->theirs);

  g_return_if_fail (text != NULL);

  g_free (self->contents.checksum);
  self->contents.checksum = cir_draft_checksum (text);
  contents_changed (self);
}

gboolean
cir_document_flush (CirDocument *self, GError **error)
{
  g_clear_handle_id (&self->draft_source, g_source_remove);
  if (self->draft_behind)
    self->draft_behind = !cir_draft_write (self->draft, &self->contents, error);
  return !self->draft_behind;
}
