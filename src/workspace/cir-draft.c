#include "config.h"

#include "workspace/cir-draft.h"

#include <glib/gi18n.h>

#include "platform/cir-paths.h"
#include "platform/cir-system.h"
#include "workspace/cir-store.h"

struct CirDraft
{
  char *path;
  CirLock *lock;
};

/* Returns NULL if a running window holds that draft. */
static CirDraft *
try_claim (const char *folder, guint number)
{
  g_autofree char *lock_path = g_strdup_printf ("%s/draft-%u.lock", folder, number);
  CirDraft *self = g_new0 (CirDraft, 1);

  self->path = g_strdup_printf ("%s/draft-%u.ini", folder, number);
  self->lock = cir_system_lock (lock_path, FALSE);
  if (self->lock == NULL)
    g_clear_pointer (&self, cir_draft_free);
  return self;
}

/* Returns: FALSE if a file is left there that must not be replaced */
static gboolean
read_draft (CirDraft *self, CirProfile *profile, CirDraftContents *contents)
{
  g_autofree char *notice = NULL;
  g_autoptr (GKeyFile) store = cir_store_load (
      self->path, "text",
      _ ("The draft of your snippet cannot be read: its file is damaged, or from a newer Ciranda."),
      &notice);
  g_autofree char *uri = NULL;

  if (notice != NULL)
    cir_profile_add_notice (profile, notice);
  if (store == NULL)
    return FALSE;

  uri = g_key_file_get_string (store, CIR_STORE_GROUP, "file", NULL);
  contents->text = g_key_file_get_string (store, CIR_STORE_GROUP, "text", NULL);
  contents->path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  contents->checksum = g_key_file_get_string (store, CIR_STORE_GROUP, "saved-checksum", NULL);
  return TRUE;
}

static gboolean
was_ever_used (const char *folder, guint number)
{
  g_autofree char *lock_path = g_strdup_printf ("%s/draft-%u.lock", folder, number);
  g_autofree char *path = g_strdup_printf ("%s/draft-%u.ini", folder, number);

  return g_file_test (lock_path, G_FILE_TEST_EXISTS) || g_file_test (path, G_FILE_TEST_EXISTS);
}

CirDraft *
cir_draft_claim (CirProfile *profile, CirDraftContents *contents)
{
  g_autofree char *folder = cir_paths_dup_own (CIR_OWN_FOLDER_WORK, "drafts");
  CirDraft *best = NULL;

  g_mkdir_with_parents (folder, 0700);
  for (guint number = 1; best == NULL || (!cir_draft_contents_is_modified (contents) &&
                                          was_ever_used (folder, number));
       number++)
    {
      g_autoptr (CirDraft) draft = try_claim (folder, number);
      g_auto (CirDraftContents) found = { 0 };

      if (draft == NULL || !read_draft (draft, profile, &found) ||
          (best != NULL && !cir_draft_contents_is_modified (&found)))
        continue;

      g_clear_pointer (&best, cir_draft_free);
      cir_draft_contents_clear (contents);
      best = g_steal_pointer (&draft);
      *contents = found;
      found = (CirDraftContents){ 0 };
    }
  return best;
}

void
cir_draft_free (CirDraft *self)
{
  g_clear_pointer (&self->lock, cir_system_unlock);
  g_free (self->path);
  g_free (self);
}

gboolean
cir_draft_write (CirDraft *self, const CirDraftContents *contents, GError **error)
{
  g_autoptr (GKeyFile) store = g_key_file_new ();

  if (contents->path != NULL)
    {
      g_autofree char *uri = g_filename_to_uri (contents->path, NULL, NULL);

      g_key_file_set_string (store, CIR_STORE_GROUP, "file", uri);
    }
  if (contents->checksum != NULL)
    g_key_file_set_string (store, CIR_STORE_GROUP, "saved-checksum", contents->checksum);
  g_key_file_set_string (store, CIR_STORE_GROUP, "text", contents->text);
  return cir_store_save (store, self->path, error);
}

char *
cir_draft_checksum (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\r\n", -1);
  g_autofree char *as_read = g_strjoinv ("\n", lines);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, as_read, -1);
}

gboolean
cir_draft_contents_is_modified (const CirDraftContents *contents)
{
  g_autofree char *checksum = NULL;

  if (contents->text == NULL)
    return FALSE;
  checksum = cir_draft_checksum (contents->text);
  return g_strcmp0 (checksum, contents->checksum) != 0;
}

void
cir_draft_contents_mark_saved (CirDraftContents *contents)
{
  g_free (contents->checksum);
  contents->checksum = cir_draft_checksum (contents->text);
}

void
cir_draft_contents_clear (CirDraftContents *contents)
{
  g_clear_pointer (&contents->text, g_free);
  g_clear_pointer (&contents->path, g_free);
  g_clear_pointer (&contents->checksum, g_free);
}
