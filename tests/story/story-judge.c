#include "story-judge.h"

#include <string.h>

#define CODE "<b>[^<]*</b>"
#define TIME "[0-9.]+ ms"
#define LINE "[0-9]+(?: of " CODE ")?"

typedef struct
{
  const Claim *claim;
  GRegex *regex;
  GPtrArray *slots; /* the name of each, whose group is "s" and its index */
} Law;

const Event *
at (const Span *span, guint index)
{
  return &g_array_index (span->events, Event, MIN (index, span->events->len - 1));
}

gboolean
is_one_of (const char *word, const char *words)
{
  g_auto (GStrv) list = g_strsplit (words, " ", -1);

  return g_strv_contains ((const char *const *) list, word);
}

/* Returns: the first transition of @kind about @id from @from on, or NULL */
const Event *
find_event (const Span *span, guint from, CirKind kind, guint id)
{
  for (guint i = from; i < span->events->len; i++)
    if (at (span, i)->t->kind == kind && at (span, i)->t->id == id)
      return at (span, i);
  return NULL;
}

static gboolean
expand_slot (const GMatchInfo *match, GString *out, gpointer slots)
{
  char *slot = g_match_info_fetch (match, 1);
  const char *shape = CODE;

  if (is_one_of (slot, "clock due delay wait late"))
    shape = TIME;
  else if (g_str_equal (slot, "line"))
    shape = LINE;
  else if (g_str_equal (slot, "script"))
    shape = "The script(?: " CODE "| on line " LINE ")?";
  else if (g_str_equal (slot, "rest"))
    shape = ".*";
  else if (g_str_equal (slot, "held"))
    shape = "[0-9]+ (?:item|byte)s?";
  else if (g_str_equal (slot, "thread"))
    shape = "the main thread|worker [0-9]+";
  else if (g_str_equal (slot, "stream"))
    shape = "[Tt]he (?:[a-z]+ side of the )?" CODE "(?: from line " LINE ")?";
  else if (is_one_of (slot, "code many left number worker seat mark"))
    shape = "[0-9]+";
  else if (is_one_of (slot, "queue phase"))
    shape = "[a-zT]+(?: queue)?";
  else if (g_str_equal (slot, "quote"))
    shape = "“.*”";
  else if (is_one_of (slot, "box top below waiting"))
    shape = "(?:[Tt]he callback of |the task that delivers )?" CODE;
  else if (is_one_of (slot, "event motion"))
    shape = "(?:changes to )?" CODE "(?: on " CODE ")?";
  else if (is_one_of (slot, "promise awaited"))
    shape = CODE "|made behind the scenes|from (?:(?:the async function|" CODE ") on )?line " LINE;
  g_string_append_printf (out, "(?<s%u>%s)", ((GPtrArray *) slots)->len, shape);
  g_ptr_array_add (slots, slot);
  return FALSE;
}

static void
clear_law (gpointer data)
{
  Law *law = data;

  g_regex_unref (law->regex);
  g_ptr_array_unref (law->slots);
}

GArray *
compile_laws (const Claim *claims)
{
  g_autoptr (GRegex) slot = g_regex_new ("\\{([a-z]+)\\}", 0, 0, NULL);
  GArray *laws = g_array_new (FALSE, FALSE, sizeof (Law));

  g_array_set_clear_func (laws, clear_law);
  for (const Claim *claim = claims; claim->pattern != NULL; claim++)
    {
      Law law = { .claim = claim, .slots = g_ptr_array_new_with_free_func (g_free) };
      g_autofree char *pattern =
          g_regex_replace_eval (slot, claim->pattern, -1, 0, 0, expand_slot, law.slots, NULL);

      law.regex = g_regex_new (pattern, 0, 0, NULL);
      g_assert_nonnull (law.regex);
      g_array_append_val (laws, law);
    }
  return laws;
}

/* Blanks the slots of @match in @rest. Returns: whether one transition bears all of them out */
static gboolean
confirm (const Span *span, const Law *law, const GMatchInfo *match, char *rest)
{
  for (guint index = span->from; index < span->to; index++)
    {
      gboolean holds = is_about (span, index, law->claim);

      for (guint i = 0; holds && i < law->slots->len; i++)
        {
          g_autofree char *group = g_strdup_printf ("s%u", i);
          g_autofree char *said = g_match_info_fetch_named (match, group);
          int start, end;

          if (said == NULL || said[0] == '\0')
            continue;
          holds = agrees (span, index, law->claim, law->slots->pdata[i], said);
          if (holds && g_match_info_fetch_named_pos (match, group, &start, &end))
            memset (rest + start, '_', end - start);
        }
      if (holds)
        return TRUE;
    }
  return FALSE;
}

/* Returns: @sentence without the thread that it opens with, which is put in @thread */
static char *
dup_placeless (const char *sentence, guint *thread)
{
  gboolean in_worker = g_str_has_prefix (sentence, "In worker ");
  char *rest = g_strdup (in_worker || g_str_has_prefix (sentence, "On the main thread, ")
                             ? strstr (sentence, ", ") + strlen (", ")
                             : sentence);

  *thread = in_worker ? (guint) g_ascii_strtoull (sentence + strlen ("In worker "), NULL, 10) : 0;
  rest[0] = g_ascii_toupper (rest[0]);
  return rest;
}

const char *
judge (const Span *step, const GArray *laws, const char *whole)
{
  Span span = *step;
  g_autofree char *sentence = dup_placeless (whole, &span.thread);
  g_autofree char *rest = g_strdup (sentence);
  gboolean claims = FALSE;

  for (guint i = 0; i < laws->len; i++)
    {
      const Law *law = &g_array_index (laws, Law, i);
      g_autoptr (GMatchInfo) match = NULL;

      if (!g_regex_match (law->regex, sentence, 0, &match))
        continue;
      if (!confirm (&span, law, match, rest))
        return law->claim->pattern;
      claims = TRUE;
    }
  if (!claims || strpbrk (rest, "<0123456789") != NULL || strstr (rest, "“") != NULL)
    return "a part of it has no claim in story-claims.c";
  return NULL;
}
