#include "diagnostics/cir-source.h"

#include <string.h>

#include "snippet/cir-comments.h"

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
  g_autofree char *pattern = g_strconcat ("^\\s*//\\s*@\\s*", name, "\\b", NULL);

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

char *
cir_source_add_directive (const char *source, const char *directive)
{
  g_autofree char *line = g_strconcat ("// @", directive, NULL);

  return insert_lines (source, skip_directives (source), line);
}

char *
cir_source_prepend (const char *source, const char *code)
{
  g_autofree char *lines = g_strconcat (code, "\n", NULL);
  const char *at = skip_directives (source);
  const char *first = cir_source_find_code (source);

  /* That only counts as the first statement. */
  if (g_str_has_prefix (first, "'use strict'") || g_str_has_prefix (first, "\"use strict\""))
    at = next_line (first);
  while (*at == '\n')
    at++;
  return insert_lines (source, at, lines);
}

char *
cir_source_append (const char *source, const char *code)
{
  g_autofree char *text = g_strchomp (g_strdup (source));

  return g_strdup_printf ("%s\n\n%s\n", text, code);
}

static GString *
remove_runtime_lines (const char *source)
{
  g_autoptr (GArray) comments = cir_comments_find (source);
  GString *text = g_string_new (source);

  for (guint i = comments->len; i-- > 0;)
    {
      const CirComment *comment = &g_array_index (comments, CirComment, i);
      const char *start = source + comment->start;
      const char *end = comment->own_line ? next_line (start) : source + comment->end;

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
