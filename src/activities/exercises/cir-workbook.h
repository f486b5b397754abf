/* The exercise that the learner is working on. Their solution is kept as they type it.
 *
 * Signals: "changed"; and "returned", on closing the result of a handed-in file. */
#pragma once

#include "activities/exercises/cir-exercise-list.h"
#include "activities/exercises/cir-verdict.h"
#include "lessons/cir-progress.h"
#include "session/cir-session.h"

G_BEGIN_DECLS

#define CIR_TYPE_WORKBOOK (cir_workbook_get_type ())
G_DECLARE_FINAL_TYPE (CirWorkbook, cir_workbook, CIR, WORKBOOK, GObject)

CirWorkbook *cir_workbook_new (CirSession *session, CirProgress *progress);

CirExerciseList *cir_workbook_get_list (CirWorkbook *self);

/* Returns: (nullable): the exercise whose solution or scenario is in the session */
const CirExercise *cir_workbook_get_exercise (CirWorkbook *self);
gboolean cir_workbook_is_solved (CirWorkbook *self, const CirExercise *exercise);

/* Loads the kept solution, or else the starter. */
void cir_workbook_open (CirWorkbook *self, const CirExercise *exercise);

/* Opens the exercise that was open last, or else the first. */
void cir_workbook_resume (CirWorkbook *self);

/* Stops taking the session's text for a solution. Any other load does that too. */
void cir_workbook_close (CirWorkbook *self);

/* Puts the starter back, as an edit that can be undone. */
void cir_workbook_start_over (CirWorkbook *self);

guint cir_workbook_get_n_hints (CirWorkbook *self); /* those asked for so far */
void cir_workbook_add_hint (CirWorkbook *self);

void cir_workbook_check (CirWorkbook *self);
gboolean cir_workbook_is_checking (CirWorkbook *self);

/* Returns: (nullable): the last check's result. It stays while the learner mends the solution. */
const CirVerdict *cir_workbook_get_verdict (CirWorkbook *self);
gboolean cir_workbook_is_verdict_stale (CirWorkbook *self);

/* Returns: (nullable): why the last check could not be made */
const char *cir_workbook_get_error (CirWorkbook *self);

/* Plays one of the verdict's results, passed or failed. Whatever is typed meanwhile is kept in the
 * solution, and closing the result then forgets the verdict. */
void cir_workbook_open_result (CirWorkbook *self, guint index);
const CirResult *cir_workbook_get_open_result (CirWorkbook *self);
void cir_workbook_close_result (CirWorkbook *self);

/* Plays a result of the file @name, which is someone else's work: nothing typed there is kept. */
void cir_workbook_open_hand_in (CirWorkbook *self, const char *name, const CirResult *result);
gboolean cir_workbook_shows_hand_in (CirWorkbook *self);

/* Call after a switch of language. */
void cir_workbook_follow_language (CirWorkbook *self);

G_END_DECLS
