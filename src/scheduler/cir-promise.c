#include "config.h"

#include "scheduler/cir-promise.h"

#include <glib/gi18n.h>

#include "scheduler/cir-box.h"
#include "scheduler/cir-history.h"
#include "scheduler/cir-list.h"
#include "scheduler/cir-names.h"

#define MAX_CHARS 60

struct _CirPromise
{
  GObject parent_instance;

  CirTrace *trace;
  guint made;
  guint settled;
  char *label;
  CirList *parked;
};

G_DEFINE_FINAL_TYPE (CirPromise, cir_promise, G_TYPE_OBJECT)

static gpointer
make_box (gpointer trace, guint index)
{
  return cir_box_new (trace, index);
}

static char *
dup_label (const CirHistory *history, const CirPromiseRecord *record, guint position)
{
  const CirTransition *made = cir_history_at (history, record->made);
  guint call = cir_history_find_namesake (history, made->id);
  /* A helper lends its name only once it has returned the promise. */
  gboolean is_given = cir_history_at (history, call)->settles == made->id ||
                      !cir_history_lasts (history, call, position);
  g_autofree char *code = is_given ? cir_name_dup_promise (history, made->id) : NULL;

  if (code == NULL)
    code = cir_text_shorten (made->label != NULL ? made->label : "Promise", MAX_CHARS);
  if (record->named == 0 || record->named >= position)
    return g_steal_pointer (&code);
  return g_strdup_printf ("%s = %s", cir_history_at (history, record->named)->label, code);
}

static void
cir_promise_finalize (GObject *object)
{
  CirPromise *self = CIR_PROMISE (object);

  g_object_unref (self->trace);
  g_object_unref (self->parked);
  g_free (self->label);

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
cir_promise_new (CirTrace *trace, guint id, guint position)
{
  const CirHistory *history = cir_history_get (trace);
  const CirPromiseRecord *record = cir_history_get_promise (history, id);
  CirPromise *self;

  g_return_val_if_fail (record != NULL, NULL);

  self = g_object_new (CIR_TYPE_PROMISE, NULL);
  self->trace = g_object_ref (trace);
  self->made = record->made;
  self->settled = record->settled < position ? record->settled : 0;
  self->label = dup_label (history, record, position);
  self->parked = cir_list_new (CIR_TYPE_BOX, make_box, g_object_ref (trace), g_object_unref);
  cir_list_replace (self->parked, cir_history_filter (history, record->reacts, position));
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
  return self->label;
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
  return G_LIST_MODEL (self->parked);
}

const char *
cir_promise_name_state (CirState state)
{
  /* Translators: a promise's state on the shelf. Keep the console's English word beside yours. */
  if (state == CIR_STATE_PENDING)
    return C_ ("promise", "pending");
  return state == CIR_STATE_FULFILLED ? C_ ("promise", "fulfilled") : C_ ("promise", "rejected");
}

char *
cir_promise_dup_caption (CirPromise *self)
{
  const char *state = cir_promise_name_state (cir_promise_get_state (self));
  g_autofree char *value = cir_text_shorten (cir_promise_get_value (self), MAX_CHARS);

  g_autofree char *caption =
      self->settled != 0 ? g_strdup_printf ("%s: %s", state, value) : g_strdup (state);

  return cir_name_dup_in_thread (cir_trace_get (self->trace, self->made)->thread, caption);
}
