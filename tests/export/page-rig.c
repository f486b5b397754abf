#include "page-rig.h"

#include <glib/gstdio.h>

#include "i18n/cir-language.h"
#include "run/cir-run.h"

const Screen phone = { .width = 360, .height = 740, .dark = TRUE };
const Screen desktop = { .width = 1366, .height = 680 };

/* A box is `inside` the name of the panel that it is drawn on. */
static const char helpers[] =
    "var all = (selector) => [...document.querySelectorAll(selector)];"
    "var click = (selector) => all(selector)[0].click();"
    "var text = (selector) => all(selector)[0]?.textContent ?? '';"
    "var shows = (selector) => all(selector)[0].checkVisibility();"
    "var until = async (holds) => { while (!holds()) await new Promise((r) => setTimeout(r, 5)) };"
    "var holds = (outer, inner) => {"
    "  const [a, b] = [outer, inner].map((it) => it.getBoundingClientRect());"
    "  return a.left < b.left && a.top < b.top && a.right > b.right && a.bottom > b.bottom };"
    "var look = () => ({"
    "  step: parseInt(text('#counter').replace(/^\\D+/, '')),"
    "  sentence: text('#sentence'),"
    "  line: all('#code li').findIndex((it) => it.ariaCurrent) + 1,"
    "  printed: all('#entries samp').map((it) => it.textContent),"
    "  fits: document.documentElement.scrollWidth <= screen.width,"
    "  boxes: all('#stage > [role=img]').map((it, _, items) => ({"
    "    name: it.ariaLabel,"
    "    text: it.textContent.replace(/[\\s\\u200b]/g, ''),"
    "    inside: items.find((panel) => holds(panel, it))?.ariaLabel ?? '' })) });"
    "var walk = (button, count) => Array.from({ length: count }, () => (click(button), look()));";

Chromium *browser;
CirLibrary *library;
char *path;

gsize
export_runs (GPtrArray *runs, guint first, guint last)
{
  CirExportOptions options = { .kind = CIR_EXPORT_WEB_PAGE,
                               .runs = runs,
                               .detail = CIR_DETAIL_NORMAL,
                               .first = first,
                               .last = last };
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  GStatBuf status;

  cir_export (&options, file, NULL, &error);
  g_assert_no_error (error);
  g_assert_no_errno (g_stat (path, &status));
  return status.st_size;
}

gsize
export_run (CirExportRun *run, guint first, guint last)
{
  g_autoptr (GPtrArray) runs = g_ptr_array_new ();

  if (run->trace == NULL)
    run->trace = cir_run_source_sync (run->source, NULL, NULL);
  g_ptr_array_add (runs, run);
  return export_runs (runs, first, last);
}

CirExportRun *
export_lesson (const char *id)
{
  CirExportRun *run = cir_export_run_new_for_lesson (cir_library_find (library, id));

  g_assert_cmpuint (export_run (run, 0, 0), <, MAX_LESSON_BYTES);
  return run;
}

char *
dup_value (const char *expression)
{
  g_autoptr (JsonNode) value =
      chromium_evaluate (browser, "(async () => String(%s))()", expression);

  return json_node_dup_string (value);
}

void
open_page (const Screen *screen)
{
  chromium_open (browser, path, screen);
  json_node_unref (
      chromium_evaluate (browser, "%s until(() => !shows('#transcript')).then(() => 0)", helpers));
}

int
run_page_tests (void)
{
  g_autofree char *folder = g_dir_make_tmp ("ciranda-page-XXXXXX", NULL);
  int status;

  cir_language_init ();
  cir_language_set ("en");

  path = g_build_filename (folder, "page.html", NULL);
  library = cir_library_new ();
  browser = chromium_start ();
  status = g_test_run ();
  chromium_stop (browser);
  g_object_unref (library);
  g_remove (path);
  g_rmdir (folder);
  g_free (path);
  return status;
}
