#include "runner/cir-watchdog.h"

#include "runner/cir-output.h"
#include "runner/sandbox/cir-sandbox.h"

#define PERIOD_US 20000

/* How long the engine has to stop by itself, which lets it name the line. */
#define GRACE_SECONDS 1

/* Some of the engine's allocations abort rather than fail, so stop short of the hard limit. */
#define MAX_MEMORY_KB (CIR_MAX_MEMORY_MB * 1024L / 8 * 7)

typedef struct
{
  CirLoop *loop;
  CirEngine *engine;
  guint turn; /* these two are the watchdog's own */
  double turn_start;
} Watch;

static _Thread_local Watch own_watch;
static Watch *running;
static int has_workers;
static double max_task_seconds;

static void
check_task (Watch *watch)
{
  gboolean is_shared = g_atomic_int_get (&has_workers);
  double cpu =
      is_shared ? cir_sandbox_get_process_cpu_seconds () : cir_sandbox_get_main_cpu_seconds ();
  guint turn = g_atomic_int_get (&watch->loop->turn);

  if (turn != watch->turn)
    {
      watch->turn = turn;
      watch->turn_start = cpu;
    }
  else if (cpu - watch->turn_start > max_task_seconds + GRACE_SECONDS)
    cir_output_end (CIR_REASON_FROZEN, CIR_STOP_NONE);
  else if (cpu - watch->turn_start > max_task_seconds)
    cir_engine_interrupt (watch->engine, "freeze");
  else if (is_shared)
    cir_engine_interrupt (watch->engine, "shareClock");
}

static gpointer
watch_cb (gpointer data)
{
  for (;;)
    {
      Watch *watch = g_atomic_pointer_get (&running);

      if (cir_sandbox_get_memory_kb () > MAX_MEMORY_KB)
        cir_output_end (CIR_REASON_LIMIT, CIR_STOP_MEMORY);
      if (watch != NULL)
        check_task (watch);

      g_usleep (PERIOD_US);
      cir_output_flush ();
    }
  return NULL;
}

void
cir_watchdog_watch (CirLoop *loop, CirEngine *engine)
{
  own_watch = (Watch){ .loop = loop, .engine = engine, .turn = G_MAXUINT };
  cir_watchdog_follow ();
}

void
cir_watchdog_start (double task_seconds)
{
  max_task_seconds = task_seconds;
  g_thread_unref (g_thread_new ("watchdog", watch_cb, NULL));
}

void
cir_watchdog_expect_workers (void)
{
  g_atomic_int_set (&has_workers, TRUE);
}

void
cir_watchdog_follow (void)
{
  g_atomic_pointer_set (&running, own_watch.loop != NULL ? &own_watch : NULL);
}
