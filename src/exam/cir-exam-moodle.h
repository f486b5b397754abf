#pragma once

#include "exam/cir-exam.h"

G_BEGIN_DECLS

/* Returns: the test in Moodle's XML format, with a category for each question and its versions */
char *cir_exam_dup_moodle (const CirExam *exam);

G_END_DECLS
