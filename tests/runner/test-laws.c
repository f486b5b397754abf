/* The trace's laws, over random programs that mix every way of running code later. */
#include "laws.h"
#include "run/cir-run.h"

#define N_PROGRAMS 25
#define N_PROGRAMS_WITH_WORKERS 8
#define MAX_DEPTH 3

/* `@` stands for more statements, and `#` for a small number. */
static const char *const shapes[] = {
  "console.log(#);",
  "setTimeout(() => { @ }, #);",
  "clearTimeout(setTimeout(() => { @ }, #));",
  "{ let n = 0, i = setInterval(async () => { if (n++) clearInterval(i); await n; @ }, #); }",
  "queueMicrotask(() => { @ });",
  "Promise.resolve(#).then(() => { @ }).finally(() => { @ });",
  "Promise.reject(#).then(() => {}).catch(() => { @ return sleep(#); });",
  "new Promise((resolve) => { @ resolve(sleep(#)); }).then(() => { @ });",
  "Promise.race([#, sleep(#), { then(f) { @ f(); } }]).then(() => { @ });",
  "(async () => { @ await sleep(#); @ await #; })();",
  "(async () => { for await (const v of (async function* () { yield sleep(#); @ })()) { @ } })();",
  "for (const v of (function* () { @ yield #; })()) { @ }",
  "for (let i = 0; i < 7; i++) { if (i % 6 == 0) { @ } }",
  "{ const end = Date.now() + #; while (Date.now() < end); }",
  "queueMicrotask(() => { @ throw #; });",
};

static void
append_statements (GString *source, GRand *rand, guint depth)
{
  int count = depth == 0 ? 4 : g_rand_int_range (rand, 0, 3);

  for (int i = 0; depth < MAX_DEPTH && i < count; i++)
    for (const char *c = shapes[g_rand_int_range (rand, 0, G_N_ELEMENTS (shapes))]; *c != '\0'; c++)
      {
        if (*c == '@')
          append_statements (source, rand, depth + 1);
        else if (*c == '#')
          g_string_append_printf (source, "%d", g_rand_int_range (rand, 0, 4));
        else
          g_string_append_c (source, *c);
      }
  g_string_append_c (source, '\n');
}

static CirRequest *
new_random_request (guint32 seed, CirRuntime runtime)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GString) source =
      g_string_new ("const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));\n");

  append_statements (source, rand, 0);
  g_test_message ("%s", source->str);
  return cir_request_new (source->str, runtime);
}

/* The page and two workers each run a random program, at the start and for each message. */
static CirRequest *
new_request_with_workers (guint32 seed)
{
  g_autoptr (CirRequest) page = new_random_request (seed, CIR_RUNTIME_BROWSER);
  g_autoptr (CirRequest) worker = new_random_request (seed + 1000, CIR_RUNTIME_BROWSER);
  g_autofree char *source = g_strdup_printf ("function act () { %s }\n"
                                             "function work () { %s postMessage (0); }\n"
                                             "for (const life of [%u, 1000]) {\n"
                                             "  const worker = new Worker (URL.createObjectURL "
                                             "(new Blob ([`(onmessage = ${work}) ()`])));\n"
                                             "  worker.onmessage = act;\n"
                                             "  worker.postMessage (0);\n"
                                             "  setTimeout (() => worker.terminate (), life);\n"
                                             "}",
                                             page->source, worker->source, 10 + seed % 6);

  return cir_request_new (source, CIR_RUNTIME_BROWSER);
}

static CirTrace *
run (const CirRequest *request)
{
  g_autoptr (GError) error = NULL;
  CirTrace *trace = cir_run_sync (request, NULL, &error);

  g_assert_no_error (error);
  assert_trace_laws (trace);
  g_assert_cmpint (cir_trace_get_end (trace)->stop, !=, CIR_STOP_SYNTAX);
  return trace;
}

static void
assert_same_start (CirTrace *first, CirTrace *second, guint length)
{
  g_autofree char *first_json = dup_json (first, length);
  g_autofree char *second_json = dup_json (second, length);

  g_assert_cmpstr (first_json, ==, second_json);
}

static void
test_runs_repeat (gconstpointer runtime)
{
  for (guint32 seed = 1; seed <= N_PROGRAMS; seed++)
    {
      g_autoptr (CirRequest) request = new_random_request (seed, GPOINTER_TO_UINT (runtime));
      g_autoptr (CirTrace) first = run (request);
      g_autoptr (CirTrace) second = run (request);

      assert_same_start (first, second, G_MAXUINT);
    }
}

static void
test_input_keeps_the_past (void)
{
  for (guint32 seed = 101; seed <= 100 + N_PROGRAMS; seed++)
    {
      g_autoptr (CirRequest) request = new_random_request (seed, CIR_RUNTIME_BROWSER);
      g_autoptr (CirTrace) past = run (request);
      g_autoptr (CirTrace) replay = NULL;
      guint after = 1 + seed * 7919 % (cir_trace_get_length (past) - 1);
      guint arrival = after;

      cir_request_add_input (request, past,
                             &(CirInput){ .after = after, .action = "click", .target = "body" });
      replay = run (request);
      assert_same_start (past, replay, after);

      /* It waits at most for a move that is half made. */
      while (cir_trace_get (replay, arrival)->origin != CIR_ORIGIN_INPUT)
        arrival++;
      g_assert_cmpuint (arrival - after, <=, 4);
    }
}

static void
test_workers (void)
{
  for (guint32 seed = 201; seed <= 200 + N_PROGRAMS_WITH_WORKERS; seed++)
    {
      g_autoptr (CirRequest) request = new_request_with_workers (seed);
      g_autoptr (CirTrace) past = run (request);
      g_autoptr (CirTrace) again = run (request);
      g_autoptr (CirTrace) replay = NULL;
      guint after = 1 + seed * 7919 % (cir_trace_get_length (past) - 1);

      g_assert_cmpuint (cir_trace_get_n_workers (past), ==, 2);
      assert_same_start (past, again, G_MAXUINT);
      cir_request_add_input (request, past,
                             &(CirInput){ .after = after, .action = "click", .target = "body" });
      replay = run (request);
      assert_same_start (past, replay, after);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/laws/browser", GUINT_TO_POINTER (CIR_RUNTIME_BROWSER), test_runs_repeat);
  g_test_add_data_func ("/laws/node", GUINT_TO_POINTER (CIR_RUNTIME_NODE), test_runs_repeat);
  g_test_add_func ("/laws/input-keeps-the-past", test_input_keeps_the_past);
  g_test_add_func ("/laws/workers", test_workers);
  return g_test_run ();
}
