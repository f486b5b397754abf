/* engine/tracer/loop.js is the other side, and names the arguments. */
#include "runner/cir-bridge.h"
#include "runner/sandbox/cir-sandbox.h"

#include <math.h>

#include "runner/cir-input.h"
#include "runner/cir-output.h"
#include "runner/cir-primitive.h"
#include "runner/cir-watchdog.h"
#include "runner/cir-workers.h"
#include "runner/crypto/cir-crypto.h"
#include "runner/crypto/cir-zlib.h"
#include "runner/html/cir-html.h"
#include "runner/loop/cir-browser-loop.h"
#include "runner/loop/cir-node-loop.h"

static const CirRequest *request;
static const CirSnippet *snippet;
static char *sites;

static CirQueue
to_queue (CirValue value)
{
  return cir_name_index (cir_queue_names, value.string);
}

static CirKind
to_kind (CirValue value)
{
  const char *name;

  for (CirKind kind = 0; (name = cir_kind_get_name (kind)) != NULL; kind++)
    if (name[0] == value.string[0] && g_str_equal (name, value.string))
      return kind;
  g_error ("The tracer recorded an unknown kind, %s", value.string);
}

/* Returns: the enum's value for the name in @field, which is then no longer needed */
static guint
take_name (const char *const *names, const char **field)
{
  return cir_name_index (names, g_steal_pointer (field));
}

/* The first N_FIELDS arguments describe a box, a skip or any other transition. */
#define N_FIELDS 18

static CirTransition
to_transition (const CirValue *args)
{
  return (CirTransition){
    .id = to_count (args[0]),
    .label = args[1].string,
    .origin = cir_name_index (cir_origin_names, args[2].string),
    .detail = args[3].string,
    .text = args[4].string,
    .state = cir_name_index (cir_state_names, args[5].string),
    .promise = to_count (args[6]),
    .from = to_count (args[7]),
    .cause = to_count (args[8]),
    .scope = to_count (args[9]),
    .range = to_range (args + 10),
    .fact = cir_name_index (cir_fact_names, args[15].string),
    .owner = to_count (args[16]),
    .settles = to_count (args[17]),
  };
}

static CirJob *
to_job (CirLoop *loop, CirValue id)
{
  return cir_loop_find_job (loop, to_count (id));
}

PRIMITIVE (record)
{
  CirTransition transition = to_transition (args);

  transition.kind = to_kind (args[N_FIELDS]);
  if (transition.kind == CIR_KIND_LOG)
    transition.level = take_name (cir_level_names, &transition.detail);
  if (transition.kind == CIR_KIND_NOTE)
    transition.note = take_name (cir_note_names, &transition.label);
  if (transition.kind == CIR_KIND_BUFFER)
    transition.flow = cir_name_index (cir_flow_names, args[N_FIELDS + 2].string);
  if (transition.note == CIR_NOTE_OTHER_RUNTIME)
    transition.runtime = take_name (cir_runtime_names, &transition.detail);
  transition.count = to_count (args[N_FIELDS + 1]);
  return NUMBER (cir_loop_record (LOOP, transition));
}

PRIMITIVE (record_step)
{
  CirTransition step = { .kind = CIR_KIND_STEP, .range = to_range (args + 1) };

  step.scope = to_count (args[0]);
  return NUMBER (cir_loop_record (LOOP, step));
}

PRIMITIVE (end)
{
  CirTransition transition = to_transition (args);

  transition.kind = CIR_KIND_END;
  transition.stop = take_name (cir_stop_names, &transition.label);
  transition.reason = cir_name_index (cir_reason_names, args[N_FIELDS].string);
  transition.count = to_count (args[N_FIELDS + 1]);
  return NUMBER (cir_loop_record (LOOP, transition));
}

PRIMITIVE (announce_file)
{
  return NUMBER (cir_loop_announce_file (LOOP, args[0].string, args[1].string));
}

PRIMITIVE (is_queue_empty) { return NUMBER (g_queue_is_empty (&LOOP->queues[to_queue (args[0])])); }

PRIMITIVE (new_id) { return NUMBER (cir_loop_new_id (LOOP)); }

PRIMITIVE (new_job)
{
  CirTransition box = to_transition (args);
  CirJob *job = cir_loop_new_job (LOOP, box.origin, box.label, box.detail);

  job->box = box.id != 0 ? box.id : job->id;
  job->fact = box.fact;
  job->state = box.state;
  job->promise = box.promise;
  job->from = box.from;
  job->owner = box.owner;
  job->settles = box.settles;
  job->cause = box.cause;
  job->range = box.range;
  return NUMBER (job->id);
}

PRIMITIVE (enqueue)
{
  CirQueue queue = to_queue (args[1]);

  /* A wait that is already over keeps its place ahead of a task queued after it. */
  if (queue == CIR_QUEUE_TASK)
    cir_loop_release_due (LOOP);
  cir_loop_enqueue (LOOP, to_job (LOOP, args[0]), queue);
  return NOTHING;
}

PRIMITIVE (start_wait)
{
  CirJob *job = to_job (LOOP, args[0]);

  job->delay = to_delay (args[1]);
  job->queue = to_queue (args[2]);
  job->number = to_count (args[3]);
  job->route = g_strdup (args[4].string);
  job->timeout = to_count (args[5]);
  cir_loop_start_wait (LOOP, job, LOOP->now + job->delay);
  return NOTHING;
}

PRIMITIVE (request_delay)
{
  return NUMBER (cir_loop_get_delay (LOOP, CIR_DELAY_REQUEST, to_count (args[0]), args[1].number));
}

PRIMITIVE (finish_wait)
{
  CirJob *job = to_job (LOOP, args[0]);

  if (job != NULL)
    cir_loop_finish_wait (LOOP, job);
  return NOTHING;
}

PRIMITIVE (start_timer)
{
  CirJob *job = to_job (LOOP, args[0]);

  job->delay = args[1].number;
  job->repeats = args[2].number != 0;
  LOOP->class->start_timer (LOOP, job);
  return NOTHING;
}

PRIMITIVE (refresh_timer)
{
  CirJob *job = to_job (LOOP, args[0]);

  if (job != NULL)
    LOOP->class->start_timer (LOOP, job);
  return NOTHING;
}

/* Returns: whether it was an interval that is running, and so has no box to throw away */
PRIMITIVE (cancel)
{
  CirJob *job = to_job (LOOP, args[0]);
  gboolean stops_itself = job != NULL && job->running && job->repeats;

  if (job != NULL && args[1].number != 0)
    cir_loop_retire (LOOP, job);
  else if (job != NULL)
    cir_loop_cancel (LOOP, job);
  return NUMBER (stops_itself);
}

PRIMITIVE (set_ref)
{
  CirJob *job = to_job (LOOP, args[0]);

  if (job != NULL)
    cir_loop_set_keeps_alive (LOOP, job, args[1].number != 0);
  return NOTHING;
}

PRIMITIVE (request_frame)
{
  if (LOOP->class == &cir_browser_loop_class)
    cir_browser_loop_request_frame (LOOP, to_job (LOOP, args[0]));
  return NOTHING;
}

PRIMITIVE (request_idle)
{
  CirJob *job = to_job (LOOP, args[0]);

  job->delay = to_delay (args[1]);
  if (LOOP->class == &cir_browser_loop_class)
    cir_browser_loop_request_idle (LOOP, job);
  return NOTHING;
}

PRIMITIVE (start_trips)
{
  if (LOOP->class == &cir_node_loop_class)
    cir_node_loop_start_work (LOOP, to_job (LOOP, args[0]), to_count (args[1]), to_delay (args[2]),
                              to_count (args[3]));
  return NOTHING;
}

PRIMITIVE (take_done_trip)
{
  return NUMBER (LOOP->class == &cir_node_loop_class ? cir_node_loop_take_done_trip (LOOP) : 0);
}

PRIMITIVE (survive_throw)
{
  if (LOOP->class == &cir_node_loop_class)
    cir_node_loop_survive_throw (LOOP);
  return NOTHING;
}

PRIMITIVE (release_due)
{
  if (LOOP->class->releases_at_once)
    cir_loop_release_due (LOOP);
  return NOTHING;
}

PRIMITIVE (checkpoint)
{
  CirPhase interrupted = LOOP->phase;

  cir_loop_checkpoint (LOOP);
  return NUMBER (interrupted);
}

PRIMITIVE (enter_phase)
{
  cir_loop_enter_phase (LOOP, to_count (args[0]) % CIR_N_PHASES);
  return NOTHING;
}

PRIMITIVE (now) { return NUMBER (LOOP->now); }

PRIMITIVE (read_clock) { return NUMBER (cir_loop_read_clock (LOOP, args[0].number != 0)); }

PRIMITIVE (block)
{
  CirTransition skip = to_transition (args);

  skip.delay = args[N_FIELDS].number;
  cir_loop_block (LOOP, skip);
  return NOTHING;
}

PRIMITIVE (charge)
{
  CirTransition skip = to_transition (args);

  skip.delay = args[N_FIELDS].number;
  cir_loop_charge (LOOP, skip);
  return NOTHING;
}

PRIMITIVE (record_elapsed)
{
  CirTransition skip = to_transition (args);

  skip.kind = CIR_KIND_SKIP;
  skip.delay = round (args[N_FIELDS].number * 1000) / 1000;
  return NUMBER (cir_loop_record (LOOP, skip));
}

PRIMITIVE (cpu_time) { return NUMBER (cir_sandbox_get_own_cpu_seconds () * 1e3); }

PRIMITIVE (debug)
{
  g_debug ("%s", args[0].string);
  return NOTHING;
}

PRIMITIVE (keep_sites)
{
  sites = g_strdup (args[0].string);
  return NOTHING;
}

PRIMITIVE (parse_html)
{
  return STRING (cir_html_parse (args[0].string != NULL ? args[0].string : ""));
}

PRIMITIVE (convert_zlib)
{
  return STRING (cir_zlib_convert (args[0].string, args[1].number, args[2].string));
}

PRIMITIVE (compute_crypto)
{
  return STRING (cir_crypto_compute (args[0].string, args[1].string, args[2].string, args[3].string,
                                     to_count (args[4]), to_count (args[5]), to_count (args[6]),
                                     to_count (args[7])));
}

PRIMITIVE (look_up_neighbour)
{
  return STRING (cir_input_look_up (args[0].string != NULL ? args[0].string : ""));
}

#define SHARED(name)                                                                               \
  {                                                                                                \
#name, CIR_##name                                                                              \
  }

PRIMITIVE (shared_number)
{
  static const struct
  {
    const char *name;
    double value;
  } numbers[] = {
    SHARED (DIALOG_MS),        SHARED (NODE_TRIP_MS),      SHARED (NODE_UNSETTLED_AWAIT_CODE),
    SHARED (PAGE_FONT_PIXELS), SHARED (PAGE_MAX_ELEMENTS), SHARED (PAGE_MAX_TEXT),
    SHARED (MAX_SITES),        SHARED (NODE_POOL_SEATS),   SHARED (NODE_MAX_POOL_SEATS),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (g_strcmp0 (numbers[i].name, args[0].string) == 0)
      return NUMBER (numbers[i].value);
  g_error ("No number named %s is shared with JavaScript", args[0].string);
}

static const CirPrimitive primitives[] = {
  { "record", record },
  { "recordStep", record_step },
  { "end", end },
  { "announceFile", announce_file },
  { "isQueueEmpty", is_queue_empty },
  { "newId", new_id },
  { "newJob", new_job },
  { "enqueue", enqueue },
  { "startWait", start_wait },
  { "requestDelay", request_delay },
  { "finishWait", finish_wait },
  { "startTimer", start_timer },
  { "refreshTimer", refresh_timer },
  { "cancel", cancel },
  { "setRef", set_ref },
  { "requestFrame", request_frame },
  { "requestIdle", request_idle },
  { "startTrips", start_trips },
  { "takeDoneTrip", take_done_trip },
  { "surviveThrow", survive_throw },
  { "releaseDue", release_due },
  { "checkpoint", checkpoint },
  { "enterPhase", enter_phase },
  { "now", now },
  { "readClock", read_clock },
  { "block", block },
  { "charge", charge },
  { "recordElapsed", record_elapsed },
  { "cpuTime", cpu_time },
  { "debug", debug },
  { "keepSites", keep_sites },
  { "parseHtml", parse_html },
  { "convertZlib", convert_zlib },
  { "computeCrypto", compute_crypto },
  { "lookUpNeighbour", look_up_neighbour },
  { "sharedNumber", shared_number },
  { NULL, NULL },
};

/* They come last, so that the first step does not wait for them. */
static void
write_with_sites (CirTransition end)
{
  cir_engine_call ("describeSites", NULL, 0);
  end.detail = sites;
  cir_output_write (&end);
}

static void
record_cb (const CirTransition *transition, gpointer data)
{
  if (request->wants_sites && cir_transition_is_natural_end (transition))
    write_with_sites (*transition);
  else
    cir_output_write (transition);
}

static void
run_script_cb (gpointer data)
{
  cir_engine_call ("runScript", NULL, 0);
}

static gboolean
run_job_cb (const CirJob *job, gpointer data)
{
  const CirInput *input = job->input;

  if (input != NULL)
    {
      const CirValue args[] = { NUMBER (job->box), STRING (input->label), STRING (input->action),
                                STRING (input->target), STRING (input->text) };

      return cir_engine_call ("runInput", args, G_N_ELEMENTS (args)) != 0;
    }
  if (job->parcel != 0)
    {
      const CirValue args[] = { NUMBER (job->box), STRING (job->label), STRING (job->detail),
                                NUMBER (job->parcel) };

      return cir_engine_call ("runMessage", args, G_N_ELEMENTS (args)) != 0;
    }
  return cir_engine_call ("runJob", (CirValue[]){ NUMBER (job->id), NUMBER (job->box) }, 2) != 0;
}

static void
forget_job_cb (guint id, gpointer data)
{
  cir_engine_call ("forgetJob", &NUMBER (id), 1);
}

static int
call_hook_cb (CirHook hook, gpointer data)
{
  static const char *const names[] = {
    [CIR_HOOK_DRAINED] = "drained",
    [CIR_HOOK_FRAME] = "frame",
    [CIR_HOOK_PAINT] = "paint",
    [CIR_HOOK_BEFORE_EXIT] = "beforeExit",
    [CIR_HOOK_EXIT] = "exit",
    [CIR_HOOK_STOP_RECORDING] = "stopRecording",
    [CIR_HOOK_RESUME_RECORDING] = "resumeRecording",
  };

  return (int) cir_engine_call ("callHook", &STRING (names[hook]), 1);
}

static void
resume_cb (gpointer data)
{
  cir_watchdog_follow ();
}

const CirLoopDelegate cir_bridge_delegate = {
  .record = record_cb,
  .run_script = run_script_cb,
  .run_job = run_job_cb,
  .forget_job = forget_job_cb,
  .call_hook = call_hook_cb,
  .resume = resume_cb,
};

static gboolean
out_of_memory_cb (gpointer data)
{
  cir_output_end (CIR_REASON_LIMIT, CIR_STOP_MEMORY);
  return G_SOURCE_REMOVE;
}

CirEngine *
cir_bridge_start_engine (CirLoop **loop)
{
  const CirPrimitive *const tables[] = { primitives, cir_workers_primitives, NULL };
  CirEngine *engine = cir_engine_start (tables, out_of_memory_cb, loop);

  if (engine != NULL)
    cir_engine_call ("warmUp", NULL, 0);
  return engine;
}

void
cir_bridge_set_snippet (const CirRequest *for_request, const CirSnippet *for_snippet)
{
  request = for_request;
  snippet = for_snippet;
}

void
cir_bridge_prepare (CirLoop *loop, guint parcel)
{
  if (request->defers_variables)
    cir_engine_call ("deferVariables", NULL, 0);
  if (request->skips_values)
    cir_engine_call ("skipValues", NULL, 0);

  for (guint i = 0; i < snippet->routes->len; i++)
    {
      const CirRoute *route = g_ptr_array_index (snippet->routes, i);
      const CirValue args[] = { STRING (route->url), NUMBER (route->status), NUMBER (route->delay),
                                STRING (route->body) };

      cir_engine_call ("addRoute", args, G_N_ELEMENTS (args));
    }

  for (guint i = 0; i < snippet->files->len; i++)
    {
      const CirSnippetFile *file = g_ptr_array_index (snippet->files, i);

      cir_engine_call ("addFile", (CirValue[]){ STRING (file->name), STRING (file->text) }, 2);
    }

  const CirValue args[] = {
    STRING (snippet->code),
    STRING (cir_runtime_names[request->runtime]),
    STRING (cir_form_get_name (snippet->form, request->runtime)),
    STRING (snippet->html),
    STRING (request->name != NULL ? request->name : "snippet.js"),
    NUMBER (loop->thread),
    NUMBER (parcel),
  };
  loop->is_module = cir_engine_call ("prepare", args, G_N_ELEMENTS (args)) != 0;
}
