/* engine/tracer/threads.js is the other side, and names the arguments. */
#include "runner/cir-workers.h"

#include <pthread.h>

#include "runner/cir-bridge.h"
#include "runner/cir-primitive.h"
#include "runner/cir-watchdog.h"
#include "runner/loop/cir-threads.h"

typedef struct
{
  CirLoop *loop;
  guint parcel;
} Launch;

static void *
work_cb (void *data)
{
  Launch launch = *(Launch *) data;
  CirEngine *engine;

  g_free (data);
  cir_threads_begin (launch.loop);
  cir_watchdog_follow ();
  engine = cir_bridge_start_engine (&launch.loop);
  if (engine == NULL)
    cir_loop_end_at_limit (launch.loop, CIR_STOP_MEMORY);
  cir_watchdog_watch (launch.loop, engine);
  cir_bridge_prepare (launch.loop, launch.parcel);
  launch.loop->class->run (launch.loop);
  return NULL;
}

static CirLoop *
to_loop (CirLoop *loop, CirValue thread)
{
  return cir_threads_find (loop, to_count (thread));
}

PRIMITIVE (start_thread)
{
  const CirJob *job = cir_loop_find_job (LOOP, to_count (args[0]));
  Launch launch = { cir_threads_spawn (LOOP, job, to_delay (args[2]), args[3].number != 0),
                    to_count (args[1]) };
  pthread_attr_t attributes;
  pthread_t thread;

  cir_watchdog_expect_workers ();
  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, CIR_ENGINE_WORKER_STACK_BYTES);
  if (pthread_create (&thread, &attributes, work_cb, g_memdup2 (&launch, sizeof launch)) != 0)
    cir_loop_end_at_limit (LOOP, CIR_STOP_MEMORY);
  pthread_attr_destroy (&attributes);
  return NUMBER (launch.loop->thread);
}

PRIMITIVE (next_thread) { return NUMBER (LOOP->threads->loops->len); }

PRIMITIVE (post)
{
  const CirTransition message = { .label = args[2].string,
                                  .detail = args[3].string,
                                  .text = args[4].string,
                                  .range = to_range (args + 5) };

  cir_threads_post (LOOP, to_loop (LOOP, args[0]), &message, to_count (args[1]));
  return NOTHING;
}

PRIMITIVE (terminate)
{
  cir_threads_terminate (LOOP, to_loop (LOOP, args[0]));
  return NOTHING;
}

PRIMITIVE (exit_code_of) { return NUMBER (to_loop (LOOP, args[0])->exit_code); }

PRIMITIVE (shared_text)
{
  static GHashTable *texts;

  if (texts == NULL)
    texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  if (args[1].string != NULL)
    g_hash_table_insert (texts, g_strdup (args[0].string), g_strdup (args[1].string));
  return STRING (g_strdup (g_hash_table_lookup (texts, args[0].string)));
}

PRIMITIVE (charge_ahead)
{
  cir_loop_charge_ahead (LOOP, args[0].number);
  return NOTHING;
}

PRIMITIVE (wait_at)
{
  const CirTransition skip = { .origin = CIR_ORIGIN_BLOCKING,
                               .delay = to_delay (args[1]),
                               .range = to_range (args + 2) };

  return NUMBER (cir_threads_wait_at (LOOP, args[0].number, skip));
}

PRIMITIVE (notify_at) { return NUMBER (cir_threads_notify (LOOP, args[0].number, args[1].number)); }

const CirPrimitive cir_workers_primitives[] = {
  { "startThread", start_thread },
  { "nextThread", next_thread },
  { "post", post },
  { "terminate", terminate },
  { "exitCodeOf", exit_code_of },
  { "sharedText", shared_text },
  { "chargeAhead", charge_ahead },
  { "waitAt", wait_at },
  { "notifyAt", notify_at },
  { NULL, NULL },
};
