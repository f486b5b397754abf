/* What a run leaves to be seen, and the timing that gave it. */
#pragma once

#include "scheduler/cir-text.h"
#include "trace/cir-request.h"

G_BEGIN_DECLS

typedef struct
{
  GArray *delays; /* of CirDelay; empty for the timing as written */
  char *timing;   /* those, in plain sentences on one line */
  GStrv console;  /* a text for each entry */
  GStrv page;     /* the lines of text on the final page */
  char *look;     /* all else about that page; only for comparing */
  char *problem;  /* (nullable): why the run stopped early */
} CirOutcome;

/* @trace: the whole run of @source with @delays */
CirOutcome *cir_outcome_new (const char *source, CirTrace *trace, GArray *delays);
void cir_outcome_free (CirOutcome *self);

gboolean cir_outcome_equal (const CirOutcome *self, const CirOutcome *other);

/* Whether they differ, if at all, only in how the page looks. */
gboolean cir_outcome_reads_as (const CirOutcome *self, const CirOutcome *other);

/* Returns: the sentences that tell @delays, by the names that their waits have in @trace */
char *cir_delays_dup_sentences (GArray *delays, CirTrace *trace, CirTextStyle style);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirOutcome, cir_outcome_free)

G_END_DECLS
