/* The other ways that a run could have gone, and the delays that make it go each way. */
#pragma once

#include "diagnostics/orders/cir-schedule.h"

G_BEGIN_DECLS

/* A run that is the same as an earlier one up to a turn. */
typedef struct
{
  GArray *delays; /* of CirDelay */
  GArray *usual;  /* those that they replace */
  guint turn;     /* the first at which it may branch again */
} CirBranch;

/* Returns: the run as it is written */
CirBranch *cir_branch_new (void);
void cir_branch_free (CirBranch *self);

/* Adds to @branches, from @from's turn on, one for each other task that could have taken a turn of
 * @schedule, its run. No wait is made to end after @until. Returns: FALSE if there are more than
 * @room */
gboolean cir_branches_add (
    GQueue *branches, guint room, const CirBranch *from, const CirSchedule *schedule, double until);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirBranch, cir_branch_free)

G_END_DECLS
