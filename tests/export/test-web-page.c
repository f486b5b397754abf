/* Opens exported pages from disk in Chromium, and compares what they show with their traces. */

#include "export/cir-export-lessons.h"
#include "i18n/cir-language.h"
#include "narration/cir-narration.h"
#include "page-rig.h"
#include "scene/cir-scene.h"
#include "scheduler/cir-ansi.h"

#define MAX_COURSE_BYTES 8000000

static const char hostile[] =
    "// @html <p title='\"'>&lt;/script&gt;&lt;img src=x&gt;</p>\n"
    "// </script><script>window.broken = 1</script><!--<script> {{script}} \\0 %s\n"
    "const named = { ['</script><b>\"&amp;']() { console.log('</SCRIPT ><img src=//x.test/a>\\\\') "
    "} };\n"
    "setTimeout(Object.values(named)[0]);\n"
    "console.log('<!--<script>', \"'\\\"&lt;\\u2028\\x1b[31m]]>\\x01\");\n";

/* Takes the box out of @shown. */
static void
assert_box (JsonArray *shown, CirBox *box, const char *zone, gboolean has_one_panel)
{
  g_autofree char *title = cir_box_dup_title (box);
  g_autofree char *start = g_strconcat (title, ", ", NULL);
  g_autofree char *end = g_strdup_printf ("(%s)", zone);
  g_autoptr (GString) letters = g_string_new (title);

  g_string_replace (letters, " ", "", 0);
  for (guint i = 0; i < json_array_get_length (shown); i++)
    {
      JsonObject *item = json_array_get_object_element (shown, i);
      const char *name = json_object_get_string_member (item, "name");
      const char *text = json_object_get_string_member (item, "text");

      if (!g_str_has_prefix (name, start) || !g_str_has_suffix (name, end))
        continue;
      if (strstr (text, letters->str) == NULL && strstr (text, "…") == NULL)
        g_test_fail_printf ("“%s” is drawn as “%s”", title, text);
      if (has_one_panel)
        g_assert_true (g_str_has_prefix (json_object_get_string_member (item, "inside"), zone));
      json_array_remove_element (shown, i);
      return;
    }
  g_test_fail_printf ("“%s” is not in %s", title, zone);
}

static void
assert_list (JsonArray *shown, GListModel *boxes, CirZone zone, CirRuntime runtime)
{
  for (guint i = 0; i < g_list_model_get_n_items (boxes); i++)
    {
      g_autoptr (CirBox) box = g_list_model_get_item (boxes, i);

      assert_box (shown, box, cir_zone_get_title (zone, runtime), runtime == CIR_RUNTIME_BROWSER);
    }
}

static void
assert_boxes (JsonArray *shown, CirScheduler *scheduler)
{
  CirRuntime runtime = cir_scheduler_get_runtime (scheduler);

  assert_list (shown, cir_scheduler_get_stack (scheduler), CIR_ZONE_STACK, runtime);
  assert_list (shown, cir_scheduler_get_apis (scheduler), CIR_ZONE_APIS, runtime);
  for (CirQueue queue = CIR_QUEUE_NONE + 1; queue < CIR_N_QUEUES; queue++)
    assert_list (shown, cir_scheduler_get_queue (scheduler, queue),
                 queue == CIR_QUEUE_MICROTASK || queue == CIR_QUEUE_TICK ? CIR_ZONE_MICROTASKS
                                                                         : CIR_ZONE_TASKS,
                 runtime);

  for (CirZone zone = 0; zone < CIR_N_COLUMNS; zone++)
    {
      g_autofree char *end = g_strdup_printf ("(%s)", cir_zone_get_title (zone, runtime));

      for (guint i = 0; i < json_array_get_length (shown); i++)
        g_assert_false (g_str_has_suffix (
            json_object_get_string_member (json_array_get_object_element (shown, i), "name"), end));
    }
}

static void
assert_step (JsonObject *seen, CirSteps *steps, guint step)
{
  g_autoptr (CirScheduler) scheduler = cir_scheduler_new (cir_steps_get_trace (steps));
  g_autofree char *markup = cir_narrate_step (steps, step, CIR_TEXT_MARKUP);
  g_autofree char *sentence = NULL;
  JsonArray *printed = json_object_get_array_member (seen, "printed");
  GListModel *console = cir_scheduler_get_console (scheduler);

  cir_scheduler_seek (scheduler, cir_steps_get_position (steps, step));
  g_assert_true (pango_parse_markup (markup, -1, 0, NULL, &sentence, NULL, NULL));
  g_assert_cmpint (json_object_get_int_member (seen, "step"), ==, step);
  g_assert_cmpstr (json_object_get_string_member (seen, "sentence"), ==, sentence);
  g_assert_cmpint (json_object_get_int_member (seen, "line"), ==,
                   cir_scheduler_get_range (scheduler).line);
  g_assert_true (json_object_get_boolean_member (seen, "fits"));
  assert_boxes (json_object_get_array_member (seen, "boxes"), scheduler);

  g_assert_cmpuint (json_array_get_length (printed), ==, g_list_model_get_n_items (console));
  for (guint i = 0; i < json_array_get_length (printed); i++)
    {
      g_autoptr (CirLine) line = g_list_model_get_item (console, i);
      g_autofree char *text = cir_ansi_dup_plain (cir_line_get_text (line));

      g_assert_cmpstr (json_array_get_string_element (printed, i), ==, text);
    }
}

static void
walk_there_and_back (const CirExportRun *run, const Screen *screen)
{
  g_autoptr (CirSteps) steps = cir_steps_new (run->trace, CIR_DETAIL_NORMAL);
  guint last = cir_steps_get_last (steps);
  g_autoptr (JsonNode) seen = NULL;

  open_page (screen);
  seen = chromium_evaluate (browser, "[look(), ...walk('#step', %u), ...walk('#back', %u)]", last,
                            last);
  for (guint i = 0; i <= 2 * last; i++)
    assert_step (json_array_get_object_element (json_node_get_array (seen), i), steps,
                 MIN (i, 2 * last - i));
}

static void
test_walk (gconstpointer id)
{
  for (gboolean portuguese = TRUE; portuguese >= FALSE; portuguese--)
    {
      g_autoptr (CirExportRun) run = NULL;

      cir_language_set (portuguese ? "pt_BR" : "en");
      run = export_lesson (id);
      walk_there_and_back (run, &phone);
      walk_there_and_back (run, &desktop);
      assert_value ("document.documentElement.lang", portuguese ? "pt-BR" : "en");
    }
}

static void
test_markup_stays_text (void)
{
  g_autoptr (CirExportRun) run =
      cir_export_run_new ("</title><img src=x>\"{{runs}}", hostile, CIR_RUNTIME_BROWSER, NULL);

  export_run (run, 0, 0);
  walk_there_and_back (run, &phone);
  walk_there_and_back (run, &desktop);
  assert_value ("document.title", run->title);
  assert_value ("text('#title')", run->title);
  assert_value ("all('#code li').map((it) => it.textContent + '\\n').join('')", hostile);
  assert_value ("text('#painting')", "</script><img src=x>");
  assert_value ("[window.broken, all('script').length, all('img').length]", ",2,1");
}

static void
test_worker_has_its_file (void)
{
  g_autoptr (CirExportRun) run =
      cir_export_run_new (NULL,
                          "// @file <w>.js postMessage(6 * 7);\n"
                          "new Worker('<w>.js').onmessage = (it) => console.log(it.data);\n",
                          CIR_RUNTIME_BROWSER, NULL);

  export_run (run, 0, 0);
  open_page (&phone);
  assert_value ("(walk('#step', 7), [text('#code h3'), text('#code [aria-current]')])",
                "<w>.js,postMessage(6 * 7);");
  assert_value ("text('#stage').includes('Worker 1')", "true");
  chromium_press (browser, "End");
  assert_value ("text('#entries samp')", "42");
}

static void
test_keys_and_flights (void)
{
  g_autoptr (CirExportRun) run = export_lesson ("two-queues");

  open_page (&(Screen){ .width = 1366, .height = 680, .moving = TRUE });
  chromium_press (browser, "End");
  chromium_press (browser, "ArrowLeft");
  assert_value ("text('#counter')", "Step 14 of 15");
  chromium_press (browser, "Home");
  chromium_press (browser, "ArrowRight");
  chromium_press (browser, "PageDown");
  chromium_press (browser, "F8");
  assert_value ("look().step", "3");

  /* The timer sets out from Web APIs for its queue, and then back. */
  assert_value (
      "(window.start = all('[aria-label^=\"timer, \"]')[0].getBoundingClientRect().left, 0)", "0");
  for (guint back = FALSE; back <= TRUE; back++)
    {
      g_autoptr (JsonNode) at_start = chromium_evaluate (
          browser,
          "click('%s');"
          "Math.abs(all('#air > :last-child rect')[0].getBoundingClientRect().left - start) < 5",
          back ? "#back" : "#step");

      g_assert_cmpint (json_node_get_boolean (at_start), ==, !back);
      assert_value (
          "(await until(() => !all('#air > *').length), all('#stage > [opacity=\"0\"]').length)",
          "0");
    }

  /* Run stops at the first key moment. */
  assert_value ("all('#speed')[0].value = 4", "4");
  chromium_press (browser, " ");
  assert_value ("(await until(() => shows('#to-run')), text('#notes .current strong'))",
                "Key moment 1 of 3");
}

static void
test_schemes_and_reduced_motion (void)
{
  g_autoptr (CirExportRun) run = export_lesson ("two-queues");

  for (gboolean dark = FALSE; dark <= TRUE; dark++)
    {
      CirColor fill = cir_palette_get (dark, FALSE)->hues[CIR_HUE_TASK].fill;
      g_autofree char *css =
          g_strdup_printf ("rgb(%u, %u, %u)", fill >> 16, fill >> 8 & 0xff, fill & 0xff);

      open_page (dark ? &phone : &desktop);
      assert_value ("(walk('#step', 4), [all('#air > *').length, all('.trail').length])", "0,1");
      assert_value ("getComputedStyle(all('[aria-label^=\"timer, \"] rect')[0]).fill", css);
    }
}

static void
test_time_and_page (void)
{
  g_autoptr (CirExportRun) pool = export_lesson ("pool");
  g_autoptr (CirExportRun) label = NULL;

  open_page (&phone);
  assert_value ("(walk('#step', 20), text('#stage').includes('The thread'))", "false");
  assert_value ("(click('#time'), text('#stage').includes('The thread'))", "true");

  label = export_lesson ("label-nobody-saw");
  open_page (&phone);
  assert_value (
      "[...new Set(Array.from({ length: 20 }, () => (click('#step'), text('#painting'))))]",
      "LoadReady,LoadDone");
}

static void
test_cut_and_range (void)
{
  g_autoptr (CirExportRun) run =
      cir_export_run_new (NULL,
                          "const sleep = (ms) => new Promise((r) => setTimeout(r, ms));\n"
                          "async function job(n) { for (const turn of [1, 2, 3]) console.log(n, "
                          "await sleep(n * turn)) }\n"
                          "for (const a of [0, 140, 280]) for (const b of [11, 17, 23, 29]) "
                          "setTimeout(job, a + b, a + b);\n",
                          CIR_RUNTIME_BROWSER, NULL);
  g_autoptr (CirSteps) steps = NULL;
  g_autoptr (JsonNode) end = NULL;

  g_assert_cmpuint (export_run (run, 0, 0), <, MAX_LESSON_BYTES);
  steps = cir_steps_new (run->trace, CIR_DETAIL_NORMAL);
  open_page (&desktop);
  assert_value ("[all('#scrubber')[0].max, shows('#remark'), all('[type$=gzip]').length]",
                "300,true,1");
  assert_value ("text('#remark')", run->remark);
  chromium_press (browser, "End");
  end = chromium_evaluate (browser, "look()");
  assert_step (json_node_get_object (end), steps, cir_steps_get_last (steps));

  export_run (run, 302, 304);
  open_page (&desktop);
  assert_value ("[look().step, ...walk('#step', 3).map((it) => it.step), shows('#predict')]",
                "302,303,304,304,false");
  assert_value ("text('#remark').startsWith('These are steps 302 to 304 of')", "true");
}

static void
test_without_scripts (void)
{
  g_autoptr (CirExportRun) run = export_lesson ("two-queues");
  g_autoptr (JsonNode) text = NULL;

  chromium_open (browser, path, &(Screen){ .width = 360, .height = 740, .without_scripts = TRUE });
  text = chromium_evaluate (browser, "document.body.innerText");
  g_assert_true (g_pattern_match_simple (
      "*in a web browser*What to watch*setTimeout(*prints “timer”*To remember*",
      json_node_get_string (text)));
}

/* A lesson's page is the course's with only its own section. */
static void
assert_each_lesson_is_small (gsize course_size)
{
  g_autofree char *html = NULL;
  gsize frame = course_size;
  gsize largest = 0;

  g_assert_true (g_file_get_contents (path, &html, NULL, NULL));
  for (const char *at = strstr (html, "id=\"transcript\"");
       (at = strstr (at, "<section id=")) != NULL; at++)
    {
      gsize size = strstr (at, "</section>") - at;

      frame -= size;
      largest = MAX (largest, size);
    }
  g_assert_cmpuint (largest, >, 0);
  g_assert_cmpuint (frame + largest, <, MAX_LESSON_BYTES);
}

static void
test_course (void)
{
  g_autoptr (GPtrArray) lessons = cir_export_lessons_list (library, NULL);
  g_autoptr (GPtrArray) runs = cir_export_runs_new ();
  gsize size;

  for (guint i = 0; i < lessons->len; i++)
    g_ptr_array_add (runs, cir_export_run_new_for_lesson (lessons->pdata[i]));
  size = export_runs (runs, 0, 0);
  g_assert_cmpuint (size, <, MAX_COURSE_BYTES);
  assert_each_lesson_is_small (size);

  open_page (&desktop);
  for (guint i = 0; i < runs->len; i++)
    {
      g_autoptr (JsonNode) title = chromium_evaluate (
          browser, "new Promise((r) => { onhashchange = () => r(text('#title')); click('%s') })",
          i == 0 ? "#chapters a" : "#next");

      g_assert_cmpstr (json_node_get_string (title), ==, ((CirExportRun *) runs->pdata[i])->title);
      chromium_press (browser, "End");
      assert_value ("text('#notes .current strong')", "✓ To remember");
    }
  assert_value ("shows('#next')", "false");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/web-page/walk/two-queues", "two-queues", test_walk);
  g_test_add_data_func ("/web-page/walk/pool", "pool", test_walk);
  g_test_add_data_func ("/web-page/walk/next-tick", "next-tick", test_walk);
  g_test_add_func ("/web-page/markup-stays-text", test_markup_stays_text);
  g_test_add_func ("/web-page/worker-has-its-file", test_worker_has_its_file);
  g_test_add_func ("/web-page/keys-and-flights", test_keys_and_flights);
  g_test_add_func ("/web-page/schemes-and-reduced-motion", test_schemes_and_reduced_motion);
  g_test_add_func ("/web-page/time-and-page", test_time_and_page);
  g_test_add_func ("/web-page/cut-and-range", test_cut_and_range);
  g_test_add_func ("/web-page/without-scripts", test_without_scripts);
  g_test_add_func ("/web-page/course", test_course);
  return run_page_tests ();
}
