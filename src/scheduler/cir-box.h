/* One stay of a box in one place. The box keeps its id from place to place. */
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

/* Returns: where @transition puts its box */
CirPlace cir_place_after (const CirTransition *transition);

#define CIR_TYPE_BOX (cir_box_get_type ())
G_DECLARE_FINAL_TYPE (CirBox, cir_box, CIR, BOX, GObject)

/* @index: a `push`, `resume`, `api-start`, `react` or `enqueue` */
CirBox *cir_box_new (CirTrace *trace, guint index);
/* The same for a box in libuv's pool, where the `seat` at @seat has put it. */
CirBox *cir_box_new_pooled (CirTrace *trace, guint index, guint seat);

guint cir_box_get_id (CirBox *self);
CirPlace cir_box_get_place (CirBox *self);

/* The transition that put it there: its origin, queue, range and so on; then that one's index. */
const CirTransition *cir_box_get_transition (CirBox *self);
guint cir_box_get_index (CirBox *self);

/* Returns: the transition that says how long it waits: that same one, or else its `seat` */
const CirTransition *cir_box_get_wait (CirBox *self);

/* Returns: its first line: `greet`, `sum(5, 5)` on the stack, or words for the engine's own jobs.
 * cir_scheduler_dup_caption() gives the second. */
char *cir_box_dup_title (CirBox *self);

/* Returns: the tag of the call that it works for, or 0; see cir-calls.h */
guint cir_box_get_tag (CirBox *self);

/* Whether it only waits for events, as a listener does, with no work under way. */
gboolean cir_box_is_passive (CirBox *self);

/* Returns: how much of its wait in Web APIs is over at @clock, 0 to 1, or -1 if it has no end */
double cir_box_get_progress (CirBox *self, double clock);

G_END_DECLS
