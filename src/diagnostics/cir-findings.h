/* Mistakes that a finished run shows. docs/findings.md says what each kind means. */
#pragma once

#include "diagnostics/cir-hints.h"
#include "scheduler/cir-text.h"

G_BEGIN_DECLS

/* Each value's nick is its id, such as "never-settles". */
typedef enum
{
  CIR_FINDING_NEVER_SETTLES,
  CIR_FINDING_FORGOTTEN_AWAIT,
  CIR_FINDING_MISSING_RETURN,
  CIR_FINDING_ASYNC_CALLBACK,
  CIR_FINDING_CALLED_TOO_SOON,
  CIR_FINDING_SETTLED_TWICE,
  CIR_FINDING_TRY_MISSES,
  CIR_FINDING_READ_TOO_EARLY,
  CIR_FINDING_SHARED_LOOP_VARIABLE,
  CIR_FINDING_IN_TURN,
  CIR_FINDING_STALE_RESULT,
  CIR_FINDING_LOST_UPDATE,
  CIR_FINDING_BLOCKING,
  CIR_N_FINDING_KINDS
} CirFindingKind;

#define CIR_TYPE_FINDING_KIND (cir_finding_kind_get_type ())
GType cir_finding_kind_get_type (void);

const char *cir_finding_kind_get_id (CirFindingKind kind);
gboolean cir_finding_kind_from_id (const char *id, CirFindingKind *kind);

/* Returns: a few words for a heading, in the interface language */
const char *cir_finding_kind_get_title (CirFindingKind kind);

typedef struct _CirFindingWords CirFindingWords;

/* It keeps nothing of the trace or the source, and may outlive both. */
typedef struct
{
  CirFindingKind kind;
  CirRange range;     /* the code to mark */
  CirRange related;   /* other code that the sentence speaks of; its line may be 0 */
  guint index;        /* of the transition that shows the mistake */
  const char *lesson; /* the id of the built-in lesson that teaches it */

  /*< private >*/
  CirFindingWords *words;
} CirFinding;

/* Any thread may call it, once cir_history_get () has indexed the whole of @trace or while no other
 * thread uses @trace.
 *
 * Returns: (transfer full): the CirFindings of the run of @source, in the order of their `index`.
 * There are none while @trace has no `end`. */
GPtrArray *cir_findings_list (const char *source, CirTrace *trace);

/* Returns: what went wrong in this run, in the interface language of the moment */
char *cir_finding_dup_sentence (const CirFinding *self, CirTextStyle style);

/* Makes the sentence count lines as if the source lacked its first @n_lines.
 * Returns: FALSE if it names one of those, and so can no longer be used */
gboolean cir_finding_renumber (CirFinding *self, guint n_lines);

/* Returns: (transfer full) (nullable): the edit that mends it, if there is a certain one, labelled
 * in the interface language of the moment */
CirOffer *cir_finding_dup_repair (const CirFinding *self);

G_END_DECLS
