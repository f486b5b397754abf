/* Simulated learners practise, and the typed answer is read. */
#include "helpers.h"

#include "activities/predict/cir-practice.h"
#include "activities/predict/cir-probes.h"
#include "activities/predict/cir-typed-order.h"

#define N_TO_NAME 10
#define N_LATER 8

static CirPractice *
new_practice (CirPuzzleSeries series, guint32 seed)
{
  g_autoptr (CirProgress) progress = cir_progress_new (NULL);
  CirPractice *practice = cir_practice_new (progress, seed);

  g_object_set (practice, "node", series == CIR_PUZZLE_NODE, NULL);
  return practice;
}

static CirQuestion *
ask (const char *source)
{
  g_autoptr (CirTrace) trace = run_snippet (source);

  return cir_question_new (trace, source);
}

/* Answers the next puzzle as a believer in @held. Returns: whether the puzzle tested @watched */
static gboolean
answer (CirPractice *practice, CirMistake held, CirMistake watched)
{
  g_autofree char *source = cir_puzzle_dup_source (cir_practice_pick (practice));
  g_autoptr (CirQuestion) question = ask (source);

  cir_practice_record (practice, question, cir_question_get_belief (question, held));
  return cir_question_tests (question, watched);
}

static void
test_learner (gconstpointer data)
{
  CirMistake held = GPOINTER_TO_UINT (data) % CIR_N_MISTAKES;
  g_autoptr (CirPractice) practice =
      new_practice (GPOINTER_TO_UINT (data) / CIR_N_MISTAKES, GPOINTER_TO_UINT (data));
  guint n_dealt = 0;
  guint n_tested = 0;

  while (cir_practice_get_standing (practice, held).n_made == 0)
    {
      g_assert_cmpuint (++n_dealt, <=, N_TO_NAME);
      answer (practice, held, held);
    }
  for (guint i = 0; i < N_LATER; i++)
    n_tested += answer (practice, held, held);
  g_test_message ("Named at puzzle %u; %u of the next %d test it", n_dealt, n_tested, N_LATER);
  g_assert_cmpuint (n_tested, >=, N_LATER * 3 / 4);

  /* Once they learn the rule, it is soon mastered. */
  for (guint i = 0; i < 2 * CIR_PRACTICE_MASTERY; i++)
    answer (practice, CIR_MISTAKE_NONE, held);
  g_assert_cmpuint (cir_practice_get_standing (practice, held).streak, >=, CIR_PRACTICE_MASTERY);
}

static void
test_all_is_mastered (void)
{
  g_autoptr (CirPractice) practice = new_practice (CIR_PUZZLE_BROWSER, 1);

  for (guint i = 0; i < 20; i++)
    answer (practice, CIR_MISTAKE_NONE, CIR_MISTAKE_NONE);
  for (CirMistake mistake = CIR_MISTAKE_NONE + 1; mistake < CIR_N_MISTAKES; mistake++)
    {
      CirStanding standing = cir_practice_get_standing (practice, mistake);

      g_assert_cmpint (standing.streak >= CIR_PRACTICE_MASTERY, ==,
                       cir_practice_covers (practice, mistake));
      g_assert_cmpuint (standing.n_made, ==, 0);
      g_assert_cmpuint (cir_probes_get_level (CIR_PUZZLE_BROWSER, mistake) +
                            cir_probes_get_level (CIR_PUZZLE_NODE, mistake),
                        >, 0);
    }
}

static void
test_is_remembered (void)
{
  CirPractice *practice = new_practice (CIR_PUZZLE_BROWSER, 1);

  while (!answer (practice, CIR_MISTAKE_ZERO_IS_NOW, CIR_MISTAKE_ZERO_IS_NOW))
    continue;
  g_object_set (practice, "typed", TRUE, NULL);
  g_object_unref (practice);

  practice = new_practice (CIR_PUZZLE_BROWSER, 2);
  g_assert_true (cir_practice_is_typed (practice));
  g_assert_cmpuint (cir_practice_get_standing (practice, CIR_MISTAKE_ZERO_IS_NOW).n_made, ==, 1);
  g_assert_cmphex (
      cir_puzzle_list_probed (cir_practice_pick (practice)) & 1U << CIR_MISTAKE_ZERO_IS_NOW, !=, 0);
  cir_practice_forget (practice);
  g_assert_cmpuint (cir_practice_get_standing (practice, CIR_MISTAKE_ZERO_IS_NOW).n_made, ==, 0);
  g_object_unref (practice);
}

static void
test_typed (void)
{
  static const char *const rows[][2] = {
    { "maçã\nmaçã verde\n2\n2\n", "right" },
    { "  MACA\r\n\r\n\"Maçã  verde\"\r\n2\r\n2", "right" },
    { "'maçã', maca verde; 2 2", "right" },
    { "maçã verde\nmaçã\n2\n2", "wrong" },
    { "maçã\nmaçã verde\n0\n1", "wrong" },
    { "maçã\n<b>%s\n2\n2", "This code does not print “<b>%s”. Look again at what it logs." },
    { "2 2 2", "This code does not print “2” that many times." },
    { "maçã", "This code prints 4 lines, and your answer has 1." },
    { "maçã\nmaçã verde\n0 1 2 2", "This code prints 4 lines, and your answer has 6." },
    { "", "This code prints 4 lines, and your answer has 0." },
  };
  g_autoptr (CirQuestion) question =
      ask ("for (var i = 0; i < 2; i++) setTimeout(() => console.log(i));\n"
           "console.log('maçã'); console.log('maçã verde');");
  g_autoptr (CirQuestion) by_case = ask ("console.log('a'); console.log('A');");
  g_autoptr (CirQuestion) blank = ask ("console.log('a'); console.log('');");

  g_assert_false (cir_typed_order_suits (by_case));
  g_assert_false (cir_typed_order_suits (blank));
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (GError) error = NULL;
      CirOrder order;
      const char *result = !cir_typed_order_read (question, rows[i][0], &order, &error)
                               ? error->message
                           : cir_question_count_right (question, &order) == 4 ? "right"
                                                                              : "wrong";

      g_assert_cmpstr (result, ==, rows[i][1]);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/practice/typed", test_typed);
  g_test_add_func ("/practice/is-remembered", test_is_remembered);
  g_test_add_func ("/practice/all-is-mastered", test_all_is_mastered);
  for (CirPuzzleSeries series = CIR_PUZZLE_BROWSER; series <= CIR_PUZZLE_NODE; series++)
    for (CirMistake mistake = CIR_MISTAKE_NONE + 1; mistake < CIR_N_MISTAKES; mistake++)
      {
        g_autofree char *path =
            g_strdup_printf ("/practice/%s/%s", series == CIR_PUZZLE_NODE ? "node" : "browser",
                             cir_mistake_get_id (mistake));

        if (cir_probes_get_level (series, mistake) > 0 && is_sampled (mistake))
          g_test_add_data_func (path, GUINT_TO_POINTER (series * CIR_N_MISTAKES + mistake),
                                test_learner);
      }
  return g_test_run ();
}
