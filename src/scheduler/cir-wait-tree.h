/* Who waits for whom at one position: the promises on the shelf as a tree, each under the box that
 * waits for it. */
#pragma once

#include "scheduler/cir-history.h"

G_BEGIN_DECLS

/* A promise, and what is to settle it. */
typedef struct
{
  guint id;      /* 0 if the trace does not show it */
  guint settled; /* its `promise-settle`, once that is applied */
  guint box;     /* the transition that put the box that is to settle it where it is, or 0 */
  guint inputs;  /* of `Promise.all` and its kin */
  guint inputs_settled;
} CirOutlook;

typedef struct
{
  CirOutlook own;
  CirOutlook awaited; /* the promise that `own.box` is parked on */
  gboolean is_told;   /* that one has no row, and its own children come under this */
  guint depth;
  guint parent; /* a row, counted from 1 */
  guint change; /* the last transition to have changed what the row says */
} CirWaitRow;

/* Returns: (transfer full): the CirWaitRows, each after its parent. Every parked box is in one,
 * except those with which `Promise.all` and its kin wait for their inputs. */
GArray *cir_wait_tree_new (const CirHistory *history, guint position);

G_END_DECLS
