#include "diagnostics/cir-source.h"

#include <string.h>

#include "snippet/cir-wrapping.h"

static const char *
next_line (const char *text)
{
  const char *end = text + strcspn (text, "\n");

  return *end != '\0' ? end + 1 : end;
}

static const char *
skip_shebang (const char *source)
{
  return g_str_has_prefix (source, "#!") ? next_line (source) : source;
}

static const char *
skip_spaces (const char *text)
{
  while (g_unichar_isspace (g_utf8_get_char (text)) || g_utf8_get_char (text) == 0xfeff)
    text = g_utf8_next_char (text);
  return text;
}

/* Whether @text starts with a `// @` comment whose name matches the pattern @name. */
static gboolean
starts_directive (const char *text, const char *name)
{
  g_autofree char *line = g_strndup (text, next_line (text) - text);
  g_autofree char *pattern = g_strconcat ("^\\s*(?://|<!--)\\s*@\\s*", name, "\\b", NULL);

  return g_regex_match_simple (pattern, line, G_REGEX_CASELESS, 0);
}

static const char *
skip_directives (const char *source)
{
  const char *end = skip_shebang (source);

  while (starts_directive (skip_spaces (end), "\\w+"))
    end = next_line (skip_spaces (end));
  return end;
}

static char *
insert_lines (const char *source, const char *at, const char *lines)
{
  GString *text = g_string_new_len (source, at - source);

  if (at > source && at[-1] != '\n')
    g_string_append_c (text, '\n');
  g_string_append_printf (text, "%s\n%s", lines, at);
  return g_string_free (text, FALSE);
}

const char *
cir_source_find (const char *source, guint line, guint column)
{
  for (guint i = 1; i < line && *source != '\0'; i++)
    source = next_line (source);
  for (guint i = 1; i < column && *source != '\0' && *source != '\n'; i++)
    source = g_utf8_next_char (source);
  return source;
}

const char *
cir_source_find_code (const char *source)
{
  g_autoptr (GArray) comments = cir_comments_find (source);
  const char *code = skip_spaces (skip_shebang (source));

  for (guint i = 0; i < comments->len; i++)
    if (source + g_array_index (comments, CirComment, i).start == code)
      code = skip_spaces (source + g_array_index (comments, CirComment, i).end);
  return code;
}

static const char *
start_of_line (const char *source, const char *at)
{
  while (at > source && at[-1] != '\n')
    at--;
  return at;
}

/* Returns: where the first script of the page @source starts its line, or else the page's end */
static const char *
find_first_script (const char *source, const char *code)
{
  g_autofree char *lower = g_ascii_strdown (code, -1);
  const char *script = strstr (lower, "<script");
  const char *line = script != NULL ? start_of_line (lower, script) : NULL;

  if (script == NULL)
    return source + strlen (g_strchomp (lower));
  return source + ((skip_spaces (line) == script ? line : script) - lower);
}

char *
cir_source_add_directive (const char *source, const char *directive)
{
  /* A browser would show a `//` line above a page. */
  g_autofree char *line = *skip_spaces (source) == '<' && cir_wrapping_is_page (source)
                              ? g_strconcat ("<!-- @", directive, " -->", NULL)
                              : g_strconcat ("// @", directive, NULL);

  return insert_lines (source, skip_directives (source), line);
}

char *
cir_source_add_markup (const char *source, const char *markup)
{
  g_autofree char *code = cir_wrapping_dup_unfenced (source);
  g_autofree char *directive = g_strconcat ("html ", markup, NULL);

  if (cir_wrapping_is_page (source))
    return insert_lines (source, find_first_script (source, code), markup);
  return cir_source_add_directive (source, directive);
}

char *
cir_source_prepend (const char *source, const char *code)
{
  g_autofree char *unfenced = cir_wrapping_dup_unfenced (source);
  g_autofree char *lines = NULL;
  const char *first = source + (cir_source_find_code (unfenced) - unfenced);
  const char *at =
      g_str_equal (source, unfenced) ? skip_directives (source) : start_of_line (source, first);

  if (cir_wrapping_is_page (source))
    {
      lines = g_strconcat ("<script>\n", code, "\n</script>", NULL);
      return cir_source_add_markup (source, lines);
    }

  /* That only counts as the first statement. */
  if (g_str_has_prefix (first, "'use strict'") || g_str_has_prefix (first, "\"use strict\""))
    at = next_line (first);
  while (*at == '\n')
    at++;
  lines = g_strconcat (code, "\n", NULL);
  return insert_lines (source, at, lines);
}

char *
cir_source_append (const char *source, const char *code)
{
  g_autofree char *unfenced = cir_wrapping_dup_unfenced (source);
  int length = (int) strlen (g_strchomp (unfenced));
  const char *rest = skip_spaces (source + length);

  return g_strdup_printf (cir_wrapping_is_page (source) ? "%.*s\n<script>%s</script>\n%s"
                                                        : "%.*s\n\n%s\n%s",
                          length, source, code, rest);
}

static GString *
remove_runtime_lines (const char *source)
{
  g_autoptr (GArray) comments = cir_wrapping_find_comments (source);
  GString *text = g_string_new (source);

  for (guint i = comments->len; i-- > 0;)
    {
      const CirComment *comment = &g_array_index (comments, CirComment, i);
      const char *start = source + comment->start;
      const char *end =
          comment->own_line && *start == '/' ? next_line (start) : source + comment->end;

      if (comment->block || !starts_directive (start, "runtime"))
        continue;
      while (start > source && (start[-1] == ' ' || start[-1] == '\t'))
        start--;
      g_string_erase (text, start - source, end - start);
    }
  return text;
}

char *
cir_source_set_runtime (const char *source, CirRuntime runtime)
{
  g_autoptr (GString) text = remove_runtime_lines (source);

  if (runtime == CIR_RUNTIME_BROWSER)
    return g_strdup (text->str);
  return insert_lines (text->str, skip_shebang (text->str), "// @runtime node");
}
