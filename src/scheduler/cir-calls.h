/* Who is who: the learner's calls whose work outlasts them on the stack, and who works for each.
 *
 * A call is known by the id of its frame, and 0 stands for the script or for nobody. A callback
 * that the loop runs, an executor and an unnamed wrapper such as `(id) => load(id)` are not calls
 * here: they work for their owner.
 */
#pragma once

#include "scheduler/cir-history.h"

G_BEGIN_DECLS

typedef struct
{
  guint id;
  guint parent;    /* the id of the call that it works for */
  guint begun;     /* the index of its `push` or `call` */
  guint first;     /* the transition that begins the first wait on its behalf */
  guint last;      /* the one that ends the last, or CIR_NEVER */
  guint result;    /* the id of the promise that it made and gave, or 0 */
  guint tag;       /* from 1 if it, or a call that it works for, is in flight with others; else 0 */
  guint lead;      /* the id of the call that the tag was given to, or 0 */
  gboolean pauses; /* at an `await` */
} CirCall;

/* Returns: whether an index made from the first @length transitions is to be made again. While a
 * long trace is still arriving, a slightly old one keeps the total work linear. */
gboolean cir_history_has_outgrown (const CirHistory *history, guint length);

/* Returns: (transfer none): the CirCalls, oldest first. They, and any pointer to one, hold until
 * the trace grows. */
GArray *cir_calls_list (const CirHistory *history);

/* Returns: (nullable): the call @id or, if @id is another frame, the call that it works for */
const CirCall *cir_calls_get (const CirHistory *history, guint id);

/* Returns: (nullable): the innermost call that the transition @index is part of. One about a box
 * or a promise counts for whom that works for, and any other for the top frame. */
const CirCall *cir_calls_find (const CirHistory *history, guint index);

/* Returns: the tag of that call, or 0 */
guint cir_calls_find_tag (const CirHistory *history, guint index);

/* Returns: whether @call (nullable) is the call @id or works for it, however far down */
gboolean cir_calls_is_within (const CirHistory *history, const CirCall *call, guint id);

/* Returns: such as `download(3)` */
char *cir_calls_dup_name (const CirHistory *history, const CirCall *call);

G_END_DECLS
