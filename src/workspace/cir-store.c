#include "config.h"

#include "workspace/cir-store.h"

#include <glib/gi18n.h>

#include "platform/cir-save.h"

#define FORMAT 1

static gboolean
is_sound (GKeyFile *store, const char *needed_key)
{
  g_autofree char *value = NULL;
  g_autoptr (GError) error = NULL;

  if (needed_key != NULL)
    value = g_key_file_get_string (store, CIR_STORE_GROUP, needed_key, &error);
  return error == NULL && g_key_file_get_integer (store, CIR_STORE_GROUP, "format", NULL) == FORMAT;
}

GKeyFile *
cir_store_load (const char *path, const char *needed_key, const char *complaint, char **notice)
{
  g_autoptr (GKeyFile) store = g_key_file_new ();
  g_autofree char *aside = NULL;
  g_autofree char *remedy = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS) ||
      (g_key_file_load_from_file (store, path, G_KEY_FILE_NONE, NULL) &&
       is_sound (store, needed_key)))
    return g_steal_pointer (&store);

  aside = cir_save_set_aside (path, "unreadable", NULL);
  if (aside != NULL)
    remedy = g_strdup_printf (_ ("It has been set aside as %s."), aside);
  *notice = g_strjoin (" ", complaint, remedy, NULL);
  return aside != NULL ? g_key_file_new () : NULL;
}

gboolean
cir_store_save (GKeyFile *store, const char *path, GError **error)
{
  g_autofree char *text = NULL;

  g_key_file_set_integer (store, CIR_STORE_GROUP, "format", FORMAT);
  text = g_key_file_to_data (store, NULL, NULL);
  return cir_save_own_text (path, text, error);
}
