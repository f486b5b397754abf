#include "shell.h"

static const char *const personal_variables[] = {
  "DISPLAY",       "WAYLAND_DISPLAY", "LANGUAGE",       "XDG_CONFIG_HOME",
  "XDG_DATA_HOME", "XDG_STATE_HOME",  "XDG_CACHE_HOME", "XDG_RUNTIME_DIR",
};

static void
assert_matches (const char *stream, const char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_test_fail_printf ("%s should match “%s” but is “%.2000s”", stream, pattern, text);
}

static GSubprocess *
start (const char *command, const char *folder)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  const char *packaged = g_getenv ("CIRANDA_FOLDER");
  g_autofree char *path =
      g_strjoin (":", packaged != NULL ? packaged : BUILD_DIR "/src", g_getenv ("PATH"), NULL);

  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_setenv (launcher, "PATH", path, TRUE);
  g_subprocess_launcher_setenv (launcher, "HOME", folder, TRUE);
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C.UTF-8", TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (personal_variables); i++)
    g_subprocess_launcher_unsetenv (launcher, personal_variables[i]);
  return g_subprocess_launcher_spawn (launcher, NULL, "bash", "-c", command, NULL);
}

static void
test_case (gconstpointer data)
{
  const ShellCase *row = data;
  g_autofree char *folder = g_dir_make_tmp ("ciranda-XXXXXX", NULL);
  g_autofree char *file = g_build_filename (folder, "a.js", NULL);
  g_autoptr (GSubprocess) shell = NULL;
  g_autoptr (GSubprocess) sweeper = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;

  if (row->snippet != NULL)
    g_assert_true (g_file_set_contents (file, row->snippet, -1, NULL));
  shell = start (row->command, folder);
  g_subprocess_communicate_utf8 (shell, NULL, NULL, &out, &err, &error);
  g_assert_no_error (error);

  sweeper = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "rm", "-r", folder, NULL);
  g_subprocess_wait (sweeper, NULL, NULL);

  assert_matches ("standard output", out, row->out);
  assert_matches ("standard error", err, row->err);
  if (g_subprocess_get_exit_status (shell) != row->status)
    g_test_fail_printf ("the status should be %d but is %d: %s", row->status,
                        g_subprocess_get_exit_status (shell), err);
}

void
shell_add_cases (const char *prefix, const ShellCase *cases, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autofree char *path = g_build_path ("/", prefix, cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
}
