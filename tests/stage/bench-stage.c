/* The cost of a frame with 30 boxes in motion, and of a jump in a run of a million transitions. The
 * stage and the timeline fill a window of 1920 by 1080. */
#include "rig.h"

#include <time.h>

#define WIDTH 1920
#define HEIGHT 1080
#define FLIGHTS 24
#define JUMPS 200

static const char thirty_boxes[] = "function ring() {} function pour() {} function later() {}\n"
                                   "for (let i = 0; i < 10; i++) {\n"
                                   "  setTimeout(later, 1000 + i);\n"
                                   "  setTimeout(ring, 0);\n"
                                   "  queueMicrotask(pour);\n"
                                   "}\n";

static const char million_transitions[] = "async function work(id) {\n"
                                          "  for (;;) {\n"
                                          "    for (let i = 0; i < 20; i++) await i;\n"
                                          "    await new Promise((wake) => setTimeout(wake, id));\n"
                                          "  }\n"
                                          "}\n"
                                          "for (let id = 1; id <= 10; id++) work(id);\n";

static const char five_thousand_jobs[] =
    "async function job(n) { await new Promise((wake) => setTimeout(wake, n % 100)); }\n"
    "Promise.all(Array.from({ length: 5000 }, (_, n) => job(n)));\n";

/* In ms. CPU time leaves out both the X server and whatever else the machine is doing. */
typedef struct
{
  GArray *wall;
  GArray *cpu;
  double wall_start;
  double cpu_start;
} Stopwatch;

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static Stopwatch
stopwatch_new (void)
{
  return (Stopwatch){ .wall = g_array_new (FALSE, FALSE, sizeof (double)),
                      .cpu = g_array_new (FALSE, FALSE, sizeof (double)) };
}

static void
start (Stopwatch *watch)
{
  watch->wall_start = read_clock (CLOCK_MONOTONIC);
  watch->cpu_start = read_clock (CLOCK_PROCESS_CPUTIME_ID);
}

static void
stop (Stopwatch *watch)
{
  double wall = read_clock (CLOCK_MONOTONIC) - watch->wall_start;
  double cpu = read_clock (CLOCK_PROCESS_CPUTIME_ID) - watch->cpu_start;

  g_array_append_val (watch->wall, wall);
  g_array_append_val (watch->cpu, cpu);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
print_times (const char *label, const char *kind, GArray *times)
{
  g_array_sort (times, compare_times);
  g_print ("%s, %s, median: %.1f ms\n", label, kind, g_array_index (times, double, times->len / 2));
  g_print ("%s, %s, 95th percentile: %.1f ms\n", label, kind,
           g_array_index (times, double, times->len * 95 / 100));
  g_array_unref (times);
}

static void
report (const char *label, Stopwatch *watch)
{
  print_times (label, "elapsed", watch->wall);
  print_times (label, "CPU", watch->cpu);
}

static guint
count_boxes (Rig *rig)
{
  guint count = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (rig->stage)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += cir_stage_item_get_item (CIR_STAGE_ITEM (child))->role == CIR_ROLE_BOX;
  return count;
}

static void
time_frames (Rig *rig, Stopwatch *watch)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (rig->window);

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (start), watch);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (stop), watch);
}

/* The loop takes the front microtask and gives it back, so that a whole column shifts each time. */
static void
measure_frames (void)
{
  Stopwatch frames = stopwatch_new ();
  g_auto (Rig) rig = rig_open (thirty_boxes, WIDTH, HEIGHT);

  while (rig_find (&rig, "pour()") == NULL)
    cir_player_step (rig.player);
  rig_settle (&rig);
  g_print ("boxes on the stage: %u boxes\n", count_boxes (&rig));

  time_frames (&rig, &frames);
  for (guint i = 0; i < FLIGHTS; i++)
    {
      (i % 2 == 0 ? cir_player_back : cir_player_step) (rig.player);
      rig_settle (&rig);
    }
  report ("frame", &frames);
}

static void
jump_about (Rig *rig, Stopwatch *jumps, Stopwatch *frames)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  time_frames (rig, frames);
  for (guint i = 0; i < JUMPS; i++)
    {
      start (jumps);
      cir_player_seek (rig->player,
                       g_rand_int_range (random, 0, (int) cir_player_get_last_step (rig->player)));
      stop (jumps);
      rig_settle (rig);
    }
}

static void
measure_jumps (void)
{
  Stopwatch jumps = stopwatch_new ();
  Stopwatch frames = stopwatch_new ();
  g_auto (Rig) rig = rig_open (million_transitions, WIDTH, HEIGHT);

  g_print ("length of the run: %u transitions\n",
           cir_trace_get_length (cir_session_get_trace (rig.session)));
  jump_about (&rig, &jumps, &frames);
  report ("jump, with the stage laid out", &jumps);
  report ("frame after a jump", &frames);
}

/* The whole run is revealed. A jump lays the stage out anew, and its frame then draws all of it. */
static void
measure_shelf (gboolean time, const char *name)
{
  Stopwatch jumps = stopwatch_new ();
  Stopwatch frames = stopwatch_new ();
  g_auto (Rig) rig = rig_open (five_thousand_jobs, WIDTH, HEIGHT);
  g_autofree char *jump = g_strdup_printf ("jump in the %s of 5,000 jobs", name);
  g_autofree char *frame = g_strdup_printf ("frame of the %s of 5,000 jobs", name);

  cir_shelf_view_set_time (cir_view_get_shelf (rig.view), time);
  cir_player_go_to_end (rig.player);
  rig_settle (&rig);
  jump_about (&rig, &jumps, &frames);
  report (jump, &jumps);
  report (frame, &frames);
}

int
main (void)
{
  rig_init ();
  measure_frames ();
  measure_jumps ();
  measure_shelf (TRUE, "Time view");
  measure_shelf (FALSE, "tree");
  return 0;
}
