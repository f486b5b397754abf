/* The verdicts form a tree, which the player walks down with the texts of the guess. A guess
 * matters only for as long as it agrees with the truth or with some mistake, so the tree is small.
 */
#include "config.h"

#include "export/web/cir-web-question.h"

#include <glib/gi18n.h>

#include "activities/predict/cir-question.h"

#define MAX_CARD_CHARS 200

typedef struct
{
  CirHandout *handout;
  CirWebData *data;
  const CirQuestion *question;
  guint n_lines;
  guint n_cards;
} Tree;

/* Returns: the first card with the same text, which stands for them all */
static guint
find_twin (const Tree *tree, guint card)
{
  guint twin = 0;

  while (!g_str_equal (cir_question_get_text (tree->question, twin),
                       cir_question_get_text (tree->question, card)))
    twin++;
  return twin;
}

static gboolean
is_believed (const Tree *tree, const CirOrder *guess, guint length)
{
  for (CirMistake mistake = CIR_MISTAKE_NONE; mistake < CIR_N_MISTAKES; mistake++)
    {
      const CirOrder *belief = cir_question_get_belief (tree->question, mistake);
      guint agreed = 0;

      while (agreed < length &&
             find_twin (tree, belief->lines[agreed]) == find_twin (tree, guess->lines[agreed]))
        agreed++;
      if (agreed == length)
        return TRUE;
    }
  return FALSE;
}

static int
add_verdict (const Tree *tree, const CirOrder *guess)
{
  CirSlip slip = { .line = tree->n_lines - 1 };
  gboolean wrong = cir_question_find_slip (tree->question, guess, &slip);
  g_autofree char *outcome = wrong ? cir_question_dup_outcome (tree->question, &slip)
                                   : g_strdup (_ ("✓ That is the true order."));
  g_autofree char *explanation =
      wrong ? cir_question_dup_explanation (tree->question, &slip)
            : g_strdup (_ ("Step through the run to see how it comes about."));
  g_autofree char *mistake = slip.mistake != CIR_MISTAKE_NONE
                                 ? g_strconcat (cir_mistake_get_name (slip.mistake), ".", NULL)
                                 : NULL;

  return cir_web_data_add (
      tree->data, CIR_WEB_VERDICTS, "[%d,%u,%d,%d,%d,%d]", !wrong,
      cir_steps_find (tree->handout->steps, cir_question_get_index (tree->question, slip.line)),
      cir_web_data_add_string (tree->data, outcome),
      cir_web_data_add_string (tree->data, explanation),
      cir_web_data_add_string (tree->data, mistake),
      cir_web_data_add_string (tree->data,
                               mistake != NULL ? cir_mistake_get_correction (slip.mistake) : NULL));
}

static void
swap (CirOrder *order, guint one, guint other)
{
  guint card = order->lines[one];

  order->lines[one] = order->lines[other];
  order->lines[other] = card;
}

/* @guess: all the cards, of which the first @length are chosen
 * Returns: a verdict's index, or an object with a branch for each text that may come next */
static char *
dup_branch (const Tree *tree, CirOrder guess, guint length)
{
  g_autoptr (GString) branches = g_string_new (NULL);
  g_autofree char *first = NULL;
  gboolean met[CIR_QUESTION_MAX_CARDS] = { FALSE };
  gboolean alike = TRUE;

  if (length == tree->n_lines || !is_believed (tree, &guess, length))
    return g_strdup_printf ("%d", add_verdict (tree, &guess));

  for (guint i = length; i < tree->n_cards; i++)
    {
      guint twin = find_twin (tree, guess.lines[i]);
      g_autofree char *branch = NULL;
      CirOrder longer = guess;

      if (met[twin])
        continue;
      met[twin] = TRUE;
      swap (&longer, length, i);
      branch = dup_branch (tree, longer, length + 1);
      cir_web_list_add (branches, "\"%u\":%s", twin, branch);
      alike = alike && *branch != '{' && (first == NULL || g_str_equal (first, branch));
      if (first == NULL)
        first = g_steal_pointer (&branch);
    }
  return alike ? g_steal_pointer (&first) : g_strdup_printf ("{%s}", branches->str);
}

static void
append_cards (const Tree *tree, GString *cards)
{
  for (guint i = 0; i < tree->n_cards; i++)
    {
      guint card = cir_question_get_shuffled (tree->question)->lines[i];
      g_autofree char *text =
          cir_text_shorten (cir_question_get_text (tree->question, card), MAX_CARD_CHARS);

      cir_web_list_add (cards, "[%u,%d]", find_twin (tree, card),
                        cir_web_data_add_string (
                            tree->data, *g_strstrip (text) != '\0' ? text : _ ("(empty line)")));
    }
}

static char *
dup_hint (const Tree *tree)
{
  guint n_printed = cir_question_get_n_printed (tree->question);
  GString *hint = g_string_new (NULL);

  if (n_printed > tree->n_lines)
    g_string_printf (
        hint,
        ngettext ("The console has %u line. These are the first that each call prints.",
                  "The console has %u lines. These are the first that each call prints.",
                  n_printed),
        n_printed);
  if (tree->n_cards > tree->n_lines)
    g_string_append_printf (hint, " %s", _ ("Some of these are never printed."));
  return g_string_free (hint, FALSE);
}

char *
cir_web_question_dup_json (CirHandout *handout, CirWebData *data)
{
  g_autoptr (CirQuestion) question = cir_question_new (handout->trace, handout->run->source);
  Tree tree = { handout, data, question, cir_question_get_n_lines (question),
                cir_question_get_n_cards (question) };
  g_autoptr (GString) cards = g_string_new (NULL);
  g_autofree char *hint = NULL;
  g_autofree char *root = NULL;

  /* The question is about the whole run, and so a range of it could not show the answer. */
  if (!cir_question_can_ask (question) || handout->first > 1 ||
      handout->last < cir_steps_get_last (handout->steps))
    return g_strdup ("null");

  append_cards (&tree, cards);
  hint = dup_hint (&tree);
  root = dup_branch (&tree, *cir_question_get_shuffled (question), 0);
  return g_strdup_printf ("{\"lines\":%u,\"hint\":%d,\"cards\":[%s],\"tree\":%s}", tree.n_lines,
                          cir_web_data_add_string (data, hint), cards->str, root);
}
