/* A trace replayed with none of the scheduler's or the narrator's code, for the story's laws. */
#pragma once

#include "trace/cir-trace.h"

G_BEGIN_DECLS

/* One transition, and the world around it in its own thread.
 * A pointer that has nothing to point at is NULL. */
typedef struct
{
  const CirTransition *t;
  const CirTransition *box;     /* the latest description of the box or frame that it is about */
  const CirTransition *start;   /* that box's latest `api-start` */
  const CirTransition *top;     /* the top frame before it */
  const CirTransition *below;   /* and after it */
  const CirTransition *promise; /* the `promise-new` of the promise that it is about, or settles */
  const CirTransition *earlier; /* the last `buffer` of the same side */
  guint actor;                  /* its thread or, if it sets a message off, the sender's */
  guint seated;                 /* how many seats of the pool are taken afterwards */
  CirState state;               /* of that promise, afterwards */
  guint line;                   /* of the latest `step` */
  guint queued[CIR_N_QUEUES];   /* how many boxes each queue holds afterwards */
  guint left;                   /* if a box waits from here: the transition that takes it away */
} Event;

/* Returns: (transfer full): an Event for each transition */
GArray *replay_events (CirTrace *trace);

/* Whether @said, such as "3" or "3 of <b>a.js</b>", is the line where @code starts. */
gboolean names_line (const GArray *events, const CirRange *code, const char *said);

/* Whether @said is a fair way to call that box, promise or text. It may be cut short with "…".
 * A new way of naming a box or a promise is added to these, and to no law. */
gboolean names_box (const GArray *events, const CirTransition *box, const char *said);
gboolean names_promise (const GArray *events, const CirTransition *made, const char *said);
gboolean quotes (const char *text, const char *said);

G_END_DECLS
