/* The HTML standard's event loop: a task, its microtasks, and a frame when one is due. */
#pragma once

#include "runner/loop/cir-loop.h"

G_BEGIN_DECLS

extern const CirLoopClass cir_browser_loop_class;

/* Asks for a frame. @job, if not NULL, runs in it. */
void cir_browser_loop_request_frame (CirLoop *loop, CirJob *job);

/* @job runs once the loop is free, or after its `delay` if that is above 0 and comes first. */
void cir_browser_loop_request_idle (CirLoop *loop, CirJob *job);

G_END_DECLS
