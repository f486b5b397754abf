#include "helpers.h"

#include "activities/predict/cir-precedence.h"
#include "activities/predict/cir-question.h"

#define LOG(letter) "console.log('" letter "')"
#define THEN(letter) ".then(() => " LOG (letter) ")"
#define SOON(letter) "Promise.resolve()" THEN (letter)
#define TIMER(letter, ms) "setTimeout(() => " LOG (letter) ", " #ms ");\n"
#define NODE "// @runtime node\n"

/* Each line of these snippets is one letter, so that an output is a word. */
typedef struct
{
  const char *name;
  const char *source;
  const char *guess;
  CirMistake mistake;
  CirRule rule;
} Row;

static const Row rows[] = {
  { "var-in-a-loop", "for (var i = 0; i < 3; i++) setTimeout(() => console.log(i));", "012",
    CIR_MISTAKE_VALUES_ARE_COPIED, CIR_RULE_NONE },
  { "zero-is-now", LOG ("a") ";" TIMER ("b", 0) LOG ("c"), "abc", CIR_MISTAKE_ZERO_IS_NOW,
    CIR_RULE_RUN_TO_COMPLETION },
  { "timers-as-written", TIMER ("a", 100) TIMER ("b", 10) LOG ("c"), "cab",
    CIR_MISTAKE_TIMERS_AS_WRITTEN, CIR_RULE_STILL_WAITING },
  { "fetch-blocks", "fetch('/x').then((r) => r.json())" THEN ("a") ";" LOG ("b"), "ab",
    CIR_MISTAKE_FETCH_BLOCKS, CIR_RULE_STILL_PENDING },
  { "shared-queue", TIMER ("a", 0) SOON ("b") ";" LOG ("c"), "cab", CIR_MISTAKE_SHARED_QUEUE,
    CIR_RULE_MICROTASKS_FIRST },
  { "then-runs-at-once", SOON ("a") THEN ("b") ";" LOG ("c"), "abc", CIR_MISTAKE_THEN_RUNS_AT_ONCE,
    CIR_RULE_RUN_TO_COMPLETION },
  { "pending-is-queued",
    "new Promise((r) => setTimeout(r, 50))" THEN ("a") ";" SOON ("b") ";" LOG ("c"), "cab",
    CIR_MISTAKE_PENDING_IS_QUEUED, CIR_RULE_STILL_PENDING },
  { "async-executor", "new Promise((r) => { " LOG ("a") "; r(); })" THEN ("b") ";" LOG ("c"), "cab",
    CIR_MISTAKE_ASYNC_EXECUTOR, CIR_RULE_NONE },
  { "async-body-starts-later",
    "async function f() { " LOG ("a") "; await 0; " LOG ("b") " }\nf();" LOG ("c"), "cab",
    CIR_MISTAKE_ASYNC_BODY_STARTS_LATER, CIR_RULE_NONE },
  { "chain-in-one-go", SOON ("a") THEN ("b") ";" SOON ("c") THEN ("d"), "abcd",
    CIR_MISTAKE_CHAIN_IN_ONE_GO, CIR_RULE_FIRST_IN_FIRST_OUT },
  { "await-blocks",
    "async function f() { await new Promise((r) => setTimeout(r, 50)); " LOG ("a") " }\n"
                                                                                   "f();" LOG ("b"),
    "ab", CIR_MISTAKE_AWAIT_BLOCKS, CIR_RULE_STILL_PENDING },
  { "click-is-async",
    "// @html <button id=b></button>\nb.addEventListener('click', () => " LOG (
        "a") ");\n"
             "b.click();\n" LOG ("b"),
    "ba", CIR_MISTAKE_EVERY_API_IS_ASYNC, CIR_RULE_NONE },
  { "storage-is-async",
    "localStorage.setItem('k', 'a');\nconsole.log(localStorage.getItem('k'));\n" LOG ("b"), "ba",
    CIR_MISTAKE_EVERY_API_IS_ASYNC, CIR_RULE_NONE },
  { "immediate-is-now", NODE "setImmediate(() => " LOG ("a") ");" LOG ("b"), "ab",
    CIR_MISTAKE_IMMEDIATE_IS_NOW, CIR_RULE_RUN_TO_COMPLETION },
  { "ticks-among-promises", NODE SOON ("a") ";process.nextTick(() => " LOG ("b") ");" LOG ("c"),
    "cab", CIR_MISTAKE_TICKS_AMONG_PROMISES, CIR_RULE_TICKS_FIRST },
  { "second-slip-only", TIMER ("a", 0) LOG ("b") ";" TIMER ("c", 0) LOG ("d"), "bcda",
    CIR_MISTAKE_ZERO_IS_NOW, CIR_RULE_RUN_TO_COMPLETION },
  { "no-mistake-fits", SOON ("a") ";" TIMER ("b", 0) LOG ("c"), "cba", CIR_MISTAKE_NONE,
    CIR_RULE_MICROTASKS_FIRST },
  { "duplicates", LOG ("a") ";" TIMER ("a", 0) LOG ("b"), "aab", CIR_MISTAKE_ZERO_IS_NOW,
    CIR_RULE_RUN_TO_COMPLETION },
  { "between-listeners",
    "// @html <button id=b></button>\n// @at 10ms click #b\n"
    "b.addEventListener('click', () => " SOON ("a") ");\n"
                                                    "b.addEventListener('click', () => " LOG (
                                                        "b") ");",
    "ba", CIR_MISTAKE_SHARED_QUEUE, CIR_RULE_MICROTASKS_FIRST },
  { "ticks", NODE SOON ("a") "; process.nextTick(() => " LOG ("b") ")", "ab",
    CIR_MISTAKE_THEN_RUNS_AT_ONCE, CIR_RULE_TICKS_FIRST },
  { "race", NODE "setImmediate(() => " LOG ("a") ");" TIMER ("b", 0) LOG ("c"), "cab",
    CIR_MISTAKE_NONE, CIR_RULE_RACE },
};

static CirQuestion *
ask (const char *source)
{
  g_autoptr (CirTrace) trace = run_snippet (source);

  return cir_question_new (trace, source);
}

static char *
spell (const CirQuestion *question, const CirOrder *order)
{
  GString *word = g_string_new (NULL);

  for (guint i = 0; i < cir_question_get_n_lines (question); i++)
    g_string_append (word, cir_question_get_text (question, order->lines[i]));
  return g_string_free (word, FALSE);
}

/* Of equal lines it takes the last first, as a learner cannot tell them apart. */
static CirOrder
read_guess (const CirQuestion *question, const char *word)
{
  gboolean used[CIR_QUESTION_MAX_CARDS] = { FALSE };
  CirOrder order = { 0 };

  g_assert_cmpuint (strlen (word), ==, cir_question_get_n_lines (question));
  for (guint place = 0; word[place] != '\0'; place++)
    {
      guint line = cir_question_get_n_cards (question) - 1;

      while (used[line] || *cir_question_get_text (question, line) != word[place])
        line--;
      used[line] = TRUE;
      order.lines[place] = line;
    }
  return order;
}

static void
test_diagnosis (gconstpointer data)
{
  const Row *row = data;
  g_autoptr (CirQuestion) question = ask (row->source);
  g_autofree char *truth = spell (question, cir_question_get_belief (question, CIR_MISTAKE_NONE));
  g_autofree char *explanation = NULL;
  CirOrder wrong = read_guess (question, row->guess);
  CirOrder right = read_guess (question, truth);
  CirSlip slip;
  CirRule rule;

  g_assert_false (cir_question_find_slip (question, &right, &slip));
  g_assert_true (cir_question_find_slip (question, &wrong, &slip));
  g_assert_cmpstr (cir_mistake_get_name (slip.mistake), ==, cir_mistake_get_name (row->mistake));
  if (cir_question_get_misreading (question, slip.guessed) != NULL)
    return;

  explanation = cir_precedence_explain (cir_question_get_graph (question),
                                        cir_question_get_index (question, slip.line),
                                        cir_question_get_index (question, slip.guessed), &rule);
  g_test_message ("%s", explanation);
  g_assert_cmpint (rule, ==, row->rule);
}

static void
test_every_mistake_has_a_row (void)
{
  guint seen = 0;

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    seen |= 1U << rows[i].mistake;
  g_assert_cmphex (seen, ==, (1U << CIR_N_MISTAKES) - 1);
}

static void
test_vote (void)
{
  g_autoptr (CirQuestion) question = ask (LOG ("a") ";" TIMER ("b", 0) SOON ("c") ";" LOG ("d"));
  const char *expected[CIR_N_MISTAKES] = {
    [CIR_MISTAKE_NONE] = "adcb",
    [CIR_MISTAKE_ZERO_IS_NOW] = "abdc",
    [CIR_MISTAKE_SHARED_QUEUE] = "adbc",
    [CIR_MISTAKE_THEN_RUNS_AT_ONCE] = "acdb",
  };
  guint n_options;
  const CirOption *options = cir_question_get_options (question, &n_options);

  g_assert_cmpuint (n_options, ==, 4);
  for (guint i = 0; i < n_options; i++)
    {
      g_autofree char *output = spell (question, &options[i].order);

      g_assert_cmpstr (output, ==, expected[options[i].mistake]);
      g_assert_cmpint (options[i].right, ==, options[i].mistake == CIR_MISTAKE_NONE);
      expected[options[i].mistake] = NULL;
    }
}

static void
test_vote_without_mistakes (void)
{
  g_autoptr (CirQuestion) question = ask (LOG ("a") ";" LOG ("b"));
  g_autofree char *shuffled = spell (question, cir_question_get_shuffled (question));
  guint n_options;
  const CirOption *options = cir_question_get_options (question, &n_options);

  g_assert_cmpstr (shuffled, ==, "ba");
  g_assert_cmpuint (n_options, ==, 2);
  g_assert_cmpint (options[0].right, !=, options[1].right);
}

static void
test_changed_values (void)
{
  static const struct
  {
    const char *source;
    CirMistake mistake;
    const char *belief;
  } values[] = {
    { "for (var i = 0; i < 2; i++) setTimeout(() => console.log(`<${i}>`), 9);",
      CIR_MISTAKE_VALUES_ARE_COPIED, "<0><1>" },
    { "for (var i = 0; i < 9; i++) setTimeout(() => console.log('n' + '=' + i));",
      CIR_MISTAKE_VALUES_ARE_COPIED, "n=0n=1n=2n=3n=4" },
    { "let user; fetch('/x').then(() => { user = 'Ana'; }); console.log('hi', user);",
      CIR_MISTAKE_FETCH_BLOCKS, "hi Ana" },
    { "let n = 1; setTimeout(() => { n = 2; }); console.log(n);", CIR_MISTAKE_ZERO_IS_NOW, "2" },
    /* Nothing to misread. */
    { "for (let i = 0; i < 2; i++) setTimeout(() => console.log(i));",
      CIR_MISTAKE_VALUES_ARE_COPIED, "01" },
    { "let n = 0; for (const _ of 'ab') setTimeout(() => { n++; console.log(n); });",
      CIR_MISTAKE_VALUES_ARE_COPIED, "12" },
    { "var i = 3; setTimeout(() => console.log(i * i)); i = 1;" LOG ("a"),
      CIR_MISTAKE_VALUES_ARE_COPIED, "a1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autoptr (CirQuestion) question = ask (values[i].source);
      g_autofree char *belief =
          spell (question, cir_question_get_belief (question, values[i].mistake));
      gboolean offered = FALSE;
      guint n_options;
      const CirOption *options = cir_question_get_options (question, &n_options);

      g_assert_cmpstr (belief, ==, values[i].belief);
      for (guint option = 0; option < n_options; option++)
        {
          g_autofree char *output = spell (question, &options[option].order);

          offered |= g_str_equal (output, belief);
        }
      g_assert_true (offered);
    }
}

static void
test_nothing_to_ask (void)
{
  const char *sources[] = { "let a;", LOG ("a"), LOG ("a") ";" LOG ("a"), "let let;" };

  for (guint i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (CirQuestion) question = ask (sources[i]);

      g_assert_false (cir_question_can_ask (question));
    }
}

static void
test_long_console (void)
{
  g_autoptr (CirQuestion) question = ask (TIMER (
      "z", 0) "function f(n) { console.log(n); if (n < 500) queueMicrotask(() => f(n + 1)); }"
              "f(1);");
  g_autofree char *truth = spell (question, cir_question_get_belief (question, CIR_MISTAKE_NONE));

  g_assert_cmpuint (cir_question_get_n_printed (question), ==, 501);
  g_assert_cmpstr (truth, ==, "123456789z");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *path = g_strconcat ("/question/diagnosis/", rows[i].name, NULL);

      g_test_add_data_func (path, &rows[i], test_diagnosis);
    }
  g_test_add_func ("/question/every-mistake-has-a-row", test_every_mistake_has_a_row);
  g_test_add_func ("/question/vote", test_vote);
  g_test_add_func ("/question/vote-without-mistakes", test_vote_without_mistakes);
  g_test_add_func ("/question/changed-values", test_changed_values);
  g_test_add_func ("/question/nothing-to-ask", test_nothing_to_ask);
  g_test_add_func ("/question/long-console", test_long_console);
  return g_test_run ();
}
