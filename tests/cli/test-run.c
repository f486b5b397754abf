#include <glib/gstdio.h>
#include <signal.h>

#include "run/cir-run.h"

#define ENDLESS "console.log('started'); for (;;);"

static CirRun *
start (const char *source)
{
  g_autoptr (CirRequest) request = cir_request_new (source, CIR_RUNTIME_BROWSER);

  return cir_run_new (request);
}

static void
count_cb (guint *count)
{
  (*count)++;
}

static void
wait_for (const guint *count)
{
  while (*count == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
assert_ends_idle (const char *source)
{
  CirRun *run = start (source);
  guint grown = 0;
  guint finished = 0;

  g_signal_connect_swapped (run, "grown", G_CALLBACK (count_cb), &grown);
  g_signal_connect_swapped (run, "finished", G_CALLBACK (count_cb), &finished);
  wait_for (&finished);
  g_assert_cmpuint (grown, >, 0);
  g_assert_true (cir_run_is_finished (run));
  g_assert_null (cir_run_get_error (run));
  g_assert_cmpint (cir_trace_get_end (cir_run_get_trace (run))->reason, ==, CIR_REASON_IDLE);
  g_assert_finalize_object (run);
}

static void
test_request_larger_than_pipe (void)
{
  g_autofree char *source = g_strnfill (CIR_SNIPPET_MAX_BYTES, ' ');

  assert_ends_idle (source);
}

static void
test_waiting_runner_is_used (void)
{
  g_autoptr (CirChild) runner = cir_run_spawn_runner (NULL);

  cir_run_adopt_runner (runner);
  assert_ends_idle ("1");
  g_assert_cmpint (cir_child_wait (runner), ==, 0);
}

static void
test_dead_runner_is_replaced (void)
{
  g_autoptr (CirChild) runner = cir_run_spawn_runner (NULL);

  cir_run_adopt_runner (runner);
  cir_child_kill (runner);
  cir_child_wait (runner);
  assert_ends_idle ("1");
}

static void
test_cancel (void)
{
  g_autoptr (CirChild) runner = cir_run_spawn_runner (NULL);
  g_autoptr (CirRun) run = NULL;
  guint grown = 0;

  cir_run_adopt_runner (runner);
  run = start (ENDLESS);
  g_signal_connect_swapped (run, "grown", G_CALLBACK (count_cb), &grown);
  wait_for (&grown);

  cir_run_cancel (run);
  g_assert_cmpint (cir_child_wait (runner), ==, -SIGKILL);
  g_assert_false (g_main_context_pending (NULL));
  g_assert_false (cir_run_is_finished (run));
  g_assert_cmpuint (cir_trace_get_length (cir_run_get_trace (run)), >, 0);
}

static void
test_broken_runners (void)
{
  static const char *const programs[] = { "true", "false", "yes" };
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
    {
      g_autofree char *script =
          g_strconcat ("#!/bin/sh\nhead -c 1 >/dev/null; exec ", programs[i], NULL);
      g_autofree char *path = g_build_filename (folder, programs[i], NULL);
      g_autoptr (CirChild) runner = NULL;
      g_autoptr (GError) error = NULL;

      g_assert_true (
          g_file_set_contents_full (path, script, -1, G_FILE_SET_CONTENTS_NONE, 0700, NULL));
      runner = cir_child_spawn (path, 0, NULL);
      cir_run_adopt_runner (runner);
      g_assert_null (cir_run_source_sync ("1", NULL, &error));
      g_assert_error (error, CIR_RUN_ERROR, CIR_RUN_ERROR_DIED);
      g_remove (path);
    }
  g_rmdir (folder);
}

static gpointer
run_until_cancelled (gpointer cancellable)
{
  GError *error = NULL;

  g_assert_null (cir_run_source_sync (ENDLESS, cancellable, &error));
  return error;
}

static void
test_cancel_from_another_thread (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GThread *thread = g_thread_new (NULL, run_until_cancelled, cancellable);
  g_autoptr (GError) error = NULL;

  assert_ends_idle ("1");
  g_cancellable_cancel (cancellable);
  error = g_thread_join (thread);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run/request-larger-than-pipe", test_request_larger_than_pipe);
  g_test_add_func ("/run/waiting-runner-is-used", test_waiting_runner_is_used);
  g_test_add_func ("/run/dead-runner-is-replaced", test_dead_runner_is_replaced);
  g_test_add_func ("/run/cancel", test_cancel);
  g_test_add_func ("/run/broken-runners", test_broken_runners);
  g_test_add_func ("/run/cancel-from-another-thread", test_cancel_from_another_thread);
  return g_test_run ();
}
