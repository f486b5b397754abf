#include "model/cir-promise.h"

#include "model/cir-text.h"

#define MAX_VALUE_CHARS 60

struct _CirPromise
{
  GObject parent_instance;

  CirTrace *trace;
  guint made;
  guint settled;
  GListModel *parked;
};

G_DEFINE_FINAL_TYPE (CirPromise, cir_promise, G_TYPE_OBJECT)

static void
cir_promise_finalize (GObject *object)
{
  CirPromise *self = CIR_PROMISE (object);

  g_object_unref (self->trace);
  g_object_unref (self->parked);

  G_OBJECT_CLASS (cir_promise_parent_class)->finalize (object);
}

static void
cir_promise_class_init (CirPromiseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cir_promise_finalize;
}

static void
cir_promise_init (CirPromise *self)
{
}

CirPromise *
cir_promise_new (CirTrace *trace, guint made, guint settled, GListModel *parked)
{
  CirPromise *self = g_object_new (CIR_TYPE_PROMISE, NULL);

  self->trace = g_object_ref (trace);
  self->made = made;
  self->settled = settled;
  self->parked = parked;
  return self;
}

guint
cir_promise_get_id (CirPromise *self)
{
  return cir_trace_get (self->trace, self->made)->id;
}

guint
cir_promise_get_index (CirPromise *self)
{
  return MAX (self->made, self->settled);
}

const char *
cir_promise_get_label (CirPromise *self)
{
  const char *label = cir_trace_get (self->trace, self->made)->label;

  return label != NULL ? label : "Promise";
}

const CirRange *
cir_promise_get_range (CirPromise *self)
{
  return &cir_trace_get (self->trace, self->made)->range;
}

CirState
cir_promise_get_state (CirPromise *self)
{
  return self->settled != 0 ? cir_trace_get (self->trace, self->settled)->state : CIR_STATE_PENDING;
}

const char *
cir_promise_get_value (CirPromise *self)
{
  const char *value;

  if (self->settled == 0)
    return NULL;
  value = cir_trace_get (self->trace, self->settled)->text;
  return value != NULL ? value : "undefined";
}

GListModel *
cir_promise_get_parked (CirPromise *self)
{
  return self->parked;
}

char *
cir_promise_dup_caption (CirPromise *self)
{
  const char *state = cir_state_names[cir_promise_get_state (self)];
  g_autofree char *value = cir_text_shorten (cir_promise_get_value (self), MAX_VALUE_CHARS);

  return self->settled != 0 ? g_strdup_printf ("%s: %s", state, value) : g_strdup (state);
}
