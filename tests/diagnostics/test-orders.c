/* test-orders FOLDER: each snippet there has as many outcomes as its first line says. */
#include "diagnostics/cir-orders.h"
#include "diagnostics/cir-routes.h"
#include "laws.h"
#include "run/cir-run.h"
#include "support.h"

#define COUNT_LINE "// outcomes: "
#define TWO "fetch('/a').then(() => console.log('a'));\nfetch('/b').then(() => console.log('b'));\n"

static void
check_laws (CirTrace *trace, gpointer data)
{
  assert_trace_laws (trace);
}

static CirOrders *
search (const char *source)
{
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (source, NULL, NULL);
  g_autoptr (GError) error = NULL;
  CirOrders *orders = cir_orders_search (source, snippet->runtime, check_laws, NULL, NULL, &error);

  g_assert_no_error (error);
  return orders;
}

static void
test_file (gconstpointer path)
{
  g_autoptr (CirSnippet) snippet = NULL;
  g_autoptr (CirRequest) request = NULL;
  g_autoptr (CirOrders) orders = NULL;
  g_autoptr (CirOutcome) replayed = NULL;
  g_autoptr (CirTrace) trace = NULL;
  g_autofree char *source = NULL;
  const CirOutcome *last;

  g_assert_true (g_file_get_contents (path, &source, NULL, NULL));
  g_assert_true (g_str_has_prefix (source, COUNT_LINE));
  orders = search (source);
  g_assert_false (orders->is_cut);
  g_assert_cmpuint (orders->outcomes->len, ==,
                    g_ascii_strtoull (source + strlen (COUNT_LINE), NULL, 10));

  last = orders->outcomes->pdata[orders->outcomes->len - 1];
  snippet = cir_snippet_parse (source, NULL, NULL);
  request = cir_request_new (source, snippet->runtime);
  cir_request_set_delays (request, last->delays);
  trace = cir_run_sync (request, NULL, NULL);
  replayed = cir_outcome_new (source, trace, last->delays);
  g_assert_true (cir_outcome_equal (replayed, last));
}

static void
test_stops_at_the_limit (void)
{
  g_autoptr (CirOrders) orders =
      search ("for (const n of 'abcdef') fetch('/' + n).then(() => console.log(n));");
  g_autofree char *verdict = cir_orders_dup_verdict (orders);

  g_assert_cmpuint (orders->n_runs, ==, CIR_ORDERS_MAX_RUNS);
  assert_contains (verdict, "stopped at its limit");
}

static void
cancel_cb (CirTrace *trace, gpointer cancellable)
{
  g_assert_false (g_cancellable_is_cancelled (cancellable));
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (
      cir_orders_search (TWO, CIR_RUNTIME_BROWSER, cancel_cb, cancellable, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static char *
dup_with_delay (const char *source, const char *request, guint ms)
{
  g_autoptr (CirTrace) trace = run (source);

  return cir_routes_dup_with_delay (source, trace, find (trace, CIR_KIND_API_START, request, 0),
                                    ms);
}

static void
test_route_gets_a_delay (void)
{
  static const char *const cases[][2] = {
    { "// @route /b 200 1ms\n// @route /a 404 20ms 20ms\n" TWO,
      "// @route /b 200 1ms\n// @route /a 404 75ms 20ms\n" TWO },
    { "// @route /a 200 1ms\n  //@ROUTE:\t/a\u00a0fail  2.5 MS\n" TWO,
      "// @route /a 200 1ms\n  //@ROUTE:\t/a\u00a0fail  75 MS\n" TWO },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *edited = dup_with_delay (cases[i][0], "GET /a", 75);

      g_assert_cmpstr (edited, ==, cases[i][1]);
    }
}

static void
test_new_route_keeps_the_answer (void)
{
  const char *source = "fetch('/my users/1').then((r) => r.text()).then(console.log);";
  g_autofree char *edited = dup_with_delay (source, "GET /my users/1", 75);
  g_autoptr (CirTrace) before = run (source);
  g_autoptr (CirTrace) after = run (edited);
  g_autofree char *expected = dup_console (before);
  g_autofree char *console = dup_console (after);

  g_assert_cmpstr (console, ==, expected);
  g_assert_cmpfloat (cir_trace_get_end (after)->time, ==, 75);
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) folder = NULL;

  g_test_init (&argc, &argv, NULL);
  folder = g_dir_open (argv[1], 0, NULL);
  g_assert_nonnull (folder);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *test = g_strconcat ("/orders/files/", name, NULL);

      g_test_add_data_func_full (test, g_build_filename (argv[1], name, NULL), test_file, g_free);
    }
  g_test_add_func ("/orders/stops-at-the-limit", test_stops_at_the_limit);
  g_test_add_func ("/orders/cancel", test_cancel);
  g_test_add_func ("/orders/route-gets-a-delay", test_route_gets_a_delay);
  g_test_add_func ("/orders/new-route-keeps-the-answer", test_new_route_keeps_the_answer);
  return g_test_run ();
}
