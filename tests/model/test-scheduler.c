#include "diagnostics/cir-hints.h"
#include "narration/cir-causes.h"
#include "scheduler/cir-segments.h"
#include "support.h"

#define N_JUMPS 60
#define N_THREADS 3
#define N_ODD_TRACES 12

static void
append_boxes (GString *state, CirScheduler *scheduler, GListModel *boxes)
{
  for (guint i = 0; i < g_list_model_get_n_items (boxes); i++)
    {
      g_autoptr (CirBox) box = g_list_model_get_item (boxes, i);
      g_autofree char *title = cir_box_dup_title (box);
      g_autofree char *caption =
          cir_scheduler_dup_caption (scheduler, box, cir_scheduler_get_clock (scheduler));

      g_string_append_printf (state, "%u %s (%s);", cir_box_get_id (box), title, caption);
    }
  g_string_append_c (state, '|');
}

static char *
dup_shelf (CirScheduler *scheduler)
{
  GListModel *promises = cir_scheduler_get_promises (scheduler);
  GString *shelf = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (promises); i++)
    {
      g_autoptr (CirPromise) promise = g_list_model_get_item (promises, i);
      g_autofree char *caption = cir_promise_dup_caption (promise);
      g_autofree char *parked = dup_titles (cir_promise_get_parked (promise));

      g_string_append_printf (shelf, "%s %s [%s];", cir_promise_get_label (promise), caption,
                              parked);
    }
  return g_string_free (shelf, FALSE);
}

static char *
dup_lines (CirScheduler *scheduler)
{
  GListModel *console = cir_scheduler_get_console (scheduler);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (console); i++)
    {
      g_autoptr (CirLine) line = g_list_model_get_item (console, i);

      g_string_append_printf (text, "%s×%u;", cir_line_get_text (line), cir_line_get_count (line));
    }
  return g_string_free (text, FALSE);
}

static char *
dup_variables (CirScheduler *scheduler, guint frame, guint since)
{
  g_autoptr (GArray) variables = cir_scheduler_list_variables (scheduler, frame, since);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < variables->len; i++)
    {
      const CirVariable *variable = &g_array_index (variables, CirVariable, i);

      g_string_append_printf (text, "%c:%s=%s%s;", "LCG"[variable->reach], variable -> name,
                              variable -> value, variable -> changed ? "!" : "");
    }
  return g_string_free (text, FALSE);
}

static char *
dup_state (CirScheduler *scheduler)
{
  g_autofree char *shelf = dup_shelf (scheduler);
  g_autofree char *lines = dup_lines (scheduler);
  g_autofree char *variables = dup_variables (scheduler, 0, 0);
  GString *state = g_string_new (NULL);

  for (guint thread = 0; thread < N_THREADS; thread++)
    {
      CirSpot spot = { .place = CIR_PLACE_STACK, .thread = thread };

      append_boxes (state, scheduler, cir_scheduler_get_boxes (scheduler, &spot));
      for (spot.place = CIR_PLACE_QUEUE; spot.queue < CIR_N_QUEUES; spot.queue++)
        append_boxes (state, scheduler, cir_scheduler_get_boxes (scheduler, &spot));
    }
  g_string_append_printf (state, "%s|%s|%s|%d|%u", shelf, lines, variables,
                          cir_scheduler_get_phase (scheduler),
                          cir_scheduler_get_range (scheduler).line);
  return g_string_free (state, FALSE);
}

static void
assert_state (CirScheduler *scheduler, GPtrArray *states)
{
  g_autofree char *state = dup_state (scheduler);

  g_assert_cmpstr (state, ==, states->pdata[cir_scheduler_get_position (scheduler)]);
}

static void
check_every_way_agrees (CirTrace *trace, guint32 seed)
{
  g_autoptr (CirScheduler) scheduler = cir_scheduler_new (trace);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  do
    g_ptr_array_add (states, dup_state (scheduler));
  while (cir_scheduler_forward (scheduler));
  while (cir_scheduler_backward (scheduler))
    assert_state (scheduler, states);

  for (guint i = 0; i < N_JUMPS; i++)
    {
      cir_scheduler_seek (scheduler, g_rand_int_range (rand, 0, (gint32) states->len));
      assert_state (scheduler, states);
      /* This always jumps, however near the position. */
      cir_scheduler_set_trace (scheduler, trace, g_rand_int_range (rand, 0, (gint32) states->len));
      assert_state (scheduler, states);
    }
}

static void
test_back_and_jumps_restore_the_state (void)
{
  for (guint i = 0; samples[i] != NULL; i++)
    {
      g_autoptr (CirTrace) trace = run (samples[i]);

      check_every_way_agrees (trace, i);
    }
}

static void
test_growing_trace_gives_the_same_states (void)
{
  g_autoptr (CirTrace) whole = run (samples[1]);
  g_autoptr (CirTrace) growing = cir_trace_new ();
  g_autoptr (CirScheduler) ahead = cir_scheduler_new (whole);
  g_autoptr (CirScheduler) behind = cir_scheduler_new (growing);

  for (guint i = 0; cir_scheduler_forward (ahead); i++)
    {
      g_autofree char *expected = dup_shelf (ahead);
      g_autofree char *actual = NULL;

      g_assert_false (cir_scheduler_forward (behind));
      cir_trace_append (growing, cir_trace_get (whole, i));
      g_assert_true (cir_scheduler_forward (behind));
      actual = dup_shelf (behind);
      g_assert_cmpstr (actual, ==, expected);
    }
}

static void
test_odd_traces_are_harmless (void)
{
  for (guint32 seed = 0; seed < N_ODD_TRACES; seed++)
    {
      g_autoptr (CirTrace) trace = make_odd_trace (seed);
      g_autoptr (CirScheduler) scheduler = cir_scheduler_new (trace);

      check_every_way_agrees (trace, seed);
      g_ptr_array_unref (cir_hints_list ("f()", trace));
      for (CirDetail detail = CIR_DETAIL_COARSE; detail <= CIR_DETAIL_FINE; detail++)
        g_free (dup_narration (trace, detail));
      for (guint i = 0; i < cir_trace_get_length (trace); i++)
        {
          g_ptr_array_unref (cir_causes_list (trace, i, CIR_TEXT_MARKUP));
          g_array_unref (cir_moves_between (cir_scheduler_get_trace (scheduler), i, i + 5));
          g_free (cir_segments_dup_caption (trace, cir_segments_find (trace, i)));
          g_assert_cmpuint (cir_segments_find_repetition_end (trace, i), <,
                            cir_trace_get_length (trace));
        }
    }
}

static void
assert_text (char *actual, const char *expected)
{
  g_autofree char *owned = actual;

  g_assert_cmpstr (owned, ==, expected);
}

static CirScheduler *
new_scheduler (const char *source)
{
  g_autoptr (CirTrace) trace = run (source);

  return cir_scheduler_new (trace);
}

static void
seek_past (CirScheduler *scheduler, CirKind kind, const char *name)
{
  cir_scheduler_seek (scheduler, find (cir_scheduler_get_trace (scheduler), kind, name, 0) + 1);
}

static void
test_lists (void)
{
  g_autoptr (CirScheduler) scheduler = new_scheduler (CLASSIC);

  seek_past (scheduler, CIR_KIND_LOG, "end");
  assert_text (dup_titles (cir_scheduler_get_stack (scheduler)), "script,console.log(\"end\")");
  assert_text (dup_titles (cir_scheduler_get_apis (scheduler)), "");
  assert_text (dup_titles (cir_scheduler_get_queue (scheduler, CIR_QUEUE_MICROTASK)), "pour");
  assert_text (dup_titles (cir_scheduler_get_queue (scheduler, CIR_QUEUE_TASK)), "ring");
  g_assert_cmpuint (cir_scheduler_get_range (scheduler).line, ==, 4);
  g_assert_null (cir_scheduler_get_end (scheduler));
}

static void
test_timer_counts_down (void)
{
  g_autoptr (CirScheduler) scheduler = new_scheduler ("\nsetTimeout(function ring() {}, 500);");
  g_autoptr (CirBox) box = NULL;

  seek_past (scheduler, CIR_KIND_API_START, "ring");
  box = g_list_model_get_item (cir_scheduler_get_apis (scheduler), 0);
  assert_text (cir_scheduler_dup_caption (scheduler, box, 125), "timer · 375 ms left · line 2");
  g_assert_cmpfloat (cir_box_get_progress (box, 125), ==, 0.25);
}

static void
count_cb (guint *count)
{
  (*count)++;
}

static void
test_signals (void)
{
  g_autoptr (CirScheduler) scheduler =
      new_scheduler ("for (let i = 0; i < 500; i++) console.log(i);");
  const char *const names[] = { "crossed", "reset", "changed" };
  const guint expected[] = { 7, 1, 3 };
  guint counts[G_N_ELEMENTS (names)] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_signal_connect_swapped (scheduler, names[i], G_CALLBACK (count_cb), &counts[i]);
  cir_scheduler_seek (scheduler, 5);
  cir_scheduler_seek (scheduler, 3);
  cir_scheduler_seek (scheduler, G_MAXUINT);
  g_assert_cmpmem (counts, sizeof counts, expected, sizeof expected);
  g_assert_nonnull (cir_scheduler_get_end (scheduler));
}

static void
test_console_collapses_repeats (void)
{
  g_autoptr (CirScheduler) scheduler =
      new_scheduler ("for (const s of 'aaab') console.log(s); console.warn('b');");

  cir_scheduler_seek (scheduler, G_MAXUINT);
  assert_text (dup_lines (scheduler), "a×3;b×1;b×1;");
  cir_scheduler_seek (scheduler, find (cir_scheduler_get_trace (scheduler), CIR_KIND_LOG, "a", 2));
  assert_text (dup_lines (scheduler), "a×2;");
}

static void
test_shelf (void)
{
  g_autoptr (CirScheduler) scheduler =
      new_scheduler ("let p = Promise.resolve(1);\n"
                     "function next() {}\n"
                     "Promise.resolve(2).then(Number).then(next);\n"
                     "console.log('parked');\n"
                     "setTimeout(() => { console.log('held'); p = 0; });\n"
                     "setTimeout(() => console.log('dropped'));\n");

  seek_past (scheduler, CIR_KIND_LOG, "parked");
  assert_text (dup_shelf (scheduler),
               "p = Promise.resolve(1) fulfilled: 1 [];Promise.resolve(2) fulfilled: 2 [];"
               "then(Number) pending [next];then(next) pending [];");
  seek_past (scheduler, CIR_KIND_LOG, "held");
  assert_text (dup_shelf (scheduler), "p = Promise.resolve(1) fulfilled: 1 [];");
  seek_past (scheduler, CIR_KIND_LOG, "dropped");
  assert_text (dup_shelf (scheduler), "");
}

static void
test_variables (void)
{
  g_autoptr (CirScheduler) scheduler =
      new_scheduler ("let g = 1, x = 1;\n"
                     "(function () { let c = 2;\n"
                     "  (function (x) {\n"
                     "    console.log('one'); c = 5; console.log('two');\n"
                     "  })(3);\n"
                     "})();\n");
  g_autoptr (CirBox) outer = NULL;
  guint since;

  seek_past (scheduler, CIR_KIND_LOG, "one");
  since = cir_scheduler_get_position (scheduler);
  assert_text (dup_variables (scheduler, 0, since), "L:x=3;C:c=2;G:g=1;");
  seek_past (scheduler, CIR_KIND_LOG, "two");
  assert_text (dup_variables (scheduler, 0, since), "L:x=3;C:c=5!;G:g=1;");
  outer = g_list_model_get_item (cir_scheduler_get_stack (scheduler), 1);
  assert_text (dup_variables (scheduler, cir_box_get_id (outer), since), "L:c=5!;G:g=1;G:x=1;");
  cir_scheduler_seek (scheduler, G_MAXUINT);
  assert_text (dup_variables (scheduler, cir_box_get_id (outer), since), "G:g=1;G:x=1;");
}

static void
test_unpainted_changes (void)
{
  g_autoptr (CirScheduler) scheduler =
      new_scheduler ("// @html <p id=\"p\">old</p>\np.textContent = 'new';\nconsole.log('set');");
  g_autoptr (GPtrArray) before = NULL;
  g_autoptr (GPtrArray) after = NULL;

  seek_past (scheduler, CIR_KIND_LOG, "set");
  before = cir_scheduler_list_unpainted (scheduler);
  g_assert_cmpuint (before->len, ==, 1);
  assert_contains (cir_scheduler_get_paint (scheduler)->text, "old");

  cir_scheduler_seek (scheduler, G_MAXUINT);
  after = cir_scheduler_list_unpainted (scheduler);
  g_assert_cmpuint (after->len, ==, 0);
  assert_contains (cir_scheduler_get_paint (scheduler)->text, "new");
}

static CirMove
get_only_move (CirScheduler *scheduler, guint from, guint to)
{
  g_autoptr (GArray) moves = cir_moves_between (cir_scheduler_get_trace (scheduler), from, to);

  g_assert_cmpuint (moves->len, ==, 1);
  return g_array_index (moves, CirMove, 0);
}

static void
test_moves (void)
{
  g_autoptr (CirScheduler) scheduler = new_scheduler (CLASSIC);
  CirTrace *trace = cir_scheduler_get_trace (scheduler);
  guint start = find (trace, CIR_KIND_API_START, "ring", 0);
  guint dequeue = find (trace, CIR_KIND_DEQUEUE, "ring", 0);
  CirMove born = get_only_move (scheduler, start, start + 1);
  CirMove taken = get_only_move (scheduler, dequeue, dequeue + 2);
  CirMove back = get_only_move (scheduler, dequeue + 2, dequeue);

  g_assert_true (born.from.place == CIR_PLACE_NONE && born.to.place == CIR_PLACE_APIS &&
                 !born.by_loop);
  g_assert_cmpuint (born.parent, ==,
                    cir_trace_get (trace, find (trace, CIR_KIND_PUSH, "setTimeout", 0))->id);
  g_assert_true (taken.from.queue == CIR_QUEUE_TASK && taken.to.place == CIR_PLACE_STACK &&
                 taken.by_loop);
  g_assert_true (back.from.place == CIR_PLACE_STACK && back.to.queue == CIR_QUEUE_TASK &&
                 back.by_loop);
  g_assert_cmpuint (taken.id, ==, born.id);
}

static void
test_dialogs_are_lines (void)
{
  g_autoptr (CirScheduler) scheduler = new_scheduler (
      "console.log('a'); console.log('a'); alert('a'); alert('a'); console.log('a');");

  check_every_way_agrees (cir_scheduler_get_trace (scheduler), 1);
  cir_scheduler_seek (scheduler, G_MAXUINT);
  assert_text (dup_lines (scheduler), "a×2;a×1;a×1;a×1;");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scheduler/back-and-jumps", test_back_and_jumps_restore_the_state);
  g_test_add_func ("/scheduler/growing-trace", test_growing_trace_gives_the_same_states);
  g_test_add_func ("/scheduler/odd-traces", test_odd_traces_are_harmless);
  g_test_add_func ("/scheduler/lists", test_lists);
  g_test_add_func ("/scheduler/countdown", test_timer_counts_down);
  g_test_add_func ("/scheduler/signals", test_signals);
  g_test_add_func ("/scheduler/console", test_console_collapses_repeats);
  g_test_add_func ("/scheduler/shelf", test_shelf);
  g_test_add_func ("/scheduler/variables", test_variables);
  g_test_add_func ("/scheduler/unpainted", test_unpainted_changes);
  g_test_add_func ("/scheduler/moves", test_moves);
  g_test_add_func ("/scheduler/dialogs-are-lines", test_dialogs_are_lines);
  return g_test_run ();
}
