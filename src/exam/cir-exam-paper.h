#pragma once

#include "exam/cir-exam.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_EXAM_PAPER_QUESTIONS = 1 << 0,
  CIR_EXAM_PAPER_KEY = 1 << 1,
} CirExamPaperParts;

/* Returns: (nullable): an A4 PDF, in which each version and the key start a page */
GBytes *cir_exam_draw (const CirExam *exam, CirExamPaperParts parts, GError **error);

G_END_DECLS
