/* Joins the loop and the tracer: the primitives that one calls, and the delegate of the other. */
#pragma once

#include "runner/engine/cir-engine.h"
#include "runner/loop/cir-loop.h"

G_BEGIN_DECLS

extern const CirLoopDelegate cir_bridge_delegate;

/* Starts the calling thread's engine. *@loop must be set before cir_bridge_prepare().
 * Returns: (nullable): the engine */
CirEngine *cir_bridge_start_engine (CirLoop **loop);

/* Both must last as long as the run. Call it before making the loop. */
void cir_bridge_set_snippet (const CirRequest *for_request, const CirSnippet *for_snippet);

/* Hands the snippet to the tracer, which sets up the host APIs or ends the run at a syntax error.
 * A worker's @parcel says what it is to run instead. */
void cir_bridge_prepare (CirLoop *loop, guint parcel);

G_END_DECLS
