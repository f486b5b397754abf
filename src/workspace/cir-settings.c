#include "config.h"

#include "workspace/cir-settings.h"

#include <glib/gi18n.h>

#include "platform/cir-paths.h"
#include "platform/cir-save.h"
#include "workspace/cir-store.h"

#define SAVE_DELAY_MS 300

enum
{
  PROP_WIDTH = 1,
  PROP_HEIGHT,
  PROP_MAXIMIZED,
  PROP_SPEED,
  PROP_REAL_TIME,
  PROP_DETAIL,
  PROP_ZOOM,
  PROP_LANGUAGE,
  PROP_COLOR_SCHEME,
  PROP_DOCUMENT_IN_FRONT,
  PROP_RECENT_FILES,
  N_PROPS
};

struct _CirSettings
{
  GObject parent_instance;

  char *path;
  GValue values[N_PROPS];
  gboolean unsaved[N_PROPS];
  guint save_source;
};

G_DEFINE_FINAL_TYPE (CirSettings, cir_settings, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];
static guint notice_signal;

static const GVariantType *
variant_type_of (GParamSpec *pspec)
{
  if (G_IS_PARAM_SPEC_INT (pspec))
    return G_VARIANT_TYPE_INT32;
  if (G_IS_PARAM_SPEC_DOUBLE (pspec))
    return G_VARIANT_TYPE_DOUBLE;
  if (G_IS_PARAM_SPEC_BOOLEAN (pspec))
    return G_VARIANT_TYPE_BOOLEAN;
  return G_IS_PARAM_SPEC_STRING (pspec) ? G_VARIANT_TYPE_STRING : G_VARIANT_TYPE_BYTESTRING_ARRAY;
}

/* A value that is missing, malformed or out of range leaves the default. */
static void
read_value (CirSettings *self, GKeyFile *store, guint id)
{
  GParamSpec *pspec = properties[id];
  g_autofree char *text = g_key_file_get_value (store, CIR_STORE_GROUP, pspec->name, NULL);
  g_autoptr (GVariant) variant =
      text != NULL ? g_variant_parse (variant_type_of (pspec), text, NULL, NULL, NULL) : NULL;
  GValue *value = &self->values[id];

  g_value_unset (value);
  if (variant != NULL)
    g_dbus_gvariant_to_gvalue (variant, value);
  else
    g_value_init (value, pspec->value_type);
  if (variant == NULL || g_param_value_validate (pspec, value))
    g_param_value_set_default (pspec, value);
}

static void
write_value (CirSettings *self, GKeyFile *store, guint id)
{
  GParamSpec *pspec = properties[id];
  g_autoptr (GVariant) variant =
      g_dbus_gvalue_to_gvariant (&self->values[id], variant_type_of (pspec));
  g_autofree char *text = g_variant_print (variant, FALSE);

  g_key_file_set_value (store, CIR_STORE_GROUP, pspec->name, text);
}

static GKeyFile *
load_store (CirSettings *self, char **notice)
{
  return cir_store_load (
      self->path, NULL,
      _ ("Your settings cannot be read: their file is damaged, or from a newer Ciranda."), notice);
}

/* Returns: (nullable): what is on disk now. A file that cannot be moved was told of on loading. */
static GKeyFile *
reload_store (CirSettings *self)
{
  g_autofree char *notice = NULL;
  GKeyFile *store = load_store (self, &notice);

  if (store != NULL && notice != NULL)
    g_signal_emit (self, notice_signal, 0, notice);
  return store;
}

/* A setting that cannot be kept is not worth interrupting a class for. */
static void
write_onto (CirSettings *self, GKeyFile *store)
{
  g_clear_handle_id (&self->save_source, g_source_remove);
  if (store == NULL)
    return;

  for (guint id = 1; id < N_PROPS; id++)
    if (self->unsaved[id])
      write_value (self, store, id);
  if (cir_store_save (store, self->path, NULL))
    memset (self->unsaved, 0, sizeof self->unsaved);
}

static void
save_cb (gpointer data)
{
  CirSettings *self = data;
  g_autoptr (CirLock) lock = cir_save_lock (self->path);
  g_autoptr (GKeyFile) store = reload_store (self);

  self->save_source = 0;
  write_onto (self, store);
}

static void
cir_settings_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_copy (&CIR_SETTINGS (object)->values[id], value);
}

static void
cir_settings_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CirSettings *self = CIR_SETTINGS (object);

  if (g_param_values_cmp (pspec, value, &self->values[id]) == 0)
    return;

  g_value_copy (value, &self->values[id]);
  self->unsaved[id] = TRUE;
  if (self->save_source == 0)
    self->save_source = g_timeout_add_once (SAVE_DELAY_MS, save_cb, self);
  g_object_notify_by_pspec (object, pspec);
}

static void
cir_settings_dispose (GObject *object)
{
  cir_settings_flush (CIR_SETTINGS (object));

  G_OBJECT_CLASS (cir_settings_parent_class)->dispose (object);
}

static void
cir_settings_finalize (GObject *object)
{
  CirSettings *self = CIR_SETTINGS (object);

  for (guint id = 1; id < N_PROPS; id++)
    g_value_unset (&self->values[id]);
  g_free (self->path);

  G_OBJECT_CLASS (cir_settings_parent_class)->finalize (object);
}

static void
cir_settings_class_init (CirSettingsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = cir_settings_get_property;
  object_class->set_property = cir_settings_set_property;
  object_class->dispose = cir_settings_dispose;
  object_class->finalize = cir_settings_finalize;

  /* A size of 0 is "choose one that suits the screen". */
  properties[PROP_WIDTH] = g_param_spec_int ("width", NULL, NULL, 0, G_MAXINT16, 0, flags);
  properties[PROP_HEIGHT] = g_param_spec_int ("height", NULL, NULL, 0, G_MAXINT16, 0, flags);
  properties[PROP_MAXIMIZED] = g_param_spec_boolean ("maximized", NULL, NULL, FALSE, flags);
  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 0.25, 16, 1, flags);
  properties[PROP_REAL_TIME] = g_param_spec_boolean ("real-time", NULL, NULL, FALSE, flags);
  properties[PROP_DETAIL] = g_param_spec_int ("detail", NULL, NULL, 0, 2, 1, flags);
  properties[PROP_ZOOM] = g_param_spec_double ("zoom", NULL, NULL, 0.5, 3, 1, flags);
  properties[PROP_LANGUAGE] = g_param_spec_string ("language", NULL, NULL, "", flags);
  properties[PROP_COLOR_SCHEME] = g_param_spec_string ("color-scheme", NULL, NULL, "system", flags);
  properties[PROP_DOCUMENT_IN_FRONT] =
      g_param_spec_boolean ("document-in-front", NULL, NULL, FALSE, flags);
  properties[PROP_RECENT_FILES] =
      g_param_spec_boxed ("recent-files", NULL, NULL, G_TYPE_STRV, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  notice_signal = g_signal_new ("notice", CIR_TYPE_SETTINGS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
cir_settings_init (CirSettings *self)
{
  self->path = cir_paths_dup_own (CIR_OWN_FOLDER_SETTINGS, "settings.ini");
  for (guint id = 1; id < N_PROPS; id++)
    g_param_value_set_default (properties[id],
                               g_value_init (&self->values[id], properties[id]->value_type));
}

CirSettings *
cir_settings_new (void)
{
  return g_object_new (CIR_TYPE_SETTINGS, NULL);
}

void
cir_settings_load (CirSettings *self)
{
  g_autofree char *notice = NULL;
  g_autoptr (GKeyFile) store = load_store (self, &notice);

  for (guint id = 1; store != NULL && id < N_PROPS; id++)
    read_value (self, store, id);
  if (notice != NULL)
    g_signal_emit (self, notice_signal, 0, notice);
}

void
cir_settings_flush (CirSettings *self)
{
  if (self->save_source == 0)
    return;

  g_source_remove (self->save_source);
  save_cb (self);
}

void
cir_settings_remember (CirSettings *self, gpointer object, const char *property)
{
  g_binding_unbind (
      g_object_bind_property (self, property, object, property, G_BINDING_SYNC_CREATE));
  g_object_bind_property (object, property, self, property, G_BINDING_DEFAULT);
}

const char *const *
cir_settings_get_recent_files (CirSettings *self)
{
  static const char *const none[] = { NULL };
  const char *const *paths = g_value_get_boxed (&self->values[PROP_RECENT_FILES]);

  return paths != NULL ? paths : none;
}

/* Changes the list that is on disk, to which another process may have added. */
static void
set_recent_files (CirSettings *self, const char *first, const char *without)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (CirLock) lock = cir_save_lock (self->path);
  g_autoptr (GKeyFile) store = reload_store (self);

  if (store != NULL && !self->unsaved[PROP_RECENT_FILES])
    read_value (self, store, PROP_RECENT_FILES);
  if (first != NULL)
    g_ptr_array_add (paths, g_strdup (first));
  for (const char *const *path = cir_settings_get_recent_files (self); *path != NULL; path++)
    if (paths->len < CIR_MAX_RECENT_FILES && !g_str_equal (*path, without))
      g_ptr_array_add (paths, g_strdup (*path));
  g_object_set (self, "recent-files", paths->pdata, NULL);
  write_onto (self, store);
}

void
cir_settings_add_recent_file (CirSettings *self, const char *path)
{
  set_recent_files (self, path, path);
}

void
cir_settings_remove_recent_file (CirSettings *self, const char *path)
{
  set_recent_files (self, NULL, path);
}
