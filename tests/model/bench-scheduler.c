/* The worst jump, and the memory held, on runs that reach the limit of a million transitions. */
#include <malloc.h>

#include "model/cir-player.h"
#include "model/cir-run.h"

#define N_JUMPS 200
#define TASK_SECONDS 200

static const struct
{
  const char *name;
  const char *source;
} programs[] = {
  { "timer flood", "for (;;) setTimeout(() => {}, 1000);" },
  { "async jobs", "const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));\n"
                  "async function job() { for (;;) { await sleep(1); for (let i = 0; i < 4; i++) "
                  "await i; for (let i = 0; i < 9; i++) await i; } }\n"
                  "for (let i = 0; i < 2000; i++) job();\n" },
  { "console flood", "for (let i = 0; ; i++) console.log(i % 2);" },
};

static CirTrace *
run_patiently (const char *source)
{
  g_autoptr (CirRequest) request = cir_request_new (source, CIR_RUNTIME_BROWSER);
  g_autoptr (GError) error = NULL;
  CirTrace *trace;

  request->task_seconds = TASK_SECONDS;
  trace = cir_run_sync (request, NULL, &error);
  g_assert_no_error (error);
  return trace;
}

static gsize
measure_heap (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return heap.uordblks + heap.hblkhd;
}

static double
time_worst_jump (CirPlayer *player)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint last = cir_player_get_last_step (player);
  gint64 worst = 0;

  for (guint i = 0; i <= N_JUMPS; i++)
    {
      gint64 start = g_get_monotonic_time ();

      cir_player_seek (player,
                       i < N_JUMPS ? (guint) g_rand_int_range (rand, 0, (gint32) last) : last);
      g_free (cir_player_dup_narration (player, CIR_TEXT_MARKUP));
      worst = MAX (worst, g_get_monotonic_time () - start);
    }
  return (double) worst / 1000;
}

int
main (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (programs); i++)
    {
      gsize before = measure_heap ();
      g_autoptr (CirTrace) trace = run_patiently (programs[i].source);
      g_autoptr (CirPlayer) player = cir_player_new ();
      guint length = cir_trace_get_length (trace);

      cir_player_set_trace (player, trace, 0);
      g_print ("Worst jump in %u transitions, %s: %.1f ms\n", length, programs[i].name,
               time_worst_jump (player));
      g_print ("Memory per transition, %s: %zu bytes\n", programs[i].name,
               (measure_heap () - before) / length);
    }
  return 0;
}
