/* An exercise in one language, read from its file's fields. docs/exercises.md describes them. */
#pragma once

#include "lessons/cir-lesson-file.h"
#include "snippet/cir-snippet.h"

G_BEGIN_DECLS

/* How long a scenario may take on the virtual clock, in ms. */
#define CIR_SCENARIO_DURATION 10000

/* A console line. Its times are in ms from the start of the scenario. */
typedef struct
{
  char *text;
  gboolean optional;
  gboolean timed;
  double earliest;
  double latest;
} CirExpectation;

typedef struct
{
  char *title;
  char *code;       /* calls the learner's function and logs; or the times of a user's clicks */
  GArray *expected; /* of CirExpectation; NULL for clicks */
} CirScenario;

/* In prose, `code` stands between backticks. What the file may leave out is NULL. */
typedef struct
{
  const char *title;
  const char *chapter;
  const char *statement;
  const char *starter;
  const char *solution;
  const char *lessons;
  const char *function;  /* what the learner writes; none when a page is to be repaired */
  const char *forbidden; /* the built-in that is being rebuilt, and so may not be called */
  CirRuntime runtime;
  gboolean stateless;   /* calls share nothing, so the scenarios must also pass in one program */
  gboolean judges_logs; /* what the solution itself logs is compared too */
  GPtrArray *hints;
  GPtrArray *scenarios; /* of CirScenario; at least one */
} CirExerciseText;

/* The result points into @file. Errors read "NAME:LINE: reason". */
CirExerciseText *
cir_exercise_text_read (const CirLessonFile *file, const CirLessonFilePart *part, GError **error);
void cir_exercise_text_free (CirExerciseText *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirExerciseText, cir_exercise_text_free)

G_END_DECLS
