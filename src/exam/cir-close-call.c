#include "exam/cir-close-call.h"

#include "activities/predict/cir-outline.h"

#define MARGIN_MS 5

/* The next frame, and the idle time after it, may come at any moment of a frame's length. */
#define FRAME_MARGIN_MS 20

#define SAME_TIME 1e-6

typedef struct
{
  const CirJobNode *job;
  CirOrigin origin;
  double due;
  double wait; /* from its start */
  gboolean is_late_tick;
} Task;

static Task
read_task (const CirJobGraph *graph, guint job)
{
  Task task = { .job = cir_job_graph_get (graph, job),
                .origin = cir_job_graph_get_origin (graph, job) };
  const CirTransition *start = cir_trace_get (graph->trace, task.job->registered);

  task.due = start->timed ? start->due : cir_trace_get (graph->trace, task.job->queued)->time;
  task.wait = task.due - start->time;
  if (task.origin == CIR_ORIGIN_INTERVAL)
    {
      task.origin = CIR_ORIGIN_TIMEOUT;
      task.is_late_tick =
          cir_trace_get (graph->trace, task.job->first)->time - task.due >= MARGIN_MS;
    }
  return task;
}

static gboolean
follows_frames (const Task *task)
{
  return task->origin == CIR_ORIGIN_FRAME || task->origin == CIR_ORIGIN_IDLE;
}

/* Chromium lets a timer of 0 ms pass an overdue one, and puts the tick after a late one back on the
 * beat. Firefox does neither. */
static gboolean
browsers_differ (const Task *first, const Task *second)
{
  return first->is_late_tick || (second->origin == CIR_ORIGIN_TIMEOUT && second->wait < SAME_TIME &&
                                 first->wait > SAME_TIME);
}

static gboolean
is_close (const Task *first, const Task *second, CirRuntime runtime)
{
  gboolean timers = first->origin == CIR_ORIGIN_TIMEOUT && second->origin == CIR_ORIGIN_TIMEOUT;
  double margin = follows_frames (first) || follows_frames (second) ? FRAME_MARGIN_MS : MARGIN_MS;

  if (second->job->registered > first->job->first)
    return FALSE;
  if (runtime == CIR_RUNTIME_BROWSER && browsers_differ (first, second))
    return TRUE;
  if (second->due - first->due >= margin)
    return FALSE;

  /* A timer is never overtaken by one that was set later with at least its delay. */
  if (timers)
    return first->job->registered > second->job->registered ||
           first->wait > second->wait + SAME_TIME;

  /* Node.js's phases have a fixed order, and the search for other orders knows its races. */
  return runtime == CIR_RUNTIME_BROWSER && first->origin != second->origin;
}

static GArray *
list_tasks (const CirQuestion *question)
{
  const CirJobGraph *graph = cir_question_get_graph (question);
  GArray *tasks = g_array_new (FALSE, FALSE, sizeof (Task));
  guint logs[CIR_QUESTION_MAX_LINES];
  g_autoptr (GArray) outline = NULL;

  for (guint line = 0; line < cir_question_get_n_lines (question); line++)
    logs[line] = cir_question_get_index (question, line);
  outline = cir_outline_new (graph, logs, cir_question_get_n_lines (question));

  for (guint i = 0; i < outline->len; i++)
    {
      const CirBeat *beat = &g_array_index (outline, CirBeat, i);

      if (beat->kind == CIR_BEAT_REGISTER && cir_job_graph_get (graph, beat->target)->queued != 0 &&
          !cir_queue_is_drained (cir_job_graph_get_queue (graph, beat->target)))
        g_array_append_vals (tasks, (Task[]){ read_task (graph, beat->target) }, 1);
    }
  return tasks;
}

gboolean
cir_question_has_close_call (const CirQuestion *question, CirRuntime runtime)
{
  g_autoptr (GArray) tasks = list_tasks (question);

  for (guint i = 0; i < tasks->len; i++)
    for (guint j = 0; j < tasks->len; j++)
      {
        const Task *first = &g_array_index (tasks, Task, i);
        const Task *second = &g_array_index (tasks, Task, j);

        if (first->job->first < second->job->first && is_close (first, second, runtime))
          return TRUE;
      }
  return FALSE;
}
