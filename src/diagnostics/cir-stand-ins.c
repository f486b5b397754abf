#include "config.h"

#include "diagnostics/cir-stand-ins.h"

#include <glib/gi18n.h>
#include <string.h>

/* In the patterns below, NAME stands for the missing name as a whole word. */
#define BRACKETS "(?<brackets>\\((?:[^()]++|(?&brackets))*+\\))"
#define FUNCTION_START "(?:async\\s*)?(?:function\\b|\\([^()]*\\)\\s*=>|[\\w$]+\\s*=>)"
#define CALL_WITH "NAME\\s*\\((?:[^()]*?,)?\\s*"

#define WAIT_MS "500"
#define SLOW_MS "2000"

typedef struct
{
  const char *pattern;
  const char *result;
} Rule;

static GRegex *
compile_use (const char *pattern, const char *name)
{
  g_autofree char *escaped = g_regex_escape_string (name, -1);
  g_autofree char *word = g_strconcat ("(?<![\\w$.])", escaped, "(?![\\w$])", NULL);
  g_autoptr (GString) whole = g_string_new (pattern);

  g_string_replace (whole, "NAME", word, 0);
  return g_regex_new (whole->str, 0, 0, NULL);
}

static gboolean
is_used (const char *source, const char *name, const char *pattern)
{
  g_autoptr (GRegex) regex = compile_use (pattern, name);

  return regex != NULL && g_regex_match (regex, source, 0, NULL);
}

static const char *
apply_rules (const Rule *rules, const char *source, const char *name)
{
  while (rules->pattern != NULL && !is_used (source, name, rules->pattern))
    rules++;
  return rules->result;
}

gboolean
cir_stand_in_is_function (const char *source, const char *name)
{
  if (is_used (source, name, "NAME\\s*\\("))
    return TRUE;
  return is_used (source, name,
                  "(?:\\b(?:set(?:Timeout|Interval|Immediate)|queueMicrotask|nextTick|request\\w+"
                  "|then|catch|finally|forEach|map|filter|Promise|getCurrentPosition)\\s*\\((?:["
                  "\\w$]+,)?"
                  "|\\b(?:addEventListener|on|once)\\s*\\([^(),]*,|\\.on[a-z]+\\s*=)\\s*NAME\\s*(?:"
                  "[,);]|$)") &&
         !is_used (source, name, "\\bset(?:Timeout|Interval)\\s*\\([\\w$]+,\\s*NAME");
}

gboolean
cir_stand_in_is_element (const char *source, const char *name)
{
  return is_used (source, name,
                  "NAME\\s*\\.\\s*(?:addEventListener|on[a-z]+\\s*=|textContent|inner(?:HTML|Text)"
                  "|style|classList|append(?:Child)?|setAttribute|click|disabled)");
}

/* Returns: the statement with which a call of @name hands over its result, which is RESULT */
static const char *
choose_ending (const char *source, const char *name)
{
  static const Rule rules[] = {
    { "await\\s+NAME|NAME\\s*" BRACKETS "\\s*\\.\\s*(?:then|catch|finally)\\b",
      "return new Promise((resolve) => setTimeout(resolve, " WAIT_MS ", RESULT));" },
    { CALL_WITH "(?:async\\s*)?(?:function\\s*[\\w$]*\\s*)?\\(\\s*err\\w*\\s*[,)]",
      "setTimeout(args.at(-1), " WAIT_MS ", null, RESULT);" },
    { CALL_WITH FUNCTION_START,
      "setTimeout(args.find((arg) => typeof arg === \"function\"), " WAIT_MS ", RESULT);" },
    { "(?:[=(,+]|\\breturn|\\$\\{)\\s*NAME\\s*\\(", "return RESULT;" },
    { NULL, NULL },
  };

  return apply_rules (rules, source, name);
}

static void
append_function (
    GString *code, const char *source, const char *path, const char *name, const char *indent)
{
  const char *ending = choose_ending (source, path);
  g_autoptr (GString) last = g_string_new (ending);
  /* Translators: what a stand-in function returns, inside a JavaScript string; %s is its name. */
  g_autofree char *words = g_strdup_printf (_ ("result of %s"), name);
  g_autofree char *result = g_strdup_printf ("\"%s\"", words);

  g_string_replace (last, "RESULT", result, 0);
  g_string_append_printf (code, "%s(%s) {\n%s  console.log(\"%s\");\n", name,
                          strstr (last->str, "args.") != NULL ? "...args" : "", indent, path);
  if (ending != NULL)
    g_string_append_printf (code, "%s  %s\n", indent, last->str);
  g_string_append_printf (code, "%s}", indent);
}

char *
cir_stand_in_function (const char *source, const char *name)
{
  GString *code = g_string_new ("function ");

  append_function (code, source, name, name, "");
  return g_string_free (code, FALSE);
}

char *
cir_stand_in_slow_function (const char *name)
{
  return g_strdup_printf ("function %s() {\n"
                          "  const end = Date.now() + " SLOW_MS ";\n"
                          "  while (Date.now() < end) {}\n"
                          "}",
                          name);
}

/* Returns: (nullable): an object with the members of @name that @source uses */
static char *
write_object (const char *source, const char *name)
{
  g_autoptr (GRegex) regex = compile_use ("NAME\\.([\\w$]+)\\s*(\\(?)", name);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) code = g_string_new (NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (regex == NULL || !g_regex_match (regex, source, 0, &match))
    return NULL;
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *member = g_match_info_fetch (match, 1);
      g_autofree char *bracket = g_match_info_fetch (match, 2);
      g_autofree char *path = g_strconcat (name, ".", member, NULL);

      if (!g_hash_table_add (seen, g_strdup (member)))
        continue;
      g_string_append (code, "  ");
      if (g_strcmp0 (bracket, "(") == 0)
        append_function (code, source, path, member, "  ");
      else
        g_string_append_printf (code, "%s: \"%s\"", member, member);
      g_string_append (code, ",\n");
    }
  return g_strdup_printf ("{\n%s}", code->str);
}

char *
cir_stand_in_value (const char *source, const char *name)
{
  static const Rule rules[] = {
    { "NAME\\s*\\.\\s*(?:then|catch|finally)\\b", "Promise.resolve(1)" },
    { "NAME\\s*(?:\\[|\\.\\s*(?:forEach|map|filter|reduce|push|pop|shift|slice|length)\\b)"
      "|(?:\\bof|\\bPromise\\.(?:all|allSettled|race|any)\\s*\\()\\s*NAME",
      "[1, 2, 3]" },
    { "NAME\\s*(?:\\+\\+|--|[-+]=)", "0" },
    { "\\bset(?:Timeout|Interval)\\s*\\(.*,\\s*NAME\\s*\\)|\\}\\s*,\\s*NAME\\s*\\)", "1000" },
    { "NAME\\s*[-*/<>]|(?:[-*/<]|[^=]>)=?\\s*NAME", "3" },
    { "\\bfetch\\s*\\(\\s*NAME", "\"/api/data\"" },
    { NULL, NULL },
  };
  const char *known = apply_rules (rules, source, name);
  g_autofree char *value = known != NULL ? g_strdup (known) : write_object (source, name);

  if (value == NULL)
    value = g_strdup_printf ("\"%s\"", name);
  return g_strdup_printf ("let %s = %s;", name, value);
}

static const char *
guess_tag (const char *source, const char *selector)
{
  static const Rule by_name[] = {
    { "btn|button|bot[aã]o", "button" },
    { "input|field|search|campo|busca", "input" },
    { "list", "ul" },
    { "form", "form" },
    { "status|result|out|label|message|msg|text|count|box|log", "div" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (by_name); i++)
    if (g_regex_match_simple (by_name[i].pattern, selector, G_REGEX_CASELESS, 0))
      return by_name[i].result;
  if (g_regex_match_simple ("[\"'](?:input|key(?:up|down))[\"']", source, 0, 0))
    return "input";
  return g_regex_match_simple ("[\"']click[\"']|\\.onclick", source, 0, 0) ? "button" : "div";
}

/* Appends the attributes that @compound, such as `a#top.big[href="x"]`, asks for.
 * Returns: (nullable): its last id or class, to be the element's text */
static char *
append_attributes (GString *markup, const char *compound)
{
  g_autoptr (GRegex) regex = g_regex_new (
      "\\[\\s*([\\w-]+)\\s*(?:[~|^$*]?=\\s*[\"']?([^\\]\"']*)[\"']?\\s*)?\\]|([#.])([\\w-]+)", 0, 0,
      NULL);
  g_autoptr (GString) classes = g_string_new (NULL);
  g_autoptr (GMatchInfo) match = NULL;
  char *text = NULL;

  for (g_regex_match (regex, compound, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_auto (GStrv) groups = g_match_info_fetch_all (match);
      guint n_groups = g_strv_length (groups);
      g_autofree char *value = g_markup_escape_text (n_groups > 2 ? groups[n_groups - 1] : "", -1);

      if (groups[0][0] == '.')
        g_string_append_printf (classes, " %s", value);
      else
        g_string_append_printf (markup, " %s=\"%s\"", groups[0][0] == '#' ? "id" : groups[1],
                                value);
      if (groups[0][0] != '[')
        {
          g_free (text);
          text = g_steal_pointer (&value);
        }
    }
  if (classes->len > 0)
    g_string_append_printf (markup, " class=\"%s\"", classes->str + 1);
  return text;
}

/* Puts an element for @compound around @markup, or makes the innermost one if that is empty. */
static void
wrap (GString *markup, const char *source, const char *compound)
{
  gsize tag_length = strcspn (compound, "#.[");
  gboolean innermost = markup->len == 0;
  g_autofree char *tag = tag_length > 0
                             ? g_ascii_strdown (compound, (gssize) tag_length)
                             : g_strdup (innermost ? guess_tag (source, compound) : "div");
  g_autoptr (GString) attributes = g_string_new (NULL);
  g_autofree char *text = append_attributes (attributes, compound);
  g_autofree char *opening = NULL;

  if (g_str_equal (tag, "body") || g_str_equal (tag, "html"))
    return;
  opening = g_strdup_printf ("<%s%s>", tag, attributes->str);
  g_string_prepend (markup, opening);
  if (g_str_equal (tag, "input") || g_str_equal (tag, "img"))
    return;
  if (innermost && !g_str_equal (tag, "ul"))
    g_string_append (markup, text != NULL ? text : tag);
  g_string_append_printf (markup, "</%s>", tag);
}

char *
cir_stand_in_element (const char *source, const char *selector)
{
  /* Splits at spaces and `>`, except between square brackets. */
  g_auto (GStrv) compounds = g_regex_split_simple ("[\\s>]+(?![^\\[]*\\])", selector, 0, 0);
  g_autoptr (GString) markup = g_string_new (NULL);

  for (guint i = g_strv_length (compounds); i-- > 0;)
    {
      if (!g_regex_match_simple ("^[\\w-]*(?:[#.][\\w-]+|\\[[^\\]\\n]+\\])*$", compounds[i], 0, 0))
        return NULL;
      if (compounds[i][0] != '\0')
        wrap (markup, source, compounds[i]);
    }
  return markup->len > 0 ? g_strdup (markup->str) : NULL;
}
