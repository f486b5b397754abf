/* What the trace says of code in other files, and in stretches of a page. */
#include "laws.h"
#include "run/cir-run.h"

static CirTrace *
run (const char *source)
{
  g_autoptr (GError) error = NULL;
  CirTrace *trace = cir_run_source_sync (source, NULL, &error);

  g_assert_no_error (error);
  assert_trace_laws (trace);
  return trace;
}

/* Returns: a line for each transition of that kind, with its file and the code in its range */
static char *
dup_places (CirTrace *trace, const char *source, CirKind kind)
{
  GString *places = g_string_new (NULL);

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *t = cir_trace_get (trace, i);
      const CirTransition *file = cir_trace_get_file (trace, t->range.file);
      g_auto (GStrv) lines = g_strsplit (file != NULL ? file->text : source, "\n", -1);
      g_autofree char *code = NULL;

      if (t->kind != kind || t->range.line == 0)
        continue;
      code =
          g_utf8_substring (lines[t->range.line - 1], t->range.column - 1, t->range.end_column - 1);
      g_string_append_printf (places, "%s: %s\n", file != NULL ? file->label : "", code);
    }
  return g_string_free (places, FALSE);
}

static void
assert_places (const char *source, CirKind kind, const char *expected)
{
  g_autoptr (CirTrace) trace = run (source);
  g_autofree char *places = dup_places (trace, source, kind);

  g_assert_cmpstr (places, ==, expected);
}

static void
test_steps (void)
{
  assert_places ("// @runtime node\n"
                 "// @file lib/a.js exports.f = (n) => n + 1;\n"
                 "const a = require('./lib/a');\n"
                 "a.f(1);",
                 CIR_KIND_STEP,
                 ": const a = require('./lib/a')\n"
                 ": require('./lib/a')\n"
                 "lib/a.js: exports.f = (n) => n + 1;\n"
                 ": a.f(1);\n"
                 "lib/a.js: n + 1\n");
}

static void
test_page (void)
{
  assert_places ("<p>😀</p><script>console.log(1)</script><script>console.log(2)</script>\n"
                 "<button onclick='console.log(3)'></button>\n"
                 "<script>document.querySelector('button').click()</script>",
                 CIR_KIND_LOG, ": console.log(1)\n: console.log(2)\n: console.log(3)\n");
}

static void
test_errors (void)
{
  assert_places ("// @file a.js export const a = absent;\nimport './a.js';", CIR_KIND_LOG,
                 "a.js: absent\n");
  assert_places ("// @runtime node\n// @file a.js let a = ];\nrequire('./a');", CIR_KIND_LOG,
                 "a.js: ]\n");
  assert_places ("new Worker('data:,let a = absent')", CIR_KIND_LOG, "data: absent\n");
}

static void
test_missing (void)
{
  assert_places ("// @runtime node\nrequire('./a');", CIR_KIND_NOTE, ": require('./a')\n");
  assert_places ("// @file a.js import './b.js';\nimport './a.js';", CIR_KIND_NOTE,
                 "a.js: './b.js'\n");
  assert_places ("// @file a.js new WebSocket('x');\nimport('./a.js').catch(() => {});",
                 CIR_KIND_NOTE, "a.js: new WebSocket('x')\n");
}

static void
test_scopes (void)
{
  g_autoptr (CirTrace) trace = run ("// @file a.js const n = 1; console.log(n);\n"
                                    "import './a.js'; const n = 2; console.log(n);");
  guint scopes[2] = { 0 };

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *t = cir_trace_get (trace, i);

      if (t->kind == CIR_KIND_VARIABLE)
        scopes[g_str_equal (t->text, "2")] = t->scope;
    }
  g_assert_cmpuint (scopes[0], !=, 0);
  g_assert_cmpuint (scopes[1], !=, 0);
  g_assert_cmpuint (scopes[0], !=, scopes[1]);
}

static void
test_json (void)
{
  g_autoptr (CirTrace) trace =
      run ("// @runtime node\n// @file a.json [7]\n"
           "import a from './a.json' with { type: 'json' };\nconsole.log(a);");
  g_autofree char *console = dup_console (trace);

  g_assert_cmpstr (console, ==, "[ 7 ]\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sources/steps", test_steps);
  g_test_add_func ("/sources/page", test_page);
  g_test_add_func ("/sources/errors", test_errors);
  g_test_add_func ("/sources/missing", test_missing);
  g_test_add_func ("/sources/scopes", test_scopes);
  g_test_add_func ("/sources/json", test_json);
  return g_test_run ();
}
