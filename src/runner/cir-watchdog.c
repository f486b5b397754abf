#include "runner/cir-watchdog.h"

#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "runner/cir-output.h"
#include "runner/engine/cir-engine.h"

#define PERIOD_US 20000

/* How long the engine has to stop by itself, which lets it name the line. */
#define GRACE_SECONDS 1

/* Some of the engine's allocations abort rather than fail, so stop short of the hard limit. */
#define MAX_RESIDENT_KB (CIR_MAX_MEMORY_MB * 1024L / 8 * 7)

typedef struct
{
  CirLoop *loop;
  clockid_t clock;
  double task_seconds;
} Watch;

static int memory_file = -1;

/* Not getrusage(): its peak includes what the parent held when it started this process. */
static gint64
read_resident_kb (void)
{
  char sizes[128] = { 0 };
  const char *resident =
      pread (memory_file, sizes, sizeof sizes - 1, 0) > 0 ? strchr (sizes, ' ') : NULL;

  return resident != NULL ? g_ascii_strtoll (resident, NULL, 10) * (getpagesize () / 1024) : 0;
}

static double
read_seconds (clockid_t clock)
{
  struct timespec time = { 0 };

  clock_gettime (clock, &time);
  return (double) time.tv_sec + (double) time.tv_nsec / 1e9;
}

static gpointer
watch_cb (gpointer data)
{
  const Watch *watch = data;
  double turn_start = 0;
  guint turn = 0;

  for (;;)
    {
      double cpu = read_seconds (watch->clock);
      guint current = g_atomic_int_get (&watch->loop->turn);

      if (current != turn)
        {
          turn = current;
          turn_start = cpu;
        }

      if (read_resident_kb () > MAX_RESIDENT_KB)
        cir_output_end (CIR_REASON_LIMIT, CIR_STOP_MEMORY);
      if (cpu - turn_start > watch->task_seconds + GRACE_SECONDS)
        cir_output_end (CIR_REASON_FROZEN, CIR_STOP_NONE);
      if (cpu - turn_start > watch->task_seconds)
        cir_engine_interrupt ();

      g_usleep (PERIOD_US);
      cir_output_flush ();
    }
  return NULL;
}

void
cir_watchdog_prepare (void)
{
  memory_file = open ("/proc/self/statm", O_RDONLY | O_CLOEXEC);
}

void
cir_watchdog_start (CirLoop *loop, double task_seconds)
{
  static Watch watch;

  watch.loop = loop;
  watch.task_seconds = task_seconds;
  pthread_getcpuclockid (pthread_self (), &watch.clock);
  g_thread_unref (g_thread_new ("watchdog", watch_cb, &watch));
}
