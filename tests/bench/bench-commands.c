/* bench-commands CIRANDA: times commands from start to exit. */
#include <sys/resource.h>
#include <sys/wait.h>

#include "bench.h"

#define MAX_RUNS 41

typedef struct
{
  const char *program; /* NULL for `node` */
  const char *command; /* NULL for `run` */
  const char *snippet;
  double ms;
  double megabytes; /* the peak of the largest process */
} Subject;

/* An empty environment keeps settings such as NODE_OPTIONS from slowing either side. */
static double
run_once (Subject *subject)
{
  g_autofree char *path = bench_dup_path (subject->snippet);
  const char *ciranda[] = { subject->program, subject->command != NULL ? subject->command : "run",
                            path, NULL };
  const char *node[] = { "node", path, NULL };
  char *environment[] = { NULL };
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GError) error = NULL;
  struct rusage usage;
  int status;
  GPid child;

  g_spawn_async (NULL, (char **) (subject->program != NULL ? ciranda : node), environment,
                 G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL |
                     G_SPAWN_STDERR_TO_DEV_NULL,
                 NULL, NULL, &child, &error);
  g_assert_no_error (error);
  wait4 (child, &status, 0, &usage);
  g_assert_cmpint (status, ==, 0);
  subject->megabytes = (double) usage.ru_maxrss / 1024;
  return bench_ms_since (start);
}

/* The two take turns, so that a change in the machine's load falls on both. */
static void
measure (Subject *a, Subject *b, guint runs)
{
  double times[2][MAX_RUNS];

  for (guint i = 0; i < runs; i++)
    {
      times[0][i] = run_once (a);
      times[1][i] = run_once (b);
    }
  a->ms = bench_quantile (times[0], runs, 0.5);
  b->ms = bench_quantile (times[1], runs, 0.5);
}

static void
measure_findings (const char *program, const char *snippet)
{
  Subject run = { .program = program, .snippet = snippet };
  Subject diagnose = { .program = program, .command = "diagnose", .snippet = snippet };

  measure (&run, &diagnose, MAX_RUNS);
  g_print ("Findings add to %s: %.1f%% (%.0f ms, %.0f ms)\n", snippet,
           100 * (diagnose.ms / run.ms - 1), diagnose.ms, run.ms);
}

int
main (int argc, char **argv)
{
  Subject small = { .program = argv[1], .snippet = "small.js" };
  Subject node = { .snippet = "small.js" };
  Subject few = { .program = argv[1], .snippet = "jobs-500.js" };
  Subject many = { .program = argv[1], .snippet = "jobs-5000.js" };
  Subject wait = { .program = argv[1], .snippet = "busy-wait.js" };
  Subject loop = { .program = argv[1], .snippet = "empty-loop.js" };
  Subject orders = { .program = argv[1], .command = "orders", .snippet = "four-requests.js" };

  measure (&small, &node, MAX_RUNS);
  g_print ("ciranda run against node: %.2f times (%.0f ms, %.0f ms)\n", small.ms / node.ms,
           small.ms, node.ms);

  measure (&few, &many, 5);
  g_print ("5,000 jobs against 500, time: %.1f times (%.0f ms, %.0f ms)\n", many.ms / few.ms,
           many.ms, few.ms);
  g_print ("5,000 jobs against 500, memory: %.1f times (%.0f MB, %.0f MB)\n",
           many.megabytes / few.megabytes, many.megabytes, few.megabytes);

  measure (&wait, &loop, 5);
  g_print ("Busy wait of 5 s, ready in: %.0f ms\n", wait.ms);
  g_print ("Empty loop of 1e9 turns, ready in: %.0f ms\n", loop.ms);

  measure_findings (argv[1], "small.js");
  measure_findings (argv[1], "four-requests.js");
  measure_findings (argv[1], "jobs-500.js");
  measure (&orders, &small, 5);
  g_print ("The orders of four requests: %.0f ms\n", orders.ms);
  return 0;
}
