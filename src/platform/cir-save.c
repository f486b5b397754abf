#include "config.h"

#include "platform/cir-save.h"

#include <glib/gi18n.h>

#include "platform/cir-system.h"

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
