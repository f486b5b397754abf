#include "config.h"

#include "narration/cir-narration.h"

#include <glib/gi18n.h>

#include "narration/cir-narrator.h"

static const char *
tell_statement (CirNarrator *narrator, guint index)
{
  const CirTransition *step = cir_narrator_at (narrator, index);
  const CirTransition *before =
      cir_narrator_at (narrator, cir_history_links_before (narrator->history, index)->step);
  const char *frame = cir_narrator_actor (narrator, cir_narrator_top (narrator, index));

  if (before->range.line == step->range.line && before->range.file == step->range.file)
    return cir_narrator_say (narrator, _ ("%s goes on to the next part of %s."), frame,
                             cir_narrator_line (narrator, &step->range));
  return cir_narrator_say (narrator, _ ("%s reaches %s."), frame,
                           cir_narrator_line (narrator, &step->range));
}

static const char *
tell_page (CirNarrator *narrator, guint index)
{
  const CirTransition *change = cir_narrator_at (narrator, index);

  return cir_narrator_say (
      narrator, _ ("%s changes in the DOM, but the screen shows that only at the next paint."),
      cir_narrator_code (narrator, change->label));
}

static const char *
tell_paint (CirNarrator *narrator, guint index)
{
  const CirHistory *history = narrator->history;

  if (cir_last_below (history->pages, index) > cir_last_below (history->paints, index))
    return _ ("The stack is empty and a frame is due, so the browser paints: only now does the "
              "screen show the changes.");
  return _ ("The frame ends with the browser painting the page.");
}

static const char *
tell (CirNarrator *narrator, guint index)
{
  switch (cir_narrator_at (narrator, index)->kind)
    {
    case CIR_KIND_PUSH:
    case CIR_KIND_RESUME:
      return cir_narrator_tell_push (narrator, index);
    case CIR_KIND_POP:
      return cir_narrator_tell_pop (narrator, index);
    case CIR_KIND_SUSPEND:
      return cir_narrator_tell_suspend (narrator, index);
    case CIR_KIND_API_START:
      return cir_narrator_tell_api_start (narrator, index);
    case CIR_KIND_API_END:
      return cir_narrator_tell_api_end (narrator, index);
    case CIR_KIND_ENQUEUE:
      return cir_narrator_tell_enqueue (narrator, index);
    case CIR_KIND_DEQUEUE:
      return cir_narrator_tell_dequeue (narrator, index);
    case CIR_KIND_CANCEL:
      return cir_narrator_tell_cancel (narrator, index);
    case CIR_KIND_PROMISE_SETTLE:
      return cir_narrator_tell_settle (narrator, index);
    case CIR_KIND_REACT:
      return cir_narrator_tell_react (narrator, index);
    case CIR_KIND_PHASE:
      return cir_narrator_tell_wait (narrator, index);
    case CIR_KIND_SKIP:
      return cir_narrator_tell_skip (narrator, index);
    case CIR_KIND_LOG:
      return cir_narrator_tell_log (narrator, index);
    case CIR_KIND_NOTE:
      return cir_narrator_tell_note (narrator, index);
    case CIR_KIND_END:
      return cir_narrator_tell_end (narrator, index);
    case CIR_KIND_THREAD_END:
      return cir_narrator_tell_thread_end (narrator, index);
    case CIR_KIND_BUFFER:
      return cir_narrator_tell_buffer (narrator, index);
    case CIR_KIND_SEAT:
      return cir_narrator_tell_seat (narrator, index);
    case CIR_KIND_STEP:
      return tell_statement (narrator, index);
    case CIR_KIND_PAGE:
      return tell_page (narrator, index);
    case CIR_KIND_PAINT:
      return tell_paint (narrator, index);
    /* Of these, only the start is ever the subject of a step. */
    case CIR_KIND_START:
    case CIR_KIND_PROMISE_NEW:
    case CIR_KIND_SCOPE:
    case CIR_KIND_CALL:
    case CIR_KIND_VARIABLE:
    case CIR_KIND_OBJECT:
    case CIR_KIND_FILE:
    case CIR_KIND_THREAD_START:
      break;
    }
  return _ ("Nothing has run yet, so the call stack is empty.");
}

/* Tells the call at @push together with the wait that it starts at @index. */
static const char *
tell_helper (CirNarrator *narrator, guint push, guint index)
{
  const CirTransition *helper = cir_narrator_at (narrator, push);
  const CirTransition *wait = cir_narrator_at (narrator, index);
  const char *call = cir_narrator_call (narrator, helper);
  const char *caller = helper->detail != NULL
                           ? cir_narrator_code (narrator, helper->detail)
                           : cir_narrator_name (narrator, cir_narrator_top (narrator, push));

  if (wait->origin == CIR_ORIGIN_TIMEOUT && wait->settles != 0 && wait->timed &&
      ABS (wait->due - wait->time - wait->delay) < 1)
    return cir_narrator_say (
        /* Translators: the third %s is a time, and the fourth is "in Web APIs" or "in libuv". */
        narrator,
        _ ("%s calls %s, which makes a promise and leaves a timer of %s %s to settle it."), caller,
        call, cir_narrator_time (narrator, wait->delay), cir_narrator_in_apis (narrator));
  /* Translators: the fourth %s is "in Web APIs" or "in libuv". */
  return cir_narrator_say (narrator, _ ("%s calls %s, which leaves %s waiting %s, off the stack."),
                           caller, call, cir_narrator_actor (narrator, wait),
                           cir_narrator_in_apis (narrator));
}

char *
cir_narrate_step (CirSteps *steps, guint step, CirTextStyle style)
{
  guint subject = cir_steps_get_subject (steps, step);
  guint helper = cir_steps_get_helper (steps, step);
  g_auto (CirNarrator) narrator = { 0 };
  const char *sentence = NULL;

  cir_narrator_init (&narrator, cir_steps_get_trace (steps));
  narrator.detail = cir_steps_get_detail (steps);
  narrator.from = step > 0 ? cir_steps_get_position (steps, step - 1) : 0;
  narrator.to = cir_steps_get_position (steps, step);

  if (narrator.detail == CIR_DETAIL_COARSE)
    sentence = cir_narrator_tell_turn (&narrator, subject);
  else if (helper != 0)
    sentence = tell_helper (&narrator, helper, subject);
  sentence = cir_narrator_place (&narrator, subject,
                                 step > 0 ? cir_steps_get_subject (steps, step - 1) : 0,
                                 sentence != NULL ? sentence : tell (&narrator, subject));
  return cir_narrator_finish (sentence, style);
}

char *
cir_narrate_notice (CirTrace *trace, guint index, CirTextStyle style)
{
  g_auto (CirNarrator) narrator = { 0 };

  cir_narrator_init (&narrator, trace);
  narrator.from = index;
  narrator.to = index + 1;
  return cir_narrator_finish (cir_narrator_place (&narrator, index, 0, tell (&narrator, index)),
                              style);
}
