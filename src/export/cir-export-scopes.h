/* What a window can export: the run on show, or one of the lists of lessons. */
#pragma once

#include "lessons/cir-course.h"

G_BEGIN_DECLS

typedef struct
{
  char *name;      /* to choose it by */
  char *title;     /* of the file; may be NULL */
  GPtrArray *runs; /* of CirExportRun; at least one */
} CirExportScope;

/* The session's run must have ended. Returns: (transfer full): CirExportScopes, that run's first */
GArray *cir_export_scopes_list (CirView *view, CirCourse *course);

G_END_DECLS
