#include "config.h"

#include "activities/exercises/cir-breach.h"

#include <glib/gi18n.h>

#include "activities/exercises/cir-observation.h"

/* Work that is still going on this close to the end of a run, in ms, is taken to be endless. */
#define LAST_STRETCH 1000

static char *
describe_stop (const CirScenarioRun *run)
{
  const CirTransition *end = cir_trace_get_end (run->trace);

  if (end->reason == CIR_REASON_FROZEN)
    return g_strdup_printf (_ ("It never ends: the code around line %u holds the stack."),
                            MAX (cir_scenario_run_get_line (run, &end->range), 1));
  if (end->reason == CIR_REASON_STARVED)
    return g_strdup (_ ("It never ends: its microtasks keep making more microtasks."));
  return g_strdup (_ ("It never ends, and was stopped at one of Ciranda's limits."));
}

static gboolean
calls_forbidden (const CirScenarioRun *run, const CirScenarioPart *part)
{
  for (guint i = 0; run->text->forbidden != NULL && i < run->graph->end; i++)
    {
      const CirTransition *call = cir_trace_get (run->trace, i);
      const char *name = call->origin == CIR_ORIGIN_BUILTIN   ? call->label
                         : call->origin == CIR_ORIGIN_COMBINE ? call->detail
                                                              : NULL;

      if (g_strcmp0 (name, run->text->forbidden) == 0 &&
          !cir_scenario_part_holds (part, &call->range) && cir_scenario_run_caused (run, part, i))
        return TRUE;
    }
  return FALSE;
}

/* Anything else that outlasts a scenario is taken to be a link in an endless chain. */
static gboolean
is_long_timer (const CirTransition *work)
{
  return work->origin == CIR_ORIGIN_TIMEOUT && work->delay >= CIR_SCENARIO_DURATION;
}

/* The short timers of a scenario's helpers do count, as it is the solution that keeps calling them.
 */
static gboolean
is_meant_to_last (const CirScenarioPart *part, const CirTransition *work)
{
  return cir_scenario_part_holds (part, &work->range) &&
         (is_long_timer (work) || work->origin == CIR_ORIGIN_INTERVAL);
}

/* Returns: (nullable): the start of a wait of the solution's that outlasts the scenario. What the
 * solution starts at its top level, such as a demonstration, may go on. */
static const CirTransition *
find_leftover (const CirScenarioRun *run, const CirScenarioPart *part)
{
  const CirTransition *end = cir_trace_get_end (run->trace);
  g_autoptr (GHashTable) cancelled = g_hash_table_new (NULL, NULL);

  for (guint i = run->graph->end - 1; end->reason == CIR_REASON_UNTIL && i > 0; i--)
    {
      const CirTransition *work = cir_trace_get (run->trace, i);
      gboolean outlasts =
          work->kind == CIR_KIND_API_START
              ? work->timed && work->due >= end->time
              : work->queue == CIR_QUEUE_FRAME && work->time > end->time - LAST_STRETCH;

      if (work->kind == CIR_KIND_CANCEL)
        g_hash_table_add (cancelled, GUINT_TO_POINTER (work->id));
      else if (outlasts && !g_hash_table_contains (cancelled, GUINT_TO_POINTER (work->id)) &&
               !is_meant_to_last (part, work) && cir_scenario_run_caused (run, part, i))
        return work;
    }
  return NULL;
}

static gboolean
reports_errors (const CirScenarioRun *run)
{
  for (guint i = 0; i < run->graph->end; i++)
    {
      const CirTransition *log = cir_trace_get (run->trace, i);

      if (log->kind == CIR_KIND_LOG && cir_observation_is_error (run, log))
        return TRUE;
    }
  return FALSE;
}

/* Returns: (nullable): the making of a promise of the solution's that is rejected and never gets a
 * handler. One that gets it late, as when promises are awaited in turn, loses no error. */
static const CirTransition *
find_lost_rejection (const CirScenarioRun *run, const CirScenarioPart *part)
{
  g_autoptr (GHashTable) rejected = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) handled = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < run->graph->end; i++)
    {
      const CirTransition *now = cir_trace_get (run->trace, i);

      if (now->kind == CIR_KIND_PROMISE_SETTLE && now->state == CIR_STATE_REJECTED)
        g_hash_table_add (rejected, GUINT_TO_POINTER (now->id));
      else if (now->kind == CIR_KIND_REACT)
        g_hash_table_add (handled, GUINT_TO_POINTER (now->promise));
    }

  for (guint i = 0; i < run->graph->end; i++)
    {
      const CirTransition *made = cir_trace_get (run->trace, i);

      if (made->kind == CIR_KIND_PROMISE_NEW &&
          g_hash_table_contains (rejected, GUINT_TO_POINTER (made->id)) &&
          !g_hash_table_contains (handled, GUINT_TO_POINTER (made->id)) &&
          cir_scenario_run_get_line (run, &made->range) > 0 &&
          cir_scenario_run_caused (run, part, i))
        return made;
    }
  return NULL;
}

gboolean
cir_breach_stopped_run (const CirScenarioRun *run)
{
  CirReason reason = cir_trace_get_end (run->trace)->reason;

  return reason == CIR_REASON_FROZEN || reason == CIR_REASON_STARVED || reason == CIR_REASON_LIMIT;
}

char *
cir_breach_describe (const CirScenarioRun *run, const CirScenarioPart *part, gboolean *hopeless)
{
  const CirTransition *leftover = find_leftover (run, part);
  const CirTransition *lost;

  *hopeless = TRUE;
  if (cir_breach_stopped_run (run))
    return describe_stop (run);
  if (leftover != NULL && !is_long_timer (leftover))
    return g_strdup (_ ("It never ends, or takes far too long: something is still scheduled "
                        "long after the scenario."));
  if (calls_forbidden (run, part))
    return g_strdup_printf (_ ("It calls %s, which is what this exercise rebuilds."),
                            run->text->forbidden);

  *hopeless = FALSE;
  if (leftover != NULL)
    return g_strdup_printf (_ ("It leaves a timer behind: the one set on line %u of the solution "
                               "is still waiting long after the scenario."),
                            cir_scenario_run_get_line (run, &leftover->range));
  lost = part->job != 0 && reports_errors (run) ? find_lost_rejection (run, part) : NULL;
  if (lost != NULL)
    return g_strdup_printf (_ ("It loses an error: the promise made on line %u of the solution is "
                               "rejected, and nothing ever handles that."),
                            cir_scenario_run_get_line (run, &lost->range));
  return NULL;
}
