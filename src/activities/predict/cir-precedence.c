#include "config.h"

#include "activities/predict/cir-precedence.h"

#include <glib/gi18n.h>

#include "scheduler/cir-history.h"
#include "scheduler/cir-text.h"

#define MAX_QUOTE_CHARS 28

static char *
describe_source (const CirJobGraph *graph, guint job, const char *quote)
{
  const CirTransition *registration =
      cir_trace_get (graph->trace, cir_job_graph_get (graph, job)->registered);
  CirOrigin origin = cir_job_graph_get_origin (graph, job);
  CirQueue queue = cir_job_graph_get_queue (graph, job);

  if (job == 0)
    return g_strdup_printf (_ ("“%s” is printed while the script itself is running."), quote);
  if (origin == CIR_ORIGIN_TIMEOUT || origin == CIR_ORIGIN_INTERVAL)
    {
      g_autofree char *due = cir_text_dup_time (registration->due);

      return g_strdup_printf (_ ("“%s” comes from a timer that fell due at %s."), quote, due);
    }
  if (queue == CIR_QUEUE_MICROTASK)
    return g_strdup_printf (_ ("“%s” comes from a microtask."), quote);
  if (queue == CIR_QUEUE_TICK)
    return g_strdup_printf (_ ("“%s” comes from a nextTick callback."), quote);
  if (queue == CIR_QUEUE_FRAME)
    return g_strdup_printf (_ ("“%s” comes from an animation callback."), quote);
  return g_strdup_printf (_ ("“%s” comes from a task."), quote);
}

/* Returns: of @job and those that lead to it, the one that had been handed over by @moment */
static guint
find_obstacle (const CirJobGraph *graph, guint job, guint moment)
{
  while (cir_job_graph_get (graph, job)->registered > moment)
    job = cir_job_graph_find (graph, cir_job_graph_get (graph, job)->registered);
  return job;
}

static char *
describe_place (CirTrace *trace, const CirJobNode *job, guint moment, const char *name)
{
  const CirTransition *registration = cir_trace_get (trace, job->registered);
  const CirTransition *queued = cir_trace_get (trace, job->queued);
  g_autofree char *time = NULL;

  if (job->queued < moment && queued->queue == CIR_QUEUE_MICROTASK)
    return g_strdup_printf (_ ("The code for “%s” is still in the microtask queue."), name);
  if (job->queued < moment && queued->queue == CIR_QUEUE_TICK)
    return g_strdup_printf (_ ("The code for “%s” is still in the nextTick queue."), name);
  if (queued->queue == CIR_QUEUE_FRAME)
    return g_strdup_printf (_ ("The code for “%s” is still waiting for a frame."), name);
  if (job->queued < moment)
    return g_strdup_printf (_ ("The code for “%s” is still queued as a task."), name);
  if (registration->kind == CIR_KIND_REACT)
    return g_strdup_printf (_ ("The code for “%s” is still waiting on a promise."), name);

  time = cir_text_dup_time (registration->timed ? registration->due : queued->time);
  return g_strdup_printf (_ ("The code for “%s” is still waiting until %s."), name, time);
}

static CirRule
find_rule (const CirJobGraph *graph, guint running, guint waiting, guint moment)
{
  const CirJobNode *winner = cir_job_graph_get (graph, running);
  const CirJobNode *loser = cir_job_graph_get (graph, waiting);
  const CirTransition *registration = cir_trace_get (graph->trace, loser->registered);
  CirQueue taken = cir_job_graph_get_queue (graph, running);
  CirQueue left = cir_job_graph_get_queue (graph, waiting);

  if (loser->queued > moment && registration->kind == CIR_KIND_REACT)
    return CIR_RULE_STILL_PENDING;
  if (running == 0 || loser->registered > winner->first || winner->queued == 0)
    return CIR_RULE_RUN_TO_COMPLETION;
  if (cir_rule_is_race (graph->trace, winner->queued, loser->queued))
    return CIR_RULE_RACE;
  if (taken == CIR_QUEUE_FRAME && left == CIR_QUEUE_TASK && loser->queued > winner->queued &&
      loser->queued < moment)
    return CIR_RULE_FINISH_THE_FRAME;
  if (loser->queued < winner->first ||
      (cir_queue_is_drained (taken) && !cir_queue_is_drained (left)))
    return cir_rule_between_queues (taken, left);
  if (loser->queued < moment)
    return CIR_RULE_RUN_TO_COMPLETION;

  if (left == CIR_QUEUE_FRAME)
    return CIR_RULE_NO_FRAME_DUE;

  /* In Node.js a timer that is due stays where it is until its phase comes round. */
  if (registration->timed && registration->due <= cir_trace_get (graph->trace, moment)->time)
    return cir_rule_between_queues (taken, left);
  return CIR_RULE_STILL_WAITING;
}

/* Returns: (nullable): the outermost async call that prints @first and has left by @second */
static const CirTransition *
find_async_printer (const CirHistory *history, guint first, guint second, gboolean *pauses)
{
  const CirTransition *found = NULL;

  for (guint frame = first; (frame = cir_history_frame_before (history, frame)) != 0;)
    {
      guint until = cir_history_links (history, frame)->until;

      if (cir_history_at (history, frame)->fact != CIR_FACT_ASYNC || until > second)
        continue;
      found = cir_history_at (history, frame);
      *pauses = cir_history_at (history, until)->kind == CIR_KIND_SUSPEND;
    }
  return found;
}

static char *
describe_same_job (const CirJobGraph *graph, guint first, guint second, const char *quote)
{
  gboolean pauses = FALSE;
  const CirTransition *call =
      find_async_printer (cir_history_get (graph->trace), first, second, &pauses);
  g_autofree char *name = call != NULL ? cir_text_shorten (call->label, MAX_QUOTE_CHARS) : NULL;

  if (call == NULL)
    return g_strdup_printf (
        _ ("The same code reaches “%s” only afterwards, with no queue in between."), quote);
  if (pauses)
    return g_strdup_printf (_ ("The async function “%s” starts at once and runs until it pauses at "
                               "an await; only then does the code go on to “%s”."),
                            name, quote);
  return g_strdup_printf (_ ("The async function “%s” starts at once and runs to its end; only "
                             "then does the code go on to “%s”."),
                          name, quote);
}

static char *
describe_delay (
    const CirJobGraph *graph, guint first, guint second, const char *quote, CirRule *rule)
{
  guint running = cir_job_graph_find (graph, first);
  guint printer = cir_job_graph_find (graph, second);
  guint obstacle = find_obstacle (graph, printer, first);
  const CirJobNode *job = cir_job_graph_get (graph, obstacle);
  g_autofree char *name = NULL;
  g_autofree char *need = NULL;
  g_autofree char *place = NULL;

  *rule = CIR_RULE_NONE;
  if (printer == running)
    return describe_same_job (graph, first, second, quote);

  *rule = CIR_RULE_RUN_TO_COMPLETION;
  if (obstacle == running)
    return g_strdup_printf (_ ("“%s” comes from a callback that this code has yet to hand over."),
                            quote);

  if (job->queued == 0)
    {
      *rule = cir_job_graph_get_queue (graph, running) == CIR_QUEUE_MICROTASK
                  ? CIR_RULE_MICROTASKS_FIRST
                  : CIR_RULE_NONE;
      return g_strdup_printf (_ ("“%s” has to wait for the event's next listener, and microtasks "
                                 "run whenever a listener leaves the stack empty."),
                              quote);
    }

  *rule = find_rule (graph, running, obstacle, first);
  name = cir_rule_dup_box_name (graph->trace, job->queued);
  place = describe_place (graph->trace, job, first, obstacle == printer ? quote : name);
  if (obstacle == printer)
    return g_steal_pointer (&place);

  need = g_strdup_printf (_ ("“%s” is not even scheduled until “%s” has run."), quote, name);
  return g_strjoin (" ", need, place, NULL);
}

char *
cir_precedence_explain (const CirJobGraph *graph, guint first, guint second, CirRule *rule)
{
  g_autofree char *early = NULL;
  g_autofree char *late = NULL;
  g_autofree char *source = NULL;
  g_autofree char *delay = NULL;
  CirRule found;

  g_return_val_if_fail (first < second && second < graph->end, NULL);

  early = cir_text_shorten (cir_trace_get (graph->trace, first)->text, MAX_QUOTE_CHARS);
  late = cir_text_shorten (cir_trace_get (graph->trace, second)->text, MAX_QUOTE_CHARS);
  source = describe_source (graph, cir_job_graph_find (graph, first), early);
  delay = describe_delay (graph, first, second, late, &found);

  if (rule != NULL)
    *rule = found;
  return g_strjoin (" ", source, delay, found != CIR_RULE_NONE ? cir_rule_get_text (found) : NULL,
                    NULL);
}
