/* The runner's end of the pipe. Any thread may call these. */
#pragma once

#include "trace/cir-transition.h"

G_BEGIN_DECLS

/* After an `end`, the process exits: there is no need to unwind the snippet's stack. */
void cir_output_write (const CirTransition *transition);
void cir_output_flush (void);

/* Ends the trace from outside the loop, at the time of the last transition. */
void cir_output_end (CirReason reason, CirStop stop);

G_END_DECLS
