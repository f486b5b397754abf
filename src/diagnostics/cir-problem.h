/* Why a snippet cannot run, or why its run stopped early, as the window and the commands say it. */
#pragma once

#include "diagnostics/cir-hints.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_PROBLEM_EMPTY,     /* there is no code */
  CIR_PROBLEM_DIRECTIVE, /* a malformed `// @` line, or a snippet that is too large */
  CIR_PROBLEM_SYNTAX,
  CIR_PROBLEM_UNCAUGHT, /* an error ended Node.js */
  CIR_PROBLEM_LIMIT,    /* `starved`, `frozen` or `limit` */
  CIR_PROBLEM_RUNNER,   /* the runner died or could not start */
} CirProblemKind;

typedef struct
{
  CirProblemKind kind;
  CirRange range;  /* its line is 0 if the problem has no place */
  char *message;   /* plain text, in the interface language */
  CirOffer *offer; /* (nullable): an edit that mends it */
} CirProblem;

/* Returns: (nullable): what keeps @source from being run at all: it is empty, or a directive */
CirProblem *cir_problem_check_source (const char *source);

/* Returns: (nullable): what went wrong in the finished run of @source. A trace with no `end` means
 * that the runner died; @error (nullable) may say how. */
CirProblem *cir_problem_check_run (const char *source, CirTrace *trace, const GError *error);

void cir_problem_free (CirProblem *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirProblem, cir_problem_free)

G_END_DECLS
