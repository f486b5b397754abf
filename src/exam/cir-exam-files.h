/* Makes a test and saves it. */
#pragma once

#include "exam/cir-exam.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_EXAM_PDF,
  CIR_EXAM_MOODLE,
} CirExamFormat;

/* Blocks; any thread may call it. Nothing is written until the whole test is made.
 * @key_path: (nullable): of the key's PDF. Without it, a PDF ends with its key. */
gboolean cir_exam_write (CirExamPlan *plan,
                         CirExamFormat format,
                         const char *path,
                         const char *key_path,
                         GCancellable *cancellable,
                         GError **error);

G_END_DECLS
