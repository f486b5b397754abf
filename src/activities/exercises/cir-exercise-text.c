#include "config.h"

#include "activities/exercises/cir-exercise-text.h"

#include <glib/gi18n.h>

#include "scheduler/cir-text.h"

#define MAX_SCENARIOS 30
#define MAX_FIELDS 500
#define MAX_WORDS 1000
#define MAX_TITLE_CHARS 120

#define NAME "[\\p{L}_$][\\w$]*"
#define DECLARATION "^\\s*(?:const|let|var|class|(?:async\\s+)?function\\b\\s*\\*?)\\s*(" NAME ")"
#define EXPECTATION                                                                                \
  "(?i)^(\\?\\s+)?(?:(\\d+)\\s*(?:(?:ms\\s*)?[-–]\\s*(\\d+)\\s*)?ms\\s*:\\s*)?(.*)"

static const char *const single_keys[] = {
  "title",     "chapter", "statement", "starter",    "solution", "lessons", "function",
  "forbidden", "runtime", "stateless", "judge-logs", "words",    NULL,
};

static const char *const repeated_keys[] = { "hint", "helper", "scenario", "run", "expect", NULL };

typedef struct
{
  const CirLessonFile *file;
  const CirLessonFilePart *part;
  CirExerciseText *text;
  GError **error;
} Reader;

#define fail(reader, place, ...)                                                                   \
  cir_lesson_file_fail ((reader)->file, (place)->line, (reader)->error, __VA_ARGS__)

/* Returns: (nullable): the field number @index among those named @key */
static const CirField *
find_field (const Reader *reader, const char *key, guint index)
{
  for (guint i = 0; i < reader->part->fields->len; i++)
    {
      const CirField *field = reader->part->fields->pdata[i];

      if (g_str_equal (field->key, key) && index-- == 0)
        return field;
    }
  return NULL;
}

static const char *
get_value (const Reader *reader, const char *key)
{
  const char *value = cir_lesson_file_part_get (reader->part, key);

  return value != NULL && *value != '\0' ? value : NULL;
}

static gboolean
check_keys (const Reader *reader)
{
  static const char *const required[] = { "title", "statement", "starter", "run" };

  for (guint i = 0; i < reader->part->fields->len; i++)
    {
      const CirField *field = reader->part->fields->pdata[i];

      if (i == MAX_FIELDS)
        return fail (reader, field, _ ("An exercise may have up to %d fields."), MAX_FIELDS);
      if (g_strv_contains (repeated_keys, field->key))
        continue;
      if (!g_strv_contains (single_keys, field->key))
        return fail (reader, field, _ ("An exercise has no field named “%s”."), field->key);
      if (find_field (reader, field->key, 0) != field)
        return fail (reader, field, _ ("“%s” is given twice."), field->key);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (required); i++)
    if (get_value (reader, required[i]) == NULL)
      return fail (reader, reader->part, _ ("The exercise has no “%s”."), required[i]);
  return TRUE;
}

static gboolean
read_switch (const Reader *reader, const char *key, gboolean *on)
{
  const CirField *field = find_field (reader, key, 0);

  *on = field != NULL && g_ascii_strcasecmp (field->value, "yes") == 0;
  return field == NULL || *on || g_ascii_strcasecmp (field->value, "no") == 0 ||
         fail (reader, field, _ ("“%s” must be “yes” or “no”."), key);
}

static gboolean
read_settings (const Reader *reader)
{
  CirExerciseText *text = reader->text;
  const CirField *runtime = find_field (reader, "runtime", 0);

  if (text->function != NULL && !g_regex_match_simple ("^" NAME "\\z", text->function, 0, 0))
    return fail (reader, find_field (reader, "function", 0),
                 _ ("“function” must be just a name, such as “sleep”."));
  if (runtime != NULL && !cir_runtime_from_name (runtime->value, &text->runtime))
    return fail (reader, runtime, _ ("“runtime” must be “browser” or “node”."));
  return read_switch (reader, "stateless", &text->stateless) &&
         read_switch (reader, "judge-logs", &text->judges_logs);
}

static GRegex *
new_word_regex (const char *word, int length)
{
  g_autofree char *escaped = g_regex_escape_string (word, length);
  g_autofree char *pattern = g_strdup_printf ("(?<![\\w$])%s(?![\\w$])", escaped);

  return g_regex_new (pattern, 0, 0, NULL);
}

/* Returns: @shared, which all languages have, with this one's `words` */
static char *
translate (const Reader *reader, const char *shared)
{
  const char *words = get_value (reader, "words");
  g_auto (GStrv) pairs = g_strsplit_set (words != NULL ? words : "", " ,\n", MAX_WORDS);
  char *result = g_strdup (shared);

  for (char **pair = pairs; *pair != NULL; pair++)
    {
      const char *equals = strchr (*pair, '=');
      g_autofree char *before = NULL;
      g_autoptr (GRegex) regex = NULL;

      if (equals == NULL || equals == *pair)
        continue;
      regex = new_word_regex (*pair, (int) (equals - *pair));
      before = result;
      result = regex != NULL ? g_regex_replace_literal (regex, before, -1, 0, equals + 1, 0, NULL)
                             : g_strdup (before);
    }
  return result;
}

static gboolean
uses_helper (const char *code, const char *helper)
{
  g_autoptr (GRegex) declaration = g_regex_new (DECLARATION, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *name = NULL;
  g_autoptr (GRegex) use = NULL;

  if (!g_regex_match (declaration, helper, 0, &match))
    return TRUE;
  name = g_match_info_fetch (match, 1);
  use = new_word_regex (name, -1);
  return use == NULL || g_regex_match (use, code, 0, NULL);
}

/* Returns: @run below the helpers that it needs, so that the player shows no others */
static char *
dup_code (const Reader *reader, const CirField *run)
{
  g_autoptr (GString) code = g_string_new (run->value);

  for (guint i = reader->part->fields->len; reader->text->function != NULL && i-- > 0;)
    {
      const CirField *field = reader->part->fields->pdata[i];

      if (g_str_equal (field->key, "helper") && uses_helper (code->str, field->value))
        g_string_prepend (g_string_prepend_c (code, '\n'), field->value);
    }
  return translate (reader, code->str);
}

static gboolean
check_directives (const Reader *reader, const CirField *field)
{
  g_autoptr (GError) error = NULL;
  guint line = 1;
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (field->value, &line, &error);

  if (snippet == NULL)
    return cir_lesson_file_fail (reader->file, field->value_line + MAX (line, 1) - 1, reader->error,
                                 "%s", error->message);
  return TRUE;
}

static CirExpectation
parse_expectation (GRegex *regex, const char *line)
{
  g_auto (GStrv) groups = g_regex_split (regex, line, 0);
  CirExpectation self = { .optional = *groups[1] != '\0', .timed = *groups[2] != '\0' };

  self.earliest = g_ascii_strtod (groups[2], NULL);
  self.latest = *groups[3] != '\0' ? g_ascii_strtod (groups[3], NULL) : self.earliest;
  self.text = g_strdup (groups[4]);
  return self;
}

static gboolean
read_expected (const Reader *reader, const CirField *field, CirScenario *scenario)
{
  g_autoptr (GRegex) regex = g_regex_new (EXPECTATION, G_REGEX_DOTALL, 0, NULL);
  g_autofree char *text = translate (reader, field->value);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  scenario->expected = g_array_new (FALSE, FALSE, sizeof (CirExpectation));
  for (guint i = 0; lines[i] != NULL; i++)
    {
      CirExpectation line;

      if (*g_strstrip (lines[i]) == '\0')
        continue;
      line = parse_expectation (regex, lines[i]);
      g_array_append_val (scenario->expected, line);
      if (line.latest < line.earliest || line.latest >= CIR_SCENARIO_DURATION)
        return cir_lesson_file_fail (reader->file, field->value_line + i, reader->error,
                                     _ ("A time must be under %d ms, and a range must go upward."),
                                     CIR_SCENARIO_DURATION);
    }
  return TRUE;
}

static gboolean
check_page (const Reader *reader, const CirField *run, const CirField *expect)
{
  g_autoptr (CirSnippet) page = cir_snippet_parse (reader->text->starter, NULL, NULL);

  if (expect != NULL || page == NULL || *page->html == '\0' || reader->text->stateless ||
      !g_regex_match_simple ("^\\d{1,5}( \\d{1,5})*\\z", run->value, 0, 0))
    return fail (reader, run, _ ("The exercise has no “%s”."), "function");
  return TRUE;
}

static gboolean
read_scenario (const Reader *reader, guint index)
{
  const CirField *title = find_field (reader, "scenario", index);
  const CirField *run = find_field (reader, "run", index);
  const CirField *expect = find_field (reader, "expect", index);
  const CirField *next = find_field (reader, "run", index + 1);
  CirScenario *scenario = g_new0 (CirScenario, 1);

  g_ptr_array_add (reader->text->scenarios, scenario);
  if (index == MAX_SCENARIOS)
    return fail (reader, run, _ ("An exercise may have up to %d scenarios."), MAX_SCENARIOS);
  if (title == NULL || *title->value == '\0')
    return fail (reader, run, _ ("Each “run” needs a “scenario” that gives its title."));

  scenario->title = cir_text_shorten (title->value, MAX_TITLE_CHARS);
  scenario->code = dup_code (reader, run);
  if (reader->text->function == NULL)
    return check_page (reader, run, expect);
  if (expect != NULL && expect->line < run->line)
    return fail (reader, expect, _ ("This “%s” has no “run”."), expect->key);
  if (expect == NULL || (next != NULL && expect->line > next->line))
    return fail (reader, run, _ ("This “run” needs an “expect” after it."));
  return check_directives (reader, run) && read_expected (reader, expect, scenario);
}

static gboolean
read_scenarios (const Reader *reader)
{
  const CirField *field;
  guint count = 0;

  for (guint i = 0; (field = find_field (reader, "helper", i)) != NULL; i++)
    if (!check_directives (reader, field))
      return FALSE;
  for (; find_field (reader, "run", count) != NULL; count++)
    if (!read_scenario (reader, count))
      return FALSE;

  field = find_field (reader, "scenario", count);
  if (field == NULL)
    field = find_field (reader, "expect", count);
  return field == NULL || fail (reader, field, _ ("This “%s” has no “run”."), field->key);
}

static void
free_scenario (gpointer data)
{
  CirScenario *scenario = data;

  for (guint i = 0; scenario->expected != NULL && i < scenario->expected->len; i++)
    g_free (g_array_index (scenario->expected, CirExpectation, i).text);
  g_clear_pointer (&scenario->expected, g_array_unref);
  g_free (scenario->title);
  g_free (scenario->code);
  g_free (scenario);
}

CirExerciseText *
cir_exercise_text_read (const CirLessonFile *file, const CirLessonFilePart *part, GError **error)
{
  g_autoptr (CirExerciseText) self = g_new0 (CirExerciseText, 1);
  const Reader reader = { file, part, self, error };
  const CirField *hint;

  self->title = get_value (&reader, "title");
  self->chapter = get_value (&reader, "chapter");
  self->statement = get_value (&reader, "statement");
  self->starter = get_value (&reader, "starter");
  self->solution = get_value (&reader, "solution");
  self->lessons = get_value (&reader, "lessons");
  self->function = get_value (&reader, "function");
  self->forbidden = get_value (&reader, "forbidden");
  self->hints = g_ptr_array_new ();
  self->scenarios = g_ptr_array_new_with_free_func (free_scenario);
  if (!check_keys (&reader) || !read_settings (&reader) || !read_scenarios (&reader))
    return NULL;

  while ((hint = find_field (&reader, "hint", self->hints->len)) != NULL)
    g_ptr_array_add (self->hints, hint->value);
  return g_steal_pointer (&self);
}

void
cir_exercise_text_free (CirExerciseText *self)
{
  g_ptr_array_unref (self->hints);
  g_ptr_array_unref (self->scenarios);
  g_free (self);
}
