#include <glib/gstdio.h>
#include <string.h>

#include "i18n/cir-language.h"
#include "lessons/cir-course.h"

typedef struct
{
  CirSession *session;
  CirView *view;
  CirPlayer *player;
  CirProgress *progress;
  CirCourse *course;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  cir_language_set (CIR_LANGUAGE_ENGLISH);
  f->session = cir_session_new ();
  f->view = cir_view_new (f->session);
  f->player = cir_session_get_player (f->session);
  f->progress = cir_progress_new (NULL);
  f->course = cir_course_new (f->view, f->progress);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->course);
  g_assert_finalize_object (f->progress);
  g_assert_finalize_object (f->view);
  g_object_unref (f->session);
}

static void
restart (Fixture *f)
{
  tear_down (f, NULL);
  set_up (f, NULL);
  cir_course_resume (f->course);
}

static void
wait_for_run (Fixture *f)
{
  while (cir_session_is_busy (f->session))
    g_main_context_iteration (NULL, TRUE);
}

static void
open_lesson (Fixture *f, const char *id)
{
  g_assert_true (cir_course_open (f->course, id));
  wait_for_run (f);
}

static const char *
get_id (Fixture *f)
{
  return cir_lesson_get_id (cir_course_get_lesson (f->course));
}

static void
assert_cue (Fixture *f, CirCueKind kind, const char *words)
{
  CirCue cue = cir_course_get_cue (f->course);

  g_assert_cmpint (cue.kind, ==, kind);
  g_assert_nonnull (strstr (cue.text, words));
}

static void
run_until_paused (Fixture *f)
{
  cir_player_set_speed (f->player, CIR_PLAYER_MAX_SPEED);
  cir_player_set_playing (f->player, TRUE);
  while (cir_player_get_playing (f->player))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_run_pauses_at_key_moments (Fixture *f, gconstpointer data)
{
  open_lesson (f, "two-queues");
  assert_cue (f, CIR_CUE_WATCH, "classic");

  for (guint i = 1; i <= 3; i++)
    {
      run_until_paused (f);
      g_assert_cmpint (cir_course_get_cue (f->course).kind, ==, CIR_CUE_MOMENT);
      g_assert_cmpuint (cir_course_get_cue (f->course).n_reached, ==, i);
    }
  g_assert_false (cir_progress_is_done (f->progress, CIR_WORK_LESSON, "two-queues"));

  run_until_paused (f);
  assert_cue (f, CIR_CUE_CLOSING, "every microtask");
  g_assert_true (cir_progress_is_done (f->progress, CIR_WORK_LESSON, "two-queues"));
}

static void
test_quiet (Fixture *f, gconstpointer data)
{
  open_lesson (f, "call-stack");
  cir_view_set_hiding (f->view, CIR_HIDING_NOTES);
  run_until_paused (f);
  g_assert_false (cir_player_can_step (f->player));
}

static void
test_note_belongs_to_its_step (Fixture *f, gconstpointer data)
{
  static const CirDetail details[] = { CIR_DETAIL_NORMAL, CIR_DETAIL_FINE };

  open_lesson (f, "call-stack");
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    {
      cir_player_set_detail (f->player, details[i]);
      cir_course_seek_moment (f->course, 2);
      assert_cue (f, CIR_CUE_MOMENT, "Three boxes");
      g_assert_cmpuint (g_list_model_get_n_items (
                            cir_scheduler_get_stack (cir_session_get_scheduler (f->session))),
                        ==, 3);
    }
  cir_player_step (f->player);
  assert_cue (f, CIR_CUE_WATCH, "one thing at a time");
}

static void
test_edits_are_kept (Fixture *f, gconstpointer data)
{
  const char *edit = "setTimeout(() => {}, 5);\n";

  cir_course_resume (f->course);
  g_assert_cmpstr (get_id (f), ==, "call-stack");
  cir_session_set_source (f->session, edit);
  open_lesson (f, "blocking");
  open_lesson (f, "call-stack");
  g_assert_cmpstr (cir_session_get_source (f->session), ==, edit);
  g_assert_true (cir_view_get_panels (f->view) & CIR_PANEL_TASKS);

  restart (f);
  g_assert_cmpstr (cir_session_get_source (f->session), ==, edit);
  assert_cue (f, CIR_CUE_EDITED, "restore");

  cir_course_restore (f->course);
  g_assert_nonnull (strstr (cir_session_get_source (f->session), "function double"));
  g_assert_cmphex (cir_view_get_panels (f->view), ==, CIR_PANEL_STACK | CIR_PANEL_CONSOLE);
  g_assert_null (cir_progress_get_edit (f->progress, CIR_WORK_LESSON, "call-stack"));
}

static void
test_other_text_closes_the_lesson (Fixture *f, gconstpointer data)
{
  cir_view_set_panels (f->view, CIR_PANEL_STACK | CIR_PANEL_PAGE);
  open_lesson (f, "call-stack");
  open_lesson (f, "blocking");
  cir_session_load (f->session, CIR_OWNER_DOCUMENT, "mine.js", "let mine;");
  cir_session_set_source (f->session, "let yours;");

  g_assert_null (cir_course_get_lesson (f->course));
  g_assert_null (cir_progress_get_edit (f->progress, CIR_WORK_LESSON, "blocking"));
  g_assert_cmphex (cir_view_get_panels (f->view), ==, CIR_PANEL_STACK | CIR_PANEL_PAGE);

  restart (f);
  g_assert_cmpstr (get_id (f), ==, "blocking");
}

static void
switch_language (Fixture *f, const char *language)
{
  cir_language_set (language);
  cir_course_follow_language (f->course);
  wait_for_run (f);
}

static void
test_language (Fixture *f, gconstpointer data)
{
  guint step;

  open_lesson (f, "timer-journey");
  cir_course_seek_moment (f->course, 2);
  step = cir_player_get_step (f->player);

  switch_language (f, CIR_LANGUAGE_PORTUGUESE);
  g_assert_nonnull (strstr (cir_session_get_source (f->session), "tirarBolo"));
  g_assert_cmpuint (cir_player_get_step (f->player), ==, step);
  assert_cue (f, CIR_CUE_MOMENT, "Ele entra na fila");

  cir_session_set_source (f->session, "console.log(1);\nconsole.log(2);\n");
  wait_for_run (f);
  cir_player_seek (f->player, 2);
  switch_language (f, CIR_LANGUAGE_ENGLISH);
  g_assert_cmpstr (cir_session_get_source (f->session), ==, "console.log(1);\nconsole.log(2);\n");
  g_assert_cmpstr (cir_session_get_title (f->session), ==, "A timer’s journey");
  g_assert_cmpuint (cir_player_get_step (f->player), ==, 2);
}

static void
test_next (Fixture *f, gconstpointer data)
{
  cir_course_resume (f->course);
  g_assert_cmpstr (cir_lesson_get_id (cir_course_get_next (f->course)), ==, "engine-and-runtime");

  cir_syllabus_set_track (cir_course_get_syllabus (f->course), CIR_TRACK_FIRST_CLASS);
  g_assert_cmpstr (cir_lesson_get_id (cir_course_get_next (f->course)), ==, "timer-journey");

  g_assert_true (cir_course_open (f->course, "one-waiter"));
  g_assert_null (cir_course_get_next (f->course));
  g_assert_false (cir_course_open (f->course, "no-such-lesson"));
}

static void
test_teachers_folder (Fixture *f, gconstpointer data)
{
  const char *format = "format: 1\ntitle: Sum\nwatch: Add\ncode:\n```\nconsole.log(1 + 1);\n```\n"
                       "output:\n```\n%d\n```\n";
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "sum.lesson", NULL);
  g_autofree char *wrong = g_strdup_printf (format, 3);
  g_autofree char *right = g_strdup_printf (format, 2);

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_cache_dir (), 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, wrong, -1, NULL));
  cir_syllabus_set_folder (cir_course_get_syllabus (f->course), g_get_user_cache_dir ());
  open_lesson (f, path);
  assert_cue (f, CIR_CUE_PROBLEM, "sum.lesson:10: ");

  g_assert_true (g_file_set_contents (path, right, -1, NULL));
  cir_library_reload (cir_course_get_library (f->course));
  assert_cue (f, CIR_CUE_WATCH, "Add");

  restart (f);
  g_assert_cmpstr (get_id (f), ==, path);

  g_assert_cmpint (g_remove (path), ==, 0);
  restart (f);
  g_assert_cmpstr (get_id (f), ==, "call-stack");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *f, gconstpointer data);
  } tests[] = {
    { "/course/run-pauses-at-key-moments", test_run_pauses_at_key_moments },
    { "/course/quiet", test_quiet },
    { "/course/note-belongs-to-its-step", test_note_belongs_to_its_step },
    { "/course/edits-are-kept", test_edits_are_kept },
    { "/course/other-text-closes-the-lesson", test_other_text_closes_the_lesson },
    { "/course/language", test_language },
    { "/course/next", test_next },
    { "/course/teachers-folder", test_teachers_folder },
  };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cir_language_init ();

  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);
  return g_test_run ();
}
