/* `blocking`: a long task holds up a timer, an input or a paint. */
#include "config.h"

#include <glib/gi18n.h>

#include "diagnostics/findings/cir-evidence.h"

/* Browsers call a task long past 50 ms, which work done in slices often aims at. Real CPU time
 * varies with the machine, so it must be well past that. */
#define LONG_TASK_MS 60
#define LONG_REAL_TASK_MS 100
#define NOTICEABLY_LATE_MS 50

/* A task with its microtasks. The numbers that are not times are indexes. */
typedef struct
{
  double start;
  double end;
  double busy;
  double in_dialogs;
  gboolean is_real;
  guint longest; /* its longest `skip` */
  guint last;
  guint change; /* its first change to the page */
  double busy_after_change;
} Task;

static gboolean
is_awaited_by_someone (const CirTransition *box)
{
  return cir_origin_is_timer (box->origin) || box->origin == CIR_ORIGIN_INPUT ||
         box->origin == CIR_ORIGIN_FRAME || box->origin == CIR_ORIGIN_IMMEDIATE ||
         box->fact == CIR_FACT_TO_SERVER;
}

/* Returns: the `enqueue` of the first box to run that @task kept waiting, or 0 */
static guint
find_held_up (const CirEvidence *evidence, const Task *task, double *due, guint *dequeue)
{
  for (guint i = task->last; i < evidence->length; i++)
    {
      const CirTransition *t = cir_history_at (evidence->history, i);
      const CirTransition *box;
      guint enqueue;

      if (t->time > task->end + NOTICEABLY_LATE_MS)
        break;
      if (t->kind != CIR_KIND_DEQUEUE || t->thread != 0)
        continue;
      enqueue = cir_history_links (evidence->history, i)->ended;
      box = cir_history_at (evidence->history, enqueue);
      *due = box->timed ? box->due : box->time;
      *dequeue = i;
      if (is_awaited_by_someone (box) && task->end - MAX (*due, task->start) >= NOTICEABLY_LATE_MS)
        return enqueue;
    }
  return 0;
}

static void
judge (CirEvidence *evidence, const Task *task)
{
  const CirHistory *history = evidence->history;
  double limit = task->is_real ? LONG_REAL_TASK_MS : LONG_TASK_MS;
  guint dequeue = 0;
  double due = 0;
  guint held_up;
  CirFinding *finding;

  if (task->busy < limit)
    return;
  held_up = find_held_up (evidence, task, &due, &dequeue);
  if (held_up == 0 && task->busy_after_change < limit)
    return;

  finding = cir_evidence_report (evidence, CIR_FINDING_BLOCKING,
                                 cir_history_at (history, task->longest)->range, task->longest);
  if (finding == NULL)
    return;

  if (held_up != 0)
    {
      const CirTransition *box = cir_history_at (history, held_up);

      cir_finding_say (
          finding,
          N_ ("This code keeps the stack busy for %s, so %s, which was due at %s, has "
              "to wait until %s."),
          CIR_TIME (task->busy),
          CIR_CODE (cir_string_pool_take (evidence->pool, cir_name_dup (history, box))),
          CIR_TIME (due), CIR_TIME (cir_history_at (history, dequeue)->time));
      finding->related = box->range;
      return;
    }

  cir_finding_say (finding,
                   N_ ("This code keeps the stack busy for %s, and all that time the screen cannot "
                       "show the change %s."),
                   CIR_TIME (task->busy_after_change),
                   CIR_CODE (cir_history_at (history, task->change)->text));
  finding->related = cir_history_at (history, task->change)->range;
  finding->lesson = "label-nobody-saw";
}

static void
add_skip (const CirHistory *history, Task *task, guint index)
{
  const CirTransition *skip = cir_history_at (history, index);

  /* The rounds before a loop is folded take time too. */
  task->busy = skip->time - task->start - task->in_dialogs;
  task->end = skip->time;
  task->last = index;
  task->is_real |= skip->count != 0;
  if (task->change != 0)
    task->busy_after_change =
        MAX (skip->time - cir_history_at (history, task->change)->time - task->in_dialogs, 0);
  if (skip->delay > cir_history_at (history, task->longest)->delay)
    task->longest = index;
}

void
cir_detect_blocking (CirEvidence *evidence)
{
  gboolean in_dialog = FALSE;
  Task task = { 0 };

  for (guint i = 0; i < evidence->length; i++)
    {
      const CirTransition *t = cir_history_at (evidence->history, i);

      /* Long work is what a worker is for. */
      if (t->thread != 0 && t->kind != CIR_KIND_END)
        continue;
      if (t->kind == CIR_KIND_END || t->kind == CIR_KIND_PAINT ||
          (t->kind == CIR_KIND_DEQUEUE && t->queue != CIR_QUEUE_MICROTASK &&
           t->queue != CIR_QUEUE_TICK))
        {
          judge (evidence, &task);
          task = (Task){ .start = t->time };
        }
      else if (t->kind == CIR_KIND_PAGE && task.change == 0)
        task.change = i;
      else if (t->note == CIR_NOTE_DIALOG)
        in_dialog = TRUE;
      else if (t->kind == CIR_KIND_SKIP && t->delay > 0)
        {
          /* How long a dialog stays open is Ciranda's invention. */
          if (in_dialog)
            task.in_dialogs += t->delay;
          else
            add_skip (evidence->history, &task, i);
          in_dialog = FALSE;
        }
    }
}
