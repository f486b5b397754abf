/* SpiderMonkey behind plain C. There is one engine per process. Functions and objects never cross
 * this header: they stay with the tracer, which C calls by name and which calls primitives. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define CIR_ENGINE_MAX_ARGS 22

/* A string, or else a number. Booleans are 0 and 1, and anything else is 0. */
typedef struct
{
  double number;
  const char *string;
} CirValue;

/* @args has CIR_ENGINE_MAX_ARGS items. A string that is returned is freed with g_free(). */
typedef struct
{
  const char *name;
  CirValue (*call) (const CirValue *args, gpointer data);
} CirPrimitive;

/* Loads the tracer. @primitives ends with a NULL name. */
gboolean
cir_engine_start (const CirPrimitive *primitives, GSourceFunc out_of_memory, gpointer data);

/* Calls one of the tracer's exports. An exception there is a bug, and aborts.
 * Returns: its result as a number */
double cir_engine_call (const char *name, const CirValue *args, guint n_args);

/* From any thread: makes the running code call the tracer's `freeze` as soon as it can. */
void cir_engine_interrupt (void);

G_END_DECLS
