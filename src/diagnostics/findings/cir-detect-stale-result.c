/* `stale-result`: an older answer overwrites a newer one. */
#include "config.h"

#include <glib/gi18n.h>

#include "diagnostics/findings/cir-evidence.h"

/* Follows two writes up through the same code. Returns: whether they come from two calls of one
 * function, each of which had waited; those are then in @older and @newer */
static gboolean
find_requests (const CirAccess *late,
               const CirAccess *early,
               const CirActivation **older,
               const CirActivation **newer)
{
  for (const CirActivation *a = late->frame, *b = early->frame;
       a != NULL && b != NULL && a != b && a->function == b->function; a = a->owner, b = b->owner)
    {
      *older = a;
      *newer = b;
      if (a->function != NULL && a->turn != late->turn && b->turn != early->turn &&
          (a->site != NULL || a->owner == NULL || a->owner == b->owner || a->has_paused ||
           a->turn->box->promise == 0))
        return a->push < b->push;
      if (a->site != b->site)
        break;
    }
  return FALSE;
}

/* A count of what has arrived, or the best so far, takes the newer answer into account. */
static gboolean
knows_of (const CirAccess *late, const CirAccess *early)
{
  for (guint i = 0; i < CIR_MAX_SOURCES && late->value.sources[i] != NULL; i++)
    {
      const CirAccess *source = late->value.sources[i];

      if (source->place == late->place)
        return TRUE;
      CIR_FOR_EACH (CirAccess, other, source->place->accesses)
        if (cir_access_is_write (other) && other->turn == early->turn &&
            other->index < source->index)
          return TRUE;
    }
  CIR_FOR_EACH (CirAccess, other, late->place->accesses)
    if (other->kind == CIR_ACCESS_READ && other->turn == late->turn &&
        other->index <= late->index && other->step <= late->step)
      return TRUE;
  return FALSE;
}

/* Whether the value belongs to its request, unlike a constant or the time of day. */
static gboolean
is_answer (const CirAccess *write)
{
  for (guint i = 0; i < CIR_MAX_SOURCES && write->value.sources[i] != NULL; i++)
    if (write->value.sources[i]->turn != write->turn || write->turn->box->fact == CIR_FACT_XHR)
      return TRUE;
  return write->value.is_given;
}

static void
judge (CirEvidence *evidence, const CirAccess *late, const CirAccess *early)
{
  const CirActivation *older;
  const CirActivation *newer;
  CirFinding *finding;

  if (!find_requests (late, early, &older, &newer) || !is_answer (late) || knows_of (late, early))
    return;
  /* The items of one batch are neither older nor newer. */
  if (older->turn == newer->turn && older->site == newer->site &&
      cir_replay_get_promise (evidence->replay, older->result.promise)->is_gathered)
    return;

  finding = cir_evidence_report (evidence, CIR_FINDING_STALE_RESULT, late->site->range,
                                 late->page != 0 ? late->page : late->index);
  if (finding == NULL)
    return;
  if (cir_evidence_at (evidence, older->push)->text != NULL &&
      g_strcmp0 (cir_evidence_name (evidence, older).code,
                 cir_evidence_name (evidence, newer).code) != 0)
    cir_finding_say (
        finding,
        N_ ("%s starts before %s, but its answer comes later, at %s, and overwrites the newer "
            "one in %s."),
        cir_evidence_name (evidence, older), cir_evidence_name (evidence, newer),
        cir_evidence_time (evidence, late->index), cir_evidence_quote (evidence, finding->range));
  else
    cir_finding_say (
        finding,
        N_ ("The call that starts at %s gets its answer only at %s, and overwrites in %s the "
            "answer to the newer call, which started at %s."),
        cir_evidence_time (evidence, older->push), cir_evidence_time (evidence, late->index),
        cir_evidence_quote (evidence, finding->range), cir_evidence_time (evidence, newer->push));
}

void
cir_detect_stale_result (CirEvidence *evidence)
{
  CIR_FOR_EACH (CirPlace, place, evidence->replay->places)
    {
      const CirAccess *early = NULL;

      CIR_FOR_EACH (CirAccess, write, place->accesses)
        {
          if (write->kind != CIR_ACCESS_WRITE || !write->is_sure)
            continue;
          if (early != NULL && write->site != NULL && early->site == write->site &&
              early->turn != write->turn && write->has_changed &&
              (write->page == 0 || g_strcmp0 (cir_evidence_at (evidence, write->page)->text,
                                              cir_evidence_at (evidence, early->page)->text) != 0))
            judge (evidence, write, early);
          early = write;
        }
    }
}
