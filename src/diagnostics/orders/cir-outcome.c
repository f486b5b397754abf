#include "config.h"

#include "diagnostics/orders/cir-outcome.h"

#include <glib/gi18n.h>

#include "diagnostics/cir-console.h"
#include "diagnostics/cir-problem.h"
#include "scheduler/cir-names.h"
#include "trace/cir-page.h"

/* The numbers of the nodes, and when their motions began, are no part of what is seen. */
static void
describe_element (const CirElement *element, GString *text, GString *look)
{
  g_string_append_printf (look, "(%u %u %d %d %g %d", element->traits, element->control,
                          element->disabled, element->checked, element->fraction,
                          element->selected);
  for (guint i = 0; i < element->values->len; i++)
    {
      const CirCssValue *value = &g_array_index (element->values, CirCssValue, i);

      g_string_append_printf (look, ";%u", value->property);
      for (guint j = 0; j < CIR_PAGE_MAX_NUMBERS; j++)
        g_string_append_printf (look, " %g", value->numbers[j]);
    }

  g_string_append (text, element->block ? "\n" : "");
  if (element->text[0] != '\0' || element->caption[0] != '\0')
    g_string_append_printf (text, " [%s%s] ", element->text, element->caption);
  for (guint i = 0; i < element->options->len; i++)
    g_string_append_printf (text, (int) i == element->selected ? " [%s] " : " %s ",
                            g_array_index (element->options, CirPageOption, i).text);
  for (guint i = 0; i < element->children->len; i++)
    {
      const CirPageChild *child = &g_array_index (element->children, CirPageChild, i);

      if (child->element != NULL)
        describe_element (child->element, text, look);
      else
        g_string_append (text, child->text);
    }
  g_string_append (text, element->block ? "\n" : "");
  g_string_append_c (look, ')');
}

static void
describe_page (CirOutcome *self, const CirHistory *history)
{
  guint paint = cir_last_below (history->paints, CIR_NEVER);
  g_autoptr (CirPage) page =
      paint != 0 ? cir_page_parse (cir_history_at (history, paint)->text) : NULL;
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  GString *look = g_string_new (NULL);
  g_auto (GStrv) lines = NULL;

  if (page != NULL && page->body != NULL)
    describe_element (page->body, text, look);
  lines = g_strsplit (text->str, "\n", -1);
  for (guint i = 0; lines[i] != NULL; i++)
    if (g_strstrip (lines[i])[0] != '\0')
      g_strv_builder_add (kept, lines[i]);
  self->page = g_strv_builder_end (kept);
  self->look = g_string_free (look, FALSE);
}

static gboolean
is_pool_work (const CirTransition *start)
{
  return start->origin == CIR_ORIGIN_FILE || start->origin == CIR_ORIGIN_CRYPTO;
}

static gboolean
is_for (const CirDelay *delay, const CirTransition *start)
{
  if (delay->kind == CIR_DELAY_REQUEST || delay->kind == CIR_DELAY_FILE)
    return delay->kind == CIR_DELAY_FILE ? is_pool_work (start)
                                         : start->origin == CIR_ORIGIN_NETWORK;
  return cir_origin_is_timer (start->origin);
}

/* Pool work that gives no promise is labelled with its callback. */
static const char *
get_name (const CirTransition *start)
{
  return is_pool_work (start) && start->settles == 0 ? start->detail : start->label;
}

/* Returns: (nullable): the sentence for @delay, unless its wait never started */
static const char *
tell (CirStringPool *pool, const CirHistory *history, const CirDelay *delay)
{
  GArray *begun = history->waits[CIR_LIST_APIS];
  const CirTransition *start = NULL;
  const char *time = cir_string_pool_time (pool, delay->ms);
  const char *name;
  guint n_alike = 0;
  guint place = 0;

  for (guint i = 0; begun != NULL && i < begun->len && start == NULL; i++)
    {
      const CirTransition *t = cir_history_at (history, g_array_index (begun, guint, i));

      if (is_for (delay, t) && t->count == delay->number)
        start = t;
    }
  if (start == NULL)
    return NULL;
  for (guint i = 0; i < begun->len; i++)
    {
      const CirTransition *t = cir_history_at (history, g_array_index (begun, guint, i));

      n_alike += is_for (delay, t) && g_strcmp0 (get_name (t), get_name (start)) == 0;
      place = t == start ? n_alike : place;
    }

  name = cir_string_pool_name (pool, get_name (start));
  switch (delay->kind)
    {
    case CIR_DELAY_BEFORE_TIMER:
      return cir_string_pool_printf (pool, _ ("The timer for %s falls due %s later."), name, time);
    case CIR_DELAY_AFTER_TIMER:
      return cir_string_pool_printf (
          pool, _ ("The code takes %s just after it sets the timer for %s."), time, name);
    case CIR_DELAY_REQUEST:
    case CIR_DELAY_FILE:
      break;
    }
  if (n_alike > 1)
    /* Translators: one of several requests with the same name, as in "GET /a (2 of 3)". */
    return cir_string_pool_printf (pool, _ ("%s (%u of %u) takes %s."), name, place, n_alike, time);
  return cir_string_pool_printf (pool, _ ("%s takes %s."), name, time);
}

char *
cir_delays_dup_sentences (GArray *delays, CirTrace *trace, CirTextStyle style)
{
  g_autoptr (CirStringPool) pool = cir_string_pool_new ();
  g_autoptr (GString) sentences = g_string_new (NULL);

  for (guint i = 0; i < delays->len; i++)
    {
      const char *sentence =
          tell (pool, cir_history_get (trace), &g_array_index (delays, CirDelay, i));

      if (sentence != NULL)
        g_string_append_printf (sentences, "%s%s", sentences->len > 0 ? " " : "", sentence);
    }
  return cir_text_finish (sentences->len > 0 ? sentences->str : _ ("The timing as written."),
                          style);
}

CirOutcome *
cir_outcome_new (const char *source, CirTrace *trace, GArray *delays)
{
  CirOutcome *self = g_new0 (CirOutcome, 1);
  g_autoptr (CirProblem) problem = cir_problem_check_run (source, trace, NULL);

  self->delays = g_array_ref (delays);
  self->timing = cir_delays_dup_sentences (delays, trace, CIR_TEXT_QUOTED);
  self->console = cir_console_list (trace);
  describe_page (self, cir_history_get (trace));
  if (problem != NULL && problem->kind != CIR_PROBLEM_UNCAUGHT)
    self->problem = g_steal_pointer (&problem->message);
  return self;
}

void
cir_outcome_free (CirOutcome *self)
{
  g_array_unref (self->delays);
  g_free (self->timing);
  g_strfreev (self->console);
  g_strfreev (self->page);
  g_free (self->look);
  g_free (self->problem);
  g_free (self);
}

gboolean
cir_outcome_reads_as (const CirOutcome *self, const CirOutcome *other)
{
  return g_strv_equal ((const char *const *) self->console, (const char *const *) other->console) &&
         g_strv_equal ((const char *const *) self->page, (const char *const *) other->page) &&
         g_strcmp0 (self->problem, other->problem) == 0;
}

gboolean
cir_outcome_equal (const CirOutcome *self, const CirOutcome *other)
{
  return cir_outcome_reads_as (self, other) && g_str_equal (self->look, other->look);
}
