#include "diagnostics/cir-hints.h"
#include "support.h"

#define MAX_OFFERS_TAKEN 5

/* Takes the first offer of the first hint until there is none. Returns: the console then */
static char *
dup_console_when_mended (const char *fragment)
{
  g_autofree char *source = g_strdup (fragment);
  g_autoptr (CirTrace) trace = NULL;
  GString *console = g_string_new (NULL);

  for (guint taken = 0;; taken++)
    {
      g_autoptr (GPtrArray) hints = NULL;
      const CirHint *hint;

      g_clear_object (&trace);
      trace = run (source);
      hints = cir_hints_list (source, trace);
      if (hints->len == 0)
        break;
      hint = hints->pdata[0];
      g_assert_cmpuint (taken, <, MAX_OFFERS_TAKEN);
      g_assert_cmpuint (hint->offers->len, >, 0);
      g_free (source);
      source = g_strdup (((CirOffer *) hint->offers->pdata[0])->source);
    }

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    if (cir_trace_get (trace, i)->kind == CIR_KIND_LOG)
      g_string_append_printf (console, "%s;", cir_trace_get (trace, i)->text);
  return g_string_free (console, FALSE);
}

static void
test_offers_mend_fragments (void)
{
  static const char *const cases[][2] = {
    { "work();", "work;" },
    { "setTimeout(ring, pause);", "ring;" },
    { "load(id()).then(console.log);", "id;load;result of load;" },
    { "console.log(await load());", "load;result of load;" },
    { "load('a', (text) => console.log(text));", "load;result of load;" },
    { "load('a', function (error, text) { console.log(error, text); });",
      "load;null result of load;" },
    { "items.forEach((item) => console.log(item));", "1;2;3;" },
    { "'use strict';\ndb.find(user.name).then(console.log);", "db.find;result of find;" },
    { "Promise.resolve().then(() => show()).catch(console.error);", "show;" },
    { "total += 2; console.log(total);", "2;" },
    { "save.addEventListener('click', onSave); console.log(save.tagName);", "BUTTON;" },
    { "console.log(document.getElementById('status').id);", "status;" },
    { "console.log(document.querySelector('form.big > input[name=\"a b\"]').tagName);", "INPUT;" },
    { "function greet() { console.log('hi'); } // no call", "hi;" },
    { "process.nextTick(() => console.log('tick'));", "tick;" },
    { "fs.writeFileSync('a', 'b'); console.log(fs.readFileSync('a', 'utf8'));", "b;" },
    { "// @runtime node\n// @file a b\nconsole.log(await fs.readFile('a', 'utf8'));", "b;" },
    { "// @runtime node\nconsole.log(new EventEmitter().eventNames());", "[];" },
    { "// @runtime node\nconsole.log(require('./menu.json'));", "{};" },
    { "import './lib/a.js';", "…;" },
    { "Run:\n```js\nwork();\n```\nDone.", "work;" },
    { "```js\nfunction greet() { console.log('hi'); }\n```", "hi;" },
    { "```js\nprocess.nextTick(() => console.log('tick'));\n```", "tick;" },
    { "<p>a</p><script>work(); console.log(document.getElementById('b').id)</script>", "work;b;" },
    { "<!doctype html>\n<script src=\"a.js\"></script>", "…;" },
    { "// @runtime node\nconsole.log(document.body.tagName);", "BODY;" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *console = dup_console_when_mended (cases[i][0]);

      g_assert_cmpstr (console, ==, cases[i][1]);
    }
}

static void
test_slow_function_blocks (void)
{
  const char *source = "crunch();";
  g_autoptr (CirTrace) trace = run (source);
  g_autoptr (GPtrArray) hints = cir_hints_list (source, trace);
  const CirOffer *slow = ((CirHint *) hints->pdata[0])->offers->pdata[1];
  g_autoptr (CirTrace) mended = run (slow->source);

  g_assert_cmpfloat (cir_trace_get_end (mended)->time, >=, 1000);
}

static void
test_unsimulated_api_has_no_offer (void)
{
  const char *source = "// @runtime node\nrequire('child_process');";
  g_autoptr (CirTrace) trace = run (source);
  g_autoptr (GPtrArray) hints = cir_hints_list (source, trace);
  const CirHint *hint = hints->pdata[0];

  assert_contains (hint->sentence, "does not simulate the module “child_process”");
  g_assert_cmpuint (hint->offers->len, ==, 0);
}

static void
test_runtime_line (void)
{
  static const char *const cases[][3] = {
    { "f();", "// @runtime node\nf();", "f();" },
    { "#!/bin/node\nf();", "#!/bin/node\n// @runtime node\nf();", "#!/bin/node\nf();" },
    { "a;\n  //@Runtime  BROWSER\r\nb;", "// @runtime node\na;\nb;", "a;\nb;" },
    { "`\n// @runtime node\n`", "// @runtime node\n`\n// @runtime node\n`",
      "`\n// @runtime node\n`" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *node = cir_source_set_runtime (cases[i][0], CIR_RUNTIME_NODE);
      g_autofree char *browser = cir_source_set_runtime (node, CIR_RUNTIME_BROWSER);

      g_assert_cmpstr (node, ==, cases[i][1]);
      g_assert_cmpstr (browser, ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/offers/mend-fragments", test_offers_mend_fragments);
  g_test_add_func ("/offers/slow-function", test_slow_function_blocks);
  g_test_add_func ("/offers/unsimulated", test_unsimulated_api_has_no_offer);
  g_test_add_func ("/offers/runtime-line", test_runtime_line);
  return g_test_run ();
}
