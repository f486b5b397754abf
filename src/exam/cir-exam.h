/* A test in several versions of equal difficulty. */
#pragma once

#include "exam/cir-exam-item.h"

G_BEGIN_DECLS

#define CIR_EXAM_USUAL_QUESTIONS 10
#define CIR_EXAM_MAX_QUESTIONS 50
#define CIR_EXAM_MAX_VERSIONS 26 /* they go by letters */
#define CIR_EXAM_RISING 0

typedef struct
{
  char *title;      /* "" for the usual one */
  GPtrArray *names; /* of the teacher's snippets */
  GPtrArray *texts;
  guint n_questions;
  guint n_versions;
  guint32 seed;
  guint level;        /* of the puzzles, or CIR_EXAM_RISING */
  CirRuntime runtime; /* of the puzzles, and of the snippets that name none */

  int n_made; /* atomic: of the questions of all versions, so far */
} CirExamPlan;

typedef struct
{
  char *title;
  guint32 seed;
  guint n_questions;
  guint n_versions;
  GPtrArray *items; /* of CirExamItem, version after version */
} CirExam;

/* It has one version of the usual length, and a new seed. */
CirExamPlan *cir_exam_plan_new (void);
void cir_exam_plan_add (CirExamPlan *self, const char *name, const char *text);
void cir_exam_plan_free (CirExamPlan *self);

/* Blocks; any thread may call it. The error has a line for each snippet that cannot be asked. */
CirExam *cir_exam_new (CirExamPlan *plan, GCancellable *cancellable, GError **error);
void cir_exam_free (CirExam *self);

const CirExamItem *cir_exam_get_item (const CirExam *self, guint version, guint place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirExamPlan, cir_exam_plan_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirExam, cir_exam_free)

G_END_DECLS
