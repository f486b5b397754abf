#include "support.h"

#include <string.h>

#include "run/cir-run.h"

#define ODD_LENGTH 400
#define ODD_IDS 8

const char *const samples[] = {
  CLASSIC,

  "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));\n"
  "async function job(n) { const p = sleep(n); await p; await p; await n; return sleep(1); }\n"
  "const kept = [job(2), job(1)];\n"
  "Promise.all(kept).then(() => { throw new Error('<&>'); }).then(() => 1).finally(() => 2);\n"
  "setTimeout(() => kept[0].then(console.log), 50);\n"
  "function* count() { yield 1; yield 2; }\n"
  "for (const n of count()) console.log('same');\n"
  "(async () => { for await (const n of (async function* () { yield 1; })()) console.log(n); "
  "})();\n",

  "// @html <button id=\"go\">Go</button>\n"
  "// @at 20ms click #go\n"
  "go.addEventListener('click', () => { go.textContent = 'a'; queueMicrotask(() => {}); });\n"
  "go.addEventListener('click', () => requestAnimationFrame(() => fetch('/a')), { once: true });\n"
  "let n = 0;\n"
  "const id = setInterval(() => { if (++n === 5) clearInterval(id); }, 10);\n"
  "clearTimeout(setTimeout(() => {}, 5));\n"
  "const end = Date.now() + 30;\n"
  "while (Date.now() < end);\n"
  "missing();\n",

  "// @runtime node\n"
  "// @file a.txt hello\n"
  "const fs = require('fs');\n"
  "setTimeout(function timer() {}, 0);\n"
  "setImmediate(function immediate() {});\n"
  "process.nextTick(function tick() {});\n"
  "queueMicrotask(function micro() {});\n"
  "fs.readFile('a.txt', 'utf8', (error, text) => console.log(text));\n"
  "fs.readFileSync('a.txt');\n"
  "process.on('exit', () => console.log('bye'));\n",

  "const code = `onmessage = function work({ data }) {\n"
  "const end = Date.now() + data; while (Date.now() < end);\n"
  "Promise.resolve().then(function answer() { postMessage(data); }); };`;\n"
  "const url = URL.createObjectURL(new Blob([code]));\n"
  "function hire(ms) { const w = new Worker(url); w.onmessage = function hear() { w.terminate(); "
  "};\n"
  "w.postMessage(ms); }\n"
  "hire(300); hire(100);\n"
  "setTimeout(function ring() { console.log('free'); }, 200);\n",

  "// @runtime node\n"
  "function hashed() {} function found() {}\n"
  "for (let i = 1; i < 8; i++) require('crypto').pbkdf2('', '', 100 * i, 8, 'sha1', hashed);\n"
  "require('fs').stat(__filename, found);\n",

  NULL,
};

CirTrace *
run (const char *source)
{
  g_autoptr (GError) error = NULL;
  CirTrace *trace = cir_run_source_sync (source, NULL, &error);

  g_assert_no_error (error);
  return trace;
}

static guint
pick (GRand *rand, guint count)
{
  return g_rand_int_range (rand, 0, (gint32) count);
}

static const char *
pick_string (GRand *rand)
{
  static const char *const strings[] = {
    NULL, "", "f", "<b>&%s\x01\n", "undefined-name", "missing-element", "race", "syntax", "(é",
  };

  return strings[pick (rand, G_N_ELEMENTS (strings))];
}

static CirTransition
make_odd_transition (GRand *rand, guint index)
{
  CirTransition t = { .kind = CIR_KIND_PUSH + pick (rand, CIR_KIND_END - CIR_KIND_PUSH) };
  guint *ids[] = { &t.id, &t.from, &t.promise, &t.scope, &t.range.line, &t.range.column };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    *ids[i] = pick (rand, ODD_IDS);
  t.origin = pick (rand, CIR_N_ORIGINS);
  t.queue = pick (rand, CIR_N_QUEUES);
  t.phase = pick (rand, CIR_N_PHASES);
  t.state = pick (rand, CIR_N_STATES);
  t.reason = pick (rand, CIR_N_REASONS);
  t.stop = pick (rand, g_strv_length ((GStrv) cir_stop_names));
  t.level = pick (rand, g_strv_length ((GStrv) cir_level_names));
  t.note = pick (rand, g_strv_length ((GStrv) cir_note_names));
  t.fact = pick (rand, g_strv_length ((GStrv) cir_fact_names));
  t.flow = pick (rand, g_strv_length ((GStrv) cir_flow_names));
  t.thread = pick (rand, 4) == 0 ? pick (rand, 3) : 0;
  t.timed = g_rand_boolean (rand);
  t.cause = pick (rand, index);
  t.time = g_rand_double_range (rand, -1, 10);
  t.due = g_rand_double_range (rand, -1, 10);
  t.delay = g_rand_double_range (rand, -1, 10);
  t.label = pick_string (rand);
  t.detail = pick_string (rand);
  t.text = pick_string (rand);
  return t;
}

CirTrace *
make_odd_trace (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  CirTrace *trace = cir_trace_new ();

  cir_trace_append (
      trace, &(CirTransition){ .runtime = seed % 2 == 0 ? CIR_RUNTIME_NODE : CIR_RUNTIME_BROWSER });
  for (guint i = 1; i < ODD_LENGTH; i++)
    {
      CirTransition t = make_odd_transition (rand, i);

      if (i == ODD_LENGTH - 1)
        t.kind = CIR_KIND_END;
      cir_trace_append (trace, &t);
    }
  return trace;
}

guint
find (CirTrace *trace, CirKind kind, const char *name, guint nth)
{
  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *t = cir_trace_get (trace, i);

      if (t->kind == kind && (g_strcmp0 (t->label, name) == 0 || g_strcmp0 (t->text, name) == 0) &&
          nth-- == 0)
        return i;
    }
  g_error ("No %s of %s", cir_kind_get_name (kind), name);
}

char *
dup_titles (GListModel *boxes)
{
  GString *titles = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (boxes); i++)
    {
      g_autoptr (CirBox) box = g_list_model_get_item (boxes, i);
      g_autofree char *title = cir_box_dup_title (box);

      g_string_append_printf (titles, "%s%s", i > 0 ? "," : "", title);
    }
  return g_string_free (titles, FALSE);
}

char *
dup_narration (CirTrace *trace, CirDetail detail)
{
  g_autoptr (CirSteps) steps = cir_steps_new (trace, detail);
  GString *text = g_string_new (NULL);

  for (guint step = 1; step <= cir_steps_get_last (steps); step++)
    {
      g_autofree char *sentence = cir_narrate_step (steps, step, CIR_TEXT_PLAIN);

      g_string_append_printf (text, "%s\n", sentence);
    }
  return g_string_free (text, FALSE);
}

void
assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” is not in:\n%s", part, text);
}
