/* The primitives that start workers and join them to each other. */
#pragma once

#include "runner/engine/cir-engine.h"

G_BEGIN_DECLS

extern const CirPrimitive cir_workers_primitives[];

G_END_DECLS
