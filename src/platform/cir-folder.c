#include "platform/cir-folder.h"

#include <string.h>

#include "platform/cir-system.h"

#define MAX_FILE_BYTES ((gsize) CIR_FOLDER_MAX_FILE_MB << 20)
#define MAX_TOTAL_BYTES ((gsize) CIR_FOLDER_MAX_TOTAL_MB << 20)
#define MAX_PATH_BYTES 4096

typedef struct
{
  CirEntryKind kind;
  GBytes *contents; /* (nullable) */
} Entry;

struct _CirFolder
{
  GObject parent_instance;

  char *file;
  GMutex lock;
  GHashTable *entries; /* by relative path */
  gsize total;
};

G_DEFINE_FINAL_TYPE (CirFolder, cir_folder, G_TYPE_OBJECT)

const char *const cir_entry_kind_names[] = {
  "missing", "file", "folder", "outside", "link", "large", "excess", "unreadable", NULL,
};

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  g_bytes_unref (entry->contents);
  g_free (entry);
}

static GFile *
get_file (const char *path)
{
  /* The default VFS would first look for the desktop's network mounts, which is slow. */
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

static char *
dup_root (CirFolder *self)
{
  g_autofree char *file = cir_system_resolve_links (self->file);

  return g_path_get_dirname (file);
}

static gboolean
is_within (const char *path, const char *root)
{
  g_autoptr (GFile) inner = get_file (path);
  g_autoptr (GFile) outer = get_file (root);

  return g_file_equal (inner, outer) || g_file_has_prefix (inner, outer);
}

static Entry
read_file (GFile *file)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autofree char *bytes = g_malloc (MAX_FILE_BYTES + 1);
  gsize length;

  if (stream == NULL || !g_input_stream_read_all (G_INPUT_STREAM (stream), bytes,
                                                  MAX_FILE_BYTES + 1, &length, NULL, NULL))
    return (Entry){ CIR_ENTRY_UNREADABLE, NULL };
  if (length > MAX_FILE_BYTES)
    return (Entry){ CIR_ENTRY_LARGE, NULL };
  return (Entry){ CIR_ENTRY_FILE, g_bytes_new (bytes, length) };
}

static Entry
list_folder (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GString *names;

  if (folder == NULL)
    return (Entry){ CIR_ENTRY_UNREADABLE, NULL };

  names = g_string_new (NULL);
  for (const char *name; names->len < MAX_FILE_BYTES && (name = g_dir_read_name (folder)) != NULL;)
    g_string_append_printf (names, "%s/", name);
  return (Entry){ CIR_ENTRY_FOLDER, g_string_free_to_bytes (names) };
}

/* Follows the links one part at a time, so that nothing past one that leads out is even probed.
 * Returns: (nullable): the path with no links in it, or NULL if it leaves @root */
static char *
resolve_within (const char *root, GStrv parts)
{
  g_autofree char *resolved = g_strdup (root);

  for (; *parts != NULL; parts++)
    {
      g_autofree char *next = g_build_filename (resolved, *parts, NULL);

      g_free (resolved);
      resolved = cir_system_resolve_links (next);
      if (!is_within (resolved, root))
        return NULL;
    }
  return g_steal_pointer (&resolved);
}

static Entry
read_entry (CirFolder *self, const char *path)
{
  g_autofree char *root = dup_root (self);
  g_auto (GStrv) parts = g_strsplit_set (path, "/" G_DIR_SEPARATOR_S, -1);
  g_autofree char *resolved = NULL;
  g_autoptr (GFile) file = NULL;

  if (g_path_is_absolute (path) || g_strv_contains ((const char *const *) parts, ".."))
    return (Entry){ CIR_ENTRY_OUTSIDE, NULL };
  resolved = resolve_within (root, parts);
  if (resolved == NULL)
    return (Entry){ CIR_ENTRY_LINK, NULL };

  file = get_file (resolved);
  switch (g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL))
    {
    case G_FILE_TYPE_REGULAR:
      return read_file (file);
    case G_FILE_TYPE_DIRECTORY:
      return list_folder (resolved);
    case G_FILE_TYPE_SPECIAL:
      return (Entry){ CIR_ENTRY_UNREADABLE, NULL };
    default:
      return (Entry){ CIR_ENTRY_MISSING, NULL };
    }
}

static const Entry *
remember (CirFolder *self, const char *path)
{
  Entry entry = read_entry (self, path);
  gsize size = entry.contents != NULL ? g_bytes_get_size (entry.contents) : 0;
  Entry *kept;

  if (self->total + size > MAX_TOTAL_BYTES)
    {
      g_clear_pointer (&entry.contents, g_bytes_unref);
      entry.kind = CIR_ENTRY_EXCESS;
    }
  else
    self->total += size;

  kept = g_memdup2 (&entry, sizeof entry);
  g_hash_table_insert (self->entries, g_strdup (path), kept);
  return kept;
}

static void
cir_folder_finalize (GObject *object)
{
  CirFolder *self = CIR_FOLDER (object);

  g_free (self->file);
  g_hash_table_unref (self->entries);
  g_mutex_clear (&self->lock);

  G_OBJECT_CLASS (cir_folder_parent_class)->finalize (object);
}

static void
cir_folder_class_init (CirFolderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_folder_finalize;
}

static void
cir_folder_init (CirFolder *self)
{
  g_mutex_init (&self->lock);
  self->entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_entry);
}

CirFolder *
cir_folder_new (const char *file)
{
  CirFolder *self = g_object_new (CIR_TYPE_FOLDER, NULL);

  self->file = g_strdup (file);
  return self;
}

CirEntryKind
cir_folder_look_up (CirFolder *self, const char *path, GBytes **contents)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  const Entry *entry = g_hash_table_lookup (self->entries, path);

  if (entry == NULL && strlen (path) <= MAX_PATH_BYTES &&
      g_hash_table_size (self->entries) < CIR_FOLDER_MAX_PATHS)
    entry = remember (self, path);

  *contents = entry != NULL && entry->contents != NULL ? g_bytes_ref (entry->contents)
                                                       : g_bytes_new (NULL, 0);
  return entry != NULL ? entry->kind : CIR_ENTRY_EXCESS;
}

GStrv
cir_folder_dup_paths (CirFolder *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_autofree char *root = dup_root (self);
  GHashTableIter iter;
  const char *path;
  const Entry *entry;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, (gpointer *) &path, (gpointer *) &entry))
    {
      g_autofree char *whole = g_build_filename (root, path, NULL);

      if (entry->kind != CIR_ENTRY_OUTSIDE && entry->kind != CIR_ENTRY_LINK)
        g_strv_builder_add (paths, whole);
    }
  return g_strv_builder_end (paths);
}

gboolean
cir_folder_has_changed (CirFolder *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  GHashTableIter iter;
  const char *path;
  const Entry *old;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, (gpointer *) &path, (gpointer *) &old))
    {
      Entry now = old->kind != CIR_ENTRY_EXCESS ? read_entry (self, path) : *old;
      g_autoptr (GBytes) contents = now.contents;

      if (now.kind != old->kind || (contents != NULL && !g_bytes_equal (contents, old->contents)))
        return TRUE;
    }
  return FALSE;
}
