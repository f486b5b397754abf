#include "scheduler/cir-stops.h"

typedef gboolean (*StepTest) (CirSteps *steps, guint step, guint data);

static gboolean
has_statement (const CirHistory *history, guint line, guint before)
{
  for (guint index = 1; index < before; index++)
    if (cir_history_at (history, index)->kind == CIR_KIND_STEP &&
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
      &cir_history_at (history, cir_history_links (history, index - 1)->step)->range;

  if (t->range.line != line)
    return FALSE;
  if (t->kind == CIR_KIND_PUSH)
    return t->origin == CIR_ORIGIN_FUNCTION && t->range.end_line > line &&
           !has_statement (history, line, index);
  return t->kind == CIR_KIND_STEP &&
         (before->line != line ||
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
  guint frame = cir_history_frame_before (history, position);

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
