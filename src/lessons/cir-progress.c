#include "config.h"

#include "lessons/cir-progress.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "platform/cir-paths.h"
#include "platform/cir-save.h"

/* The file is {"format": 1, "entries": {"lesson/done/ID": "yes", "lesson/edit/ID": "…", …}}. */
#define FORMAT 1
#define SAVE_DELAY_MS 300
#define BOOKMARK_PREFIX "bookmark/"

struct _CirProgress
{
  GObject parent_instance;

  char *path;
  GHashTable *stored;  /* the file's entries; NULL until it is read */
  GHashTable *unsaved; /* changes since then, in which NULL removes an entry */
  guint save_source;
  gboolean failing;
};

G_DEFINE_FINAL_TYPE (CirProgress, cir_progress, G_TYPE_OBJECT)

enum
{
  SIGNAL_CHANGED,
  SIGNAL_EDITED,
  SIGNAL_BOOKMARKED,
  SIGNAL_PROBLEM,
  SIGNAL_NOTICE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const char *const work_names[] = { "lesson", "exercise" };

static GHashTable *
new_entries (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

static void
report (CirProgress *self, guint signal, const char *format, const char *detail)
{
  g_autofree char *message = g_strdup_printf (format, detail);

  g_signal_emit (self, signals[signal], 0, message);
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

/* Returns: NULL if @text is not progress in this format, which @format then tells if it can */
static GHashTable *
parse_entries (const char *text, gsize length, gint64 *format)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GHashTable) entries = new_entries ();
  JsonObject *root;
  JsonObjectIter iter;
  const char *key;
  JsonNode *value;

  if (!g_utf8_validate_len (text, length, NULL) ||
      !json_parser_load_from_data (parser, text, (gssize) length, NULL) ||
      !holds (json_parser_get_root (parser), JSON_TYPE_OBJECT))
    return NULL;

  root = json_node_get_object (json_parser_get_root (parser));
  if (holds (json_object_get_member (root, "format"), G_TYPE_INT64))
    *format = json_object_get_int_member (root, "format");
  if (*format != FORMAT || !holds (json_object_get_member (root, "entries"), JSON_TYPE_OBJECT))
    return NULL;

  json_object_iter_init (&iter, json_object_get_object_member (root, "entries"));
  while (json_object_iter_next (&iter, &key, &value))
    {
      if (!holds (value, G_TYPE_STRING))
        return NULL;
      g_hash_table_insert (entries, g_strdup (key), json_node_dup_string (value));
    }
  return g_steal_pointer (&entries);
}

static gboolean
set_aside (CirProgress *self, gboolean newer, GError **error)
{
  g_autofree char *aside = cir_save_set_aside (self->path, newer ? "newer" : "damaged", error);

  if (aside == NULL)
    return FALSE;

  report (self, SIGNAL_NOTICE,
          newer ? _ ("Your progress was saved by a newer Ciranda. It has been set aside as %s.")
                : _ ("Your progress file was damaged. It has been set aside as %s."),
          aside);
  return TRUE;
}

/* Returns: (nullable): the id in @key, if that is an edit's */
static const char *
parse_edit_key (const char *key, CirWork *work)
{
  for (guint i = 0; i < G_N_ELEMENTS (work_names); i++)
    {
      g_autofree char *prefix = g_strconcat (work_names[i], "/edit/", NULL);

      *work = i;
      if (g_str_has_prefix (key, prefix))
        return key + strlen (prefix);
    }
  return NULL;
}

static GList *
list_keys (GHashTable *entries)
{
  return g_list_sort (g_hash_table_get_keys (entries), (GCompareFunc) strcmp);
}

static gboolean
keep_rival_edit (CirProgress *self, const char *id, const char *code, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *name = g_path_get_basename (id);
  g_autofree char *stem = g_build_filename (folder, "edits", name, NULL);
  g_autofree char *path = cir_save_dup_free_path (stem, ".js");
  g_autofree char *shown = g_filename_display_name (path);

  if (!cir_save_own_text (path, code, error))
    return FALSE;

  report (self, SIGNAL_NOTICE,
          _ ("Another window edited the same code. Its version has been set aside as %s."), shown);
  return TRUE;
}

/* Where another process has changed the code that is about to be written, saves its version. */
static gboolean
keep_rival_edits (CirProgress *self, GHashTable *on_disk, GError **error)
{
  g_autoptr (GList) keys = list_keys (self->unsaved);

  for (GList *key = keys; key != NULL; key = key->next)
    {
      const char *theirs = g_hash_table_lookup (on_disk, key->data);
      CirWork work;
      const char *id = parse_edit_key (key->data, &work);

      if (id != NULL && theirs != NULL &&
          g_strcmp0 (theirs, g_hash_table_lookup (self->stored, key->data)) != 0 &&
          g_strcmp0 (theirs, g_hash_table_lookup (self->unsaved, key->data)) != 0 &&
          !keep_rival_edit (self, id, theirs, error))
        return FALSE;
    }
  return TRUE;
}

/* Takes in the file's entries. Returns: FALSE if a file is left there that must not be replaced */
static gboolean
read_file (CirProgress *self, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autofree char *text = NULL;
  g_autoptr (GHashTable) entries = NULL;
  gint64 format = 0;
  gsize length;

  if (!g_file_get_contents (self->path, &text, &length, &fault))
    {
      if (g_error_matches (fault, G_FILE_ERROR, G_FILE_ERROR_NOENT) ||
          g_error_matches (fault, G_FILE_ERROR, G_FILE_ERROR_NOTDIR))
        return TRUE;
      g_propagate_error (error, g_steal_pointer (&fault));
      return FALSE;
    }

  entries = parse_entries (text, length, &format);
  if (entries == NULL)
    return set_aside (self, format > FORMAT, error);
  if (!keep_rival_edits (self, entries, error))
    return FALSE;
  g_hash_table_unref (self->stored);
  self->stored = g_steal_pointer (&entries);
  return TRUE;
}

static void
apply_change (gpointer key, gpointer value, gpointer entries)
{
  if (value != NULL)
    g_hash_table_insert (entries, g_strdup (key), g_strdup (value));
  else
    g_hash_table_remove (entries, key);
}

static GHashTable *
dup_entries (CirProgress *self)
{
  GHashTable *entries = new_entries ();

  g_hash_table_foreach (self->stored, apply_change, entries);
  g_hash_table_foreach (self->unsaved, apply_change, entries);
  return entries;
}

static gboolean
write_file (CirProgress *self, GError **error)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (GHashTable) entries = dup_entries (self);
  g_autoptr (GList) keys = list_keys (entries);
  g_autoptr (JsonNode) root = NULL;
  g_autofree char *text = NULL;

  json_builder_begin_object (builder);
  json_builder_add_int_value (json_builder_set_member_name (builder, "format"), FORMAT);
  json_builder_begin_object (json_builder_set_member_name (builder, "entries"));
  for (GList *key = keys; key != NULL; key = key->next)
    json_builder_add_string_value (json_builder_set_member_name (builder, key->data),
                                   g_hash_table_lookup (entries, key->data));
  root = json_builder_get_root (json_builder_end_object (json_builder_end_object (builder)));
  text = json_to_string (root, TRUE);
  if (!cir_save_own_text (self->path, text, error))
    return FALSE;

  g_hash_table_foreach (self->unsaved, apply_change, self->stored);
  g_hash_table_remove_all (self->unsaved);
  return TRUE;
}

/* A failure is told of once, until it is mended. @error: (nullable) */
static void
set_failure (CirProgress *self, const GError *error)
{
  if (self->failing == (error != NULL))
    return;

  self->failing = error != NULL;
  if (error != NULL)
    report (self, SIGNAL_PROBLEM, _ ("Your progress cannot be saved: %s"), error->message);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

/* Tells of each entry that is not as it was @before. */
static void
announce_changes (CirProgress *self, GHashTable *before)
{
  g_autoptr (GHashTable) now = dup_entries (self);
  g_autoptr (GList) keys = g_list_concat (list_keys (before), list_keys (now));
  gboolean changed = FALSE;

  for (GList *key = keys; key != NULL; key = key->next)
    if (g_strcmp0 (g_hash_table_lookup (before, key->data), g_hash_table_lookup (now, key->data)) !=
        0)
      {
        CirWork work;
        const char *id = parse_edit_key (key->data, &work);

        changed = TRUE;
        if (id != NULL)
          g_signal_emit (self, signals[SIGNAL_EDITED], 0, work, id);
        else if (g_str_has_prefix (key->data, BOOKMARK_PREFIX))
          g_signal_emit (self, signals[SIGNAL_BOOKMARKED], 0,
                         (char *) key->data + strlen (BOOKMARK_PREFIX));
      }
  if (changed)
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static const char *
get_entry (CirProgress *self, const char *group, const char *kind, const char *id)
{
  g_autofree char *key = g_strjoin ("/", group, kind, id, NULL);
  g_autoptr (GError) error = NULL;

  if (self->stored == NULL)
    {
      self->stored = new_entries ();
      self->failing = !read_file (self, &error);
      if (self->failing)
        report (self, SIGNAL_NOTICE, _ ("Your progress cannot be read: %s"), error->message);
    }
  return g_hash_table_lookup (
      g_hash_table_contains (self->unsaved, key) ? self->unsaved : self->stored, key);
}

static void
save_cb (gpointer user_data)
{
  CirProgress *self = user_data;

  self->save_source = 0;
  cir_progress_flush (self);
}

static gboolean
set_entry (
    CirProgress *self, const char *group, const char *kind, const char *id, const char *value)
{
  if (g_strcmp0 (get_entry (self, group, kind, id), value) == 0)
    return FALSE;

  g_hash_table_insert (self->unsaved, g_strjoin ("/", group, kind, id, NULL), g_strdup (value));
  if (self->save_source == 0)
    self->save_source = g_timeout_add_once (SAVE_DELAY_MS, save_cb, self);
  return TRUE;
}

static void
cir_progress_dispose (GObject *object)
{
  cir_progress_flush (CIR_PROGRESS (object));

  G_OBJECT_CLASS (cir_progress_parent_class)->dispose (object);
}

static void
cir_progress_finalize (GObject *object)
{
  CirProgress *self = CIR_PROGRESS (object);

  g_free (self->path);
  g_clear_pointer (&self->stored, g_hash_table_unref);
  g_hash_table_unref (self->unsaved);

  G_OBJECT_CLASS (cir_progress_parent_class)->finalize (object);
}

static void
cir_progress_class_init (CirProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cir_progress_dispose;
  G_OBJECT_CLASS (klass)->finalize = cir_progress_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", CIR_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_EDITED] = g_signal_new ("edited", CIR_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_STRING);
  signals[SIGNAL_BOOKMARKED] = g_signal_new ("bookmarked", CIR_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0,
                                             NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_NOTICE] = g_signal_new ("notice", CIR_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SIGNAL_PROBLEM] = g_signal_new ("problem", CIR_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
cir_progress_init (CirProgress *self)
{
  self->unsaved = new_entries ();
}

CirProgress *
cir_progress_new (const char *path)
{
  CirProgress *self = g_object_new (CIR_TYPE_PROGRESS, NULL);

  self->path =
      path != NULL ? g_strdup (path) : cir_paths_dup_own (CIR_OWN_FOLDER_WORK, "progress.json");
  return self;
}

gboolean
cir_progress_is_done (CirProgress *self, CirWork work, const char *id)
{
  g_return_val_if_fail (CIR_IS_PROGRESS (self), FALSE);

  return get_entry (self, work_names[work], "done", id) != NULL;
}

void
cir_progress_set_done (CirProgress *self, CirWork work, const char *id, gboolean done)
{
  g_return_if_fail (CIR_IS_PROGRESS (self));

  if (set_entry (self, work_names[work], "done", id, done ? "yes" : NULL))
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

const char *
cir_progress_get_edit (CirProgress *self, CirWork work, const char *id)
{
  g_return_val_if_fail (CIR_IS_PROGRESS (self), NULL);

  return get_entry (self, work_names[work], "edit", id);
}

void
cir_progress_set_edit (CirProgress *self, CirWork work, const char *id, const char *code)
{
  g_return_if_fail (CIR_IS_PROGRESS (self));

  if (set_entry (self, work_names[work], "edit", id, code))
    g_signal_emit (self, signals[SIGNAL_EDITED], 0, work, id);
}

const char *
cir_progress_get_bookmark (CirProgress *self, const char *name)
{
  g_return_val_if_fail (CIR_IS_PROGRESS (self), NULL);

  return get_entry (self, "bookmark", name, NULL);
}

void
cir_progress_set_bookmark (CirProgress *self, const char *name, const char *value)
{
  g_return_if_fail (CIR_IS_PROGRESS (self));

  if (set_entry (self, "bookmark", name, NULL, value))
    g_signal_emit (self, signals[SIGNAL_BOOKMARKED], 0, name);
}

gboolean
cir_progress_flush (CirProgress *self)
{
  g_autoptr (GHashTable) before = NULL;
  g_autoptr (GError) error = NULL;
  CirLock *lock;

  g_return_val_if_fail (CIR_IS_PROGRESS (self), FALSE);

  g_clear_handle_id (&self->save_source, g_source_remove);
  if (g_hash_table_size (self->unsaved) == 0)
    return TRUE;

  before = dup_entries (self);
  lock = cir_save_lock (self->path);
  if (read_file (self, &error))
    write_file (self, &error);
  cir_system_unlock (lock);

  set_failure (self, error);
  announce_changes (self, before);
  return error == NULL;
}

void
cir_progress_refresh (CirProgress *self)
{
  g_autoptr (GHashTable) before = NULL;

  g_return_if_fail (CIR_IS_PROGRESS (self));

  if (g_hash_table_size (self->unsaved) > 0)
    cir_progress_flush (self);
  else if (self->stored != NULL)
    {
      before = dup_entries (self);
      read_file (self, NULL);
      announce_changes (self, before);
    }
}

gboolean
cir_progress_is_failing (CirProgress *self)
{
  g_return_val_if_fail (CIR_IS_PROGRESS (self), FALSE);

  return self->failing;
}

static gboolean
holds_notes (const char *key)
{
  return g_str_has_prefix (key, BOOKMARK_PREFIX CIR_BOOKMARK_MANUSCRIPT);
}

gboolean
cir_progress_has_unsaved_work (CirProgress *self)
{
  g_autoptr (GList) keys = list_keys (self->unsaved);

  for (GList *key = keys; key != NULL; key = key->next)
    if ((!g_str_has_prefix (key->data, BOOKMARK_PREFIX) || holds_notes (key->data)) &&
        g_hash_table_lookup (self->unsaved, key->data) != NULL)
      return TRUE;
  return FALSE;
}

char *
cir_progress_dup_unsaved_edits (CirProgress *self)
{
  g_autoptr (GList) keys = list_keys (self->unsaved);
  GString *text = g_string_new (NULL);

  for (GList *key = keys; key != NULL; key = key->next)
    {
      const char *code = g_hash_table_lookup (self->unsaved, key->data);
      CirWork work;
      const char *id = parse_edit_key (key->data, &work);

      if (id != NULL && code != NULL)
        g_string_append_printf (text, "%s// %s\n%s\n", text->len > 0 ? "\n" : "", id, code);
      else if (holds_notes (key->data) && code != NULL)
        g_string_append_printf (text, "%s// %s\n", text->len > 0 ? "\n" : "", code);
    }
  return g_string_free (text, FALSE);
}
