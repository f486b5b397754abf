#include "activities/predict/cir-outline.h"

static void
add_beat (GArray *outline, guint index, CirBeatKind kind, guint target)
{
  CirBeat beat = { index, kind, target };

  g_array_append_val (outline, beat);
}

static int
compare_beats (gconstpointer a, gconstpointer b)
{
  const CirBeat *one = a;
  const CirBeat *other = b;

  if (one->index != other->index)
    return one->index < other->index ? -1 : 1;
  if (one->kind != other->kind)
    return one->kind < other->kind ? -1 : 1;
  return one->target < other->target ? -1 : one->target > other->target;
}

/* Returns: the index at which the frame pushed at @push leaves, or else @end */
static guint
find_exit (CirTrace *trace, guint push, guint end)
{
  guint id = cir_trace_get (trace, push)->id;

  for (guint i = push + 1; i < end; i++)
    {
      const CirTransition *t = cir_trace_get (trace, i);

      if ((t->kind == CIR_KIND_POP || t->kind == CIR_KIND_SUSPEND) && t->id == id)
        return i;
    }
  return end;
}

/* Returns: one past that, and past the `react` that registers the rest of a paused function */
static guint
find_async_exit (CirTrace *trace, guint push, guint end)
{
  guint exit = find_exit (trace, push, end);

  if (exit == end || cir_trace_get (trace, exit)->kind == CIR_KIND_POP)
    return exit;
  while (exit < end && cir_trace_get (trace, exit++)->kind != CIR_KIND_REACT)
    continue;
  return exit;
}

/* Returns: one past the log that the call on @line is an argument of, or else @exit */
static guint
include_log (CirTrace *trace, guint exit, guint end, guint line)
{
  for (guint i = exit; i < end; i++)
    {
      const CirTransition *transition = cir_trace_get (trace, i);

      if (transition->kind == CIR_KIND_STEP && transition->range.line != line)
        break;
      if (transition->kind == CIR_KIND_LOG)
        return transition->range.line == line ? i + 1 : exit;
    }
  return exit;
}

static void
add_calls (GArray *outline, const CirJobGraph *graph, guint job)
{
  guint end = cir_job_graph_get_end (graph, job);
  guint covered = 0;
  guint line = 0;

  for (guint i = cir_job_graph_get (graph, job)->first; i < end; i++)
    {
      const CirTransition *transition = cir_trace_get (graph->trace, i);

      if (transition->kind == CIR_KIND_STEP)
        line = transition->range.line;
      else if (transition->fact == CIR_FACT_NEW_PROMISE)
        add_beat (outline, i, CIR_BEAT_EXECUTOR, find_exit (graph->trace, i, end));
      else if (transition->fact == CIR_FACT_ASYNC &&
               cir_trace_get (graph->trace, i - 1)->kind != CIR_KIND_DEQUEUE)
        add_beat (outline, i, CIR_BEAT_ASYNC_CALL, find_async_exit (graph->trace, i, end));
      else if (i >= covered && transition->fact == CIR_FACT_SYNCHRONOUS_API)
        {
          covered = include_log (graph->trace, find_exit (graph->trace, i, end), end, line);
          add_beat (outline, i, CIR_BEAT_WEB_API, covered);
        }
    }
}

GArray *
cir_outline_new (const CirJobGraph *graph, const guint *logs, guint n_logs)
{
  GArray *outline = g_array_new (FALSE, FALSE, sizeof (CirBeat));
  g_autofree gboolean *matters = g_new0 (gboolean, graph->jobs->len);

  for (guint i = 0; i < n_logs; i++)
    {
      add_beat (outline, logs[i], CIR_BEAT_LINE, i);
      matters[cir_job_graph_find (graph, logs[i])] = TRUE;
    }

  /* A job depends only on earlier ones, so one pass from the end finds them all. */
  for (guint i = graph->jobs->len - 1; i > 0; i--)
    {
      const CirJobNode *job = cir_job_graph_get (graph, i);

      if (!matters[i])
        continue;
      add_calls (outline, graph, i);
      add_beat (outline, job->registered, CIR_BEAT_REGISTER, i);
      matters[cir_job_graph_find (graph, job->registered)] = TRUE;
      if (job->released != 0)
        add_beat (outline, job->released, CIR_BEAT_RELEASE, i);
      matters[cir_job_graph_find (graph, job->released)] = TRUE;
    }
  add_calls (outline, graph, 0);

  g_array_sort (outline, compare_beats);
  return outline;
}

guint
cir_outline_find (const GArray *outline, guint index)
{
  guint low = 0;
  guint high = outline->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (g_array_index (outline, CirBeat, middle).index < index)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}
