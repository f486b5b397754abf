#include "config.h"

#include "scheduler/cir-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "scheduler/cir-ansi.h"

#define MAX_NAME_CHARS 36
#define MAX_QUOTE_CHARS 60

/* Stands on both sides of a name. Shortening removes it from the learner's text. */
#define NAME_MARK "\x01"

struct _CirStringPool
{
  GStringChunk *pieces;
};

char *
cir_text_shorten (const char *text, guint max_chars)
{
  GString *out = g_string_new (NULL);
  gboolean gap = FALSE;
  gsize cut = 0;
  guint n_chars = 0;

  for (const char *c = text != NULL ? text : ""; *(c = cir_ansi_skip (c, NULL)) != '\0';
       c = g_utf8_next_char (c))
    {
      gunichar character = g_utf8_get_char (c);

      if (g_unichar_isspace (character) || g_unichar_iscntrl (character))
        {
          gap = n_chars > 0;
          continue;
        }
      if (n_chars < max_chars)
        cut = out->len;
      n_chars += gap ? 2 : 1;
      if (n_chars > max_chars)
        {
          g_string_truncate (out, cut);
          g_string_append (out, "…");
          break;
        }
      if (gap)
        g_string_append_c (out, ' ');
      g_string_append_unichar (out, character);
      gap = FALSE;
    }
  return g_string_free (out, FALSE);
}

char *
cir_text_dup_time (double ms)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  char *tenths;

  g_ascii_formatd (digits, sizeof digits, "%.1f", MAX (ms, 0) + 0.0);
  tenths = strchr (digits, '.');
  if (tenths != NULL)
    *tenths++ = '\0';
  if (tenths == NULL || *tenths == '0')
    return g_strdup_printf ("%s ms", digits);
  /* Translators: whole milliseconds, the decimal mark, then tenths. */
  return g_strdup_printf (_ ("%s.%s ms"), digits, tenths);
}

char *
cir_text_finish (const char *sentence, CirTextStyle style)
{
  static const char *const name_formats[] = {
    [CIR_TEXT_PLAIN] = "`%s`",
    [CIR_TEXT_QUOTED] = "“%s”",
    [CIR_TEXT_MARKUP] = "<b>%s</b>",
  };
  g_auto (GStrv) parts = g_strsplit (sentence, NAME_MARK, -1);
  GString *out = g_string_new (NULL);

  for (guint i = 0; parts[i] != NULL; i++)
    {
      g_autofree char *part =
          style == CIR_TEXT_MARKUP ? g_markup_escape_text (parts[i], -1) : g_strdup (parts[i]);

      /* As in Markdown, so that a template literal does not seem to end the name. */
      if (i % 2 == 1 && style == CIR_TEXT_PLAIN && strchr (part, '`') != NULL)
        g_string_append_printf (out, "`` %s ``", part);
      else
        g_string_append_printf (out, i % 2 == 1 ? name_formats[style] : "%s", part);
    }
  return g_string_free (out, FALSE);
}

CirStringPool *
cir_string_pool_new (void)
{
  CirStringPool *self = g_new (CirStringPool, 1);

  self->pieces = g_string_chunk_new (512);
  return self;
}

void
cir_string_pool_free (CirStringPool *self)
{
  g_string_chunk_free (self->pieces);
  g_free (self);
}

const char *
cir_string_pool_take (CirStringPool *self, char *piece)
{
  const char *kept = g_string_chunk_insert (self->pieces, piece);

  g_free (piece);
  return kept;
}

const char *
cir_string_pool_printf (CirStringPool *self, const char *format, ...)
{
  va_list args;
  char *piece;

  va_start (args, format);
  piece = g_strdup_vprintf (format, args);
  va_end (args);
  return cir_string_pool_take (self, piece);
}

const char *
cir_string_pool_name (CirStringPool *self, const char *code)
{
  g_autofree char *name = cir_text_shorten (code, MAX_NAME_CHARS);

  return cir_string_pool_printf (self, NAME_MARK "%s" NAME_MARK, name);
}

const char *
cir_string_pool_quote (CirStringPool *self, const char *text)
{
  return cir_string_pool_take (self, cir_text_shorten (text, MAX_QUOTE_CHARS));
}

const char *
cir_string_pool_time (CirStringPool *self, double ms)
{
  return cir_string_pool_take (self, cir_text_dup_time (ms));
}
