/* The story's laws: every claim of every sentence is confirmed from the trace, and every name,
 * quotation and number in a sentence belongs to a claim. */
#include <string.h>

#include "activities/predict/cir-puzzle.h"
#include "i18n/cir-language.h"
#include "lessons/cir-library.h"
#include "narration/cir-causes.h"
#include "narration/cir-narration.h"
#include "run/cir-run.h"
#include "story-judge.h"

#define SEED 20250106
#define N_PUZZLES 60
/* Of a longer story, only so many steps at each end are read. */
#define MAX_STEPS 250

static GArray *step_laws;
static GArray *cause_laws;
static guint n_sentences;

static void
check (const Span *span, const GArray *laws, const char *sentence, const char *source)
{
  const char *fault = judge (span, laws, sentence);

  n_sentences++;
  if (fault == NULL)
    return;
  g_test_message ("Not borne out: %s [%s]", sentence, fault);
  g_test_fail_printf ("The last was in the story of:\n%s", source);
}

/* The Portuguese must have as many names, and the same digits. */
static void
check_translation (const char *english, const char *portuguese)
{
  int balance[G_MAXUINT8 + 1] = { 0 };

  for (const char *c = english; *c != '\0'; c++)
    balance[(guchar) *c]++;
  for (const char *c = portuguese; *c != '\0'; c++)
    balance[(guchar) *c]--;
  for (const char *c = "<0123456789"; *c != '\0'; c++)
    if (balance[(guchar) *c] != 0)
      g_test_fail_printf ("%s\n%s", english, portuguese);
}

static void
check_causes (CirTrace *trace, const GArray *events, guint log, const char *source)
{
  g_autoptr (GPtrArray) causes = cir_causes_list (trace, log, CIR_TEXT_MARKUP);

  for (guint i = 0; i < causes->len; i++)
    {
      const CirCause *cause = causes->pdata[i];

      /* These two sum up a stretch of the run, and have no transition of their own. */
      if (!g_regex_match_simple ("^(It|[^<]*, it) waited", cause->sentence, 0, 0) &&
          !g_str_has_suffix (cause->sentence, "followed."))
        check (&(Span){ events, cause->index, cause->index + 1, 0 }, cause_laws, cause->sentence,
               source);
    }
}

static CirTrace *
run (const char *source)
{
  CirTrace *trace = cir_run_source_sync (source, NULL, NULL);

  g_assert_nonnull (trace);
  return trace;
}

static guint
next_step (CirSteps *steps, guint step)
{
  guint last = cir_steps_get_last (steps);

  return step == MAX_STEPS && last > 2 * MAX_STEPS ? last - MAX_STEPS : step + 1;
}

static void
check_steps (CirTrace *trace, const GArray *events, CirDetail detail, const char *source)
{
  g_autoptr (CirSteps) steps = cir_steps_new (trace, detail);
  g_autoptr (GPtrArray) english = g_ptr_array_new_with_free_func (g_free);

  for (guint step = 0; step <= cir_steps_get_last (steps); step = next_step (steps, step))
    {
      Span span = { events, step > 0 ? cir_steps_get_position (steps, step - 1) : 0,
                    cir_steps_get_position (steps, step), 0 };
      char *sentence = cir_narrate_step (steps, step, CIR_TEXT_MARKUP);
      guint subject = cir_steps_get_subject (steps, step);

      g_ptr_array_add (english, sentence);
      check (&span, step_laws, sentence, source);
      if (detail == CIR_DETAIL_NORMAL && (cir_trace_get (trace, subject)->kind == CIR_KIND_LOG ||
                                          cir_trace_get (trace, subject)->kind == CIR_KIND_BUFFER))
        check_causes (trace, events, subject, source);
    }

  cir_language_set (CIR_LANGUAGE_PORTUGUESE);
  for (guint i = 0, step = 0; i < english->len; i++, step = next_step (steps, step))
    {
      g_autofree char *sentence = cir_narrate_step (steps, step, CIR_TEXT_MARKUP);

      check_translation (english->pdata[i], sentence);
    }
  cir_language_set (CIR_LANGUAGE_ENGLISH);
}

static void
check_trace (CirTrace *trace, const char *source)
{
  g_autoptr (GArray) events = replay_events (trace);

  for (CirDetail detail = CIR_DETAIL_COARSE; detail <= CIR_DETAIL_FINE; detail++)
    check_steps (trace, events, detail, source);
}

static void
check_story (const char *source)
{
  g_autoptr (CirTrace) trace = run (source);

  check_trace (trace, source);
}

static void
test_puzzles (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < N_PUZZLES; i++)
    {
      g_autofree char *source =
          cir_puzzle_dup_source (g_rand_int_range (rand, 1, CIR_PUZZLE_MAX_NUMBER));

      check_story (source);
    }
}

static void
test_lessons (void)
{
  g_autoptr (CirLibrary) library = cir_library_new ();
  guint n_lessons = g_list_model_get_n_items (G_LIST_MODEL (library));

  g_assert_cmpuint (n_lessons, >, 0);
  for (guint i = 0; i < n_lessons; i++)
    {
      g_autoptr (CirLesson) lesson = g_list_model_get_item (G_LIST_MODEL (library), i);

      check_story (cir_lesson_get_text (lesson, CIR_LANGUAGE_ENGLISH)->code);
    }
  g_test_message ("%u sentences so far", n_sentences);
}

/* A checker that passed everything would prove nothing. */
static void
test_lies_are_caught (void)
{
  static const char *const lies[] = {
    "<b>g</b> returns, and the promise <b>f()</b> is fulfilled.",
    "<b>f</b> returns, and the promise <b>f()</b> is rejected with <b>1</b>.",
    "<b>setTimeout</b> leaves <b>g</b> waiting 6 ms in Web APIs, and the code carries on.",
    "The timer is due, so <b>g</b> joins the microtask queue.",
    "The timer is due, so <b>f</b> joins the task queue.",
    "The promise from line 2 is still pending, so <b>g</b> is parked on it, in no queue yet.",
    "<b>f</b> does something new.",
  };
  g_autoptr (CirTrace) trace =
      run ("function g() {} async function f() { g() } f(); setTimeout(g, 5)");
  g_autoptr (GArray) events = replay_events (trace);
  Span whole = { events, 0, events->len, 0 };

  g_assert_null (
      judge (&whole, step_laws, "<b>f</b> returns, and the promise <b>f()</b> is fulfilled."));
  for (gsize i = 0; i < G_N_ELEMENTS (lies); i++)
    g_assert_nonnull (judge (&whole, step_laws, lies[i]));
}

static void
test_calls (void)
{
  static const char source[] =
      "const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));\n"
      "async function load(id) { await sleep(10 * id); }\n"
      "[1, 2, 3, 4, 5, 6, 7, 8].map(load);\n"
      "['https://example.com/a/long/way/to/users/1'].map(async (url) => await fetch(url));\n";
  static const char *const lies[] = {
    "The timer is due, so <b>load(1)</b> joins the task queue.",
    "The timer is due, so <b>sleep(90)</b> joins the task queue.",
    "<b>load(9)</b> returns, and the promise <b>load(1)</b> is fulfilled.",
    "<b>load(1)</b> returns, and the promise <b>sleep(10)</b> is fulfilled.",
  };
  g_autoptr (CirTrace) trace = run (source);
  g_autoptr (GArray) events = replay_events (trace);
  Span whole = { events, 0, events->len, 0 };

  check_story (source);
  g_assert_null (
      judge (&whole, step_laws, "The timer is due, so <b>sleep(80)</b> joins the task queue."));
  for (gsize i = 0; i < G_N_ELEMENTS (lies); i++)
    g_assert_nonnull (judge (&whole, step_laws, lies[i]));
}

/* Ways to wait, call and end that no lesson or puzzle has. */
static void
test_rare_turns (void)
{
  static const char *const sources[] = {
    "[1].map((n) => n); [2].forEach(() => {}); (function f(n) { return n && f(n - 1) })(2)",
    "(async function f() { await new Promise(() => {}) })()",
    "(async () => ({ then(yes) { yes(1) } }))(); new Promise((yes) => yes(Promise.resolve()))",
    "async function* g() { try { yield } finally { g.x = 1 } } for await (const x of g()) break",
    "function wait(ms) {\nreturn new Promise((yes) => {\nsetTimeout(() => yes(), ms) }) } wait(5)",
    "addEventListener('DOMContentLoaded', () => {}); onload = () => {}; new Blob(['a']).text()",
    "// @runtime node\nsetTimeout(() => {}, -1)",
    "// @runtime node\nprocess.stdin.on('data', () => {})",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    check_story (sources[i]);
}

#define WORKER(code) "new Worker(URL.createObjectURL(new Blob([`" code "`])))"

/* The ways in which a worker ends, and a pool of another size. */
static void
test_threads (void)
{
  static const char *const sources[] = {
    "const w = " WORKER ("setInterval(() => {}, 5); for (const t = Date.now(); Date.now() < t + "
                         "90;);") "; setTimeout(() => w.terminate(), 50)",
    WORKER ("onmessage = () => { setTimeout(close); throw 1 }") ".postMessage({ n: 1 })",
    WORKER ("(function f() { queueMicrotask(f) })(); setTimeout(function never() {})") "; "
                                                                                       "setTimeout("
                                                                                       "function "
                                                                                       "late() {}, "
                                                                                       "5000)",
    "// @runtime node\n// @file a.txt hi\nprocess.env.UV_THREADPOOL_SIZE = 2;\n"
    "for (let i = 0; i < 5; i++) require('fs').promises.readFile('a.txt').then(console.log)",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    check_story (sources[i]);
}

static void
test_lies_about_threads (void)
{
  static const char *const truths[] = {
    "In worker 1, <b>console.log</b> prints “in”.",
    "On the main thread, <b>console.log</b> prints “out”.",
    "In worker 1, <b>w.js</b> reaches line 1 of <b>w.js</b>.",
  };
  static const char *const lies[] = {
    "<b>console.log</b> prints “in”.",
    "In worker 1, <b>console.log</b> prints “out”.",
    "In worker 1, <b>w.js</b> reaches line 1.",
    "Worker 1 is terminated, and whatever was running or waiting there is dropped.",
  };
  g_autoptr (CirTrace) trace =
      run ("// @file w.js console.log('in')\nnew Worker('w.js'); console.log('out')");
  g_autoptr (GArray) events = replay_events (trace);
  Span whole = { events, 0, events->len, 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (truths); i++)
    g_assert_null (judge (&whole, step_laws, truths[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (lies); i++)
    g_assert_nonnull (judge (&whole, step_laws, lies[i]));
}

/* It runs as when it is opened: under its name, and with its neighbours. */
static void
test_file (gconstpointer path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *source = NULL;
  g_autoptr (CirSnippet) snippet = NULL;
  g_autoptr (CirRequest) request = NULL;
  g_autoptr (CirTrace) trace = NULL;

  g_assert_true (g_file_get_contents (path, &source, NULL, NULL));
  snippet = cir_snippet_parse_file (source, name, NULL, NULL);
  g_assert_nonnull (snippet);
  request = cir_request_new (source, snippet->runtime);
  cir_request_set_file (request, path);
  trace = cir_run_sync (request, NULL, NULL);
  g_assert_nonnull (trace);
  check_trace (trace, path);
}

static void
add_file (const char *path)
{
  static guint count;
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *name = g_strdup_printf ("/story/files/%u-%s", ++count, base);

  g_test_add_data_func_full (name, g_strdup (path), test_file, g_free);
}

static void
add_path (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  if (folder == NULL)
    add_file (path);
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *inner = g_build_filename (path, name, NULL);

      if (g_regex_match_simple ("\\.([cm]?js|html)$", name, 0, 0))
        add_file (inner);
    }
}

/* With snippets or folders on the command line, those are checked in place of the rest. */
int
main (int argc, char **argv)
{
  g_autoptr (GArray) steps = step_laws = compile_laws (step_claims);
  g_autoptr (GArray) causes = cause_laws = compile_laws (cause_claims);

  cir_language_init ();
  cir_language_set (CIR_LANGUAGE_ENGLISH);
  g_test_init (&argc, &argv, NULL);
  for (int i = 1; i < argc; i++)
    add_path (argv[i]);
  if (argc > 1)
    return g_test_run ();

  g_test_add_func ("/story/lies-are-caught", test_lies_are_caught);
  g_test_add_func ("/story/lies-about-threads", test_lies_about_threads);
  g_test_add_func ("/story/threads", test_threads);
  g_test_add_func ("/story/calls", test_calls);
  g_test_add_func ("/story/rare-turns", test_rare_turns);
  g_test_add_func ("/story/puzzles", test_puzzles);
  g_test_add_func ("/story/lessons", test_lessons);

  return g_test_run ();
}
