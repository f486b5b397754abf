/* bench-export CIRANDA: times the course's page, and weighs each lesson's page and GIF. */
#include <gio/gio.h>
#include <glib/gstdio.h>

#include "bench.h"

#define RUNS 3

/* Returns: the size of what it wrote, in KB */
static double
run_export (const char *program, const char *what, const char *path)
{
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, program, "export", what,
                        "--language=pt_BR", "-o", path, NULL);
  GStatBuf status;

  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_no_errno (g_remove (path));
  return (double) status.st_size / 1000;
}

static void
measure_course (const char *program, const char *path)
{
  double times[RUNS];
  double size = 0;

  for (guint i = 0; i < RUNS; i++)
    {
      gint64 start = g_get_monotonic_time ();

      size = run_export (program, "--course", path);
      times[i] = bench_ms_since (start);
    }
  g_print ("The course's page, median: %.1f s, %.0f KB\n", bench_quantile (times, RUNS, 0.5) / 1000,
           size);
}

static void
measure_lessons (const char *program, const char *path, const char *kind)
{
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "lessons", NULL);
  g_autofree char *list = NULL;
  g_auto (GStrv) ids = NULL;
  g_autofree double *sizes = NULL;
  guint count, largest = 0;

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &list, NULL, NULL));
  ids = g_strsplit (g_strchomp (list), "\n", -1);
  count = g_strv_length (ids);
  sizes = g_new0 (double, count);
  for (guint i = 0; i < count; i++)
    {
      ids[i][strcspn (ids[i], " ")] = '\0';
      sizes[i] = run_export (program, ids[i], path);
      largest = sizes[i] > sizes[largest] ? i : largest;
    }
  g_print ("A lesson's %s, largest: %.0f KB (%s)", kind, sizes[largest], ids[largest]);
  g_print (", median: %.0f KB\n", bench_quantile (sizes, count, 0.5));
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("ciranda-bench-XXXXXX", NULL);
  g_autofree char *page = g_build_filename (folder, "out.html", NULL);
  g_autofree char *gif = g_build_filename (folder, "out.gif", NULL);

  measure_course (argv[1], page);
  measure_lessons (argv[1], page, "page");
  measure_lessons (argv[1], gif, "GIF");
  return g_rmdir (folder);
}
