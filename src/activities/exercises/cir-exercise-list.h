/* The exercises on offer: a teacher's, from the lesson folder or opened one by one, and then
 * Ciranda's own.
 *
 * Signals: "changed". */
#pragma once

#include "activities/exercises/cir-exercise.h"
#include "lessons/cir-library.h"

G_BEGIN_DECLS

#define CIR_TYPE_EXERCISE_LIST (cir_exercise_list_get_type ())
G_DECLARE_FINAL_TYPE (CirExerciseList, cir_exercise_list, CIR, EXERCISE_LIST, GObject)

CirExerciseList *cir_exercise_list_new (void);

/* Lists the exercises in @library's folder from now on, and tells it of those that are faulty. */
void cir_exercise_list_follow (CirExerciseList *self, CirLibrary *library);

/* Reads the file at @path, or reads it again. */
const CirExercise *cir_exercise_list_add (CirExerciseList *self, const char *path, GError **error);

/* What these return lasts until "changed". */
guint cir_exercise_list_count (CirExerciseList *self);
const CirExercise *cir_exercise_list_get (CirExerciseList *self, guint index);

/* Returns: the place of the exercise that has @id (nullable), or -1 */
int cir_exercise_list_find (CirExerciseList *self, const char *id);

/* Returns: (nullable): the exercise that the lesson leads to */
const CirExercise *cir_exercise_list_find_for_lesson (CirExerciseList *self, const char *lesson_id);

G_END_DECLS
