/* Takes lessons in the real window. */

#include <glib/gstdio.h>
#include <gtksourceview/gtksource.h>

#include "teaching.h"
#include "widgets/lessons/cir-lesson-bar.h"

static void
assert_bar_says (CirWindow *window, const char *words)
{
  harness_settle (window);
  if (harness_find_label (harness_find (window, CIR_TYPE_LESSON_BAR), words) == NULL)
    g_test_fail_printf ("The lesson bar does not say “%s”", words);
}

static void
search (CirWindow *window, GtkWidget *sidebar, const char *query)
{
  gtk_editable_set_text (harness_find (sidebar, GTK_TYPE_SEARCH_ENTRY), query);
  harness_settle (window);
}

static void
run_until_paused (CirWindow *window)
{
  CirPlayer *player = harness_get_player (window);

  cir_player_set_speed (player, CIR_PLAYER_MAX_SPEED);
  cir_player_set_playing (player, TRUE);
  harness_wait_until (!cir_player_get_playing (player));
}

static void
test_first_lesson (void)
{
  static const struct
  {
    const char *note;
    const char *stack;
  } moments[] = {
    { "global execution context", "script" },
    { "Its arguments", "cheesePuffs(5)|script" },
    { "Three boxes", "double(2)|cheesePuffs(5)|script" },
    { "Last in, first out", "cheesePuffs(5)|script" },
  };
  CirWindow *window = harness_open ();

  assert_bar_says (window, "What to watch");
  g_assert_cmphex (cir_view_get_panels (harness_get_view (window)), ==,
                   CIR_PANEL_STACK | CIR_PANEL_CONSOLE);

  for (gsize i = 0; i < G_N_ELEMENTS (moments); i++)
    {
      g_autofree char *stack = NULL;

      run_until_paused (window);
      assert_bar_says (window, moments[i].note);
      stack = harness_dup_boxes (window, CIR_ZONE_STACK);
      g_assert_cmpstr (stack, ==, moments[i].stack);
    }
  run_until_paused (window);
  assert_bar_says (window, "One stack, one thing at a time.");

  harness_click (window, "Next Lesson");
  harness_wait_for_run (window);
  assert_bar_says (window, "The engine knows only the language.");
  g_assert_true (cir_view_get_panels (harness_get_view (window)) & CIR_PANEL_APIS);
  harness_close (window);

  window = harness_open ();
  assert_bar_says (window, "The engine knows only the language.");
  g_assert_nonnull (harness_find_label (open_sidebar (window), "1 of "));
  harness_close (window);
}

static void
assert_cue_is_whole (CirWindow *window, CirCourse *course, CirCueKind kind)
{
  GtkStack *texts;
  GtkLabel *label;

  harness_settle (window);
  texts = harness_find (harness_find (window, CIR_TYPE_LESSON_BAR), GTK_TYPE_STACK);
  label = GTK_LABEL (gtk_stack_get_visible_child (texts));
  g_assert_cmpint (cir_course_get_cue (course).kind, ==, kind);
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (label)));
}

/* Portuguese on a small projector is the tightest fit. */
static void
test_whole_course (void)
{
  CirWindow *window = harness_open ();
  CirCourse *course = cir_workspace_get_course (cir_window_get_workspace (window));

  harness_activate (window, "view.language::pt_BR");
  harness_wait_until (harness_find_label (window, "O que observar") != NULL);
  gtk_window_set_default_size (GTK_WINDOW (window), 1024, 768);
  cir_view_set_projector (harness_get_view (window), TRUE);

  for (CirLesson *lesson = cir_course_get_lesson (course); lesson != NULL;
       lesson = cir_course_get_next (course))
    {
      g_test_message ("%s", cir_lesson_get_id (lesson));
      cir_course_open (course, cir_lesson_get_id (lesson));

      /* On a busy machine, the lessons that run into a limit outlast the harness's patience. */
      while (cir_session_is_busy (harness_get_session (window)))
        g_main_context_iteration (NULL, TRUE);
      assert_cue_is_whole (window, course, CIR_CUE_WATCH);
      for (guint i = 0; i < cir_course_get_cue (course).n_moments; i++)
        {
          cir_course_seek_moment (course, i);
          assert_cue_is_whole (window, course, CIR_CUE_MOMENT);
        }
      cir_player_go_to_end (harness_get_player (window));
      assert_cue_is_whole (window, course, CIR_CUE_CLOSING);
    }
  g_assert_cmpfloat (
      gtk_progress_bar_get_fraction (harness_find (open_sidebar (window), GTK_TYPE_PROGRESS_BAR)),
      ==, 1);
  harness_close (window);
}

static void
test_sidebar (void)
{
  CirWindow *window = harness_open ();
  GtkWidget *sidebar = open_sidebar (window);

  harness_click (sidebar, "First Class");
  harness_wait_until (harness_find_label (sidebar, "0 of 6 lessons done") != NULL);
  g_assert_null (harness_find_label (sidebar, "Starvation"));

  search (window, sidebar, "no such words");
  g_assert_nonnull (harness_find_label (sidebar, "No lesson matches."));
  search (window, sidebar, "MUTATIONOBSERVER");
  g_assert_null (harness_find_label (sidebar, "The call stack"));

  harness_click (sidebar, "Watching the page");
  harness_wait_for_run (window);
  assert_bar_says (window, "Not every Web API answers with a task.");
  harness_close (window);
}

static void
test_edit_and_language (void)
{
  CirWindow *window = harness_open ();
  CirSession *session = harness_get_session (window);

  gtk_text_buffer_insert_at_cursor (
      gtk_text_view_get_buffer (harness_find (window, GTK_SOURCE_TYPE_VIEW)), "/* mine */", -1);
  assert_bar_says (window, "You have edited this lesson");

  harness_activate (window, "view.language::pt_BR");
  harness_wait_until (harness_find_label (window, "Restaurar o original") != NULL);
  g_assert_nonnull (strstr (cir_session_get_source (session), "/* mine */"));

  harness_click (window, "Restaurar o original");
  harness_wait_for_run (window);
  g_assert_nonnull (strstr (cir_session_get_source (session), "function dobro"));
  assert_bar_says (window, "O que observar");

  harness_click (harness_find (window, CIR_TYPE_LESSON_BAR), "3");
  assert_bar_says (window, "São três caixas");
  harness_activate (window, "view.language::en");
  harness_wait_until (harness_find_label (window, "Three boxes") != NULL);
  harness_close (window);
}

static void
write_lesson (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);

  g_assert_cmpint (g_mkdir_with_parents (g_get_home_dir (), 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
test_teachers_folder (void)
{
  CirWindow *window = harness_open ();
  GtkWidget *sidebar = open_sidebar (window);

  write_lesson ("broken.lesson", "format: 1\noops\n");
  write_lesson ("tags.lesson", "format: 1\ntitle: <b> & %s\nwatch: `a < b` & <i>c`\n"
                               "code:\n```\nlet a;\n```\n");
  cir_syllabus_set_folder (
      cir_course_get_syllabus (cir_workspace_get_course (cir_window_get_workspace (window))),
      g_get_home_dir ());
  harness_settle (window);
  g_assert_nonnull (harness_find_label (sidebar, "broken.lesson:2: "));
  g_assert_nonnull (harness_find_label (sidebar, "Your lessons"));

  harness_click (sidebar, "<b> & %s");
  assert_bar_says (window, "a < b & <i>c`");
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);

  g_test_add_func ("/lessons/window/first-lesson", test_first_lesson);
  g_test_add_func ("/lessons/window/sidebar", test_sidebar);
  g_test_add_func ("/lessons/window/edit-and-language", test_edit_and_language);
  g_test_add_func ("/lessons/window/teachers-folder", test_teachers_folder);
  g_test_add_func ("/lessons/window/whole-course", test_whole_course);
  return g_test_run ();
}
