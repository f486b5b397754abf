/* The stored transitions of one run, and the form in which they cross the runner's pipe. */
#pragma once

#include <glib-object.h>

#include "trace/cir-transition.h"

G_BEGIN_DECLS

/* The kind of a record that is no transition: the runner asks what is at the path in `text`, and
 * waits for the answer. */
#define CIR_TRACE_QUESTION ((CirKind) 255)

#define CIR_TYPE_TRACE (cir_trace_get_type ())
G_DECLARE_FINAL_TYPE (CirTrace, cir_trace, CIR, TRACE, GObject)

CirTrace *cir_trace_new (void);
guint cir_trace_get_length (CirTrace *self);

/* The transition and its strings stay where they are for as long as the trace lives. */
const CirTransition *cir_trace_get (CirTrace *self, guint index);

/* Returns: the `end` transition, or NULL while there is none */
const CirTransition *cir_trace_get_end (CirTrace *self);

/* The files so far, other than the snippet, are numbered from 1.
 * Returns: the `file` transition, whose `label` is the name and `text` the text; NULL for 0 */
guint cir_trace_get_n_files (CirTrace *self);
const CirTransition *cir_trace_get_file (CirTrace *self, guint file);

/* Likewise for the threads. Returns: the `thread-start` transition; NULL for 0, the main one */
guint cir_trace_get_n_workers (CirTrace *self);
const CirTransition *cir_trace_get_worker (CirTrace *self, guint thread);

/* Copies @transition and its strings. */
void cir_trace_append (CirTrace *self, const CirTransition *transition);

/* Appends what cir_trace_encode() wrote, cut anywhere. Returns FALSE if the bytes are damaged. */
gboolean cir_trace_feed (CirTrace *self, const guint8 *bytes, gsize length);

/* Returns: (transfer full) (nullable): the path of the question that was fed last, only once */
char *cir_trace_take_question (CirTrace *self);

void cir_trace_encode (const CirTransition *transition, GByteArray *out);

G_END_DECLS
