/* `this`, what is inside objects, and two names for one. */
#include "scheduler/cir-variable-rows.h"
#include "support.h"

/* Returns: the rows as "here" is printed, a line each, with the paths in @open opened */
static char *
dup_rows (const char *source, const char *open)
{
  g_autoptr (CirTrace) trace = run (source);
  g_autoptr (CirScheduler) scheduler = cir_scheduler_new (trace);
  g_autoptr (GHashTable) opened = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) paths = g_strsplit (open, " ", -1);
  g_autoptr (GArray) rows = NULL;
  GString *text = g_string_new ("\n");

  for (char **path = paths; *path != NULL; path++)
    g_hash_table_add (opened, *path);
  cir_scheduler_seek (scheduler, find (trace, CIR_KIND_LOG, "here", 0));
  rows = cir_variable_rows_list (scheduler, 0, 0, opened);
  for (guint i = 0; i < rows->len; i++)
    {
      const CirVariableRow *row = &g_array_index (rows, CirVariableRow, i);

      if (row->name == NULL)
        g_string_append_printf (text, "%u more\n", row->n_left_out);
      else
        g_string_append_printf (text, "%s = %s%s%s\n", row->path, row->value,
                                row->twin != NULL ? " is " : "",
                                row->twin != NULL ? row->twin : "");
    }
  return g_string_free (text, FALSE);
}

#define HERE "console.log('here');"

typedef struct
{
  const char *name;
  const char *source;
  const char *open;
  const char *expected; /* (nullable): some of the rows */
  const char *absent;   /* (nullable) */
} Row;

static const Row rows[] = {
  { "method", "const o = { n: 1, f() { " HERE " } }; o.f()", "", "\nthis = { n: 1, f: ƒ f } is o\n",
    NULL },
  { "detached", "const o = { f() { " HERE " } }; setTimeout(o.f)", "", "\nthis = Window", NULL },
  { "detached-strict", "class A { f() { " HERE " } } const { f } = new A(); f()", "",
    "\nthis = undefined\n", NULL },
  { "borrowed", "function f() { " HERE " } ({ f }).f()", "", "\nthis = { f: ƒ f }\n", NULL },
  { "derived",
    "class A {} class B extends A { constructor() { super(); this.x = 1; " HERE " } } new B()", "",
    "\nthis = B { x: 1 }\n", NULL },
  { "after-await", "class A { async f() { await 1; " HERE " } } new A().f()", "", "\nthis = A\n",
    NULL },
  { "arrow", "class A { f() { setTimeout(() => { this.x = 1; " HERE " }) } } new A().f()", "",
    "\nthis = A { x: 1 }\n", NULL },
  { "inner-function", "class A { f(x) { (function () { x; " HERE " })() } } new A().f()", "",
    "\nthis = undefined\n", "this = A" },
  { "global-pattern", "var { name: a, b = 2 } = { name: 1 }; " HERE, "", "\na = 1\nb = 2\n",
    "name" },
  { "plain-function", "function f() { " HERE " } f()", "", NULL, "this" },
  { "names",
    "const a = { u: { n: 1 } }, b = a, c = { ...a }, d = structuredClone(a); c.u.n = 2;" HERE,
    "a c d a.u",
    "\na = { u: {…} } is b\na.u = { n: 2 } is c.u\na.u.n = 2\nb = { u: {…} } is a\nc = { u: {…} "
    "}\nc.u = { n: 2 } is a.u\nd = { u: {…} }\nd.u = { n: 1 }\n",
    NULL },
  { "no-longer-one", "let a = [], b = a; b = [];" HERE, "", "\na = []\nb = []\n", NULL },
  { "cycle", "const a = {}; a.me = a;" HERE, "a a.me", "\na.me.me = { me: {…} } is a\n", NULL },
  { "collections", "const m = new Map([['k', [1]]]), s = new Set(['x']);" HERE, "m s m[\"k\"]",
    "\nm[\"k\"] = [1]\nm[\"k\"][0] = 1\ns = Set(1)\ns[0] = \"x\"\n", NULL },
  { "private", "class A extends EventTarget { #on = true } const a = new A();" HERE, "a",
    "\na = A\na.#on = true\n", NULL },
  { "long", "const a = Array(1e6).fill(7);" HERE, "a", "\na[29] = 7\n999970 more\n", NULL },
  { "runs-nothing",
    "let ran = 0; const spy = () => ran++;\n"
    "Object.getPrototypeOf(new Map().keys()).next = Map.prototype.entries = spy;\n"
    "const m = new Map(); m.set(1, 2);\n"
    "const o = { get g() { return spy() }, p: new Proxy({}, { ownKeys: spy, get: spy }), toJSON: "
    "spy };\n" HERE,
    "o m", "\nran = 0\nspy = ƒ spy\nm = Map(1)\nm[1] = 2\n", NULL },
  { "never-stale",
    "const a = { b: { n: 1 } }; function f(many, more) { a.b.n = 2; " HERE " }\n"
    "const many = JSON.stringify(Array(30).fill([1])); f(JSON.parse(many), JSON.parse(many))",
    "a a.b", "\na.b = {…}\n", "n = 1" },
};

static void
test_row (gconstpointer data)
{
  const Row *row = data;
  g_autofree char *text = dup_rows (row->source, row->open);

  if (row->expected != NULL)
    assert_contains (text, row->expected);
  if (row->absent != NULL && strstr (text, row->absent) != NULL)
    g_test_fail_printf ("“%s” is in:%s", row->absent, text);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *path = g_strconcat ("/variables/", rows[i].name, NULL);

      g_test_add_data_func (path, &rows[i], test_row);
    }
  return g_test_run ();
}
