#include "config.h"

#include "exam/cir-exam-item.h"

#include <glib/gi18n.h>

#define MAX_SWAPS 40

static void
add_option (CirExamItem *self,
            const CirQuestion *question,
            const CirOrder *order,
            CirMistake mistake)
{
  g_autoptr (GString) console = g_string_new (NULL);

  for (guint place = 0; place < cir_question_get_n_lines (question); place++)
    g_string_append_printf (console, "%s%s", place > 0 ? "\n" : "",
                            cir_question_get_text (question, order->lines[place]));

  for (guint i = 0; i < self->n_options; i++)
    if (g_str_equal (self->options[i].console, console->str))
      return;
  if (self->n_options < CIR_EXAM_MAX_OPTIONS)
    self->options[self->n_options++] = (CirExamOption){ g_strdup (console->str), mistake };
}

static void
add_mistakes (CirExamItem *self, const CirQuestion *question, CirDice *dice)
{
  guint mistakes[CIR_N_MISTAKES];

  for (guint i = 0; i < CIR_N_MISTAKES; i++)
    mistakes[i] = i;
  cir_dice_shuffle (dice, mistakes, CIR_N_MISTAKES);

  /* Where two mistakes print the same, the option takes the name that Predict would give. */
  for (guint i = 0; i < CIR_N_MISTAKES; i++)
    {
      const CirOrder *belief = cir_question_get_belief (question, mistakes[i]);
      CirSlip slip;

      if (cir_question_find_slip (question, belief, &slip))
        add_option (self, question, belief, slip.mistake);
    }
}

/* They start from any option, or the right one would be the one that all others resemble. */
static void
add_near_misses (CirExamItem *self, const CirQuestion *question, CirDice *dice)
{
  guint n_lines = cir_question_get_n_lines (question);

  for (guint i = 0; i < MAX_SWAPS && n_lines > 1 && self->n_options < CIR_EXAM_MAX_OPTIONS; i++)
    {
      CirMistake like = self->options[cir_dice_roll (dice, self->n_options)].mistake;
      CirOrder order = *cir_question_get_belief (question, like);
      guint width = MIN (2 + i / 10, n_lines);

      cir_dice_shuffle (dice, order.lines + cir_dice_roll (dice, n_lines - width + 1), width);
      add_option (self, question, &order, CIR_MISTAKE_NONE);
    }
}

static void
shuffle_options (CirExamItem *self, CirDice *dice)
{
  CirExamOption options[CIR_EXAM_MAX_OPTIONS];
  guint order[CIR_EXAM_MAX_OPTIONS] = { 0, 1, 2, 3 };

  memcpy (options, self->options, sizeof options);
  cir_dice_shuffle (dice, order, self->n_options);
  for (guint i = 0; i < self->n_options; i++)
    {
      self->options[i] = options[order[i]];
      if (order[i] == 0)
        self->right = i;
    }
}

CirExamItem *
cir_exam_item_new (const CirExamSource *source, guint slot, CirDice *dice)
{
  CirExamItem *self = g_new0 (CirExamItem, 1);
  const CirQuestion *question = source->question;

  self->name = g_strdup (source->name);
  self->code = g_strdup (source->code);
  self->runtime = source->runtime;
  self->slot = slot;
  self->n_lines = cir_question_get_n_lines (question);

  add_option (self, question, cir_question_get_belief (question, CIR_MISTAKE_NONE),
              CIR_MISTAKE_NONE);
  add_mistakes (self, question, dice);
  self->n_named = self->n_options - 1;
  add_near_misses (self, question, dice);
  shuffle_options (self, dice);
  return self;
}

void
cir_exam_item_free (CirExamItem *self)
{
  for (guint i = 0; i < self->n_options; i++)
    g_free (self->options[i].console);
  g_free (self->name);
  g_free (self->code);
  g_free (self);
}

const char *
cir_exam_item_get_prompt (const CirExamItem *self)
{
  return self->runtime == CIR_RUNTIME_NODE ? _ ("What does this code print in Node.js?")
                                           : _ ("What does this code print in a browser?");
}
