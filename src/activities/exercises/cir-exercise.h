/* One exercise, in each language that its file has. It never changes, so threads may share it. */
#pragma once

#include "activities/exercises/cir-exercise-text.h"

G_BEGIN_DECLS

#define CIR_EXERCISE_SUFFIX ".exercise"

typedef struct _CirExercise CirExercise;

/* Ciranda's own, under data/exercises, live as long as the program. */
guint cir_exercise_count (void);
const CirExercise *cir_exercise_get (guint index);

/* Letter case aside, @id may be an exercise's id or its function's name. Returns: (nullable) */
const CirExercise *cir_exercise_find (const char *id);

/* Whether a file of that name is taken for an exercise. */
gboolean cir_exercise_is_path (const char *path);

/* Reads a teacher's file. Its id is its absolute path. Errors start with the file's name. */
CirExercise *cir_exercise_load (const char *path, GError **error);

CirExercise *cir_exercise_ref (const CirExercise *self);
void cir_exercise_unref (CirExercise *self);

const char *cir_exercise_get_id (const CirExercise *self);
gboolean cir_exercise_is_built_in (const CirExercise *self);

/* These follow the interface's language. */
const CirExerciseText *cir_exercise_get_text (const CirExercise *self);
const char *cir_exercise_get_title (const CirExercise *self);

/* Whether its `lessons` name the lesson that has @lesson_id. */
gboolean cir_exercise_follows (const CirExercise *self, const char *lesson_id);

/* Returns: the starter, in whichever language, that @solution seems to have grown from */
const char *cir_exercise_find_starter (const CirExercise *self, const char *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirExercise, cir_exercise_unref)

G_END_DECLS
