#include "activities/loop-game/cir-round.h"

#include "activities/common/cir-job-graph.h"
#include "scheduler/cir-scheduler.h"

#define MAX_BOXES (CIR_ROUND_MAX_CHOICES - 2) /* beside rendering and waiting */
#define BOXES_PER_LIST 2

struct _CirRound
{
  CirScheduler *scheduler; /* just before the decision */
  guint index;
  GPtrArray *lists; /* the GListModels of every place that can hold a box, queues first */
  GPtrArray *boxes; /* keeps alive those that were handed out */
  GArray *choices;
};

static const CirTransition *
get_decision (const CirRound *self)
{
  return cir_trace_get (cir_scheduler_get_trace (self->scheduler), self->index);
}

static gboolean
opens_frame (CirTrace *trace, guint dequeue)
{
  guint index = dequeue - 1;

  while (cir_trace_get (trace, index)->kind == CIR_KIND_ENQUEUE ||
         cir_trace_get (trace, index)->kind == CIR_KIND_API_END)
    index--;
  return cir_trace_get (trace, index)->phase == CIR_PHASE_RENDER;
}

static gboolean
is_decision (CirTrace *trace, guint index)
{
  const CirTransition *transition = cir_trace_get (trace, index);

  /* Choosing to render already is choosing the first animation callback. */
  if (transition->kind == CIR_KIND_DEQUEUE)
    return transition->queue != CIR_QUEUE_FRAME || !opens_frame (trace, index);
  if (transition->kind != CIR_KIND_PHASE)
    return FALSE;
  if (transition->phase == CIR_PHASE_WAIT)
    return index + 1 < cir_trace_get_length (trace) &&
           cir_trace_get (trace, index + 1)->kind != CIR_KIND_END;
  return transition->phase == CIR_PHASE_RENDER;
}

static void
collect_lists (CirRound *self)
{
  GListModel *promises = cir_scheduler_get_promises (self->scheduler);

  for (CirQueue queue = CIR_QUEUE_NONE + 1; queue < CIR_N_QUEUES; queue++)
    g_ptr_array_add (self->lists, g_object_ref (cir_scheduler_get_queue (self->scheduler, queue)));
  g_ptr_array_add (self->lists, g_object_ref (cir_scheduler_get_apis (self->scheduler)));

  for (guint i = 0; i < g_list_model_get_n_items (promises); i++)
    {
      g_autoptr (CirPromise) promise = g_list_model_get_item (promises, i);

      g_ptr_array_add (self->lists, g_object_ref (cir_promise_get_parked (promise)));
    }
}

static void
add_choice (CirRound *self, CirChoiceKind kind, CirBox *box)
{
  CirChoice choice = { kind, box };

  for (guint i = 0; box != NULL && i < self->choices->len; i++)
    if (cir_box_get_id (g_array_index (self->choices, CirChoice, i).box) == cir_box_get_id (box))
      return;
  g_array_append_val (self->choices, choice);
}

static int
compare_by_code (gconstpointer a, gconstpointer b)
{
  CirBox *one = ((const CirChoice *) a)->box;
  CirBox *other = ((const CirChoice *) b)->box;
  guint line = cir_box_get_transition (one)->range.line;
  guint other_line = cir_box_get_transition (other)->range.line;

  if (line != other_line)
    return line < other_line ? -1 : 1;
  return cir_box_get_id (one) < cir_box_get_id (other) ? -1 : 1;
}

/* The right box, then the front of each list, then the box behind each front. */
static void
choose_boxes (CirRound *self)
{
  CirBox *answer = get_decision (self)->kind == CIR_KIND_DEQUEUE
                       ? cir_round_find_box (self, get_decision (self)->id)
                       : NULL;

  if (answer != NULL)
    add_choice (self, CIR_CHOICE_BOX, answer);

  for (guint depth = 0; depth < BOXES_PER_LIST; depth++)
    for (guint i = 0; i < self->lists->len && self->choices->len < MAX_BOXES; i++)
      {
        CirBox *box = g_list_model_get_item (self->lists->pdata[i], depth);

        if (box == NULL)
          continue;
        g_ptr_array_add (self->boxes, box);
        add_choice (self, CIR_CHOICE_BOX, box);
      }
  g_array_sort (self->choices, compare_by_code);
}

/* An animation callback waits in Web APIs until its frame begins. */
static CirRule
judge_animation (const CirRound *self, guint id)
{
  GListModel *apis = cir_scheduler_get_apis (self->scheduler);

  if (get_decision (self)->phase != CIR_PHASE_RENDER)
    return cir_queue_is_drained (get_decision (self)->queue) ? CIR_RULE_DRAIN_BEFORE_RENDER
                                                             : CIR_RULE_NO_FRAME_DUE;

  for (guint i = 0;; i++)
    {
      g_autoptr (CirBox) box = g_list_model_get_item (apis, i);

      if (cir_box_get_transition (box)->origin == CIR_ORIGIN_FRAME)
        return cir_box_get_id (box) == id ? CIR_RULE_NONE : CIR_RULE_FIRST_IN_FIRST_OUT;
    }
}

static CirRule
judge_box (const CirRound *self, CirBox *box)
{
  const CirTransition *decision = get_decision (self);
  const CirTransition *picked = cir_box_get_transition (box);
  CirTrace *trace = cir_scheduler_get_trace (self->scheduler);
  gboolean is_dequeue = decision->kind == CIR_KIND_DEQUEUE;

  if (is_dequeue && decision->id == picked->id)
    return CIR_RULE_NONE;
  if (cir_box_get_place (box) == CIR_PLACE_SHELF)
    return CIR_RULE_STILL_PENDING;
  if (cir_box_is_passive (box))
    return CIR_RULE_ONLY_LISTENS;
  if (is_dequeue && cir_rule_is_race (trace, self->index, cir_box_get_index (box)))
    return CIR_RULE_RACE;

  if (cir_box_get_place (box) == CIR_PLACE_APIS && picked->origin == CIR_ORIGIN_FRAME)
    return judge_animation (self, picked->id);
  if (cir_box_get_place (box) == CIR_PLACE_APIS)
    {
      /* In Node.js a timer that is due stays where it is until its phase comes round. */
      if (is_dequeue && picked->timed && picked->due <= decision->time)
        return cir_rule_between_queues (decision->queue, CIR_QUEUE_TIMERS);
      return CIR_RULE_STILL_WAITING;
    }

  if (is_dequeue && decision->queue == CIR_QUEUE_FRAME && picked->queue != CIR_QUEUE_FRAME)
    return CIR_RULE_FINISH_THE_FRAME;
  if (is_dequeue)
    return cir_rule_between_queues (decision->queue, picked->queue);
  return decision->phase == CIR_PHASE_RENDER ? CIR_RULE_FRAME_DUE : CIR_RULE_PHASES;
}

static CirRule
judge_render (const CirTransition *decision)
{
  if (decision->phase == CIR_PHASE_RENDER)
    return CIR_RULE_NONE;
  if (decision->queue == CIR_QUEUE_FRAME)
    return CIR_RULE_FINISH_THE_FRAME;
  return cir_queue_is_drained (decision->queue) ? CIR_RULE_DRAIN_BEFORE_RENDER
                                                : CIR_RULE_NO_FRAME_DUE;
}

static CirRule
judge_wait (const CirTransition *decision)
{
  if (decision->phase == CIR_PHASE_WAIT)
    return CIR_RULE_NONE;
  return decision->phase == CIR_PHASE_RENDER ? CIR_RULE_FRAME_DUE : CIR_RULE_NEVER_IDLE;
}

CirRound *
cir_round_find (CirTrace *trace, guint from)
{
  guint index = MAX (from, 1);
  CirRound *self;

  while (index < cir_trace_get_length (trace) && !is_decision (trace, index))
    index++;
  if (index >= cir_trace_get_length (trace))
    return NULL;

  self = g_new0 (CirRound, 1);
  self->index = index;
  self->scheduler = cir_scheduler_new (trace);
  self->lists = g_ptr_array_new_with_free_func (g_object_unref);
  self->boxes = g_ptr_array_new_with_free_func (g_object_unref);
  self->choices = g_array_new (FALSE, FALSE, sizeof (CirChoice));

  cir_scheduler_seek (self->scheduler, index);
  collect_lists (self);
  choose_boxes (self);
  if (cir_scheduler_get_runtime (self->scheduler) == CIR_RUNTIME_BROWSER)
    add_choice (self, CIR_CHOICE_RENDER, NULL);
  add_choice (self, CIR_CHOICE_WAIT, NULL);
  return self;
}

void
cir_round_free (CirRound *self)
{
  g_array_unref (self->choices);
  g_ptr_array_unref (self->boxes);
  g_ptr_array_unref (self->lists);
  g_object_unref (self->scheduler);
  g_free (self);
}

guint
cir_round_get_index (const CirRound *self)
{
  return self->index;
}

const CirChoice *
cir_round_get_choices (const CirRound *self, guint *n_choices)
{
  *n_choices = self->choices->len;
  return &g_array_index (self->choices, CirChoice, 0);
}

CirBox *
cir_round_find_box (const CirRound *self, guint id)
{
  for (guint i = 0; i < self->lists->len; i++)
    for (guint item = 0; item < g_list_model_get_n_items (self->lists->pdata[i]); item++)
      {
        g_autoptr (CirBox) box = g_list_model_get_item (self->lists->pdata[i], item);

        if (cir_box_get_id (box) == id)
          {
            g_ptr_array_add (self->boxes, g_object_ref (box));
            return box;
          }
      }
  return NULL;
}

CirRule
cir_round_judge (const CirRound *self, const CirChoice *choice)
{
  if (choice->kind == CIR_CHOICE_BOX)
    return judge_box (self, choice->box);
  if (choice->kind == CIR_CHOICE_RENDER)
    return judge_render (get_decision (self));
  return judge_wait (get_decision (self));
}
