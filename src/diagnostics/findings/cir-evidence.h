/* The detectors, and what they work from. A false alarm is worse than a miss. */
#pragma once

#include "diagnostics/findings/cir-finding.h"
#include "diagnostics/findings/cir-replay.h"
#include "scheduler/cir-names.h"

G_BEGIN_DECLS

typedef struct
{
  const char *source;
  const CirHistory *history;
  guint length;
  const CirReplay *replay;
  CirStringPool *pool;
  GPtrArray *findings;
  GPtrArray *blamed; /* the sites of calls that a finding says are not waited for */
} CirEvidence;

/* Goes through a GPtrArray of the replay. */
#define CIR_FOR_EACH(Type, item, array)                                                            \
  for (const Type *item, *const *item##_at = (const Type *const *) (array)->pdata,                 \
                                *const *item##_end = (array)->len > 0 ? item##_at + (array)->len   \
                                                                      : item##_at;                 \
       item##_at != item##_end && (item = *item##_at) != NULL; item##_at++)

/* Returns: (transfer none) (nullable): a new finding, unless that code has one already */
CirFinding *
cir_evidence_report (CirEvidence *self, CirFindingKind kind, CirRange range, guint index);

const CirTransition *cir_evidence_at (const CirEvidence *self, guint index);

/* Returns: the `promise-settle` of the promise @id, or 0 */
guint cir_evidence_find_settling (const CirEvidence *self, guint id);

/* Whether what @activation does is the result of a mistake that has been reported. */
gboolean cir_evidence_is_blamed (const CirEvidence *self, const CirActivation *activation);

/* Whether the code that @turn ran had a use for the value of its promise. */
gboolean cir_evidence_wants_value (const CirEvidence *self, const CirTurn *turn);

/* Terms for a sentence: code as it is written, a call with its arguments, and a moment. */
CirTerm cir_evidence_quote (const CirEvidence *self, CirRange range);
CirTerm cir_evidence_name (const CirEvidence *self, const CirActivation *activation);
CirTerm cir_evidence_line (const CirEvidence *self, CirRange range);
CirTerm cir_evidence_time (const CirEvidence *self, guint index);

/* Returns: (nullable): the source with @before and @after around the whole of @site, unless that is
 * in another file */
char *cir_evidence_dup_wrapped (const CirEvidence *self,
                                const CirSite *site,
                                const char *before,
                                const char *after);

/* Offers an `await` before @call, if one may stand there. */
void cir_evidence_offer_await (const CirEvidence *self, CirFinding *finding, const CirSite *call);

void cir_detect_async_callback (CirEvidence *evidence);
void cir_detect_blocking (CirEvidence *evidence);
void cir_detect_called_too_soon (CirEvidence *evidence);
void cir_detect_forgotten_await (CirEvidence *evidence);
void cir_detect_in_turn (CirEvidence *evidence);
void cir_detect_lost_update (CirEvidence *evidence);
void cir_detect_missing_return (CirEvidence *evidence);
void cir_detect_never_settles (CirEvidence *evidence);
void cir_detect_read_too_early (CirEvidence *evidence);
void cir_detect_settled_twice (CirEvidence *evidence);
void cir_detect_shared_loop_variable (CirEvidence *evidence);
void cir_detect_stale_result (CirEvidence *evidence);
void cir_detect_try_misses (CirEvidence *evidence);

G_END_DECLS
