#include "config.h"

#include "lessons/cir-library.h"

#include <glib/gi18n.h>
#include <string.h>

#include "cir-course-resources.h"
#include "common/cir-listen.h"
#include "lessons/cir-lesson-file.h"

#define RESOURCES "/app/ciranda/Ciranda/course/"
#define EXERCISE_SUFFIX ".exercise"
#define MAX_FILES 500

/* An editor saves in several steps; the folder is read once they are over. */
#define SETTLE_MS 200

struct _CirLibrary
{
  GObject parent_instance;

  GPtrArray *lessons; /* of CirLesson, the teacher's first */
  guint n_own;
  char *folder;
  GPtrArray *files;     /* of paths, sorted */
  GPtrArray *exercises; /* of paths, ending with NULL */
  GPtrArray *problems;  /* of messages, likewise */
  GPtrArray *monitors;
  guint reload_source;
};

static void cir_library_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (CirLibrary,
                               cir_library,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      cir_library_list_model_init))

enum
{
  SIGNAL_RELOADED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* As a file manager sorts them, so that "2" comes before "10". */
static int
compare_names (gconstpointer a, gconstpointer b)
{
  g_autofree char *name_a = g_filename_display_name (*(char *const *) a);
  g_autofree char *name_b = g_filename_display_name (*(char *const *) b);
  g_autofree char *key_a = g_utf8_collate_key_for_filename (name_a, -1);
  g_autofree char *key_b = g_utf8_collate_key_for_filename (name_b, -1);

  return strcmp (key_a, key_b);
}

static int
compare_bytes (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* Their names are a number that orders them, a hyphen and the id. */
static void
load_built_in (CirLibrary *self)
{
  GResource *resource = cir_course_files_get_resource ();
  g_auto (GStrv) names = g_resource_enumerate_children (resource, RESOURCES, 0, NULL);

  qsort (names, g_strv_length (names), sizeof *names, compare_bytes);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (RESOURCES, *name, NULL);
      g_autoptr (GBytes) bytes = g_resource_lookup_data (resource, path, 0, NULL);
      const char *start = strchr (*name, '-') + 1;
      g_autofree char *id = g_strndup (start, strlen (start) - strlen (CIR_LESSON_SUFFIX));
      g_autoptr (GError) error = NULL;
      CirLesson *lesson = cir_lesson_parse (id, *name, g_bytes_get_data (bytes, NULL), -1, &error);

      if (lesson != NULL)
        g_ptr_array_add (self->lessons, lesson);
      else
        g_critical ("%s", error->message);
    }
}

/* Editors leave hidden copies around. */
static gboolean
is_lesson_name (const char *name)
{
  return name[0] != '.' && cir_lesson_is_file_name (name);
}

static gboolean
is_listed_name (const char *name)
{
  return is_lesson_name (name) ||
         (name[0] != '.' && cir_lesson_file_has_suffix (name, EXERCISE_SUFFIX));
}

static GPtrArray *
list_files (const char *folder, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, error);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  if (dir == NULL)
    return NULL;
  while (paths->len <= MAX_FILES && (name = g_dir_read_name (dir)) != NULL)
    if (is_listed_name (name))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));

  if (paths->len == 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("This folder has no file whose name ends in “%s”."), CIR_LESSON_SUFFIX);
  else if (paths->len > MAX_FILES)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("A folder may hold up to %d lessons."),
                 MAX_FILES);
  else
    {
      g_ptr_array_sort (paths, compare_names);
      return g_steal_pointer (&paths);
    }
  return NULL;
}

static void
load_file (CirLibrary *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  CirLesson *lesson = cir_lesson_load (path, &error);

  if (lesson == NULL)
    cir_library_add_problem (self, error->message);
  else if (cir_library_find (self, cir_lesson_get_id (lesson)) == NULL)
    g_ptr_array_insert (self->lessons, (int) self->n_own++, lesson);
  else
    g_object_unref (lesson);
}

static void
load_folder (CirLibrary *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) paths = list_files (self->folder, &error);

  if (paths == NULL)
    cir_library_add_problem (self, error->message);

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    if (cir_lesson_is_file_name (paths->pdata[i]))
      load_file (self, paths->pdata[i]);
    else
      g_ptr_array_add (self->exercises, g_strdup (paths->pdata[i]));
}

static void
reload_cb (gpointer user_data)
{
  CirLibrary *self = user_data;

  self->reload_source = 0;
  cir_library_reload (self);
}

static void
file_changed_cb (CirLibrary *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (!is_listed_name (name))
    return;
  g_clear_handle_id (&self->reload_source, g_source_remove);
  self->reload_source = g_timeout_add_once (SETTLE_MS, reload_cb, self);
}

static void
free_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static void
watch (CirLibrary *self, const char *path, gboolean is_folder)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GFileMonitor *monitor = is_folder
                              ? g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, NULL)
                              : g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor == NULL)
    return;
  cir_listen (monitor, "changed", file_changed_cb, self);
  g_ptr_array_add (self->monitors, monitor);
}

static void
follow_sources (CirLibrary *self)
{
  g_ptr_array_set_size (self->monitors, 0);
  if (self->folder != NULL)
    watch (self, self->folder, TRUE);
  for (guint i = 0; i < self->files->len; i++)
    watch (self, self->files->pdata[i], FALSE);
  cir_library_reload (self);
}

static GType
cir_library_get_item_type (GListModel *model)
{
  return CIR_TYPE_LESSON;
}

static guint
cir_library_get_n_items (GListModel *model)
{
  return CIR_LIBRARY (model)->lessons->len;
}

static gpointer
cir_library_get_item (GListModel *model, guint position)
{
  GPtrArray *lessons = CIR_LIBRARY (model)->lessons;

  return position < lessons->len ? g_object_ref (lessons->pdata[position]) : NULL;
}

static void
cir_library_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = cir_library_get_item_type;
  iface->get_n_items = cir_library_get_n_items;
  iface->get_item = cir_library_get_item;
}

static void
cir_library_finalize (GObject *object)
{
  CirLibrary *self = CIR_LIBRARY (object);

  g_clear_handle_id (&self->reload_source, g_source_remove);
  g_ptr_array_unref (self->monitors);
  g_ptr_array_unref (self->files);
  g_ptr_array_unref (self->lessons);
  g_free (self->folder);
  g_ptr_array_unref (self->exercises);
  g_ptr_array_unref (self->problems);

  G_OBJECT_CLASS (cir_library_parent_class)->finalize (object);
}

static void
cir_library_class_init (CirLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_library_finalize;

  signals[SIGNAL_RELOADED] = g_signal_new ("reloaded", CIR_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 0);
}

static void
cir_library_init (CirLibrary *self)
{
  self->lessons = g_ptr_array_new_with_free_func (g_object_unref);
  self->files = g_ptr_array_new_with_free_func (g_free);
  self->monitors = g_ptr_array_new_with_free_func (free_monitor);
  self->exercises = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->problems = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  load_built_in (self);
}

CirLibrary *
cir_library_new (void)
{
  return g_object_new (CIR_TYPE_LIBRARY, NULL);
}

CirLesson *
cir_library_find (CirLibrary *self, const char *id)
{
  g_return_val_if_fail (CIR_IS_LIBRARY (self), NULL);

  for (guint i = 0; i < self->lessons->len; i++)
    if (g_strcmp0 (cir_lesson_get_id (self->lessons->pdata[i]), id) == 0)
      return self->lessons->pdata[i];
  return NULL;
}

CirLesson *
cir_library_get_next (CirLibrary *self, CirLesson *lesson, gboolean first_class)
{
  guint start = 0;

  g_return_val_if_fail (CIR_IS_LIBRARY (self), NULL);

  if (lesson != NULL && g_ptr_array_find (self->lessons, lesson, &start))
    start++;
  for (guint i = start; i < self->lessons->len; i++)
    if (!first_class || cir_lesson_get_text (self->lessons->pdata[i], NULL)->first_class)
      return self->lessons->pdata[i];
  return NULL;
}

void
cir_library_reload (CirLibrary *self)
{
  guint removed;

  g_return_if_fail (CIR_IS_LIBRARY (self));

  g_clear_handle_id (&self->reload_source, g_source_remove);
  removed = self->n_own;
  g_ptr_array_remove_range (self->lessons, 0, removed);
  self->n_own = 0;
  g_ptr_array_set_size (self->exercises, 0);
  g_ptr_array_set_size (self->problems, 0);
  if (self->folder != NULL)
    load_folder (self);
  for (guint i = 0; i < self->files->len; i++)
    if (!cir_library_is_in_folder (self, self->files->pdata[i]) &&
        g_file_test (self->files->pdata[i], G_FILE_TEST_EXISTS))
      load_file (self, self->files->pdata[i]);

  g_list_model_items_changed (G_LIST_MODEL (self), 0, removed, self->n_own);
  g_signal_emit (self, signals[SIGNAL_RELOADED], 0);
}

void
cir_library_set_folder (CirLibrary *self, const char *path)
{
  g_autoptr (GFile) folder = path != NULL ? g_file_new_for_path (path) : NULL;

  g_return_if_fail (CIR_IS_LIBRARY (self));

  g_free (self->folder);
  self->folder = folder != NULL ? g_file_get_path (folder) : NULL;
  follow_sources (self);
}

gboolean
cir_library_is_in_folder (CirLibrary *self, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *folder = g_path_get_dirname (absolute);
  g_autofree char *name = g_path_get_basename (absolute);

  return g_strcmp0 (folder, self->folder) == 0 && is_lesson_name (name);
}

void
cir_library_set_files (CirLibrary *self, const char *const *paths)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  gboolean same = TRUE;

  g_return_if_fail (CIR_IS_LIBRARY (self));

  for (; *paths != NULL; paths++)
    if (!g_ptr_array_find_with_equal_func (files, *paths, g_str_equal, NULL))
      {
        same = same && g_ptr_array_find_with_equal_func (self->files, *paths, g_str_equal, NULL);
        g_ptr_array_add (files, g_strdup (*paths));
      }
  if (same && files->len == self->files->len)
    return;

  g_ptr_array_sort (files, compare_names);
  g_ptr_array_unref (self->files);
  self->files = g_steal_pointer (&files);
  follow_sources (self);
}

const char *
cir_library_get_folder (CirLibrary *self)
{
  g_return_val_if_fail (CIR_IS_LIBRARY (self), NULL);

  return self->folder;
}

const char *const *
cir_library_get_problems (CirLibrary *self)
{
  g_return_val_if_fail (CIR_IS_LIBRARY (self), NULL);

  return (const char *const *) self->problems->pdata;
}

void
cir_library_add_problem (CirLibrary *self, const char *message)
{
  g_return_if_fail (CIR_IS_LIBRARY (self));

  g_ptr_array_add (self->problems, g_strdup (message));
}

const char *const *
cir_library_get_exercise_paths (CirLibrary *self)
{
  g_return_val_if_fail (CIR_IS_LIBRARY (self), NULL);

  return (const char *const *) self->exercises->pdata;
}
