#include "config.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "checks.h"
#include "platform/cir-save.h"

static CirDocument *
get_document (CirWindow *window)
{
  return cir_workspace_get_document (cir_window_get_workspace (window));
}

static CirWindow *
open_with (const char *path)
{
  CirWindow *window = harness_open ();

  cir_window_open (window, path);
  harness_wait_for_run (window);
  return window;
}

static gboolean
file_contains (const char *path, const char *part)
{
  g_autofree char *text = read_file (path);

  return text != NULL && strstr (text, part) != NULL;
}

static char *
dup_draft_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "ciranda/drafts/draft-1.ini", NULL);
}

static void
test_draft_survives_a_crash (void)
{
  g_autofree char *path = dup_draft_path ();
  g_autofree char *left_by_crash = NULL;
  CirWindow *window = harness_open ();

  harness_activate (window, "file.new");
  type_text (window, "  console.log('não salvo\\n');\n");
  harness_wait_until (file_contains (path, "não salvo"));

  /* Whatever closing writes is then undone, as if the process had been killed. */
  left_by_crash = read_file (path);
  harness_close (window);
  g_assert_true (g_file_set_contents (path, left_by_crash, -1, NULL));

  window = harness_open ();
  assert_dup_equals (dup_editor_text (window), "  console.log('não salvo\\n');\n");
  g_assert_true (cir_document_is_modified (get_document (window)));
  harness_close (window);
}

static void
test_two_windows_keep_two_drafts (void)
{
  CirWindow *first = harness_open ();
  CirWindow *second = harness_open ();

  harness_activate (first, "file.new");
  harness_load (second, "'second';");
  harness_close (first);
  harness_close (second);

  first = harness_open ();
  assert_dup_equals (dup_editor_text (first), "'second';");
  harness_close (first);
}

static void
test_draft_in_another_format_is_set_aside (void)
{
  g_autofree char *path = dup_draft_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GDir) entries = NULL;
  guint n_copies = 0;
  CirWindow *window;

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, "[Ciranda]\nformat=99\ntext=precious\n", -1, NULL));
  window = harness_open ();
  answer (window, "The draft of your snippet cannot be read", "Close");
  harness_load (window, "'new';");
  harness_close (window);

  entries = g_dir_open (folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *entry = g_build_filename (folder, name, NULL);

      n_copies += file_contains (entry, "precious");
    }
  g_assert_cmpuint (n_copies, ==, 1);
}

static void
test_lesson_keeps_the_snippet_aside (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, "'mine';");
  cir_course_resume (cir_workspace_get_course (cir_window_get_workspace (window)));
  type_text (window, "// An edit of the lesson.");
  harness_close (window);

  window = harness_open ();
  g_assert_false (cir_document_is_in_front (get_document (window)));
  harness_activate (window, "file.show");
  assert_dup_equals (dup_editor_text (window), "'mine';");
  harness_close (window);
}

static void
test_unsaved_work_is_asked_about (void)
{
  g_autofree char *first = make_file ("first.js", "1;\n");
  g_autofree char *second = make_file ("second.js", "2;\n");
  CirWindow *window = open_with (first);

  type_text (window, "'more';");
  cir_window_open (window, second);
  answer (window, "Save Changes?", "Cancel");
  assert_dup_equals (dup_editor_text (window), "1;\n'more';");

  cir_window_open (window, second);
  answer (window, "Save Changes?", "Save");
  assert_dup_equals (read_file (first), "1;\n'more';");
  assert_dup_equals (dup_editor_text (window), "2;\n");

  type_text (window, "'lost on purpose';");
  harness_activate (window, "file.new");
  answer (window, "Save Changes?", "Discard");
  assert_dup_equals (dup_editor_text (window), "");
  assert_dup_equals (read_file (second), "2;\n");
  g_assert_cmpstrv (cir_settings_get_recent_files (
                        cir_workspace_get_settings (cir_window_get_workspace (window))),
                    ((const char *[]){ second, first, NULL }));
  harness_close (window);
}

static void
test_bad_files_keep_the_text (void)
{
  g_autofree char *missing = make_file ("missing.js", NULL);
  g_autofree char *binary = make_file ("binary.js", NULL);
  CirWindow *window = harness_open ();

  g_assert_true (g_file_set_contents (binary, "\177ELF\2\1\1\0\0\0\0\0\0\0\0\3\0", 17, NULL));
  harness_load (window, classic_snippet);
  cir_window_open (window, missing);
  answer (window, "Could Not Open “missing.js”", "Close");
  cir_window_open (window, binary);
  answer (window, "Could Not Open “binary.js”", "Close");
  assert_dup_equals (dup_editor_text (window), classic_snippet);
  harness_close (window);
}

static void
test_dropped_file (void)
{
  g_autofree char *path = make_file ("dropped.js", "\xEF\xBB\xBF"
                                                   "1;\r\n");
  CirWindow *window = harness_open ();
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_value_take_object (g_value_init (&value, G_TYPE_FILE), g_file_new_for_path (path));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &taken);
    }
  g_assert_true (taken);
  assert_dup_equals (dup_editor_text (window), "1;\n");
  g_clear_object (&controllers);
  harness_close (window);
}

static void
test_change_on_disk (void)
{
  g_autofree char *path = make_file ("shared.js", "1;");
  CirWindow *window = open_with (path);
  CirSession *session = harness_get_session (window);

  g_file_set_contents (path, "2;", -1, NULL);
  harness_wait_until (g_str_equal (cir_session_get_source (session), "2;"));
  g_assert_false (cir_document_is_modified (get_document (window)));

  type_text (window, "'mine';");
  g_file_set_contents (path, "3;", -1, NULL);
  harness_wait_until (harness_find_label (window, "Another program") != NULL);
  harness_activate (window, "file.save");
  answer (window, "Overwrite the File?", "Cancel");
  assert_dup_equals (read_file (path), "3;");

  harness_click (window, "Reload from Disk");
  assert_dup_equals (dup_editor_text (window), "3;");
  gtk_text_buffer_undo (gtk_text_view_get_buffer (get_editor (window)));
  assert_dup_equals (dup_editor_text (window), "2;'mine';");
  harness_close (window);
}

static void
test_failed_save_keeps_the_text (void)
{
  g_autofree char *path = make_file ("stick/work.js", "1;");
  g_autofree char *folder = g_path_get_dirname (path);
  CirWindow *window = open_with (path);

  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
  harness_activate (window, "file.save");
  answer (window, "The folder does not exist.", "Close");
  assert_dup_equals (dup_editor_text (window), "1;");
  g_assert_true (cir_document_is_modified (get_document (window)));
  harness_close (window);
}

static void
test_save_is_atomic (void)
{
  g_autofree char *path = make_file ("work.js", "old");
  g_autofree char *text = g_strnfill (10000, 'x');
  struct rlimit before;
  gboolean saved;

  /* A write that stops halfway, as on a full disk. */
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &before);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, before.rlim_max });
  saved = cir_save_text (path, text, NULL);
  setrlimit (RLIMIT_FSIZE, &before);

  g_assert_false (saved);
  assert_dup_equals (read_file (path), "old");
}

static void
test_save_keeps_links_and_permissions (void)
{
  g_autofree char *path = make_file ("real.js", "old");
  g_autofree char *link = make_file ("link.js", NULL);
  static const int modes[] = { 0664, 0666, 0600, 0775 };
  mode_t mask = umask (022);
  GStatBuf status;

  g_assert_no_errno (symlink (path, link));
  if (geteuid () == 0)
    g_assert_no_errno (chown (path, 1234, 5678));
  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      GStatBuf before;

      g_assert_no_errno (g_chmod (path, modes[i]));
      g_assert_no_errno (g_stat (path, &before));
      g_assert_true (cir_save_text (link, "new", NULL));

      assert_dup_equals (read_file (path), "new");
      g_assert_no_errno (g_stat (path, &status));
      g_assert_cmpint (status.st_mode & 0777, ==, modes[i]);
      g_assert_cmpint (status.st_uid, ==, before.st_uid);
      g_assert_cmpint (status.st_gid, ==, before.st_gid);
    }
  umask (mask);
}

static void
test_read_only_folder (void)
{
  g_autofree char *path = make_file ("locked/work.js", "old");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  if (geteuid () == 0)
    {
      g_test_skip ("No folder is read-only to root");
      return;
    }

  g_chmod (folder, 0500);
  g_assert_false (cir_save_text (path, "new", &error));
  g_chmod (folder, 0700);
  g_assert_cmpstr (error->message, ==, "The folder is read-only.");
  assert_dup_equals (read_file (path), "old");
}

static void
test_settings_are_remembered (void)
{
  g_autofree char *path = make_file ("aula_1.js", "1;");
  CirWindow *window = open_with (path);
  CirSettings *settings;

  harness_activate (window, "play.speed(0.5)");
  harness_activate (window, "view.language::pt_BR");
  gtk_window_set_default_size (GTK_WINDOW (window), 1000, 460);
  harness_wait_until (gtk_widget_get_allocated_width (GTK_WIDGET (window)) <= 1000);

  harness_close (window);

  window = harness_open ();
  settings = cir_workspace_get_settings (cir_window_get_workspace (window));
  g_assert_cmpfloat (cir_player_get_speed (harness_get_player (window)), ==, 0.5);
  g_assert_nonnull (harness_find_label (window, "Próximo passo"));
  g_assert_cmpint (gtk_widget_get_allocated_width (GTK_WIDGET (window)), <=, 1000);
  g_assert_cmpstr (cir_settings_get_recent_files (settings)[0], ==, path);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/window/files/draft-survives-a-crash", test_draft_survives_a_crash);
  g_test_add_func ("/window/files/two-windows-keep-two-drafts", test_two_windows_keep_two_drafts);
  g_test_add_func ("/window/files/draft-in-another-format-is-set-aside",
                   test_draft_in_another_format_is_set_aside);
  g_test_add_func ("/window/files/lesson-keeps-the-snippet-aside",
                   test_lesson_keeps_the_snippet_aside);
  g_test_add_func ("/window/files/unsaved-work-is-asked-about", test_unsaved_work_is_asked_about);
  g_test_add_func ("/window/files/bad-files-keep-the-text", test_bad_files_keep_the_text);
  g_test_add_func ("/window/files/dropped-file", test_dropped_file);
  g_test_add_func ("/window/files/change-on-disk", test_change_on_disk);
  g_test_add_func ("/window/files/failed-save-keeps-the-text", test_failed_save_keeps_the_text);
  g_test_add_func ("/window/files/save-is-atomic", test_save_is_atomic);
  g_test_add_func ("/window/files/save-keeps-links-and-permissions",
                   test_save_keeps_links_and_permissions);
  g_test_add_func ("/window/files/read-only-folder", test_read_only_folder);
  g_test_add_func ("/window/files/settings-are-remembered", test_settings_are_remembered);
  return g_test_run ();
}
