#include "config.h"

#include "activities/common/cir-rule.h"

#include <glib/gi18n.h>

#include "activities/common/cir-job-graph.h"
#include "scheduler/cir-box.h"
#include "scheduler/cir-text.h"

#define MAX_NAME_CHARS 32

static const char *const texts[CIR_N_RULES] = {
  [CIR_RULE_RUN_TO_COMPLETION] = N_ ("Nothing leaves a queue until the stack is empty."),
  [CIR_RULE_FIRST_IN_FIRST_OUT] = N_ ("A queue is first in, first out."),
  [CIR_RULE_MICROTASKS_FIRST] = N_ ("Every waiting microtask runs before the next task."),
  [CIR_RULE_TICKS_FIRST] = N_ ("Node.js empties the nextTick queue before it turns to microtasks "
                               "or to anything else."),
  [CIR_RULE_FINISH_THE_DRAIN] = N_ ("Once microtasks are running, they all finish before the next "
                                    "tick. The body of an ES module counts as one."),
  [CIR_RULE_PHASES] = N_ ("Node.js goes round its phases in order (timers, poll, check, close) and "
                          "takes only the callbacks of the phase that it is in."),
  [CIR_RULE_RACE] = N_ ("These two are in a race: real Node.js may run either first, and Ciranda "
                        "shows the usual order."),
  [CIR_RULE_AFTER_EXCEPTION] = N_ ("After an uncaught exception, Node.js goes on to the next "
                                   "callback of the phase before it drains the microtasks."),
  [CIR_RULE_STILL_WAITING] = N_ ("The loop takes boxes only from queues, and a box joins one only "
                                 "when its wait is over."),
  [CIR_RULE_ONLY_LISTENS] = N_ ("A listener is only a note: nothing runs until its event arrives."),
  [CIR_RULE_STILL_PENDING] = N_ ("What waits on a pending promise is in no queue until that "
                                 "promise settles."),
  [CIR_RULE_NO_FRAME_DUE] =
      N_ ("The browser renders, and runs animation callbacks, only when there "
          "is something to draw and a frame is due."),
  [CIR_RULE_FRAME_DUE] = N_ ("A frame is due, so the browser renders first. A real one is free to "
                             "put a frame off."),
  [CIR_RULE_FINISH_THE_FRAME] = N_ ("A frame runs all its animation callbacks before the paint and "
                                    "before the next task."),
  [CIR_RULE_DRAIN_BEFORE_RENDER] = N_ ("The browser never renders while a microtask is waiting."),
  [CIR_RULE_NEVER_IDLE] = N_ ("The loop waits only when nothing is ready to run."),
};

const char *
cir_rule_get_text (CirRule rule)
{
  g_return_val_if_fail (rule > CIR_RULE_NONE && rule < CIR_N_RULES, NULL);

  return _ (texts[rule]);
}

CirRule
cir_rule_between_queues (CirQueue taken, CirQueue left)
{
  if (taken == left)
    return CIR_RULE_FIRST_IN_FIRST_OUT;
  if (taken == CIR_QUEUE_TICK)
    return CIR_RULE_TICKS_FIRST;
  if (taken == CIR_QUEUE_MICROTASK && left == CIR_QUEUE_FRAME)
    return CIR_RULE_DRAIN_BEFORE_RENDER;
  if (taken == CIR_QUEUE_MICROTASK)
    return left == CIR_QUEUE_TICK ? CIR_RULE_FINISH_THE_DRAIN : CIR_RULE_MICROTASKS_FIRST;
  if (cir_queue_is_drained (left))
    return CIR_RULE_AFTER_EXCEPTION;
  if (taken == CIR_QUEUE_FRAME)
    return CIR_RULE_FRAME_DUE;
  return left == CIR_QUEUE_FRAME ? CIR_RULE_NO_FRAME_DUE : CIR_RULE_PHASES;
}

gboolean
cir_rule_is_race (CirTrace *trace, guint one, guint other)
{
  const char *first = cir_trace_get (trace, one)->label;
  const char *second = cir_trace_get (trace, other)->label;

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *note = cir_trace_get (trace, i);

      if (note->note != CIR_NOTE_RACE)
        continue;
      if ((g_strcmp0 (note->text, first) == 0 && g_strcmp0 (note->detail, second) == 0) ||
          (g_strcmp0 (note->text, second) == 0 && g_strcmp0 (note->detail, first) == 0))
        return TRUE;
    }
  return FALSE;
}

char *
cir_rule_dup_box_name (CirTrace *trace, guint index)
{
  g_autoptr (CirBox) box = cir_box_new (trace, index);
  g_autofree char *title = cir_box_dup_title (box);

  return cir_text_shorten (title, MAX_NAME_CHARS);
}
