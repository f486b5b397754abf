/* The variables that a frame sees, as the rows of a tree whose objects open. */
#pragma once

#include "scheduler/cir-scheduler.h"

G_BEGIN_DECLS

typedef struct
{
  CirReach reach;
  const char *owner; /* as in CirVariable */
  guint depth;       /* 0 for a variable */
  char *name;        /* NULL in a row that stands for the entries that are left out */
  char *path;        /* such as `a.user` or `tags[0]` */
  char *value;
  char *twin; /* (nullable): another path to the same object */
  guint n_left_out;
  gboolean changed;
  gboolean can_open;
  gboolean open;
} CirVariableRow;

/* @frame, @since: as for cir_scheduler_list_variables()
 * @opened: the set of the paths whose entries are to be listed
 * Returns: (transfer full): the CirVariableRows, each entry under its object */
GArray *
cir_variable_rows_list (CirScheduler *scheduler, guint frame, guint since, GHashTable *opened);

G_END_DECLS
