#include "config.h"

#include "lessons/cir-library.h"

#include <glib/gi18n.h>
#include <string.h>

#include "cir-course-resources.h"
#include "common/cir-listen.h"

#define RESOURCES "/app/ciranda/Ciranda/course/"
#define MAX_FILES 500

/* An editor saves in several steps; the folder is read once they are over. */
#define SETTLE_MS 200

struct _CirLibrary
{
  GObject parent_instance;

  GPtrArray *lessons; /* of CirLesson, the folder's first */
  guint n_from_folder;
  char *folder;
  GStrv problems;
  GFileMonitor *monitor;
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

/* Notepad adds ".txt" unasked, and editors leave hidden copies around. */
static gboolean
is_lesson_name (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return name[0] != '.' && (g_str_has_suffix (lower, CIR_LESSON_SUFFIX) ||
                            g_str_has_suffix (lower, CIR_LESSON_SUFFIX ".txt"));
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
    if (is_lesson_name (name))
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
load_folder (CirLibrary *self, GStrvBuilder *problems)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) paths = list_files (self->folder, &error);

  if (paths == NULL)
    g_strv_builder_add (problems, error->message);

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    {
      CirLesson *lesson = cir_lesson_load (paths->pdata[i], &error);

      if (lesson != NULL)
        g_ptr_array_insert (self->lessons, (int) self->n_from_folder++, lesson);
      else
        g_strv_builder_add (problems, error->message);
      g_clear_error (&error);
    }
}

static void
reload_cb (gpointer user_data)
{
  CirLibrary *self = user_data;

  self->reload_source = 0;
  cir_library_reload (self);
}

static void
folder_changed_cb (CirLibrary *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (!is_lesson_name (name))
    return;
  g_clear_handle_id (&self->reload_source, g_source_remove);
  self->reload_source = g_timeout_add_once (SETTLE_MS, reload_cb, self);
}

static void
stop_watching (CirLibrary *self)
{
  g_clear_handle_id (&self->reload_source, g_source_remove);
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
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

  stop_watching (self);
  g_ptr_array_unref (self->lessons);
  g_free (self->folder);
  g_strfreev (self->problems);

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
  self->problems = g_new0 (char *, 1);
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
  g_autoptr (GStrvBuilder) problems = g_strv_builder_new ();
  guint removed;

  g_return_if_fail (CIR_IS_LIBRARY (self));

  removed = self->n_from_folder;
  g_ptr_array_remove_range (self->lessons, 0, removed);
  self->n_from_folder = 0;
  if (self->folder != NULL)
    load_folder (self, problems);
  g_strfreev (self->problems);
  self->problems = g_strv_builder_end (problems);

  g_list_model_items_changed (G_LIST_MODEL (self), 0, removed, self->n_from_folder);
  g_signal_emit (self, signals[SIGNAL_RELOADED], 0);
}

void
cir_library_set_folder (CirLibrary *self, const char *path)
{
  g_autoptr (GFile) folder = path != NULL ? g_file_new_for_path (path) : NULL;

  g_return_if_fail (CIR_IS_LIBRARY (self));

  stop_watching (self);
  g_clear_pointer (&self->folder, g_free);
  if (folder != NULL)
    {
      self->folder = g_file_get_path (folder);
      self->monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
    }
  if (self->monitor != NULL)
    cir_listen (self->monitor, "changed", folder_changed_cb, self);
  cir_library_reload (self);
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

  return (const char *const *) self->problems;
}
