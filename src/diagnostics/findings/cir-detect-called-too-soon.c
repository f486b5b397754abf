/* `called-too-soon`: a call’s result is passed where a callback belongs. */
#include "config.h"

#include <glib/gi18n.h>

#include "diagnostics/findings/cir-evidence.h"

/* A function that may return one is a maker of callbacks, whatever it gave this time. */
static gboolean
may_return_function (const CirSite *function)
{
  for (const CirSite *site = function->first; site < function; site++)
    if (site->kind == CIR_SITE_FUNCTION && site->function == function &&
        site->use != CIR_USE_CALLBACK && site->use != CIR_USE_ARGUMENT)
      return TRUE;
  return FALSE;
}

/* Returns: (nullable): the call whose result @access is, if that is certainly no function */
static const CirSite *
find_hasty_call (const CirEvidence *evidence, const CirAccess *access, const char **result)
{
  const CirActivation *giver = access->value.giver;
  const CirSite *call = giver != NULL ? giver->site : access->site;
  const CirTransition *pop;

  *result = "undefined";
  if (access->value.promise != 0 && giver != NULL)
    {
      *result = "Promise";
      return call;
    }
  if (giver == NULL || giver->function == NULL)
    return call->sort == CIR_SORT_PRINTS || call->sort == CIR_SORT_RESOLVES ? call : NULL;

  pop = cir_evidence_at (evidence, giver->pop);
  if (pop->kind != CIR_KIND_POP || pop->fact == CIR_FACT_GIVES_OBJECT ||
      call->sort == CIR_SORT_NEW || giver->function->sort == CIR_SORT_GENERATOR ||
      may_return_function (giver->function) || (giver->has_returned && pop->text == NULL))
    return NULL;
  if (pop->text != NULL)
    *result = pop->text;
  return call;
}

/* Whether the function of @parameter only ever calls it, or has it called. */
static gboolean
is_for_callback (const CirSite *parameter)
{
  const CirSite *function = parameter->function;
  gboolean is_called = FALSE;

  for (const CirSite *site = parameter + 1; site < function; site++)
    if (site->kind == CIR_SITE_NAME && g_str_equal (site->name, parameter->name))
      {
        if (site->use != CIR_USE_CALLEE && site->use != CIR_USE_CALLBACK)
          return FALSE;
        is_called = TRUE;
      }
  return is_called;
}

/* Returns: (nullable): the call or the assignment that needs a function from @access */
static const CirSite *
find_taker (const CirAccess *access)
{
  const CirActivation *giver = access->value.giver;

  if (access->site->use == CIR_USE_CALLBACK && !cir_access_is_write (access))
    return access->site->parent;
  if (access->site->use == CIR_USE_PARAMETER && giver != NULL &&
      giver->site->parent == access->frame->site && is_for_callback (access->site))
    return access->frame->site;
  return NULL;
}

static gboolean
has_await (const CirSite *call)
{
  for (const CirSite *site = call->first; site < call; site++)
    if (site->kind == CIR_SITE_AWAIT && site->function == call->function)
      return TRUE;
  return FALSE;
}

void
cir_detect_called_too_soon (CirEvidence *evidence)
{
  CIR_FOR_EACH (CirAccess, access, evidence->replay->accesses)
    {
      const CirSite *taker = access->site != NULL && access->is_sure ? find_taker (access) : NULL;
      const CirActivation *giver = access->value.giver;
      const char *result;
      const CirSite *call = taker != NULL ? find_hasty_call (evidence, access, &result) : NULL;
      CirFinding *finding;

      if (call == NULL)
        continue;
      finding =
          cir_evidence_report (evidence, CIR_FINDING_CALLED_TOO_SOON, cir_site_get_extent (call),
                               giver != NULL ? giver->push : access->step);
      if (finding == NULL)
        continue;

      cir_finding_say (
          finding,
          N_ ("%s runs at once, so %s gets its result, %s, and no function to call later."),
          cir_evidence_quote (evidence, finding->range),
          taker->name[0] != '\0'
              ? CIR_CODE (taker->name)
              : cir_evidence_quote (evidence, cir_site_get_child (taker, 0)->range),
          CIR_CODE (result));
      g_ptr_array_add (evidence->blamed, (gpointer) call);
      if (call->parent == taker && !has_await (call))
        cir_finding_set_repair (finding, N_ ("Wrap It in a Function"),
                                cir_evidence_dup_wrapped (evidence, call, "() => ", ""));
    }
}
