/* A thread that ends the run when one task, or the run's memory, goes past its limit. */
#pragma once

#include "runner/loop/cir-loop.h"

G_BEGIN_DECLS

/* Opens what the watchdog reads. Call it before cir_confine(). */
void cir_watchdog_prepare (void);

/* Watches the calling thread. It also flushes the output, so that a slow run can be played. */
void cir_watchdog_start (CirLoop *loop, double task_seconds);

G_END_DECLS
