#include <string.h>

#include "diagnostics/cir-problem.h"
#include "i18n/cir-language.h"
#include "narration/cir-causes.h"
#include "support.h"

#define NODE "// @runtime node\n"

static void
test_sentences (void)
{
  static const struct
  {
    const char *source;
    const char *english;
    const char *portuguese;
  } cases[] = {
    { CLASSIC, "microtasks come before tasks, so `pour` runs while `ring` waits",
      "microtasks vêm antes de tasks, então `pour` executa enquanto `ring` espera" },
    { "const gate = new Promise(() => {}); (async function wait() { await gate; })();",
      "pauses only `wait()`, which leaves the stack and is parked on the promise `gate`",
      "pausa apenas `wait()`, que sai da pilha e fica aguardando a Promise `gate`" },
    { "Promise.resolve().then(() => Promise.resolve());",
      "Returning a promise costs extra microtasks",
      "Retornar uma Promise custa microtasks extras" },
    { "setTimeout(function ring() {}, 10); while (performance.now() < 50);",
      "`ring` from the task queue, 40 ms later than asked",
      "`ring` da fila de tasks, com 40 ms de atraso" },
    { "let n = 0; (function again() { if (n++ < 9) setTimeout(again); })();", "at least 4 ms",
      "a espera mínima é de 4 ms" },
    { "setTimeout(function ring() {}); (function spin() { queueMicrotask(spin); })();",
      "there was never a turn for `ring`", "nunca chegou a vez de `ring`" },
    { "// @until 25ms\nsetInterval(() => {}, 10);", "The clock reaches 25 ms",
      "O relógio marca 25 ms" },
    { "requestAnimationFrame(function draw() {});",
      "Before it paints, the browser runs the animation callback `draw`",
      "Antes de pintar, o navegador executa o callback de animação `draw`" },
    { NODE "setTimeout(function a() {}); setImmediate(function b() {});", "This is a race",
      "condição de corrida" },
    { NODE "queueMicrotask(function m() {}); process.nextTick(function t() {});",
      "comes before microtasks, so `t` runs while `m` waits",
      "vem antes das microtasks, então `t` executa enquanto `m` espera" },
    { NODE "// @file a a\nrequire('fs').readFileSync('a');", "has blocked the thread for 0.4 ms",
      "bloqueou a thread por 0,4 ms" },
    { "(function a() { (function b() { throw 1; })(); })();", "`a` does not catch the error",
      "`a` não captura o erro" },
    { NODE "process.exit(3);", "on the spot with code 3", "na hora, com o código 3" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CirTrace) trace = run (cases[i].source);
      g_autofree char *english = dup_narration (trace, CIR_DETAIL_NORMAL);
      g_autofree char *portuguese = NULL;

      cir_language_set (CIR_LANGUAGE_PORTUGUESE);
      portuguese = dup_narration (trace, CIR_DETAIL_NORMAL);
      cir_language_set (CIR_LANGUAGE_ENGLISH);
      assert_contains (english, cases[i].english);
      assert_contains (portuguese, cases[i].portuguese);
    }
}

/* Each row is something that the story could only get wrong by guessing. */
static void
test_recorded_facts (void)
{
  static const struct
  {
    const char *source;
    const char *told;
    const char *untold;
  } cases[] = {
    { "function g() { return 1 } async function f() { await 0; g() } f()",
      "`f()` returns, and the promise `f()` is fulfilled", "`g` returns, and" },
    { "function g() { return 1 } new Promise((yes) => yes(g()))", "`g` returns `1`",
      "`g` returns, and" },
    { "function g() { return Promise.resolve() } new Promise((yes) => yes(g()))",
      "is resolved with another", "Returning a promise" },
    { "clearInterval(null)", "cancels nothing", "stops the interval" },
    { NODE "const t = setInterval(() => clearInterval(t), 5)", "stops the interval", "nothing," },
    { "await 0; throw 7", "`script` throws `7`", "`script` finishes" },
    { "Promise.resolve(1).finally(() => 2)", "`finally` ignores what it returns", "with `2`" },
    { "Promise.resolve(1).finally(async () => {})", "through `finally`", "ignores" },
    { "new Promise((yes, no) => { yes(); no(); throw 1 })", "`no` is ignored", "`yes` is ignored" },
    { "new Promise((yes) => { yes(); throw 1 })", "the error is lost", "rejected" },
    { "new Promise((yes, no) => { yes(new Promise(() => {})); no() })", "already follows",
      "`yes` is" },
    { "new Promise((yes, no) => { setTimeout(yes, 1); setTimeout(no, 2) })", "`no` is ignored",
      "`yes` is" },
    { "new Promise((yes, no) => { no(); fetch('/a').then(yes) }).catch(() => {})",
      "`yes` is ignored", "`no` is" },
    { "const d = Promise.withResolvers(); d.resolve(); d.reject()", "`d.reject` is ignored",
      "`d.resolve` is" },
    { "let go; new Promise((r) => { go = r }); go(); go()", "`go` is ignored", "follows" },
    { "const f = (ms) => new Promise((yes) => { const t = ms; setTimeout(() => yes(), t) }); f(1); "
      "f(2)",
      "is fulfilled", "ignored" },
    { "const p = Promise.reject(1); setTimeout(() => p.catch(() => {}), 50)",
      "the one on line 1 will come too late", "Nothing has caught" },
    { NODE "(async function f() { const p = Promise.reject(new Error('a long enough message'));\n"
           "await new Promise((r) => setTimeout(r, 5)); await p })()",
      "The promise `p` is rejected and has no handler yet", "Nothing has caught" },
    { "setTimeout(function f() {}, 2 ** 32 + 9)", "overflows, so `f` waits only 9 ms",
      "even with" },
    { NODE "setTimeout(function f() {}, Infinity)", "overflows, so `f` waits only 1 ms",
      "later than" },
    { "setTimeout(Promise.resolve())", "was given no function", "hands" },
    { "Promise.resolve().then(7)", "was given no function", "`7`" },
    { "async function* g() { yield 1 } g().next()", "goes on from its `yield`", "`await`" },
    { "async function* g() { yield await 1 } g().next()", "`yield` takes a microtask", "`return`" },
    { "async function* g() { return 1 } g().next()", "`return` takes a microtask", "`await`" },
    { "(async () => { for await (const x of [1]) break; })()", "`for await`", "`await`" },
    { "function* g() {} g()", "only makes a generator", "body start" },
    { "let p = new Promise((yes) => setTimeout(yes)); p = 0",
      "from `new Promise` on line 1 is fulfilled", "`p`" },
    { "Promise.race([1, 2])", "this result changes nothing", "takes note" },
    { "async function* g() { yield await new Promise(() => {}) } g().next()",
      "`await` pauses only `g()`", "`yield`" },
    { "new Promise(async () => { throw 1 })",
      "the promise from the async function on line 1 is rejected", "executor still" },
    { "document.addEventListener('readystatechange', () => {})", "The event `readystatechange`",
      "`load`" },
    { "[1].map((n) => n)", "returns `1` to `map`", "to `script`" },
    { "function f(n) { return n && f(n - 1) } f(1)", "`f(0)` returns `0` to `f(1)`", "`f` calls" },
    { "const p = new Promise(() => {}); (async function f() { await p })()",
      "the promise `p`, which it awaits, never settled", "its promise never" },
    { "async function* g() { try { yield } finally { g.x = 1 } }\n(async () => { for await (const "
      "x of g()) break })()",
      "not a callback of yours", "none of your code" },
    { "Promise.resolve({ then() {} })", "calls the thenable’s own `then`", "follow another" },
    { "new Promise((yes) => yes(Promise.resolve()))", "The inner promise has already settled",
      "once the stack is empty" },
    { "onload = function f() {}", "stops showing the listener `f`", "stops listening" },
    { "addEventListener('a', function f() {}, { once: true }); dispatchEvent(new Event('a'))",
      "`f` stops listening", "nothing runs until" },
    { "const t = setInterval(function f() {}, 1); setTimeout(() => clearInterval(t), 2)",
      "so the interval stops", "will not run" },
    { "const wait = (ms) => new Promise((yes) => setTimeout(yes, ms)); wait(5)",
      "so the callback of `wait(5)` joins the task queue", "so `wait(5)` joins" },
    { "const { resolve: done } = Promise.withResolvers(); done(); done()", "`done` is ignored",
      "follows" },
    { "const d = Promise.withResolvers(); const no = d.reject; d.resolve(); no()",
      "`no` is ignored", "follows" },
    { "new Blob(['a']).text()", "the content is read in Web APIs", "libuv" },
    { "// @html <style>@keyframes fade { to { opacity: 0 } }</style><p "
      "id=a></p>\na.style.animation = 'fade 1s'",
      "The CSS animation `fade` on `#a` ends", "transition" },
    { "addEventListener('DOMContentLoaded', () => {})", "to run after the script",
      "stops listening" },
    { "fetch(`/a`).then(() => {})", "`` fetch(`/a`) ``", "`fetch(`" },
    { "Promise.reject(1)", "still has no handler, so the event", "The event `" },
    { "0", "is itself the first task", "microtask" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CirTrace) trace = run (cases[i].source);
      g_autofree char *story = dup_narration (trace, CIR_DETAIL_NORMAL);

      if (strstr (story, cases[i].told) == NULL || strstr (story, cases[i].untold) != NULL)
        g_test_fail_printf ("%s\n%s", cases[i].source, story);
    }
}

/* The scope around each call of the arrow function must be that of the call that made it. */
static void
test_closures_belong_to_their_calls (void)
{
  static const char *const sources[] = {
    "function f(n) { const unused = 0; setTimeout(function g() { n }) } f(0); f(1); f(2)",
    "function f(n) { const unused = 0; return { g() { n } } } [0, 1, 2].map(f).map((o) => o.g())",
    "for (let n = 0; n < 3; n++) { const ms = n; setTimeout(function g() { n }, ms) }",
  };

  for (guint i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (CirTrace) trace = run (sources[i]);
      guint outer = 0;

      for (guint call = 0; call < 3; call++)
        {
          guint scope = cir_trace_get (trace, find (trace, CIR_KIND_SCOPE, "g", call))->scope;

          g_assert_cmpuint (scope, >, outer);
          outer = scope;
        }
    }
}

static void
assert_markup (const char *markup)
{
  static const GMarkupParser parser;
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, NULL, NULL);
  g_autofree char *document = g_strdup_printf ("<p>%s</p>", markup);

  g_assert_true (g_markup_parse_context_parse (context, document, -1, NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
}

static void
check_every_step (CirTrace *trace, CirDetail detail)
{
  g_autoptr (CirSteps) steps = cir_steps_new (trace, detail);

  for (guint step = 0; step <= cir_steps_get_last (steps); step++)
    {
      g_autofree char *english = cir_narrate_step (steps, step, CIR_TEXT_MARKUP);
      g_autofree char *portuguese = NULL;

      cir_language_set (CIR_LANGUAGE_PORTUGUESE);
      portuguese = cir_narrate_step (steps, step, CIR_TEXT_MARKUP);
      cir_language_set (CIR_LANGUAGE_ENGLISH);
      g_assert_cmpstr (english, !=, portuguese);
      g_assert_true (g_str_has_suffix (english, ".") && g_str_has_suffix (portuguese, "."));
      g_assert_null (strstr (english, "<b></b>"));
      assert_markup (english);
      assert_markup (portuguese);
    }
}

static void
test_every_step_is_told_in_both_languages (void)
{
  for (guint i = 0; samples[i] != NULL; i++)
    {
      g_autoptr (CirTrace) trace = run (samples[i]);

      for (CirDetail detail = CIR_DETAIL_COARSE; detail <= CIR_DETAIL_FINE; detail++)
        check_every_step (trace, detail);
    }
}

static void
test_output_stays_text (void)
{
  g_autoptr (CirTrace) trace = run ("console.log('<i>&\\x01%d\\nb');");
  g_autoptr (CirSteps) steps = cir_steps_new (trace, CIR_DETAIL_NORMAL);
  g_autofree char *markup = cir_narrate_step (steps, 2, CIR_TEXT_MARKUP);

  g_assert_cmpstr (markup, ==, "<b>console.log</b> prints “&lt;i&gt;&amp; %d b”.");
}

static char *
dup_causes (const char *source, const char *output)
{
  g_autoptr (CirTrace) trace = run (source);
  guint log = find (trace, CIR_KIND_LOG, output, 0);
  g_autoptr (GPtrArray) causes = cir_causes_list (trace, log, CIR_TEXT_PLAIN);
  GString *text = g_string_new (NULL);
  guint index = 0;

  for (guint i = 0; i < causes->len; i++)
    {
      const CirCause *cause = causes->pdata[i];

      g_assert_cmpuint (cause->index, >=, index);
      index = cause->index;
      g_string_append_printf (text, "%s\n", cause->sentence);
    }
  g_assert_cmpuint (index, ==, log);
  return g_string_free (text, FALSE);
}

static void
test_causes_of_a_timer (void)
{
  g_autofree char *causes = dup_causes ("queueMicrotask(() => {});\n" CLASSIC, "timer");

  g_assert_cmpstr (causes, ==,

                   "Line 3 set a timer of 0 ms for `ring`.\n"
                   "The timer fell due at 0 ms, and `ring` joined the task queue.\n"
                   "It waited for `script` to leave the stack, and then behind 2 microtasks.\n"
                   "The event loop ran `ring` at 0 ms.\n"
                   "Line 3 printed “timer”.\n");
}

static void
test_causes_of_a_handler_and_a_listener (void)
{
  g_autofree char *causes =
      dup_causes ("// @html <button id=\"go\"></button>\n"
                  "// @at 40ms click #go\n"
                  "const clicked = new Promise((resolve) => {\n"
                  "  go.addEventListener('click', function press() { resolve(7); }); });\n"
                  "clicked.then(function show(n) { console.log(n); });\n",
                  "7");

  assert_contains (causes, "Line 4 made `press` listen for `click` on `#go`.\n"
                           "Line 5 parked `show` on the promise `clicked`, still pending.\n"
                           "At 40 ms, `click #go` joined the task queue.\n");
  assert_contains (
      causes, "The promise `clicked` was fulfilled, which sent `show` to the microtask queue.\n");
}

static void
test_long_chain_is_shortened (void)
{
  g_autofree char *causes = dup_causes (
      "(function go(n) { n ? setTimeout(go, 5, n - 1) : console.log('done'); })(200);", "done");
  g_auto (GStrv) links = g_strsplit (causes, "\n", -1);

  assert_contains (causes, "more links followed.");
  g_assert_cmpuint (g_strv_length (links), <, 30);
}

static void
test_problems (void)
{
  static const struct
  {
    const char *source;
    const char *message;
    CirProblemKind kind;
    guint line;
  } cases[] = {
    { " \n/* a */ // b\n", "no code", CIR_PROBLEM_EMPTY, 0 },
    { "1;\n// @until soon\n", "@until", CIR_PROBLEM_DIRECTIVE, 2 },
    { "\nlet = = '“';", "SyntaxError", CIR_PROBLEM_SYNTAX, 2 },
    { "\nconsole.log('é', “a”);", "curly quotes", CIR_PROBLEM_SYNTAX, 2 },
    { "console.log('a’);\n", "curly quotes", CIR_PROBLEM_SYNTAX, 1 },
    { NODE "throw 1;", "uncaught error", CIR_PROBLEM_UNCAUGHT, 2 },
    { "setInterval(Number, 1);", "// @until", CIR_PROBLEM_LIMIT, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CirProblem) problem = cir_problem_check_source (cases[i].source);
      g_autoptr (CirTrace) trace = problem == NULL ? run (cases[i].source) : NULL;

      if (trace != NULL)
        problem = cir_problem_check_run (cases[i].source, trace, NULL);
      assert_contains (problem->message, cases[i].message);
      g_assert_cmpint (problem->kind, ==, cases[i].kind);
      g_assert_cmpuint (problem->range.line, ==, cases[i].line);
    }
}

int
main (int argc, char **argv)
{
  cir_language_init ();
  cir_language_set (CIR_LANGUAGE_ENGLISH);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/narration/sentences", test_sentences);
  g_test_add_func ("/narration/recorded-facts", test_recorded_facts);
  g_test_add_func ("/narration/closures", test_closures_belong_to_their_calls);
  g_test_add_func ("/narration/every-step", test_every_step_is_told_in_both_languages);
  g_test_add_func ("/narration/output-stays-text", test_output_stays_text);
  g_test_add_func ("/causes/timer", test_causes_of_a_timer);
  g_test_add_func ("/causes/handler-and-listener", test_causes_of_a_handler_and_a_listener);
  g_test_add_func ("/causes/long-chain", test_long_chain_is_shortened);
  g_test_add_func ("/problems/kinds", test_problems);
  return g_test_run ();
}
