#include "config.h"

#include "workspace/cir-store.h"

#include <glib/gstdio.h>

#define FORMAT 1

static void
set_aside (const char *path)
{
  g_autofree char *aside =
      g_strdup_printf ("%s.unreadable-%" G_GINT64_FORMAT, path, g_get_real_time ());

  g_rename (path, aside);
}

GKeyFile *
cir_store_load (const char *path)
{
  g_autoptr (GKeyFile) store = g_key_file_new ();

  if (g_key_file_load_from_file (store, path, G_KEY_FILE_NONE, NULL) &&
      g_key_file_get_integer (store, CIR_STORE_GROUP, "format", NULL) == FORMAT)
    return g_steal_pointer (&store);

  set_aside (path);
  return g_key_file_new ();
}

gboolean
cir_store_save (GKeyFile *store, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_key_file_set_integer (store, CIR_STORE_GROUP, "format", FORMAT);
  return g_key_file_save_to_file (store, path, error);
}
