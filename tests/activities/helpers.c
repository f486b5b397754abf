#include "helpers.h"

#include "i18n/cir-language.h"
#include "run/cir-run.h"

void
init_tests (int *argc, char ***argv)
{
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cir_language_init ();
  cir_language_set (CIR_LANGUAGE_ENGLISH);
}

gboolean
is_sampled (guint index)
{
  const char *stride = g_getenv ("CIRANDA_STRIDE");

  return stride == NULL || index % g_ascii_strtoull (stride, NULL, 10) == 0;
}

CirTrace *
run_snippet (const char *source)
{
  g_autoptr (GError) error = NULL;
  CirTrace *trace = cir_run_source_sync (source, NULL, &error);

  g_assert_no_error (error);
  return trace;
}
