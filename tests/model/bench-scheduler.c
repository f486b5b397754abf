/* The worst jump, and the memory held, on traces of a million transitions. */
#include <malloc.h>
#include <time.h>

#include "run/cir-run.h"
#include "session/cir-player.h"

#define N_JUMPS 200

static CirTrace *
run_async_jobs (void)
{
  g_autoptr (GError) error = NULL;
  CirTrace *trace = cir_run_source_sync (
      "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));\n"
      "async function job() {\n"
      "  for (;;) { await sleep(1); for (let i = 0; i < 13; i++) await i; }\n"
      "}\n"
      "for (let i = 0; i < 2000; i++) job();\n",
      NULL, &error);

  g_assert_no_error (error);
  return trace;
}

/* The most boxes that can wait at once. A real snippet runs out of time or memory sooner. */
static CirTrace *
write_timer_flood (void)
{
  CirTrace *trace = cir_trace_new ();

  cir_trace_append (trace, &(CirTransition){ .kind = CIR_KIND_START });
  for (guint id = 1; id < CIR_MAX_TRANSITIONS - 1; id++)
    cir_trace_append (trace, &(CirTransition){ .kind = CIR_KIND_API_START,
                                               .origin = CIR_ORIGIN_TIMEOUT,
                                               .id = id,
                                               .label = "ring" });
  cir_trace_append (trace, &(CirTransition){ .kind = CIR_KIND_END, .reason = CIR_REASON_LIMIT });
  return trace;
}

static gsize
measure_heap (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return heap.uordblks + heap.hblkhd;
}

/* Processor time, as the worst of many wall times only measures what else the machine runs. */
static double
read_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static double
time_worst_jump (CirPlayer *player)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint last = cir_player_get_last_step (player);
  double worst = 0;

  for (guint i = 0; i <= N_JUMPS; i++)
    {
      guint step = i < N_JUMPS ? (guint) g_rand_int_range (rand, 0, (gint32) last) : last;
      double start = read_cpu_ms ();
      double spent;

      cir_player_seek (player, step);
      g_free (cir_player_dup_narration (player, CIR_TEXT_MARKUP));
      spent = read_cpu_ms () - start;
      worst = MAX (worst, spent);
    }
  return worst;
}

static void
measure (const char *name, CirTrace *(*make_trace) (void) )
{
  gsize before = measure_heap ();
  g_autoptr (CirTrace) trace = make_trace ();
  g_autoptr (CirPlayer) player = cir_player_new ();
  guint length = cir_trace_get_length (trace);

  cir_player_set_trace (player, trace, 0);
  g_print ("Worst jump in %u transitions, %s: %.1f ms\n", length, name, time_worst_jump (player));
  g_print ("Memory per transition, %s: %zu bytes\n", name, (measure_heap () - before) / length);
}

int
main (void)
{
  measure ("timers only", write_timer_flood);
  measure ("2,000 async jobs", run_async_jobs);
  return 0;
}
