/* Breakpoints, Step Over, Step Out, and a page that is used at Real Time. */
#include "support.h"

#include "playing.h"

#define NESTED                                                                                     \
  "function inner(n) {\n"                                                                          \
  "  const twice = n * 2;\n"                                                                       \
  "  return twice;\n"                                                                              \
  "}\n"                                                                                            \
  "function outer() {\n"                                                                           \
  "  console.log('a');\n"                                                                          \
  "  const result = inner(1) + inner(2);\n"                                                        \
  "  console.log('b', result);\n"                                                                  \
  "}\n"                                                                                            \
  "setTimeout(outer);\n"

static void
test_breakpoint_is_on_its_line (void)
{
  static const struct
  {
    guint line;
    guint pauses;
  } rows[] = { { 1, 2 }, { 2, 2 }, { 3, 2 }, { 5, 1 }, { 7, 1 }, { 10, 1 } };
  g_autoptr (CirSession) session = open_session (NESTED);
  CirPlayer *player = cir_session_get_player (session);
  CirScheduler *scheduler = cir_session_get_scheduler (session);

  cir_player_set_real_time (player, TRUE);
  for (CirDetail detail = CIR_DETAIL_COARSE; detail <= CIR_DETAIL_FINE; detail++)
    for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
      {
        guint pauses = 0;

        cir_player_restart (player);
        cir_player_set_detail (player, detail);
        cir_player_set_breakpoints (player, &rows[i].line, 1);
        for (play (player); cir_player_can_step (player); play (player), pauses++)
          g_assert_cmpuint (cir_scheduler_get_range (scheduler).line, ==, rows[i].line);
        g_assert_cmpuint (pauses, ==, rows[i].pauses);
      }
}

static void
test_moves_from_a_breakpoint (void)
{
  g_autoptr (CirSession) session = open_session (NESTED);
  CirPlayer *player = cir_session_get_player (session);

  cir_player_set_breakpoints (player, &(guint){ 7 }, 1);
  play (player);
  assert_told (player, "reaches line 7");
  cir_player_back (player);
  assert_told (player, "“a”");
  play (player);
  cir_player_set_detail (player, CIR_DETAIL_COARSE);
  cir_player_set_detail (player, CIR_DETAIL_NORMAL);
  assert_told (player, "reaches line 7");
  cir_player_step (player);
  assert_told (player, "calls `inner(1)`");
}

static void
test_over_and_out (void)
{
  g_autoptr (CirSession) session = open_session (NESTED);
  CirPlayer *player = cir_session_get_player (session);
  CirTrace *trace = cir_session_get_trace (session);
  guint second = find (trace, CIR_KIND_PUSH, "inner", 1);

  cir_player_step_over (player);
  assert_told (player, "The script is done");
  cir_player_next_output (player);
  cir_player_step_over (player);
  assert_told (player, "returns `2`");
  cir_player_step_over (player);
  assert_told (player, "returns `4`");
  cir_player_back_over (player);
  assert_told (player, "returns `2`");
  cir_player_back_over (player);
  assert_told (player, "“a”");

  cir_player_show (player, second);
  cir_player_step_out (player);
  assert_told (player, "returns `4`");
  cir_player_step (player);
  cir_player_step_out (player);
  assert_told (player, "the stack is empty again");
  cir_player_step_out (player);
  assert_told (player, "the stack is empty again");

  cir_player_restart (player);
  cir_player_next_output (player);
  cir_player_set_limit (player, second);
  cir_player_step_out (player);
  assert_told (player, "returns `2`");
}

static void
test_idle_page_at_real_time (void)
{
  g_autoptr (CirSession) session = open_session (
      "// @html <button id=b>Go</button>\n"
      "b.onclick = () => setTimeout(() => console.log(performance.now() > 800), 50);");
  CirPlayer *player = cir_session_get_player (session);
  GListModel *console = cir_scheduler_get_console (cir_session_get_scheduler (session));

  cir_player_set_real_time (player, TRUE);
  play (player);
  g_usleep (G_USEC_PER_SEC / CIR_PLAYER_MAX_SPEED);
  cir_session_add_input (session, "click", "#b", "", "click #b");
  WAIT_WHILE (cir_session_is_busy (session) || cir_player_get_playing (player));
  g_assert_false (cir_player_can_step (player));
  g_assert_cmpuint (g_list_model_get_n_items (console), ==, 1);
  cir_player_show (player, find (cir_session_get_trace (session), CIR_KIND_LOG, "true", 0));
  assert_told (player, "“true”");

  /* A run that the learner has paused stays so. */
  cir_session_add_input (session, "click", "#b", "", "click #b");
  WAIT_WHILE (cir_session_is_busy (session));
  g_assert_false (cir_player_get_playing (player));
  g_assert_true (cir_player_can_step (player));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/around/breakpoint-line", test_breakpoint_is_on_its_line);
  g_test_add_func ("/around/from-a-breakpoint", test_moves_from_a_breakpoint);
  g_test_add_func ("/around/over-and-out", test_over_and_out);
  g_test_add_func ("/around/idle-page", test_idle_page_at_real_time);
  return g_test_run ();
}
