/* `async-callback`: an async callback is given to a method that does not wait. */
#include "config.h"

#include <glib/gi18n.h>

#include "diagnostics/findings/cir-evidence.h"

static gboolean
works_under (const CirActivation *activation, const CirSite *call)
{
  for (; activation != NULL; activation = activation->owner)
    if (activation->site == call)
      return TRUE;
  return FALSE;
}

/* Callbacks that count themselves in, or settle a promise, are waited for by hand. */
static gboolean
reports_back (const CirSite *function)
{
  gboolean counts = FALSE;
  gboolean tests = FALSE;

  for (const CirSite *site = function->first; site < function; site++)
    {
      if (site->sort == CIR_SORT_RESOLVES && site->function == function)
        return TRUE;
      counts |= site->sort == CIR_SORT_UPDATE && site[-1].kind == CIR_SITE_LITERAL;
      tests |= site->use == CIR_USE_COMPARED && site->parent->use == CIR_USE_TESTED;
    }
  return counts && tests;
}

static gboolean
is_filled_under (const CirAccess *read, const CirSite *call)
{
  CIR_FOR_EACH (CirAccess, other, read->place->accesses)
    if (other->index > read->index && cir_access_is_write (other) &&
        works_under (other->frame, call))
      return TRUE;
  return FALSE;
}

/* Returns: the step of code that went on while @callback was paused, to its cost; or 0 */
static guint
find_overtaker (const CirEvidence *evidence, const CirActivation *callback)
{
  const CirActivation *caller = callback->owner;
  double time = cir_evidence_at (evidence, callback->push)->time;
  guint end = callback->pop != 0 ? callback->pop : evidence->length;

  CIR_FOR_EACH (CirAccess, access, evidence->replay->accesses)
    {
      if (access->index > end || cir_evidence_at (evidence, access->index)->time > time)
        break;
      if (access->step > callback->push && access->site != NULL &&
          !works_under (access->frame, callback->site) &&
          (access->site->sort == CIR_SORT_PRINTS || access->page != 0 ||
           (access->kind == CIR_ACCESS_READ && is_filled_under (access, callback->site))))
        return access->step;
    }
  if (caller->pop != 0 && caller->pop < end &&
      cir_replay_get_promise (evidence->replay, caller->result.promise)->is_heard &&
      cir_activation_is_async (caller))
    return caller->pop;
  return 0;
}

static gboolean
is_any_heard (const CirEvidence *evidence, const CirSite *call)
{
  CIR_FOR_EACH (CirActivation, each, evidence->replay->activations)
    if (each->site == call &&
        cir_replay_get_promise (evidence->replay, each->result.promise)->is_heard)
      return TRUE;
  return FALSE;
}

static void
judge (CirEvidence *evidence, const CirActivation *callback)
{
  const CirSite *call = callback->site;
  gboolean is_async = cir_activation_is_async (callback);
  const char *sentence;
  CirFinding *finding;
  guint index = 0;

  if (call->sort == CIR_SORT_ASKS)
    {
      sentence =
          N_ ("%s needs an answer at once, but its callback gives a promise. %s does not wait "
              "for it, and takes the promise itself for the answer.");
      index = callback->push;
    }
  else if (call->sort == CIR_SORT_MAPS && call->use != CIR_USE_DROPPED)
    {
      sentence = N_ ("%s does not wait for its callback: it gives a list of promises, and nothing "
                     "waits for those. %s would.");
      if ((is_async || call->use == CIR_USE_AWAITED) && evidence->replay->is_whole &&
          !is_any_heard (evidence, call))
        index = callback->push;
    }
  else
    {
      sentence = N_ ("%s does not wait for the promises that its callback gives, so the code after "
                     "%s goes on before that work has finished.");
      if (call->use == CIR_USE_AWAITED)
        index = callback->push;
      else if (is_async && callback->has_paused && !reports_back (callback->function))
        index = find_overtaker (evidence, callback);
    }

  finding = index != 0
                ? cir_evidence_report (evidence, CIR_FINDING_ASYNC_CALLBACK, call->range, index)
                : NULL;
  if (finding == NULL)
    return;
  cir_finding_say (finding, sentence, CIR_CODE (call->name),
                   CIR_CODE (call->sort == CIR_SORT_MAPS && call->use != CIR_USE_DROPPED
                                 ? "await Promise.all(…)"
                                 : call->name));
  g_ptr_array_add (evidence->blamed, (gpointer) call);
}

void
cir_detect_async_callback (CirEvidence *evidence)
{
  g_autoptr (GHashTable) judged = g_hash_table_new (NULL, NULL);

  CIR_FOR_EACH (CirActivation, each, evidence->replay->activations)
    if (each->site != NULL && !each->is_direct && each->result.promise != 0 &&
        (each->site->sort == CIR_SORT_EACH || each->site->sort == CIR_SORT_MAPS ||
         each->site->sort == CIR_SORT_ASKS) &&
        (each->has_paused || each->site->sort != CIR_SORT_EACH ||
         !cir_activation_is_async (each)) &&
        g_hash_table_add (judged, (gpointer) each->site))
      judge (evidence, each);
}
