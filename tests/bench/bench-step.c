/* Types a character in the real window's editor, presses Step at once, and times the first frame of
 * that step. */
#include <gtksourceview/gtksource.h>

#include "bench.h"
#include "window-harness.h"

#define RUNS 21
#define REST_MS 700

static void
set_flag_cb (gboolean *flag)
{
  *flag = TRUE;
}

static void
rest (void)
{
  gboolean rested = FALSE;

  g_timeout_add_once (REST_MS, (GSourceOnceFunc) set_flag_cb, &rested);
  harness_wait_until (rested);
}

static double
time_step (CirWindow *window)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (harness_find (window, GTK_SOURCE_TYPE_VIEW));
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gint64 start = g_get_monotonic_time ();
  gboolean painted = FALSE;

  gtk_text_buffer_insert_at_cursor (buffer, " ", -1);
  g_assert_cmpuint (cir_player_get_step (harness_get_player (window)), ==, 0);
  harness_activate (window, "play.step");
  harness_wait_until (cir_player_get_step (harness_get_player (window)) == 1);

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag_cb), &painted);
  harness_wait_until (painted);
  g_signal_handlers_disconnect_by_data (clock, &painted);
  return bench_ms_since (start);
}

static void
measure (void)
{
  g_autofree char *path = bench_dup_path ("small.js");
  g_autofree char *source = NULL;
  double times[RUNS];
  CirWindow *window;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  g_assert_true (g_file_get_contents (path, &source, NULL, NULL));
  window = harness_open ();
  harness_load (window, source);

  for (guint i = 0; i < RUNS; i++)
    {
      cir_player_restart (harness_get_player (window));
      rest ();
      times[i] = time_step (window);
    }
  printf ("Step after an edit, median: %.0f ms\n", bench_quantile (times, RUNS, 0.5));
}

/* Only inside a test does the harness give the window folders of its own. */
int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/step", measure);
  return g_test_run ();
}
