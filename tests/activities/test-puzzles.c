#include "helpers.h"

#include "activities/predict/cir-mistake-replay.h"
#include "activities/predict/cir-precedence.h"
#include "activities/predict/cir-puzzle.h"
#include "activities/predict/cir-question.h"
#include "diagnostics/cir-orders.h"
#include "i18n/cir-language.h"

#define PUZZLES_PER_LEVEL 100

static guint
get_number (CirPuzzleSeries series, guint level, guint index)
{
  return series * (CIR_PUZZLE_MAX_NUMBER + 1U) + level * 10000 + index * 97;
}

static void
assert_fits (const char *source)
{
  g_auto (GStrv) lines = g_strsplit (source, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines) - 1, <=, CIR_PUZZLE_MAX_LINES);
  for (char **line = lines; *line != NULL; line++)
    g_assert_cmpint (g_utf8_strlen (*line, -1), <=, CIR_PUZZLE_MAX_COLUMNS);
}

/* With no rule changed, the loop that models the mistakes must agree with the real one. */
static void
assert_replays (const CirQuestion *question)
{
  guint n_lines = cir_question_get_n_lines (question);
  guint logs[CIR_QUESTION_MAX_LINES];
  guint order[CIR_QUESTION_MAX_LINES];
  g_autoptr (GArray) outline = NULL;

  for (guint i = 0; i < n_lines; i++)
    logs[i] = cir_question_get_index (question, i);
  outline = cir_outline_new (cir_question_get_graph (question), logs, n_lines);
  cir_mistake_replay (cir_question_get_graph (question), outline, CIR_MISTAKE_NONE, order, n_lines);
  for (guint i = 0; i < n_lines; i++)
    g_assert_cmpuint (order[i], ==, i);
}

static void
assert_plays (const char *source, guint probed)
{
  g_autoptr (CirTrace) trace = run_snippet (source);
  g_autoptr (CirQuestion) question = cir_question_new (trace, source);
  g_auto (GStrv) between_logs = g_strsplit (source, "console.log", -1);
  guint n_options;
  const CirOption *options = cir_question_get_options (question, &n_options);

  g_assert_cmpint (cir_trace_get_end (trace)->reason, ==, CIR_REASON_IDLE);
  g_assert_cmpuint (cir_question_get_n_printed (question), ==,
                    g_strv_length (between_logs) - (strstr (source, "for (") == NULL));
  g_assert_cmpuint (cir_question_get_n_lines (question), ==, cir_question_get_n_printed (question));
  assert_replays (question);

  g_assert_cmpuint (n_options, >=, 2);
  for (guint i = 0; i < n_options; i++)
    {
      CirSlip slip = { .mistake = CIR_MISTAKE_NONE };

      g_assert_cmpint (cir_question_find_slip (question, &options[i].order, &slip), !=,
                       options[i].right);
      g_assert_cmpint (slip.mistake, ==, options[i].mistake);
    }

  for (CirMistake mistake = CIR_MISTAKE_NONE; mistake < CIR_N_MISTAKES; mistake++)
    if ((probed & 1U << mistake) != 0)
      {
        CirSlip slip = { .mistake = CIR_MISTAKE_NONE };

        cir_question_find_slip (question, cir_question_get_belief (question, mistake), &slip);
        if (slip.mistake != mistake)
          g_test_fail_printf ("%s is taken for %s in\n%s", cir_mistake_get_id (mistake),
                              cir_mistake_get_id (slip.mistake), source);
      }
}

static void
test_level (gconstpointer data)
{
  CirPuzzleSeries series = GPOINTER_TO_UINT (data) / CIR_PUZZLE_N_LEVELS;
  guint level = GPOINTER_TO_UINT (data) % CIR_PUZZLE_N_LEVELS + 1;
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_assert_cmpuint (cir_puzzle_get_level (cir_puzzle_pick_number (&(CirDice){ 1 }, series, level)),
                    ==, level);
  for (guint i = 0; i < PUZZLES_PER_LEVEL; i++)
    {
      g_autofree char *portuguese = NULL;
      char *english = cir_puzzle_dup_source (get_number (series, level, i));

      cir_language_set (CIR_LANGUAGE_PORTUGUESE);
      portuguese = cir_puzzle_dup_source (get_number (series, level, i));
      cir_language_set (CIR_LANGUAGE_ENGLISH);

      g_assert_cmpstr (english, !=, portuguese);
      assert_fits (english);
      assert_fits (portuguese);
      if (is_sampled (i))
        assert_plays (i % 2 == 0 ? english : portuguese,
                      cir_puzzle_list_probed (get_number (series, level, i)));
      g_assert_true (g_hash_table_add (seen, english));
    }
}

static void
test_numbers_keep_their_puzzles (void)
{
  static const char *const sums[CIR_PUZZLE_N_SERIES] = {
    "cdbf4bc51aa1b4888e1c9e9e7c9ec0b166d175d6",
    "47279559d05834c54704bb57c17e5e2278b7371c",
    "6da2875f889663a96ffd82cda60352c60b5af3da",
  };

  for (CirPuzzleSeries series = 0; series < CIR_PUZZLE_N_SERIES; series++)
    {
      g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);

      for (guint level = 1; level <= CIR_PUZZLE_N_LEVELS; level++)
        for (guint i = 0; i < PUZZLES_PER_LEVEL; i++)
          {
            g_autofree char *source = cir_puzzle_dup_source (get_number (series, level, i));

            g_checksum_update (checksum, (const guchar *) source, -1);
          }
      g_assert_cmpstr (g_checksum_get_string (checksum), ==, sums[series]);
    }
}

/* The sum is of what Node.js 24 printed for the files that write-puzzles made. */
static void
test_node_agrees (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);

  for (guint level = 1; level <= CIR_PUZZLE_N_LEVELS; level++)
    for (guint i = 0; i < PUZZLES_PER_LEVEL; i++)
      {
        g_autofree char *source = cir_puzzle_dup_source (get_number (CIR_PUZZLE_NODE, level, i));
        g_autoptr (CirOrders) orders =
            cir_orders_search (source, CIR_RUNTIME_NODE, NULL, NULL, NULL, NULL);
        const CirOutcome *outcome = orders->outcomes->pdata[0];
        g_autofree char *console = g_strjoinv ("\n", outcome->console);

        if (orders->outcomes->len > 1 || orders->is_cut)
          g_test_fail_printf ("This depends on a race:\n%s", source);
        g_checksum_update (checksum, (const guchar *) console, -1);
        g_checksum_update (checksum, (const guchar *) "\n", 1);
      }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==,
                   "29106c7bd393ee5b921293db2237046bdd19215a");
}

static void
test_names (void)
{
  static const char *const good[][2] = {
    { "20042", "20042" },
    { " n 20042 ", "N20042" },
    { "b007", "B7" },
    { "N999999999", "N999999999" },
  };
  static const char *const bad[] = { "", "N", "X1", "1N", "-1", "1000000000", "NB1", "2.5" };
  guint number;

  for (guint i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_autofree char *name = NULL;

      g_assert_true (cir_puzzle_parse_name (good[i][0], &number));
      name = cir_puzzle_dup_name (number);
      g_assert_cmpstr (name, ==, good[i][1]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (cir_puzzle_parse_name (bad[i], &number));
}

static void
test_paused_call_has_not_finished (void)
{
  static const char *const answer[] = { "apple", "kiwi", "grape", "melon", "lime", "lemon" };
  g_autofree char *source = cir_puzzle_dup_source (32266);
  g_autoptr (CirTrace) trace = run_snippet (source);
  g_autoptr (CirQuestion) question = cir_question_new (trace, source);
  g_autofree char *explanation = NULL;
  CirOrder guess = { 0 };
  CirSlip slip;

  g_test_message ("%s", source);
  for (guint i = 0; i < G_N_ELEMENTS (answer); i++)
    while (!g_str_equal (cir_question_get_text (question, guess.lines[i]), answer[i]))
      guess.lines[i]++;
  g_assert_true (cir_question_find_slip (question, &guess, &slip));
  g_assert_cmpint (slip.mistake, ==, CIR_MISTAKE_ASYNC_BODY_STARTS_LATER);
  explanation = cir_precedence_explain (cir_question_get_graph (question),
                                        cir_question_get_index (question, slip.line),
                                        cir_question_get_index (question, slip.guessed), NULL);
  g_assert_nonnull (strstr (explanation, "“peel” starts at once and runs until it pauses"));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  for (guint i = 0; i < CIR_PUZZLE_N_SERIES * CIR_PUZZLE_N_LEVELS; i++)
    {
      g_autofree char *path = g_strdup_printf (
          "/puzzles/series-%u/level-%u", i / CIR_PUZZLE_N_LEVELS, i % CIR_PUZZLE_N_LEVELS + 1);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_level);
    }
  if (is_sampled (1))
    g_test_add_func ("/puzzles/node-agrees", test_node_agrees);
  g_test_add_func ("/puzzles/names", test_names);
  g_test_add_func ("/puzzles/numbers-keep-their-puzzles", test_numbers_keep_their_puzzles);
  g_test_add_func ("/puzzles/paused-call-has-not-finished", test_paused_call_has_not_finished);
  return g_test_run ();
}
