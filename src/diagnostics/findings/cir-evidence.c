#include "config.h"

#include "diagnostics/findings/cir-evidence.h"

#include <glib/gi18n.h>

#define MAX_FINDINGS 50
#define MAX_QUOTED_BYTES 400

CirFinding *
cir_evidence_report (CirEvidence *self, CirFindingKind kind, CirRange range, guint index)
{
  CirFinding *finding;

  if (range.line == 0 || self->findings->len >= MAX_FINDINGS)
    return NULL;
  CIR_FOR_EACH (CirFinding, other, self->findings)
    if (cir_range_get_key (&other->range) == cir_range_get_key (&range))
      return NULL;

  finding = cir_finding_new (kind, range, index);
  g_ptr_array_add (self->findings, finding);
  return finding;
}

const CirTransition *
cir_evidence_at (const CirEvidence *self, guint index)
{
  return cir_history_at (self->history, index);
}

guint
cir_evidence_find_settling (const CirEvidence *self, guint id)
{
  const CirPromiseRecord *record = cir_history_get_promise (self->history, id);

  return record != NULL && record->settled < self->length ? record->settled : 0;
}

gboolean
cir_evidence_is_blamed (const CirEvidence *self, const CirActivation *activation)
{
  for (; activation != NULL && self->blamed->len > 0; activation = activation->owner)
    CIR_FOR_EACH (CirSite, site, self->blamed)
      if (cir_site_contains (site, activation->site))
        return TRUE;
  return FALSE;
}

gboolean
cir_evidence_wants_value (const CirEvidence *self, const CirTurn *turn)
{
  const CirSite *await = cir_sites_find (self->replay->sites, CIR_SITE_AWAIT, turn->box->range);

  if (turn->box->origin == CIR_ORIGIN_AWAIT)
    return await != NULL && await->use != CIR_USE_DROPPED;
  if (turn->box->origin != CIR_ORIGIN_HANDLER || turn->box->fact == CIR_FACT_FINALLY)
    return FALSE;
  /* A handler that is not the learner's is one such as `console.log`. */
  return turn->root == NULL || turn->root->function->first->use == CIR_USE_PARAMETER;
}

CirTerm
cir_evidence_line (const CirEvidence *self, CirRange range)
{
  const CirTransition *file = cir_trace_get_file (self->history->trace, range.file);

  return CIR_LINE (range.line, file != NULL ? file->label : NULL);
}

CirTerm
cir_evidence_quote (const CirEvidence *self, CirRange range)
{
  const CirTransition *file = cir_trace_get_file (self->history->trace, range.file);
  const char *text = file != NULL ? file->text : self->source;
  const char *start = cir_source_find (text, range.line, range.column);
  const char *end = cir_source_find (text, range.end_line, range.end_column);
  g_autofree char *code = g_utf8_make_valid (start, CLAMP (end - start, 0, MAX_QUOTED_BYTES));
  g_autoptr (GRegex) spaces = g_regex_new ("\\s*\\n\\s*(?=[.)])|(?<=\\()\\s+", 0, 0, NULL);
  g_autoptr (GRegex) breaks = g_regex_new ("\\s+", 0, 0, NULL);
  g_autofree char *joined = g_regex_replace_literal (spaces, code, -1, 0, "", 0, NULL);

  return CIR_CODE (cir_string_pool_take (
      self->pool, g_regex_replace_literal (breaks, joined, -1, 0, " ", 0, NULL)));
}

CirTerm
cir_evidence_name (const CirEvidence *self, const CirActivation *activation)
{
  if (activation->function == NULL && activation->site != NULL)
    return cir_evidence_quote (self, cir_site_get_extent (activation->site));
  return CIR_CODE (cir_string_pool_take (
      self->pool, cir_name_dup_call (cir_evidence_at (self, activation->push))));
}

CirTerm
cir_evidence_time (const CirEvidence *self, guint index)
{
  return CIR_TIME (cir_evidence_at (self, index)->time);
}

char *
cir_evidence_dup_wrapped (const CirEvidence *self,
                          const CirSite *site,
                          const char *before,
                          const char *after)
{
  CirRange range = cir_site_get_extent (site);
  const char *start = cir_source_find (self->source, range.line, range.column);
  const char *end = MAX (start, cir_source_find (self->source, range.end_line, range.end_column));

  if (range.file != 0)
    return NULL;
  return g_strdup_printf ("%.*s%s%.*s%s%s", (int) (start - self->source), self->source, before,
                          (int) (end - start), start, after, end);
}

void
cir_evidence_offer_await (const CirEvidence *self, CirFinding *finding, const CirSite *call)
{
  gboolean binds_tighter = call->use == CIR_USE_OBJECT || call->use == CIR_USE_CALLEE;

  if (call->function->sort == CIR_SORT_ASYNC)
    cir_finding_set_repair (finding, N_ ("Add “await”"),
                            binds_tighter ? cir_evidence_dup_wrapped (self, call, "(await ", ")")
                                          : cir_evidence_dup_wrapped (self, call, "await ", ""));
}
