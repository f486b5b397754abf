#include "config.h"

#include <glib/gi18n.h>

#include "i18n/cir-language.h"

#define ENGLISH "Print the version"
#define PORTUGUESE "Mostra a versão"

typedef struct
{
  const char *lang;
  const char *language;
  const char *expected;
} System;

static void
assert_speaks (const char *expected)
{
  g_assert_cmpstr (_ (ENGLISH), ==, expected);
  g_assert_cmpstr (g_dgettext (GETTEXT_PACKAGE, ENGLISH), ==, expected);
}

static void
test_switch (gconstpointer data)
{
  const System *system = data;

  if (!g_test_subprocess ())
    {
      g_unsetenv ("LC_ALL");
      g_unsetenv ("LC_MESSAGES");
      g_setenv ("LANG", system->lang, TRUE);
      g_setenv ("LANGUAGE", system->language, TRUE);
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }

  cir_language_init ();
  assert_speaks (system->expected);
  g_assert_null (cir_language_get_chosen ());
  cir_language_set ("pt-br");
  g_assert_cmpstr (cir_language_get (), ==, CIR_LANGUAGE_PORTUGUESE);
  assert_speaks (PORTUGUESE);
  cir_language_set (CIR_LANGUAGE_ENGLISH);
  assert_speaks (ENGLISH);
  cir_language_set (NULL);
  assert_speaks (system->expected);
}

int
main (int argc, char **argv)
{
  static const System systems[] = {
    { "C", "", ENGLISH },
    { "C.UTF-8", "", ENGLISH },
    { "pt_BR.UTF-8", "", PORTUGUESE },
    { "pt_PT.UTF-8", "", PORTUGUESE },
    { "de_DE.UTF-8", "", ENGLISH },
    { "es_AR.UTF-8", "es:pt_BR:en", PORTUGUESE },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (systems); i++)
    {
      g_autofree char *path = g_strconcat ("/language/switch/", systems[i].lang, NULL);

      g_test_add_data_func (path, &systems[i], test_switch);
    }
  return g_test_run ();
}
