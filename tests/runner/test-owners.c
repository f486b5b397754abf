/* Whom each wait works for, and which promise it is there to settle. */
#include "laws.h"
#include "run/cir-run.h"

#define SLEEP "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));\n"

typedef struct
{
  const char *name;
  const char *source;
  CirKind kind;
  const char *expected; /* of the last box of that kind: its owners, then what it settles */
} Row;

static const Row rows[] = {
  { "helper", SLEEP "async function main() { await sleep(5) } main()", CIR_KIND_API_START,
    "sleep(5) main() script > new Promise" },
  { "folded",
    SLEEP "async function get(n) { await sleep(n * 10) }\n"
          "function main() { for (let n = 1; n <= 8; n++) get(n) } main()",
    CIR_KIND_API_START, "sleep(80) get(8) main() script > new Promise" },
  { "await", "async function f(n) { await n } f(1)", CIR_KIND_ENQUEUE, "script > f(1)" },
  { "folded-await",
    "async function f(n) { await n } let p; for (let i = 0; i < 9; i++) p = f(i); p",
    CIR_KIND_ENQUEUE, "script > f(8)" },
  { "registered-not-caused",
    "let go; const p = new Promise((r) => go = r);\n"
    "function a() { return p.then(function b() { setTimeout(() => 1) }) }\n"
    "function c() { go() } a(); c()",
    CIR_KIND_API_START, "b(undefined) a() script >" },
  { "handler", "function f() { Promise.resolve().then(f.x) } f()", CIR_KIND_ENQUEUE,
    "f() script > then(f.x)" },
  { "closure", "new Promise((yes, no) => setTimeout(() => no(1))).catch(() => 1)",
    CIR_KIND_API_START, "script > new Promise" },
  { "bystander", "new Promise((resolve) => setTimeout(() => Promise.resolve()))",
    CIR_KIND_API_START, "script >" },
  { "request", "function f() { fetch('/a') } f()", CIR_KIND_API_START, "f() script > fetch('/a')" },
  { "combine", "Promise.all([1])", CIR_KIND_ENQUEUE, "script > Promise.all([1])" },
  { "event-is-a-root",
    "// @html <p>\n// @at 5ms click p\n"
    "document.body.onclick = () => setTimeout(() => 1)",
    CIR_KIND_API_START, "onclick(PointerEvent) >" },
};

/* Returns: (nullable): the first transition of @kind about @id */
static const CirTransition *
find (CirTrace *trace, CirKind kind, guint id)
{
  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    if (cir_trace_get (trace, i)->kind == kind && cir_trace_get (trace, i)->id == id)
      return cir_trace_get (trace, i);
  return NULL;
}

static void
test_row (gconstpointer data)
{
  const Row *row = data;
  g_autoptr (CirRequest) request = cir_request_new (row->source, CIR_RUNTIME_BROWSER);
  g_autoptr (CirTrace) trace = cir_run_sync (request, NULL, NULL);
  g_autoptr (GString) told = g_string_new (NULL);
  guint last = cir_trace_get_length (trace) - 1;
  const CirTransition *box;

  assert_trace_laws (trace);
  while (cir_trace_get (trace, last)->kind != row->kind)
    last--;
  box = cir_trace_get (trace, last);
  for (const CirTransition *t = box; t->owner != 0;)
    {
      const CirTransition *call = find (trace, CIR_KIND_CALL, t->owner);

      t = call != NULL ? call : find (trace, CIR_KIND_PUSH, t->owner);
      g_string_append_printf (told, "%s ", t->text != NULL ? t->text : t->label);
    }
  g_string_append_c (told, '>');
  if (box->settles != 0)
    g_string_append_printf (told, " %s", find (trace, CIR_KIND_PROMISE_NEW, box->settles)->label);
  g_assert_cmpstr (told->str, ==, row->expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *path = g_strconcat ("/owners/", rows[i].name, NULL);

      g_test_add_data_func (path, &rows[i], test_row);
    }
  return g_test_run ();
}
