/* Where in the code a run, or one of its boxes, has got to. */
#include "scheduler/cir-list.h"
#include "scheduler/cir-names.h"
#include "scheduler/cir-scheduler.h"

/* Returns: where the top frame of @thread is at @position */
static CirRange
locate_top (const CirHistory *history, guint thread, guint position)
{
  const CirLinks *links =
      cir_history_links (history, cir_history_find_last (history, thread, position));
  const CirTransition *frame = cir_history_at (history, links->frame);

  if (links->step != 0)
    return cir_history_at (history, links->step)->range;
  if (frame->origin == CIR_ORIGIN_SCRIPT)
    return (CirRange){ 0 };
  if (frame->origin == CIR_ORIGIN_BUILTIN && frame->range.line == 0)
    return cir_history_at (history, cir_history_links_before (history, links->frame)->step)->range;
  return frame->range;
}

CirRange
cir_scheduler_get_range (CirScheduler *self)
{
  const CirHistory *history = cir_history_get (cir_scheduler_get_trace (self));
  guint position = cir_scheduler_get_position (self);
  const CirTransition *last = cir_history_at (history, position - 1);

  if (last->range.line != 0 && (last->kind == CIR_KIND_SKIP || last->kind == CIR_KIND_END))
    return last->range;
  return locate_top (history, cir_history_get_running (history, position), position);
}

CirRange
cir_scheduler_get_box_range (CirScheduler *self, CirBox *box)
{
  const CirHistory *history = cir_history_get (cir_scheduler_get_trace (self));
  guint position = cir_scheduler_get_position (self);
  guint thread = cir_box_get_transition (box)->thread;
  CirSpot stack = { .place = CIR_PLACE_STACK, .thread = thread };
  GArray *frames = cir_list_get_keys (CIR_LIST (cir_scheduler_get_boxes (self, &stack)));
  guint index = cir_box_get_index (box);
  guint above = cir_count_below (frames, index + 1);

  if (above == 0 || g_array_index (frames, guint, above - 1) != index)
    return cir_box_get_transition (box)->range;
  return locate_top (history, thread,
                     above < frames->len ? g_array_index (frames, guint, above) : position);
}

char *
cir_scheduler_dup_caption (CirScheduler *self, CirBox *box, double clock)
{
  const CirHistory *history = cir_history_get (cir_scheduler_get_trace (self));
  CirRange code = cir_scheduler_get_box_range (self, box);

  return cir_name_dup_caption (history, cir_box_get_index (box), cir_box_get_wait (box), &code,
                               clock);
}
