/* The painted page, from the snippet to the structs. */
#include "run/cir-run.h"
#include "trace/cir-page.h"

static const char fading[] =
    "// @html <p id=a style=\"transition: opacity 1s linear; opacity: 1\"><b>hi</b> there</p>\n"
    "// @html <select><option>x<option selected>y</select>\n"
    "setTimeout(() => { a.style.opacity = 0; a.innerHTML += '<i>!</i><!-- c -->' }, 100);\n";

/* Each line runs before the change to the page, and must make no difference to it. */
static const char *const meddlers[] = {
  "Object.prototype.toJSON = function () { const { property, ...rest } = this; return rest }",
  "Object.defineProperty(Object.prototype, 'toJSON', { value: () => 1 })",
  "Array.prototype.toJSON = () => 'list'",
  "JSON.stringify = JSON.parse = () => '{'",
  "Object.assign(JSON, { stringify: null, parse: null })",
  "Array.prototype.map = Array.prototype.filter = () => [7]",
  "Object.assign(Object.prototype, { block: true, width: '9px', open: 'hr', from: 999 })",
};

static char *
dup_second_paint (const char *source)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CirTrace) trace = cir_run_source_sync (source, NULL, &error);
  const char *paints[2] = { NULL };

  g_assert_no_error (error);
  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *t = cir_trace_get (trace, i);

      g_assert_cmpint (t->kind, !=, CIR_KIND_LOG);
      if (t->kind == CIR_KIND_PAINT && paints[1] == NULL)
        paints[paints[0] != NULL] = t->text;
    }
  g_assert_nonnull (paints[1]);
  return g_strdup (paints[1]);
}

static const CirElement *
get_child (const CirElement *element, guint index)
{
  g_assert_cmpuint (index, <, element->children->len);
  return g_array_index (element->children, CirPageChild, index).element;
}

static void
test_reads_a_real_page (void)
{
  g_autofree char *json = dup_second_paint (fading);
  g_autoptr (CirPage) page = cir_page_parse (json);
  const CirElement *p = get_child (page->body, 0);
  const CirElement *select = get_child (page->body, 1);
  double start = g_array_index (p->motions, CirMotion, 0).start;
  double opacity[CIR_PAGE_MAX_NUMBERS];

  g_assert_true (page->moves && !page->cut && p->block);
  g_assert_cmpstr (p->name, ==, "#a");
  g_assert_cmpint (get_child (p, 0)->traits, ==, CIR_TRAIT_BOLD);
  g_assert_cmpstr (g_array_index (p->children, CirPageChild, 1).text, ==, " there");
  g_assert_true (
      cir_element_get_value (p, CIR_CSS_OPACITY, (CirPageTime){ start + 250, 0 }, opacity));
  g_assert_cmpfloat_with_epsilon (opacity[0], 0.75, 0.001);
  g_assert_cmpint (select->control, ==, CIR_CONTROL_SELECT);
  g_assert_cmpstr (g_array_index (select->options, CirPageOption, select->selected).text, ==, "y");
}

static void
test_snippet_cannot_shape_it (void)
{
  g_autofree char *expected = dup_second_paint (fading);

  for (gsize i = 0; i < G_N_ELEMENTS (meddlers); i++)
    {
      g_autofree char *source = g_strconcat (fading, meddlers[i], NULL);
      g_autofree char *actual = NULL;

      g_test_message ("%s", meddlers[i]);
      actual = dup_second_paint (source);
      g_assert_cmpstr (actual, ==, expected);
    }
}

static void
test_deepest_page_is_whole (void)
{
  g_autofree char *json = dup_second_paint (
      "// @html <style>@keyframes k { to { opacity: 0 } } b { animation: k 1s }</style>\n"
      "let at = document.body;\n"
      "for (let i = 0; i < 400; i++) at = at.appendChild(document.createElement('b'));");
  g_autoptr (CirPage) page = cir_page_parse (json);
  guint depth = 1;

  for (const CirElement *at = page->body; at->children->len > 0; at = get_child (at, 0))
    depth++;
  g_assert_cmpuint (depth, ==, CIR_PAGE_MAX_ELEMENTS);
  g_assert_true (page->cut);
}

static void
test_leaves_out_nonsense (void)
{
  g_autofree char *opening = g_strnfill (1000000, '[');
  g_autofree char *closing = g_strnfill (1000000, ']');
  g_autofree char *deep = g_strconcat ("{\"body\":{\"a\":", opening, closing, "}}", NULL);
  const char *blank[] = { "",
                          "[]",
                          "{\"body\":3}",
                          "{\"body\":{\"name\":\"\\ud800\\u0041\"}}",
                          "{\"body\":{\"name\":\"\xff\"}}",
                          deep };
  g_autoptr (CirPage) odd = cir_page_parse (
      "{\"body\":{\"name\":5,\"control\":\"new\",\"selected\":9,\"children\":[null,[],\"a\"],"
      "\"motions\":[7,{\"duration\":1,\"iterations\":1,\"frames\":[[0],[1]]},"
      "{\"property\":\"top\",\"duration\":1,\"iterations\":1,\"frames\":[[0]]}]}}");

  for (gsize i = 0; i < G_N_ELEMENTS (blank); i++)
    {
      g_autoptr (CirPage) page = cir_page_parse (blank[i]);

      g_assert_null (page->body);
    }
  g_assert_false (odd->moves);
  g_assert_cmpstr (odd->body->name, ==, "");
  g_assert_cmpint (odd->body->selected, ==, -1);
  g_assert_cmpuint (odd->body->children->len, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/page/reads-a-real-page", test_reads_a_real_page);
  g_test_add_func ("/page/snippet-cannot-shape-it", test_snippet_cannot_shape_it);
  g_test_add_func ("/page/deepest-page-is-whole", test_deepest_page_is_whole);
  g_test_add_func ("/page/leaves-out-nonsense", test_leaves_out_nonsense);
  return g_test_run ();
}
