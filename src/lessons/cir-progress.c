#include "config.h"

#include "lessons/cir-progress.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

/* The file is {"format": 1, "entries": {"lesson/done/ID": "yes", "lesson/edit/ID": "…", …}}. */
#define FORMAT 1
#define SAVE_DELAY_MS 300

struct _CirProgress
{
  GObject parent_instance;

  char *path;
  GHashTable *stored;  /* the file's entries; NULL until it is read */
  GHashTable *unsaved; /* changes since then, in which NULL removes an entry */
  guint save_source;
  gboolean complained; /* about a failure that has not been mended since */
};

G_DEFINE_FINAL_TYPE (CirProgress, cir_progress, G_TYPE_OBJECT)

enum
{
  SIGNAL_CHANGED,
  SIGNAL_PROBLEM,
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
report (CirProgress *self, const char *format, const char *detail)
{
  g_autofree char *message = g_strdup_printf (format, detail);

  g_signal_emit (self, signals[SIGNAL_PROBLEM], 0, message);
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
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static gboolean
set_aside (CirProgress *self, gboolean newer, GError **error)
{
  g_autofree char *aside = NULL;
  g_autofree char *shown = NULL;

  for (guint i = 1; aside == NULL || g_file_test (aside, G_FILE_TEST_EXISTS); i++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.%s-%u", self->path, newer ? "newer" : "damaged", i);
    }
  if (g_rename (self->path, aside) != 0)
    return fail_with_errno (error);

  shown = g_filename_display_name (aside);
  report (self,
          newer ? _ ("Your progress was saved by a newer Ciranda. It has been set aside as %s.")
                : _ ("Your progress file was damaged. It has been set aside as %s."),
          shown);
  return TRUE;
}

/* Takes in the file's entries. Returns: FALSE if a file is left there that must not be replaced */
static gboolean
read_file (CirProgress *self, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autofree char *text = NULL;
  GHashTable *entries;
  gint64 format = 0;
  gsize length;

  if (!g_file_get_contents (self->path, &text, &length, &fault))
    {
      if (g_error_matches (fault, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        return TRUE;
      g_propagate_error (error, g_steal_pointer (&fault));
      return FALSE;
    }

  entries = parse_entries (text, length, &format);
  if (entries == NULL)
    return set_aside (self, format > FORMAT, error);
  g_hash_table_unref (self->stored);
  self->stored = entries;
  return TRUE;
}

static gboolean
write_file (CirProgress *self, GError **error)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (GList) keys =
      g_list_sort (g_hash_table_get_keys (self->stored), (GCompareFunc) strcmp);
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autoptr (JsonNode) root = NULL;
  g_autofree char *text = NULL;

  json_builder_begin_object (builder);
  json_builder_add_int_value (json_builder_set_member_name (builder, "format"), FORMAT);
  json_builder_begin_object (json_builder_set_member_name (builder, "entries"));
  for (GList *key = keys; key != NULL; key = key->next)
    json_builder_add_string_value (json_builder_set_member_name (builder, key->data),
                                   g_hash_table_lookup (self->stored, key->data));
  root = json_builder_get_root (json_builder_end_object (json_builder_end_object (builder)));
  text = json_to_string (root, TRUE);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fail_with_errno (error);
  return g_file_set_contents (self->path, text, -1, error);
}

static void
apply_change (gpointer key, gpointer value, gpointer entries)
{
  if (value != NULL)
    g_hash_table_insert (entries, g_strdup (key), g_strdup (value));
  else
    g_hash_table_remove (entries, key);
}

static void
complain (CirProgress *self, const GError *error)
{
  if (self->complained)
    return;
  self->complained = TRUE;
  report (self, _ ("Your progress cannot be saved: %s"), error->message);
}

static const char *
get_entry (CirProgress *self, const char *group, const char *kind, const char *id)
{
  g_autofree char *key = g_strjoin ("/", group, kind, id, NULL);
  g_autoptr (GError) error = NULL;

  if (self->stored == NULL)
    {
      self->stored = new_entries ();
      if (!read_file (self, &error))
        complain (self, error);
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

  self->path = path != NULL
                   ? g_strdup (path)
                   : g_build_filename (g_get_user_data_dir (), "ciranda", "progress.json", NULL);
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

  set_entry (self, work_names[work], "edit", id, code);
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

  set_entry (self, "bookmark", name, NULL, value);
}

gboolean
cir_progress_flush (CirProgress *self)
{
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (CIR_IS_PROGRESS (self), FALSE);

  g_clear_handle_id (&self->save_source, g_source_remove);
  if (g_hash_table_size (self->unsaved) == 0)
    return TRUE;

  /* Reading again keeps what another window has saved meanwhile. */
  if (read_file (self, &error))
    {
      g_hash_table_foreach (self->unsaved, apply_change, self->stored);
      write_file (self, &error);
    }
  if (error != NULL)
    {
      complain (self, error);
      return FALSE;
    }
  g_hash_table_remove_all (self->unsaved);
  self->complained = FALSE;
  return TRUE;
}
