#include "config.h"

#include "platform/cir-save.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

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
    case G_FILE_ERROR_NOENT:
      return _ ("The folder does not exist.");
    case G_FILE_ERROR_ISDIR:
      return _ ("This is a folder, not a file.");
    default:
      return error->message;
    }
}

gboolean
cir_save_bytes (const char *path, const void *bytes, gsize length, GError **error)
{
  g_autofree char *resolved = realpath (path, NULL);
  g_autoptr (GError) cause = NULL;
  GStatBuf status;
  gboolean exists = g_stat (path, &status) == 0;

  /* Renaming over a read-only file would succeed. */
  if (exists && g_access (path, W_OK) != 0)
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_ACCES, _ ("The file is read-only."));
      return FALSE;
    }

  /* Not g_file_replace_contents (), which commits a partial write and may truncate in place. */
  if (g_file_set_contents_full (resolved != NULL ? resolved : path, bytes, (gssize) length,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                exists ? (int) (status.st_mode & 0777) : 0666, &cause))
    return TRUE;

  g_set_error_literal (error, cause->domain, cause->code, describe (cause));
  return FALSE;
}

gboolean
cir_save_text (const char *path, const char *text, GError **error)
{
  return cir_save_bytes (path, text, strlen (text), error);
}
