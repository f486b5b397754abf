#include "config.h"

#include "activities/exercises/cir-hand-ins.h"

#include <glib/gi18n.h>

#include "activities/exercises/cir-exercise.h"
#include "files/cir-source-file.h"

/* Someone may choose their whole home folder. */
#define MAX_VISITS (5 * CIR_HAND_INS_MAX)

typedef struct
{
  GPtrArray *files;
  guint n_visits;
} Search;

static void
free_hand_in (gpointer data)
{
  CirHandIn *self = data;

  g_free (self->path);
  g_free (self->name);
  g_free (self);
}

static void
add_file (Search *search, const char *path, const char *name, gboolean found)
{
  CirHandIn *file = g_new0 (CirHandIn, 1);

  file->path = g_strdup (path);
  file->name = g_filename_display_name (name);
  file->found = found;
  g_ptr_array_add (search->files, file);
}

/* What archives, systems and editors leave around, and the teacher's own files. */
static gboolean
is_clutter (const char *name)
{
  static const char *const patterns[] = {
    ".*", "*~", "__macosx", "node_modules", "thumbs.db", "desktop.ini", "*.csv",
  };
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
    if (g_pattern_match_simple (patterns[i], lower))
      return TRUE;
  return cir_exercise_is_path (name);
}

static gboolean
is_overfull (const Search *search)
{
  return search->files->len > CIR_HAND_INS_MAX || search->n_visits > MAX_VISITS;
}

/* A link to a folder is not followed, as it may lead in a circle. It and a folder that cannot be
 * read are listed like files, so that each gets a row with its reason. */
static gboolean
add_folder (Search *search, const char *folder, const char *prefix, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, error);
  const char *entry;

  while (dir != NULL && !is_overfull (search) && (entry = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, entry, NULL);
      g_autofree char *name = g_build_filename (prefix, entry, NULL);

      search->n_visits++;
      if (!is_clutter (entry) &&
          (g_file_test (path, G_FILE_TEST_IS_SYMLINK) || !add_folder (search, path, name, NULL)))
        add_file (search, path, name, TRUE);
    }
  return dir != NULL;
}

/* As a file manager sorts them, so that "2" comes before "10", and whatever the letter case. */
static int
compare_names (gconstpointer a, gconstpointer b)
{
  const char *names[] = { (*(CirHandIn *const *) a)->name, (*(CirHandIn *const *) b)->name };
  g_autofree char *plain_a = g_str_to_ascii (names[0], "C");
  g_autofree char *plain_b = g_str_to_ascii (names[1], "C");
  g_autofree char *lower_a = g_ascii_strdown (plain_a, -1);
  g_autofree char *lower_b = g_ascii_strdown (plain_b, -1);
  g_autofree char *key_a = g_utf8_collate_key_for_filename (lower_a, -1);
  g_autofree char *key_b = g_utf8_collate_key_for_filename (lower_b, -1);
  int order = strcmp (key_a, key_b);

  return order != 0 ? order : strcmp (names[0], names[1]);
}

GPtrArray *
cir_hand_ins_list (const char *const *paths, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (free_hand_in);
  Search search = { files, 0 };

  for (const char *const *path = paths; *path != NULL; path++)
    {
      guint first = files->len;

      if (g_str_equal (*path, "-"))
        add_file (&search, *path, "<stdin>", FALSE);
      else if (!add_folder (&search, *path, paths[1] == NULL ? "" : *path, NULL))
        add_file (&search, *path, *path, FALSE);
      else if (files->len > first)
        qsort (files->pdata + first, files->len - first, sizeof (gpointer), compare_names);

      if (search.n_visits > 0 && is_overfull (&search))
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                       _ ("There are too many files: up to %d can be marked at once."),
                       CIR_HAND_INS_MAX);
          return NULL;
        }
    }

  if (files->len == 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("The folder has no files to mark."));
      return NULL;
    }
  return g_steal_pointer (&files);
}

char *
cir_hand_in_read (const CirHandIn *self, GError **error)
{
  g_autoptr (GFile) file = NULL;

  if (!self->found && g_str_equal (self->path, "-"))
    return cir_source_file_read_stdin (error);

  /* Opening a pipe that came out of an archive would wait for ever. */
  if (self->found && g_file_test (self->path, G_FILE_TEST_EXISTS) &&
      !g_file_test (self->path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                           _ ("This is not an ordinary file."));
      return NULL;
    }

  /* The default VFS would first look for the desktop's network mounts, which is slow. */
  file = g_vfs_get_file_for_path (g_vfs_get_local (), self->path);
  return cir_source_file_read (file, error);
}
