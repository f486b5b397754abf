/* The code of a test's question, run, and found to have one right answer. */
#pragma once

#include <gio/gio.h>

#include "activities/predict/cir-question.h"

G_BEGIN_DECLS

#define CIR_EXAM_MAX_CODE_LINES 60

typedef struct
{
  char *name; /* of the file or the puzzle */
  char *code; /* all that the student needs, and no comment that could help */
  CirRuntime runtime;
  CirQuestion *question;
} CirExamSource;

/* Returns: (nullable): the text of a snippet's file, or the code of a lesson's */
char *cir_exam_source_read (GFile *file, GError **error);

/* @runtime holds if neither the text nor its name says. Errors read "NAME: reason". */
CirExamSource *cir_exam_source_new (const char *name,
                                    const char *text,
                                    CirRuntime runtime,
                                    GCancellable *cancellable,
                                    GError **error);
CirExamSource *cir_exam_source_new_puzzle (guint number, GCancellable *cancellable, GError **error);
void cir_exam_source_free (CirExamSource *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirExamSource, cir_exam_source_free)

G_END_DECLS
