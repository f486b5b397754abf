/* The browser's loop with no engine: C functions stand in for the script and its callbacks. */

#include "runner/loop/cir-browser-loop.h"

typedef struct _Page Page;
typedef void (*Code) (Page *page);

struct _Page
{
  CirLoop *loop;
  Code script;
  GHashTable *callbacks; /* Code, by job id */
  GString *ran;          /* "label@time" for each job and paint */
  CirTransition end;
  guint count;
  guint job;
};

static void
record_cb (const CirTransition *transition, gpointer data)
{
  if (transition->kind == CIR_KIND_END)
    ((Page *) data)->end = *transition;
}

static void
run_script_cb (gpointer data)
{
  ((Page *) data)->script (data);
}

static gboolean
run_job_cb (const CirJob *job, gpointer data)
{
  Page *page = data;
  Code code = g_hash_table_lookup (page->callbacks, GUINT_TO_POINTER (job->id));

  g_string_append_printf (page->ran, "%s@%g ", job->label, page->loop->now);
  if (code != NULL)
    code (page);
  return FALSE;
}

static void
forget_job_cb (guint id, gpointer data)
{
  g_hash_table_remove (((Page *) data)->callbacks, GUINT_TO_POINTER (id));
}

static int
call_hook_cb (CirHook hook, gpointer data)
{
  Page *page = data;

  if (hook == CIR_HOOK_PAINT)
    g_string_append_printf (page->ran, "paint@%g ", page->loop->now);
  return 0;
}

static const CirLoopDelegate delegate = {
  record_cb, run_script_cb, run_job_cb, forget_job_cb, call_hook_cb, NULL,
};

static CirJob *
new_job (Page *page, const char *label, Code code)
{
  CirJob *job = cir_loop_new_job (page->loop, CIR_ORIGIN_FUNCTION, label, NULL);

  g_hash_table_insert (page->callbacks, GUINT_TO_POINTER (job->id), code);
  return job;
}

static guint
timer (Page *page, const char *label, double delay, gboolean repeats, Code code)
{
  CirJob *job = new_job (page, label, code);

  job->delay = delay;
  job->repeats = repeats;
  cir_browser_loop_class.start_timer (page->loop, job);
  return job->id;
}

static void
microtask (Page *page, const char *label, Code code)
{
  cir_loop_enqueue (page->loop, new_job (page, label, code), CIR_QUEUE_MICROTASK);
}

static void
queue_microtask (Page *page)
{
  microtask (page, "m", NULL);
}

static void
cancel_job (Page *page)
{
  cir_loop_cancel (page->loop, cir_loop_find_job (page->loop, page->job));
}

static void
order (Page *page)
{
  timer (page, "late", 20, FALSE, NULL);
  timer (page, "a", 0, FALSE, queue_microtask);
  timer (page, "b", -1, FALSE, NULL);
  microtask (page, "first", queue_microtask);
}

static void
nest (Page *page)
{
  if (++page->count <= 8)
    timer (page, "t", 0, FALSE, nest);
}

static void
cancel_queued (Page *page)
{
  timer (page, "a", 5, FALSE, cancel_job);
  page->job = timer (page, "b", 5, FALSE, NULL);
}

static void
stop_second_time (Page *page)
{
  if (++page->count == 2)
    microtask (page, "stop", cancel_job);
}

static void
interval (Page *page)
{
  page->job = timer (page, "i", 10, TRUE, stop_second_time);
}

static void
endless_interval (Page *page)
{
  timer (page, "i", 10, TRUE, NULL);
}

static void
busy_wait (Page *page)
{
  timer (page, "t", 10, FALSE, NULL);
  while (cir_loop_read_clock (page->loop, TRUE) < 50)
    ;
  g_assert_cmpuint (page->loop->queues[CIR_QUEUE_TASK].length, ==, 1);
}

static void
animate (Page *page)
{
  if (++page->count <= 2)
    cir_browser_loop_request_frame (page->loop, new_job (page, "f", animate));
}

static void
idle (Page *page)
{
  cir_browser_loop_request_idle (page->loop, new_job (page, "idle", NULL));
  timer (page, "now", 0, FALSE, NULL);
  timer (page, "later", 5, FALSE, NULL);
}

static void
starve (Page *page)
{
  microtask (page, "m", starve);
}

static void
nothing (Page *page)
{
}

typedef struct
{
  const char *path;
  const char *directives;
  Code script;
  const char *ran; /* NULL if too long to spell out */
  CirReason reason;
} Row;

static const Row rows[] = {
  { "/loop/order", "", order, "first@0 m@0 a@0 m@0 b@0 late@20", CIR_REASON_IDLE },
  { "/loop/clamp", "", nest, "t@0 t@0 t@0 t@0 t@0 t@0 t@4 t@8", CIR_REASON_IDLE },
  { "/loop/cancel-queued", "", cancel_queued, "a@5", CIR_REASON_IDLE },
  { "/loop/interval", "", interval, "i@10 i@20 stop@20", CIR_REASON_IDLE },
  { "/loop/until", "// @until 30ms", endless_interval, "i@10 i@20 i@30", CIR_REASON_UNTIL },
  { "/loop/too-many-tasks", "", endless_interval, NULL, CIR_REASON_LIMIT },
  { "/loop/busy-wait", "", busy_wait, "t@50", CIR_REASON_IDLE },
  { "/loop/frames", "", animate, "f@16.7 paint@16.7 f@33.4 paint@33.4", CIR_REASON_IDLE },
  { "/loop/frame-after-input", "// @at 3ms click b", animate,
    "click b@3 f@3 paint@3 f@16.7 paint@16.7", CIR_REASON_IDLE },
  { "/loop/keys", "// @at 5ms type p éa", nothing, "key \"é\" p@5 key \"a\" p@55",
    CIR_REASON_IDLE },
  { "/loop/idle", "", idle, "now@0 idle@0 later@5", CIR_REASON_IDLE },
  { "/loop/starved", "", starve, NULL, CIR_REASON_STARVED },
};

static void
test_row (gconstpointer data)
{
  const Row *row = data;
  g_autoptr (CirSnippet) snippet = cir_snippet_parse (row->directives, NULL, NULL);
  g_autoptr (CirRequest) request = cir_request_new ("", CIR_RUNTIME_BROWSER);
  g_autoptr (GHashTable) callbacks = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) ran = g_string_new (NULL);
  Page page = { .script = row->script, .callbacks = callbacks, .ran = ran };
  g_autoptr (CirLoop) loop =
      cir_loop_new (&cir_browser_loop_class, request, snippet, &delegate, &page);

  page.loop = loop;
  cir_loop_schedule_gestures (loop, snippet);
  cir_browser_loop_class.run (loop);

  g_assert_cmpint (page.end.reason, ==, row->reason);
  if (row->ran != NULL)
    g_assert_cmpstr (g_strchomp (ran->str), ==, row->ran);
  if (row->reason == CIR_REASON_IDLE)
    g_assert_cmpuint (g_hash_table_size (callbacks), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    g_test_add_data_func (rows[i].path, &rows[i], test_row);
  return g_test_run ();
}
