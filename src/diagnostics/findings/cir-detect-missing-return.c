/* `missing-return`: a handler starts work that the next link does not wait for. */
#include "config.h"

#include <glib/gi18n.h>

#include "diagnostics/findings/cir-evidence.h"

#define MAX_LINKS 32

/* Returns: (nullable): the first turn in which a handler or an `await` got the outcome of @id */
static const CirTurn *
find_next_link (const CirEvidence *evidence, guint id, gboolean *passes_catch)
{
  for (guint i = 0; i < MAX_LINKS; i++)
    {
      const CirTurn *turn = cir_replay_get_promise (evidence->replay, id)->first_heard_in;

      if (turn == NULL || !cir_origin_is_engine (turn->box->origin))
        return turn;
      *passes_catch |= turn->box->origin == CIR_ORIGIN_FORWARD && turn->box->fact == CIR_FACT_NONE;
      id = turn->box->settles;
    }
  return NULL;
}

static gboolean
is_last_statement (const CirSite *call)
{
  return call->parent->kind == CIR_SITE_STATEMENT && call->parent + 1 == call->function;
}

/* Returns: (nullable): the sentence, if the chain after @frame misses the work of @dropped */
static const char *
judge_chain (const CirEvidence *evidence,
             const CirAccess *dropped,
             gboolean is_handler,
             guint *index)
{
  const CirActivation *frame = dropped->frame;
  guint settling = cir_evidence_find_settling (evidence, dropped->value.promise);
  const CirTransition *settled = cir_evidence_at (evidence, settling);
  gboolean passes_catch = FALSE;
  const CirTurn *next = find_next_link (
      evidence, is_handler ? frame->turn->box->settles : frame->result.promise, &passes_catch);
  gboolean takes_time =
      settling == 0 || settled->time > cir_evidence_at (evidence, dropped->index)->time;

  *index = next != NULL ? next->index : settling;
  if (next != NULL && next->box->state == CIR_STATE_FULFILLED &&
      cir_evidence_wants_value (evidence, next) &&
      ((is_handler && dropped->site->sort != CIR_SORT_CATCH) || is_last_statement (dropped->site)))
    return N_ ("The promise from %s is not returned, so what comes next does not wait for it, and "
               "gets %s in place of its value.");
  if (!is_handler || frame->turn->box->state != CIR_STATE_FULFILLED ||
      dropped->site->sort == CIR_SORT_CATCH)
    return NULL;
  if (next != NULL && takes_time && (settling == 0 || settling > next->index))
    return N_ ("The promise from %s is not returned, so the next link runs before that work has "
               "finished.");
  if (passes_catch && settled->state == CIR_STATE_REJECTED)
    return N_ (
        "The promise from %s is not returned, so its rejection never reaches the rest of the "
        "chain.");
  return NULL;
}

/* Whether the caller of @frame takes its result for a promise. */
static gboolean
expects_promise (const CirActivation *frame)
{
  const CirSite *call = frame->site;

  if (call == NULL)
    return FALSE;
  if (!frame->is_direct)
    return call->sort == CIR_SORT_MAPS && call->parent->sort == CIR_SORT_COMBINES;
  return call->use == CIR_USE_AWAITED || call->parent->parent->sort == CIR_SORT_COMBINES ||
         (call->use == CIR_USE_OBJECT && call->parent->sort == CIR_SORT_PROMISED);
}

static void
judge (CirEvidence *evidence, const CirAccess *dropped)
{
  const CirActivation *frame = dropped->frame;
  const CirTransition *box = frame->turn->box;
  gboolean is_handler = frame == frame->turn->root && box->origin == CIR_ORIGIN_HANDLER &&
                        box->fact != CIR_FACT_FINALLY;
  const char *sentence = NULL;
  guint index = frame->pop;
  CirFinding *finding;

  if (is_handler || cir_activation_is_async (frame))
    sentence = judge_chain (evidence, dropped, is_handler, &index);
  else if (is_last_statement (dropped->site) && expects_promise (frame))
    sentence = N_ ("The promise from %s is not returned, so the caller gets %s and has nothing to "
                   "wait for.");
  if (sentence == NULL)
    return;

  finding = cir_evidence_report (evidence, CIR_FINDING_MISSING_RETURN,
                                 cir_site_get_extent (dropped->site), index);
  if (finding == NULL)
    return;
  cir_finding_say (finding, sentence, cir_evidence_name (evidence, dropped->value.giver),
                   CIR_CODE ("undefined"));
  g_ptr_array_add (evidence->blamed, (gpointer) dropped->site);
  if (is_last_statement (dropped->site))
    cir_finding_set_repair (finding, N_ ("Add “return”"),
                            cir_evidence_dup_wrapped (evidence, dropped->site, "return ", ""));
}

void
cir_detect_missing_return (CirEvidence *evidence)
{
  g_autoptr (GHashTable) judged = g_hash_table_new (NULL, NULL);
  GPtrArray *accesses = evidence->replay->accesses;

  /* Of the calls that one frame drops, the last is the one to return. */
  for (guint i = accesses->len; i > 0; i--)
    {
      const CirAccess *access = accesses->pdata[i - 1];
      const CirActivation *frame = access->frame;
      const CirPromiseFlow *promise =
          cir_replay_get_promise (evidence->replay, access->value.promise);

      if (access->kind == CIR_ACCESS_VALUE && promise->giver == access->value.giver &&
          promise->giver != NULL && !promise->is_heard &&
          (access->site->use == CIR_USE_DROPPED || access->site->parent->sort == CIR_SORT_LET) &&
          !frame->has_returned && frame->pop != 0 &&
          cir_evidence_at (evidence, frame->pop)->state != CIR_STATE_THREW &&
          g_hash_table_add (judged, (gpointer) frame))
        judge (evidence, access);
    }
}
