#include "snippet/cir-wrapping.h"

#include <string.h>

#define BYTE_ORDER_MARK 0xFEFF
#define MIN_FENCE 3

typedef enum
{
  BLOCK_CODE,
  BLOCK_MARKUP,
  BLOCK_STYLE,
  BLOCK_OTHER, /* such as a shell's commands */
  BLOCK_UNNAMED,
} BlockKind;

/* What lies between two fences. */
typedef struct
{
  BlockKind kind;
  const char *start;
  const char *end;
} Block;

static const char *
end_of_line (const char *line)
{
  return line + strcspn (line, "\r\n");
}

static const char *
next_line (const char *line)
{
  const char *end = end_of_line (line);

  return end + (g_str_has_prefix (end, "\r\n") ? 2 : *end != '\0');
}

static const char *
skip_blanks (const char *text)
{
  while (g_unichar_isspace (g_utf8_get_char (text)) || g_utf8_get_char (text) == BYTE_ORDER_MARK)
    text = g_utf8_next_char (text);
  return text;
}

static const char *
skip_indent (const char *line)
{
  while (*line != '\n' && *line != '\r' &&
         (g_unichar_isspace (g_utf8_get_char (line)) || g_utf8_get_char (line) == BYTE_ORDER_MARK))
    line = g_utf8_next_char (line);
  return line;
}

/* Returns: how many of @mark make @line a fence, or 0 */
static gsize
measure_fence (const char *line, char mark)
{
  const char *at = skip_indent (line);
  gsize length = 0;

  while (at[length] == mark)
    length++;
  if (length < MIN_FENCE || memchr (at + length, mark, end_of_line (at) - at - length) != NULL)
    return 0;
  return length;
}

static BlockKind
classify (const char *info)
{
  static const char *const scripts[] = {
    "js",     "javascript", "mjs", "cjs", "node", "nodejs", "es6",
    "script", "typescript", "jsx", "ts",  "tsx",  NULL,
  };
  const char *start = info + strspn (info, " \t{.");
  gsize length = 0;
  g_autofree char *name = NULL;

  while (g_ascii_isalnum (start[length]))
    length++;
  name = g_ascii_strdown (start, (gssize) length);
  if (length == 0)
    return BLOCK_UNNAMED;
  if (g_strv_contains (scripts, name))
    return BLOCK_CODE;
  if (g_str_equal (name, "html") || g_str_equal (name, "htm"))
    return BLOCK_MARKUP;
  return g_str_equal (name, "css") ? BLOCK_STYLE : BLOCK_OTHER;
}

/* A fence in a comment is documentation. */
static gboolean
is_in_code (const char *source, const char *line)
{
  g_autofree char *before = g_strndup (source, line - source);

  return cir_source_get_ending (before).inside != '/';
}

/* Returns: (nullable): the first line that is a fence. Tildes are also an operator, and a way to
 * underline in a template, so they count only at the top. */
static const char *
find_first_fence (const char *source, char *mark)
{
  const char *line = skip_blanks (source);

  *mark = '~';
  if (measure_fence (line, *mark) > 0 && strstr (next_line (line), "~~~") != NULL)
    return line;

  *mark = '`';
  if (strstr (source, "```") == NULL)
    return NULL;
  while (*line != '\0' && measure_fence (line, *mark) == 0)
    line = next_line (line);
  return *line != '\0' && is_in_code (source, line) ? line : NULL;
}

/* Returns: (transfer full) (element-type Block): none if @source is not Markdown */
static GArray *
find_blocks (const char *source)
{
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (Block));
  char mark;

  for (const char *line = find_first_fence (source, &mark); line != NULL && *line != '\0';
       line = next_line (line))
    {
      gsize length = measure_fence (line, mark);
      Block block = { .start = next_line (line) };

      if (length == 0)
        continue;
      /* Only the closing fence was copied. */
      if (blocks->len == 0 && *skip_blanks (skip_indent (line) + length) == '\0')
        block = (Block){ BLOCK_CODE, source, line };
      else
        {
          block.kind = classify (skip_indent (line) + length);
          for (line = block.start; *line != '\0' && measure_fence (line, mark) < length;)
            line = next_line (line);
          block.end = line;
        }
      g_array_append_val (blocks, block);
    }
  return blocks;
}

/* Beside named code, a block with no name is usually what it prints. */
static BlockKind
choose_kind (GArray *blocks)
{
  static const BlockKind preferred[] = { BLOCK_CODE, BLOCK_MARKUP, BLOCK_UNNAMED };

  for (gsize i = 0; i < G_N_ELEMENTS (preferred); i++)
    for (guint j = 0; j < blocks->len; j++)
      if (g_array_index (blocks, Block, j).kind == preferred[i])
        return preferred[i];
  return BLOCK_OTHER;
}

static void
blank (char *start, const char *end)
{
  for (; start < end; start++)
    if (*start != '\n' && *start != '\r')
      *start = ' ';
}

/* The `//` lines stay, since directives may be among them. */
static void
blank_prose (char *start, const char *end)
{
  for (char *line = start; line < end; line = (char *) next_line (line))
    if (!g_str_has_prefix (skip_indent (line), "//"))
      blank (line, end_of_line (line));
}

static void
add_to_page (GString *html, const Block *block)
{
  int length = (int) (block->end - block->start);

  if (html != NULL && block->kind == BLOCK_MARKUP)
    g_string_append_printf (html, "%.*s", length, block->start);
  else if (html != NULL && block->kind == BLOCK_STYLE)
    g_string_append_printf (html, "<style>%.*s</style>", length, block->start);
}

/* Returns: (nullable): where the markup starts, if only comments come before it */
static const char *
find_markup (const char *text)
{
  const char *start = skip_blanks (text);
  const char *at;

  while (g_str_has_prefix (start, "//"))
    start = skip_blanks (end_of_line (start));
  for (at = start; g_str_has_prefix (at, "<!--") && strstr (at, "-->") != NULL;)
    at = skip_blanks (strstr (at, "-->") + strlen ("-->"));

  /* A name in mixed case, such as `<App>`, is JSX's. */
  return *at == '<' && g_regex_match_simple ("<(?:[a-z]|[A-Z][A-Z0-9]*[\\s>]|"
                                             "(?i:!doctype|\\?xml|html|head|body|script)\\b)",
                                             at, G_REGEX_ANCHORED, 0)
             ? start
             : NULL;
}

static char *
dup_unfenced (const char *source, GString *html)
{
  char *code = g_strdup (source);
  g_autoptr (GArray) blocks = find_markup (source) == NULL ? find_blocks (source) : NULL;
  char *done = code;
  BlockKind kind;

  if (blocks == NULL || blocks->len == 0)
    return code;

  kind = choose_kind (blocks);
  for (guint i = 0; i < blocks->len; i++)
    {
      const Block *block = &g_array_index (blocks, Block, i);
      char *start = code + (block->start - source);

      blank_prose (done, start);
      done = code + (block->end - source);
      if (block->kind == kind)
        continue;
      blank (start, done);
      add_to_page (html, block);
    }
  blank_prose (done, done + strlen (done));
  return code;
}

char *
cir_wrapping_dup_code (const char *source, GString *html)
{
  char *code = dup_unfenced (source, html);
  const char *markup = find_markup (code);

  if (markup != NULL)
    blank (code, markup);
  return code;
}

char *
cir_wrapping_dup_unfenced (const char *source)
{
  return dup_unfenced (source, NULL);
}

gboolean
cir_wrapping_is_page (const char *source)
{
  g_autofree char *code = dup_unfenced (source, NULL);

  return find_markup (code) != NULL;
}

static GArray *
find_comments_of_page (const char *page)
{
  GArray *comments = g_array_new (FALSE, FALSE, sizeof (CirComment));
  guint number = 1;

  for (const char *line = page; *line != '\0'; line = next_line (line), number++)
    {
      const char *start = skip_indent (line);
      const char *end = end_of_line (start);
      const char *close = g_strrstr_len (start, end - start, "-->");
      CirComment comment = { start - page, end - page, number, FALSE, TRUE };

      if (g_str_has_prefix (start, "<!--") && close != NULL)
        comment.end = close + strlen ("-->") - page;
      else if (!g_str_has_prefix (start, "//"))
        continue;
      g_array_append_val (comments, comment);
    }
  return comments;
}

GArray *
cir_wrapping_find_line_comments (const char *source, gboolean is_page)
{
  g_autofree char *code = dup_unfenced (source, NULL);
  g_autoptr (GArray) all = is_page ? find_comments_of_page (code) : cir_comments_find (code);
  GArray *comments = g_array_new (FALSE, FALSE, sizeof (CirComment));

  for (guint i = 0; i < all->len; i++)
    if (!g_array_index (all, CirComment, i).block && g_array_index (all, CirComment, i).own_line)
      g_array_append_val (comments, g_array_index (all, CirComment, i));
  return comments;
}

static void
add_comments_of_script (GArray *comments, const char *page, int start, int end)
{
  g_autofree char *script = g_strndup (page + start, end - start);
  g_autoptr (GArray) found = cir_comments_find (script);

  for (guint i = 0; i < found->len; i++)
    {
      CirComment comment = g_array_index (found, CirComment, i);

      comment.start += start;
      comment.end += start;
      g_array_append_val (comments, comment);
    }
}

GArray *
cir_wrapping_find_comments (const char *source)
{
  g_autofree char *code = dup_unfenced (source, NULL);
  const char *markup = find_markup (code);
  g_autoptr (GRegex) parts = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  GArray *comments;

  if (markup == NULL)
    return cir_comments_find (code);

  comments = g_array_new (FALSE, FALSE, sizeof (CirComment));
  add_comments_of_script (comments, code, 0, (int) (markup - code));
  parts = g_regex_new ("<script\\b[^>]*>(.*?)(?:</script|\\z)|<!--.*?-->",
                       G_REGEX_CASELESS | G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
  for (g_regex_match_full (parts, code, -1, (int) (markup - code), 0, &match, NULL);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      gboolean is_script = g_match_info_get_match_count (match) > 1;
      int start;
      int end;

      g_match_info_fetch_pos (match, is_script ? 1 : 0, &start, &end);
      if (is_script)
        add_comments_of_script (comments, code, start, end);
      else
        g_array_append_vals (comments, &(CirComment){ start, end, 0, FALSE, TRUE }, 1);
    }
  return comments;
}
