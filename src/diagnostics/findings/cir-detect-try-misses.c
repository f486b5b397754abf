/* `try-misses`: an error escapes a `try` that had already ended. */
#include "config.h"

#include <glib/gi18n.h>

#include "diagnostics/findings/cir-evidence.h"

#define MAX_LINKS 32

/* Returns: (nullable): @activation or the owner of it that was called in a `try`. What an async
 * function starts is its own to catch. */
static const CirActivation *
find_tried (const CirActivation *activation)
{
  for (const CirActivation *each = activation; each != NULL; each = each->owner)
    {
      if (each != activation && cir_activation_is_async (each))
        break;
      if (cir_site_find_around (each->site, CIR_SITE_TRY) != NULL)
        return each;
    }
  return NULL;
}

static gboolean
is_awaited_in_try (const CirEvidence *evidence, const CirTransition *box)
{
  const CirSite *await = cir_sites_find (evidence->replay->sites, CIR_SITE_AWAIT, box->range);

  return box->origin == CIR_ORIGIN_AWAIT &&
         (await == NULL || cir_site_find_around (await, CIR_SITE_TRY) != NULL);
}

static CirFinding *
report (CirEvidence *evidence, const CirSite *call, guint index)
{
  CirFinding *finding =
      cir_evidence_report (evidence, CIR_FINDING_TRY_MISSES, cir_site_get_extent (call), index);
  CirRange keyword = cir_site_find_around (call, CIR_SITE_TRY)->range;

  keyword.end_line = keyword.line;
  keyword.end_column = keyword.column + strlen ("try");
  if (finding != NULL)
    finding->related = keyword;
  return finding;
}

static void
report_rejection (CirEvidence *evidence, const CirActivation *tried, guint id)
{
  const CirActivation *giver = cir_replay_get_promise (evidence->replay, id)->giver;
  guint settling = cir_evidence_find_settling (evidence, id);
  CirFinding *finding = report (evidence, tried->site, settling);

  if (finding == NULL)
    return;
  cir_finding_say (
      finding,
      N_ ("The promise from %s is rejected with %s, but it is not awaited inside the try "
          "on line %s, so that catch never sees the error."),
      cir_evidence_name (evidence, giver), CIR_CODE (cir_evidence_at (evidence, settling)->text),
      cir_evidence_line (evidence, cir_site_find_around (tried->site, CIR_SITE_TRY)->range));
  if (tried == giver && giver->is_direct &&
      (giver->site->use == CIR_USE_RETURNED || giver->site->use == CIR_USE_DROPPED))
    cir_evidence_offer_await (evidence, finding, giver->site);
}

/* Follows an unhandled rejection back through what only passed it on. */
static void
judge_unhandled (CirEvidence *evidence, guint id)
{
  for (guint i = 0; i < MAX_LINKS; i++)
    {
      const CirPromiseFlow *promise = cir_replay_get_promise (evidence->replay, id);
      const CirActivation *tried = find_tried (promise->giver);
      const CirTurn *turn = promise->settled_in;

      if (promise->first_heard_in != NULL &&
          is_awaited_in_try (evidence, promise->first_heard_in->box))
        return;
      if (tried != NULL)
        {
          report_rejection (evidence, tried, id);
          return;
        }
      if (turn == NULL || turn->box->settles != id || turn->box->state != CIR_STATE_REJECTED ||
          (turn->box->origin == CIR_ORIGIN_HANDLER && turn->box->fact != CIR_FACT_FINALLY))
        return;
      id = turn->box->promise;
    }
}

static void
judge_callback (CirEvidence *evidence, const CirActivation *callback)
{
  const CirTransition *pop = cir_evidence_at (evidence, callback->pop);
  const CirActivation *tried = find_tried (callback);
  CirFinding *finding = tried != NULL ? report (evidence, tried->site, callback->pop) : NULL;

  if (finding != NULL)
    cir_finding_say (
        finding,
        N_ ("A callback throws %s at %s. The try on line %s only started that work and is no "
            "longer on the stack, so its catch never sees the error."),
        CIR_CODE (pop->text), CIR_TIME (pop->time),
        cir_evidence_line (evidence, cir_site_find_around (tried->site, CIR_SITE_TRY)->range));
}

void
cir_detect_try_misses (CirEvidence *evidence)
{
  const CirReplay *replay = evidence->replay;

  /* In an async function, `return promise` leaves the `try` before the outcome is known. */
  CIR_FOR_EACH (CirAccess, access, replay->accesses)
    {
      const CirPromiseFlow *promise = cir_replay_get_promise (replay, access->value.promise);
      guint settling = cir_evidence_find_settling (evidence, access->value.promise);

      if (promise->giver != NULL && access->site != NULL && access->site->use == CIR_USE_RETURNED &&
          cir_activation_is_async (access->frame) && promise->giver->owner == access->frame &&
          promise->giver->site->sort != CIR_SORT_WRAPS &&
          cir_site_find_around (promise->giver->site, CIR_SITE_TRY) != NULL &&
          cir_evidence_at (evidence, settling)->state == CIR_STATE_REJECTED)
        report_rejection (evidence, promise->giver, access->value.promise);
    }

  CIR_FOR_EACH (CirTurn, turn, replay->turns)
    if (turn->root != NULL && turn->box->promise == 0 && !cir_activation_is_async (turn->root) &&
        cir_evidence_at (evidence, turn->root->pop)->state == CIR_STATE_THREW)
      judge_callback (evidence, turn->root);

  for (guint i = 0; replay->sites != NULL && i < evidence->history->logs->len; i++)
    {
      const CirTransition *log =
          cir_evidence_at (evidence, g_array_index (evidence->history->logs, guint, i));

      if (log->promise != 0)
        judge_unhandled (evidence, log->promise);
    }
}
