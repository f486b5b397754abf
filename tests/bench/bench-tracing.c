/* bench-tracing CIRANDA: the processor time of ordinary programs, with their trace recorded. */
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "bench.h"

#define RUNS 5

typedef struct
{
  const char *argv[4];
  int status;
  double ms;
} Command;

/* Returns: the processor time of all its threads and processes */
static double
run_once (const Command *command)
{
  char *environment[] = { NULL };
  g_autoptr (GError) error = NULL;
  struct rusage usage;
  int status;
  GPid child;

  g_spawn_async (NULL, (char **) command->argv, environment,
                 G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                 NULL, &child, &error);
  g_assert_no_error (error);
  wait4 (child, &status, 0, &usage);
  g_assert_cmpint (status, ==, command->status);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

/* The two take turns, so that a change in the machine's load falls on both. */
static void
compare (const char *title, Command a, Command b)
{
  double times[2][RUNS];

  for (guint i = 0; i < RUNS; i++)
    {
      times[0][i] = run_once (&a);
      times[1][i] = run_once (&b);
    }
  a.ms = bench_quantile (times[0], RUNS, 0.5);
  b.ms = bench_quantile (times[1], RUNS, 0.5);
  g_print ("%s: %.1f times (%.0f ms, %.0f ms)\n", title, a.ms / b.ms, a.ms, b.ms);
}

static void
compare_with_node (const char *ciranda, const char *subcommand, const char *snippet)
{
  g_autofree char *path = bench_dup_path (snippet);
  g_autofree char *title = g_strdup_printf ("ciranda %s %s against node", subcommand, snippet);

  compare (title, (Command){ .argv = { ciranda, subcommand, path } },
           (Command){ .argv = { "node", path } });
}

static void
time_starvation (const char *ciranda)
{
  g_autofree char *path = bench_dup_path ("endless-microtasks.js");
  const Command command = { .argv = { ciranda, "run", path }, .status = W_EXITCODE (3, 0) };
  double times[RUNS];

  for (guint i = 0; i < RUNS; i++)
    times[i] = run_once (&command);
  g_print ("Endless microtasks, starved after: %.0f ms\n", bench_quantile (times, RUNS, 0.5));
}

/* Returns: the path of a new file */
static char *
write_statements (guint count)
{
  g_autoptr (GString) source = g_string_new ("const i = 1;\n");
  char *path = NULL;

  for (guint i = 0; i < count; i++)
    g_string_append (source, "console.log(i);\n");
  g_close (g_file_open_tmp ("statements-XXXXXX.js", &path, NULL), NULL);
  g_assert_true (g_file_set_contents (path, source->str, -1, NULL));
  return path;
}

int
main (int argc, char **argv)
{
  const char *ciranda = argv[1];
  g_autofree char *few = write_statements (1000);
  g_autofree char *many = write_statements (10000);
  g_autofree char *appends = bench_dup_path ("append-markup.js");
  g_autofree char *empty = bench_dup_path ("empty.js");

  compare_with_node (ciranda, "run", "await-values.js");
  compare_with_node (ciranda, "trace", "await-values.js");
  compare_with_node (ciranda, "run", "await-promises.js");
  compare_with_node (ciranda, "run", "slices.js");
  compare ("10,000 statements against 1,000", (Command){ .argv = { ciranda, "run", many } },
           (Command){ .argv = { ciranda, "run", few } });
  compare ("1,000 innerHTML += against an empty run",
           (Command){ .argv = { ciranda, "run", appends } },
           (Command){ .argv = { ciranda, "run", empty } });
  time_starvation (ciranda);

  g_unlink (few);
  g_unlink (many);
  return 0;
}
