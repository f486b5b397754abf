/* Help with pasted fragments: what a snippet lacks, and edits that would supply it. */
#pragma once

#include "diagnostics/cir-source.h"
#include "trace/cir-trace.h"

G_BEGIN_DECLS

typedef struct
{
  char *label;  /* for a button, such as "Add a Function" */
  char *source; /* the whole snippet after the edit */
} CirOffer;

typedef struct
{
  char *sentence; /* plain text */
  CirRange range;
  guint index;         /* of the transition that shows the lack */
  gboolean tells_more; /* than the console, which alone would look like the learner's mistake */
  GPtrArray *offers; /* of CirOffer, the likeliest first; empty for an API that is not simulated */
} CirHint;

/* Returns: (transfer full): the CirHints for a run of @source, in order and without repeats */
GPtrArray *cir_hints_list (const char *source, CirTrace *trace);

/* Takes @source. */
CirOffer *cir_offer_new (const char *label, char *source);
void cir_offer_free (CirOffer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirOffer, cir_offer_free)

G_END_DECLS
