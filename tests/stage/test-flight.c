#include "samples.h"

#include "scene/cir-flight.h"

#define POINTS 100

typedef void (*FlightCheck) (const CirFlight *flight, const CirScene *after, gpointer data);

typedef struct
{
  Sample sample;
  CirDetail detail;
  CirPanels panels;
  gboolean back;
} Walk;

static CirScene *
scene_at (CirScheduler *scheduler, CirTypesetter *typesetter, const Walk *walk, guint position)
{
  CirSceneOptions options;

  cir_scheduler_seek (scheduler, position);
  options = sample_options (scheduler, 800, 560);
  options.panels = walk->panels;
  return cir_scene_new (scheduler, typesetter, &options);
}

static void
for_each_flight (const Walk *walk, FlightCheck check, gpointer data)
{
  g_autoptr (CirTrace) trace = sample_run (walk->sample);
  g_autoptr (CirScheduler) scheduler = cir_scheduler_new (trace);
  g_autoptr (CirSteps) steps = cir_steps_new (trace, walk->detail);
  g_autoptr (CirTypesetter) typesetter = cir_typesetter_new (NULL);
  guint last = cir_steps_get_last (steps);

  for (guint i = 0; i < last; i++)
    {
      guint from = cir_steps_get_position (steps, walk->back ? last - i : i);
      guint to = cir_steps_get_position (steps, walk->back ? last - i - 1 : i + 1);
      g_autoptr (CirScene) before = scene_at (scheduler, typesetter, walk, from);
      g_autoptr (CirScene) after = scene_at (scheduler, typesetter, walk, to);
      g_autoptr (GArray) moves = cir_moves_between (cir_scheduler_get_trace (scheduler), from, to);
      g_autoptr (GArray) flights = cir_flight_plan (before, after, moves);

      for (guint j = 0; j < flights->len; j++)
        check (&g_array_index (flights, CirFlight, j), after, data);
    }
}

static gboolean
crosses (const CirFlight *flight, CirRect zone)
{
  for (guint i = 0; i <= POINTS; i++)
    if (rects_overlap (cir_flight_get_rect (flight, (double) i / POINTS), zone))
      return TRUE;
  return FALSE;
}

static void
check_keeps_to_its_columns (const CirFlight *flight, const CirScene *after, gpointer data)
{
  const CirItem *item = cir_scene_find (after, flight->role, flight->id);
  guint *long_flights = data;

  for (CirZone zone = 0; zone < CIR_N_COLUMNS; zone++)
    if (zone != flight->from && zone != flight->to)
      g_assert_false (crosses (flight, after->zones[zone]));
  g_assert_cmpint (flight->vanishes, ==, item == NULL);
  g_assert_true (item == NULL || rect_contains (item->rect, cir_flight_get_rect (flight, 1)));
  *long_flights += flight->n_stops > 2;
}

static void
test_crosses_no_other_column (void)
{
  guint long_flights = 0;

  for (Sample sample = 0; sample < N_SAMPLES; sample++)
    {
      const Walk walks[] = {
        { sample, CIR_DETAIL_NORMAL, CIR_PANEL_ALL, FALSE },
        { sample, CIR_DETAIL_NORMAL, CIR_PANEL_ALL & ~CIR_PANEL_LOOP, TRUE },
        { sample, CIR_DETAIL_COARSE, CIR_PANEL_ALL, FALSE },
        { sample, CIR_DETAIL_FINE, CIR_PANEL_ALL & ~CIR_PANEL_APIS, FALSE },
      };

      for (guint i = 0; i < G_N_ELEMENTS (walks); i++)
        for_each_flight (&walks[i], check_keeps_to_its_columns, &long_flights);
    }
  g_assert_cmpuint (long_flights, >, 100);
}

static void
describe_journey (const CirFlight *flight, const CirScene *after, gpointer data)
{
  static const char *const zones[] = { "stack", "apis", "microtasks", "tasks", "loop", "shelf" };

  if (flight->from != flight->to)
    g_string_append_printf (data, "%s>%s%s ", zones[flight->from],
                            crosses (flight, after->zones[CIR_ZONE_LOOP]) ? "loop>" : "",
                            zones[flight->to]);
}

static void
test_journeys (void)
{
  g_autoptr (GString) forward = g_string_new (NULL);
  g_autoptr (GString) back = g_string_new (NULL);

  for_each_flight (&(Walk){ SAMPLE_CLASSIC, CIR_DETAIL_NORMAL, CIR_PANEL_ALL, FALSE },
                   describe_journey, forward);
  for_each_flight (&(Walk){ SAMPLE_CLASSIC, CIR_DETAIL_NORMAL, CIR_PANEL_ALL, TRUE },
                   describe_journey, back);
  g_assert_cmpstr (
      forward->str, ==,
      "stack>apis apis>tasks stack>microtasks microtasks>loop>stack tasks>loop>stack ");
  g_assert_cmpstr (
      back->str, ==,
      "stack>loop>tasks stack>loop>microtasks microtasks>stack tasks>apis apis>stack ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flight/crosses-no-other-column", test_crosses_no_other_column);
  g_test_add_func ("/flight/journeys", test_journeys);
  return g_test_run ();
}
