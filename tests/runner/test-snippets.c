/* test-snippets FOLDER…: each script or page under them must keep the trace's laws and, if there is
 * a NAME.out, print just that. What is in a folder named `lib` is only there to be loaded. */
#include <string.h>

#include "laws.h"
#include "run/cir-run.h"

static void
test_snippet (gconstpointer data)
{
  const char *path = data;
  g_autofree char *out_path =
      g_strdup_printf ("%.*s.out", (int) (strrchr (path, '.') - path), path);
  g_autofree char *source = NULL;
  g_autofree char *expected = NULL;
  g_autofree char *console = NULL;
  g_autoptr (CirSnippet) snippet = NULL;
  g_autoptr (CirRequest) request = NULL;
  g_autoptr (CirTrace) trace = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_get_contents (path, &source, NULL, NULL));
  snippet = cir_snippet_parse_file (source, path, NULL, &error);
  g_assert_no_error (error);
  request = cir_request_new (source, snippet->runtime);
  cir_request_set_file (request, path);
  trace = cir_run_sync (request, NULL, &error);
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

      if (!g_regex_match_simple ("\\.([cm]?js|html)$", name, 0, 0))
        {
          count += g_str_equal (name, "lib") ? 0 : add_folder (path);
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
