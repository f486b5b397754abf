#include "config.h"

#include "diagnostics/cir-paste.h"

#include <glib/gi18n.h>
#include <string.h>

#include "snippet/cir-wrapping.h"

#define DIGITS "0123456789"
#define NO_BREAK_SPACE "\u00A0"
#define MAX_NUMBER_DIGITS 6

/* How far around an error a pattern is sought. */
#define CONTEXT_BYTES 400

#define PROMPT "^\\s*(?:>{1,3}|›|»|❯)(?:\\s|$|(?=[\\w$]))"
#define CONTINUATION "^\\s*(?:\\.{3,}|\\|)(?:\\s|$)"

#define TYPE                                                                                       \
  "(?:(?:string|number|boolean|void|any|unknown|never|object|bigint|symbol|undefined|null"         \
  "|readonly|keyof|typeof)\\b|[A-Z][\\w$]*|\\([^()]*\\)\\s*=>|\\[\\s*(?:string|number|[A-Z])"      \
  "|\\{\\s*[\\w$]+\\??\\s*:\\s*(?:string|number|boolean|any|[A-Z]))"
#define TYPE_ARGUMENTS "<\\s*" TYPE "[^;()]*>"

/* Each must cover the place of the error, so that a mistake is not blamed on a look-alike. */
static const char *const typescript[] = {
  "\\??\\s*:\\s*(?=" TYPE ")",
  "\\b(?:const|let|var)\\s+(?:[\\w$]+|\\{[^{}]*\\}|\\[[^\\]]*\\])\\s*!?:\\s*\\S",
  "(?<=[{;\\n])\\s*[\\w$#]+[?!]?\\s*:\\s*" TYPE "[\\w$<>[\\]| ]*(?:;|=(?!=))",
  "\\)\\s*:\\s*(?=[\\w${[(])",
  "\\b(?:interface|enum|namespace)\\s+[\\w$]+[^{};=]*\\{",
  "\\btype\\s+[\\w$]+\\s*(?:<[^=]*>\\s*)?=",
  "\\b(?:import|export)\\s+(?:\\{\\s*)?type\\s+[\\w${*]",
  "\\b(?:declare\\s+(?:const|let|var|function|class|module|global)|abstract\\s+class)\\b",
  "\\b(?:private|protected|public|readonly|override)\\s+[\\w$#]+",
  "\\b(?:as|satisfies|implements)\\s+(?:const\\b|" TYPE ")",
  "[\\w$]" TYPE_ARGUMENTS "\\s*(?:\\(\\s*\\)?|\\{|extends\\b)",
  "<[A-Z]\\w*(?:,[^<>]*|\\s+extends\\s[^<>]*)?>\\([^()]*:",
  "(?<=[\\w$)\\]])!\\s*[.,;)[]",
  NULL,
};

/* Markup that starts a statement is a page's. Anywhere else it is a value. */
static const char *const markup[] = { "(?m)^[ \\t]*</script|^<(?i:!doctype|/?[a-z][a-z0-9]*[\\s>])",
                                      NULL };
static const char *const jsx[] = { "<(?:>|[A-Za-z][\\w.-]*(?:\\s*/?>|\\s+[\\w{]))", NULL };

static gboolean
is_blank_or_comment (const char *line)
{
  return g_regex_match_simple ("^\\s*(?://|$)", line, 0, 0);
}

static const char *
skip_gap (const char *text, guint most)
{
  for (guint i = 0; i < most && g_unichar_isspace (g_utf8_get_char (text)); i++)
    text = g_utf8_next_char (text);
  return text;
}

/* Returns: (nullable): what follows @number, and its dot or bar, if @line starts with it */
static const char *
skip_number (const char *line, guint number)
{
  g_autofree char *digits = g_strdup_printf ("%u", number);
  const char *at = skip_gap (line, G_MAXUINT);

  while (at[0] == '0' && g_ascii_isdigit (at[1]))
    at++;
  if (!g_str_has_prefix (at, digits))
    return NULL;
  at += strlen (digits);
  if (*skip_gap (at, 1) == '|')
    return skip_gap (at, 1) + 1;
  /* Against the number, a dot or a bracket may be the code's own. */
  return *at != '\0' && strchr (".:)", *at) != NULL &&
                 (at[1] == '\0' || skip_gap (at + 1, 1) > at + 1)
             ? at + 1
             : at;
}

/* Sets each of @rests to what follows its line's number, if it has the next one.
 * Returns: whether the lines are numbered, in front or each on a line of its own */
static gboolean
find_numbers (GStrv lines, const char **rests)
{
  guint n_numbered = 0;
  guint n_alone = 0;
  guint n_others = 0;
  guint first = 0;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *start = skip_gap (lines[i], G_MAXUINT);
      gsize n_digits = strspn (start, DIGITS);

      if (n_numbered == 0 && n_digits > 0 && n_digits <= MAX_NUMBER_DIGITS)
        first = (guint) g_ascii_strtoull (start, NULL, 10);
      rests[i] = skip_number (lines[i], first + n_numbered);
      n_numbered += rests[i] != NULL;
      n_alone += rests[i] != NULL && *skip_gap (rests[i], G_MAXUINT) == '\0';
      n_others += rests[i] == NULL && !is_blank_or_comment (lines[i]);
    }
  if (n_numbered == 1)
    return first == 1 && n_others == 0 && n_alone == 0;
  return n_numbered > 1 &&
         (n_alone == n_numbered ? n_others <= n_numbered : n_others * 4 <= n_numbered);
}

/* @lines and @code_lines: the text as it is, and with Markdown blanked */
static char *
dup_without_numbers (GStrv lines, GStrv code_lines)
{
  guint n_lines = g_strv_length (lines);
  g_autofree const char **rests = g_new0 (const char *, n_lines + 1);
  guint gap = G_MAXUINT;
  GString *text;

  if (!find_numbers (code_lines, rests))
    return NULL;
  for (guint i = 0; i < n_lines; i++)
    if (rests[i] != NULL && *skip_gap (rests[i], G_MAXUINT) != '\0')
      gap = MIN (gap, (guint) g_utf8_pointer_to_offset (rests[i], skip_gap (rests[i], G_MAXUINT)));

  text = g_string_new (NULL);
  for (guint i = 0; i < n_lines; i++)
    if (rests[i] == NULL || gap != G_MAXUINT)
      g_string_append_printf (text, "%s%s", rests[i] != NULL ? skip_gap (rests[i], gap) : lines[i],
                              i + 1 < n_lines ? "\n" : "");
  return g_string_free (text, FALSE);
}

/* Returns: (nullable): what follows the match of @mark in @line */
static const char *
skip_mark (GRegex *mark, const char *line)
{
  g_autoptr (GMatchInfo) match = NULL;
  int end;

  return g_regex_match (mark, line, 0, &match) && g_match_info_fetch_pos (match, 0, NULL, &end)
             ? line + end
             : NULL;
}

static gboolean
is_complete (const char *entry)
{
  CirEnding ending = cir_source_get_ending (entry);

  return ending.depth == 0 && ending.inside == '\0';
}

/* What the console answered becomes comments, so that nothing is lost. */
static char *
dup_without_prompts (GStrv lines, GStrv code_lines)
{
  g_autoptr (GRegex) prompt = g_regex_new (PROMPT, 0, 0, NULL);
  g_autoptr (GRegex) continuation = g_regex_new (CONTINUATION, 0, 0, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean is_answer = TRUE;
  gsize entry = 0;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *line = code_lines[i];
      const char *typed = skip_mark (prompt, line);
      const char *more = skip_mark (continuation, line);

      if (typed != NULL && (is_answer || is_complete (text->str + entry)))
        entry = text->len;
      if (typed != NULL)
        is_answer = FALSE;
      else if (!is_answer && more == NULL && !is_blank_or_comment (line))
        is_answer = skip_gap (line, 1) == line && is_complete (text->str + entry);

      if (is_answer && !is_blank_or_comment (line))
        g_string_append_printf (text, "// %s", line);
      else
        g_string_append (text, typed != NULL ? typed : more != NULL ? more : lines[i]);
      if (lines[i + 1] != NULL)
        g_string_append_c (text, '\n');
    }
  return g_strdup (text->str);
}

/* A `>` may also start a line in the middle of a comparison. */
static gboolean
starts_with_prompt (GStrv code_lines)
{
  guint i = 0;

  while (code_lines[i] != NULL &&
         (is_blank_or_comment (code_lines[i]) ||
          g_regex_match_simple ("^(?:\\S*\\$ node|Welcome to Node|Type \"\\.help)", code_lines[i],
                                0, 0)))
    i++;
  return code_lines[i] != NULL && g_regex_match_simple (PROMPT, code_lines[i], 0, 0);
}

static gboolean
covers (const char *const *patterns, const char *code, const char *place)
{
  const char *from = place - MIN (place - code, CONTEXT_BYTES);
  g_autofree char *near = g_strndup (from, place - from + CONTEXT_BYTES);

  /* Web pages and slides turn spaces into no-break ones. */
  for (char *space; (space = strstr (near, NO_BREAK_SPACE)) != NULL;)
    memset (space, ' ', strlen (NO_BREAK_SPACE));
  for (; *patterns != NULL; patterns++)
    {
      g_autoptr (GRegex) regex = g_regex_new (*patterns, G_REGEX_RAW, 0, NULL);
      g_autoptr (GMatchInfo) match = NULL;
      int start;
      int end;

      for (g_regex_match (regex, near, 0, &match);
           g_match_info_matches (match) && g_match_info_fetch_pos (match, 0, &start, &end);
           g_match_info_next (match, NULL))
        if (start <= place - from && place - from < end)
          return TRUE;
    }
  return FALSE;
}

static const char *
name_dialect (const char *code, const char *place)
{
  if (covers (typescript, code, place))
    return _ ("This is TypeScript, and Ciranda runs only JavaScript. Take the types out, or paste "
              "what TypeScript compiles it to.");
  if (covers (markup, code, place))
    return _ ("This is HTML in the middle of JavaScript. Put the code between <script> and "
              "</script>, or the markup in “// @html” lines.");
  if (covers (jsx, code, place))
    return _ ("This is JSX, the markup that React writes inside JavaScript, and Ciranda runs only "
              "JavaScript. Keep just the part with the promises and timers.");
  return NULL;
}

const char *
cir_paste_explain (const char *source, CirRange error, CirOffer **offer)
{
  g_autofree char *code = cir_wrapping_dup_unfenced (source);
  g_auto (GStrv) lines = g_strsplit (source, "\n", -1);
  g_auto (GStrv) code_lines = g_strsplit (code, "\n", -1);
  char *unnumbered = dup_without_numbers (lines, code_lines);

  *offer = NULL;
  if (unnumbered != NULL)
    {
      *offer = cir_offer_new (_ ("Remove the Line Numbers"), unnumbered);
      return _ ("Line numbers were copied along with the code, and JavaScript cannot read them.");
    }
  if (starts_with_prompt (code_lines))
    {
      *offer = cir_offer_new (_ ("Remove the Prompts"), dup_without_prompts (lines, code_lines));
      return _ ("A console’s “>” prompts were copied along with the code, and JavaScript cannot "
                "read them.");
    }
  return name_dialect (code, cir_source_find (code, error.line, error.column));
}
