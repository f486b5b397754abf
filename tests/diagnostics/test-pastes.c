/* What is copied along with code is named, and removed if that is all that is wrong. */
#include "diagnostics/cir-problem.h"
#include "support.h"

static CirProblem *
find_problem (const char *source)
{
  g_autoptr (CirTrace) trace = run (source);

  return cir_problem_check_run (source, trace, NULL);
}

static void
assert_mended (const char *const cases[][2], gsize count, const char *words)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autoptr (CirProblem) problem = find_problem (cases[i][0]);

      g_test_message ("%s", cases[i][0]);
      g_assert_nonnull (problem);
      assert_contains (problem->message, words);
      g_assert_cmpstr (problem->offer->source, ==, cases[i][1]);
    }
}

static void
test_line_numbers (void)
{
  static const char *const cases[][2] = {
    { "1  if (a) {\n2    b();\n3  }\n", "if (a) {\n  b();\n}\n" },
    { " 9 a();\n10\n11 b();", "a();\n\nb();" },
    { "1. a();\n2. b();", "a();\nb();" },
    { "01: a();\r\n02: b();", "a();\r\nb();" },
    { "1 | a()\n2 |   .b();", "a()\n  .b();" },
    { "1\ta();\n2\t\tb();", "a();\n\tb();" },
    { "1\u00a0a();\n2\u00a0b();", "a();\nb();" },
    { "1a([\n21, 2,\n3]);", "a([\n1, 2,\n]);" },
    { "1\na({\n2\n  b,\n3\n});", "a({\n  b,\n});" },
    { "1 a();", "a();" },
    { "// @runtime node\n1 a();\n2 b();", "// @runtime node\na();\nb();" },
    { "```js\n1 a();\n2 b();\n```\n", "```js\na();\nb();\n```\n" },
  };

  assert_mended (cases, G_N_ELEMENTS (cases), "Line numbers");
}

static void
test_prompts (void)
{
  static const char *const cases[][2] = {
    { "> a()\n> b()\n", "a()\nb()\n" },
    { "> a(() => {\n...   b();\n... })\nundefined\n> c()",
      "a(() => {\n  b();\n})\n// undefined\nc()" },
    { "> a()\nTimeout {\n  id: 1\n}\n> b()", "a()\n// Timeout {\n//   id: 1\n// }\nb()" },
    { ">> a({\n  b,\n})\n< 1", "a({\n  b,\n})\n// < 1" },
    { "> if (a) {\n>   b();\n>\n> }", "if (a) {\n  b();\n\n}" },
    { "$ node\n> a()", "// $ node\na()" },
  };

  assert_mended (cases, G_N_ELEMENTS (cases), "prompts");
}

static void
test_dialects (void)
{
  static const char *const cases[][2] = {
    { "interface User { id: number }", "TypeScript" },
    { "type Id = string | number;", "TypeScript" },
    { "interface\u00a0User\u00a0{}", "TypeScript" },
    { "enum Color { Red }", "TypeScript" },
    { "const n: number = 1;", "TypeScript" },
    { "let users: user[] = [];", "TypeScript" },
    { "function wait(ms: number) {}", "TypeScript" },
    { "function wait(\n  ms?: number,\n) {}", "TypeScript" },
    { "async function load(): Promise<void> {}", "TypeScript" },
    { "const f = (user: User) => user.id;", "TypeScript" },
    { "const f = async (): Promise<void> => {};", "TypeScript" },
    { "function first<T>(list) {}", "TypeScript" },
    { "new Promise<void>((done) => done());", "TypeScript" },
    { "const cache = new Map<string, number>();", "TypeScript" },
    { "const user = data as User;", "TypeScript" },
    { "class Queue { private items = []; }", "TypeScript" },
    { "class Queue { size: number = 0; }", "TypeScript" },
    { "import type { User } from './user.js';", "TypeScript" },
    { "document.body!.append('a');", "TypeScript" },
    { "try {} catch (error: unknown) {}", "TypeScript" },
    { "const list = <ul>{items}</ul>;", "JSX" },
    { "function App() {\n  return (\n    <div className=\"a\">\n    </div>\n  );\n}", "JSX" },
    { "render(<App />);", "JSX" },
    { "const App = () => <>hi</>;", "JSX" },
    { "go();\n<button onclick=\"go()\">Go</button>", "HTML in the middle" },
    { "go();\n  </script>", "HTML in the middle" },
    { "// @runtime node\n<script>go()</script>", "only a browser" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CirProblem) problem = find_problem (cases[i][0]);

      g_test_message ("%s", cases[i][0]);
      g_assert_nonnull (problem);
      assert_contains (problem->message, cases[i][1]);
    }
}

static void
test_ordinary_mistakes (void)
{
  static const char *const sources[] = {
    "const a = { first: One second: Two };",
    "wait(ms: 100);",
    "greet(name: 'Ana');",
    "if (a <) b();",
    "const sum = add(\n1,\n2,\n3\n;",
    "const ok = a\n> b\n> ;",
    "console.log('x as User' 1);",
    "const type = ;",
    "switch (a) { case 1: Done( }",
    "const b = a ? One : Two Three;",
    "if (a)! b(;",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (CirProblem) problem = find_problem (sources[i]);

      g_test_message ("%s", sources[i]);
      assert_contains (problem->message, "SyntaxError");
      g_assert_null (problem->offer);
    }
}

static void
test_jquery (void)
{
  static const char *const sources[] = {
    "$('#a').on('click', () => {});",
    "$.ajax({ url: '/a' });",
    "jQuery(() => {});",
    "Promise.resolve().then(() => $.get('/a')).catch(console.error);",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (CirTrace) trace = run (sources[i]);
      g_autoptr (GPtrArray) hints = cir_hints_list (sources[i], trace);
      const CirHint *hint = hints->pdata[0];

      assert_contains (hint->sentence, "is jQuery");
      g_assert_cmpuint (hint->offers->len, ==, 0);
    }
}

static void
test_element_below_the_script (void)
{
  const char *source = "<script>document.querySelector('ul > li');</script><ul><li></ul>";
  g_autoptr (CirTrace) trace = run (source);
  g_autoptr (GPtrArray) hints = cir_hints_list (source, trace);
  const CirHint *hint = hints->pdata[0];

  assert_contains (hint->sentence, "“ul > li” before the parser has reached it");
  g_assert_cmpuint (hint->offers->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pastes/line-numbers", test_line_numbers);
  g_test_add_func ("/pastes/prompts", test_prompts);
  g_test_add_func ("/pastes/dialects", test_dialects);
  g_test_add_func ("/pastes/ordinary-mistakes", test_ordinary_mistakes);
  g_test_add_func ("/pastes/jquery", test_jquery);
  g_test_add_func ("/pastes/element-below", test_element_below_the_script);
  return g_test_run ();
}
