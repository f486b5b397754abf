/* The items of CirScheduler's lists. None ever changes: a list replaces the item instead. */
#pragma once

#include <gio/gio.h>

#include "trace/cir-trace.h"

G_BEGIN_DECLS

typedef enum
{
  CIR_PLACE_NONE, /* not yet made, finished, or a generator paused at `yield` */
  CIR_PLACE_STACK,
  CIR_PLACE_APIS,
  CIR_PLACE_SHELF, /* parked on a promise */
  CIR_PLACE_QUEUE,
} CirPlace;

/* One stay of a box in one place. The box keeps its id from place to place. */
#define CIR_TYPE_BOX (cir_box_get_type ())
G_DECLARE_FINAL_TYPE (CirBox, cir_box, CIR, BOX, GObject)

/* @index: a `push`, `resume`, `api-start`, `react` or `enqueue` */
CirBox *cir_box_new (CirTrace *trace, guint index);
guint cir_box_get_id (CirBox *self);
CirPlace cir_box_get_place (CirBox *self);

/* The transition that put it there: its origin, queue, range and so on; then that one's index. */
const CirTransition *cir_box_get_transition (CirBox *self);
guint cir_box_get_index (CirBox *self);

/* Returns: its first line: `greet`, `sum(5, 5)` on the stack, or words for the engine's own jobs.
 * cir_scheduler_dup_caption() gives the second. */
char *cir_box_dup_title (CirBox *self);

/* Whether it only waits for events, as a listener or a server does, with no work under way. */
gboolean cir_box_is_passive (CirBox *self);

/* Returns: how much of its wait in Web APIs is over at @clock, 0 to 1, or -1 if it has no end */
double cir_box_get_progress (CirBox *self, double clock);

/* A promise on the shelf. */
#define CIR_TYPE_PROMISE (cir_promise_get_type ())
G_DECLARE_FINAL_TYPE (CirPromise, cir_promise, CIR, PROMISE, GObject)

/* @made: its `promise-new`; @settled: its `promise-settle` or 0; @parked: (transfer full) */
CirPromise *cir_promise_new (CirTrace *trace, guint made, guint settled, GListModel *parked);
guint cir_promise_get_id (CirPromise *self);
guint cir_promise_get_index (CirPromise *self); /* of its last transition, for "why?" */
const char *cir_promise_get_label (CirPromise *self);
const CirRange *cir_promise_get_range (CirPromise *self);
CirState cir_promise_get_state (CirPromise *self);
const char *cir_promise_get_value (CirPromise *self);  /* NULL while pending */
GListModel *cir_promise_get_parked (CirPromise *self); /* of CirBox, oldest first */

/* Returns: "pending" or such as "fulfilled: 2", the state as the console prints it */
char *cir_promise_dup_caption (CirPromise *self);

/* A console entry, or several equal ones in a row. */
#define CIR_TYPE_LINE (cir_line_get_type ())
G_DECLARE_FINAL_TYPE (CirLine, cir_line, CIR, LINE, GObject)

CirLine *cir_line_new (CirTrace *trace, guint index, guint count);
const char *cir_line_get_text (CirLine *self);
const char *cir_line_get_level (CirLine *self); /* the `detail` of a `log` */
guint cir_line_get_count (CirLine *self);

/* The latest of its `log` transitions, and that one's index. */
const CirTransition *cir_line_get_transition (CirLine *self);
guint cir_line_get_index (CirLine *self);

/* Returns: where and when it was printed, such as "microtask · 0 ms" */
char *cir_line_dup_caption (CirLine *self);

G_END_DECLS
