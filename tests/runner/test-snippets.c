/* test-snippets FOLDER…: each NAME.js under them must keep the trace's laws and, if there is a
 * NAME.out, print just that. */
#include <string.h>

#include "laws.h"
#include "run/cir-run.h"

static void
test_snippet (gconstpointer data)
{
  const char *path = data;
  g_autofree char *out_path = g_strdup_printf ("%.*s.out", (int) strlen (path) - 3, path);
  g_autofree char *source = NULL;
  g_autofree char *expected = NULL;
  g_autofree char *console = NULL;
  g_autoptr (CirTrace) trace = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_get_contents (path, &source, NULL, NULL));
  trace = cir_run_source_sync (source, NULL, &error);
  g_assert_no_error (error);
  assert_trace_laws (trace);

  console = dup_console (trace);
  if (g_file_get_contents (out_path, &expected, NULL, NULL))
    g_assert_cmpstr (console, ==, expected);
}

/* Returns: how many snippets there are */
static guint
add_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *group = g_path_get_basename (folder);
  guint count = 0;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *test = g_strdup_printf ("/%s/%s", group, name);

      if (!g_str_has_suffix (name, ".js"))
        {
          count += add_folder (path);
          continue;
        }
      g_test_add_data_func_full (test, g_steal_pointer (&path), test_snippet, g_free);
      count++;
    }
  return count;
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, >, 1);
  for (int i = 1; i < argc; i++)
    g_assert_cmpuint (add_folder (argv[i]), >, 0);
  return g_test_run ();
}
