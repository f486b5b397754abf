#include "config.h"

#include "i18n/cir-language.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

#include "platform/cir-paths.h"

static const char *system_language = CIR_LANGUAGE_ENGLISH;
static const char *chosen_language;

/* GLib reads the environment, so this works even if the locale that it names is not generated. */
static const char *
find_system_language (void)
{
  for (const char *const *name = g_get_language_names (); *name != NULL; name++)
    if (cir_language_from_name (*name) != NULL)
      return cir_language_from_name (*name);
  return CIR_LANGUAGE_ENGLISH;
}

static void
set_up_locale (void)
{
  const char *messages;

  if (setlocale (LC_ALL, "") == NULL || g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_ALL, "C.UTF-8");

  /* gettext ignores LANGUAGE in a locale named "C". Under this name glibc loads the same one. */
  messages = setlocale (LC_MESSAGES, NULL);
  if (g_str_equal (messages, "C") || g_str_has_prefix (messages, "C."))
    setlocale (LC_MESSAGES, "C_XX.UTF-8");
}

void
cir_language_init (void)
{
  g_autofree char *locale_dir = cir_paths_dup_locale_dir ();

  /* GLib decides once whether to translate. Asked before there is a domain, it says yes. */
  g_free (g_strdup (g_dgettext (GETTEXT_PACKAGE, "")));

  system_language = find_system_language ();
  set_up_locale ();
  bindtextdomain (GETTEXT_PACKAGE, locale_dir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  cir_language_set (NULL);
}

void
cir_language_set (const char *language)
{
  chosen_language = language != NULL ? cir_language_from_name (language) : NULL;
  g_setenv ("LANGUAGE", cir_language_get (), TRUE);
  /* Naming the domain again drops the translations that gettext has cached. */
  textdomain (GETTEXT_PACKAGE);
}

const char *
cir_language_get (void)
{
  return chosen_language != NULL ? chosen_language : system_language;
}

const char *
cir_language_get_chosen (void)
{
  return chosen_language;
}

const char *
cir_language_from_name (const char *name)
{
  g_autofree char *code = g_ascii_strdown (name, (gssize) strcspn (name, "_-.@"));

  if (g_str_equal (code, "pt"))
    return CIR_LANGUAGE_PORTUGUESE;
  return g_str_equal (code, "en") ? CIR_LANGUAGE_ENGLISH : NULL;
}
