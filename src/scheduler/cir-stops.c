#include "scheduler/cir-stops.h"

#include "scheduler/cir-calls.h"

typedef gboolean (*StepTest) (CirSteps *steps, guint step, guint data);

static gboolean
has_statement (const CirHistory *history, guint line, guint before)
{
  for (guint index = 1; index < before; index++)
    if (cir_history_at (history, index)->kind == CIR_KIND_STEP &&
        cir_history_at (history, index)->range.file == 0 &&
        cir_history_at (history, index)->range.line == line)
      return TRUE;
  return FALSE;
}

/* The calls within a statement do not reach its line again, but another round of a loop does. A
 * line that only opens a function is reached when that is called. */
static gboolean
reaches_line (const CirHistory *history, guint index, guint line)
{
  const CirTransition *t = cir_history_at (history, index);
  const CirRange *before =
      &cir_history_at (history, cir_history_links_before (history, index)->step)->range;

  if (t->range.line != line || t->range.file != 0)
    return FALSE;
  if (t->kind == CIR_KIND_PUSH)
    return t->origin == CIR_ORIGIN_FUNCTION && t->range.end_line > line &&
           !has_statement (history, line, index);
  return t->kind == CIR_KIND_STEP &&
         (before->line != line || before->file != 0 ||
          (t->range.end_line == line && t->range.end_column <= before->column));
}

guint
cir_stops_find_breakpoint (const CirHistory *history, GArray *lines, guint from, guint to)
{
  for (guint index = from; index < to && lines->len > 0; index++)
    for (guint i = 0; i < lines->len; i++)
      if (reaches_line (history, index, g_array_index (lines, guint, i)))
        return index;
  return 0;
}

guint
cir_stops_get_frame (const CirHistory *history, guint position)
{
  guint last =
      cir_history_find_last (history, cir_history_get_running (history, position), position);
  guint frame = cir_history_links (history, last)->frame;

  while (cir_history_at (history, frame)->origin == CIR_ORIGIN_BUILTIN &&
         cir_history_frame_before (history, frame) != 0)
    frame = cir_history_frame_before (history, frame);
  return frame;
}

static guint
find_step (CirSteps *steps, guint step, CirDirection direction, StepTest test, guint data)
{
  guint bound = direction == CIR_FORWARD ? cir_steps_get_last (steps) : 0;

  while (direction == CIR_FORWARD ? step++ < bound : step-- > bound)
    if (test (steps, step, data))
      return step;
  return CIR_NEVER;
}

static gboolean
is_outer (CirSteps *steps, guint step, guint position)
{
  const CirHistory *history = cir_history_get (cir_steps_get_trace (steps));
  guint frame = cir_stops_get_frame (history, cir_steps_get_position (steps, step));

  return frame == 0 || cir_history_lasts (history, frame, position);
}

guint
cir_stops_find_outer (CirSteps *steps, guint step, CirDirection direction, guint position)
{
  return find_step (steps, step, direction, is_outer, position);
}

static gboolean
is_part_of (const CirHistory *history, guint index, const CirCall *call)
{
  const CirCall *own = cir_calls_find (history, index);

  return own != NULL && own->lead == call->lead && cir_calls_is_within (history, own, call->id);
}

static gboolean
involves (CirSteps *steps, guint step, guint id)
{
  const CirHistory *history = cir_history_get (cir_steps_get_trace (steps));
  const CirCall *call = cir_calls_get (history, id);
  guint subject = cir_steps_get_subject (steps, step);

  if (step == 0 || call == NULL)
    return FALSE;
  if (is_part_of (history, subject, call) ||
      (cir_history_at (history, subject)->kind == CIR_KIND_PUSH &&
       cir_history_at (history, cir_history_frame_before (history, subject))->id == id))
    return TRUE;

  /* Another call's step may wake it, and a coarse step holds many subjects. */
  for (guint index = cir_steps_get_position (steps, step - 1);
       index < cir_steps_get_position (steps, step); index++)
    if (cir_place_after (cir_history_at (history, index)) != CIR_PLACE_NONE &&
        is_part_of (history, index, call))
      return TRUE;
  return FALSE;
}

guint
cir_stops_find_involving (CirSteps *steps, guint step, CirDirection direction, guint call)
{
  return find_step (steps, step, direction, involves, call);
}

guint
cir_stops_choose_call (const CirHistory *history, guint index)
{
  const CirCall *call = index != 0 ? cir_calls_find (history, index) : NULL;

  if (call == NULL)
    return 0;
  return call->lead != 0 ? call->lead : call->id;
}

static gboolean
begins_alike (const CirHistory *history, guint index, const CirTransition *begun)
{
  const CirTransition *t = cir_history_at (history, index);

  return (t->kind == CIR_KIND_PUSH || t->kind == CIR_KIND_CALL) &&
         memcmp (&t->range, &begun->range, sizeof t->range) == 0 &&
         cir_history_find_call (history, t->id) == index;
}

guint
cir_stops_match_call (const CirHistory *earlier, guint id, const CirHistory *later)
{
  guint begun = cir_history_find_call (earlier, id);
  const CirTransition *call = cir_history_at (earlier, begun);
  guint nth = 0;

  for (guint index = 1; index <= begun; index++)
    nth += begins_alike (earlier, index, call);
  for (guint index = 1; nth > 0 && index < later->links->len; index++)
    if (begins_alike (later, index, call) && --nth == 0)
      return cir_history_at (later, index)->id;
  return 0;
}
