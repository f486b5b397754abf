/* Joins the loop and the tracer: the primitives that one calls, and the delegate of the other. */
#pragma once

#include "runner/engine/cir-engine.h"
#include "runner/loop/cir-loop.h"

G_BEGIN_DECLS

/* Their data is a `CirLoop **`, since the engine starts before there is a loop. */
extern const CirPrimitive cir_bridge_primitives[];
extern const CirLoopDelegate cir_bridge_delegate;

/* Hands the snippet to the tracer, which sets up the host APIs or ends the run at a syntax error.
 */
void cir_bridge_prepare (CirLoop *loop, const CirRequest *request, const CirSnippet *snippet);

G_END_DECLS
