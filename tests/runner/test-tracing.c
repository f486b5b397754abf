/* What the tracer says about a snippet, beyond what the snippet prints. */
#include <sys/mman.h>

#include "laws.h"
#include "run/cir-run.h"

#define KIND(name) (1U << CIR_KIND_##name)
#define FRAMES (KIND (PUSH) | KIND (POP) | KIND (SUSPEND) | KIND (RESUME))

typedef struct
{
  const char *name;
  const char *source;
  guint kinds;
  const char *expected;
} Row;

static const Row rows[] = {
  { "arguments-first", "function sum(a, b) { return a + b }\nconsole.log(sum(5, 5))", FRAMES,
    "push script; push sum; pop sum; push console.log; pop console.log; pop script" },
  { "names",
    "class A { constructor() {} m() {} }\nconst f = () => 1;\nnew A().m(); f(); (x => x)()",
    KIND (PUSH), "push script; push new A; push m; push f; push x => x" },
  { "zero-timer-rests", "setTimeout(function f() {})",
    KIND (POP) | KIND (API_START) | KIND (API_END) | KIND (DEQUEUE),
    "api-start f; pop setTimeout; api-end f; pop script; dequeue f; pop f" },
  { "new-before-settle", "new Promise(function run(resolve) { resolve(1) })",
    KIND (PUSH) | KIND (PROMISE_NEW) | KIND (PROMISE_SETTLE),
    "push script; push new Promise; promise-new new Promise; push run; promise-settle new "
    "Promise" },
  { "suspend-before-enqueue", "async function f() { await 1 } f()", FRAMES | KIND (ENQUEUE),
    "push script; push f; suspend f; enqueue f (await); pop script; resume f; pop f" },
  { "await-wraps-a-thenable", "async function f(t) { await 1; await t } f({ then(r) { r() } })",
    KIND (PROMISE_NEW) | KIND (PROMISE_SETTLE),
    "promise-new f({ then: ƒ then }); promise-new await t; promise-settle await t; "
    "promise-settle f({ then: ƒ then })" },
  { "await-runs-a-getter",
    "const o = { get p() { return (async function g() {})() } }; (async function f() { await o.p "
    "})()",
    KIND (PROMISE_NEW) | KIND (PROMISE_SETTLE),
    "promise-new f(); promise-new g(); promise-settle g(); promise-settle f()" },
  { "adoption", "async function f() { return Promise.resolve() } f()", KIND (ENQUEUE),
    "enqueue f() (adopt); enqueue f() (follow)" },
  { "rejection-picks-its-handler",
    "Promise.reject().then(function a() {}).then(function b() {}, function c() {})",
    KIND (REACT) | KIND (ENQUEUE),
    "react a; enqueue then (forward); react b; enqueue c (handler)" },
  { "foreign-callbacks", "new Promise(done => setTimeout(done)).then(console.log)", KIND (DEQUEUE),
    "dequeue done; dequeue console.log" },
  { "lazy-generator", "function* g() { yield 1 } const i = g(); console.log(); i.next(); i.next()",
    KIND (PUSH) | KIND (SUSPEND) | KIND (RESUME),
    "push script; push console.log; push g; suspend g; resume g" },
  { "for-await-of-an-array", "async function f() { for await (const v of [1]); } f()",
    KIND (ENQUEUE),
    "enqueue await (engine); enqueue f (await); enqueue await (engine); enqueue f (await)" },
  { "one-job-per-input", "Promise.all([new Promise(r => setTimeout(r)), 1])", KIND (ENQUEUE),
    "enqueue r (timeout); enqueue Promise.all (combine); enqueue Promise.all (combine)" },
  { "module-ends-quietly", "await 1", KIND (DEQUEUE), "dequeue script" },
  { "loop-folds", "function f() {} for (let i = 0; i < 99; i++) f(); console.log()",
    KIND (PUSH) | KIND (SKIP),
    "push script; push f; push f; push f; push f; push f; skip; push console.log" },
  { "short-loop-does-not", "for (let i = 0; i < 5; i++) i;", KIND (SKIP), "" },
  { "fold-still-schedules", "function f() {} for (let i = 0; i < 9; i++) if (i > 7) setTimeout(f)",
    KIND (SKIP) | KIND (API_START), "skip; api-start f" },
  { "page-changes-fold", "for (let i = 0; i < 1e5; i++) document.body.id = i; console.log()",
    KIND (LOG) | KIND (PAINT), "log; paint" },
  { "variables", "let a = 1; a = [a]; a.push({}); { const b = { get c() { a = 0 } }; b }",
    KIND (VARIABLE), "variable a 1; variable a [1]; variable a [1, {…}]; variable b { c: (…) }" },
  { "proxy-is-not-asked", "const p = new Proxy({}, new Proxy({}, { get() { console.log() } })); p",
    KIND (VARIABLE) | KIND (LOG), "variable p Proxy" },
  { "names-have-no-comments", "setTimeout(() => /* a */ '//' // b\n + /[/*]/)", KIND (API_START),
    "api-start () => '//' + /[/*]/" },
  { "computed-names", "const k = 'go', o = { [k]() {}, [Symbol.toPrimitive]() {} }; o.go(); +o",
    KIND (PUSH), "push script; push go; push [Symbol.toPrimitive]" },
  { "no-box-without-a-function", "setTimeout(void 0, 5)", KIND (API_START) | KIND (NOTE),
    "note not-a-function undefined" },
  { "undefined-name", "Promise.resolve().then(() => load())", KIND (NOTE),
    "note undefined-name load" },
  { "other-runtime", "require('fs')", KIND (NOTE), "note other-runtime require" },
  { "only-definitions", "function a() {} function b(ms) { a() }", KIND (NOTE),
    "note only-definitions b(1000)" },
};

#define LOOP "for (let i = 0; i < 1e5; i++); "

/* What follows the first `skip`, when the debugger has had to detach. */
static const Row rejoining[] = {
  { "calls", "function f() {} " LOOP "f(); f()", FRAMES,
    "push f; pop f; push f; pop f; pop script" },
  { "inner-function", "function o() { (function i() {})() } " LOOP "o()", KIND (PUSH),
    "push o; push i" },
  { "own-function-again", "function w() { " LOOP "} w(); w()", FRAMES,
    "pop w; push w; pop w; pop script" },
  { "through-a-used-function",
    "function u(go) { if (go) f() } function f() {} for (let i = 0; i < 1e5; i++) u(); u(1)",
    KIND (PUSH), "push u; push f" },
  { "rare-call-stays-folded",
    "function r() {} function f() {} for (let i = 0; i < 2e5; i++) if (i == 1e5) r(); f()",
    KIND (PUSH), "push f" },
  { "for-each", "function f() {} Array(1e5).fill(0).forEach(() => {}); f()", KIND (PUSH),
    "push f" },
  { "recursion", "function f() {} const r = n => n && r(n - 1) + r(n - 1); r(16); f()", KIND (PUSH),
    "push f" },
  { "long-again-and-again",
    "function f() {} function w(n) { " LOOP "if (n) setTimeout(w, 0, n - 1); else f() } w(1)",
    KIND (PUSH), "push setTimeout; push w; push f" },
  { "async-call", "async function a() { await 1 } " LOOP "a()",
    FRAMES | KIND (PROMISE_NEW) | KIND (PROMISE_SETTLE),
    "push a; promise-new a(); suspend a; pop script; resume a; promise-settle a(); pop a" },
  { "executor", LOOP "new Promise(function e() {})", KIND (PUSH) | KIND (PROMISE_NEW),
    "push new Promise; promise-new new Promise; push e" },
  { "await-a-value", "async function m() { " LOOP "await null } m()", FRAMES | KIND (ENQUEUE),
    "suspend m; enqueue m (await); pop script; resume m; pop m" },
  { "await-a-thenable", "async function m() { " LOOP "await { then(r) { r() } } } m()",
    KIND (PROMISE_NEW) | KIND (RESUME), "promise-new await { then(r) { r() } }; resume m" },
  { "await-in-a-module", LOOP "await null", FRAMES, "suspend script; resume script; pop script" },
  { "await-in-a-generator", "async function* g() { " LOOP "await null } g().next()", FRAMES,
    "suspend g; pop script; resume g; pop g" },
  { "async-return", "async function w() { " LOOP "} w()", KIND (POP) | KIND (PROMISE_SETTLE),
    "promise-settle w(); pop w; pop script" },
  { "yield", "function* g() { " LOOP "yield } const it = g(); it.next(); it.next()", FRAMES,
    "suspend g; resume g; pop g; pop script" },
  { "paused-generator", "function* g() { yield; 1 } const it = g(); it.next(); " LOOP "it.next()",
    FRAMES, "resume g; pop g; pop script" },
  { "caught", "function w() { " LOOP "throw 1 } function v() { w() } try { v() } catch { 1 }",
    KIND (POP), "pop w (threw); pop v (threw); pop script" },
  { "finally", "function w() { " LOOP "throw 1 } try { w() } finally { console.log() }", KIND (POP),
    "pop w (threw); pop console.log; pop script (threw)" },
  { "rejects", "function w() { " LOOP "throw 1 } async function m() { w() } m()", KIND (POP),
    "pop w (threw); pop m; pop script; pop unhandledrejection" },
};

static CirTrace *
run (const char *source)
{
  g_autoptr (CirRequest) request = cir_request_new (source, CIR_RUNTIME_BROWSER);
  g_autoptr (GError) error = NULL;
  CirTrace *trace = cir_run_sync (request, NULL, &error);

  g_assert_no_error (error);
  assert_trace_laws (trace);
  return trace;
}

static const CirTransition *
find_last (CirTrace *trace, CirKind kind)
{
  guint i = cir_trace_get_length (trace) - 1;

  while (cir_trace_get (trace, i)->kind != kind)
    i--;
  return cir_trace_get (trace, i);
}

static void
check_row (const Row *row, CirKind after)
{
  g_autoptr (CirTrace) trace = run (row->source);
  g_autoptr (GString) summary = g_string_new (NULL);
  guint first = 0;

  while (cir_trace_get (trace, first)->kind != after)
    first++;
  for (guint i = first; i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *t = cir_trace_get (trace, i);

      if ((row->kinds & (1U << t->kind)) == 0)
        continue;
      g_string_append_printf (summary, "%s%s", summary->len > 0 ? "; " : "",
                              cir_kind_get_name (t->kind));
      if (t->kind == CIR_KIND_NOTE)
        g_string_append_printf (summary, " %s", cir_note_names[t->note]);
      if (t->label != NULL)
        g_string_append_printf (summary, " %s", t->label);
      if (t->state == CIR_STATE_THREW)
        g_string_append (summary, " (threw)");
      if (t->kind == CIR_KIND_ENQUEUE)
        g_string_append_printf (summary, " (%s)", cir_origin_names[t->origin]);
      if (t->kind == CIR_KIND_VARIABLE || t->kind == CIR_KIND_NOTE)
        g_string_append_printf (summary, " %s", t->text);
    }
  g_assert_cmpstr (summary->str, ==, row->expected);
}

static void
test_row (gconstpointer data)
{
  check_row (data, CIR_KIND_START);
}

static void
test_rejoining (gconstpointer data)
{
  check_row (data, CIR_KIND_SKIP);
}

static void
test_await_after_a_long_loop_is_not_on_its_own_promise (void)
{
  g_autoptr (CirTrace) trace = run ("async function m() { " LOOP "await null } m()");
  const CirTransition *react = find_last (trace, CIR_KIND_REACT);

  g_assert_cmpuint (react->promise, ==, 0);
  g_assert_cmpint (react->state, ==, CIR_STATE_FULFILLED);
}

/* Such a script is single-stepped, where a shorter one has breakpoints. */
static void
test_long_script_has_every_step (void)
{
  g_autoptr (GString) source = g_string_new ("let n = 0;\n");
  g_autoptr (CirTrace) trace = NULL;
  guint line = 0;

  for (guint i = 0; i < 600; i++)
    g_string_append (source, "console.log(n++);\n");
  trace = run (source->str);
  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    if (cir_trace_get (trace, i)->kind == CIR_KIND_STEP)
      g_assert_cmpuint (cir_trace_get (trace, i)->range.line, ==, ++line);
  g_assert_cmpuint (line, ==, 601);
}

static void
test_await_finds_its_promise (void)
{
  g_autoptr (CirTrace) trace =
      run ("const all = Array.from({ length: 4 }, () => new Promise(() => {}));\n"
           "const old = all[0];\n"
           "(async () => await all[0])()");

  g_assert_cmpuint (find_last (trace, CIR_KIND_REACT)->promise, ==,
                    find_last (trace, CIR_KIND_VARIABLE)->promise);
}

static void
test_ranges_count_characters (void)
{
  g_autoptr (CirTrace) trace = run ("\r\n'😀é'; console.log(1)");
  const CirRange *range = &find_last (trace, CIR_KIND_LOG)->range;

  g_assert_cmpuint (range->line, ==, 2);
  g_assert_cmpuint (range->column, ==, 7);
  g_assert_cmpuint (range->end_column, ==, 21);
}

static void
test_error_after_an_unwatched_loop (void)
{
  g_autoptr (CirTrace) trace = run ("for (let i = 0; i < 1e5; i++);\n  missing ()");

  g_assert_cmpint (find_last (trace, CIR_KIND_POP)->state, ==, CIR_STATE_THREW);
  g_assert_cmpuint (find_last (trace, CIR_KIND_NOTE)->range.column, ==, 3);
}

static void
test_each_listener_is_caused_by_the_click (void)
{
  g_autoptr (CirTrace) trace = run ("// @at 5ms click body\n"
                                    "addEventListener('click', () => queueMicrotask(() => {}));\n"
                                    "addEventListener('click', () => {});");
  const CirTransition *cause = cir_trace_get (trace, find_last (trace, CIR_KIND_PUSH)->cause);

  g_assert_cmpint (cause->kind, ==, CIR_KIND_DEQUEUE);
  g_assert_cmpint (cause->queue, ==, CIR_QUEUE_TASK);
}

static void
test_expression_too_deep (void)
{
  g_autoptr (GString) source = g_string_new ("1");
  g_autoptr (CirTrace) trace = NULL;

  for (guint i = 0; i < 50000; i++)
    g_string_append (source, "+1");
  trace = run (source->str);
  g_assert_cmpint (cir_trace_get_end (trace)->stop, ==, CIR_STOP_SYNTAX);
}

static void
test_syntax_error_in_a_module (void)
{
  g_autoptr (CirTrace) trace = run ("await 1;\nf(1 2);");
  const CirTransition *end = cir_trace_get_end (trace);

  g_assert_cmpint (end->stop, ==, CIR_STOP_SYNTAX);
  g_assert_cmpuint (end->range.line, ==, 2);
  g_assert_cmpuint (end->range.column, ==, 5);
}

static void
test_replay_keeps_real_time (void)
{
  g_autoptr (CirRequest) request = cir_request_new (
      "setTimeout(() => {}, 5); for (let i = 0; i < 3e8; i++); console.log()", CIR_RUNTIME_BROWSER);
  g_autoptr (CirTrace) past = run (request->source);
  g_autoptr (CirTrace) replay = NULL;
  guint after = cir_trace_get_length (past) - 1;
  g_autofree char *expected = dup_json (past, after);
  g_autofree char *actual = NULL;

  g_assert_cmpuint (find_last (past, CIR_KIND_SKIP)->count, >, 0);
  cir_request_add_input (request, past,
                         &(CirInput){ .after = after, .action = "click", .target = "body" });
  replay = cir_run_sync (request, NULL, NULL);
  actual = dup_json (replay, after);
  g_assert_cmpstr (actual, ==, expected);
}

static void
test_frozen_names_the_loop (void)
{
  g_autoptr (CirRequest) request = cir_request_new ("\n\nwhile (true) {}", CIR_RUNTIME_BROWSER);
  g_autoptr (CirTrace) trace = NULL;

  request->task_seconds = 0.5;
  trace = cir_run_sync (request, NULL, NULL);
  g_assert_cmpint (cir_trace_get_end (trace)->reason, ==, CIR_REASON_FROZEN);
  g_assert_cmpuint (cir_trace_get_end (trace)->range.line, ==, 3);
}

/* What only looks the same in print is not the fact. */
static void
test_facts (void)
{
  static const struct
  {
    const char *source;
    CirFact fact;
    guint count;
  } facts[] = {
    { "const id = setInterval(() => clearTimeout(id))", CIR_FACT_STOPS_INTERVAL, 1 },
    { "// @runtime node\nconst id = setInterval(() => clearInterval(id))", CIR_FACT_STOPS_INTERVAL,
      1 },
    { "// @until 20ms\nsetInterval(() => clearInterval(null), 9)", CIR_FACT_STOPS_INTERVAL, 0 },
    { "new Promise(() => {})", CIR_FACT_EXECUTOR, 1 },
    { "(() => Promise.resolve())()", CIR_FACT_GIVES_PROMISE, 1 },
    { "class PromiseLike {}; (() => new PromiseLike())()", CIR_FACT_GIVES_PROMISE, 0 },
    { "Promise.resolve(); Promise.resolve('undefined')", CIR_FACT_GIVES_UNDEFINED, 1 },
    { "Promise.reject(1)", CIR_FACT_REJECTION, 1 },
    { "throw '(in promise) 1'", CIR_FACT_REJECTION, 0 },
    { "localStorage.clear(); document.body.click(); setTimeout(() => {})", CIR_FACT_SYNCHRONOUS_API,
      2 },
    { "confirm('a'); confirm('a'); alert('a')", CIR_FACT_CONFIRM, 2 },
    { "f(“a”)", CIR_FACT_ILLEGAL_CHARACTER, 1 },
    { "f(\"a”)\n", CIR_FACT_OPEN_STRING, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (facts); i++)
    {
      g_autoptr (CirTrace) trace = run (facts[i].source);
      guint count = 0;

      g_test_message ("%s", facts[i].source);
      for (guint j = 0; j < cir_trace_get_length (trace); j++)
        count += cir_trace_get (trace, j)->fact == facts[i].fact;
      g_assert_cmpuint (count, ==, facts[i].count);
    }
}

static void
test_log_names_what_is_undefined (void)
{
  g_autoptr (CirTrace) thrown = run ("try { ação() } catch (e) { console.log('Oops: ' + e) }");
  g_autoptr (CirTrace) typed = run ("console.log('ReferenceError: f is not defined')");

  g_assert_cmpstr (find_last (thrown, CIR_KIND_LOG)->label, ==, "ação");
  g_assert_null (find_last (typed, CIR_KIND_LOG)->label);
}

static void
test_parents_memory_is_not_counted (void)
{
  gsize size = (gsize) CIR_MAX_MEMORY_MB << 20;
  char *ballast =
      mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
  g_autoptr (CirTrace) trace = NULL;

  g_assert_true (ballast != MAP_FAILED);
  trace = run ("for (let i = 0; i < 1e8; i++);");
  munmap (ballast, size);
  g_assert_cmpint (cir_trace_get_end (trace)->reason, ==, CIR_REASON_IDLE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *path = g_strconcat ("/tracing/", rows[i].name, NULL);

      g_test_add_data_func (path, &rows[i], test_row);
    }
  for (guint i = 0; i < G_N_ELEMENTS (rejoining); i++)
    {
      g_autofree char *path = g_strconcat ("/tracing/after-a-long-loop/", rejoining[i].name, NULL);

      g_test_add_data_func (path, &rejoining[i], test_rejoining);
    }
  g_test_add_func ("/tracing/after-a-long-loop/own-promise",
                   test_await_after_a_long_loop_is_not_on_its_own_promise);
  g_test_add_func ("/tracing/long-script", test_long_script_has_every_step);
  g_test_add_func ("/tracing/await-finds-its-promise", test_await_finds_its_promise);
  g_test_add_func ("/tracing/ranges-count-characters", test_ranges_count_characters);
  g_test_add_func ("/tracing/error-after-an-unwatched-loop", test_error_after_an_unwatched_loop);
  g_test_add_func ("/tracing/listener-cause", test_each_listener_is_caused_by_the_click);
  g_test_add_func ("/tracing/syntax-error-in-a-module", test_syntax_error_in_a_module);
  g_test_add_func ("/tracing/expression-too-deep", test_expression_too_deep);
  g_test_add_func ("/tracing/replay-keeps-real-time", test_replay_keeps_real_time);
  g_test_add_func ("/tracing/frozen-names-the-loop", test_frozen_names_the_loop);
  g_test_add_func ("/tracing/facts", test_facts);
  g_test_add_func ("/tracing/log-names-what-is-undefined", test_log_names_what_is_undefined);
  g_test_add_func ("/tracing/parents-memory-is-not-counted", test_parents_memory_is_not_counted);
  return g_test_run ();
}
