/* The sides of a run's streams, each known by its id, and how their buffers stand. */
#pragma once

#include "scheduler/cir-history.h"

G_BEGIN_DECLS

/* Returns: the last `buffer` of the side @id before @position, or 0 */
guint cir_streams_find_state (const CirHistory *history, guint id, guint position);

/* Returns: (transfer full): the ids of the whole run's sides, each after the one that feeds it */
GArray *cir_streams_list_sides (const CirHistory *history);

/* Returns: whether the `buffer` at @index is worth a step: what it holds changes, or whether data
 * is held back */
gboolean cir_streams_is_news (const CirHistory *history, guint index);

/* Returns: whether the stream of the side @id has two, as a Transform does */
gboolean cir_streams_has_twin (const CirHistory *history, guint id);

gboolean cir_flow_is_stopped (CirFlow flow);
gboolean cir_buffer_is_writable (const CirTransition *buffer);

/* Returns: such as "2 items" or "16 bytes", in the unit of @buffer */
char *cir_buffer_dup_amount (const CirTransition *buffer, guint amount);

G_END_DECLS
