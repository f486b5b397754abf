/* Whether a transition is what a claim is about. */
#include "story-judge.h"

static gboolean
is_quiet (const Span *span, guint push)
{
  for (guint i = push + 1; at (span, i)->t->kind != CIR_KIND_POP; i++)
    if (at (span, i)->box != NULL || at (span, i)->t->kind == CIR_KIND_END)
      return FALSE;
  return TRUE;
}

static gboolean
is_never_restarted (const Span *span, guint index)
{
  while (index > 0 && (at (span, index)->t->kind != CIR_KIND_DEQUEUE ||
                       at (span, index)->t->thread != span->thread))
    index--;
  return index > 0 && at (span, index)->box->origin == CIR_ORIGIN_INTERVAL &&
         find_event (span, index, CIR_KIND_API_START, at (span, index)->t->id) == NULL;
}

static gboolean
is_unhandled (const Span *span, guint index)
{
  for (guint i = 0; i < index; i++)
    if (at (span, i)->t->kind == CIR_KIND_REACT &&
        at (span, i)->promise == at (span, index)->promise)
      return FALSE;
  return TRUE;
}

/* Returns: the last transition of the step in the thread of the one at @index */
static const Event *
find_last (const Span *span, guint index)
{
  guint last = span->to - 1;

  while (at (span, last)->t->thread != at (span, index)->t->thread)
    last--;
  return at (span, last);
}

static gboolean
feeds_a_side (const Span *span, guint index)
{
  for (guint i = index; i-- > 0;)
    if (at (span, i)->t->kind == CIR_KIND_BUFFER &&
        at (span, i)->t->from == at (span, index)->t->id)
      return TRUE;
  return FALSE;
}

static gboolean
is_settled_by (const Span *span, const Event *pop)
{
  const Event *settle = find_event (span, 0, CIR_KIND_PROMISE_SETTLE, pop->t->promise);

  return settle != NULL && settle < pop;
}

static gboolean
has_living_worker (const Span *span, guint index)
{
  int living = 0;

  for (guint i = 0; i < index; i++)
    living += (at (span, i)->t->kind == CIR_KIND_THREAD_START) -
              (at (span, i)->t->kind == CIR_KIND_THREAD_END);
  return living > 0;
}

static gboolean
meets (const Span *span, guint index, Condition condition)
{
  const Event *event = at (span, index);
  const CirTransition *earlier = event->earlier != NULL ? event->earlier : at (span, 0)->t;
  const Event *other;
  guint queued = 0;

  switch (condition)
    {
    case WAS_EMPTY:
      return event->top == NULL;
    case IS_EMPTY:
    case IS_BUSY:
      return (find_last (span, index)->below == NULL) == (condition == IS_EMPTY);
    case NO_MICROTASK:
      return event->queued[CIR_QUEUE_MICROTASK] == 0;
    case NOTHING_QUEUED:
      for (guint i = 0; i < CIR_N_QUEUES; i++)
        queued += event->queued[i];
      return queued == 0;
    case THREW:
    case DID_NOT_THROW:
      return (event->t->state == CIR_STATE_THREW) == (condition == THREW);
    case IS_ASYNC:
      other = find_event (span, index, CIR_KIND_PROMISE_NEW, event->t->settles);
      return other != NULL && other->t->owner == event->t->id;
    case SETTLES:
      other = find_event (span, span->from, CIR_KIND_PROMISE_SETTLE, event->box->settles);
      return other != NULL && other <= at (span, span->to - 1);
    case NO_PROMISE:
      return event->promise == NULL;
    case UNHANDLED:
      return is_unhandled (span, index);
    case NOT_RESTARTED:
      return is_never_restarted (span, index);
    case QUIET:
      return is_quiet (span, index);
    case DUE:
      return event->start != NULL && event->start->due <= event->t->time;
    case FIRST_ENTRY:
      other = find_event (span, 0, CIR_KIND_SUSPEND, event->t->id);
      return other == NULL || other > event;
    case POOL_IS_FULL:
      return event->seated == event->t->mark;
    case GREW:
      return event->t->count > earlier->count;
    case SHRANK:
      return event->t->count < earlier->count;
    case HOLDS_NOTHING:
      return event->t->count == 0;
    case PAST_MARK:
      return event->t->count > event->t->mark;
    case CEASED:
      return earlier->flow >= CIR_FLOW_PAUSED && earlier->flow <= CIR_FLOW_FULL &&
             event->t->flow != earlier->flow;
    case FEEDS_A_SIDE:
      return feeds_a_side (span, index);
    case GIVES_PENDING:
      other = find_event (span, index, CIR_KIND_POP, event->t->id);
      return other != NULL && other->t->promise != 0 && !is_settled_by (span, other);
    case WORKER_LIVES:
      return has_living_worker (span, index);
    }
  return FALSE;
}

gboolean
is_about (const Span *span, guint index, const Claim *claim)
{
  const Event *event = at (span, index);
  const CirTransition *box = event->box != NULL ? event->box : event->t;
  gboolean is_ending = event->t->kind == CIR_KIND_END || event->t->kind == CIR_KIND_THREAD_END;

  if ((claim->kinds & 1U << event->t->kind) == 0 || (event->actor != span->thread && !is_ending) ||
      (claim->detail != NULL && g_strcmp0 (box->detail, claim->detail) != 0) ||
      (claim->flow != CIR_FLOW_NONE && event->t->flow != claim->flow) ||
      (claim->reason != CIR_REASON_NONE && event->t->reason != claim->reason) ||
      (claim->origin != CIR_ORIGIN_NONE && box->origin != claim->origin) ||
      (claim->state != CIR_STATE_NONE && event->state != claim->state) ||
      (claim->queue != CIR_QUEUE_NONE && event->t->queue != claim->queue) ||
      (claim->fact != CIR_FACT_NONE && box->fact != claim->fact))
    return FALSE;
  for (guint bit = 1; bit <= claim->conditions; bit <<= 1)
    if ((claim->conditions & bit) != 0 && !meets (span, index, bit))
      return FALSE;
  return TRUE;
}
