/* Opens a folder of 499 lessons in the real window, and times it until the list is painted. */
#include <time.h>

#include "bench.h"
#include "window-harness.h"

#define LESSONS 499
#define RUNS 3
#define COURSE "/app/ciranda/Ciranda/course/"

/* Of copies of Ciranda's own lessons. */
static char *
make_folder (const char *charset)
{
  g_auto (GStrv) names = g_resources_enumerate_children (COURSE, 0, NULL);
  char *folder = g_build_filename (g_get_home_dir (), charset, NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  for (guint i = 0; i < LESSONS; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u.lesson", folder, i);
      g_autofree char *name = g_strconcat (COURSE, names[i % g_strv_length (names)], NULL);
      g_autoptr (GBytes) text = g_resources_lookup_data (name, 0, NULL);
      gsize length;
      g_autofree char *bytes = g_convert_with_fallback (g_bytes_get_data (text, NULL), -1, charset,
                                                        "UTF-8", "?", NULL, &length, NULL);

      g_assert_true (g_file_set_contents_full (path, bytes, (gssize) length, 0, 0600, NULL));
    }
  return folder;
}

static void
measure (gconstpointer charset)
{
  CirWindow *window = harness_open ();
  g_autofree char *folder = make_folder (charset);
  CirCourse *course = cir_workspace_get_course (cir_window_get_workspace (window));
  double times[RUNS];

  harness_activate (window, "win.lessons");
  for (guint i = 0; i < RUNS; i++)
    {
      clock_t start;

      cir_syllabus_set_folder (cir_course_get_syllabus (course), NULL);
      harness_settle (window);
      start = clock ();
      cir_syllabus_set_folder (cir_course_get_syllabus (course), folder);
      harness_settle (window);
      times[i] = (double) (clock () - start) * 1000 / CLOCKS_PER_SEC;
      g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (cir_course_get_library (course))),
                        >, LESSONS);
    }
  printf ("A folder of %d lessons in %s, median: %.0f ms of CPU\n", LESSONS, (const char *) charset,
          bench_quantile (times, RUNS, 0.5));
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_data_func ("/folder/utf-8", "UTF-8", measure);
  g_test_add_data_func ("/folder/windows-1252", "WINDOWS-1252", measure);
  return g_test_run ();
}
