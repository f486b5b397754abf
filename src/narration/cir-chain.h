/* Which transitions are the links in the answer to "why?". */
#pragma once

#include "scheduler/cir-history.h"

G_BEGIN_DECLS

/* Returns: (transfer full): the links that lead to the transition @index, earliest first */
GArray *cir_chain_list_links (const CirHistory *history, guint index);

/* Whether @t is never among those, and is told only if the question is about it. */
gboolean cir_chain_is_told_only_when_asked (const CirTransition *t);

G_END_DECLS
