#include "scheduler/cir-box.h"

#include "scheduler/cir-calls.h"
#include "scheduler/cir-names.h"

#define MAX_TITLE_CHARS 60

struct _CirBox
{
  GObject parent_instance;

  CirTrace *trace;
  guint index;
  guint seat;
};

G_DEFINE_FINAL_TYPE (CirBox, cir_box, G_TYPE_OBJECT)

static void
cir_box_finalize (GObject *object)
{
  CirBox *self = CIR_BOX (object);

  g_object_unref (self->trace);

  G_OBJECT_CLASS (cir_box_parent_class)->finalize (object);
}

static void
cir_box_class_init (CirBoxClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_box_finalize;
}

static void
cir_box_init (CirBox *self)
{
}

CirBox *
cir_box_new (CirTrace *trace, guint index)
{
  CirBox *self;

  g_return_val_if_fail (index < cir_trace_get_length (trace), NULL);

  self = g_object_new (CIR_TYPE_BOX, NULL);
  self->trace = g_object_ref (trace);
  self->index = index;
  return self;
}

CirBox *
cir_box_new_pooled (CirTrace *trace, guint index, guint seat)
{
  CirBox *self = cir_box_new (trace, index);

  self->seat = seat;
  return self;
}

const CirTransition *
cir_box_get_wait (CirBox *self)
{
  return cir_trace_get (self->trace, self->seat != 0 ? self->seat : self->index);
}

const CirTransition *
cir_box_get_transition (CirBox *self)
{
  return cir_trace_get (self->trace, self->index);
}

guint
cir_box_get_index (CirBox *self)
{
  return self->index;
}

guint
cir_box_get_id (CirBox *self)
{
  return cir_box_get_transition (self)->id;
}

CirPlace
cir_place_after (const CirTransition *transition)
{
  switch (transition->kind)
    {
    case CIR_KIND_PUSH:
    case CIR_KIND_RESUME:
      return CIR_PLACE_STACK;
    case CIR_KIND_API_START:
      return CIR_PLACE_APIS;
    case CIR_KIND_ENQUEUE:
      return CIR_PLACE_QUEUE;
    case CIR_KIND_REACT:
      return transition->state == CIR_STATE_PENDING ? CIR_PLACE_SHELF : CIR_PLACE_NONE;
    case CIR_KIND_START:
    case CIR_KIND_POP:
    case CIR_KIND_SUSPEND:
    case CIR_KIND_STEP:
    case CIR_KIND_API_END:
    case CIR_KIND_DEQUEUE:
    case CIR_KIND_CANCEL:
    case CIR_KIND_PROMISE_NEW:
    case CIR_KIND_PROMISE_SETTLE:
    case CIR_KIND_PHASE:
    case CIR_KIND_PAGE:
    case CIR_KIND_PAINT:
    case CIR_KIND_SKIP:
    case CIR_KIND_LOG:
    case CIR_KIND_SCOPE:
    case CIR_KIND_CALL:
    case CIR_KIND_VARIABLE:
    case CIR_KIND_OBJECT:
    case CIR_KIND_FILE:
    case CIR_KIND_THREAD_START:
    case CIR_KIND_THREAD_END:
    case CIR_KIND_BUFFER:
    case CIR_KIND_SEAT:
    case CIR_KIND_NOTE:
    case CIR_KIND_END:
      break;
    }
  return CIR_PLACE_NONE;
}

CirPlace
cir_box_get_place (CirBox *self)
{
  return cir_place_after (cir_box_get_transition (self));
}

char *
cir_box_dup_title (CirBox *self)
{
  const CirHistory *history = cir_history_get (self->trace);
  const CirTransition *t = cir_box_get_transition (self);

  /* `sum(5, 5)` says more than `sum`, but a call that does not start with the name says less. */
  if (t->kind != CIR_KIND_PUSH || cir_origin_is_engine (t->origin) || t->text == NULL ||
      t->label == NULL || !g_str_has_prefix (t->text, t->label) ||
      cir_history_find_namesake (history, t->id) != 0)
    return cir_name_dup (history, t);
  return t->origin == CIR_ORIGIN_FUNCTION ? cir_name_dup_call (t)
                                          : cir_text_shorten (t->text, MAX_TITLE_CHARS);
}

guint
cir_box_get_tag (CirBox *self)
{
  return cir_calls_find_tag (cir_history_get (self->trace), self->index);
}

gboolean
cir_box_is_passive (CirBox *self)
{
  const CirTransition *t = cir_box_get_transition (self);

  return t->kind == CIR_KIND_API_START && cir_origin_is_passive (t->origin);
}

double
cir_box_get_progress (CirBox *self, double clock)
{
  const CirTransition *t = cir_box_get_wait (self);

  if (cir_box_get_place (self) != CIR_PLACE_APIS || !t->timed)
    return -1;
  return t->due > t->time ? CLAMP ((clock - t->time) / (t->due - t->time), 0, 1) : 1;
}
