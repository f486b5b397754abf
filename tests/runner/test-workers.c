/* How threads share the clock, and what the trace says of them. */
#include "laws.h"
#include "run/cir-run.h"

#define WORKER(code) "const worker = new Worker('data:," code "');"

static CirTrace *
run (const CirRequest *request)
{
  g_autoptr (GError) error = NULL;
  CirTrace *trace = cir_run_sync (request, NULL, &error);

  g_assert_no_error (error);
  assert_trace_laws (trace);
  return trace;
}

static CirTrace *
run_source (const char *source, CirRuntime runtime)
{
  g_autoptr (CirRequest) request = cir_request_new (source, runtime);

  return run (request);
}

static const CirTransition *
find (CirTrace *trace, CirKind kind, CirOrigin origin)
{
  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    if (cir_trace_get (trace, i)->kind == kind && cir_trace_get (trace, i)->origin == origin)
      return cir_trace_get (trace, i);
  g_assert_not_reached ();
}

static void
test_message_names_its_sender (void)
{
  g_autoptr (CirTrace) trace = run_source (WORKER ("postMessage(7)"), CIR_RUNTIME_BROWSER);
  const CirTransition *message = find (trace, CIR_KIND_API_START, CIR_ORIGIN_MESSAGE);
  const CirTransition *sender = cir_trace_get (trace, message->cause);

  g_assert_cmpuint (cir_trace_get_worker (trace, 1)->from, ==,
                    find (trace, CIR_KIND_API_START, CIR_ORIGIN_WORKER)->id);
  g_assert_cmpuint (message->thread, ==, 0);
  g_assert_cmpstr (message->text, ==, "7");
  g_assert_cmpuint (sender->thread, ==, 1);
  g_assert_cmpuint (sender->id, ==, message->from);
  g_assert_cmpstr (sender->label, ==, "postMessage");
}

static void
test_start_waits_for_the_page (void)
{
  g_autoptr (CirTrace) trace = run_source (
      WORKER ("console.log(1)") "while (performance.now() < 300);", CIR_RUNTIME_BROWSER);

  g_assert_cmpfloat (find (trace, CIR_KIND_LOG, CIR_ORIGIN_NONE)->time, ==, 300);
}

static void
test_terminate (gconstpointer loop)
{
  g_autofree char *source = g_strdup_printf (
      WORKER ("%s") "setTimeout(() => worker.terminate(), 100);", (const char *) loop);
  g_autoptr (CirTrace) trace = run_source (source, CIR_RUNTIME_BROWSER);
  const CirTransition *end = find (trace, CIR_KIND_THREAD_END, CIR_ORIGIN_NONE);

  g_assert_cmpint (end->reason, ==, CIR_REASON_TERMINATED);
  g_assert_cmpfloat (end->time, ==, 100);
  g_assert_cmpint (cir_trace_get_end (trace)->reason, ==, CIR_REASON_IDLE);
}

static void
test_frozen (void)
{
  g_autoptr (CirRequest) request =
      cir_request_new (WORKER ("while (true);") "setInterval(() => {}, 50);", CIR_RUNTIME_BROWSER);
  g_autoptr (CirTrace) trace = NULL;

  request->task_seconds = 1;
  trace = run (request);
  g_assert_cmpint (cir_trace_get_end (trace)->reason, ==, CIR_REASON_FROZEN);
  g_assert_cmpuint (cir_trace_get_end (trace)->range.file, ==, 1);
}

/* The page's timer ticks through the worker's real CPU time, and as often in a replay. */
static void
test_charge_repeats (void)
{
  g_autoptr (CirRequest) request =
      cir_request_new (WORKER ("let sum = 0; for (let i = 0; i < 2e8; i++) sum += i; "
                               "postMessage(sum)") "let ticks = 0; const timer = setInterval(() => "
                                                   "ticks++, 5);"
                                                   "worker.onmessage = () => { "
                                                   "clearInterval(timer); console.log(ticks); };",
                       CIR_RUNTIME_BROWSER);
  g_autoptr (CirTrace) first = run (request);
  g_autoptr (CirTrace) second = NULL;
  const CirTransition *log = find (first, CIR_KIND_LOG, CIR_ORIGIN_NONE);

  cir_request_add_variables (request, first);
  second = run (request);
  g_assert_cmpint (g_ascii_strtoll (log->text, NULL, 10), ==, (gint64) (log->time / 5));
  g_assert_cmpstr (find (second, CIR_KIND_LOG, CIR_ORIGIN_NONE)->text, ==, log->text);
  g_assert_cmpfloat (cir_trace_get_end (second)->time, ==, cir_trace_get_end (first)->time);
}

static void
test_wait_for_nobody (void)
{
  g_autoptr (CirTrace) trace =
      run_source ("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)", CIR_RUNTIME_NODE);

  g_assert_cmpint (cir_trace_get_end (trace)->reason, ==, CIR_REASON_FROZEN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/workers/message-names-its-sender", test_message_names_its_sender);
  g_test_add_func ("/workers/start-waits-for-the-page", test_start_waits_for_the_page);
  g_test_add_data_func ("/workers/terminate/loop", "while (true) {}", test_terminate);
  g_test_add_data_func ("/workers/terminate/bare-loop", "for (;;);", test_terminate);
  g_test_add_data_func ("/workers/terminate/flood", "for (;;) postMessage(0);", test_terminate);
  g_test_add_func ("/workers/frozen", test_frozen);
  g_test_add_func ("/workers/charge-repeats", test_charge_repeats);
  g_test_add_func ("/workers/wait-for-nobody", test_wait_for_nobody);
  return g_test_run ();
}
