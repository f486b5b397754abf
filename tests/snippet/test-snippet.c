#include <math.h>

#include "snippet/cir-comments.h"
#include "snippet/cir-snippet.h"

#define NBSP "\302\240"

static CirSnippet *
parse (const char *source)
{
  g_autoptr (GError) error = NULL;
  CirSnippet *snippet = cir_snippet_parse (source, NULL, &error);

  g_assert_no_error (error);
  return snippet;
}

static void
test_defaults (void)
{
  g_autoptr (CirSnippet) snippet = parse ("console.log(1)");

  g_assert_cmpint (snippet->runtime, ==, CIR_RUNTIME_BROWSER);
  g_assert_cmpuint (snippet->runtime_line, ==, 0);
  g_assert_false (snippet->module);
  g_assert_true (isinf (snippet->until));
  g_assert_cmpstr (snippet->html, ==, "");
  g_assert_cmpuint (snippet->routes->len + snippet->gestures->len + snippet->files->len, ==, 0);
}

static const char *const full_snippet = "// @module\n"
                                        "// @runtime node\n"
                                        "// @html <p class=\"a b\">\n"
                                        "// @html </p>\n"
                                        "// @route /a 404 12.5ms not here\n"
                                        "// @route /b fail 0ms\n"
                                        "// @at 5ms click ul > li\n"
                                        "// @at 7ms type #name Ana Lu\n"
                                        "// @file a.txt one two\n"
                                        "// @until 900ms\n";

static void
assert_is_full_snippet (const char *source)
{
  g_autoptr (CirSnippet) snippet = parse (source);
  const CirRoute *answer = snippet->routes->pdata[0];
  const CirRoute *failure = snippet->routes->pdata[1];
  const CirGesture *click = snippet->gestures->pdata[0];
  const CirGesture *typing = snippet->gestures->pdata[1];
  const CirSnippetFile *file = snippet->files->pdata[0];

  g_assert_true (snippet->module);
  g_assert_cmpint (snippet->runtime, ==, CIR_RUNTIME_NODE);
  g_assert_cmpuint (snippet->runtime_line, ==, 2);
  g_assert_cmpstr (snippet->html, ==, "<p class=\"a b\">\n</p>");
  g_assert_cmpstr (answer->url, ==, "/a");
  g_assert_cmpuint (answer->status, ==, 404);
  g_assert_cmpfloat (answer->delay, ==, 12.5);
  g_assert_cmpstr (answer->body, ==, "not here");
  g_assert_cmpuint (failure->status, ==, 0);
  g_assert_cmpstr (failure->body, ==, "");
  g_assert_cmpstr (click->selector, ==, "ul > li");
  g_assert_null (click->text);
  g_assert_cmpuint (click->line, ==, 7);
  g_assert_cmpfloat (typing->time, ==, 7);
  g_assert_cmpstr (typing->selector, ==, "#name");
  g_assert_cmpstr (typing->text, ==, "Ana Lu");
  g_assert_cmpstr (file->name, ==, "a.txt");
  g_assert_cmpstr (file->text, ==, "one two");
  g_assert_cmpfloat (snippet->until, ==, 900);
}

static void
test_spellings (void)
{
  static const char *const swaps[][2] = {
    { "\n", "\n" },
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "\n", " \t\n" },
    { " ", NBSP },
    { "// @", "//@" },
    { "// @", "\t//  @ " },
    { "ms", " MS" },
    { "@route ", "@ROUTE\t" },
    { "node", "Node.js" },
    { "click", "Click  " },
    { "fail", "FAIL" },
    { "@runtime", "@Runtime:" },
    { "@html <", "@html<" },
    { "// @module", "\xEF\xBB\xBF// @module" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (swaps); i++)
    {
      g_autoptr (GString) source = g_string_new (full_snippet);

      g_string_replace (source, swaps[i][0], swaps[i][1], 0);
      assert_is_full_snippet (source->str);
    }
}

static void
test_look_alikes (void)
{
  static const char *const sources[] = {
    "// @ts-check\n// @author Ana\n// @fileoverview x\n// @runtimes node\n// @at-rule",
    "// see @runtime node",
    "f() // @runtime node",
    "/*\n// @runtime node\n*/",
    "/* @runtime node */",
    "`\n// @runtime node\n`",
    "`${{ a: `}` }.a}\n// @runtime node\n`",
    "`\\`\n// @runtime node\n`",
    "'a\\\r\n// @runtime node'",
    "a = b / `/\n// @runtime node\n`",
    "a = i++ / `/\n// @runtime node\n`",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (CirSnippet) snippet = parse (sources[i]);

      g_assert_cmpuint (snippet->runtime_line, ==, 0);
    }
}

static void
test_after_tricky_code (void)
{
  static const char *const first_lines[] = {
    "#!/usr/bin/env node `",  "s = '`'",    "s = \"/*\"",  "s.split(/`/)",  "r = /[/*]/",
    "if (a) /`/.test(s)",     "return /`/", "// it's a `", "s = 'unclosed", "s = `${`a`}`",
    "x = a.in / 2, y = '/`'", "s = `${",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (first_lines); i++)
    {
      g_autofree char *source = g_strconcat (first_lines[i], "\n// @runtime node", NULL);
      g_autoptr (CirSnippet) snippet = parse (source);

      g_assert_cmpuint (snippet->runtime_line, ==, 2);
    }
}

static void
test_malformed (void)
{
  static const char *const lines[] = {
    "@runtime",
    "@runtime deno",
    "@runtime node",
    "@module main",
    "@route",
    "@route /a 200",
    "@route /a ok 1ms",
    "@route /a 99 1ms",
    "@route /a 200 1s",
    "@at soon click a",
    "@at 1ms hover a",
    "@at 1ms click",
    "@at 1ms type a",
    "@at -1ms click a",
    "@file",
    "@until",
    "@until 5",
    "@until 5ms more",
    "@until 6ms",
    "@at 1.000ms click a",
    "@at 1,5ms click a",
    "@at 99999999999ms click a",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *source = g_strconcat ("// @runtime browser\r\n// @until 5ms\n/*\n*/\n// ",
                                             lines[i], "\nf()", NULL);
      g_autoptr (GError) error = NULL;
      guint line;

      g_assert_null (cir_snippet_parse (source, &line, &error));
      g_assert_error (error, CIR_SNIPPET_ERROR, CIR_SNIPPET_ERROR_DIRECTIVE);
      g_assert_cmpuint (line, ==, 5);
    }
}

static void
test_size_limit (void)
{
  g_autofree char *source = g_strnfill (CIR_SNIPPET_MAX_BYTES + 1, ';');
  g_autoptr (GError) error = NULL;

  g_assert_null (cir_snippet_parse (source, NULL, &error));
  g_assert_error (error, CIR_SNIPPET_ERROR, CIR_SNIPPET_ERROR_TOO_LARGE);
  cir_snippet_free (parse (source + 1));
}

static void
test_comment_ranges (void)
{
  g_autoptr (GArray) comments = cir_comments_find ("a /* b\n*/ '//'\n// c\r\n");
  const CirComment *found = (CirComment *) comments->data;

  g_assert_cmpuint (comments->len, ==, 2);
  g_assert_true (found[0].block && !found[0].own_line);
  g_assert_cmpuint (found[0].start, ==, 2);
  g_assert_cmpuint (found[0].end, ==, 9);
  g_assert_true (!found[1].block && found[1].own_line);
  g_assert_cmpuint (found[1].line, ==, 3);
  g_assert_cmpuint (found[1].end - found[1].start, ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snippet/defaults", test_defaults);
  g_test_add_func ("/snippet/spellings", test_spellings);
  g_test_add_func ("/snippet/look-alikes", test_look_alikes);
  g_test_add_func ("/snippet/after-tricky-code", test_after_tricky_code);
  g_test_add_func ("/snippet/malformed", test_malformed);
  g_test_add_func ("/snippet/size-limit", test_size_limit);
  g_test_add_func ("/snippet/comment-ranges", test_comment_ranges);
  return g_test_run ();
}
