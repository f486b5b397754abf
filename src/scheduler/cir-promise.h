/* A promise on the shelf, as it is at one position. */
#pragma once

#include <gio/gio.h>

#include "trace/cir-trace.h"

G_BEGIN_DECLS

#define CIR_TYPE_PROMISE (cir_promise_get_type ())
G_DECLARE_FINAL_TYPE (CirPromise, cir_promise, CIR, PROMISE, GObject)

CirPromise *cir_promise_new (CirTrace *trace, guint id, guint position);
guint cir_promise_get_id (CirPromise *self);
guint cir_promise_get_index (CirPromise *self);       /* of its last transition, for "why?" */
const char *cir_promise_get_label (CirPromise *self); /* such as `reply = fetch("/a")` */
const CirRange *cir_promise_get_range (CirPromise *self);
CirState cir_promise_get_state (CirPromise *self);
const char *cir_promise_get_value (CirPromise *self);  /* NULL while pending */
GListModel *cir_promise_get_parked (CirPromise *self); /* of CirBox, oldest first */

/* Returns: "pending" or such as "fulfilled: 2", the state as the console prints it */
char *cir_promise_dup_caption (CirPromise *self);

/* Returns: the word for @state on the shelf, in the interface language */
const char *cir_promise_name_state (CirState state);

G_END_DECLS
