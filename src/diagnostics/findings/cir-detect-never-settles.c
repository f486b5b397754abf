/* `never-settles`: code still waits at the end, on a promise that nothing can settle. */
#include "config.h"

#include <glib/gi18n.h>

#include "diagnostics/findings/cir-evidence.h"

#define MAX_PARKED 300
#define MAX_LINKS 64

typedef struct
{
  CirEvidence *evidence;
  GPtrArray *parked; /* the `react` of each box that is still on a promise */
  GArray *live;      /* the `api-start` of each box that is still waiting outside */
} Ending;

static gboolean
is_learners (const CirTransition *box)
{
  return box->origin == CIR_ORIGIN_AWAIT || box->origin == CIR_ORIGIN_HANDLER;
}

/* Returns: the promise at the far end of what @id waits for */
static guint
find_root (const Ending *self, guint id)
{
  for (guint i = 0, previous = 0; i < MAX_LINKS && id != previous; i++)
    {
      previous = id;
      CIR_FOR_EACH (CirTransition, box, self->parked)
        if (box->settles == previous)
          id = box->promise;
    }
  return id;
}

/* Whether all that depends on @box is a race, or its kin, that has ended without it. */
static gboolean
has_lost_race (const Ending *self, const CirTransition *box, guint depth)
{
  if (box->origin == CIR_ORIGIN_COMBINE &&
      cir_evidence_find_settling (self->evidence, box->settles) != 0)
    return TRUE;
  CIR_FOR_EACH (CirTransition, other, self->parked)
    if (other->promise == box->settles && depth < MAX_LINKS)
      return has_lost_race (self, other, depth + 1);
  return FALSE;
}

static const CirSite *
find_site (const Ending *self, CirSiteKind kind, CirRange range)
{
  const CirSites *sites = self->evidence->replay->sites;

  return sites != NULL ? cir_sites_find (sites, kind, range) : NULL;
}

/* A loop that serves a queue is meant to end up waiting, and a lone `catch` waits for nothing. */
static gboolean
is_meant_to_wait (const Ending *self, const CirTransition *box)
{
  const CirSite *call = find_site (self, CIR_SITE_CALL, box->range);
  const CirSite *loop =
      cir_site_find_around (find_site (self, CIR_SITE_AWAIT, box->range), CIR_SITE_LOOP);

  if (box->origin == CIR_ORIGIN_HANDLER)
    return call == NULL || call->sort == CIR_SORT_CATCH;
  return box->fact == CIR_FACT_AT_FOR_AWAIT || (loop != NULL && loop->sort == CIR_SORT_ENDLESS);
}

/* Whether the executor's `resolve` and `reject` can be reached only by boxes that it made. */
static gboolean
keeps_resolvers (const CirSite *executor)
{
  for (const CirSite *parameter = executor->first; parameter->use == CIR_USE_PARAMETER; parameter++)
    for (const CirSite *site = parameter + 1; site < executor; site++)
      {
        if (site->kind != CIR_SITE_NAME || !g_str_equal (site->name, parameter->name))
          continue;
        if (site->use != CIR_USE_CALLEE && site->use != CIR_USE_CALLBACK)
          return FALSE;
        for (const CirSite *function = site->function; function != executor;
             function = function->function)
          if (function->use != CIR_USE_CALLBACK)
            return FALSE;
      }
  return TRUE;
}

static gboolean
may_yet_settle (const Ending *self, guint id, const CirTransition *made)
{
  const CirReplay *replay = self->evidence->replay;
  const CirActivation *giver = cir_replay_get_promise (replay, id)->giver;
  const CirSite *call = find_site (self, CIR_SITE_CALL, made->range);

  if (self->live->len == 0)
    return FALSE;
  if (giver == NULL || !replay->is_whole || call == NULL || call->sort != CIR_SORT_NEW_PROMISE ||
      call->n_children != 2 || call[-1].kind != CIR_SITE_FUNCTION || !keeps_resolvers (call - 1))
    return TRUE;
  CIR_FOR_EACH (CirWait, wait, replay->waits)
    if (cir_history_lasts (self->evidence->history, wait->index, self->evidence->length) &&
        cir_evidence_at (self->evidence, wait->index)->origin != CIR_ORIGIN_AWAIT &&
        cir_activation_works_for (wait->maker, giver) && wait->maker->site != NULL &&
        cir_site_contains (call, wait->maker->site))
      return TRUE;
  return FALSE;
}

static gboolean
was_called_off (const Ending *self, guint id)
{
  const CirHistory *history = self->evidence->history;
  GArray *begun = history->waits[CIR_LIST_APIS];

  for (guint i = 0; begun != NULL && i < begun->len; i++)
    {
      guint start = g_array_index (begun, guint, i);

      if (cir_history_at (history, start)->settles == id &&
          cir_history_at (history, cir_history_links (history, start)->until)->kind ==
              CIR_KIND_CANCEL &&
          cir_origin_is_timer (cir_history_at (history, start)->origin))
        return TRUE;
    }
  return FALSE;
}

static void
judge (const Ending *self, const CirTransition *box, guint index)
{
  CirEvidence *evidence = self->evidence;
  guint root = find_root (self, box->promise);
  const CirPromiseRecord *record = cir_history_get_promise (evidence->history, root);
  const CirTransition *made = cir_evidence_at (evidence, record != NULL ? record->made : CIR_NEVER);
  const CirActivation *giver = cir_replay_get_promise (evidence->replay, root)->giver;
  CirFinding *finding;

  if (has_lost_race (self, box, 0) || may_yet_settle (self, root, made) ||
      (box->origin == CIR_ORIGIN_HANDLER && was_called_off (self, root)) ||
      cir_evidence_is_blamed (evidence, giver))
    return;
  CIR_FOR_EACH (CirTransition, other, self->parked)
    if (other->promise == root && other->origin == CIR_ORIGIN_AWAIT &&
        is_meant_to_wait (self, other))
      return;

  finding = cir_evidence_report (evidence, CIR_FINDING_NEVER_SETTLES, made->range, index);
  if (finding == NULL)
    return;
  cir_finding_say (
      finding,
      N_ ("At the end, %s still waits on line %s. The promise from %s is still pending, and "
          "nothing is left that could settle it."),
      CIR_CODE (cir_string_pool_take (evidence->pool, cir_name_dup (evidence->history, box))),
      cir_evidence_line (evidence, box->range),
      CIR_CODE (
          cir_string_pool_take (evidence->pool, cir_name_dup_awaited (evidence->history, root))));
  finding->related = box->range;
}

/* What is not simulated, or ran unrecorded, might have settled anything. */
static gboolean
hides_work (const CirTransition *t)
{
  return t->note == CIR_NOTE_UNSUPPORTED || t->note == CIR_NOTE_OTHER_RUNTIME ||
         (t->kind == CIR_KIND_SKIP &&
          (t->origin == CIR_ORIGIN_MICROTASK || t->origin == CIR_ORIGIN_TICK));
}

void
cir_detect_never_settles (CirEvidence *evidence)
{
  const CirHistory *history = evidence->history;
  g_autoptr (GPtrArray) parked = g_ptr_array_new ();
  g_autoptr (GArray) indexes = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) live =
      cir_history_filter (history, history->waits[CIR_LIST_APIS], evidence->length);
  Ending self = { evidence, parked, live };

  if (cir_evidence_at (evidence, evidence->length - 1)->reason != CIR_REASON_IDLE)
    return;
  for (guint i = 0; i < evidence->length; i++)
    {
      const CirTransition *t = cir_evidence_at (evidence, i);

      if (hides_work (t) || parked->len > MAX_PARKED)
        return;
      if (t->kind == CIR_KIND_REACT && t->state == CIR_STATE_PENDING && t->thread == 0 &&
          cir_history_lasts (history, i, evidence->length))
        {
          g_ptr_array_add (parked, (gpointer) t);
          g_array_append_val (indexes, i);
        }
    }

  for (guint i = 0; i < parked->len; i++)
    if (is_learners (parked->pdata[i]) && !is_meant_to_wait (&self, parked->pdata[i]))
      judge (&self, parked->pdata[i], g_array_index (indexes, guint, i));
}
