#include "fuzz.h"
#include "snippet/cir-snippet.h"

static void
check_snippet (const CirSnippet *snippet)
{
  g_assert_true (g_utf8_validate (snippet->html, -1, NULL));
  g_assert_cmpfloat (snippet->until, >=, 0);
  for (guint i = 0; i < snippet->routes->len; i++)
    {
      const CirRoute *route = snippet->routes->pdata[i];

      g_assert_cmpstr (route->url, !=, "");
      g_assert_true (g_utf8_validate (route->body, -1, NULL));
      g_assert_true (route->delay >= 0 && route->delay <= G_MAXINT32);
    }
  for (guint i = 0; i < snippet->gestures->len; i++)
    g_assert_cmpstr (((CirGesture *) snippet->gestures->pdata[i])->selector, !=, "");
}

int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  g_autofree char *source = g_strndup ((const char *) bytes, length);
  g_autoptr (GError) error = NULL;
  guint line;
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (source, &line, &error);

  g_assert_true ((snippet == NULL) == (error != NULL));
  g_assert_true ((line > 0) ==
                 g_error_matches (error, CIR_SNIPPET_ERROR, CIR_SNIPPET_ERROR_DIRECTIVE));
  if (snippet != NULL)
    check_snippet (snippet);
  return 0;
}

void
fuzz_add_seeds (GPtrArray *seeds)
{
  static const char *const sources[] = {
    "// @runtime node\r\n// @module\r\n// @file a.txt olá\r\n//@UNTIL\u00A0900 ms\r\n",
    "// @html <p id=a>\n// @at 5ms click #a b\n// @at 1.5ms type #a xy\n",
    "// @route /a 200 10ms {}\n// @route /b fail 0ms\n",
    "#!node\nif (a) /[/`]/.test(`${{ b: '\\'' }}\n// @at`) /* \n */ / i++\n// @ts-check",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    g_ptr_array_add (seeds, g_bytes_new_static (sources[i], strlen (sources[i])));
}
