#include "config.h"

#include "activities/predict/cir-typed-order.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "scheduler/cir-text.h"

#define MAX_QUOTE_CHARS 28
#define SEPARATORS " \t\r\n,;\"'`"

/* Returns: the words of @text in small plain letters, each with a space after it */
static char *
dup_words (const char *text)
{
  g_autofree char *plain = g_str_to_ascii (text, "C");
  g_autofree char *small = g_utf8_casefold (strchr (plain, '?') == NULL ? plain : text, -1);
  g_auto (GStrv) words = g_strsplit_set (small, SEPARATORS, -1);
  GString *joined = g_string_new (NULL);

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      g_string_append_printf (joined, "%s ", *word);
  return g_string_free (joined, FALSE);
}

static GPtrArray *
list_cards (const CirQuestion *question)
{
  GPtrArray *cards = g_ptr_array_new_with_free_func (g_free);

  for (guint card = 0; card < cir_question_get_n_cards (question); card++)
    g_ptr_array_add (cards, dup_words (cir_question_get_text (question, card)));
  return cards;
}

/* Returns: the longest card that @words starts with, one not yet @used if there is a choice, or -1
 */
static int
match_card (GPtrArray *cards, const char *words, const gboolean *used)
{
  gsize best_score = 0;
  int best = -1;

  for (guint card = 0; card < cards->len; card++)
    {
      gsize score = 2 * strlen (cards->pdata[card]) + !used[card];

      if (score > best_score && g_str_has_prefix (words, cards->pdata[card]))
        {
          best = (int) card;
          best_score = score;
        }
    }
  return best;
}

static gboolean
refuse (GError **error, const char *format, const char *text)
{
  g_autofree char *quote = cir_text_shorten (text, MAX_QUOTE_CHARS);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, format, quote);
  return FALSE;
}

typedef struct
{
  const CirQuestion *question;
  GPtrArray *cards;
  gboolean used[CIR_QUESTION_MAX_CARDS];
  CirOrder order;
  guint n_placed;
} Reader;

static gboolean
read_line (Reader *self, const char *line, GError **error)
{
  g_autofree char *words = dup_words (line);

  for (char *rest = words; *rest != '\0';)
    {
      int card = match_card (self->cards, rest, self->used);

      if (card < 0)
        return refuse (error, _ ("This code does not print “%s”. Look again at what it logs."),
                       g_strchomp (rest));
      if (self->used[card])
        return refuse (error, _ ("This code does not print “%s” that many times."),
                       cir_question_get_text (self->question, (guint) card));
      self->used[card] = TRUE;
      self->order.lines[self->n_placed++] = (guint) card;
      rest += strlen (self->cards->pdata[card]);
    }
  return TRUE;
}

gboolean
cir_typed_order_suits (const CirQuestion *question)
{
  g_autoptr (GPtrArray) cards = list_cards (question);

  for (guint card = 0; card < cards->len; card++)
    {
      const char *text = cir_question_get_text (question, card);
      guint twin;

      g_ptr_array_find_with_equal_func (cards, cards->pdata[card], g_str_equal, &twin);
      if (*(char *) cards->pdata[card] == '\0' || strchr (text, '\n') != NULL ||
          !g_str_equal (text, cir_question_get_text (question, twin)))
        return FALSE;
    }
  return cir_question_get_n_printed (question) == cir_question_get_n_lines (question);
}

gboolean
cir_typed_order_read (const CirQuestion *question,
                      const char *text,
                      CirOrder *order,
                      GError **error)
{
  g_autoptr (GPtrArray) cards = list_cards (question);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  guint n_lines = cir_question_get_n_lines (question);
  Reader reader = { .question = question, .cards = cards };

  g_return_val_if_fail (cir_typed_order_suits (question), FALSE);

  for (char **line = lines; *line != NULL; line++)
    if (!read_line (&reader, *line, error))
      return FALSE;
  *order = reader.order;
  if (reader.n_placed == n_lines)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               ngettext ("This code prints %u line, and your answer has %u.",
                         "This code prints %u lines, and your answer has %u.", n_lines),
               n_lines, reader.n_placed);
  return FALSE;
}
