#include <glib/gstdio.h>
#include <string.h>

#include "lessons/cir-progress.h"

static char *
dup_path (const char *suffix)
{
  return g_strconcat (g_get_user_data_dir (), "/ciranda/progress.json", suffix, NULL);
}

static void
write_progress (const char *text)
{
  g_autofree char *path = dup_path ("");
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
assert_file (const char *suffix, const char *expected)
{
  g_autofree char *path = dup_path (suffix);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
problem_cb (CirProgress *progress, const char *message, GPtrArray *problems)
{
  g_ptr_array_add (problems, g_strdup (message));
}

static CirProgress *
new_progress (GPtrArray *problems)
{
  CirProgress *progress = cir_progress_new (NULL);

  g_signal_connect (progress, "problem", G_CALLBACK (problem_cb), problems);
  g_signal_connect (progress, "notice", G_CALLBACK (problem_cb), problems);
  return progress;
}

static void
test_restart (void)
{
  const char *code = "// \"olá\" \\ \x01 😀\r\n\tring();\n";
  CirProgress *progress = cir_progress_new (NULL);

  cir_progress_set_done (progress, CIR_WORK_LESSON, "sleep", TRUE);
  cir_progress_set_edit (progress, CIR_WORK_EXERCISE, "sleep", code);
  cir_progress_set_edit (progress, CIR_WORK_LESSON, "emptied", "");
  cir_progress_set_edit (progress, CIR_WORK_LESSON, "restored", code);
  cir_progress_set_bookmark (progress, "lesson", "sleep");
  g_assert_true (cir_progress_flush (progress));
  cir_progress_set_edit (progress, CIR_WORK_LESSON, "restored", NULL);
  g_assert_finalize_object (progress);

  progress = cir_progress_new (NULL);
  g_assert_true (cir_progress_is_done (progress, CIR_WORK_LESSON, "sleep"));
  g_assert_false (cir_progress_is_done (progress, CIR_WORK_EXERCISE, "sleep"));
  g_assert_cmpstr (cir_progress_get_edit (progress, CIR_WORK_EXERCISE, "sleep"), ==, code);
  g_assert_cmpstr (cir_progress_get_edit (progress, CIR_WORK_LESSON, "emptied"), ==, "");
  g_assert_null (cir_progress_get_edit (progress, CIR_WORK_LESSON, "restored"));
  g_assert_cmpstr (cir_progress_get_bookmark (progress, "lesson"), ==, "sleep");
  g_assert_finalize_object (progress);
}

static void
test_saves_by_itself (void)
{
  g_autoptr (CirProgress) progress = cir_progress_new (NULL);
  g_autoptr (CirProgress) after_crash = cir_progress_new (NULL);
  g_autofree char *path = dup_path ("");

  cir_progress_set_edit (progress, CIR_WORK_LESSON, "bell", "ring();");
  while (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (cir_progress_get_edit (after_crash, CIR_WORK_LESSON, "bell"), ==, "ring();");
}

static void
test_two_windows (void)
{
  CirProgress *first = cir_progress_new (NULL);
  CirProgress *second = cir_progress_new (NULL);
  g_autoptr (CirProgress) later = cir_progress_new (NULL);

  cir_progress_set_done (first, CIR_WORK_LESSON, "one", TRUE);
  cir_progress_set_done (second, CIR_WORK_LESSON, "two", TRUE);
  g_assert_finalize_object (first);
  g_assert_finalize_object (second);
  g_assert_true (cir_progress_is_done (later, CIR_WORK_LESSON, "one"));
  g_assert_true (cir_progress_is_done (later, CIR_WORK_LESSON, "two"));
}

static void
test_two_processes_edit_the_same_code (void)
{
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CirProgress) first = new_progress (problems);
  g_autoptr (CirProgress) second = new_progress (problems);
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "ciranda/edits/bell-1.js", NULL);
  g_autofree char *kept = NULL;

  cir_progress_set_edit (first, CIR_WORK_LESSON, "bell", "first();");
  cir_progress_set_edit (second, CIR_WORK_LESSON, "bell", "second();");
  g_assert_true (cir_progress_flush (first));
  g_assert_true (cir_progress_flush (second));
  g_assert_true (g_file_get_contents (path, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "first();");
  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_nonnull (strstr (problems->pdata[0], path));

  /* Taking turns is no conflict. */
  cir_progress_refresh (first);
  g_assert_cmpstr (cir_progress_get_edit (first, CIR_WORK_LESSON, "bell"), ==, "second();");
  cir_progress_set_edit (first, CIR_WORK_LESSON, "bell", "second(); third();");
  g_assert_true (cir_progress_flush (first));
  g_assert_cmpuint (problems->len, ==, 1);
}

static void
test_set_aside (void)
{
  static const struct
  {
    const char *text;
    const char *suffix;
  } rows[] = {
    { "", ".damaged-1" },
    { "{\"format\": 1, \"entries\": {\"lesson/done/bell\": \"ye", ".damaged-2" },
    { "\xff\xfe", ".damaged-3" },
    { "[1]", ".damaged-4" },
    { "{\"format\": 1, \"entries\": {\"lesson/done/bell\": null}}", ".damaged-5" },
    { "{\"format\": \"1\", \"entries\": {}}", ".damaged-6" },
    { "{\"format\": 2, \"entries\": {\"lesson/done/bell\": \"yes\"}}", ".newer-1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (CirProgress) progress = new_progress (problems);

      write_progress (rows[i].text);
      g_assert_false (cir_progress_is_done (progress, CIR_WORK_LESSON, "bell"));
      cir_progress_set_done (progress, CIR_WORK_LESSON, "bell", TRUE);
      g_assert_true (cir_progress_flush (progress));
      g_assert_cmpuint (problems->len, ==, 1);
      g_assert_nonnull (strstr (problems->pdata[0], rows[i].suffix));
    }
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    assert_file (rows[i].suffix, rows[i].text);
}

static void
test_damaged_while_open (void)
{
  g_autoptr (CirProgress) progress = cir_progress_new (NULL);
  g_autoptr (CirProgress) later = cir_progress_new (NULL);

  cir_progress_set_done (progress, CIR_WORK_LESSON, "one", TRUE);
  g_assert_true (cir_progress_flush (progress));
  write_progress ("oops");
  cir_progress_set_done (progress, CIR_WORK_LESSON, "two", TRUE);
  g_assert_true (cir_progress_flush (progress));

  assert_file (".damaged-1", "oops");
  g_assert_true (cir_progress_is_done (later, CIR_WORK_LESSON, "one"));
}

static void
test_cannot_write (void)
{
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CirProgress) progress = new_progress (problems);
  g_autoptr (CirProgress) later = cir_progress_new (NULL);
  g_autofree char *path = dup_path ("");

  g_assert_cmpint (g_mkdir_with_parents (path, 0700), ==, 0);
  cir_progress_set_edit (progress, CIR_WORK_LESSON, "bell", "ring();");
  g_assert_false (cir_progress_flush (progress));
  g_assert_false (cir_progress_flush (progress));
  g_assert_cmpuint (problems->len, ==, 1);

  g_assert_cmpint (g_rmdir (path), ==, 0);
  g_assert_true (cir_progress_flush (progress));
  g_assert_cmpstr (cir_progress_get_edit (later, CIR_WORK_LESSON, "bell"), ==, "ring();");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/progress/restart", test_restart);
  g_test_add_func ("/progress/saves-by-itself", test_saves_by_itself);
  g_test_add_func ("/progress/two-windows", test_two_windows);
  g_test_add_func ("/progress/two-processes-edit-the-same-code",
                   test_two_processes_edit_the_same_code);
  g_test_add_func ("/progress/set-aside", test_set_aside);
  g_test_add_func ("/progress/damaged-while-open", test_damaged_while_open);
  g_test_add_func ("/progress/cannot-write", test_cannot_write);
  return g_test_run ();
}
