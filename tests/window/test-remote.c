/* A teacher's keys, pressed for real. */
#include "config.h"

#include "checks.h"
#include "x11-input.h"

static CirCourse *
get_course (CirWindow *window)
{
  return cir_workspace_get_course (cir_window_get_workspace (window));
}

static const char *
get_lesson_id (CirWindow *window)
{
  return cir_lesson_get_id (cir_course_get_lesson (get_course (window)));
}

static void
push (CirWindow *window, const char *key)
{
  x11_press (GTK_WINDOW (window), key);
  harness_wait_for_run (window);
}

/* Returns: at how many of its key moments the lesson's note was on show */
static guint
teach (CirWindow *window, const char *key)
{
  CirPlayer *player = harness_get_player (window);
  guint n_notes = 0;

  g_assert_cmpuint (cir_player_get_step (player), ==, 0);
  while (cir_player_can_step (player))
    {
      guint step = cir_player_get_step (player);

      push (window, key);
      harness_wait_until (!cir_player_get_playing (player));
      g_assert_cmpuint (cir_player_get_step (player), >, step);
      n_notes += cir_course_get_cue (get_course (window)).kind == CIR_CUE_MOMENT;
    }
  g_assert_cmpint (cir_course_get_cue (get_course (window)).kind, ==, CIR_CUE_CLOSING);
  return n_notes;
}

static void
test_first_class (void)
{
  static const char *const keys[] = { "Page_Down", "<Shift>F5", "Right" };
  CirWindow *window = harness_open ();
  CirCourse *course = get_course (window);
  guint n_taught = 0;

  cir_syllabus_set_track (cir_course_get_syllabus (course), CIR_TRACK_FIRST_CLASS);
  harness_activate (window, "view.projector");
  harness_activate (window, "play.speed(16.0)");

  for (CirLesson *lesson = cir_library_get_next (cir_course_get_library (course), NULL, TRUE);
       lesson != NULL;
       lesson = cir_library_get_next (cir_course_get_library (course), lesson, TRUE))
    {
      g_assert_cmpstr (get_lesson_id (window), ==, cir_lesson_get_id (lesson));
      g_assert_cmpuint (teach (window, keys[n_taught++ % G_N_ELEMENTS (keys)]), ==,
                        cir_lesson_get_text (lesson, NULL)->moments->len);
      g_assert_true (cir_progress_is_done (cir_course_get_progress (course), CIR_WORK_LESSON,
                                           cir_lesson_get_id (lesson)));

      /* One press too many is taken back. */
      push (window, "Page_Down");
      push (window, "Page_Up");
      g_assert_cmpstr (get_lesson_id (window), ==, cir_lesson_get_id (lesson));
      g_assert_cmpint (cir_course_get_cue (course).kind, ==, CIR_CUE_CLOSING);
      push (window, "Page_Down");
    }
  g_assert_cmpuint (n_taught, ==, 6);
  harness_close (window);
}

static void
test_real_time_pauses (void)
{
  CirWindow *window = harness_open ();

  harness_activate (window, "play.speed(0.0)");
  g_assert_cmpuint (teach (window, "F5"), ==, cir_course_get_cue (get_course (window)).n_moments);
  harness_close (window);
}

static void
choose (CirWindow *window, const char *item)
{
  GtkLabel *label;

  harness_wait_until ((label = harness_find_label (window, item)) != NULL &&
                      gtk_widget_get_width (GTK_WIDGET (label)) > 0);
  harness_settle (window);
  x11_click (GTK_WIDGET (label), 0.5, 0.5);
}

static void
test_keys_after_a_submenu (void)
{
  static const char *const paths[][2] = { { "Panels", "Show All" }, { "Appearance", "Light" } };
  CirWindow *window = harness_open ();

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      push (window, "F10");
      choose (window, paths[i][0]);
      choose (window, paths[i][1]);
      harness_wait_until (harness_find (window, GTK_TYPE_POPOVER) == NULL);
      push (window, "Page_Down");
      push (window, "Right");
      g_assert_cmpuint (cir_player_get_step (harness_get_player (window)), ==, 2 * (i + 1));
    }
  harness_close (window);
}

static void
test_vote_counts_hands (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, classic_snippet);
  harness_activate (window, "play.activity::vote");
  harness_settle (window);
  x11_type (GTK_WINDOW (window), "a12c3x");
  push (window, "Page_Down");
  g_assert_nonnull (harness_find_label (window, "Convince your neighbour"));
  g_assert_null (harness_find_label (window, "Before: 12"));

  x11_type (GTK_WINDOW (window), "4\n11\n\n\n\n");
  harness_wait_until (harness_find_label (window, "Before: 12") != NULL);
  g_assert_nonnull (harness_find_label (window, "Before: 3"));
  g_assert_nonnull (harness_find_label (window, "After: 11"));
  g_assert_null (harness_find_label (window, "Right answer"));

  push (window, "Page_Down");
  g_assert_nonnull (harness_find_label (window, "Right answer"));
  push (window, "Page_Up");
  g_assert_nonnull (harness_find_label (window, "After: 4"));
  harness_close (window);
}

static void
test_letters_order_digits (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, "var n = 1;\nsetTimeout(() => console.log(n), 9);\nn = 2;\n");
  push (window, "<Control>g");
  assert_dup_equals (harness_dup_text (window, "key"), "A\nB\n›\n");

  /* The right line is never the first on offer. */
  x11_type (GTK_WINDOW (window), "a\n");
  harness_wait_until (harness_find_label (window, "“n” holds 2, not 1.") != NULL);
  g_assert_nonnull (harness_find_label (window, "keeps the old value"));
  harness_close (window);
}

static void
test_enter_confirms_export (void)
{
  CirWindow *window = harness_open ();
  GtkWindow *dialog, *chooser;

  push (window, "<Control>p");
  harness_wait_until ((dialog = harness_find_dialog (window)) != NULL);
  x11_press (dialog, "Return");
  harness_wait_until ((chooser = harness_find_dialog (dialog)) != NULL);
  g_assert_true (GTK_IS_FILE_CHOOSER (chooser));
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_CANCEL);
  gtk_window_close (dialog);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/window/remote/first-class", test_first_class);
  g_test_add_func ("/window/remote/real-time-pauses", test_real_time_pauses);
  g_test_add_func ("/window/remote/keys-after-a-submenu", test_keys_after_a_submenu);
  g_test_add_func ("/window/remote/vote-counts-hands", test_vote_counts_hands);
  g_test_add_func ("/window/remote/letters-order-digits", test_letters_order_digits);
  g_test_add_func ("/window/remote/enter-confirms-export", test_enter_confirms_export);
  return g_test_run ();
}
