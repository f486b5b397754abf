/* libuv's pool at one position: who has each seat, and who waits for one. All threads share it. */
#pragma once

#include "scheduler/cir-history.h"
#include "scheduler/cir-scheduler.h"

G_BEGIN_DECLS

/* Returns: the number of seats, or 0 if the run has no use for the pool */
guint cir_pool_count_seats (const CirHistory *history);

/* Returns: (transfer full): the CirPoolStays that last at @position, oldest first */
GArray *cir_pool_list_stays (const CirHistory *history, guint position);

/* Returns: (nullable): the stay that the `seat` at @index begins */
const CirPoolStay *cir_pool_find_stay (const CirHistory *history, guint index);

/* Returns: the seat of @stay, from 1, or 0 if it is in line */
guint cir_pool_get_seat (const CirHistory *history, const CirPoolStay *stay);

/* Returns: whether @stay (nullable) is on the seat that its box waited for before it had any */
gboolean cir_pool_ends_first_wait (const CirHistory *history, const CirPoolStay *stay);

/* These hold CirBoxes, for as long as the scheduler stays where it is.
 * Returns: (transfer full): those in line for a seat; those of @thread that wait outside the pool
 */
GListModel *cir_pool_dup_line (CirScheduler *scheduler);
GListModel *cir_pool_dup_others (CirScheduler *scheduler, guint thread);

G_END_DECLS
