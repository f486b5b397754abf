/* How a detector puts a finding together. */
#pragma once

#include "diagnostics/cir-findings.h"

G_BEGIN_DECLS

#define CIR_FINDING_MAX_TERMS 6

/* What fills one `%s` of a sentence. Times are written out only when the language is known. */
typedef struct
{
  enum
  {
    CIR_TERM_NONE,
    CIR_TERM_CODE,
    CIR_TERM_TIME,
    CIR_TERM_NUMBER,
    CIR_TERM_LINE,
  } type;
  const char *code;
  double number;
} CirTerm;

#define CIR_CODE(text) ((CirTerm){ .type = CIR_TERM_CODE, .code = (text) })
#define CIR_TIME(ms) ((CirTerm){ .type = CIR_TERM_TIME, .number = (ms) })
#define CIR_NUMBER(count) ((CirTerm){ .type = CIR_TERM_NUMBER, .number = (count) })
/* @file: (nullable): its name, if it is not the snippet */
#define CIR_LINE(line, file) ((CirTerm){ .type = CIR_TERM_LINE, .number = (line), .code = (file) })

CirFinding *cir_finding_new (CirFindingKind kind, CirRange range, guint index);
void cir_finding_free (CirFinding *self);

/* @format is marked with N_ (), and has a `%s` for each of the terms, which are copied. */
void cir_finding_set_sentence (CirFinding *self, const char *format, const CirTerm *terms);

#define cir_finding_say(self, format, ...)                                                         \
  cir_finding_set_sentence (self, format, (const CirTerm[CIR_FINDING_MAX_TERMS]){ __VA_ARGS__ })

/* @label is marked with N_ (). Takes @source, the whole snippet after the edit. */
void cir_finding_set_repair (CirFinding *self, const char *label, char *source);

G_END_DECLS
