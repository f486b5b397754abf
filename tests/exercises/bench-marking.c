/* bench-marking CIRANDA SOLUTIONS: times `ciranda check retry` on a folder of 40 files. */
#include <glib/gstdio.h>
#include <sys/resource.h>

#include "lessons/cir-lesson-file.h"

#define FILES 40

static const char *const hopeless[] = {
  "async function retry() { for (;;); }",
  "const retry = (fn) => fn().catch(() => new Promise((r) => setTimeout(r, 100)).then(() => "
  "retry(fn)));",
  "Dear teacher, I could not do it.",
  "\xff\xfe\x01\x02",
};

/* Returns: the solution number @index of that @kind, going round them as often as it takes */
static const char *
pick (const GPtrArray *fields, const char *kind, guint index)
{
  for (guint i = 0;; i = (i + 1) % fields->len)
    if (g_str_equal (((const CirField *) fields->pdata[i])->key, kind) && index-- == 0)
      return ((const CirField *) fields->pdata[i])->value;
}

static double
get_cpu_seconds (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

static void
measure (const char *program, const GPtrArray *fields, guint n_right, guint n_hopeless)
{
  g_autofree char *folder = g_dir_make_tmp ("ciranda-XXXXXX", NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  const char *command[] = { program, "check", "retry", folder, "--language=en", NULL };
  g_autofree char *summary = g_strdup_printf ("Right solutions: %u of %d.\n", n_right, FILES);
  g_autofree char *out = NULL;
  double cpu = get_cpu_seconds ();
  gint64 start;

  for (guint i = 0; i < FILES; i++)
    {
      g_ptr_array_add (paths, g_strdup_printf ("%s/%u.js", folder, i));
      g_file_set_contents (
          paths->pdata[i],
          i < n_hopeless ? hopeless[i] : pick (fields, i < FILES - n_right ? "wrong" : "right", i),
          -1, NULL);
    }

  start = g_get_monotonic_time ();
  g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &out, NULL,
                NULL, NULL);
  g_assert_true (g_str_has_suffix (out, summary));
  g_print ("Marking %d files, %u of them right: %.1f s (%.1f s of CPU)\n", FILES, n_right,
           (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC, get_cpu_seconds () - cpu);

  for (guint i = 0; i < FILES; i++)
    g_remove (paths->pdata[i]);
  g_rmdir (folder);
}

int
main (int argc, char **argv)
{
  g_autoptr (CirLessonFile) sheet = argc == 3 ? cir_lesson_file_load (argv[2], NULL) : NULL;
  const GPtrArray *fields;

  g_assert_nonnull (sheet);
  fields = ((const CirLessonFilePart *) sheet->parts->pdata[0])->fields;
  measure (argv[1], fields, FILES, 0);
  measure (argv[1], fields, FILES / 2, G_N_ELEMENTS (hopeless));
  measure (argv[1], fields, 0, 0);
  return 0;
}
