/* Types with real keys in the middle of a long file, and times each key until it is painted. */
#include <gtksourceview/gtksource.h>
#include <time.h>

#include "bench.h"
#include "window-harness.h"
#include "x11-input.h"

#define LINES 2000
#define TYPED "const total = work12(items[0], 'a text').then(show);\nif (total) {\nconsole.log(1);"
#define REST_MS 200

typedef struct
{
  gboolean pressed;
  gboolean painted;
  gint64 start;
  double cpu_start;
  double wall;
  double cpu;
} Stroke;

static double
get_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static gboolean
pressed_cb (Stroke *stroke, guint keyval)
{
  if (keyval != GDK_KEY_Shift_L)
    *stroke =
        (Stroke){ .pressed = TRUE, .start = g_get_monotonic_time (), .cpu_start = get_cpu_ms () };
  return FALSE;
}

static void
painted_cb (Stroke *stroke)
{
  if (!stroke->pressed || stroke->painted)
    return;
  stroke->painted = TRUE;
  stroke->wall = bench_ms_since (stroke->start);
  stroke->cpu = get_cpu_ms () - stroke->cpu_start;
}

static void
set_flag_cb (gboolean *flag)
{
  *flag = TRUE;
}

static void
rest (guint ms)
{
  gboolean rested = FALSE;

  g_timeout_add_once (ms, (GSourceOnceFunc) set_flag_cb, &rested);
  harness_wait_until (rested);
}

static void
open_long_file (CirWindow *window)
{
  GtkTextView *editor = harness_find (window, GTK_SOURCE_TYPE_VIEW);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (editor);
  g_autoptr (GString) source = g_string_new (NULL);
  GtkTextIter middle;

  for (guint i = 0; i < LINES / 5; i++)
    g_string_append_printf (source,
                            "function work%u(items, label) {\n"
                            "  // Waits, and then reports how many there were.\n"
                            "  setTimeout(() => console.log(`${label}:`, items.length), %u);\n"
                            "}\n\n",
                            i, i);
  harness_load (window, source->str);
  harness_activate (window, "win.edit");
  rest (3000);
  gtk_text_buffer_get_iter_at_line (buffer, &middle, LINES / 2 - 1);
  gtk_text_buffer_place_cursor (buffer, &middle);
  gtk_text_view_scroll_to_mark (editor, gtk_text_buffer_get_insert (buffer), 0, TRUE, 0, 0.5);
  x11_press (GTK_WINDOW (window), "End");
  rest (1000);
}

static void
measure (void)
{
  CirWindow *window = harness_open ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  double wall[sizeof TYPED - 1], cpu[sizeof TYPED - 1];
  static Stroke stroke;

  open_long_file (window);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (pressed_cb), &stroke);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                            G_CALLBACK (painted_cb), &stroke);

  for (guint i = 0; i < G_N_ELEMENTS (wall); i++)
    {
      stroke = (Stroke){ 0 };
      x11_type (GTK_WINDOW (window), (char[]){ TYPED[i], '\0' });
      harness_wait_until (stroke.painted);
      wall[i] = stroke.wall;
      cpu[i] = stroke.cpu;
      rest (REST_MS);
    }
  printf ("Keystroke in %d lines, median and 95th percentile: %.1f and %.1f ms, of which CPU %.1f "
          "and %.1f ms\n",
          LINES, bench_quantile (wall, G_N_ELEMENTS (wall), 0.5),
          bench_quantile (wall, G_N_ELEMENTS (wall), 0.95),
          bench_quantile (cpu, G_N_ELEMENTS (cpu), 0.5),
          bench_quantile (cpu, G_N_ELEMENTS (cpu), 0.95));
}

/* Only inside a test does the harness give the window folders of its own. */
int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/keystroke", measure);
  return g_test_run ();
}
