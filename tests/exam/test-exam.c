#include "../activities/helpers.h"

#include <libxml/xpath.h>

#include "exam/cir-exam-moodle.h"

#define N_SEEDS 100

#define LOG(word) "console.log('" word "')"
#define TIMER(word, ms) "setTimeout(() => " LOG (word) ", " #ms ");\n"
#define NODE "// @runtime node\n"
#define RACE "Real runtimes may print"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

static xmlDoc *
parse (const char *xml)
{
  xmlDoc *document = xmlReadMemory (xml, (int) strlen (xml), NULL, NULL, 0);

  g_assert_nonnull (document);
  return document;
}

static char *
dup_value (xmlDoc *document, const char *path)
{
  xmlXPathContext *context = xmlXPathNewContext (document);
  xmlXPathObject *found = xmlXPathEval ((const xmlChar *) path, context);
  xmlChar *text = xmlXPathCastToString (found);
  char *value = g_strdup ((char *) text);

  xmlFree (text);
  xmlXPathFreeObject (found);
  xmlXPathFreeContext (context);
  return value;
}

static void
assert_value (xmlDoc *document, const char *path, const char *expected)
{
  g_autofree char *value = dup_value (document, path);

  g_assert_cmpstr (value, ==, expected);
}

/* Returns: what Moodle would show in the `pre` of that part of the nth question */
static char *
dup_shown (xmlDoc *quiz, guint nth, const char *part)
{
  g_autofree char *path =
      g_strdup_printf ("/quiz/question[@type='multichoice'][%u]/%s/text", nth, part);
  g_autofree char *html = dup_value (quiz, path);
  g_autofree char *whole = g_strconcat ("<div>", html, "</div>", NULL);
  g_autoptr (xmlDoc) document = parse (whole);

  return g_strstrip (dup_value (document, "//pre"));
}

static void
assert_key_is_true (xmlDoc *quiz, guint nth)
{
  g_autofree char *code = dup_shown (quiz, nth, "questiontext");
  g_autofree char *answer = dup_shown (quiz, nth, "answer[@fraction='100']");
  g_autoptr (CirTrace) trace = run_snippet (code);
  g_autoptr (GString) console = g_string_new (NULL);

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    if (cir_trace_get (trace, i)->kind == CIR_KIND_LOG)
      g_string_append_printf (console, "%s\n", cir_trace_get (trace, i)->text);
  g_assert_cmpstr (answer, ==, g_strchomp (console->str));
}

static CirExam *
make (CirExamPlan *plan)
{
  g_autoptr (GError) error = NULL;
  CirExam *exam = cir_exam_new (plan, NULL, &error);

  g_assert_no_error (error);
  return exam;
}

static guint
count_lines (const CirExamItem *item)
{
  g_auto (GStrv) lines = g_strsplit (item->options[item->right].console, "\n", -1);

  return g_strv_length (lines);
}

static void
test_keys (void)
{
  guint letters[CIR_EXAM_MAX_OPTIONS] = { 0 };
  guint n_made = 0;

  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (CirExamPlan) plan = cir_exam_plan_new ();
      g_autoptr (CirExam) exam = NULL;
      g_autoptr (xmlDoc) quiz = NULL;
      g_autofree char *xml = NULL;
      const CirExamItem *one;
      const CirExamItem *other;

      if (!is_sampled (seed))
        continue;
      n_made++;
      plan->seed = seed;
      plan->n_questions = 1;
      plan->n_versions = 2;
      plan->level = 1 + seed % 3;
      plan->runtime = seed % 2 == 0 ? CIR_RUNTIME_BROWSER : CIR_RUNTIME_NODE;
      exam = make (plan);
      xml = cir_exam_dup_moodle (exam);
      quiz = parse (xml);
      assert_key_is_true (quiz, 1);
      assert_key_is_true (quiz, 2);
      assert_value (quiz, "count(//answer)", "8");
      assert_value (quiz, "count(//answer[@fraction='100'])", "2");

      one = cir_exam_get_item (exam, 0, 0);
      other = cir_exam_get_item (exam, 1, 0);
      g_assert_cmpstr (one->code, !=, other->code);
      g_assert_cmpuint (count_lines (one), ==, count_lines (other));
      g_assert_cmpuint (one->n_named, ==, other->n_named);
      g_assert_cmpuint (one->n_named, >=, 2);
      letters[one->right]++;
    }
  for (guint i = 0; n_made == N_SEEDS && i < CIR_EXAM_MAX_OPTIONS; i++)
    g_assert_cmpuint (letters[i], >, N_SEEDS / 10);
}

static void
test_text_stays_text (void)
{
  g_autoptr (CirExamPlan) plan = cir_exam_plan_new ();
  g_autoptr (CirExam) exam = NULL;
  g_autoptr (xmlDoc) quiz = NULL;
  g_autofree char *xml = NULL;
  g_autofree char *code = NULL;

  g_free (plan->title);
  plan->title = g_strdup ("1/2 <b>&\001");
  plan->n_questions = 1;
  plan->seed = 7;
  cir_exam_plan_add (
      plan, "<i>]]>.js",
      "// Output: second, first\n" TIMER ("</script><b>]]>&amp;",
                                          0) "\n"
                                             "console.log(\"'%s\\\"</pre>\"); /* first */\n");
  exam = make (plan);
  xml = cir_exam_dup_moodle (exam);
  quiz = parse (xml);

  assert_key_is_true (quiz, 1);
  code = dup_shown (quiz, 1, "questiontext");
  g_assert_cmpstr (code, ==, TIMER ("</script><b>]]>&amp;", 0) "\nconsole.log(\"'%s\\\"</pre>\");");
  assert_value (quiz, "//category/text", "$course$/1//2 <b>&� (7)/Question 01");
  assert_value (quiz, "//name/text", "<i>]]>.js");
  assert_value (quiz, "contains(//answer[@fraction='0']/feedback/text, 'zero means now')", "true");
}

static void
test_one_right_answer (void)
{
  static const char *const rows[][2] = {
    { TIMER ("a", 10) TIMER ("b", 0) TIMER ("c", 10), NULL },
    { NODE "require('fs').stat('.', () => {" TIMER ("a", 0) "setImmediate(() => " LOG ("b") ")});",
      NULL },
    { "fetch('/x').then(() => " LOG ("a") ");" LOG ("b"), NULL },
    { TIMER ("a", 0) "const t = Date.now(); while (Date.now() < t + 50);" LOG ("b 1"), NULL },
    { "requestAnimationFrame(() => " LOG ("a") ");" TIMER ("b", 100), NULL },
    { "setTimeout(() => {}, 1);" TIMER ("a", 0) LOG ("b"), NULL },
    { TIMER ("a", 10) "const t = Date.now(); while (Date.now() < t + 50);" TIMER ("b", 0), RACE },
    { "import './b.js';" LOG ("a") ";" LOG ("b"), "another file" },
    { TIMER ("a", 1) TIMER ("b", 0), RACE },
    { TIMER ("a", 100) "setTimeout(() => {" TIMER ("b", 50) "}, 50);", RACE },
    { NODE TIMER ("a", 0) "setImmediate(() => " LOG ("b") ");", RACE },
    { "requestAnimationFrame(() => " LOG ("a") ");" TIMER ("b", 0), RACE },
    { "onmessage = () => " LOG ("a") "; postMessage(1, '*');" TIMER ("b", 0), RACE },
    { "fetch('/x').then(() => " LOG ("a") ");" TIMER ("b", 1000), RACE },
    { "setTimeout(() => " LOG ("a") ", Math.random() * 99);" LOG ("b"), "chance" },
    { "console.log('at', Date.now());" LOG ("b"), "prints a time" },
    { LOG ("a") "; null.x;", "uncaught error" },
    { "for (let i = 0; i < 11; i++) console.log(i);", "too much" },
    { LOG ("a"), "at least two" },
    { "let let = ;", "a.js: " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (CirExamSource) source =
          cir_exam_source_new ("a.js", rows[i][0], CIR_RUNTIME_BROWSER, NULL, &error);

      if (rows[i][1] == NULL ? source == NULL
                             : error == NULL || strstr (error->message, rows[i][1]) == NULL)
        g_test_fail_printf ("%s: %s", rows[i][0], error != NULL ? error->message : "accepted");
    }
}

static void
test_module_says_so (void)
{
  g_autoptr (CirExamSource) source = cir_exam_source_new (
      "a.MJS", "process.nextTick(() => " LOG ("tick") "); queueMicrotask(() => " LOG ("job") ");",
      CIR_RUNTIME_NODE, NULL, NULL);

  g_assert_true (g_str_has_prefix (source->code, NODE "// @module\n"));
  g_assert_cmpstr (cir_question_get_text (source->question, 0), ==, "job");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/exam/text-stays-text", test_text_stays_text);
  g_test_add_func ("/exam/one-right-answer", test_one_right_answer);
  g_test_add_func ("/exam/module-says-so", test_module_says_so);
  g_test_add_func ("/exam/keys", test_keys);
  return g_test_run ();
}
