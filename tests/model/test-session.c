#include "diagnostics/cir-comparison.h"
#include "playing.h"
#include "support.h"

static void
test_early_steps_are_kept (void)
{
  g_autoptr (CirSession) session = open_session ("1;");
  CirPlayer *player = cir_session_get_player (session);

  cir_player_step (player);
  cir_session_set_source (session, CLASSIC);
  g_assert_cmpuint (cir_player_get_step (player), ==, 0);
  for (guint i = 0; i < 4; i++)
    cir_player_step (player);
  cir_player_back (player);
  WAIT_WHILE (cir_session_is_busy (session));
  g_assert_cmpuint (cir_player_get_step (player), ==, 3);
  g_assert_false (cir_player_is_waiting (player));
  g_assert_finalize_object (g_steal_pointer (&session));
}

static void
test_next_output_and_detail (void)
{
  g_autoptr (CirSession) session = open_session (CLASSIC);
  CirPlayer *player = cir_session_get_player (session);

  cir_player_next_output (player);
  cir_player_next_output (player);
  assert_told (player, "“end”");
  cir_player_set_detail (player, CIR_DETAIL_FINE);
  assert_told (player, "“end”");
  for (guint i = 0; i < 3; i++)
    cir_player_next_output (player);
  g_assert_false (cir_player_can_step (player));
}

static gboolean
pause_at_cb (CirPlayer *player, guint from, guint to, const guint *index)
{
  return from <= *index && *index < to;
}

static void
test_run_pauses (void)
{
  g_autoptr (CirSession) session = open_session (CLASSIC);
  CirPlayer *player = cir_session_get_player (session);
  guint moment = find (cir_session_get_trace (session), CIR_KIND_LOG, "end", 0);
  guint limit = find (cir_session_get_trace (session), CIR_KIND_DEQUEUE, "pour", 0);

  cir_player_set_breakpoints (player, &(guint){ 3 }, 1);
  g_signal_connect (player, "should-pause", G_CALLBACK (pause_at_cb), &moment);
  cir_player_set_limit (player, limit);
  play (player);
  assert_told (player, "reaches line 3");
  play (player);
  assert_told (player, "“end”");
  play (player);
  cir_player_go_to_end (player);
  assert_told (player, "The script is done");

  cir_player_set_breakpoints (player, NULL, 0);
  cir_player_set_limit (player, CIR_PLAYER_NO_LIMIT);
  play (player);
  assert_told (player, "the run is over");
}

static void
test_real_time_follows_the_clock (void)
{
  g_autoptr (CirSession) session = open_session ("setTimeout(function ring() {}, 1e9);");
  CirPlayer *player = cir_session_get_player (session);

  cir_player_set_real_time (player, TRUE);
  cir_player_set_playing (player, TRUE);
  WAIT_WHILE (cir_player_get_clock (player) < 500);
  assert_told (player, "waits");
  g_assert_cmpfloat (cir_scheduler_get_clock (cir_session_get_scheduler (session)), ==, 0);
  cir_player_back (player);
  g_assert_cmpfloat (cir_player_get_clock (player), ==, 0);
}

static void
test_repetition (void)
{
  g_autoptr (CirSession) session = open_session (
      "let n = 0;\n"
      "const id = setInterval(() => { console.log(++n); if (n === 9) clearInterval(id); }, 5);\n"
      "setTimeout(() => console.log('after'), 1000);\n");
  CirPlayer *player = cir_session_get_player (session);

  for (guint round = 1; round <= 4; round++)
    {
      cir_player_next_output (player);
      g_assert_cmpint (cir_player_is_repeating (player), ==, round > 3);
    }
  cir_player_skip_repetition (player);
  g_assert_false (cir_player_is_repeating (player));
  cir_player_next_output (player);
  assert_told (player, "“after”");

  cir_session_set_source (session, "(function spin() { queueMicrotask(spin); })();");
  cir_player_seek (player, 30);
  WAIT_WHILE (cir_player_is_waiting (player) || !cir_player_is_repeating (player));
  cir_player_skip_repetition (player);
  WAIT_WHILE (cir_player_is_waiting (player));
  assert_told (player, "still not empty");
}

static void
test_fast_typing_keeps_the_past_and_every_key (void)
{
  g_autoptr (CirSession) session =
      open_session ("// @html <input id=\"field\">\n"
                    "field.addEventListener('input', () => console.log(field.value));\n"
                    "console.log('ready');\n"
                    "setTimeout(() => {}, 100);\n");
  CirPlayer *player = cir_session_get_player (session);
  g_autofree char *queued = NULL;
  guint step;

  cir_player_next_output (player);
  step = cir_player_get_step (player);
  cir_session_add_input (session, "key", "#field", "a", "a");
  cir_session_add_input (session, "key", "#field", "b", "b");
  WAIT_WHILE (cir_session_is_busy (session));
  cir_session_add_input (session, "key", "#field", "c", "c");
  WAIT_WHILE (cir_session_is_busy (session));

  queued =
      dup_titles (cir_scheduler_get_queue (cir_session_get_scheduler (session), CIR_QUEUE_TASK));
  g_assert_cmpstr (queued, ==, "a,b,c");
  g_assert_cmpuint (find (cir_session_get_trace (session), CIR_KIND_LOG, "abc", 0), >, 0);
  cir_player_seek (player, step);
  assert_told (player, "“ready”");
}

static void
test_input_after_the_end (void)
{
  g_autoptr (CirSession) session =
      open_session ("// @html <button id=\"go\"></button>\ngo.onclick = () => console.log('hit');");
  CirPlayer *player = cir_session_get_player (session);

  cir_player_go_to_end (player);
  cir_session_add_input (session, "click", "#go", NULL, "click #go");
  WAIT_WHILE (cir_session_is_busy (session));
  assert_told (player, "`click #go` joins the task queue");
  cir_player_next_output (player);
  assert_told (player, "“hit”");
}

static void
test_runtime_problem_and_translation (void)
{
  g_autoptr (CirSession) session = open_session ("// @until soon\n");
  CirPlayer *player = cir_session_get_player (session);
  g_autoptr (CirProblem) problem = cir_session_dup_problem (session);

  g_assert_cmpint (problem->kind, ==, CIR_PROBLEM_DIRECTIVE);
  g_assert_false (cir_player_can_step (player));

  cir_session_set_source (session, "console.log('hi');");
  cir_session_set_runtime (session, CIR_RUNTIME_NODE);
  g_assert_cmpstr (cir_session_get_source (session), ==, "// @runtime node\nconsole.log('hi');");
  cir_player_next_output (player);
  WAIT_WHILE (cir_session_is_busy (session));
  g_assert_null (cir_session_dup_problem (session));

  cir_session_load_translation (session, "Olá", "console.log('oi');");
  WAIT_WHILE (cir_session_is_busy (session));
  assert_told (player, "“oi”");
  g_assert_cmpint (cir_session_get_runtime (session), ==, CIR_RUNTIME_BROWSER);
  g_assert_cmpint (cir_session_get_owner (session), ==, CIR_OWNER_DOCUMENT);
}

static void
compared_cb (GObject *object, GAsyncResult *result, gpointer data)
{
  *(CirComparison **) data = cir_comparison_run_finish (result, NULL);
}

static void
test_comparison (void)
{
  g_autoptr (CirComparison) comparison = NULL;
  g_autoptr (CirRequest) request = cir_request_new (
      "console.log(1); console.log(typeof process); throw 2;", CIR_RUNTIME_BROWSER);

  cir_comparison_run_async (request, NULL, compared_cb, &comparison);
  WAIT_WHILE (comparison == NULL);
  g_assert_cmpint (comparison->first_difference, ==, 1);
  g_assert_cmpstr (comparison->lines[CIR_RUNTIME_NODE][1], ==, "object");
  g_assert_null (comparison->problems[CIR_RUNTIME_BROWSER]);
  g_assert_nonnull (comparison->problems[CIR_RUNTIME_NODE]);
}

#define LONG_RUN                                                                                   \
  "addEventListener('click', () => console.log('click'));\n"                                       \
  "for (let i = 0; i < 5e7; i++);\n"                                                               \
  "(async () => { for (let n = 0; n < 600; n++) console.log(await n); })();"

static char *
dup_variable (CirSession *session, const char *name)
{
  g_autoptr (GArray) variables =
      cir_scheduler_list_variables (cir_session_get_scheduler (session), 0, 0);

  for (guint i = 0; i < variables->len; i++)
    if (g_str_equal (g_array_index (variables, CirVariable, i).name, name))
      return g_strdup (g_array_index (variables, CirVariable, i).value);
  return NULL;
}

static guint
find_line (CirSession *session, const char *text)
{
  CirTrace *trace = cir_session_get_trace (session);

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    if (cir_trace_get (trace, i)->kind == CIR_KIND_LOG &&
        g_str_equal (cir_trace_get (trace, i)->text, text))
      return i;
  return 0;
}

static void
test_late_variables_come_when_reached (void)
{
  g_autoptr (CirSession) session = open_session (LONG_RUN);
  CirPlayer *player = cir_session_get_player (session);
  g_autofree char *early = NULL;
  g_autofree char *late = NULL;
  double clock;

  cir_player_show (player, find_line (session, "7"));
  early = dup_variable (session, "n");
  g_assert_cmpstr (early, ==, "7");

  cir_player_show (player, find_line (session, "555"));
  clock = cir_player_get_clock (player);
  g_assert_false (cir_scheduler_has_variables (cir_session_get_scheduler (session)));
  WAIT_WHILE (cir_session_lacks_variables (session));
  late = dup_variable (session, "n");
  g_assert_cmpstr (late, ==, "555");
  assert_told (player, "555");
  g_assert_cmpfloat (cir_player_get_clock (player), ==, clock);
  g_assert_false (cir_session_is_busy (session));
}

static void
test_fetching_late_variables (void)
{
  g_autoptr (CirSession) brief = open_session (CLASSIC);
  g_autoptr (CirSession) session = open_session (LONG_RUN);

  g_assert_false (cir_session_fetch_variables (brief));
  g_assert_true (cir_session_fetch_variables (session));
  WAIT_WHILE (cir_session_lacks_variables (session));
  g_assert_false (cir_session_fetch_variables (session));
  cir_player_go_to_end (cir_session_get_player (session));
  g_assert_true (cir_scheduler_has_variables (cir_session_get_scheduler (session)));
}

static void
test_input_waits_for_late_variables (void)
{
  g_autoptr (CirSession) session = open_session (LONG_RUN);
  CirTrace *trace;
  guint input;

  cir_player_show (cir_session_get_player (session), find_line (session, "555"));
  cir_session_add_input (session, "click", "body", NULL, "click");
  WAIT_WHILE (cir_session_is_busy (session));

  trace = cir_session_get_trace (session);
  for (input = 0; cir_trace_get (trace, input)->origin != CIR_ORIGIN_INPUT; input++)
    continue;
  g_assert_cmpuint (input, >, find_line (session, "555"));
  g_assert_cmpuint (input, <, find_line (session, "556"));
  g_assert_cmpuint (find_line (session, "click"), >, find_line (session, "599"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/player/early-steps", test_early_steps_are_kept);
  g_test_add_func ("/player/next-output-and-detail", test_next_output_and_detail);
  g_test_add_func ("/player/run-pauses", test_run_pauses);
  g_test_add_func ("/player/real-time", test_real_time_follows_the_clock);
  g_test_add_func ("/player/repetition", test_repetition);
  g_test_add_func ("/session/fast-typing", test_fast_typing_keeps_the_past_and_every_key);
  g_test_add_func ("/session/input-after-the-end", test_input_after_the_end);
  g_test_add_func ("/session/runtime-problem-translation", test_runtime_problem_and_translation);
  g_test_add_func ("/session/late-variables", test_late_variables_come_when_reached);
  g_test_add_func ("/session/input-among-late-variables", test_input_waits_for_late_variables);
  g_test_add_func ("/session/fetching-late-variables", test_fetching_late_variables);
  g_test_add_func ("/session/comparison", test_comparison);
  return g_test_run ();
}
