#include "config.h"

#include "platform/cir-save.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

static const char *
describe (const GError *error)
{
  switch (error->code)
    {
    case G_FILE_ERROR_NOSPC:
      return _ ("The disk is full.");
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
    case G_FILE_ERROR_ROFS:
      return _ ("The folder is read-only.");
    case G_FILE_ERROR_TXTBSY:
      return _ ("The file cannot be replaced. Another program may have it open.");
    case G_FILE_ERROR_NOENT:
      return _ ("The folder does not exist.");
    case G_FILE_ERROR_ISDIR:
      return _ ("This is a folder, not a file.");
    default:
      return error->message;
    }
}

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;
  g_autoptr (GError) cause =
      g_error_new_literal (G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));

  g_set_error_literal (error, cause->domain, cause->code, describe (cause));
  return FALSE;
}

static gboolean
make_folder_for (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_mkdir_with_parents (folder, 0700) == 0 || fail_with_errno (error);
}

gboolean
cir_save_bytes (const char *path, const void *bytes, gsize length, GError **error)
{
  g_autofree char *resolved = cir_system_resolve_links (path);
  g_autoptr (GError) cause = NULL;

  /* Renaming over a read-only file would succeed. */
  if (cir_system_is_read_only (resolved))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_ACCES, _ ("The file is read-only."));
      return FALSE;
    }

  if (cir_system_replace_file (resolved, bytes, length, &cause))
    return TRUE;

  g_set_error_literal (error, cause->domain, cause->code, describe (cause));
  return FALSE;
}

gboolean
cir_save_text (const char *path, const char *text, GError **error)
{
  return cir_save_bytes (path, text, strlen (text), error);
}

gboolean
cir_save_own_text (const char *path, const char *text, GError **error)
{
  return make_folder_for (path, error) && cir_save_text (path, text, error);
}

CirLock *
cir_save_lock (const char *path)
{
  g_autofree char *lock_path = g_strconcat (path, ".lock", NULL);

  make_folder_for (path, NULL);
  return cir_system_lock (lock_path, TRUE);
}

char *
cir_save_dup_free_path (const char *stem, const char *suffix)
{
  for (guint i = 1;; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s-%u%s", stem, i, suffix);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
}

char *
cir_save_set_aside (const char *path, const char *reason, GError **error)
{
  g_autofree char *stem = g_strjoin (".", path, reason, NULL);
  g_autofree char *aside = cir_save_dup_free_path (stem, "");

  if (g_rename (path, aside) == 0)
    return g_filename_display_name (aside);
  fail_with_errno (error);
  return NULL;
}
