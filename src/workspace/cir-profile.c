#include "config.h"

#include "workspace/cir-profile.h"

#include "common/cir-listen.h"
#include "i18n/cir-language.h"

struct _CirProfile
{
  GObject parent_instance;

  CirSettings *settings;
  CirProgress *progress;
  char *notices;
};

enum
{
  LANGUAGE_CHANGED,
  NOTICE,
  N_SIGNALS
};

G_DEFINE_FINAL_TYPE (CirProfile, cir_profile, G_TYPE_OBJECT)

static guint signals[N_SIGNALS];
static CirProfile *in_use;

static void
cir_profile_finalize (GObject *object)
{
  CirProfile *self = CIR_PROFILE (object);

  g_object_unref (self->progress);
  g_object_unref (self->settings);
  g_free (self->notices);

  G_OBJECT_CLASS (cir_profile_parent_class)->finalize (object);
}

static void
cir_profile_class_init (CirProfileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_profile_finalize;

  signals[LANGUAGE_CHANGED] = g_signal_new ("language-changed", CIR_TYPE_PROFILE, G_SIGNAL_RUN_LAST,
                                            0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[NOTICE] = g_signal_new ("notice", CIR_TYPE_PROFILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
cir_profile_init (CirProfile *self)
{
  g_autofree char *language = NULL;

  self->settings = cir_settings_new ();
  self->progress = cir_progress_new (NULL);
  cir_listen (self->settings, "notice", cir_profile_add_notice, self);
  cir_listen (self->progress, "notice", cir_profile_add_notice, self);

  cir_settings_load (self->settings);
  g_object_get (self->settings, "language", &language, NULL);
  if (cir_language_from_name (language) != NULL)
    cir_language_set (language);
}

CirProfile *
cir_profile_dup_default (void)
{
  if (in_use != NULL)
    return g_object_ref (in_use);

  g_set_weak_pointer (&in_use, g_object_new (CIR_TYPE_PROFILE, NULL));
  return in_use;
}

CirSettings *
cir_profile_get_settings (CirProfile *self)
{
  return self->settings;
}

CirProgress *
cir_profile_get_progress (CirProfile *self)
{
  return self->progress;
}

void
cir_profile_use_language (CirProfile *self, const char *language)
{
  const char *before = cir_language_get ();

  cir_language_set (language);
  if (!g_str_equal (before, cir_language_get ()))
    g_signal_emit (self, signals[LANGUAGE_CHANGED], 0);
}

void
cir_profile_add_notice (CirProfile *self, const char *notice)
{
  g_autofree char *earlier = self->notices;

  self->notices = earlier != NULL ? g_strjoin ("\n\n", earlier, notice, NULL) : g_strdup (notice);
  g_signal_emit (self, signals[NOTICE], 0);
}

char *
cir_profile_take_notices (CirProfile *self)
{
  return g_steal_pointer (&self->notices);
}
