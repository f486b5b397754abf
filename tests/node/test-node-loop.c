/* The Node.js loop with no engine: each job runs a few commands in place of JavaScript. */

#include <math.h>

#include "runner/loop/cir-node-loop.h"

typedef struct
{
  const char *name;
  /* Bodies as `LABEL: command, command`, separated by `;`. A command is `verb LABEL NUMBER`. */
  const char *program;
  /* The labels in the order in which they ran, with `@time` where it matters. */
  const char *order;
  const char *races;
  CirReason reason;
  gboolean is_module;
  double until;
} Case;

typedef struct
{
  CirLoop *loop;
  GStrv bodies;
  GHashTable *ids;
  GString *order;
  GString *races;
  CirReason reason;
  gboolean shows_time;
} Fixture;

static const Case cases[] = {
  { .name = "ticks-before-microtasks", "main: micro m, tick t", "t m" },
  { .name = "microtasks-first-in-a-module", "main: tick t, micro m", "m t", .is_module = TRUE },
  { .name = "each-queue-empties-in-turn",
    "main: tick t1, micro m1; t1: tick t2; m1: tick t3, micro m2",
    "t1 t2 m1 m2 t3" },
  { .name = "drain-between-timers",
    "main: timeout a 5, timeout b 5; a: micro m, tick t",
    "a t m b" },
  { .name = "drain-between-immediates", "main: immediate a, immediate b; a: tick t", "a t b" },
  { .name = "delay-is-at-least-1",
    "main: timeout a 1.9, timeout b 0, timeout c 3e9, timeout d nan",
    "a@1 b@1 c@1 d@1" },
  { .name = "late-list-runs-together",
    "main: timeout a 50, timeout b 120, block - 150, timeout c 50, block - 100",
    "a c b" },
  { .name = "interval-counts-from-its-start",
    "main: interval a 10; a: block - 4",
    "a@10 a@20 a@30",
    .reason = CIR_REASON_UNTIL,
    .until = 38 },
  { .name = "interval-clears-itself", "main: interval a 10; a: clear a", "a" },
  { .name = "queued-timer-is-cleared",
    "main: timeout a 5, timeout b 5, timeout c 5; a: clear b",
    "a c" },
  { .name = "refresh-restarts", "main: timeout a 50, timeout b 30; b: refresh a", "b@30 a@80" },
  { .name = "unref-lets-the-loop-end",
    "main: timeout a 10, timeout b 20, timeout c 30, unref a, unref c",
    "a b" },
  { .name = "unref-immediate-waits-for-poll",
    "main: immediate a, unref a, timeout b 20",
    "a@20 b@20" },
  { .name = "new-immediate-waits-a-turn", "main: immediate a; a: immediate b, close c", "a c b" },
  { .name = "race-from-main", "main: immediate i, timeout t 0", "t i", "t/i" },
  { .name = "no-race-after-blocking", "main: immediate i, timeout t 0, block - 5", "t i" },
  { .name = "race-from-an-immediate",
    "main: immediate a; a: timeout t 0, immediate i",
    "a i t",
    "i/t" },
  { .name = "no-race-from-a-timer", "main: timeout a 9; a: timeout t 0, immediate i", "a i t" },
  { .name = "no-race-from-poll", "main: file f 1; f: timeout t 0, immediate i", "f i t" },
  { .name = "close-timers-race", "main: timeout b 2, timeout a 1", "a b", "a/b" },
  { .name = "older-shorter-timer-always-wins", "main: timeout a 1, timeout b 2", "a b" },
  { .name = "files-race", "main: file long 4, file short 1", "short long", "short/long" },
  { .name = "a-trip-takes-a-turn",
    "main: file f 3, immediate a; a: block - 9, immediate b; b: block - 9",
    "a b f" },
  { .name = "fifth-job-waits-for-a-seat",
    "main: crypto a 10, crypto b 20, crypto c 30, crypto d 40, crypto e 5",
    "a@10 e@15 b@20 c@30 d@40" },
  { .name = "quick-work-passes-slow", "main: crypto slow 50, file f 4", "f slow" },
  { .name = "timer-does-not-race-slow-work", "main: crypto slow 50, timeout t 0", "t slow" },
  { .name = "equal-work-races", "main: crypto a 50, crypto b 50", "a b", "a/b" },
  { .name = "server-ends-the-run-waiting", "main: server s; beforeExit: tick never", "" },
  { .name = "before-exit-adds-work",
    "beforeExit: timeout a 5",
    "a@5 a@10",
    .reason = CIR_REASON_UNTIL,
    .until = 12 },
  { .name = "only-microtasks-after-exit", "exit: timeout a 0, micro m", "m" },
  { .name = "throw-skips-the-drain", "main: immediate a, immediate b; a: tick t, throw", "a b t" },
  { .name = "tick-throws", "main: tick a, tick b, timeout c 0; a: throw", "a c b" },
  { .name = "endless-ticks", "main: tick t; t: tick t", .reason = CIR_REASON_STARVED },
  { .name = "endless-immediates", "main: immediate i; i: immediate i", .reason = CIR_REASON_LIMIT },
};

static void
append_word (GString *list, const char *word)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? " " : "", word);
}

static void
start_job (CirLoop *loop, CirJob *job, const char *verb, double number)
{
  if (g_str_equal (verb, "timeout") || g_str_equal (verb, "interval"))
    {
      job->delay = number;
      job->repeats = g_str_equal (verb, "interval");
      loop->class->start_timer (loop, job);
    }
  else if (g_str_equal (verb, "file"))
    cir_node_loop_start_work (loop, job, (guint) number, 0, 0);
  else if (g_str_equal (verb, "crypto"))
    cir_node_loop_start_work (loop, job, 1, number, 0);
  else if (g_str_equal (verb, "server"))
    cir_loop_start_wait (loop, job, INFINITY);
  else if (g_str_equal (verb, "immediate"))
    cir_loop_enqueue (loop, job, CIR_QUEUE_CHECK);
  else if (g_str_equal (verb, "micro"))
    cir_loop_enqueue (loop, job, CIR_QUEUE_MICROTASK);
  else
    cir_loop_enqueue (loop, job, cir_name_index (cir_queue_names, verb));
}

static void
run_command (Fixture *self, const char *verb, const char *label, double number)
{
  CirLoop *loop = self->loop;
  CirJob *job = cir_loop_find_job (loop, GPOINTER_TO_UINT (g_hash_table_lookup (self->ids, label)));

  if (g_str_equal (verb, "block"))
    cir_loop_block (loop, (CirTransition){ .delay = number });
  else if (g_str_equal (verb, "throw"))
    cir_node_loop_survive_throw (loop);
  else if (g_str_equal (verb, "clear"))
    cir_loop_cancel (loop, job);
  else if (g_str_equal (verb, "unref"))
    cir_loop_set_keeps_alive (loop, job, FALSE);
  else if (g_str_equal (verb, "refresh"))
    loop->class->start_timer (loop, job);
  else
    {
      job = cir_loop_new_job (loop, cir_name_index (cir_origin_names, verb), label, NULL);
      g_hash_table_insert (self->ids, g_strdup (label), GUINT_TO_POINTER (job->id));
      start_job (loop, job, verb, number);
    }
}

static void
run_body (Fixture *self, const char *label)
{
  for (GStrv body = self->bodies; *body != NULL; body++)
    {
      g_auto (GStrv) parts = g_strsplit_set (*body, ":,", -1);

      for (guint i = 1; g_str_equal (parts[0], label) && parts[i] != NULL; i++)
        {
          g_autofree char *padded = g_strconcat (g_strstrip (parts[i]), " - 0", NULL);
          g_auto (GStrv) words = g_strsplit (padded, " ", -1);

          run_command (self, words[0], words[1], g_ascii_strtod (words[2], NULL));
        }
    }
}

static void
record_cb (const CirTransition *transition, gpointer data)
{
  Fixture *self = data;

  if (transition->kind == CIR_KIND_NOTE)
    {
      append_word (self->races, transition->text);
      g_string_append_printf (self->races, "/%s", transition->detail);
    }
  self->reason = transition->reason;
}

static void
run_script_cb (gpointer data)
{
  run_body (data, "main");
}

static gboolean
run_job_cb (const CirJob *job, gpointer data)
{
  Fixture *self = data;

  append_word (self->order, job->label);
  if (self->shows_time)
    g_string_append_printf (self->order, "@%g", self->loop->now);
  run_body (self, job->label);
  return FALSE;
}

static void
forget_job_cb (guint id, gpointer data)
{
}

static int
call_hook_cb (CirHook hook, gpointer data)
{
  if (hook == CIR_HOOK_EXIT || hook == CIR_HOOK_BEFORE_EXIT)
    run_body (data, hook == CIR_HOOK_EXIT ? "exit" : "beforeExit");
  return 0;
}

static void
test_case (gconstpointer data)
{
  static const CirLoopDelegate delegate = {
    .record = record_cb,
    .run_script = run_script_cb,
    .run_job = run_job_cb,
    .forget_job = forget_job_cb,
    .call_hook = call_hook_cb,
  };
  const Case *row = data;
  g_auto (GStrv) bodies = g_strsplit (row->program, "; ", -1);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) order = g_string_new (NULL);
  g_autoptr (GString) races = g_string_new (NULL);
  g_autoptr (CirRequest) request = cir_request_new ("", CIR_RUNTIME_NODE);
  CirSnippet snippet = { .until = row->until > 0 ? row->until : INFINITY };
  Fixture fixture = { .bodies = bodies, .ids = ids, .order = order, .races = races };
  g_autoptr (CirLoop) loop =
      cir_loop_new (&cir_node_loop_class, request, &snippet, &delegate, &fixture);

  fixture.loop = loop;
  fixture.shows_time = row->order != NULL && strchr (row->order, '@') != NULL;
  loop->is_module = row->is_module;
  loop->class->run (loop);

  g_assert_cmpint (fixture.reason, ==, row->reason != 0 ? row->reason : CIR_REASON_IDLE);
  if (row->order != NULL)
    g_assert_cmpstr (order->str, ==, row->order);
  g_assert_cmpstr (races->str, ==, row->races != NULL ? row->races : "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/node/loop/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  return g_test_run ();
}
