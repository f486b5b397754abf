#include "samples.h"

#include "i18n/cir-language.h"
#include "run/cir-run.h"

typedef struct
{
  const char *name;
  double width;
  double height;
  double em;
  gboolean loop_open;
  const char *language;
} Screen;

static const Screen screens[] = {
  { "laptop", 900, 600, 15, FALSE, "en" },
  { "small-projector", 450, 630, 18, FALSE, "pt_BR" },
  { "small-with-pseudocode", 620, 430, 14, TRUE, "pt_BR" },
  { "zoomed", 900, 600, 42, FALSE, "pt_BR" },
  { "large-projector", 1200, 720, 26, FALSE, "pt_BR" },
  { "phone", 380, 640, 15, FALSE, "pt_BR" },
  { "narrowest", 15 * CIR_SCENE_MIN_WIDTH, 0, 15, FALSE, "pt_BR" },
};

static gboolean
is_content (const CirItem *item)
{
  return item->role != CIR_ROLE_PANEL && item->role != CIR_ROLE_PROMISE;
}

static void
assert_text_fits (const CirItem *item)
{
  CirRect bounds = { 0, 0, item->rect.width, item->rect.height };

  for (guint i = 0; i < item->drawing->len; i++)
    {
      const CirMark *mark = &g_array_index (item->drawing, CirMark, i);

      if (!rect_contains (bounds, mark->rect))
        g_error ("A mark sticks out of “%s”", item->name);
      if (mark->layout != NULL && (item->role == CIR_ROLE_PANEL || item->role == CIR_ROLE_LOOP))
        g_assert_false (pango_layout_is_ellipsized (mark->layout));
      for (guint j = 0; j < i && mark->layout != NULL; j++)
        if (g_array_index (item->drawing, CirMark, j).layout != NULL &&
            rects_overlap (mark->rect, g_array_index (item->drawing, CirMark, j).rect))
          g_error ("Two texts overlap in “%s”", item->name);
    }
}

static void
assert_tidy (const CirScene *scene, const CirSceneOptions *options)
{
  for (guint i = 0; i < scene->items->len; i++)
    {
      const CirItem *item = scene->items->pdata[i];

      g_assert_true (
          rect_contains ((CirRect){ 0, 0, options->width, options->height }, item->rect));
      g_assert_true (rect_contains (scene->zones[item->zone], item->rect));
      g_assert_true (cir_scene_find (scene, item->role, item->id) == item);
      g_assert_true (g_str_has_prefix (item->name, item->title != NULL ? item->title : ""));
      assert_text_fits (item);
      for (guint j = 0; j < i && is_content (item); j++)
        if (is_content (scene->items->pdata[j]))
          g_assert_false (rects_overlap (item->rect, ((CirItem *) scene->items->pdata[j])->rect));
    }
}

static void
test_nothing_clipped (gconstpointer data)
{
  const Screen *screen = data;
  g_autoptr (CirTypesetter) typesetter = cir_typesetter_new (NULL);

  cir_language_set (screen->language);
  for (Sample sample = 0; sample < N_SAMPLES; sample++)
    {
      g_autoptr (CirTrace) trace = sample_run (sample);
      g_autoptr (CirScheduler) scheduler = cir_scheduler_new (trace);
      g_autoptr (CirSteps) steps = cir_steps_new (trace, CIR_DETAIL_NORMAL);
      CirDemand demand;

      cir_demand_init (&demand, steps);
      for (guint step = 0; step <= cir_steps_get_last (steps); step++)
        {
          g_autoptr (CirScene) scene = NULL;
          CirSceneOptions options;

          cir_scheduler_seek (scheduler, cir_steps_get_position (steps, step));
          options = sample_options (scheduler, screen->width, screen->height);
          options.em = screen->em;
          options.demand = demand;
          options.loop_open = screen->loop_open;
          options.height = MAX (options.height, cir_scene_measure (&options, CIR_FIT_LEAST));
          scene = cir_scene_new (scheduler, typesetter, &options);
          assert_tidy (scene, &options);
          if (sample != SAMPLE_CALLS && step < cir_steps_get_last (steps))
            continue;

          cir_scene_free (scene);
          options.shelf = (CirShelfState){ .time = TRUE,
                                           .pinned = step % 2 ? trace : NULL,
                                           .pinned_until = G_MAXUINT };
          options.height = MAX (options.height, cir_scene_measure (&options, CIR_FIT_LEAST));
          scene = cir_scene_new (scheduler, typesetter, &options);
          assert_tidy (scene, &options);
        }
    }
  cir_language_set ("en");
}

/* Returns: a scheduler at the moment when the sample's script has just ended */
static CirScheduler *
run_script (Sample sample)
{
  g_autoptr (CirTrace) trace = sample_run (sample);
  CirScheduler *scheduler = cir_scheduler_new (trace);
  GListModel *stack = cir_scheduler_get_stack (scheduler);

  while (g_list_model_get_n_items (stack) == 0)
    g_assert_true (cir_scheduler_forward (scheduler));
  while (g_list_model_get_n_items (stack) > 0)
    g_assert_true (cir_scheduler_forward (scheduler));
  return scheduler;
}

static CirScene *
scene_new (CirScheduler *scheduler, const CirSceneOptions *options)
{
  g_autoptr (CirTypesetter) typesetter = cir_typesetter_new (NULL);

  return cir_scene_new (scheduler, typesetter, options);
}

static const CirItem *
find_named (const CirScene *scene, const char *prefix)
{
  for (guint i = 0; i < scene->items->len; i++)
    if (g_str_has_prefix (((CirItem *) scene->items->pdata[i])->name, prefix))
      return scene->items->pdata[i];
  return NULL;
}

static void
test_crowded_column (void)
{
  g_autoptr (CirScheduler) scheduler = run_script (SAMPLE_CROWD);
  CirSceneOptions options = sample_options (scheduler, 620, 430);
  g_autoptr (CirScene) scene = scene_new (scheduler, &options);
  const CirItem *more = cir_scene_find_more (scene, &(CirSpot){ .place = CIR_PLACE_APIS });
  guint shown = 0;

  for (guint i = 0; i < scene->items->len; i++)
    {
      const CirItem *item = scene->items->pdata[i];

      shown += item->role == CIR_ROLE_BOX && item->zone == CIR_ZONE_APIS;
    }
  g_assert_nonnull (find_named (scene, "Web APIs, 42 boxes"));
  g_assert_cmpuint (shown + g_ascii_strtoull (more->name, NULL, 10), ==, 42);
  g_assert_cmpfloat (find_named (scene, "first")->rect.y, <, more->rect.y);
  g_assert_cmpfloat (find_named (scene, "last")->rect.y, >, more->rect.y);
}

static void
test_countdown (void)
{
  g_autoptr (CirScheduler) scheduler = run_script (SAMPLE_NODE);
  CirSceneOptions options = sample_options (scheduler, 900, 600);
  g_autoptr (CirScene) scene = NULL;

  options.clock = 13;
  scene = scene_new (scheduler, &options);
  g_assert_nonnull (strstr (find_named (scene, "ring")->name, "7 ms"));
}

static void
test_node_columns (void)
{
  g_autoptr (CirScheduler) scheduler = run_script (SAMPLE_NODE);
  CirSceneOptions options = sample_options (scheduler, 900, 600);
  g_autoptr (CirScene) scene = scene_new (scheduler, &options);
  const CirItem *ticks = find_named (scene, "nextTick Queue");
  const CirItem *microtasks = find_named (scene, "Microtask Queue");

  g_assert_true (
      rect_contains (find_named (scene, "libuv")->rect, find_named (scene, "ring")->rect));
  g_assert_true (rect_contains (ticks->rect, find_named (scene, "tick")->rect));
  g_assert_true (rect_contains (microtasks->rect, find_named (scene, "job")->rect));
  g_assert_cmpfloat (ticks->rect.y, <, microtasks->rect.y);
  g_assert_cmpfloat (find_named (scene, "check")->rect.y, <, find_named (scene, "soon")->rect.y);
  g_assert_cmpfloat (find_named (scene, "close")->rect.y, >, find_named (scene, "soon")->rect.y);
}

static void
test_parked_on_its_promise (void)
{
  g_autoptr (CirScheduler) scheduler = run_script (SAMPLE_AWAIT);
  CirSceneOptions options = sample_options (scheduler, 900, 600);
  g_autoptr (CirScene) scene = scene_new (scheduler, &options);
  GListModel *promises = cir_scheduler_get_promises (scheduler);
  guint parked = 0;

  for (guint i = 0; i < g_list_model_get_n_items (promises); i++)
    {
      g_autoptr (CirPromise) promise = g_list_model_get_item (promises, i);
      g_autoptr (CirBox) box = g_list_model_get_item (cir_promise_get_parked (promise), 0);

      if (box == NULL)
        continue;
      g_assert_true (rect_contains (
          cir_scene_find (scene, CIR_ROLE_PROMISE, cir_promise_get_id (promise))->rect,
          cir_scene_find (scene, CIR_ROLE_BOX, cir_box_get_id (box))->rect));
      parked++;
    }
  g_assert_cmpuint (parked, ==, 2);
}

static gboolean
shows_text (const CirItem *item, const char *text)
{
  for (guint i = 0; i < item->drawing->len; i++)
    {
      PangoLayout *layout = g_array_index (item->drawing, CirMark, i).layout;

      if (layout != NULL && !pango_layout_is_ellipsized (layout) &&
          strstr (pango_layout_get_text (layout), text) != NULL)
        return TRUE;
    }
  return FALSE;
}

static void
test_cut_title_keeps_its_end (void)
{
  g_autoptr (CirScheduler) scheduler = run_script (SAMPLE_AWAIT);
  CirSceneOptions options = sample_options (scheduler, 900, 600);
  g_autoptr (CirScene) scene = scene_new (scheduler, &options);

  g_assert_true (shows_text (find_named (scene, "() => console.log(n)"), "log(n)"));
}

static void
test_crowded_shelf_follows_the_chain (void)
{
  g_autoptr (CirTrace) trace =
      cir_run_source_sync ("const pass = (n) => n + 1;\n"
                           "let chain = Promise.resolve(0);\n"
                           "for (let i = 0; i < 12; i++) chain = chain.then(pass);\n",
                           NULL, NULL);
  g_autoptr (CirScheduler) scheduler = cir_scheduler_new (trace);
  guint settled = 0;

  for (guint i = 0; i < cir_trace_get_length (trace); i++)
    if (cir_trace_get (trace, i)->kind == CIR_KIND_PROMISE_SETTLE)
      {
        CirSceneOptions options = sample_options (scheduler, 620, 430);
        g_autoptr (CirScene) scene = NULL;

        cir_scheduler_seek (scheduler, i + 1);
        scene = scene_new (scheduler, &options);
        g_assert_nonnull (cir_scene_find (scene, CIR_ROLE_PROMISE, cir_trace_get (trace, i)->id));
        settled++;
      }
  g_assert_cmpuint (settled, ==, 13);
}

static void
test_phone (void)
{
  g_autoptr (CirScheduler) scheduler = run_script (SAMPLE_CLASSIC);
  CirSceneOptions options = sample_options (scheduler, 380, 640);
  g_autoptr (CirScene) scene = scene_new (scheduler, &options);
  const CirRect *zones = scene->zones;

  g_assert_true (scene->narrow);
  g_assert_cmpfloat (zones[CIR_ZONE_STACK].y, ==, zones[CIR_ZONE_APIS].y);
  g_assert_cmpfloat (zones[CIR_ZONE_STACK].y, <, zones[CIR_ZONE_LOOP].y);
  g_assert_cmpfloat (zones[CIR_ZONE_LOOP].y, <, zones[CIR_ZONE_TASKS].y);
  g_assert_true (shows_text (find_named (scene, "pour"), "pour"));
  g_assert_true (shows_text (find_named (scene, "Event Loop"), "Microtasks"));
}

static CirRect
find_text (const CirItem *item, const char *text)
{
  for (guint i = 0; i < item->drawing->len; i++)
    {
      const CirMark *mark = &g_array_index (item->drawing, CirMark, i);

      if (mark->layout != NULL && g_str_equal (pango_layout_get_text (mark->layout), text))
        return mark->rect;
    }
  g_error ("“%s” is not in “%s”", text, item->name);
}

static void
test_wheel_turns_clockwise (void)
{
  g_autoptr (CirScheduler) scheduler = run_script (SAMPLE_NODE);
  CirSceneOptions options = sample_options (scheduler, 380, 800);
  g_autoptr (CirScene) scene = scene_new (scheduler, &options);
  const CirItem *loop = find_named (scene, "Event Loop");

  g_assert_cmpfloat (find_text (loop, "timers").x, <, find_text (loop, "poll").x);
  g_assert_cmpfloat (find_text (loop, "poll").y, <, find_text (loop, "nextTick").y);
  g_assert_cmpfloat (find_text (loop, "microtasks").y, <, find_text (loop, "check").y);
  g_assert_cmpfloat (find_text (loop, "close").x, <, find_text (loop, "check").x);
}

static void
test_concealed_and_hidden (void)
{
  g_autoptr (CirScheduler) scheduler = run_script (SAMPLE_CLASSIC);
  CirSceneOptions options = sample_options (scheduler, 900, 600);
  g_autoptr (CirScene) scene = NULL;

  options.concealed = TRUE;
  options.panels = CIR_PANEL_STACK | CIR_PANEL_MICROTASKS;
  scene = scene_new (scheduler, &options);
  g_assert_cmpuint (scene->items->len, ==, 2);
  g_assert_cmpstr (find_named (scene, "Microtask")->name, ==, "Microtask Queue");
}

static void
test_portuguese_titles (void)
{
  g_autoptr (CirScheduler) scheduler = run_script (SAMPLE_CLASSIC);
  CirSceneOptions options = sample_options (scheduler, 900, 600);
  g_autoptr (CirScene) scene = NULL;

  cir_language_set ("pt_BR");
  scene = scene_new (scheduler, &options);
  cir_language_set ("en");
  g_assert_nonnull (find_named (scene, "Fila de Microtasks (Microtask Queue), 1 caixa"));
}

int
main (int argc, char **argv)
{
  cir_language_init ();
  cir_language_set ("en");
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (screens); i++)
    {
      g_autofree char *path = g_strconcat ("/scene/nothing-clipped/", screens[i].name, NULL);

      g_test_add_data_func (path, &screens[i], test_nothing_clipped);
    }
  g_test_add_func ("/scene/crowded-column", test_crowded_column);
  g_test_add_func ("/scene/countdown", test_countdown);
  g_test_add_func ("/scene/node-columns", test_node_columns);
  g_test_add_func ("/scene/parked-on-its-promise", test_parked_on_its_promise);
  g_test_add_func ("/scene/cut-title-keeps-its-end", test_cut_title_keeps_its_end);
  g_test_add_func ("/scene/crowded-shelf-follows-the-chain", test_crowded_shelf_follows_the_chain);
  g_test_add_func ("/scene/phone", test_phone);
  g_test_add_func ("/scene/wheel-turns-clockwise", test_wheel_turns_clockwise);
  g_test_add_func ("/scene/concealed-and-hidden", test_concealed_and_hidden);
  g_test_add_func ("/scene/portuguese-titles", test_portuguese_titles);
  return g_test_run ();
}
