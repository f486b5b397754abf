#include "activities/exercises/cir-exercise.h"

#include "data/exercises/exercise-resources.h"

#define RESOURCE_FOLDER "/app/ciranda/Ciranda/exercises/"

struct _CirExercise
{
  char *id;
  CirLessonFile *file;
  GPtrArray *texts; /* of CirExerciseText, one for each of the file's parts */
};

/* In each chapter, from the easiest to the hardest. */
static const char *const built_in_ids[] = {
  "sleep",         "scheduler",   "debounce",     "throttle",
  "retry",         "promise-all", "promise-race", "promise-all-settled",
  "loading-label", "timeout",     "latest-only",  "map-limit",
  "countdown",     "reminder",    "checkout",     "backup",
  "save-all",      "cart",
};

static void
clear_exercise (gpointer data)
{
  CirExercise *self = data;

  g_ptr_array_unref (self->texts);
  g_clear_pointer (&self->file, cir_lesson_file_free);
  g_free (self->id);
}

/* Takes @file, which is NULL if it could not be read. */
static CirExercise *
read_exercise (const char *id, CirLessonFile *file, GError **error)
{
  g_autoptr (CirExercise) self = g_atomic_rc_box_new0 (CirExercise);

  self->id = g_strdup (id);
  self->texts = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_exercise_text_free);
  self->file = file;
  if (self->file == NULL)
    return NULL;

  for (guint i = 0; i < self->file->parts->len; i++)
    {
      CirExerciseText *text =
          cir_exercise_text_read (self->file, self->file->parts->pdata[i], error);

      if (text == NULL)
        return NULL;
      g_ptr_array_add (self->texts, text);
    }
  return g_steal_pointer (&self);
}

static CirExercise *
load_built_in (const char *id)
{
  g_autofree char *path = g_strconcat (RESOURCE_FOLDER, id, CIR_EXERCISE_SUFFIX, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resource_lookup_data (cir_exercises_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  CirExercise *self = read_exercise (
      id, cir_lesson_file_parse (path, g_bytes_get_data (bytes, NULL), -1, &error), &error);

  if (self == NULL)
    g_error ("%s", error->message);
  return self;
}

guint
cir_exercise_count (void)
{
  return G_N_ELEMENTS (built_in_ids);
}

const CirExercise *
cir_exercise_get (guint index)
{
  static CirExercise *loaded[G_N_ELEMENTS (built_in_ids)];

  g_return_val_if_fail (index < cir_exercise_count (), NULL);

  if (loaded[index] == NULL)
    loaded[index] = load_built_in (built_in_ids[index]);
  return loaded[index];
}

const CirExercise *
cir_exercise_find (const char *id)
{
  for (guint i = 0; i < cir_exercise_count (); i++)
    if (g_ascii_strcasecmp (id, built_in_ids[i]) == 0)
      return cir_exercise_get (i);

  for (guint i = 0; i < cir_exercise_count (); i++)
    {
      const char *function = cir_exercise_get_text (cir_exercise_get (i))->function;

      if (function != NULL && g_ascii_strcasecmp (id, function) == 0)
        return cir_exercise_get (i);
    }
  return NULL;
}

gboolean
cir_exercise_is_path (const char *path)
{
  return cir_lesson_file_has_suffix (path, CIR_EXERCISE_SUFFIX);
}

CirExercise *
cir_exercise_load (const char *path, GError **error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *id = g_filename_display_name (absolute);

  return read_exercise (id, cir_lesson_file_load (path, error), error);
}

CirExercise *
cir_exercise_ref (const CirExercise *self)
{
  return g_atomic_rc_box_acquire ((CirExercise *) self);
}

void
cir_exercise_unref (CirExercise *self)
{
  g_atomic_rc_box_release_full (self, clear_exercise);
}

const char *
cir_exercise_get_id (const CirExercise *self)
{
  return self->id;
}

gboolean
cir_exercise_is_built_in (const CirExercise *self)
{
  return !g_path_is_absolute (self->id);
}

const CirExerciseText *
cir_exercise_get_text (const CirExercise *self)
{
  return self->texts->pdata[cir_lesson_file_choose_part (self->file, NULL)];
}

const char *
cir_exercise_get_title (const CirExercise *self)
{
  return cir_exercise_get_text (self)->title;
}

/* Returns: what is left of a built-in lesson's id, or of a teacher's lesson's path, to compare */
static char *
dup_lesson_name (const char *id)
{
  g_autofree char *name = g_path_get_basename (id);
  char *folded = g_strstrip (g_utf8_casefold (name, -1));
  char *suffix = g_strrstr (folded, ".lesson");

  if (suffix != NULL)
    *suffix = '\0';
  return folded;
}

gboolean
cir_exercise_follows (const CirExercise *self, const char *lesson_id)
{
  const char *lessons = cir_exercise_get_text (self)->lessons;
  g_auto (GStrv) names = g_strsplit (lessons != NULL ? lessons : "", ",", -1);
  g_autofree char *wanted = dup_lesson_name (lesson_id);

  if (cir_exercise_is_built_in (self) && g_path_is_absolute (lesson_id))
    return FALSE;
  for (char **each = names; *each != NULL; each++)
    {
      g_autofree char *name = dup_lesson_name (*each);

      if (g_str_equal (name, wanted))
        return TRUE;
    }
  return FALSE;
}

const char *
cir_exercise_find_starter (const CirExercise *self, const char *solution)
{
  const char *best = cir_exercise_get_text (self)->starter;
  guint best_count = 0;

  for (guint i = 0; i < self->texts->len; i++)
    {
      const char *starter = ((const CirExerciseText *) self->texts->pdata[i])->starter;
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
