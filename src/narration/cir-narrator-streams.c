/* Tells how a stream's buffer fills and empties, and what back pressure does about it. */
#include "config.h"

#include <glib/gi18n.h>

#include "narration/cir-narrator.h"
#include "scheduler/cir-streams.h"

const char *
cir_narrator_stream (CirNarrator *self, const CirTransition *buffer)
{
  const char *name = cir_narrator_code (self, buffer->label);

  if (buffer->range.line != 0)
    name = cir_narrator_say (self, C_ ("a stream and its line", "%s from %s"), name,
                             cir_narrator_line (self, &buffer->range));
  /* Translators: %s is a stream's class, such as Writable. These are the subjects of sentences. */
  if (!cir_streams_has_twin (self->history, buffer->id))
    return cir_narrator_say (self, C_ ("a stream", "the %s"), name);
  return cir_narrator_say (self,
                           cir_buffer_is_writable (buffer) ? _ ("the writable side of the %s")
                                                           : _ ("the readable side of the %s"),
                           name);
}

static const char *
tell_amount (CirNarrator *self, const CirTransition *buffer, guint amount)
{
  return cir_string_pool_take (self->pool, cir_buffer_dup_amount (buffer, amount));
}

/* Returns: (nullable): what has begun or ceased to hold the data back */
static const char *
tell_flow (CirNarrator *self, const CirTransition *now, CirFlow before)
{
  const char *stream = cir_narrator_stream (self, now);
  const char *count = tell_amount (self, now, now->count);

  if (now->flow == CIR_FLOW_DONE)
    return cir_narrator_say (self, _ ("%s is done: no more data will go through it."), stream);
  if (now->flow == CIR_FLOW_HELD)
    return cir_narrator_say (self,
                             _ ("This is back pressure: %s pauses, because the stream that it "
                                "feeds takes no more for now."),
                             stream);
  if (now->flow == CIR_FLOW_PAUSED)
    return cir_narrator_say (
        self, _ ("%s is paused, so data stays in its buffer until it is read."), stream);
  if (now->flow == CIR_FLOW_FULL && cir_buffer_is_writable (now))
    return cir_narrator_say (
        self, _ ("%s is full, with %s for a mark of %u, so it asks whoever writes to wait."),
        stream, count, now->mark);
  if (now->flow == CIR_FLOW_FULL)
    return cir_narrator_say (
        self, _ ("%s is full, with %s for a mark of %u, so it stops asking its source for more."),
        stream, count, now->mark);
  if (before == CIR_FLOW_FULL && cir_buffer_is_writable (now) && now->count == 0)
    return cir_narrator_say (self, _ ("%s has drained, so whoever writes may go on."), stream);
  if (before == CIR_FLOW_FULL)
    return cir_narrator_say (self, _ ("%s is no longer full: it holds %s."), stream, count);
  if (cir_flow_is_stopped (before))
    return cir_narrator_say (self, _ ("%s is no longer paused."), stream);
  return NULL;
}

const char *
cir_narrator_tell_buffer (CirNarrator *self, guint index)
{
  const CirTransition *now = cir_narrator_at (self, index);
  const CirTransition *before =
      cir_narrator_at (self, cir_streams_find_state (self->history, now->id, index));
  const char *turn = now->flow != before->flow ? tell_flow (self, now, before->flow) : NULL;
  const char *stream = cir_narrator_stream (self, now);
  const char *count = tell_amount (self, now, now->count);

  if (turn != NULL)
    return turn;
  if (now->count > before->count && now->count > now->mark)
    return cir_narrator_say (
        self, _ ("%s now holds %s, past its mark of %u: a mark only asks, and refuses nothing."),
        stream, count, now->mark);
  if (now->count > before->count)
    return cir_narrator_say (self, _ ("%s now holds %s in its buffer, whose mark is %u."), stream,
                             count, now->mark);
  if (now->count == 0)
    return cir_narrator_say (self, _ ("%s has emptied its buffer."), stream);
  if (now->flow == CIR_FLOW_FULL && cir_buffer_is_writable (now))
    return cir_narrator_say (self,
                             _ ("%s is down to %s, but asks the writer to wait until it is empty."),
                             stream, count);
  return cir_narrator_say (self, _ ("%s is down to %s."), stream, count);
}
