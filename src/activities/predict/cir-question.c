#include "config.h"

#include "activities/predict/cir-question.h"

#include <glib/gi18n.h>

#include "activities/common/cir-dice.h"
#include "activities/predict/cir-mistake-replay.h"
#include "activities/predict/cir-precedence.h"
#include "scheduler/cir-ansi.h"
#include "scheduler/cir-text.h"

#define MAX_QUOTE_CHARS 28

struct _CirQuestion
{
  CirJobGraph *graph;
  guint n_printed;
  guint n_lines;
  guint n_cards;
  guint logs[CIR_QUESTION_MAX_CARDS];
  char *texts[CIR_QUESTION_MAX_LINES];
  const CirMisreading *decoys[CIR_QUESTION_MAX_CARDS];
  GArray *misreadings;
  CirOrder beliefs[CIR_N_MISTAKES]; /* the first is the truth */
  CirOrder shuffled;
  CirOption options[CIR_QUESTION_MAX_OPTIONS];
  guint n_options;
};

/* Takes at most @quota lines from each console call. Returns: whether they all fitted */
static gboolean
choose_lines (CirQuestion *self, CirTrace *trace, const GArray *logs, guint quota)
{
  self->n_lines = 0;
  for (guint i = 0; i < logs->len; i++)
    {
      const CirRange *call = &cir_trace_get (trace, g_array_index (logs, guint, i))->range;
      guint taken = 0;

      for (guint line = 0; line < self->n_lines; line++)
        taken += memcmp (&cir_trace_get (trace, self->logs[line])->range, call, sizeof *call) == 0;
      if (taken >= quota)
        continue;
      if (self->n_lines == CIR_QUESTION_MAX_LINES)
        return FALSE;
      self->logs[self->n_lines++] = g_array_index (logs, guint, i);
    }
  return TRUE;
}

/* Whether the lines go on into the folded rounds of a loop, where no value is known. */
static gboolean
outruns_values (const CirQuestion *self)
{
  for (guint i = 0; i < self->misreadings->len; i++)
    if (g_array_index (self->misreadings, CirMisreading, i).text == NULL)
      return TRUE;
  return FALSE;
}

static void
read_console (CirQuestion *self, CirTrace *trace, const char *source)
{
  g_autoptr (GArray) logs = g_array_new (FALSE, FALSE, sizeof (guint));
  guint quota = CIR_QUESTION_MAX_LINES;

  /* Real threads have no fixed order between them, so nothing is asked about those. */
  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    if (cir_trace_get (trace, i)->kind == CIR_KIND_LOG && cir_trace_get_n_workers (trace) == 0)
      g_array_append_val (logs, i);
  self->n_printed = logs->len;

  for (; self->misreadings == NULL; quota--)
    if (choose_lines (self, trace, logs, quota) || quota == 1)
      {
        self->misreadings = cir_misreadings_list (trace, source, self->logs, self->n_lines);
        if (outruns_values (self) && quota > 1)
          g_clear_pointer (&self->misreadings, g_array_unref);
      }

  self->n_cards = self->n_lines;
  for (guint line = 0; line < self->n_lines; line++)
    self->texts[line] = cir_ansi_dup_plain (cir_trace_get (trace, self->logs[line])->text);
}

static gboolean
same_text (const CirQuestion *self, guint line, guint other)
{
  return g_str_equal (cir_question_get_text (self, line), cir_question_get_text (self, other));
}

/* Returns: how many lines the two orders start with in common */
static guint
count_agreement (const CirQuestion *self, const CirOrder *one, const CirOrder *other)
{
  guint count = 0;

  while (count < self->n_lines && same_text (self, one->lines[count], other->lines[count]))
    count++;
  return count;
}

static gboolean
same_output (const CirQuestion *self, const CirOrder *one, const CirOrder *other)
{
  return count_agreement (self, one, other) == self->n_lines;
}

static const CirMisreading *
find_misreading (const CirQuestion *self, CirMistake mistake, guint line)
{
  for (guint i = 0; i < self->misreadings->len; i++)
    {
      const CirMisreading *misreading = &g_array_index (self->misreadings, CirMisreading, i);

      if (misreading->mistake == mistake && misreading->line == line && misreading->text != NULL)
        return misreading;
    }
  return NULL;
}

/* Returns: the first card with @text that is not yet @used, or one past the last */
static guint
find_card (const CirQuestion *self, const char *text, const gboolean *used)
{
  guint card = 0;

  while (card < self->n_cards &&
         (used[card] || !g_str_equal (cir_question_get_text (self, card), text)))
    card++;
  return card;
}

/* Puts the values that @mistake changes into its belief, adding the decoys that this takes. With
 * no room for them all, the belief is dropped: half of it would be nobody's. */
static void
change_values (CirQuestion *self, CirMistake mistake)
{
  gboolean used[CIR_QUESTION_MAX_CARDS] = { FALSE };
  guint *lines = self->beliefs[mistake].lines;
  guint n_cards = self->n_cards;

  for (guint place = 0; place < self->n_lines; place++)
    used[lines[place]] = find_misreading (self, mistake, lines[place]) == NULL;

  for (guint place = 0; place < self->n_lines; place++)
    {
      const CirMisreading *misreading = find_misreading (self, mistake, lines[place]);
      guint card;

      if (misreading == NULL)
        continue;
      card = find_card (self, misreading->text, used);
      if (card == CIR_QUESTION_MAX_CARDS)
        {
          self->n_cards = n_cards;
          self->beliefs[mistake] = self->beliefs[CIR_MISTAKE_NONE];
          return;
        }
      if (card == self->n_cards)
        {
          self->decoys[card] = misreading;
          self->logs[self->n_cards++] = self->logs[misreading->line];
        }
      used[card] = TRUE;
      lines[place] = card;
    }
}

static void
replay_beliefs (CirQuestion *self)
{
  g_autoptr (GArray) outline = cir_outline_new (self->graph, self->logs, self->n_lines);
  CirOrder unchanged = { 0 };

  for (guint i = 0; i < self->n_lines; i++)
    self->beliefs[CIR_MISTAKE_NONE].lines[i] = i;
  cir_mistake_replay (self->graph, outline, CIR_MISTAKE_NONE, unchanged.lines, self->n_lines);

  for (CirMistake mistake = CIR_MISTAKE_NONE + 1; mistake < CIR_N_MISTAKES; mistake++)
    {
      CirOrder *belief = &self->beliefs[mistake];

      /* Where the replay itself is off, that is no mistake's doing. */
      cir_mistake_replay (self->graph, outline, mistake, belief->lines, self->n_lines);
      if (same_output (self, belief, &unchanged))
        *belief = self->beliefs[CIR_MISTAKE_NONE];
      change_values (self, mistake);
    }
}

static void
add_option (CirQuestion *self, const CirOrder *order, CirMistake mistake)
{
  if (self->n_options == CIR_QUESTION_MAX_OPTIONS)
    return;
  for (guint i = 0; i < self->n_options; i++)
    if (same_output (self, order, &self->options[i].order))
      return;
  self->options[self->n_options] = (CirOption){ *order, self->n_options == 0, mistake };
  self->n_options++;
}

static void
choose_options (CirQuestion *self, CirDice *dice)
{
  CirOption right;
  guint place;

  /* The right answer's letter depends on how many options there are, and teachers write it down.
   * To keep it, ASYNC_BODY_STARTS_LATER and those after it only replace a shuffled order. */
  for (CirMistake mistake = CIR_MISTAKE_NONE; mistake < CIR_N_MISTAKES; mistake++)
    if (mistake < CIR_MISTAKE_ASYNC_BODY_STARTS_LATER || self->n_options == 1)
      add_option (self, &self->beliefs[mistake], mistake);
  if (self->n_options == 1)
    add_option (self, &self->shuffled, CIR_MISTAKE_NONE);

  place = cir_dice_roll (dice, self->n_options);
  right = self->options[0];
  self->options[0] = self->options[place];
  self->options[place] = right;
}

/* Numbers the lines of equal text in rising order, as the console would have printed them. */
static CirOrder
renumber (const CirQuestion *self, const CirOrder *order)
{
  gboolean used[CIR_QUESTION_MAX_CARDS] = { FALSE };
  CirOrder result = { 0 };

  for (guint place = 0; place < self->n_lines; place++)
    {
      result.lines[place] =
          find_card (self, cir_question_get_text (self, order->lines[place]), used);
      used[result.lines[place]] = TRUE;
    }
  return result;
}

/* Whether a believer also goes from the line before @slip to the guessed one, with the right one
 * still to come. Learners seldom make a mistake at every chance, so earlier lines may differ. */
static gboolean
would_slip (const CirQuestion *self, const CirOrder *belief, const CirSlip *slip)
{
  CirOrder order = renumber (self, belief);

  /* A decoy tells whose it is wherever it stands. */
  for (guint place = 0; slip->guessed >= self->n_lines && place < self->n_lines; place++)
    if (order.lines[place] == slip->guessed)
      return TRUE;

  for (guint place = 0; place < self->n_lines && order.lines[place] != slip->line; place++)
    if (order.lines[place] == slip->guessed)
      return place == 0 ? slip->line == 0 : order.lines[place - 1] + 1 == slip->line;
  return FALSE;
}

/* Returns: the mistake that explains @slip and, after it, the most of @guess */
static CirMistake
diagnose (const CirQuestion *self, const CirOrder *guess, const CirSlip *slip)
{
  CirMistake best = CIR_MISTAKE_NONE;
  guint best_score = 0;

  for (CirMistake mistake = CIR_MISTAKE_NONE + 1; mistake < CIR_N_MISTAKES; mistake++)
    {
      guint score = 1 + count_agreement (self, guess, &self->beliefs[mistake]);

      if (score > best_score && would_slip (self, &self->beliefs[mistake], slip))
        {
          best = mistake;
          best_score = score;
        }
    }
  return best;
}

CirQuestion *
cir_question_new (CirTrace *trace, const char *source)
{
  CirQuestion *self = g_new0 (CirQuestion, 1);
  CirDice dice = { 0 };

  read_console (self, trace, source);
  self->graph =
      cir_job_graph_new (trace, self->n_lines > 0 ? self->logs[self->n_lines - 1] + 1 : 0);
  if (self->n_lines > 0)
    replay_beliefs (self);
  if (!cir_question_can_ask (self))
    return self;

  /* The seed leaves the texts out, so that a snippet and its translation are asked alike. */
  for (guint i = 0; i < self->n_lines; i++)
    dice.state = dice.state * 31 + cir_trace_get (trace, self->logs[i])->range.line;
  for (guint card = 0; card < self->n_cards; card++)
    self->shuffled.lines[card] = card;
  while (same_output (self, &self->shuffled, &self->beliefs[CIR_MISTAKE_NONE]))
    cir_dice_shuffle (&dice, self->shuffled.lines, self->n_cards);

  choose_options (self, &dice);
  return self;
}

void
cir_question_free (CirQuestion *self)
{
  for (guint line = 0; line < self->n_lines; line++)
    g_free (self->texts[line]);
  g_array_unref (self->misreadings);
  cir_job_graph_free (self->graph);
  g_free (self);
}

const CirJobGraph *
cir_question_get_graph (const CirQuestion *self)
{
  return self->graph;
}

guint
cir_question_get_n_lines (const CirQuestion *self)
{
  return self->n_lines;
}

guint
cir_question_get_n_cards (const CirQuestion *self)
{
  return self->n_cards;
}

guint
cir_question_get_n_printed (const CirQuestion *self)
{
  return self->n_printed;
}

const char *
cir_question_get_text (const CirQuestion *self, guint line)
{
  return line < self->n_lines ? self->texts[line] : self->decoys[line]->text;
}

const CirMisreading *
cir_question_get_misreading (const CirQuestion *self, guint line)
{
  return self->decoys[line];
}

guint
cir_question_get_index (const CirQuestion *self, guint line)
{
  return self->logs[line];
}

gboolean
cir_question_can_ask (const CirQuestion *self)
{
  for (guint line = 1; line < self->n_cards; line++)
    if (!same_text (self, line, 0))
      return TRUE;
  return FALSE;
}

const CirOrder *
cir_question_get_shuffled (const CirQuestion *self)
{
  return &self->shuffled;
}

const CirOrder *
cir_question_get_belief (const CirQuestion *self, CirMistake mistake)
{
  return &self->beliefs[mistake];
}

const CirOption *
cir_question_get_options (const CirQuestion *self, guint *n_options)
{
  *n_options = self->n_options;
  return self->options;
}

guint
cir_question_count_right (const CirQuestion *self, const CirOrder *order)
{
  return count_agreement (self, order, &self->beliefs[CIR_MISTAKE_NONE]);
}

gboolean
cir_question_tests (const CirQuestion *self, CirMistake mistake)
{
  return cir_question_count_right (self, &self->beliefs[mistake]) < self->n_lines;
}

gboolean
cir_question_find_slip (const CirQuestion *self, const CirOrder *guess, CirSlip *slip)
{
  guint line = cir_question_count_right (self, guess);

  if (line == self->n_lines)
    return FALSE;

  slip->line = line;
  slip->guessed = renumber (self, guess).lines[line];
  slip->mistake = diagnose (self, guess, slip);
  return TRUE;
}

char *
cir_question_dup_outcome (const CirQuestion *self, const CirSlip *slip)
{
  g_autofree char *actual =
      cir_text_shorten (cir_question_get_text (self, slip->line), MAX_QUOTE_CHARS);
  g_autofree char *guessed =
      cir_text_shorten (cir_question_get_text (self, slip->guessed), MAX_QUOTE_CHARS);

  return g_strdup_printf (_ ("✗ Printed line %u is “%s”, not “%s”."), slip->line + 1, actual,
                          guessed);
}

char *
cir_question_dup_explanation (const CirQuestion *self, const CirSlip *slip)
{
  const CirMisreading *decoy = self->decoys[slip->guessed];

  if (decoy != NULL)
    return g_strdup_printf (_ ("When the call on line %u prints, “%s” holds %s, not %s."),
                            cir_trace_get (self->graph->trace, self->logs[decoy->line])->range.line,
                            decoy->name, decoy->held != NULL ? decoy->held : "undefined",
                            decoy->believed != NULL ? decoy->believed : "undefined");

  return cir_precedence_explain (self->graph, self->logs[slip->line], self->logs[slip->guessed],
                                 NULL);
}
