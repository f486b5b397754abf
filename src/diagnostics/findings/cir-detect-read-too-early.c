/* `read-too-early`: a variable is read before the callback that fills it. */
#include "config.h"

#include <glib/gi18n.h>

#include "diagnostics/findings/cir-evidence.h"

/* Returns: (nullable): the box that was on its way at @read and led to @fill, with no user between
 */
static const CirWait *
find_pending (const CirAccess *read, const CirAccess *fill)
{
  for (const CirTurn *turn = fill->turn; turn->index > read->index && turn->wait != NULL;
       turn = turn->wait->turn)
    {
      if (turn->box->origin == CIR_ORIGIN_INPUT)
        return NULL;
      if (turn->wait->index < read->index)
        return turn->wait;
    }
  return NULL;
}

/* Who reads a place once it is filled. */
typedef enum
{
  READ_BY_NOBODY,
  READ_BY_FILLER,
  READ_IN_TIME,
} LaterUse;

static LaterUse
find_later_use (const CirPlace *place, const CirAccess *fill)
{
  const CirTurn *filling = fill->turn;
  CirUse how = fill->site->parent->use;
  LaterUse use =
      fill->site->use == CIR_USE_TARGET && how != CIR_USE_DROPPED && how != CIR_USE_RETURNED
          ? READ_BY_FILLER
          : READ_BY_NOBODY;

  CIR_FOR_EACH (CirAccess, access, place->accesses)
    {
      if (access->index < fill->index || access->site == NULL)
        continue;
      if (cir_access_is_write (access))
        filling = access->turn;
      else if (access->site->use == CIR_USE_TARGET ||
               (access->site->function == fill->site->function && access->step != 0 &&
                cir_site_find_around (access->site, CIR_SITE_ASSIGNMENT) == fill->site->parent))
        continue;
      else if (access->turn == filling && (access->frame->function == fill->frame->function ||
                                           access->site->function == fill->site->function))
        use = READ_BY_FILLER;
      else
        return READ_IN_TIME;
    }
  return use;
}

static gboolean
writes_it_itself (const CirAccess *read)
{
  CIR_FOR_EACH (CirAccess, access, read->place->accesses)
    if (access->index >= read->index && cir_access_is_write (access) &&
        access->frame->function == read->frame->function)
      return TRUE;
  return FALSE;
}

/* A timer whose one read is all that a result gets was meant to wait for it. */
static gboolean
is_guess (const CirAccess *read, const CirAccess *fill)
{
  guint n_reads = 0;

  CIR_FOR_EACH (CirAccess, access, read->place->accesses)
    n_reads += access->kind == CIR_ACCESS_READ;
  return n_reads == 1 && read->turn->box->origin == CIR_ORIGIN_TIMEOUT &&
         fill->place->last_write == fill;
}

static gboolean
is_too_early (const CirEvidence *evidence,
              const CirAccess *read,
              const CirAccess *fill,
              LaterUse use)
{
  const CirWait *pending = find_pending (read, fill);
  CirUse how = read->site->use == CIR_USE_OBJECT ? read->site->parent->use : read->site->use;
  gboolean is_test =
      how == CIR_USE_TESTED || how == CIR_USE_COMPARED || read->site->parent->use == CIR_USE_TESTED;
  gboolean is_contents = fill->kind == CIR_ACCESS_CHANGE;

  if (pending == NULL || !read->is_sure || how == CIR_USE_TARGET || writes_it_itself (read))
    return FALSE;
  /* An object that is only handed on may yet be read in time. */
  if (is_contents && (!read->value.is_empty || read->site->use == CIR_USE_ARGUMENT))
    return FALSE;
  if (read->value.is_empty && !is_test)
    return TRUE;

  /* A first value may be meant to be seen, unless the later one is of no use to anybody. */
  if (use != READ_BY_NOBODY || (!is_contents && read->value.text == NULL))
    return FALSE;
  if (cir_evidence_at (evidence, pending->index)->time !=
      cir_evidence_at (evidence, read->index)->time)
    return !is_test && is_guess (read, fill);
  return !is_test ||
         (pending->turn == read->turn && cir_activation_works_for (fill->frame, read->frame) &&
          cir_site_find_around (read->site, CIR_SITE_LOOP) == NULL);
}

static void
report (CirEvidence *evidence, const CirAccess *read, const CirAccess *fill)
{
  CirFinding *finding =
      cir_evidence_report (evidence, CIR_FINDING_READ_TOO_EARLY, read->site->range, read->step);

  if (finding == NULL)
    return;
  if (read->place->is_variable)
    cir_finding_say (
        finding,
        N_ ("%s is read here while it is still %s. Line %s gives it its value only later, at %s."),
        cir_evidence_quote (evidence, read->site->range), CIR_CODE (read->value.text),
        cir_evidence_line (evidence, fill->site->range), cir_evidence_time (evidence, fill->index));
  else
    cir_finding_say (
        finding, N_ ("%s is read here before line %s fills it, which happens only later, at %s."),
        cir_evidence_quote (evidence, read->site->range),
        cir_evidence_line (evidence, fill->site->range), cir_evidence_time (evidence, fill->index));
  finding->related = fill->site->range;
}

/* @first is where the reads before @fill start among its place's accesses. */
static void
judge (CirEvidence *evidence, const CirAccess *fill, guint first)
{
  const CirPlace *place = fill->place;
  LaterUse use;

  if (fill->site == NULL || !fill->is_sure || fill->page != 0 || fill->value.is_empty ||
      (place->is_variable && !fill->has_changed) ||
      cir_last_below (evidence->replay->gaps, CIR_NEVER) > fill->index ||
      cir_evidence_is_blamed (evidence, fill->frame))
    return;
  use = find_later_use (place, fill);
  if (place->contents != NULL)
    use = MAX (use, find_later_use (place->contents, fill));

  for (guint i = first; use != READ_IN_TIME && place->accesses->pdata[i] != fill; i++)
    if (is_too_early (evidence, place->accesses->pdata[i], fill, use))
      {
        report (evidence, place->accesses->pdata[i], fill);
        return;
      }
}

void
cir_detect_read_too_early (CirEvidence *evidence)
{
  if (!evidence->replay->is_whole)
    return;

  /* Only a place's first write from a later turn fills it. */
  CIR_FOR_EACH (CirPlace, place, evidence->replay->places)
    for (guint i = 0, first = 0; i < place->accesses->len; i++)
      {
        const CirAccess *access = place->accesses->pdata[i];

        if (!cir_access_is_write (access))
          continue;
        if (access->turn != ((const CirAccess *) place->accesses->pdata[0])->turn)
          {
            judge (evidence, access, first);
            break;
          }
        first = i + 1;
      }
}
