/* What a browser run records where no real console can be compared: notes, simulated answers and
 * the user's part. */
#include "laws.h"
#include "run/cir-run.h"

typedef struct
{
  const char *name;
  const char *source;
  const char *expected; /* each note, change and console line, with its time */
} Row;

#define LOCATE                                                                                     \
  "navigator.geolocation.getCurrentPosition("                                                      \
  "p => console.log(typeof p.coords.latitude), e => console.log(e.code));"
#define SHOW(call) call ".then(r => r.json()).then(it => console.log"

static const Row rows[] = {
  { "sample-user", SHOW ("fetch('https://x.test/api/users/2')") "(it.id, it.name))",
    "0 simulated https://x.test/api/users/2; 200 2 Bruno Lima" },
  { "sample-list", SHOW ("fetch('/users/1/posts?_limit=2')") "(it.map(post => post.title)))",
    "0 simulated /users/1/posts?_limit=2; 200 [ 'Post 1', 'Post 2' ]" },
  { "sample-in-portuguese", SHOW ("fetch('/usuarios/1')") "(it.nome))",
    "0 simulated /usuarios/1; 200 Ana Souza" },
  { "sample-echoes-a-post", SHOW ("fetch('/posts', { method: 'POST', body: '{\"a\":1}' })") "(it))",
    "0 simulated /posts; 200 { a: 1, id: 101 }" },
  { "closest-route-wins",
    "// @route /a 200 10ms 1\n// @route /a?q=2 200 20ms 2\n"
    "for (const url of ['/a?q=2', 'https://x.test/a?q=3']) " SHOW ("fetch(url)") "(it))",
    "10 1; 20 2" },
  { "fetch-is-a-promise", "fetch('/a').json()",
    "0 simulated /a; 0 Uncaught TypeError: fetch(...).json is not a function" },
  { "missing-element", "document.getElementById('a'); document.querySelector('#a')",
    "0 missing-element #a" },
  { "element-that-was-there",
    "// @html <p></p>\ndocument.querySelector('p').remove(); document.querySelector('p')",
    "0 body removeChild(p)" },
  { "missing-target", "// @at 5ms click #nowhere", "5 missing-element #nowhere" },
  { "unsupported", "new EventSource('a')",
    "0 unsupported EventSource; 0 Uncaught NotSupportedError: Ciranda does not simulate "
    "EventSource." },
  { "unsupported-member", "try { indexedDB.open('a') } catch {}", "0 unsupported indexedDB" },
  { "dialogs-block", "setTimeout(() => console.log('timer')); console.log(confirm('Sure?'))",
    "0 dialog Sure?; 1000 true; 1000 timer" },
  { "geolocation-is-granted", LOCATE "console.log('asked')", "0 asked; 2000 number" },
  { "detached-changes-are-silent",
    "const p = document.createElement('p'); p.textContent = 'a'; document.body.append(p)",
    "0 body append(p)" },
  { "hidden-button-takes-no-click",
    "// @html <p hidden><button onclick='console.log(1)'></button></p>\n// @at 5ms click button",
    "" },
  { "content-loaded-before-timers",
    "setTimeout(() => console.log('timer'));"
    "document.addEventListener('DOMContentLoaded', () => console.log('loaded'))",
    "0 loaded; 0 timer" },
  { "nodes-print-as-markup",
    "// @html <p id=a>b</p>\nconsole.log(a, document.querySelectorAll('p'))",
    "0 <p id=\"a\">b</p> NodeList [ <p id=\"a\">b</p> ]" },
};

static char *
summarize (CirTrace *trace)
{
  GString *summary = g_string_new (NULL);

  assert_trace_laws (trace);
  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *it = cir_trace_get (trace, i);

      if (it->kind != CIR_KIND_NOTE && it->kind != CIR_KIND_PAGE && it->kind != CIR_KIND_LOG)
        continue;
      g_string_append_printf (summary, "%s%.0f ", summary->len > 0 ? "; " : "", it->time);
      if (it->kind != CIR_KIND_LOG)
        g_string_append_printf (summary, "%s ",
                                it->kind == CIR_KIND_NOTE ? cir_note_names[it->note] : it->label);
      g_string_append (summary, it->text);
    }
  return g_string_free (summary, FALSE);
}

static CirTrace *
run (const CirRequest *request)
{
  g_autoptr (GError) error = NULL;
  CirTrace *trace = cir_run_sync (request, NULL, &error);

  g_assert_no_error (error);
  return trace;
}

static void
test_row (gconstpointer data)
{
  const Row *row = data;
  g_autoptr (CirRequest) request = cir_request_new (row->source, CIR_RUNTIME_BROWSER);
  g_autoptr (CirTrace) trace = run (request);
  g_autofree char *summary = summarize (trace);

  g_assert_cmpstr (summary, ==, row->expected);
}

static void
test_permission_is_denied_for_good (void)
{
  g_autoptr (CirRequest) request =
      cir_request_new (LOCATE "setTimeout(() => {" LOCATE "}, 500)", CIR_RUNTIME_BROWSER);
  g_autoptr (CirTrace) unanswered = run (request);
  g_autoptr (CirTrace) denied = NULL;
  g_autofree char *summary = NULL;
  CirInput input = { 1, 0, "permission", "geolocation", "deny", "deny" };

  cir_request_add_input (request, unanswered, &input);
  denied = run (request);
  summary = summarize (denied);
  g_assert_cmpstr (summary, ==, "0 1; 600 1");
}

static void
test_large_page_is_cut (void)
{
  g_autoptr (CirRequest) request =
      cir_request_new ("document.body.innerHTML = '<p>a</p>'.repeat(2000)", CIR_RUNTIME_BROWSER);
  g_autoptr (CirTrace) trace = run (request);
  const CirTransition *paint = cir_trace_get (trace, cir_trace_get_length (trace) - 2);

  g_assert_cmpint (paint->kind, ==, CIR_KIND_PAINT);
  g_assert_true (g_str_has_suffix (paint->text, "\"cut\":true}"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *path = g_strconcat ("/browser/", rows[i].name, NULL);

      g_test_add_data_func (path, &rows[i], test_row);
    }
  g_test_add_func ("/browser/permission-is-denied-for-good", test_permission_is_denied_for_good);
  g_test_add_func ("/browser/large-page-is-cut", test_large_page_is_cut);
  return g_test_run ();
}
