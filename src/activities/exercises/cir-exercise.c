/* An exercise is a file whose `run` and `expect` fields are shared by its languages. Each language
 * titles them with as many `scenario` fields, and lists the `words` that it replaces in them. */
#include "activities/exercises/cir-exercise.h"

#include <gio/gio.h>

#include "data/exercises/exercise-resources.h"
#include "i18n/cir-language.h"
#include "lessons/cir-lesson-file.h"

#define RESOURCE_FOLDER "/app/ciranda/Ciranda/exercises/"

struct _CirExercise
{
  const char *id;
  CirLessonFile *file;
  GPtrArray *translations; /* for each part, a table from a shared field's text to its own */
};

/* From the easiest to the hardest. */
static CirExercise exercises[] = {
  { .id = "sleep" },         { .id = "scheduler" },
  { .id = "debounce" },      { .id = "throttle" },
  { .id = "retry" },         { .id = "promise-all" },
  { .id = "promise-race" },  { .id = "promise-all-settled" },
  { .id = "loading-label" }, { .id = "timeout" },
  { .id = "latest-only" },   { .id = "map-limit" },
};

static char *
replace_words (const char *text, const char *words)
{
  g_auto (GStrv) pairs = g_strsplit_set (words != NULL ? words : "", " \n", -1);
  char *result = g_strdup (text);

  for (char **pair = pairs; *pair != NULL; pair++)
    {
      const char *equals = strchr (*pair, '=');
      g_autofree char *pattern = NULL;
      g_autofree char *before = NULL;
      g_autoptr (GRegex) regex = NULL;

      if (equals == NULL)
        continue;
      pattern = g_strdup_printf ("\\b%.*s\\b", (int) (equals - *pair), *pair);
      regex = g_regex_new (pattern, 0, 0, NULL);
      before = result;
      result = g_regex_replace_literal (regex, before, -1, 0, equals + 1, 0, NULL);
    }
  return result;
}

static GHashTable *
translate_scenarios (const CirLessonFilePart *part)
{
  GHashTable *table = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < part->fields->len; i++)
    {
      const CirField *field = part->fields->pdata[i];

      if ((g_str_equal (field->key, "run") || g_str_equal (field->key, "expect")) &&
          !g_hash_table_contains (table, field->value))
        g_hash_table_insert (
            table, field->value,
            replace_words (field->value, cir_lesson_file_part_get (part, "words")));
    }
  return table;
}

static void
load (CirExercise *self)
{
  g_autofree char *path = g_strconcat (RESOURCE_FOLDER, self->id, ".exercise", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resource_lookup_data (cir_exercises_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

  if (bytes != NULL)
    self->file = cir_lesson_file_parse (path, g_bytes_get_data (bytes, NULL), -1, &error);
  if (self->file == NULL)
    g_error ("%s", error->message);

  self->translations = g_ptr_array_new ();
  for (guint i = 0; i < self->file->parts->len; i++)
    g_ptr_array_add (self->translations, translate_scenarios (self->file->parts->pdata[i]));
}

static guint
choose_part (const CirExercise *self)
{
  return cir_lesson_file_choose_part (self->file, cir_language_get ());
}

static const char *
get_field (const CirExercise *self, const char *key, guint index)
{
  const CirLessonFilePart *part = self->file->parts->pdata[choose_part (self)];

  for (guint i = 0; i < part->fields->len; i++)
    {
      const CirField *field = part->fields->pdata[i];

      if (g_str_equal (field->key, key) && index-- == 0)
        return field->value;
    }
  return NULL;
}

static const char *
get_translated_field (const CirExercise *self, const char *key, guint index)
{
  const char *shared = get_field (self, key, index);

  if (shared == NULL)
    return NULL;
  return g_hash_table_lookup (self->translations->pdata[choose_part (self)], shared);
}

guint
cir_exercise_count (void)
{
  return G_N_ELEMENTS (exercises);
}

const CirExercise *
cir_exercise_get (guint index)
{
  static GMutex lock;

  g_return_val_if_fail (index < cir_exercise_count (), NULL);

  g_mutex_lock (&lock);
  if (exercises[index].file == NULL)
    load (&exercises[index]);
  g_mutex_unlock (&lock);
  return &exercises[index];
}

const CirExercise *
cir_exercise_find (const char *id)
{
  for (guint i = 0; i < cir_exercise_count (); i++)
    if (g_ascii_strcasecmp (id, exercises[i].id) == 0)
      return cir_exercise_get (i);

  for (guint i = 0; i < cir_exercise_count (); i++)
    {
      const char *function = cir_exercise_get_function (cir_exercise_get (i));

      if (function != NULL && g_ascii_strcasecmp (id, function) == 0)
        return cir_exercise_get (i);
    }
  return NULL;
}

const char *
cir_exercise_get_id (const CirExercise *self)
{
  return self->id;
}

const char *
cir_exercise_get_function (const CirExercise *self)
{
  return get_field (self, "function", 0);
}

const char *
cir_exercise_get_forbidden (const CirExercise *self)
{
  return get_field (self, "forbidden", 0);
}

const char *
cir_exercise_get_title (const CirExercise *self)
{
  return get_field (self, "title", 0);
}

const char *
cir_exercise_get_statement (const CirExercise *self)
{
  return get_field (self, "statement", 0);
}

const char *
cir_exercise_get_starter (const CirExercise *self)
{
  return get_field (self, "starter", 0);
}

const char *
cir_exercise_find_starter (const CirExercise *self, const char *solution)
{
  const char *best = cir_exercise_get_starter (self);
  guint best_count = 0;

  for (guint i = 0; i < self->file->parts->len; i++)
    {
      const char *starter = cir_lesson_file_part_get (self->file->parts->pdata[i], "starter");
      g_auto (GStrv) pieces = g_strsplit_set (starter, " \n.()\"", -1);
      guint count = 0;

      for (char **piece = pieces; *piece != NULL; piece++)
        count += strlen (*piece) > 3 && strstr (solution, *piece) != NULL;
      if (count > best_count)
        {
          best = starter;
          best_count = count;
        }
    }
  return best;
}

const char *
cir_exercise_get_hint (const CirExercise *self, guint index)
{
  return get_field (self, "hint", index);
}

gboolean
cir_exercise_get_scenario (const CirExercise *self, guint index, CirScenario *scenario)
{
  scenario->title = get_field (self, "scenario", index);
  scenario->code = get_translated_field (self, "run", index);
  scenario->expected = get_translated_field (self, "expect", index);
  return scenario->code != NULL;
}
