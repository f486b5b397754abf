/* bench-launch CIRANDA EMPTY_WINDOW: times each from its start until its first frame is on an
 * otherwise black X screen, and measures Ciranda's CPU use while nothing happens. */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <gio/gio.h>
#include <time.h>

#include "bench.h"

#define RUNS 15
#define PROBE 200
#define SETTLE_SECONDS 12 /* a text cursor blinks for the first ten */
#define PAUSED_SECONDS 5

static void
wait_for_screen (Display *display, gboolean lit)
{
  for (;; g_usleep (1000))
    {
      XImage *image =
          XGetImage (display, DefaultRootWindow (display), PROBE, PROBE, 1, 1, AllPlanes, ZPixmap);
      gboolean is_lit = (XGetPixel (image, 0, 0) & 0xFFFFFF) != 0;

      XDestroyImage (image);
      if (is_lit == lit)
        return;
    }
}

static GSubprocess *
launch (Display *display, const char *program)
{
  GSubprocess *process = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program, NULL);

  wait_for_screen (display, TRUE);
  return process;
}

static void
stop (Display *display, GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  wait_for_screen (display, FALSE);
}

static double
time_launch (Display *display, const char *program)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) process = launch (display, program);
  double ms = bench_ms_since (start);

  stop (display, process);
  return ms;
}

static double
read_cpu_ms (GSubprocess *process)
{
  clockid_t clock;
  struct timespec used;

  clock_getcpuclockid (g_ascii_strtoll (g_subprocess_get_identifier (process), NULL, 10), &clock);
  clock_gettime (clock, &used);
  return (double) used.tv_sec * 1e3 + (double) used.tv_nsec / 1e6;
}

static void
report_paused (Display *display, const char *program)
{
  g_autoptr (GSubprocess) process = launch (display, program);
  double before;

  g_usleep (SETTLE_SECONDS * G_USEC_PER_SEC);
  before = read_cpu_ms (process);
  g_usleep (PAUSED_SECONDS * G_USEC_PER_SEC);
  g_print ("CPU while paused: %.1f ms in %d s\n", read_cpu_ms (process) - before, PAUSED_SECONDS);
  stop (display, process);
}

int
main (int argc, char **argv)
{
  Display *display = XOpenDisplay (NULL);
  double times[2][RUNS];
  double ciranda;
  double empty;

  g_assert_nonnull (display);
  for (guint i = 0; i < RUNS; i++)
    {
      times[0][i] = time_launch (display, argv[1]);
      times[1][i] = time_launch (display, argv[2]);
    }
  ciranda = bench_quantile (times[0], RUNS, 0.5);
  empty = bench_quantile (times[1], RUNS, 0.5);
  g_print ("Launch against an empty window: %.2f times (%.0f ms, %.0f ms)\n", ciranda / empty,
           ciranda, empty);

  report_paused (display, argv[1]);
  XCloseDisplay (display);
  return 0;
}
