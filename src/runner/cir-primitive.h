/* What the files that define primitives share. Their data is the calling thread's `CirLoop **`,
 * since the main engine starts before there is a loop. */
#pragma once

#include "runner/engine/cir-engine.h"
#include "runner/loop/cir-loop.h"

#define NUMBER(value) ((CirValue){ .number = (value) })
#define STRING(value) ((CirValue){ .string = (value) })
#define NOTHING NUMBER (0)
#define PRIMITIVE(name) static CirValue name (const CirValue *args, gpointer data)
#define LOOP (*(CirLoop **) data)

static inline guint
to_count (CirValue value)
{
  return value.number > 0 && value.number <= G_MAXUINT ? (guint) value.number : 0;
}

static inline double
to_delay (CirValue value)
{
  return value.number > 0 ? value.number : 0;
}

static inline CirRange
to_range (const CirValue *args)
{
  return (CirRange){ to_count (args[0]), to_count (args[1]), to_count (args[2]), to_count (args[3]),
                     to_count (args[4]) };
}
