/* Runs every built-in lesson in both languages, and holds it to what it states. */

#include <string.h>

#include "i18n/cir-language.h"
#include "lessons/cir-library.h"
#include "lessons/cir-moment.h"
#include "run/cir-run.h"
#include "scheduler/cir-steps.h"
#include "session/cir-panels.h"

#define MAX_LINES 20
#define MAX_COLUMNS 44
#define MAX_PROSE 190

static const char *const languages[] = { CIR_LANGUAGE_ENGLISH, CIR_LANGUAGE_PORTUGUESE };

static void
assert_prose_fits (const char *prose)
{
  g_assert_cmpstr (prose, !=, "");
  g_assert_cmpint (g_utf8_strlen (prose, -1), <=, MAX_PROSE);
}

static void
assert_text_fits (const CirLessonText *text)
{
  g_auto (GStrv) lines = g_strsplit (text->code, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), <=, MAX_LINES);
  for (char **line = lines; *line != NULL; line++)
    g_assert_cmpint (g_utf8_strlen (*line, -1), <=, MAX_COLUMNS);

  assert_prose_fits (text->chapter);
  assert_prose_fits (text->watch);
  assert_prose_fits (text->closing);
  g_assert_nonnull (text->output);
  g_assert_cmpuint (text->moments->len, >, 0);
  for (guint i = 0; i < text->moments->len; i++)
    assert_prose_fits (((CirMoment *) text->moments->pdata[i])->note);
}

/* Returns: the step of each key moment and then the last step, each later than the one before */
static GArray *
list_key_steps (const CirLessonText *text, CirTrace *trace)
{
  g_autoptr (CirSteps) steps = cir_steps_new (trace, CIR_DETAIL_NORMAL);
  GArray *key_steps = g_array_new (FALSE, FALSE, sizeof (guint));
  guint previous = 0;

  for (guint i = 0; i <= text->moments->len; i++)
    {
      guint step = i < text->moments->len
                       ? cir_steps_find (steps, cir_moment_find (text->moments->pdata[i], trace))
                       : cir_steps_get_last (steps);

      g_assert_cmpuint (step, >, previous);
      g_array_append_val (key_steps, step);
      previous = step;
    }
  return key_steps;
}

static GArray *
run_lesson (CirLesson *lesson, const char *language)
{
  const CirLessonText *text = cir_lesson_get_text (lesson, language);
  g_autoptr (GError) error = NULL;
  g_autoptr (CirTrace) trace = cir_run_source_sync (text->code, NULL, &error);

  g_assert_no_error (error);
  assert_text_fits (text);
  cir_lesson_check (lesson, language, trace, &error);
  g_assert_no_error (error);
  g_assert_cmphex (cir_panels_list_used (trace) & ~text->panels, ==, 0);
  return list_key_steps (text, trace);
}

static void
test_lesson (gconstpointer data)
{
  CirLesson *lesson = (CirLesson *) data;
  g_autoptr (GArray) english = run_lesson (lesson, languages[0]);
  g_autoptr (GArray) portuguese = run_lesson (lesson, languages[1]);

  g_assert_cmpstr (cir_lesson_get_text (lesson, languages[0])->watch, !=,
                   cir_lesson_get_text (lesson, languages[1])->watch);

  /* This is what lets a switch of language keep the step. */
  g_assert_cmpmem (english->data, english->len * sizeof (guint), portuguese->data,
                   portuguese->len * sizeof (guint));
}

static void
test_every_file_is_listed (gconstpointer data)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "..", "data", "lessons", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;
  guint n_files = 0;

  while ((name = g_dir_read_name (dir)) != NULL)
    n_files += g_str_has_suffix (name, CIR_LESSON_SUFFIX);
  g_assert_cmpuint (g_list_model_get_n_items ((GListModel *) data), ==, n_files);
}

static void
test_first_class (gconstpointer data)
{
  CirLibrary *library = (CirLibrary *) data;
  CirLesson *lesson = cir_library_get_next (library, NULL, TRUE);
  guint count = 0;

  g_assert_true (lesson == cir_library_get_next (library, NULL, FALSE));
  g_assert_cmphex (cir_lesson_get_text (lesson, NULL)->panels, ==,
                   CIR_PANEL_STACK | CIR_PANEL_CONSOLE);
  for (; lesson != NULL; lesson = cir_library_get_next (library, lesson, TRUE))
    count++;
  g_assert_cmpuint (count, ==, 6);
}

static void
test_documented_example (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "docs", "teaching.md", NULL);
  g_autofree char *page = NULL;
  g_auto (GStrv) pieces = NULL;
  g_autoptr (CirLesson) lesson = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_get_contents (path, &page, NULL, NULL));
  pieces = g_strsplit (page, "````", 3);
  lesson = cir_lesson_parse ("example", "example", strchr (pieces[1], '\n'), -1, &error);
  g_assert_no_error (error);
  g_array_unref (run_lesson (lesson, NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (CirLibrary) library = NULL;
  CirLesson *lesson = NULL;

  g_test_init (&argc, &argv, NULL);
  cir_language_init ();
  library = cir_library_new ();

  g_test_add_data_func ("/course/every-file-is-listed", library, test_every_file_is_listed);
  g_test_add_data_func ("/course/first-class", library, test_first_class);
  g_test_add_func ("/course/documented-example", test_documented_example);
  while ((lesson = cir_library_get_next (library, lesson, FALSE)) != NULL)
    {
      g_autofree char *path = g_strconcat ("/lesson/", cir_lesson_get_id (lesson), NULL);

      g_test_add_data_func (path, lesson, test_lesson);
    }
  return g_test_run ();
}
