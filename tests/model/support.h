#pragma once

#include "narration/cir-narration.h"
#include "scheduler/cir-scheduler.h"

G_BEGIN_DECLS

#define CLASSIC                                                                                    \
  "console.log('start');\n"                                                                        \
  "setTimeout(function ring() { console.log('timer'); }, 0);\n"                                    \
  "Promise.resolve().then(function pour() { console.log('promise'); });\n"                         \
  "console.log('end');\n"

/* Programs that between them use every place and kind of transition. Ends with NULL. */
extern const char *const samples[];

/* Returns: (transfer full): the whole trace of @source */
CirTrace *run (const char *source);

/* Returns: (transfer full): transitions that keep none of the trace's laws */
CirTrace *make_odd_trace (guint32 seed);

/* Returns: the index of the @nth transition, from 0, of @kind whose label or text is @name */
guint find (CirTrace *trace, CirKind kind, const char *name, guint nth);

/* Returns: the titles of the CirBoxes in @boxes, joined by commas */
char *dup_titles (GListModel *boxes);

/* Returns: the narration, each step on a line */
char *dup_narration (CirTrace *trace, CirDetail detail);

void assert_contains (const char *text, const char *part);

G_END_DECLS
