/* A thread that ends the run when one task, or the run's memory, goes past its limit. */
#pragma once

#include "runner/engine/cir-engine.h"
#include "runner/loop/cir-loop.h"

G_BEGIN_DECLS

/* Call it inside the sandbox. It also flushes the output, so that a slow run can be played. */
void cir_watchdog_start (double task_seconds);

/* Watches the calling thread, whenever it is the one that runs. */
void cir_watchdog_watch (CirLoop *loop, CirEngine *engine);

/* From now on a task's CPU time includes what other threads use meanwhile, and a long task is
 * interrupted now and then, so that they get a turn. */
void cir_watchdog_expect_workers (void);

/* The calling thread is now the one that runs. */
void cir_watchdog_follow (void);

G_END_DECLS
