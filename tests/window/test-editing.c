#include "config.h"

#include <signal.h>
#include <unistd.h>

#include "checks.h"
#include "widgets/editor/cir-notice.h"

static void
wait_for_notice (CirWindow *window, const char *text)
{
  harness_wait_until (harness_find (window, CIR_TYPE_NOTICE) != NULL &&
                      harness_find_label (window, text) != NULL);
}

static void
test_edit_resets_the_run (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, classic_snippet);
  press (window, GDK_KEY_End);
  type_text (window, "console.log('C');");
  g_assert_cmpuint (cir_player_get_step (harness_get_player (window)), ==, 0);

  harness_wait_for_run (window);
  assert_dup_equals (dup_console (window), "A\nB\nC\nthen\ntimer\n");
  harness_close (window);
}

static void
edit (CirWindow *window, const char *old, const char *new)
{
  g_autoptr (GString) source = g_string_new (cir_session_get_source (harness_get_session (window)));

  g_assert_cmpuint (g_string_replace (source, old, new, 1), ==, 1);
  cir_session_set_source (harness_get_session (window), source->str);
  harness_wait_for_run (window);
}

static void
test_edit_returns_to_the_step (void)
{
  /* Each edit follows the one before. No console means step 0. */
  static const struct
  {
    const char *old, *new, *console;
  } rows[] = {
    { "10", "30", "b\na\n" },
    { "set", "console.log('top');\n\nset", "top\nb\na\n" },
    { "'a'", "'a", "" },
    { "'a", "'renamed'", "top\nb\nrenamed\n" },
    { "30", "5", "top\nrenamed\n" },
    { "setTimeout(() => console.log('renamed'), 5);\n", "", "" },
  };
  CirWindow *window = harness_open ();

  harness_load (window, "setTimeout(() => console.log('a'), 10);\n"
                        "setTimeout(() => console.log('b'), 20);\n"
                        "setTimeout(() => console.log('c'), 90);\n");
  harness_activate (window, "play.next-output");
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      edit (window, rows[i].old, rows[i].new);
      assert_dup_equals (dup_console (window), rows[i].console);
    }
  harness_close (window);
}

static void
test_edit_keeps_every_step (void)
{
  CirWindow *window = harness_open ();
  CirPlayer *player = harness_get_player (window);

  harness_load (window, "for (const n of [1, 2]) setTimeout(() => console.log(n), 10);\n"
                        "(async () => { await null; console.log('x'); })();\n");
  for (guint step = 1; step <= cir_player_get_last_step (player); step++)
    {
      cir_player_seek (player, step);
      edit (window, "for", "\nfor");
      g_assert_cmpuint (cir_player_get_step (player), ==, step);
    }
  harness_close (window);
}

static void
test_colour_codes (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, "console.log('\\x1b[1;31m<red>\\x1b[0m plain');");
  harness_activate (window, "play.next-output");
  assert_dup_equals (dup_console (window), "<red> plain\n");
  g_assert_nonnull (harness_find_label (window, "prints “<red> plain”"));
  harness_close (window);
}

static void
test_mistakes (void)
{
  static const struct
  {
    const char *source;
    const char *underlined;
  } rows[] = {
    { "let ação = 1;\nlet é = );\n", ")" },
    { "1;\n// @until soon\n", "// @until soon" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      CirWindow *window = harness_open ();
      g_autofree char *marked = NULL;

      harness_load (window, rows[i].source);
      wait_for_notice (window, "Line 2: ");
      marked = dup_marked_text (window, "wrong");
      g_assert_true (g_str_has_prefix (marked, rows[i].underlined));
      assert_dup_equals (dup_editor_text (window), rows[i].source);

      harness_load (window, classic_snippet);
      assert_dup_equals (dup_marked_text (window, "wrong"), "");
      harness_close (window);
    }
}

/* The runners are this process's only children. */
static void
kill_runners (void)
{
  g_autoptr (GDir) processes = g_dir_open ("/proc", 0, NULL);
  g_autofree char *ours = g_strdup_printf ("\nPPid:\t%d\n", getpid ());

  for (const char *pid; (pid = g_dir_read_name (processes)) != NULL;)
    {
      g_autofree char *path = g_build_filename ("/proc", pid, "status", NULL);
      g_autofree char *status = read_file (path);

      if (status != NULL && strstr (status, ours) != NULL)
        kill ((pid_t) g_ascii_strtoll (pid, NULL, 10), SIGKILL);
    }
}

static void
test_killed_runner (void)
{
  const char *source = "console.log('started'); while (true) {}";
  CirWindow *window = harness_open ();
  CirSession *session = harness_get_session (window);

  harness_activate (window, "file.new");
  type_text (window, source);
  harness_wait_until (cir_trace_get_length (cir_session_get_trace (session)) > 0);
  kill_runners ();

  wait_for_notice (window, "Try Again");
  assert_dup_equals (dup_editor_text (window), source);
  harness_load (window, classic_snippet);
  press (window, GDK_KEY_F8);
  g_assert_cmpuint (cir_player_get_step (harness_get_player (window)), ==, 1);
  harness_close (window);
}

static void
test_offer_can_be_undone (void)
{
  const char *source = "prepare();\nconsole.log('done');\n";
  CirWindow *window = harness_open ();
  g_autofree char *console = NULL;

  harness_load (window, source);
  wait_for_notice (window, "prepare");
  g_signal_emit_by_name (harness_find (harness_find (window, CIR_TYPE_NOTICE), GTK_TYPE_BUTTON),
                         "clicked");
  harness_wait_for_run (window);
  g_assert_null (harness_find (window, CIR_TYPE_NOTICE));
  press (window, GDK_KEY_End);
  console = dup_console (window);
  g_assert_true (g_str_has_suffix (console, "done\n"));

  gtk_text_buffer_undo (gtk_text_view_get_buffer (get_editor (window)));
  assert_dup_equals (dup_editor_text (window), source);
  harness_close (window);
}

static void
test_keys_stay_with_the_editor (void)
{
  CirWindow *window = harness_open ();

  harness_load (window, classic_snippet);
  harness_activate (window, "win.edit");
  g_assert_false (press (window, GDK_KEY_space));
  g_assert_false (press (window, GDK_KEY_Right));
  g_assert_false (press (window, GDK_KEY_Page_Down));
  g_assert_true (press (window, GDK_KEY_F8));

  harness_activate (window, "win.escape");
  g_assert_true (press (window, GDK_KEY_Page_Down));
  g_assert_cmpuint (cir_player_get_step (harness_get_player (window)), ==, 2);
  harness_close (window);
}

static void
test_concealed_comments (void)
{
  const char *source = "// @until 5ms\nconsole.log('// kept'); // first\n/* two\nlines */ 1;\n";
  CirWindow *window = harness_open ();

  harness_load (window, source);
  cir_view_set_hiding (harness_get_view (window), CIR_HIDING_RUN);
  assert_dup_equals (dup_editor_text (window), "// @until 5ms\nconsole.log('// kept'); \n\n 1;\n");
  g_assert_false (gtk_text_view_get_editable (get_editor (window)));
  g_assert_null (harness_find_label (window, "Console"));

  cir_view_set_hiding (harness_get_view (window), CIR_HIDING_NONE);
  assert_dup_equals (dup_editor_text (window), source);
  g_assert_true (gtk_text_view_get_editable (get_editor (window)));
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/window/editing/edit-resets-the-run", test_edit_resets_the_run);
  g_test_add_func ("/window/editing/edit-returns-to-the-step", test_edit_returns_to_the_step);
  g_test_add_func ("/window/editing/edit-keeps-every-step", test_edit_keeps_every_step);
  g_test_add_func ("/window/editing/colour-codes", test_colour_codes);
  g_test_add_func ("/window/editing/mistakes", test_mistakes);
  g_test_add_func ("/window/editing/killed-runner", test_killed_runner);
  g_test_add_func ("/window/editing/offer-can-be-undone", test_offer_can_be_undone);
  g_test_add_func ("/window/editing/keys-stay-with-the-editor", test_keys_stay_with_the_editor);
  g_test_add_func ("/window/editing/concealed-comments", test_concealed_comments);
  return g_test_run ();
}
