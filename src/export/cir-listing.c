#include "export/cir-listing.h"

#include <string.h>

#include "snippet/cir-wrapping.h"

/* No page has room for more of one line. */
#define MAX_LINE_CHARS 1000

typedef enum
{
  TOKEN_PLAIN,
  TOKEN_COMMENT,
  TOKEN_STRING,
  TOKEN_NUMBER,
  TOKEN_KEYWORD,
} Token;

struct _CirListing
{
  char *source;
  guint8 *tokens; /* one for each byte */
  GArray *starts; /* of gsize: the offset of each line */
  guint width;
  const CirPalette *palette;
};

/* One group for each token from TOKEN_STRING on. */
static const char token_pattern[] =
    "(\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'|`(?:[^`\\\\]++|\\\\.)*+`)"
    "|(?<![\\w$])(\\d[\\w.]*|true\\b|false\\b|null\\b|undefined\\b)"
    "|(?<![\\w$.])(async|await|break|case|catch|class|const|continue|default|delete|do|else|export"
    "|extends|finally|for|function|if|import|in|instanceof|let|new|of|return|static|super|switch"
    "|this|throw|try|typeof|var|void|while|yield)(?![\\w$])";

/* Comments are blanked first, so that a quote inside one starts no string. */
static void
find_tokens (CirListing *self)
{
  g_autoptr (GRegex) regex = g_regex_new (token_pattern, G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
  g_autoptr (GArray) comments = cir_wrapping_find_comments (self->source);
  g_autofree char *code = g_strdup (self->source);
  g_autoptr (GMatchInfo) match = NULL;

  for (guint i = 0; i < comments->len; i++)
    {
      const CirComment *comment = &g_array_index (comments, CirComment, i);

      memset (code + comment->start, ' ', comment->end - comment->start);
      memset (self->tokens + comment->start, TOKEN_COMMENT, comment->end - comment->start);
    }

  for (g_regex_match (regex, code, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    for (Token token = TOKEN_STRING; token <= TOKEN_KEYWORD; token++)
      {
        int start, end;

        if (g_match_info_fetch_pos (match, (int) token - TOKEN_STRING + 1, &start, &end) &&
            start >= 0)
          memset (self->tokens + start, (int) token, end - start);
      }
}

static void
find_lines (CirListing *self)
{
  for (gsize start = 0; self->source[start] != '\0';)
    {
      gsize length = strcspn (self->source + start, "\r\n");

      g_array_append_val (self->starts, start);
      self->width =
          MAX (self->width, (guint) g_utf8_strlen (self->source + start, (gssize) length));
      start += length;
      start += self->source[start] == '\r';
      start += self->source[start] == '\n';
    }
}

static gboolean
is_marked (const CirRange *range, guint line, guint column)
{
  return range != NULL && line == range->line && column >= range->column &&
         (line < range->end_line || column < range->end_column);
}

static void
append_span (const CirListing *self, GString *markup, GString *text, Token token, gboolean marked)
{
  const CirPalette *palette = self->palette;
  const CirColor colors[] = {
    [TOKEN_PLAIN] = palette->text,
    [TOKEN_COMMENT] = palette->dim_text,
    [TOKEN_STRING] = palette->hues[CIR_HUE_RENDER].text,
    [TOKEN_NUMBER] = palette->hues[CIR_HUE_TASK].text,
    [TOKEN_KEYWORD] = palette->hues[CIR_HUE_MICROTASK].text,
  };
  g_autofree char *escaped = g_markup_escape_text (text->str, -1);

  g_string_append_printf (markup, "<span color='#%06x'", colors[token]);
  if (token == TOKEN_KEYWORD)
    g_string_append (markup, " weight='bold'");
  if (marked)
    g_string_append_printf (markup, " background='#%06x'", palette->marked_code);
  g_string_append_printf (markup, ">%s</span>", escaped);
  g_string_truncate (text, 0);
}

CirListing *
cir_listing_new (const char *source, const CirPalette *palette)
{
  CirListing *self = g_new0 (CirListing, 1);

  self->source = g_strdup (source);
  self->tokens = g_malloc0 (strlen (source) + 1);
  self->starts = g_array_new (FALSE, FALSE, sizeof (gsize));
  self->palette = palette;
  find_tokens (self);
  find_lines (self);
  return self;
}

void
cir_listing_free (CirListing *self)
{
  g_array_unref (self->starts);
  g_free (self->tokens);
  g_free (self->source);
  g_free (self);
}

guint
cir_listing_get_n_lines (const CirListing *self)
{
  return self->starts->len;
}

guint
cir_listing_get_width (const CirListing *self)
{
  return self->width;
}

char *
cir_listing_dup_line (const CirListing *self, guint line, const CirRange *marked)
{
  const char *at = self->source + g_array_index (self->starts, gsize, line - 1);
  const char *end = at + strcspn (at, "\r\n");
  g_autoptr (GString) text = g_string_new (NULL);
  GString *markup = g_string_new (NULL);

  for (guint column = 1; at < end && column <= MAX_LINE_CHARS; column++)
    {
      const char *next = g_utf8_next_char (at);
      Token token = self->tokens[at - self->source];
      gboolean lit = is_marked (marked, line, column);

      if (*at == '\t')
        g_string_append (text, "  ");
      else
        g_string_append_len (text, at, next - at);
      if (next == end || column == MAX_LINE_CHARS || self->tokens[next - self->source] != token ||
          is_marked (marked, line, column + 1) != lit)
        append_span (self, markup, text, token, lit);
      at = next;
    }
  return g_string_free (markup, FALSE);
}
