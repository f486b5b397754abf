/* `settled-twice`: the code goes on after settling, and settles again. */
#include "config.h"

#include <glib/gi18n.h>

#include "diagnostics/findings/cir-evidence.h"

/* Callbacks that race to settle a promise are no mistake, so the later call must come from the
 * code that went on: the same frame, or a box that it registered afterwards. */
static gboolean
went_on (const CirPromiseFlow *promise, const CirLateCall *late)
{
  const CirWait *wait = late->turn->wait;

  return late->frame == promise->resolver ||
         (wait != NULL && wait->index > promise->resolved && wait->maker != NULL &&
          wait->maker->owner == promise->resolver && wait->maker->function == NULL &&
          (late->frame == NULL || late->frame == late->turn->root));
}

/* A `return` before the last statement of a block leaves out only what comes after the block. */
static gboolean
ends_its_block (const CirEvidence *evidence, const CirSite *call)
{
  const CirRange *range = &call->parent->range;
  const char *start = cir_source_find (evidence->source, range->line, range->column);
  const char *after = cir_source_find (evidence->source, range->end_line, range->end_column);
  const CirSite *before = call->first > call->function->first ? call->first - 1 : call;

  while (start > evidence->source && g_ascii_isspace (start[-1]))
    start--;
  return call->use == CIR_USE_DROPPED &&
         (after[strspn (after, " \t\r\n")] == '}' ||
          (start > evidence->source && start[-1] == ')' && before->kind == CIR_SITE_STATEMENT &&
           before->n_children == 1 && before[-1].use == CIR_USE_TESTED));
}

void
cir_detect_settled_twice (CirEvidence *evidence)
{
  for (guint i = 0; i < evidence->replay->late_calls->len; i++)
    {
      const CirLateCall *late = &g_array_index (evidence->replay->late_calls, CirLateCall, i);
      const CirTransition *note = cir_evidence_at (evidence, late->note);
      const CirPromiseFlow *promise = cir_replay_get_promise (evidence->replay, note->promise);
      CirRange first = cir_evidence_at (evidence, promise->resolved)->range;
      const CirSite *call = cir_sites_find (evidence->replay->sites, CIR_SITE_CALL, first);
      CirFinding *finding;

      if (call == NULL || promise->resolver == NULL || !went_on (promise, late))
        continue;
      finding = cir_evidence_report (evidence, CIR_FINDING_SETTLED_TWICE, note->range, late->note);
      if (finding == NULL)
        continue;

      cir_finding_say (
          finding,
          N_ ("%s on line %s has already decided this promise’s outcome, but it does not "
              "stop the code, which goes on to call %s. That call does nothing."),
          cir_evidence_quote (evidence, first), cir_evidence_line (evidence, first),
          CIR_CODE (note->text));
      finding->related = first;
      if (ends_its_block (evidence, call))
        cir_finding_set_repair (finding, N_ ("Add “return”"),
                                cir_evidence_dup_wrapped (evidence, call, "return ", ""));
    }
}
