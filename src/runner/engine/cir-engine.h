/* SpiderMonkey behind plain C. Each thread has an engine of its own. Functions and objects never
 * cross this header: they stay with the tracer, which C calls by name and which calls primitives.
 */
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

/* A worker's thread must have a stack of this size. */
#define CIR_ENGINE_WORKER_STACK_BYTES ((gsize) 4 << 20)

typedef struct _CirEngine CirEngine;

/* Loads the tracer in the calling thread. The first to call it is the main one. @tables ends with
 * NULL, and each of them with a NULL name. Returns: (nullable): the engine, which is never freed */
CirEngine *
cir_engine_start (const CirPrimitive *const *tables, GSourceFunc out_of_memory, gpointer data);

/* Calls one of the tracer's exports. An exception there is a bug, and aborts.
 * Returns: its result as a number */
double cir_engine_call (const char *name, const CirValue *args, guint n_args);

/* From any thread: makes the running code call the tracer's @name, a static string, as soon as it
 * can. */
void cir_engine_interrupt (CirEngine *self, const char *name);

G_END_DECLS
