/* One of the exercises under data/exercises. They live as long as the program. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _CirExercise CirExercise;

/* Its strings are in the interface's language. */
typedef struct
{
  const char *title;
  const char *code;     /* calls the learner's function and logs; or the times of a user's clicks */
  const char *expected; /* the lines that it must log, and when; NULL for clicks */
} CirScenario;

guint cir_exercise_count (void);
const CirExercise *cir_exercise_get (guint index);

/* Letter case aside, @id may be an exercise's id or its function's name. Returns: (nullable) */
const CirExercise *cir_exercise_find (const char *id);

const char *cir_exercise_get_id (const CirExercise *self);

/* Returns: (nullable): the function that the learner writes; none when a page is to be repaired */
const char *cir_exercise_get_function (const CirExercise *self);

/* Returns: (nullable): the built-in that is being rebuilt, and so may not be called */
const char *cir_exercise_get_forbidden (const CirExercise *self);

/* These follow the interface's language. In prose, `code` stands between backticks. */
const char *cir_exercise_get_title (const CirExercise *self);
const char *cir_exercise_get_statement (const CirExercise *self);
const char *cir_exercise_get_starter (const CirExercise *self);

/* Returns: the starter, in whichever language, that @solution seems to have grown from */
const char *cir_exercise_find_starter (const CirExercise *self, const char *solution);

/* Returns: (nullable): NULL past the last one */
const char *cir_exercise_get_hint (const CirExercise *self, guint index);

/* Returns: FALSE past the last one */
gboolean cir_exercise_get_scenario (const CirExercise *self, guint index, CirScenario *scenario);

G_END_DECLS
