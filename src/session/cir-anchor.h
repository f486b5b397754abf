/* A moment of a run, told in a way that outlasts edits: what happened, on which line, and for
 * which time. Labels, texts and the clock are left out, as those are what an edit changes. */
#pragma once

#include "trace/cir-trace.h"

G_BEGIN_DECLS

typedef struct _CirAnchor CirAnchor;

/* The moment of the transition @index. Free it with g_free(). */
CirAnchor *cir_anchor_new (CirTrace *trace, guint index);

/* Keeps it on its line. Returns: FALSE if that line is gone */
gboolean cir_anchor_follow_edit (CirAnchor *self, const char *before, const char *after);

/* Returns: the index of the same moment in @trace, or 0 */
guint cir_anchor_find (const CirAnchor *self, CirTrace *trace);

G_END_DECLS
