#include "scheduler/cir-history.h"
#include "support.h"

static guint
count_steps (const char *source, CirDetail detail)
{
  g_autoptr (CirTrace) trace = run (source);
  g_autoptr (CirSteps) steps = cir_steps_new (trace, detail);

  return cir_steps_get_last (steps);
}

static void
test_counts (void)
{
  g_assert_cmpuint (count_steps ("console.log(1); console.log(2);", CIR_DETAIL_NORMAL), ==,
                    count_steps ("console.log(1);", CIR_DETAIL_NORMAL) + 1);
  g_assert_cmpuint (count_steps (CLASSIC, CIR_DETAIL_NORMAL), <=, 16);
  g_assert_cmpuint (count_steps (CLASSIC, CIR_DETAIL_COARSE), ==, 4);
  g_assert_cmpuint (count_steps (CLASSIC, CIR_DETAIL_FINE), >, 25);
  g_assert_cmpuint (count_steps ("setTimeout(() => {}, 100);\n"
                                 "const end = Date.now() + 5000;\n"
                                 "while (Date.now() < end) {}\n",
                                 CIR_DETAIL_NORMAL),
                    <, 30);
  g_assert_cmpuint (count_steps ("for (let i = 0; i < 1e7; i++) {}", CIR_DETAIL_NORMAL), <, 30);
}

static void
assert_at_rest (CirSteps *steps, guint index, const char *stack, const char *apis)
{
  g_autoptr (CirScheduler) scheduler = cir_scheduler_new (cir_steps_get_trace (steps));
  g_autofree char *frames = NULL;
  g_autofree char *waiting = NULL;

  cir_scheduler_seek (scheduler, cir_steps_get_position (steps, cir_steps_find (steps, index)));
  frames = dup_titles (cir_scheduler_get_stack (scheduler));
  waiting = dup_titles (cir_scheduler_get_apis (scheduler));
  g_assert_cmpstr (frames, ==, stack);
  g_assert_cmpstr (waiting, ==, apis);
}

static void
test_built_ins_and_zero_timers_are_seen_at_rest (void)
{
  g_autoptr (CirTrace) trace = run (CLASSIC);
  g_autoptr (CirSteps) steps = cir_steps_new (trace, CIR_DETAIL_NORMAL);

  assert_at_rest (steps, find (trace, CIR_KIND_LOG, "start", 0), "script,console.log(\"start\")",
                  "");
  assert_at_rest (steps, find (trace, CIR_KIND_API_START, "ring", 0), "script,setTimeout(ring, 0)",
                  "ring");
}

static void
test_stack_rests_empty_before_each_pick (void)
{
  for (guint i = 0; samples[i] != NULL; i++)
    {
      g_autoptr (CirTrace) trace = run (samples[i]);
      g_autoptr (CirSteps) steps = cir_steps_new (trace, CIR_DETAIL_NORMAL);
      g_autoptr (CirScheduler) scheduler = cir_scheduler_new (trace);

      for (guint index = 0; index < cir_trace_get_length (trace); index++)
        {
          guint step = cir_steps_find (steps, index);

          if (cir_trace_get (trace, index)->kind != CIR_KIND_DEQUEUE)
            continue;
          g_assert_cmpuint (cir_steps_get_subject (steps, step), ==, index);
          cir_scheduler_seek (scheduler, cir_steps_get_position (steps, step - 1));
          g_assert_cmpuint (g_list_model_get_n_items (cir_scheduler_get_stack (scheduler)), ==, 0);
        }
    }
}

static void
check_steps_only_grow (CirTrace *whole, CirDetail detail)
{
  g_autoptr (CirTrace) growing = cir_trace_new ();
  g_autoptr (CirSteps) expected = cir_steps_new (whole, detail);
  g_autoptr (CirSteps) actual = cir_steps_new (growing, detail);
  guint last = 0;

  for (guint i = 0; i < cir_trace_get_length (whole); i++)
    {
      cir_trace_append (growing, cir_trace_get (whole, i));
      last = cir_steps_get_last (actual);
      if (last > 0)
        g_assert_cmpuint (cir_steps_get_position (actual, last), ==,
                          cir_steps_get_position (expected, last));
    }
  g_assert_cmpuint (last, ==, cir_steps_get_last (expected));
  g_assert_cmpuint (cir_steps_get_position (actual, last), ==, cir_trace_get_length (whole));
}

static void
test_steps_only_grow (void)
{
  for (guint i = 0; samples[i] != NULL; i++)
    {
      g_autoptr (CirTrace) trace = run (samples[i]);

      for (CirDetail detail = CIR_DETAIL_COARSE; detail <= CIR_DETAIL_FINE; detail++)
        check_steps_only_grow (trace, detail);
    }
}

#define DOWNLOADS                                                                                  \
  "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));\n"                     \
  "async function download(id) {\n"                                                                \
  "  await sleep(100 + ((id * 70) % 200));\n"                                                      \
  "  return `file ${id}`;\n"                                                                       \
  "}\n"                                                                                            \
  "async function main() {\n"                                                                      \
  "  const files = await Promise.all([1, 2, 3, 4, 5].map(download));\n"                            \
  "  console.log(files.join(', '));\n"                                                             \
  "}\n"                                                                                            \
  "main();\n"

static void
test_helper_is_one_step (void)
{
  g_autoptr (CirTrace) trace = run (DOWNLOADS);
  g_autoptr (CirSteps) steps = cir_steps_new (trace, CIR_DETAIL_NORMAL);
  g_autofree char *story = dup_narration (trace, CIR_DETAIL_NORMAL);

  g_assert_cmpuint (cir_steps_get_last (steps), <=, 60);
  assert_contains (story, "calls `sleep(170)`, which makes a promise and leaves a timer of 170");
  check_steps_only_grow (trace, CIR_DETAIL_NORMAL);

  /* No move is hidden: whatever enters the stack, Web APIs or a queue is seen there at rest. */
  for (guint index = 0; index < cir_trace_get_length (trace); index++)
    {
      const CirTransition *t = cir_trace_get (trace, index);

      if (t->kind == CIR_KIND_API_START || t->kind == CIR_KIND_ENQUEUE ||
          t->kind == CIR_KIND_RESUME || t->kind == CIR_KIND_PUSH)
        g_assert_true (
            cir_history_lasts (cir_history_get (trace), index,
                               cir_steps_get_position (steps, cir_steps_find (steps, index))));
    }
}

static void
test_what_is_a_helper (void)
{
  static const struct
  {
    const char *source;
    gboolean folded;
  } rows[] = {
    { "const f = () =>\n  new Promise((r) => setTimeout(r, 5));", TRUE },
    { "function f() {\n  return new Promise((r) => setTimeout(r, 5));\n}", TRUE },
    { "const f = () => fetch('/users/1').then((r) => r.json());", TRUE },
    { "const f = () => new Promise((r) => {\n  setTimeout(r, 5);\n});", FALSE },
    { "const f = () => new Promise((r) => { console.log(1); setTimeout(r, 5); });", FALSE },
    { "const f = () => new Promise((r) => { setTimeout(r, 5); throw 1; });", FALSE },
    { "const g = () => 5, f = () => new Promise((r) => setTimeout(r, g()));", FALSE },
    { "const f = async () => { await new Promise((r) => setTimeout(r, 5)); };", FALSE },
    { "const f = () => setTimeout(() => {}, 5);", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *source =
          g_strconcat ("// @route /users/1 200 5ms {}\n", rows[i].source, "\nf();", NULL);
      g_autoptr (CirTrace) trace = run (source);
      g_autoptr (CirSteps) steps = cir_steps_new (trace, CIR_DETAIL_NORMAL);
      guint push = find (trace, CIR_KIND_PUSH, "f", 0);

      if ((cir_steps_get_helper (steps, cir_steps_find (steps, push)) == push) != rows[i].folded)
        g_test_fail_printf ("%s", rows[i].source);
    }
}

static void
test_timeline (void)
{
  static const char *const captions[] = {
    "The script",         "Microtask: pour",     "Task: ring, 70 ms late",
    "Waiting for 400 ms", "Task: bell, on time",
  };
  g_autoptr (CirTrace) trace = run ("setTimeout(function ring() {}, 30);\n"
                                    "setTimeout(function bell() {}, 500);\n"
                                    "queueMicrotask(function pour() {});\n"
                                    "while (performance.now() < 100);\n");
  guint end = 0;

  g_assert_cmpuint (cir_segments_get_length (trace), ==, G_N_ELEMENTS (captions));
  for (guint i = 0; i < G_N_ELEMENTS (captions); i++)
    {
      g_autofree char *caption = cir_segments_dup_caption (trace, i);

      g_assert_cmpstr (caption, ==, captions[i]);
      g_assert_cmpuint (cir_segments_get (trace, i).first, ==, end);
      g_assert_cmpuint (cir_segments_find (trace, end), ==, i);
      end = cir_segments_get (trace, i).end;
    }
  g_assert_cmpuint (end, ==, cir_trace_get_length (trace));
}

static void
test_task_goes_on_after_microtasks (void)
{
  g_autoptr (CirTrace) trace = run ("// @at 5ms click body\n"
                                    "addEventListener('click', () => queueMicrotask(() => {}));\n"
                                    "addEventListener('click', () => {});");
  guint last = cir_segments_get_length (trace) - 1;

  g_assert_cmpint (cir_segments_get (trace, last - 1).kind, ==, CIR_SEGMENT_MICROTASK);
  g_assert_cmpint (cir_segments_get (trace, last).kind, ==, CIR_SEGMENT_TASK);
  g_assert_cmpuint (cir_segments_get (trace, last).box, ==, cir_segments_get (trace, last - 2).box);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/steps/counts", test_counts);
  g_test_add_func ("/steps/at-rest", test_built_ins_and_zero_timers_are_seen_at_rest);
  g_test_add_func ("/steps/empty-stack", test_stack_rests_empty_before_each_pick);
  g_test_add_func ("/steps/only-grow", test_steps_only_grow);
  g_test_add_func ("/steps/helper", test_helper_is_one_step);
  g_test_add_func ("/steps/what-is-a-helper", test_what_is_a_helper);
  g_test_add_func ("/steps/timeline", test_timeline);
  g_test_add_func ("/steps/task-goes-on", test_task_goes_on_after_microtasks);
  return g_test_run ();
}
