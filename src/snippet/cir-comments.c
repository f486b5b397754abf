#include "snippet/cir-comments.h"

#include <string.h>

#define BYTE_ORDER_MARK 0xFEFF

/* What an open bracket belongs to, which decides how to go on once it is closed. */
typedef enum
{
  BRACKET_PLAIN,
  BRACKET_CONDITION,
  BRACKET_TEMPLATE,
} Bracket;

typedef struct
{
  const char *source;
  const char *at;
  guint line;
  guint last_code_line;
  gboolean wants_value; /* a slash here opens a regular expression rather than dividing */
  gboolean wants_condition;
  GByteArray *brackets;
  GArray *comments;
} Scanner;

static const char *const words_before_value[] = {
  "await", "case",   "delete", "do",     "else", "in",    "instanceof",
  "of",    "return", "throw",  "typeof", "void", "yield", NULL,
};
static const char *const words_before_condition[] = { "for", "if", "while", NULL };

static gboolean
at_line_end (const Scanner *self)
{
  return *self->at == '\0' || *self->at == '\n' || *self->at == '\r';
}

static gboolean
looking_at (const Scanner *self, const char *text)
{
  return strncmp (self->at, text, strlen (text)) == 0;
}

static gboolean
is_blank (gunichar c)
{
  return g_unichar_isspace (c) || c == BYTE_ORDER_MARK;
}

static gboolean
is_word_character (gunichar c)
{
  return g_unichar_isalnum (c) || c == '_' || c == '$';
}

/* Moves over one character, a CRLF counting as one. */
static void
advance (Scanner *self)
{
  if (*self->at == '\0')
    return;
  if (at_line_end (self))
    self->line++;
  self->at = looking_at (self, "\r\n") ? self->at + 2 : g_utf8_next_char (self->at);
}

static void
advance_in_literal (Scanner *self)
{
  if (*self->at == '\\')
    advance (self);
  advance (self);
}

static void
skip_line (Scanner *self)
{
  self->at += strcspn (self->at, "\r\n");
}

static void
read_comment (Scanner *self)
{
  CirComment comment = {
    .start = self->at - self->source,
    .line = self->line,
    .block = self->at[1] == '*',
    .own_line = self->last_code_line != self->line,
  };

  self->at += 2;
  if (comment.block)
    {
      while (*self->at != '\0' && !looking_at (self, "*/"))
        advance (self);
      advance (self);
      advance (self);
    }
  else
    skip_line (self);

  comment.end = self->at - self->source;
  g_array_append_val (self->comments, comment);
}

/* An unclosed string or regular expression ends with its line, so one slip spoils no more. */
static void
skip_literal (Scanner *self, char delimiter)
{
  gboolean in_class = FALSE;

  while (!at_line_end (self) && (in_class || *self->at != delimiter))
    {
      if (delimiter == '/' && (*self->at == '[' || *self->at == ']'))
        in_class = *self->at == '[';
      advance_in_literal (self);
    }
  if (*self->at == delimiter)
    advance (self);
  self->wants_value = FALSE;
}

static void
open_bracket (Scanner *self, Bracket bracket)
{
  guint8 byte = bracket;

  g_byte_array_append (self->brackets, &byte, 1);
  self->wants_value = TRUE;
}

/* Goes to the end of the template, or into its next `${`. */
static void
skip_template_text (Scanner *self)
{
  while (*self->at != '\0' && *self->at != '`' && !looking_at (self, "${"))
    advance_in_literal (self);

  self->wants_value = FALSE;
  if (*self->at == '$')
    {
      advance (self);
      open_bracket (self, BRACKET_TEMPLATE);
    }
  advance (self);
}

static void
close_bracket (Scanner *self, char closer)
{
  Bracket bracket = BRACKET_PLAIN;

  if (self->brackets->len > 0)
    {
      bracket = self->brackets->data[self->brackets->len - 1];
      g_byte_array_set_size (self->brackets, self->brackets->len - 1);
    }

  if (bracket == BRACKET_TEMPLATE)
    skip_template_text (self);
  else
    self->wants_value = closer == '}' || bracket == BRACKET_CONDITION;
}

static void
read_word (Scanner *self)
{
  const char *start = self->at;
  gboolean is_property = start > self->source && start[-1] == '.';
  g_autofree char *word = NULL;

  while (is_word_character (g_utf8_get_char (self->at)))
    advance (self);

  word = g_strndup (start, self->at - start);
  self->wants_value = !is_property && g_strv_contains (words_before_value, word);
  self->wants_condition = !is_property && g_strv_contains (words_before_condition, word);
}

static void
read_symbol (Scanner *self)
{
  char symbol = *self->at;

  advance (self);
  if (symbol == '"' || symbol == '\'' || (symbol == '/' && self->wants_value))
    skip_literal (self, symbol);
  else if (symbol == '`')
    skip_template_text (self);
  else if (symbol == '(' || symbol == '{' || symbol == '[')
    open_bracket (self, self->wants_condition ? BRACKET_CONDITION : BRACKET_PLAIN);
  else if (symbol == ')' || symbol == '}' || symbol == ']')
    close_bracket (self, symbol);
  else if ((symbol == '+' || symbol == '-') && *self->at == symbol)
    advance (self);
  else
    self->wants_value = TRUE;
  self->wants_condition = FALSE;
}

GArray *
cir_comments_find (const char *source)
{
  g_autoptr (GByteArray) brackets = g_byte_array_new ();
  Scanner scanner = {
    .source = source,
    .at = source,
    .line = 1,
    .wants_value = TRUE,
    .brackets = brackets,
    .comments = g_array_new (FALSE, FALSE, sizeof (CirComment)),
  };

  while (*scanner.at != '\0')
    {
      gunichar c = g_utf8_get_char (scanner.at);

      if (is_blank (c))
        advance (&scanner);
      else if (looking_at (&scanner, "//") || looking_at (&scanner, "/*"))
        read_comment (&scanner);
      else if (looking_at (&scanner, "#!"))
        skip_line (&scanner);
      else
        {
          if (is_word_character (c))
            read_word (&scanner);
          else
            read_symbol (&scanner);
          scanner.last_code_line = scanner.line;
        }
    }
  return scanner.comments;
}
