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
  Bracket bracket;
  guint line;
} Opening;

typedef struct
{
  const char *source;
  const char *at;
  guint line;
  guint last_code_line;
  gboolean wants_value; /* a slash here opens a regular expression rather than dividing */
  gboolean wants_condition;
  char inside;           /* the text ended in a literal or a comment that began with this */
  GArray *brackets;      /* of Opening */
  GArray *comments;      /* (nullable) */
  CirWordFunc word_func; /* (nullable) */
  gpointer word_data;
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
  return *self->at == *text && strncmp (self->at, text, strlen (text)) == 0;
}

static gboolean
is_blank (gunichar c)
{
  return g_unichar_isspace (c) || c == BYTE_ORDER_MARK;
}

gboolean
cir_is_word_character (gunichar c)
{
  return (c < 0x80 ? g_ascii_isalnum (c) : g_unichar_isalnum (c)) || c == '_' || c == '$';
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
    }
  else
    skip_line (self);

  if (*self->at == '\0')
    self->inside = '/';
  else if (comment.block)
    self->at += strlen ("*/");

  comment.end = self->at - self->source;
  if (self->comments != NULL)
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
  else if (*self->at == '\0')
    self->inside = delimiter;
  self->wants_value = FALSE;
}

static void
open_bracket (Scanner *self, Bracket bracket)
{
  Opening opening = { bracket, self->line };

  g_array_append_val (self->brackets, opening);
  self->wants_value = TRUE;
}

/* Goes to the end of the template, or into its next `${`. */
static void
skip_template_text (Scanner *self)
{
  while (*self->at != '\0' && *self->at != '`' && !looking_at (self, "${"))
    advance_in_literal (self);

  self->wants_value = FALSE;
  if (*self->at == '\0')
    self->inside = '`';
  else if (*self->at == '$')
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
      bracket = g_array_index (self->brackets, Opening, self->brackets->len - 1).bracket;
      g_array_set_size (self->brackets, self->brackets->len - 1);
    }

  if (bracket == BRACKET_TEMPLATE)
    skip_template_text (self);
  else
    self->wants_value = closer == '}' || bracket == BRACKET_CONDITION;
}

static gboolean
is_among (const char *const *words, const char *word, gsize length)
{
  for (; *words != NULL; words++)
    if (**words == *word && strncmp (*words, word, length) == 0 && (*words)[length] == '\0')
      return TRUE;
  return FALSE;
}

static void
read_word (Scanner *self)
{
  const char *start = self->at;
  gboolean is_property = start > self->source && start[-1] == '.';
  gsize length;

  while (cir_is_word_character (g_utf8_get_char (self->at)))
    self->at = g_utf8_next_char (self->at);

  length = self->at - start;
  if (self->word_func != NULL)
    self->word_func (start, length, is_property, self->word_data);
  self->wants_value = !is_property && is_among (words_before_value, start, length);
  self->wants_condition = !is_property && is_among (words_before_condition, start, length);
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

/* @scanner says what to collect on the way. */
static CirEnding
scan (const char *source, Scanner scanner)
{
  g_autoptr (GArray) brackets = g_array_new (FALSE, FALSE, sizeof (Opening));

  scanner.source = scanner.at = source;
  scanner.line = 1;
  scanner.wants_value = TRUE;
  scanner.brackets = brackets;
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
          if (cir_is_word_character (c))
            read_word (&scanner);
          else
            read_symbol (&scanner);
          scanner.last_code_line = scanner.line;
        }
    }
  return (CirEnding){
    .inside = scanner.inside,
    .depth = brackets->len,
    .open_line = brackets->len > 0 ? g_array_index (brackets, Opening, brackets->len - 1).line : 0,
  };
}

GArray *
cir_comments_find (const char *source)
{
  GArray *comments = g_array_new (FALSE, FALSE, sizeof (CirComment));

  scan (source, (Scanner){ .comments = comments });
  return comments;
}

CirEnding
cir_source_get_ending (const char *source)
{
  return scan (source, (Scanner){ 0 });
}

void
cir_source_foreach_word (const char *source, CirWordFunc func, gpointer data)
{
  scan (source, (Scanner){ .word_func = func, .word_data = data });
}

char
cir_get_closer (gunichar opener)
{
  static const char closers[] = { ['('] = ')', ['['] = ']', ['{'] = '}' };

  return (char) (opener < sizeof closers ? closers[opener] : '\0');
}
