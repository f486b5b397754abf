#include "snippet/cir-snippet.h"

static char *
dup_words (const char *code)
{
  g_autoptr (GRegex) spaces = g_regex_new ("\\s+", 0, 0, NULL);

  return g_strstrip (g_regex_replace_literal (spaces, code, -1, 0, " ", 0, NULL));
}

static void
test_fences (void)
{
  static const char *const cases[][2] = {
    { "```js\na();\n```\n", "a();" },
    { "\uFEFF  ``` JavaScript\r\na();\r\n  ```", "a();" },
    { "```\na();\n```", "a();" },
    { "~~~js\na();\n~~~", "a();" },
    { "```js title=\"a.js\"\na();", "a();" },
    { "a();\n```\n", "a();" },
    { "Here’s `the` código:\n\n```js\na();\n```\nIt prints:\n```\n1\n```\n```js\nb();\n```\nDone.",
      "a(); b();" },
    { "```sh\nnpm i\n```\n```js\na();\n```", "a();" },
    { "````js\na(`\n\\```\n````", "a(` \\```" },
    { "/*\n```js\na();\n```\n*/\nb();", "/* ```js a(); ``` */ b();" },
    { "a(`\n~~~\n~~~\n`);", "a(` ~~~ ~~~ `);" },
    { "<pre>\n```js\na\n```\n</pre>", "<pre> ```js a ``` </pre>" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CirSnippet) snippet = cir_snippet_parse (cases[i][0], NULL, NULL);
      g_autofree char *words = dup_words (snippet->code);

      g_assert_cmpstr (words, ==, cases[i][1]);
      g_assert_cmpuint (strlen (snippet->code), ==, strlen (cases[i][0]));
    }
}

static void
test_fenced_world (void)
{
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (
      "// @until 5ms\n```html\n<p>\n```\n```css\np {}\n```\n```js\n// @runtime node\na();\n```",
      NULL, NULL);

  g_assert_cmpfloat (snippet->until, ==, 5);
  g_assert_cmpuint (snippet->runtime_line, ==, 9);
  g_assert_cmpstr (snippet->html, ==, "<p>\n<style>p {}\n</style>");
}

static void
test_forms (void)
{
  static const struct
  {
    const char *source;
    const char *name;
    CirForm form;
  } cases[] = {
    { "a();", "a.js", CIR_FORM_ANY },
    { "a();", "A.MJS", CIR_FORM_MODULE },
    { "a();", "a.Cjs", CIR_FORM_COMMONJS },
    { "Hello", "a.HTM", CIR_FORM_PAGE },
    { "\n<!DOCTYPE html>", NULL, CIR_FORM_PAGE },
    { "<SCRIPT>a()</SCRIPT>", "a.js", CIR_FORM_PAGE },
    { "// index.html\n<!-- a -->\n<button>", NULL, CIR_FORM_PAGE },
    { "```html\n<script>a()</script>\n```", NULL, CIR_FORM_PAGE },
    { "<!--\na();\n//-->", NULL, CIR_FORM_ANY },
    { "<App />", NULL, CIR_FORM_ANY },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CirSnippet) snippet =
          cir_snippet_parse_file (cases[i].source, cases[i].name, NULL, NULL);

      g_assert_cmpint (snippet->form, ==, cases[i].form);
      g_assert_cmpint (snippet->runtime == CIR_RUNTIME_NODE, ==,
                       cases[i].form == CIR_FORM_COMMONJS);
    }
}

static void
test_directives_of_page (void)
{
  g_autoptr (CirSnippet) snippet =
      cir_snippet_parse ("// @until 9ms\n<!-- @at 1ms click #a -->\n<p>It's\n<script>\n  // @route "
                         "/a 200 2ms b\n</script>",
                         NULL, NULL);

  g_assert_cmpfloat (snippet->until, ==, 9);
  g_assert_cmpstr (((CirGesture *) snippet->gestures->pdata[0])->selector, ==, "#a");
  g_assert_cmpuint (((CirRoute *) snippet->routes->pdata[0])->line, ==, 5);
  g_assert_null (strstr (snippet->code, "@until"));
}

static void
test_without_comments (void)
{
  static const char *const cases[][2] = {
    { "// @module\n// @output 1\na(); /* b\nc */ d(); // e", "// @module\n\na(); \n d(); " },
    { "<!-- @until 1ms -->\n<!-- a --><p>http://b\n<script>c(); // d\n</script>",
      "<!-- @until 1ms -->\n<p>http://b\n<script>c(); \n</script>" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *code = cir_source_dup_without_comments (cases[i][0]);

      g_assert_cmpstr (code, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/wrapping/fences", test_fences);
  g_test_add_func ("/wrapping/fenced-world", test_fenced_world);
  g_test_add_func ("/wrapping/forms", test_forms);
  g_test_add_func ("/wrapping/directives-of-page", test_directives_of_page);
  g_test_add_func ("/wrapping/without-comments", test_without_comments);
  return g_test_run ();
}
