#include "activities/exercises/cir-exercise-list.h"

#include "common/cir-listen.h"

struct _CirExerciseList
{
  GObject parent_instance;

  GPtrArray *own; /* of CirExercise: the folder's, and then those that were added */
  guint n_from_folder;
};

G_DEFINE_FINAL_TYPE (CirExerciseList, cir_exercise_list, G_TYPE_OBJECT)

static guint changed_signal;

static int
find_own (CirExerciseList *self, const char *id)
{
  for (guint i = 0; i < self->own->len; i++)
    if (g_strcmp0 (cir_exercise_get_id (self->own->pdata[i]), id) == 0)
      return (int) i;
  return -1;
}

static void
reloaded_cb (CirExerciseList *self, CirLibrary *library)
{
  const char *const *paths = cir_library_get_exercise_paths (library);

  if (self->n_from_folder == 0 && *paths == NULL)
    return;

  g_ptr_array_remove_range (self->own, 0, self->n_from_folder);
  for (self->n_from_folder = 0; *paths != NULL; paths++)
    {
      g_autoptr (GError) error = NULL;
      CirExercise *exercise = cir_exercise_load (*paths, &error);
      int added = exercise != NULL ? find_own (self, cir_exercise_get_id (exercise)) : -1;

      if (added >= (int) self->n_from_folder)
        g_ptr_array_remove_index (self->own, added);
      if (exercise != NULL)
        g_ptr_array_insert (self->own, (int) self->n_from_folder++, exercise);
      else
        cir_library_add_problem (library, error->message);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
cir_exercise_list_finalize (GObject *object)
{
  g_ptr_array_unref (CIR_EXERCISE_LIST (object)->own);

  G_OBJECT_CLASS (cir_exercise_list_parent_class)->finalize (object);
}

static void
cir_exercise_list_class_init (CirExerciseListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_exercise_list_finalize;

  changed_signal = g_signal_new ("changed", CIR_TYPE_EXERCISE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
cir_exercise_list_init (CirExerciseList *self)
{
  self->own = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_exercise_unref);
}

CirExerciseList *
cir_exercise_list_new (void)
{
  return g_object_new (CIR_TYPE_EXERCISE_LIST, NULL);
}

void
cir_exercise_list_follow (CirExerciseList *self, CirLibrary *library)
{
  cir_listen (library, "reloaded", reloaded_cb, self);
  reloaded_cb (self, library);
}

const CirExercise *
cir_exercise_list_add (CirExerciseList *self, const char *path, GError **error)
{
  CirExercise *exercise = cir_exercise_load (path, error);
  int known;

  if (exercise == NULL)
    return NULL;

  known = find_own (self, cir_exercise_get_id (exercise));
  if (known >= 0)
    g_ptr_array_remove_index (self->own, known);
  g_ptr_array_insert (self->own, known, exercise);
  g_signal_emit (self, changed_signal, 0);
  return exercise;
}

guint
cir_exercise_list_count (CirExerciseList *self)
{
  return self->own->len + cir_exercise_count ();
}

const CirExercise *
cir_exercise_list_get (CirExerciseList *self, guint index)
{
  return index < self->own->len ? self->own->pdata[index]
                                : cir_exercise_get (index - self->own->len);
}

int
cir_exercise_list_find (CirExerciseList *self, const char *id)
{
  for (guint i = 0; i < cir_exercise_list_count (self); i++)
    if (g_strcmp0 (cir_exercise_get_id (cir_exercise_list_get (self, i)), id) == 0)
      return (int) i;
  return -1;
}

const CirExercise *
cir_exercise_list_find_for_lesson (CirExerciseList *self, const char *lesson_id)
{
  for (guint i = 0; i < cir_exercise_list_count (self); i++)
    if (cir_exercise_follows (cir_exercise_list_get (self, i), lesson_id))
      return cir_exercise_list_get (self, i);
  return NULL;
}
