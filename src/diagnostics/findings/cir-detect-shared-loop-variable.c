/* `shared-loop-variable`: callbacks made in a loop all see its last value. */
#include "config.h"

#include <glib/gi18n.h>

#include "diagnostics/findings/cir-evidence.h"

/* Whether the loop steps through the variable, and does not only add to it. */
static gboolean
is_loops_own (const CirSite *loop, const CirSite *target)
{
  if (target->parent->sort != CIR_SORT_UPDATE)
    return TRUE;
  for (const CirSite *site = loop->first; site < loop; site++)
    if (site->kind == CIR_SITE_NAME && site->function == loop->function &&
        site->use != CIR_USE_TARGET && g_str_equal (site->name, target->name))
      {
        const CirSite *statement = cir_site_find_around (site, CIR_SITE_STATEMENT);

        if (statement != NULL && statement[-1].use == CIR_USE_TESTED)
          return TRUE;
      }
  return FALSE;
}

/* Returns: (nullable): the loop around @read, outside its function, that alone writes its place,
 * and has written it for the last time */
static const CirSite *
find_loop (const CirAccess *read)
{
  const CirSite *found = NULL;
  guint n_writes = 0;

  CIR_FOR_EACH (CirAccess, access, read->place->accesses)
    {
      const CirSite *loop;

      if (!cir_access_is_write (access))
        continue;
      if (access->index > read->index ||
          (found != NULL && access->site != NULL && access->site->function != found->function))
        return NULL;
      loop = cir_site_find_around (access->site, CIR_SITE_LOOP);
      if (loop != NULL && loop->function != read->site->function &&
          cir_site_contains (loop, read->site) && is_loops_own (loop, access->site))
        {
          found = loop;
          n_writes += access->has_changed;
        }
    }
  return n_writes >= 2 ? found : NULL;
}

static gboolean
runs_inside (const CirAccess *read, const CirSite *loop)
{
  for (const CirActivation *each = read->frame; each != NULL && each->turn == read->turn;
       each = each->owner)
    if (cir_site_contains (loop, each->site) && each->site->function == loop->function)
      return TRUE;
  return FALSE;
}

static guint
count_callbacks (const CirEvidence *evidence, const CirSite *function)
{
  guint count = 0;

  CIR_FOR_EACH (CirAccess, access, evidence->replay->accesses)
    count += access->site == function;
  return count;
}

/* Returns: (nullable): the `var` in the head of @loop, if nothing outside it has that name */
static const CirSite *
find_declaration (const CirSite *loop, const char *name)
{
  const CirSite *target = loop->first;

  if (target->use != CIR_USE_TARGET || target->parent->sort != CIR_SORT_VAR ||
      !g_str_equal (target->name, name) || (target->parent->n_children != 2) ||
      target->parent->parent->n_children != 1)
    return NULL;
  for (const CirSite *site = loop->function->first; site < loop->function; site++)
    if (site->kind == CIR_SITE_NAME && g_str_equal (site->name, name) &&
        !cir_site_contains (loop, site))
      return NULL;
  return target;
}

static void
offer_let (const CirEvidence *evidence, CirFinding *finding, const CirSite *loop, const char *name)
{
  const CirSite *target = find_declaration (loop, name);
  const char *head = cir_source_find (evidence->source, loop->range.line, loop->range.column);
  const char *keyword;
  char *repaired;

  if (target == NULL || loop->range.file != 0)
    return;
  keyword = g_strstr_len (
      head,
      MAX (cir_source_find (evidence->source, target->range.line, target->range.column) - head, 0),
      "var");
  if (keyword == NULL || memchr (head, ')', keyword - head) != NULL)
    return;
  repaired = g_strdup_printf ("%.*slet%s", (int) (keyword - evidence->source), evidence->source,
                              keyword + strlen ("var"));
  cir_finding_set_repair (finding, N_ ("Use “let”"), repaired);
}

static void
judge (CirEvidence *evidence, const CirAccess *read)
{
  const CirSite *loop = find_loop (read);
  CirFinding *finding;

  if (loop == NULL || runs_inside (read, loop) ||
      count_callbacks (evidence, read->site->function) +
              count_callbacks (evidence, read->site->function->function) <
          2)
    return;
  finding = cir_evidence_report (evidence, CIR_FINDING_SHARED_LOOP_VARIABLE, read->site->range,
                                 read->step);
  if (finding == NULL)
    return;
  cir_finding_say (
      finding,
      N_ ("The callbacks made in the loop on line %s share one %s. When this one runs, the "
          "loop is over, and it reads the last value, %s."),
      cir_evidence_line (evidence, loop->range), CIR_CODE (read->site->name),
      CIR_CODE (read->value.text));
  offer_let (evidence, finding, loop, read->site->name);
}

void
cir_detect_shared_loop_variable (CirEvidence *evidence)
{
  CIR_FOR_EACH (CirPlace, place, evidence->replay->places)
    {
      g_autoptr (GHashTable) seen = NULL;
      guint n_findings = evidence->findings->len;

      if (!place->is_variable || place->last_write == NULL || place->accesses->len < 3)
        continue;
      seen = g_hash_table_new (NULL, NULL);
      /* Code that compares the variable means to see how far the loop has got. */
      CIR_FOR_EACH (CirAccess, access, place->accesses)
        if (access->kind == CIR_ACCESS_READ && g_hash_table_add (seen, (gpointer) access->site) &&
            access->is_sure && access->index > place->last_write->index &&
            access->site->use != CIR_USE_COMPARED && access->site->use != CIR_USE_TESTED &&
            access->site->parent->use != CIR_USE_TESTED && evidence->findings->len == n_findings)
          judge (evidence, access);
    }
}
