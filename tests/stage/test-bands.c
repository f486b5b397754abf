/* Workers, libuv's pool and streams: what the stage shows of them, and how their boxes fly. */
#include "samples.h"

#include "run/cir-run.h"
#include "scene/cir-flight.h"
#include "scheduler/cir-lanes.h"

#define WIDE 900
#define NARROW 450

typedef struct
{
  CirScheduler *scheduler;
  CirSteps *steps;
  CirTypesetter *typesetter;
  CirDemand demand;
  double width;
} Show;

static Show
show_make (const char *source, double width)
{
  g_autoptr (CirTrace) trace = cir_run_source_sync (source, NULL, NULL);
  Show self = { .scheduler = cir_scheduler_new (trace),
                .steps = cir_steps_new (trace, CIR_DETAIL_NORMAL),
                .typesetter = cir_typesetter_new (NULL),
                .width = width };

  cir_demand_init (&self.demand, self.steps);
  return self;
}

static void
show_clear (Show *self)
{
  g_object_unref (self->scheduler);
  g_object_unref (self->steps);
  cir_typesetter_free (self->typesetter);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Show, show_clear)

static CirScene *
scene_at (Show *self, guint step)
{
  CirSceneOptions options;

  cir_scheduler_seek (self->scheduler, cir_steps_get_position (self->steps, step));
  options = sample_options (self->scheduler, self->width, 0);
  options.demand = self->demand;
  options.height = cir_scene_measure (&options, CIR_FIT_AMPLE);
  return cir_scene_new (self->scheduler, self->typesetter, &options);
}

/* Returns: the step of the first transition of @kind in @thread with that label, if any is given */
static guint
find_step (Show *self, guint thread, CirKind kind, const char *label)
{
  CirTrace *trace = cir_steps_get_trace (self->steps);

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *t = cir_trace_get (trace, i);

      if (t->thread == thread && t->kind == kind &&
          (label == NULL || g_strcmp0 (t->label, label) == 0))
        return cir_steps_find (self->steps, i);
    }
  g_error ("No %s of %s", cir_kind_get_name (kind), label);
}

/* Returns: a line with the name of each item of @zone that has @role, or of a box with its title */
static char *
dup_items (Show *self, guint step, CirZone zone, CirRole role)
{
  g_autoptr (CirScene) scene = scene_at (self, step);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < scene->items->len; i++)
    {
      const CirItem *item = scene->items->pdata[i];

      if (item->zone == zone && item->role == role)
        g_string_append_printf (text, "%s\n", role == CIR_ROLE_BOX ? item->title : item->name);
    }
  return g_string_free (text, FALSE);
}

static void
assert_items (Show *self, guint step, CirZone zone, CirRole role, const char *pattern)
{
  g_autofree char *items = dup_items (self, step, zone, role);

  if (!g_pattern_match_simple (pattern, items))
    g_error ("“%s” is not “%s”", items, pattern);
}

static guint
count_journeys (Show *self, gboolean back, CirZone from, CirZone to)
{
  guint count = 0;

  for (guint step = 0; step < cir_steps_get_last (self->steps); step++)
    {
      g_autoptr (CirScene) before = scene_at (self, step + back);
      g_autoptr (CirScene) after = scene_at (self, step + !back);
      g_autoptr (GArray) moves = cir_moves_between (
          cir_steps_get_trace (self->steps), cir_steps_get_position (self->steps, step + back),
          cir_steps_get_position (self->steps, step + !back));
      g_autoptr (GArray) flights = cir_flight_plan (before, after, moves);

      /* Room is shared out once. */
      g_assert_cmpmem (&before->zones[CIR_ZONE_POOL], 3 * sizeof (CirRect),
                       &after->zones[CIR_ZONE_POOL], 3 * sizeof (CirRect));
      for (guint i = 0; i < flights->len; i++)
        count += g_array_index (flights, CirFlight, i).from == from &&
                 g_array_index (flights, CirFlight, i).to == to;
    }
  return count;
}

static void
test_each_thread_has_a_stack (void)
{
  g_auto (Show) show = show_make (samples[SAMPLE_WORKERS], WIDE);
  guint ring = find_step (&show, 0, CIR_KIND_PUSH, "ring");

  assert_items (&show, ring, CIR_ZONE_STACK, CIR_ROLE_BOX, "ring()\n");
  assert_items (&show, ring, CIR_ZONE_WORKERS, CIR_ROLE_BOX, "work(*\nwork\n");
  assert_items (&show, ring, CIR_ZONE_WORKERS, CIR_ROLE_PANEL,
                "Worker 1*running\n*Worker 2*ended\n*");
}

static void
test_messages_fly (void)
{
  g_auto (Show) show = show_make (samples[SAMPLE_WORKERS], WIDE);

  g_assert_cmpuint (count_journeys (&show, FALSE, CIR_ZONE_STACK, CIR_ZONE_WORKERS), ==, 2);
  g_assert_cmpuint (count_journeys (&show, FALSE, CIR_ZONE_WORKERS, CIR_ZONE_APIS), ==, 2);
  g_assert_cmpuint (count_journeys (&show, TRUE, CIR_ZONE_APIS, CIR_ZONE_WORKERS), ==, 2);
}

static void
test_sixteen_workers_are_tiles (void)
{
  g_auto (Show) show =
      show_make ("const url = URL.createObjectURL(new Blob(['setTimeout(close, 500)']));\n"
                 "for (let i = 0; i < 16; i++) new Worker(url);\n",
                 NARROW);

  assert_items (&show, find_step (&show, 16, CIR_KIND_PUSH, NULL), CIR_ZONE_WORKERS, CIR_ROLE_PANEL,
                "Worker 1 · waiting\n*Worker 16 · running\nWorker 16, *Worker 16 · Queues\n");
}

static void
test_workers_have_lanes (void)
{
  g_auto (Show) show = show_make (samples[SAMPLE_WORKERS], WIDE);
  const CirHistory *history = cir_history_get (cir_steps_get_trace (show.steps));
  GArray *lanes = cir_lanes_list (history);
  g_autoptr (GString) longest = g_string_new (NULL);

  for (guint i = 0; i < lanes->len; i++)
    {
      const CirLane *lane = &g_array_index (lanes, CirLane, i);
      g_autofree char *name = cir_lane_dup_name (history, lane);
      double most = 0;

      for (guint j = 0; j < lane->spans->len; j++)
        {
          const CirSpan *span = &g_array_index (lane->spans, CirSpan, j);

          most = MAX (most, span->kind == CIR_SPAN_RUN ? span->end - span->start : 0);
        }
      if (lane->is_thread)
        g_string_append_printf (longest, "%s %.0f; ", name, most / 100);
    }
  g_assert_cmpstr (longest->str, ==, "Main thread 0; Worker 1 3; Worker 2 1; ");
}

static void
test_jobs_wait_for_a_seat (void)
{
  g_auto (Show) show = show_make (samples[SAMPLE_POOL], WIDE);
  guint full = find_step (&show, 0, CIR_KIND_API_START, "found");

  assert_items (&show, full, CIR_ZONE_POOL, CIR_ROLE_PANEL, "*seats taken: 4 of 4\n");
  assert_items (&show, full, CIR_ZONE_POOL, CIR_ROLE_BOX,
                "hashed\nhashed\nhashed\nhashed\nhashed\nhashed\nhashed\nfound\n");
  assert_items (&show, full, CIR_ZONE_APIS, CIR_ROLE_BOX, "");
  assert_items (&show, G_MAXUINT, CIR_ZONE_POOL, CIR_ROLE_BOX, "");
  g_assert_cmpuint (count_journeys (&show, FALSE, CIR_ZONE_STACK, CIR_ZONE_POOL), ==, 8);
}

static void
test_back_pressure_holds_the_source (void)
{
  g_auto (Show) show = show_make (samples[SAMPLE_PIPE], WIDE);

  assert_items (&show, find_step (&show, 0, CIR_KIND_API_END, NULL), CIR_ZONE_STREAMS,
                CIR_ROLE_GAUGE,
                "Readable, *\nPassThrough, in, *\nPassThrough, out, 1 / 100 bytes, held back\n"
                "Writable, line 6, 2 / 2 bytes, full\n");
}

static void
test_other_runs_have_no_band (void)
{
  g_auto (Show) show = show_make (samples[SAMPLE_SERVER], WIDE);
  g_autoptr (CirScene) scene = scene_at (&show, 1);

  for (CirZone zone = CIR_ZONE_POOL; zone < CIR_N_ZONES; zone++)
    g_assert_cmpfloat (scene->zones[zone].width, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bands/each-thread-has-a-stack", test_each_thread_has_a_stack);
  g_test_add_func ("/bands/messages-fly", test_messages_fly);
  g_test_add_func ("/bands/sixteen-workers-are-tiles", test_sixteen_workers_are_tiles);
  g_test_add_func ("/bands/workers-have-lanes", test_workers_have_lanes);
  g_test_add_func ("/bands/jobs-wait-for-a-seat", test_jobs_wait_for_a_seat);
  g_test_add_func ("/bands/back-pressure-holds-the-source", test_back_pressure_holds_the_source);
  g_test_add_func ("/bands/other-runs-have-no-band", test_other_runs_have_no_band);
  return g_test_run ();
}
