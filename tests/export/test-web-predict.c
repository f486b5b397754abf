/* Compares the exported page's verdicts, in Chromium, with the question's own. */
#include "activities/common/cir-dice.h"
#include "activities/predict/cir-question.h"
#include "page-rig.h"

#define GUESSES 40

/* @dealt: places among the shuffled cards */
static void
assert_verdict (const CirQuestion *question, CirSteps *steps, const CirOrder *dealt)
{
  guint n_lines = cir_question_get_n_lines (question);
  g_autoptr (GString) keys = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autofree char *expression = NULL;
  CirSlip slip = { .line = n_lines - 1 };
  CirOrder guess = { 0 };

  for (guint i = 0; i < n_lines; i++)
    {
      guess.lines[i] = cir_question_get_shuffled (question)->lines[dealt->lines[i]];
      g_string_append_printf (keys, "all('#cards button')[%u].click(), ", dealt->lines[i]);
    }
  if (cir_question_find_slip (question, &guess, &slip))
    {
      g_autofree char *outcome = cir_question_dup_outcome (question, &slip);
      g_autofree char *explanation = cir_question_dup_explanation (question, &slip);

      g_string_printf (expected, "%s %s", outcome, explanation);
    }
  else
    g_string_assign (expected,
                     "✓ That is the true order. Step through the run to see how it comes about.");
  if (slip.mistake != CIR_MISTAKE_NONE)
    g_string_append_printf (expected, "%s. %s", cir_mistake_get_name (slip.mistake),
                            cir_mistake_get_correction (slip.mistake));
  g_string_append_printf (expected, ",%u",
                          cir_steps_find (steps, cir_question_get_index (question, slip.line)));

  expression = g_strdup_printf (
      "(click('#predict'), %s click('#check'), [text('#verdict-text'), look().step])", keys->str);
  assert_value (expression, expected->str);
}

/* Tries what each mistake expects, and then guesses that stray from those at some place. */
static void
test_predict (gconstpointer id)
{
  g_autoptr (CirExportRun) run = export_lesson (id);
  g_autoptr (CirQuestion) question = cir_question_new (run->trace, run->source);
  g_autoptr (CirSteps) steps = cir_steps_new (run->trace, CIR_DETAIL_NORMAL);
  guint n_cards = cir_question_get_n_cards (question);
  guint n_lines = cir_question_get_n_lines (question);
  CirDice dice = { 17 };

  open_page (&phone);
  for (guint i = 0; i < GUESSES; i++)
    {
      const CirOrder *belief = cir_question_get_belief (question, i % CIR_N_MISTAKES);
      guint kept = i < CIR_N_MISTAKES ? n_lines : cir_dice_roll (&dice, n_lines);
      guint rest = kept;
      CirOrder dealt = { 0 };

      for (guint card = 0; card < n_cards; card++)
        {
          guint place = 0;

          while (place < kept &&
                 belief->lines[place] != cir_question_get_shuffled (question)->lines[card])
            place++;
          dealt.lines[place < kept ? place : rest++] = card;
        }
      if (kept < n_cards)
        cir_dice_shuffle (&dice, dealt.lines + kept, n_cards - kept);
      assert_verdict (question, steps, &dealt);
    }
}

static void
test_predict_gives_nothing_away (void)
{
  g_autoptr (CirExportRun) run = cir_export_run_new (
      NULL, "setTimeout(() => console.log('b'));\nconsole.log('a'); // Output: a, b\n",
      CIR_RUNTIME_BROWSER, NULL);

  export_run (run, 0, 0);
  open_page (&desktop);
  chromium_press (browser, "End");
  chromium_press (browser, "p");
  assert_value (
      "[/Output/.test(document.body.innerText), ...['#stage', '#console', '#sentence'].map(shows)]",
      "false,false,false,false");
  chromium_press (browser, "a");
  chromium_press (browser, "Backspace");
  chromium_press (browser, "B");
  assert_value ("text('#slots samp')", "a");
  chromium_press (browser, "Escape");
  assert_value ("[/Output/.test(document.body.innerText), shows('#stage')]", "true,true");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/web-predict/two-chains", "two-chains", test_predict);
  g_test_add_data_func ("/web-predict/var-and-let", "var-and-let", test_predict);
  g_test_add_func ("/web-predict/gives-nothing-away", test_predict_gives_nothing_away);
  return run_page_tests ();
}
