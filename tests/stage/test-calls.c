/* Calls in flight: each is told apart in the sentences, by its tag, and in the exported chart. */
#include "samples.h"

#include "i18n/cir-language.h"
#include "lessons/cir-library.h"
#include "narration/cir-narration.h"
#include "run/cir-run.h"
#include "scheduler/cir-calls.h"
#include "scheduler/cir-wait-tree.h"

#define SLEEP "const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));\n"
#define CALLS "// calls: "

/* The first line lists the calls that a learner must be able to tell apart. */
static const char *const programs[] = {
  CALLS "load(1) load(2) load(3) load(4) load(5) load(6) load(7) load(8)\n" SLEEP
        "async function load(id) { await sleep(id * 70 % 200); }\n"
        "async function main() { await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map(load)); }\n"
        "main();\n",
  CALLS "user(1) user(2) user(3) user(4) user(5) user(6) user(7)\n"
        "async function user(id) { await (await fetch(`/users/${id}`)).json(); }\n"
        "for (let id = 1; id <= 7; id++) user(id);\n",
  CALLS "worker(\"a\") worker(\"b\")\n" SLEEP "const jobs = [30, 10, 20, 15];\n"
        "async function worker(name) { while (jobs.length > 0) await sleep(jobs.shift()); }\n"
        "['a', 'b'].forEach((name) => worker(name));\n",
  CALLS "read(\"/a/long/way/…/the/one.txt\") read(\"/a/long/way/…/the/two.txt\")\n"
        "// @runtime node\n" SLEEP "async function read(path) { await sleep(5); }\n"
        "read('/a/long/way/down/to/the/one.txt'); read('/a/long/way/down/to/the/two.txt');\n",
};

static CirTrace *
run (const char *source)
{
  CirTrace *trace = cir_run_source_sync (source, NULL, NULL);

  g_assert_nonnull (trace);
  return trace;
}

static char *
dup_story (CirTrace *trace)
{
  g_autoptr (CirSteps) steps = cir_steps_new (trace, CIR_DETAIL_NORMAL);
  GString *story = g_string_new (NULL);

  for (guint step = 1; step <= cir_steps_get_last (steps); step++)
    {
      g_autofree char *sentence = cir_narrate_step (steps, step, CIR_TEXT_PLAIN);

      g_string_append_printf (story, "%s\n", sentence);
    }
  return g_string_free (story, FALSE);
}

/* Returns: the titles of the chart's lanes at the end, joined by "|" */
static char *
dup_lanes (CirTrace *trace)
{
  g_autoptr (CirScheduler) scheduler = cir_scheduler_new (trace);
  g_autoptr (CirTypesetter) typesetter = cir_typesetter_new (NULL);
  CirSceneOptions options = sample_options (scheduler, 1200, 900);
  g_autoptr (CirScene) scene = NULL;
  GString *titles = g_string_new ("|");

  options.shelf.time = TRUE;
  options.revealed = G_MAXUINT;
  scene = cir_scene_new_chart (scheduler, typesetter, &options);
  for (guint i = 0; i < scene->items->len; i++)
    if (((CirItem *) scene->items->pdata[i])->role == CIR_ROLE_LANE)
      g_string_append_printf (titles, "%s|", ((CirItem *) scene->items->pdata[i])->title);
  return g_string_free (titles, FALSE);
}

/* Returns: each tagged call, as in "2 load(2)", joined by "|" */
static char *
dup_tags (CirTrace *trace)
{
  const CirHistory *history = cir_history_get (trace);
  GArray *calls = cir_calls_list (history);
  GString *tags = g_string_new ("|");

  for (guint i = 0; i < calls->len; i++)
    {
      const CirCall *call = &g_array_index (calls, CirCall, i);
      g_autofree char *name = cir_calls_dup_name (history, call);

      if (call->tag != 0)
        g_string_append_printf (tags, "%u %s|", call->tag, name);
    }
  return g_string_free (tags, FALSE);
}

static void
assert_has (const char *text, const char *format, const char *call, guint number)
{
  g_autofree char *part =
      number != 0 ? g_strdup_printf (format, number, call) : g_strdup_printf (format, call);

  if (strstr (text, part) == NULL)
    g_error ("“%s” is not in:\n%s", part, text);
}

static void
check_program (const char *source)
{
  g_autoptr (CirTrace) trace = run (source);
  g_autofree char *story = dup_story (trace);
  g_autofree char *lanes = dup_lanes (trace);
  g_autofree char *tags = dup_tags (trace);
  g_autofree char *line = g_strndup (source, strcspn (source, "\n"));
  g_auto (GStrv) calls = g_strsplit (line + strlen (CALLS), " ", -1);

  g_assert_true (g_str_has_prefix (line, CALLS));
  for (guint i = 0; calls[i] != NULL; i++)
    {
      assert_has (story, "`%s` joins", calls[i], 0);
      assert_has (lanes, "|%s|", calls[i], 0);
      assert_has (tags, "|%u %s|", calls[i], i + 1);
    }
}

static void
test_told_apart (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
    check_program (programs[i]);
}

static void
test_tags (void)
{
  static const char *const cases[][2] = {
    { SLEEP "async function f(n) { await sleep(n); } f(1).then(() => f(2));", "|" },
    { SLEEP "async function f(n) { await sleep(n); } f(5); f(6);",
      "|1 f(5)|1 sleep(5)|2 f(6)|2 sleep(6)|" },
    { "function f(n) { setTimeout(() => {}, n); } f(5); f(6);", "|1 f(5)|2 f(6)|" },
    { "async function a() { await 0; } async function b() { await 0; } a(); b();",
      "|1 a()|2 b()|" },
    { "['x', 'y'].map(async (url) => { await 0; });", "|1 async ƒ(\"x\")|2 async ƒ(\"y\")|" },
    { "async function f(...all) { await 0; } f(1, 2); f({ get x() { throw 1; } });",
      "|1 f(1, 2)|2 f({ x: (…) })|" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CirTrace) trace = run (cases[i][0]);
      g_autofree char *tags = dup_tags (trace);

      g_assert_cmpstr (tags, ==, cases[i][1]);
    }
}

static void
assert_parked_once (CirBox *box, GArray *rows)
{
  guint count = 0;

  for (guint i = 0; i < rows->len; i++)
    count += g_array_index (rows, CirWaitRow, i).own.box == cir_box_get_index (box);
  g_assert_cmpuint (count, ==, cir_box_get_transition (box)->origin != CIR_ORIGIN_COMBINE);
}

static void
check_tree (CirTrace *trace)
{
  g_autoptr (CirScheduler) scheduler = cir_scheduler_new (trace);
  GListModel *promises = cir_scheduler_get_promises (scheduler);

  while (cir_scheduler_forward (scheduler) && cir_scheduler_get_position (scheduler) < 600)
    {
      g_autoptr (GArray) rows =
          cir_wait_tree_new (cir_history_get (trace), cir_scheduler_get_position (scheduler));

      for (guint i = 0; i < g_list_model_get_n_items (promises); i++)
        {
          g_autoptr (CirPromise) promise = g_list_model_get_item (promises, i);

          for (guint j = 0; j < g_list_model_get_n_items (cir_promise_get_parked (promise)); j++)
            {
              g_autoptr (CirBox) box = g_list_model_get_item (cir_promise_get_parked (promise), j);

              assert_parked_once (box, rows);
            }
        }
    }
}

/* Every parked box has one row, and the first class is shown none of what it has no use for. */
static void
test_lessons (void)
{
  g_autoptr (CirLibrary) library = cir_library_new ();
  guint first_class = 0;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++)
    {
      g_autoptr (CirLesson) lesson = g_list_model_get_item (G_LIST_MODEL (library), i);
      const CirLessonText *text = cir_lesson_get_text (lesson, CIR_LANGUAGE_ENGLISH);
      g_autoptr (CirTrace) trace = run (text->code);
      g_autoptr (CirSteps) steps = cir_steps_new (trace, CIR_DETAIL_NORMAL);
      g_autofree char *tags = dup_tags (trace);
      CirDemand demand;

      check_tree (trace);
      if (!text->first_class)
        continue;
      first_class++;
      cir_demand_init (&demand, steps);
      g_assert_cmpstr (tags, ==, "|");
      g_assert_cmpuint (demand.tree_rows, ==, 0);
      g_assert_false (demand.has_time && (text->panels & CIR_PANEL_PROMISES));
    }
  g_assert_cmpuint (first_class, >, 0);
}

static void
test_cycle (void)
{
  g_autoptr (CirTrace) trace = run ("async function a() { await 0; await q; }\n"
                                    "async function b() { await p; }\n"
                                    "const p = a(); const q = b();\n");

  check_tree (trace);
}

static void
test_file (gconstpointer path)
{
  g_autofree char *source = NULL;

  g_assert_true (g_file_get_contents (path, &source, NULL, NULL));
  check_program (source);
}

/* Snippets named on the command line are checked too. */
int
main (int argc, char **argv)
{
  cir_language_init ();
  cir_language_set (CIR_LANGUAGE_ENGLISH);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/calls/tags", test_tags);
  g_test_add_func ("/calls/cycle", test_cycle);
  g_test_add_func ("/calls/lessons", test_lessons);
  g_test_add_func ("/calls/told-apart", test_told_apart);
  for (int i = 1; i < argc; i++)
    {
      g_autofree char *name = g_strdup_printf ("/calls/files/%d", i);

      g_test_add_data_func (name, argv[i], test_file);
    }
  return g_test_run ();
}
