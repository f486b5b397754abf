/* What a Node.js run says beyond its console: how it ends, its notes, and requests from outside. */
#include "laws.h"
#include "run/cir-run.h"

typedef struct
{
  const char *name;
  const char *source;
  /* The notes and blocking calls, then the reason and the exit code. */
  const char *summary;
} Row;

static const Row rows[] = {
  { "exit-code", "process.exitCode = 4", "idle 4" },
  { "exit-call", "try { process.exit(258) } finally { require('x') }", "exit 2" },
  { "uncaught", "setTimeout(() => { throw 1 })", "error 1" },
  { "listener-throws", "process.on('uncaughtException', e => { throw e }); throw 1", "error 7" },
  { "unsettled-await", "await new Promise(() => {})", "idle 13" },
  { "endless-ticks", "(function again() { process.nextTick(again) })()", "starved 0" },
  { "until", "// @until 50ms\nsetInterval(() => {}, 20)", "until 0" },
  { "race", "setImmediate(function i() {}); setTimeout(function t() {})", "race t; idle 0" },
  { "sync-read-blocks", "require('fs').readFileSync(__filename)", "skip 0.4; idle 0" },
  { "sync-key-blocks", "require('crypto').pbkdf2Sync('a', 'b', 2000, 32, 'sha256')",
    "skip 1; idle 0" },
  { "missing-file", "require('fs').createReadStream('a.txt')", "missing-file a.txt; error 1" },
  { "missing-module", "require('net')", "unsupported net; error 1" },
  { "missing-import", "import 'express'", "unsupported express; error 1" },
  { "missing-function", "require('fs').watch('.')", "unsupported fs.watch; error 1" },
  { "missing-global", "new WebSocket('')", "unsupported WebSocket; error 1" },
  { "browser-name", "document.title", "other-runtime document; error 1" },
  { "unrouted-host", "require('https').get('https://a.example/')",
    "simulated https://a.example/; idle 0" },
  { "route-answers-for-localhost",
    "// @route /a 204 5ms\nfetch('http://localhost/a').then(r => process.exit(r.status))",
    "exit 204" },
};

/* The summary is each `buffer` and `seat`. */
static const Row gauge_rows[] = {
  { "writable-fills-and-drains",
    "const write = (n, _, done) => setTimeout(done, 1);\n"
    "const sink = new (require('stream').Writable)({ highWaterMark: 2, write });\n"
    "sink.write('a'); sink.write('b'); sink.on('drain', () => sink.end());",
    "w0/2 open; w1/2 open; w2/2 full; w1/2 full; w0/2 full; w0/2 open; w0/2 done; " },
  { "back-pressure-holds-the-source",
    "const { Readable, Writable } = require('stream');\n"
    "const source = new Readable({ highWaterMark: 2, read() {} });\n"
    "source.pipe(new Writable({ highWaterMark: 1, write() {} }));\n"
    "setImmediate(() => ['a', 'b'].forEach((chunk) => source.push(chunk)));",
    "r0/2 open; w0/1 open; w0/1 open fed; r0/2 flowing; w1/1 open fed; w1/1 full fed; "
    "r0/2 held; r1/2 held; " },
  { "web-pipe-holds-the-source",
    "const source = new ReadableStream({ pull: (controller) => controller.enqueue(0) });\n"
    "source.pipeTo(new WritableStream({ write: () => new Promise(() => {}) }));",
    "r0/1 open; w0/1 open; w0/1 open fed; w1/1 full fed; r0/1 held; r1/1 held; " },
  { "standard-output-is-not-shown", "process.stdout.write('a')", "" },
  { "fifth-job-waits",
    "for (const rounds of [4e3, 6e3, 8e3, 1e4])\n"
    "  require('crypto').pbkdf2('a', 'b', rounds, 1, 'md5', () => {});\n"
    "require('fs').stat('.', () => {});",
    "take 1@0; take 2@0; take 3@0; take 4@0; wait 0@0; leave 1@2; take 1@2; leave 1@2.1; "
    "leave 2@3; leave 3@4; leave 4@5; " },
};

static CirTrace *
run (const CirRequest *request)
{
  g_autoptr (GError) error = NULL;
  CirTrace *trace = cir_run_sync (request, NULL, &error);

  g_assert_no_error (error);
  assert_trace_laws (trace);
  return trace;
}

static void
test_row (gconstpointer data)
{
  const Row *row = data;
  g_autoptr (CirRequest) request = cir_request_new (row->source, CIR_RUNTIME_NODE);
  g_autoptr (CirTrace) trace = run (request);
  g_autoptr (GString) summary = g_string_new (NULL);

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *step = cir_trace_get (trace, i);

      if (step->kind == CIR_KIND_NOTE)
        g_string_append_printf (summary, "%s %s; ", cir_note_names[step->note], step->text);
      else if (step->origin == CIR_ORIGIN_BLOCKING)
        g_string_append_printf (summary, "skip %g; ", step->delay);
      else if (step->kind == CIR_KIND_END)
        g_string_append_printf (summary, "%s %u", cir_reason_names[step->reason], step->count);
    }
  g_assert_cmpstr (summary->str, ==, row->summary);
}

static void
test_gauge_row (gconstpointer data)
{
  const Row *row = data;
  g_autoptr (CirRequest) request = cir_request_new (row->source, CIR_RUNTIME_NODE);
  g_autoptr (CirTrace) trace = run (request);
  g_autoptr (GString) summary = g_string_new (NULL);

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *t = cir_trace_get (trace, i);
      const char *verb = t->state == CIR_STATE_PENDING ? "wait" : t->timed ? "take" : "leave";

      if (t->kind == CIR_KIND_BUFFER)
        g_string_append_printf (summary, "%c%u/%u %s%s; ", t->detail[0], t->count, t->mark,
                                cir_flow_names[t->flow], t->from != 0 ? " fed" : "");
      else if (t->kind == CIR_KIND_SEAT)
        g_string_append_printf (summary, "%s %u@%g; ", verb, t->count, t->time);
    }
  g_assert_cmpstr (summary->str, ==, row->summary);
}

static void
test_request_in_any_phase (void)
{
  const char *source = "require('http').createServer((request, response) => {\n"
                       "  response.end('hi', () => console.log(request.url));\n"
                       "}).listen(3000);\n"
                       "setTimeout(() => {}, 50);";
  g_autoptr (CirRequest) plain = cir_request_new (source, CIR_RUNTIME_NODE);
  g_autoptr (CirTrace) past = run (plain);
  g_autofree char *server = NULL;

  g_assert_cmpint (cir_trace_get_end (past)->reason, ==, CIR_REASON_IDLE);

  for (guint after = 1; after < cir_trace_get_length (past); after++)
    {
      const CirTransition *last = cir_trace_get (past, after - 1);
      CirInput input = { after, last->time, "request", NULL, "/menu", "GET /menu" };
      g_autoptr (CirRequest) request = cir_request_new (source, CIR_RUNTIME_NODE);
      g_autoptr (CirTrace) trace = NULL;
      g_autofree char *before = NULL;
      g_autofree char *again = NULL;
      g_autofree char *console = NULL;

      if (server == NULL && last->origin == CIR_ORIGIN_SERVER)
        server = g_strdup_printf ("%u", last->id);
      if (server == NULL || (last->kind != CIR_KIND_API_START && last->kind != CIR_KIND_PHASE))
        continue;

      input.target = server;
      cir_request_add_input (request, past, &input);
      trace = run (request);
      before = dup_json (past, after);
      again = dup_json (trace, after);
      console = dup_console (trace);
      g_assert_cmpstr (again, ==, before);
      g_assert_cmpstr (console, ==, "/menu\n");
    }
  g_assert_nonnull (server);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *path = g_strconcat ("/node/traces/", rows[i].name, NULL);

      g_test_add_data_func (path, &rows[i], test_row);
    }
  for (guint i = 0; i < G_N_ELEMENTS (gauge_rows); i++)
    {
      g_autofree char *path = g_strconcat ("/node/traces/", gauge_rows[i].name, NULL);

      g_test_add_data_func (path, &gauge_rows[i], test_gauge_row);
    }
  g_test_add_func ("/node/traces/request-in-any-phase", test_request_in_any_phase);
  return g_test_run ();
}
