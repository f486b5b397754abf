#include "config.h"

#include "model/cir-narration.h"

#include <glib/gi18n.h>

#include "model/cir-story.h"

static const char *
tell_statement (CirStory *story, guint index)
{
  const CirTransition *step = cir_story_at (story, index);
  const CirTransition *before =
      cir_story_at (story, cir_history_links (story->history, index - 1)->step);
  const char *frame = cir_story_name (story, cir_story_top (story, index));

  if (before->range.line == step->range.line)
    return cir_story_say (story, _ ("%s goes on to the next part of line %u."), frame,
                          step->range.line);
  return cir_story_say (story, _ ("%s reaches line %u."), frame, step->range.line);
}

static const char *
tell_page (CirStory *story, guint index)
{
  const CirTransition *change = cir_story_at (story, index);

  return cir_story_say (
      story, _ ("%s changes in the DOM, but the screen shows that only at the next paint."),
      cir_story_code (story, change->label));
}

static const char *
tell_paint (CirStory *story, guint index)
{
  const CirHistory *history = story->history;

  if (cir_last_below (history->pages, index) > cir_last_below (history->paints, index))
    return _ ("The stack is empty and a frame is due, so the browser paints: only now does the "
              "screen show the changes.");
  return _ ("The frame ends with the browser painting the page.");
}

static const char *
tell_start (CirStory *story, guint index)
{
  return _ ("Nothing has run yet, so the call stack is empty.");
}

static const char *
tell (CirStory *story, guint index)
{
  static const char *(*const tellers[CIR_N_KINDS]) (CirStory *, guint) = {
    [CIR_KIND_PUSH] = cir_story_tell_push,
    [CIR_KIND_RESUME] = cir_story_tell_push,
    [CIR_KIND_POP] = cir_story_tell_pop,
    [CIR_KIND_SUSPEND] = cir_story_tell_suspend,
    [CIR_KIND_STEP] = tell_statement,
    [CIR_KIND_API_START] = cir_story_tell_api_start,
    [CIR_KIND_API_END] = cir_story_tell_api_end,
    [CIR_KIND_ENQUEUE] = cir_story_tell_enqueue,
    [CIR_KIND_DEQUEUE] = cir_story_tell_dequeue,
    [CIR_KIND_CANCEL] = cir_story_tell_cancel,
    [CIR_KIND_PROMISE_SETTLE] = cir_story_tell_settle,
    [CIR_KIND_REACT] = cir_story_tell_react,
    [CIR_KIND_PHASE] = cir_story_tell_wait,
    [CIR_KIND_PAGE] = tell_page,
    [CIR_KIND_PAINT] = tell_paint,
    [CIR_KIND_SKIP] = cir_story_tell_skip,
    [CIR_KIND_LOG] = cir_story_tell_log,
    [CIR_KIND_NOTE] = cir_story_tell_note,
    [CIR_KIND_END] = cir_story_tell_end,
  };
  CirKind kind = cir_story_at (story, index)->kind;

  return (tellers[kind] != NULL ? tellers[kind] : tell_start) (story, index);
}

char *
cir_narrate_step (CirSteps *steps, guint step, CirTextStyle style)
{
  guint subject = cir_steps_get_subject (steps, step);
  g_auto (CirStory) story = { 0 };
  const char *sentence = NULL;

  cir_story_init (&story, cir_steps_get_trace (steps));
  story.detail = cir_steps_get_detail (steps);
  story.from = step > 0 ? cir_steps_get_position (steps, step - 1) : 0;
  story.to = cir_steps_get_position (steps, step);

  if (story.detail == CIR_DETAIL_COARSE)
    sentence = cir_story_tell_turn (&story, subject);
  return cir_text_finish (sentence != NULL ? sentence : tell (&story, subject), style);
}

char *
cir_narrate_notice (CirTrace *trace, guint index, CirTextStyle style)
{
  g_auto (CirStory) story = { 0 };

  cir_story_init (&story, trace);
  story.from = index;
  story.to = index + 1;
  return cir_text_finish (tell (&story, index), style);
}
