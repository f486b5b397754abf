#include <string.h>

#include "runner/loop/cir-threads.h"

/* Whatever code does is caused by the frame that it runs in or, between frames, by the job. */
static guint
default_cause (CirLoop *self, const CirTransition *transition)
{
  switch (transition->kind)
    {
    case CIR_KIND_START:
    case CIR_KIND_STEP:
    case CIR_KIND_PHASE:
    case CIR_KIND_PAINT:
    case CIR_KIND_SCOPE:
    case CIR_KIND_VARIABLE:
    case CIR_KIND_OBJECT:
    case CIR_KIND_FILE:
    case CIR_KIND_THREAD_END:
    case CIR_KIND_END:
      return 0;
    case CIR_KIND_PUSH:
    case CIR_KIND_POP:
    case CIR_KIND_SUSPEND:
    case CIR_KIND_RESUME:
    case CIR_KIND_API_START:
    case CIR_KIND_API_END:
    case CIR_KIND_ENQUEUE:
    case CIR_KIND_DEQUEUE:
    case CIR_KIND_CANCEL:
    case CIR_KIND_PROMISE_NEW:
    case CIR_KIND_PROMISE_SETTLE:
    case CIR_KIND_REACT:
    case CIR_KIND_PAGE:
    case CIR_KIND_SKIP:
    case CIR_KIND_LOG:
    case CIR_KIND_NOTE:
    case CIR_KIND_CALL:
    case CIR_KIND_THREAD_START:
    case CIR_KIND_BUFFER:
    case CIR_KIND_SEAT:
      break;
    }

  if (transition->origin == CIR_ORIGIN_INPUT && transition->kind == CIR_KIND_ENQUEUE)
    return 0;
  return cir_loop_get_top (self).push;
}

/* Whether the trace promises what comes next, so that an input may not come between. */
static gboolean
is_half_a_move (const CirTransition *transition)
{
  return transition->kind == CIR_KIND_DEQUEUE || transition->kind == CIR_KIND_API_END ||
         (transition->kind == CIR_KIND_SUSPEND && transition->origin == CIR_ORIGIN_AWAIT) ||
         (transition->kind == CIR_KIND_REACT && transition->state != CIR_STATE_PENDING);
}

static void
check_limits (CirLoop *self, const CirTransition *transition)
{
  if (transition->kind == CIR_KIND_LOG)
    self->threads->console_bytes += strlen (transition->text) + 1;

  if (self->threads->console_bytes > (gsize) CIR_MAX_CONSOLE_MB * 1024 * 1024)
    cir_loop_end_at_limit (self, CIR_STOP_CONSOLE);
  else if (self->threads->length + 1 >= CIR_MAX_TRANSITIONS)
    cir_loop_end_at_limit (self, CIR_STOP_TRANSITIONS);
}

CirFrame
cir_loop_get_top (CirLoop *self)
{
  if (self->stack->len == 0)
    return (CirFrame){ .push = self->last_dequeue };
  return g_array_index (self->stack, CirFrame, self->stack->len - 1);
}

guint
cir_loop_new_id (CirLoop *self)
{
  return self->last_id = ++self->threads->last_id;
}

guint
cir_loop_record (CirLoop *self, CirTransition transition)
{
  guint index = self->threads->length;

  if (transition.kind != CIR_KIND_END)
    check_limits (self, &transition);
  else if (self->thread != 0 && cir_threads_is_own_reason (transition.reason))
    cir_threads_finish (self, transition);
  if (self->ended)
    return 0;

  transition.time = self->now;
  if (transition.kind != CIR_KIND_END && transition.kind != CIR_KIND_FILE)
    transition.thread = self->thread;
  if (transition.cause == 0)
    transition.cause = default_cause (self, &transition);

  if (transition.kind == CIR_KIND_PUSH || transition.kind == CIR_KIND_RESUME)
    g_array_append_val (self->stack, ((CirFrame){ transition.id, index }));
  else if (transition.kind == CIR_KIND_POP || transition.kind == CIR_KIND_SUSPEND)
    g_array_set_size (self->stack, MAX (self->stack->len, 1) - 1);
  else if (transition.kind == CIR_KIND_DEQUEUE)
    self->last_dequeue = index;

  self->threads->length++;
  self->ended = transition.kind == CIR_KIND_END;
  self->delegate->record (&transition, self->data);

  if (!self->ended && !is_half_a_move (&transition))
    cir_loop_admit_inputs (g_ptr_array_index (self->threads->loops, 0));
  return index;
}

guint
cir_loop_announce_file (CirLoop *self, const char *name, const char *text)
{
  g_autofree char *key = g_strdup_printf ("%zu %s%s", strlen (name), name, text);
  guint file = GPOINTER_TO_UINT (g_hash_table_lookup (self->threads->files, key));

  if (file != 0)
    return file;
  file = g_hash_table_size (self->threads->files) + 1;
  g_hash_table_insert (self->threads->files, g_steal_pointer (&key), GUINT_TO_POINTER (file));
  cir_loop_record (
      self, (CirTransition){ .kind = CIR_KIND_FILE, .count = file, .label = name, .text = text });
  return file;
}

void
cir_loop_enter_phase (CirLoop *self, CirPhase phase)
{
  self->phase = phase;
  if (self->recorded_phase == phase || self->skips_jobs)
    return;

  self->recorded_phase = phase;
  cir_loop_record (self, (CirTransition){ .kind = CIR_KIND_PHASE, .phase = phase });
}

void
cir_loop_end (CirLoop *self, CirReason reason, guint exit_code)
{
  cir_loop_record (self,
                   (CirTransition){ .kind = CIR_KIND_END, .reason = reason, .count = exit_code });
}

void
cir_loop_end_at_limit (CirLoop *self, CirStop which)
{
  cir_loop_record (
      self, (CirTransition){ .kind = CIR_KIND_END, .reason = CIR_REASON_LIMIT, .stop = which });
}
