/* `lost-update`: a value read before a wait overwrites another call’s write. */
#include "config.h"

#include <glib/gi18n.h>

#include "diagnostics/findings/cir-evidence.h"

static const CirAccess *
find_source (const CirAccess *write)
{
  for (guint i = 0; i < CIR_MAX_SOURCES && write->value.sources[i] != NULL; i++)
    if (write->value.sources[i]->place == write->place)
      return write->value.sources[i];
  return NULL;
}

/* Returns: (nullable): the innermost call that both reads and writes */
static const CirActivation *
find_updater (const CirAccess *read, const CirAccess *write)
{
  const CirActivation *each = read->frame;

  while (each != NULL && !cir_activation_works_for (write->frame, each))
    each = each->owner;
  return each;
}

/* What the updater itself wrote meanwhile, or had written, it may mean to undo. */
static gboolean
is_anothers (const CirAccess *other, const CirActivation *updater, const CirAccess *read)
{
  const CirActivation *started = cir_activation_find_under (other->frame, updater);

  return other->frame != updater &&
         (started == NULL ||
          (started->push < read->index && !cir_activation_works_for (read->frame, started)));
}

static CirTerm
name_place (const CirEvidence *evidence, const CirAccess *read)
{
  return read->site->kind == CIR_SITE_CALL ? CIR_CODE (read->place->key)
                                           : cir_evidence_quote (evidence, read->site->range);
}

static void
judge (CirEvidence *evidence, const CirAccess *read, const CirAccess *write)
{
  const CirActivation *updater = find_updater (read, write);
  const CirAccess *lost = NULL;
  CirFinding *finding;

  if (updater == NULL)
    return;
  CIR_FOR_EACH (CirAccess, other, write->place->accesses)
    if (other->kind == CIR_ACCESS_WRITE && other->index > read->index &&
        other->turn != write->turn && other->index < write->index &&
        (other->has_changed || (other->is_sure && !other->place->is_variable)) &&
        is_anothers (other, updater, read))
      lost = other;
  if (lost == NULL)
    return;

  finding =
      cir_evidence_report (evidence, CIR_FINDING_LOST_UPDATE, write->site->range, write->index);
  if (finding == NULL)
    return;
  if (write->place->is_variable)
    cir_finding_say (
        finding,
        N_ ("%s reads %s when it is %s, and waits. Meanwhile another call sets it to %s. This "
            "write is made from the old value, so that change is lost."),
        cir_evidence_name (evidence, updater), name_place (evidence, read),
        CIR_CODE (read->value.text), CIR_CODE (lost->value.text));
  else
    cir_finding_say (
        finding,
        N_ ("%s reads %s, and waits. Meanwhile, at %s, another call changes it. This write is "
            "made from the old value, so that change is lost."),
        cir_evidence_name (evidence, updater), name_place (evidence, read),
        cir_evidence_time (evidence, lost->index));
  finding->related = read->site->range;
}

void
cir_detect_lost_update (CirEvidence *evidence)
{
  CIR_FOR_EACH (CirAccess, write, evidence->replay->accesses)
    {
      const CirAccess *read =
          write->kind == CIR_ACCESS_WRITE && write->is_sure ? find_source (write) : NULL;

      if (read != NULL && read->turn != write->turn && read->is_sure)
        judge (evidence, read, write);
    }
}
