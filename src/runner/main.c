/* ciranda-runner: reads one CirRequest from standard input and writes its trace to standard output.
 */
#include <stdlib.h>

#include "runner/cir-bridge.h"
#include "runner/cir-input.h"
#include "runner/cir-watchdog.h"
#include "runner/loop/cir-browser-loop.h"
#include "runner/loop/cir-node-loop.h"
#include "runner/sandbox/cir-sandbox.h"

G_NORETURN static void
fail (const char *reason)
{
  g_printerr ("ciranda-runner: %s\n", reason);
  cir_sandbox_exit (EXIT_FAILURE);
}

static CirRequest *
read_request (void)
{
  g_autoptr (GBytes) bytes = cir_input_read ();

  return cir_request_decode (bytes);
}

int
main (void)
{
  static CirLoop *loop;
  CirEngine *engine;
  g_autoptr (GError) error = NULL;
  g_autoptr (CirRequest) request = NULL;
  g_autoptr (CirSnippet) snippet = NULL;

  /* Standard output is the trace. */
  g_log_writer_default_set_use_stderr (TRUE);

  /* The same dates on every machine. */
  g_setenv ("TZ", "UTC", TRUE);

  /* The engine starts first, so that a runner started ahead of time answers at once. */
  engine = cir_bridge_start_engine (&loop);
  if (engine == NULL)
    fail ("the engine did not start");
  if (!cir_sandbox_enter (&error))
    fail (error->message);

  request = read_request ();
  snippet = cir_snippet_parse_file (request->source, request->name, NULL, &error);
  if (snippet == NULL)
    fail (error->message);

  cir_bridge_set_snippet (request, snippet);
  loop = cir_loop_new (request->runtime == CIR_RUNTIME_NODE ? &cir_node_loop_class
                                                            : &cir_browser_loop_class,
                       request, snippet, &cir_bridge_delegate, NULL);
  cir_watchdog_watch (loop, engine);
  cir_watchdog_start (request->task_seconds);
  cir_bridge_prepare (loop, 0);
  if (request->runtime == CIR_RUNTIME_BROWSER)
    cir_loop_schedule_gestures (loop, snippet);
  loop->class->run (loop);
  fail ("the loop stopped with no ending");
}
