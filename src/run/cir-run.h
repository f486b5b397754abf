/* One run of a snippet: a ciranda-runner process and the trace that it is writing. */
#pragma once

#include "platform/cir-child.h"
#include "trace/cir-request.h"
#include "trace/cir-trace.h"

G_BEGIN_DECLS

#define CIR_RUN_ERROR (cir_run_error_quark ())

typedef enum
{
  CIR_RUN_ERROR_DIED, /* the runner did not start, or stopped before the end of the trace */
} CirRunError;

#define CIR_TYPE_RUN (cir_run_get_type ())
G_DECLARE_FINAL_TYPE (CirRun, cir_run, CIR, RUN, GObject)

GQuark cir_run_error_quark (void);

/* Starts a runner ahead of time, unless one is waiting already, so that the next run need not wait
 * for the engine. Call it from the main thread: a runner dies with the thread that started it. */
void cir_run_prepare (void);

/* The two halves of that, for starting a runner before the rest of the program is loaded. */
CirChild *cir_run_spawn_runner (GError **error);
void cir_run_adopt_runner (CirChild *runner);

/**
 * cir_run_new:
 * @request: its directives must be valid, as cir_snippet_parse () tells
 *
 * Starts at once and reads in the thread-default main context, below the priority of drawing.
 * Emits "grown" whenever the trace gets longer and then "finished" once, never before this
 * returns. Neither signal has arguments. Dropping the last reference cancels the run.
 */
CirRun *cir_run_new (const CirRequest *request);

/* Kills the runner. No signal follows, and the trace keeps what it has. */
void cir_run_cancel (CirRun *self);

/* Returns: (transfer none): the same object for the whole run */
CirTrace *cir_run_get_trace (CirRun *self);
gboolean cir_run_is_finished (CirRun *self);

/* Returns: why the runner died, as a translated sentence, or NULL if it did not */
const GError *cir_run_get_error (CirRun *self);

/* Blocks until the run is over, without running the caller's main loop. Any thread may call it.
 * Returns: (transfer full): the whole trace, or NULL if the runner died or it was cancelled */
CirTrace *cir_run_sync (const CirRequest *request, GCancellable *cancellable, GError **error);

/* The same for a snippet under its own `@runtime`. Also fails as cir_snippet_parse () does. */
CirTrace *cir_run_source_sync (const char *source, GCancellable *cancellable, GError **error);

G_END_DECLS
