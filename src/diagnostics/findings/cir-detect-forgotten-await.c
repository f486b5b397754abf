/* `forgotten-await`: a promise is used as if it were its value. */
#include "config.h"

#include <glib/gi18n.h>

#include "diagnostics/findings/cir-evidence.h"

static gboolean
is_called (const CirEvidence *evidence, const CirSite *call)
{
  CIR_FOR_EACH (CirActivation, each, evidence->replay->activations)
    if (each->site == call)
      return TRUE;
  return FALSE;
}

/* Whether the call that gives the promise, or the names around it, say that it is one. */
static gboolean
is_known_for_promise (const CirSite *site, const CirSite *giver)
{
  const CirSite *statement = cir_site_find_around (site, CIR_SITE_STATEMENT);

  for (const CirSite *each = statement->first; each < statement; each++)
    if (each->sort == CIR_SORT_PROMISED && each->kind != CIR_SITE_MEMBER)
      return TRUE;
  return giver->sort == CIR_SORT_NEW_PROMISE || giver->first->sort == CIR_SORT_PROMISED ||
         (giver->n_children > 0 && cir_site_get_child (giver, 0)->kind == CIR_SITE_FUNCTION);
}

/* Printing or testing a promise can be meant, but not if that is all that it was made for. */
static gboolean
is_only_use (const CirAccess *access, const CirPromiseFlow *promise)
{
  return !promise->is_heard && !is_known_for_promise (access->site, promise->giver->site);
}

static gboolean
is_fresh (const CirAccess *access, const CirPromiseFlow *promise)
{
  const CirSite *holder = promise->giver->site->parent;

  return access->value.giver == promise->giver && promise->giver->owner == access->frame &&
         (access->place == NULL || holder->sort == CIR_SORT_LET || holder->sort == CIR_SORT_VAR);
}

static gboolean
lacks_member (const CirEvidence *evidence, const CirAccess *access, const CirPromiseFlow *promise)
{
  const CirSite *member = access->site->parent;

  if (member->sort == CIR_SORT_PROMISED || member->use == CIR_USE_TARGET || promise->is_extended ||
      (member->n_children > 1 && member[-1].kind == CIR_SITE_MEMBER))
    return FALSE;
  if (member->use == CIR_USE_TESTED || member->use == CIR_USE_COMPARED)
    return !promise->is_heard;
  return member->use != CIR_USE_CALLEE || !is_called (evidence, member->parent);
}

/* A timer's promise that is dropped can only have been meant as a pause. */
static gboolean
is_pause_for_nothing (const CirAccess *access, const CirPromiseFlow *promise)
{
  const CirTurn *turn = promise->settled_in;

  return cir_activation_is_async (access->frame) && !promise->is_heard && turn != NULL &&
         turn->root == NULL && cir_origin_is_timer (turn->box->origin) &&
         access->value.giver == promise->giver;
}

/* Returns: (nullable): the sentence, if it is a mistake, and in @shown what that quotes */
static const char *
describe (const CirEvidence *evidence,
          const CirAccess *access,
          const CirPromiseFlow *promise,
          const CirSite **shown)
{
  *shown = access->site;
  switch (access->site->use)
    {
    case CIR_USE_COMPUTED:
    case CIR_USE_ITERATED:
    case CIR_USE_UNPACKED:
      return N_ ("%s gives a promise, and line %s uses that promise as if it were its value.");
    case CIR_USE_OBJECT:
      *shown = access->site->parent;
      return lacks_member (evidence, access, promise)
                 ? N_ ("%s gives a promise, so on line %s, %s looks in the promise and not in its "
                       "value.")
                 : NULL;
    case CIR_USE_TESTED:
      return is_only_use (access, promise) && is_fresh (access, promise)
                 ? N_ ("%s gives a promise, and line %s tests that promise, which counts as true "
                       "whatever its value.")
                 : NULL;
    case CIR_USE_PRINTED:
      return is_only_use (access, promise) ? N_ ("%s gives a promise, and line %s prints that "
                                                 "promise. Nothing waits for its value.")
                                           : NULL;
    case CIR_USE_DROPPED:
      return is_pause_for_nothing (access, promise)
                 ? N_ ("%s gives a promise, but nothing waits for it, so line %s does not pause.")
                 : NULL;
    default:
      return NULL;
    }
}

void
cir_detect_forgotten_await (CirEvidence *evidence)
{
  g_autoptr (GHashTable) told = g_hash_table_new (NULL, NULL);

  CIR_FOR_EACH (CirAccess, access, evidence->replay->accesses)
    {
      const CirPromiseFlow *promise =
          cir_replay_get_promise (evidence->replay, access->value.promise);
      const CirActivation *giver = promise->giver;
      const char *sentence;
      const CirSite *shown;
      CirFinding *finding;

      if (giver == NULL || cir_access_is_write (access) || !access->is_sure ||
          giver->site->sort == CIR_SORT_NEW || g_hash_table_contains (told, giver->site) ||
          (sentence = describe (evidence, access, promise, &shown)) == NULL ||
          cir_evidence_is_blamed (evidence, giver))
        continue;
      finding = cir_evidence_report (evidence, CIR_FINDING_FORGOTTEN_AWAIT,
                                     cir_site_get_extent (shown), access->step);
      if (finding == NULL)
        continue;

      g_hash_table_add (told, (gpointer) giver->site);
      g_ptr_array_add (evidence->blamed, (gpointer) giver->site);
      cir_finding_say (finding, sentence, cir_evidence_name (evidence, giver),
                       cir_evidence_line (evidence, finding->range),
                       cir_evidence_quote (evidence, finding->range));
      finding->related = giver->site->range;
      if (giver->is_direct && !promise->is_heard)
        cir_evidence_offer_await (evidence, finding, giver->site);
    }
}
