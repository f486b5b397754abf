/* What one snippet prints in the browser and in Node.js. */
#pragma once

#include <gio/gio.h>

#include "trace/cir-request.h"

G_BEGIN_DECLS

/* The arrays are indexed by CirRuntime. */
typedef struct
{
  GStrv lines[2];       /* one for each console entry */
  char *problems[2];    /* why that run stopped early, or NULL */
  int first_difference; /* an index into the lines, perhaps one past the shorter; -1 if none */
} CirComparison;

/* @like: gives the source and its file */
void cir_comparison_run_async (const CirRequest *like,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* Fails only when cancelled. */
CirComparison *cir_comparison_run_finish (GAsyncResult *result, GError **error);
void cir_comparison_free (CirComparison *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirComparison, cir_comparison_free)

G_END_DECLS
