#include "config.h"

#include "i18n/cir-language.h"

#include <glib/gi18n.h>
#include <string.h>

#include "platform/cir-paths.h"
#include "platform/cir-system.h"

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

void
cir_language_init (void)
{
  g_autofree char *locale_dir = cir_paths_dup_locale_dir ();

  /* GLib decides once whether to translate. Asked before there is a domain, it says yes. */
  g_free (g_strdup (g_dgettext (GETTEXT_PACKAGE, "")));

  system_language = find_system_language ();
  cir_system_set_up_locale ();
  bindtextdomain (GETTEXT_PACKAGE, locale_dir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  cir_language_set (NULL);
  cir_language_find_libraries ();
}

void
cir_language_find_libraries (void)
{
  static const char *const domains[] = { "glib20", "gtk40", "gtksourceview-5", "libadwaita" };
  g_autofree char *locale_dir = cir_paths_dup_locale_dir ();

  /* GLib names its own folder when it first translates, as it does here. */
  g_free (g_format_size (0));

  for (gsize i = 0; i < G_N_ELEMENTS (domains); i++)
    {
      g_autofree char *catalog = g_strdup_printf ("%s/%s/LC_MESSAGES/%s.mo", locale_dir,
                                                  CIR_LANGUAGE_PORTUGUESE, domains[i]);

      if (g_file_test (catalog, G_FILE_TEST_EXISTS))
        bindtextdomain (domains[i], locale_dir);
    }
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
