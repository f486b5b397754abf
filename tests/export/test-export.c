#include <gif_lib.h>
#include <glib/gstdio.h>
#include <pango/pangocairo.h>

#include "export/cir-export.h"
#include "export/cir-listing.h"
#include "i18n/cir-language.h"
#include "lessons/cir-library.h"
#include "lessons/cir-moment.h"
#include "narration/cir-narration.h"
#include "run/cir-run.h"

#define OLD_CONTENTS "what was there before"

static const char short_run[] = "function ring() { console.log('<b>' + 6 * 7 + '&'); }\n"
                                "setTimeout(ring, 250);\n";
static const char long_run[] = "let n = 0;\n"
                               "(function again() { if (n++ < 900) setTimeout(again); })();\n";
static const char commented_run[] = "// @route /a 200 10ms 1\n"
                                    "setTimeout(() => console.log(6 * 7)); /* second */\n"
                                    "console.log('http://' + 3 * 3); // first\n"
                                    "// Output:\n// http://9\n// 42\n";

typedef struct
{
  char *folder;
  GFile *file;
  CirExportOptions options;
  CirExportRun *run;
  CirSteps *steps;
  GCancellable *cancellable;
  GAsyncResult *result;
  guint total;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer source)
{
  g_autoptr (CirTrace) trace = cir_run_source_sync (source, NULL, NULL);

  fixture->folder = g_dir_make_tmp ("ciranda-export-XXXXXX", NULL);
  fixture->file = g_file_new_build_filename (fixture->folder, "out", NULL);
  fixture->run = cir_export_run_new ("Bells & <whistles>", source, CIR_RUNTIME_BROWSER, trace);
  fixture->options = (CirExportOptions){
    .kind = CIR_EXPORT_SLIDES,
    .runs = cir_export_runs_new (),
    .detail = CIR_DETAIL_NORMAL,
  };
  g_ptr_array_add (fixture->options.runs, fixture->run);
  fixture->steps = cir_steps_new (trace, CIR_DETAIL_NORMAL);
  fixture->cancellable = g_cancellable_new ();
  g_assert_true (g_file_set_contents (g_file_peek_path (fixture->file), OLD_CONTENTS, -1, NULL));
}

/* The folder can only be removed if no temporary file was left in it. */
static void
tear_down (Fixture *fixture, gconstpointer source)
{
  g_assert_true (g_file_delete (fixture->file, NULL, NULL));
  g_assert_no_errno (g_rmdir (fixture->folder));
  g_clear_object (&fixture->result);
  g_object_unref (fixture->cancellable);
  g_object_unref (fixture->steps);
  g_ptr_array_unref (fixture->options.runs);
  g_object_unref (fixture->file);
  g_free (fixture->folder);
}

static void
assert_untouched (Fixture *fixture)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_load_contents (fixture->file, NULL, &contents, NULL, NULL, NULL));
  g_assert_cmpstr (contents, ==, OLD_CONTENTS);
}

static void
export_file (Fixture *fixture)
{
  g_autoptr (GError) error = NULL;

  cir_export (&fixture->options, fixture->file, NULL, &error);
  g_assert_no_error (error);
}

/* Returns: the text of each page, with its line breaks as spaces */
static GStrv
read_pages (GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) reader =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, "pdftotext", "-raw",
                        g_file_peek_path (file), "-", NULL);
  g_autofree char *text = NULL;

  g_assert_no_error (error);
  g_assert_true (g_subprocess_communicate_utf8 (reader, NULL, NULL, &text, NULL, NULL));
  return g_strsplit (g_strchomp (g_strdelimit (text, "\n", ' ')), "\f", -1);
}

static void
assert_has (const char *page, const char *text)
{
  if (strstr (page, text) == NULL)
    g_test_fail_printf ("“%s” is not in “%s”", text, page);
}

static void
test_slides (Fixture *fixture, gconstpointer source)
{
  guint last = cir_steps_get_last (fixture->steps);
  g_auto (GStrv) pages = NULL;

  export_file (fixture);
  pages = read_pages (fixture->file);
  g_assert_cmpuint (g_strv_length (pages), ==, last);
  for (guint step = 1; step <= last; step++)
    {
      g_autofree char *markup = cir_narrate_step (fixture->steps, step, CIR_TEXT_MARKUP);
      g_autofree char *sentence = NULL;

      g_assert_true (pango_parse_markup (markup, -1, 0, NULL, &sentence, NULL, NULL));
      assert_has (pages[step - 1], sentence);
      assert_has (pages[step - 1], "Bells & <whistles>");
      assert_has (pages[step - 1], "setTimeout(ring, 250);");
      assert_has (pages[step - 1], "Microtask Queue");
    }
  g_assert_null (strstr (pages[0], "<b>42&"));
  assert_has (pages[last - 1], "<b>42&");
}

static void
test_range_in_portuguese (Fixture *fixture, gconstpointer source)
{
  g_auto (GStrv) pages = NULL;

  fixture->options.first = 1500;
  fixture->options.last = 1502;
  fixture->run->hidden = CIR_PANEL_MICROTASKS;
  cir_language_set ("pt_BR");
  export_file (fixture);
  cir_language_set ("en");

  pages = read_pages (fixture->file);
  g_assert_cmpuint (g_strv_length (pages), ==, 3);
  assert_has (pages[2], "Passo 1502 de");
  assert_has (pages[2], "Pilha de Execução");
  assert_has (pages[2], "Call Stack");
  g_assert_null (strstr (pages[2], "Microtask Queue"));
}

static void
test_worksheet (Fixture *fixture, gconstpointer source)
{
  g_auto (GStrv) pages = NULL;

  fixture->options.kind = CIR_EXPORT_WORKSHEET;
  export_file (fixture);
  pages = read_pages (fixture->file);
  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  for (guint i = 0; i < 2; i++)
    {
      assert_has (pages[i], "setTimeout(ring, 250);");
      assert_has (pages[i], "Task Queue");
    }
  assert_has (pages[0], "Name:");
  g_assert_null (strstr (strstr (pages[0], "Task Queue"), "ring"));
  assert_has (pages[1], "Answers");
  assert_has (pages[1], "<b>42&");
}

static void
test_key (Fixture *fixture, gconstpointer source)
{
  static const char *const secrets[] = { "Output", "first",  "second", "http://9",
                                         "42",     "line 2", "line 3", "Answers" };
  g_autoptr (GFile) key = g_file_new_build_filename (fixture->folder, "key", NULL);
  g_auto (GStrv) blank = NULL;
  g_auto (GStrv) filled = NULL;

  fixture->options.kind = CIR_EXPORT_WORKSHEET;
  fixture->options.key = key;
  export_file (fixture);
  blank = read_pages (fixture->file);
  filled = read_pages (key);
  g_assert_true (g_file_delete (key, NULL, NULL));

  g_assert_cmpuint (g_strv_length (blank), ==, 1);
  assert_has (blank[0], "// @route /a");
  assert_has (blank[0], "console.log('http://' + 3 * 3);");
  for (gsize i = 0; i < G_N_ELEMENTS (secrets); i++)
    {
      g_assert_null (strstr (blank[0], secrets[i]));
      assert_has (filled[0], secrets[i]);
    }
}

static void
use_lessons (Fixture *fixture, const char *const *ids)
{
  g_autoptr (CirLibrary) library = cir_library_new ();

  g_ptr_array_set_size (fixture->options.runs, 0);
  for (; *ids != NULL; ids++)
    g_ptr_array_add (fixture->options.runs,
                     cir_export_run_new_for_lesson (cir_library_find (library, *ids)));
  fixture->run = fixture->options.runs->pdata[0];
}

static void
assert_has_prose (const char *page, const char *prose)
{
  g_autoptr (GString) text = g_string_new (prose);

  g_string_replace (text, "`", "", 0);
  assert_has (page, text->str);
}

static void
test_lesson_slides (Fixture *fixture, gconstpointer source)
{
  g_auto (GStrv) pages = NULL;
  g_autofree char *all = NULL;

  use_lessons (fixture, (const char *[]){ "label-nobody-saw", "two-queues", NULL });
  export_file (fixture);
  pages = read_pages (fixture->file);
  all = g_strjoinv (" ", pages);

  for (guint i = 0; i < fixture->options.runs->len; i++)
    {
      const CirLessonText *text = ((CirExportRun *) fixture->options.runs->pdata[i])->text;

      assert_has (all, text->title);
      assert_has_prose (all, text->watch);
      assert_has_prose (all, text->closing);
      for (guint j = 0; j < text->moments->len; j++)
        assert_has_prose (all, ((CirMoment *) text->moments->pdata[j])->note);
    }

  /* The painted page has its button and its label with no markup between them. */
  assert_has (pages[0], "Load Ready");
}

static guint
count_pixels (const SavedImage *frame, CirColor color)
{
  guint count = 0;

  for (int i = 0; i < frame->ImageDesc.Width * frame->ImageDesc.Height; i++)
    {
      GifColorType entry = frame->ImageDesc.ColorMap->Colors[frame->RasterBits[i]];

      count += (CirColor) (entry.Red << 16 | entry.Green << 8 | entry.Blue) == color;
    }
  return count;
}

static GifFileType *
export_animation (Fixture *fixture)
{
  GifFileType *gif;

  fixture->options.kind = CIR_EXPORT_ANIMATION;
  export_file (fixture);
  gif = DGifOpenFileName (g_file_peek_path (fixture->file), NULL);
  g_assert_nonnull (gif);
  g_assert_cmpint (DGifSlurp (gif), ==, GIF_OK);
  return gif;
}

static void
test_animation (Fixture *fixture, gconstpointer source)
{
  const CirShades *hues = cir_palette_get (FALSE, FALSE)->hues;
  GifFileType *gif = export_animation (fixture);
  guint rests = 0;
  guint flying = 0;

  g_assert_cmpint (gif->SWidth, ==, 1280);
  g_assert_cmpuint (count_pixels (&gif->SavedImages[0], hues[CIR_HUE_STACK].fill), >, 2000);
  for (int i = 0; i < gif->ImageCount; i++)
    {
      GraphicsControlBlock control;

      g_assert_cmpint (DGifSavedExtensionToGCB (gif, i, &control), ==, GIF_OK);
      if (control.DelayTime >= 90)
        rests++;
      else
        flying += count_pixels (&gif->SavedImages[i], hues[CIR_HUE_TASK].fill) > 500;
    }
  g_assert_cmpuint (rests, ==, cir_steps_get_last (fixture->steps));
  g_assert_cmpuint (flying, >, 5);
  DGifCloseFile (gif, NULL);

  fixture->options.first = fixture->options.last = 2;
  gif = export_animation (fixture);
  g_assert_cmpint (gif->ImageCount, ==, 1);
  DGifCloseFile (gif, NULL);
}

static void
test_longest_animation (Fixture *fixture, gconstpointer source)
{
  GStatBuf status;

  use_lessons (fixture, (const char *[]){ "starvation", NULL });
  fixture->options.kind = CIR_EXPORT_ANIMATION;
  export_file (fixture);
  g_assert_no_errno (g_stat (g_file_peek_path (fixture->file), &status));
  g_assert_cmpint (status.st_size, <, 3000000);
  assert_has (fixture->run->remark, "it is cut");
}

static void
test_picture (Fixture *fixture, gconstpointer source)
{
  guint stack_pixels[2] = { 0 };

  fixture->options.kind = CIR_EXPORT_PICTURE;
  for (guint step = 0; step < 2; step++)
    {
      cairo_surface_t *image;
      const guint32 *pixels;

      fixture->options.first = step;
      export_file (fixture);
      image = cairo_image_surface_create_from_png (g_file_peek_path (fixture->file));
      g_assert_cmpint (cairo_image_surface_get_width (image), ==, 1920);
      g_assert_cmpint (cairo_image_surface_get_height (image), ==, 1080);
      pixels = (const guint32 *) cairo_image_surface_get_data (image);
      for (guint i = 0; i < 1920 * 1080; i++)
        stack_pixels[step] +=
            (pixels[i] & 0xffffff) == cir_palette_get (FALSE, FALSE)->hues[CIR_HUE_STACK].fill;
      cairo_surface_destroy (image);
    }

  /* With no step it is the last, whose stack is empty; the first has the script's frame. */
  g_assert_cmpuint (stack_pixels[1], >, stack_pixels[0] + 5000);
}

static void
test_refusals (Fixture *fixture, gconstpointer source)
{
  static const struct
  {
    guint first;
    guint last;
    CirExportError code;
  } cases[] = {
    { 0, 0, CIR_EXPORT_ERROR_TOO_LARGE },
    { 1, CIR_EXPORT_MAX_STEPS + 1, CIR_EXPORT_ERROR_TOO_LARGE },
    { 9, 8, CIR_EXPORT_ERROR_RANGE },
    { 99999, 0, CIR_EXPORT_ERROR_RANGE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      fixture->options.first = cases[i].first;
      fixture->options.last = cases[i].last;
      g_assert_false (cir_export (&fixture->options, fixture->file, NULL, &error));
      g_assert_error (error, CIR_EXPORT_ERROR, (int) cases[i].code);
      assert_untouched (fixture);
    }
}

static void
test_missing_folder (Fixture *fixture, gconstpointer source)
{
  g_autoptr (GFile) file = g_file_new_build_filename (fixture->folder, "missing", "out.pdf", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_false (cir_export (&fixture->options, file, NULL, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
  g_assert_cmpstr (error->message, ==, "The folder does not exist.");
}

static void
cancel_on_progress (guint done, guint total, gpointer user_data)
{
  Fixture *fixture = user_data;

  g_assert_cmpuint (fixture->total, ==, 0);
  fixture->total = total;
  g_cancellable_cancel (fixture->cancellable);
}

static void
store_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  ((Fixture *) user_data)->result = g_object_ref (result);
}

static void
test_cancel (Fixture *fixture, gconstpointer source)
{
  g_autoptr (GError) error = NULL;

  fixture->options.last = CIR_EXPORT_MAX_STEPS;
  cir_export_async (&fixture->options, fixture->file, fixture->cancellable, cancel_on_progress,
                    store_result, fixture);
  while (fixture->result == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_false (cir_export_finish (fixture->result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (fixture->total, >, 0);
  assert_untouched (fixture);
}

static void
test_listing (void)
{
  const CirPalette *palette = cir_palette_get (FALSE, FALSE);
  g_autoptr (CirListing) listing = cir_listing_new ("// it's\r\nlet é = f('if <');\n", palette);
  g_autofree char *markup = cir_listing_dup_line (listing, 2, &(CirRange){ 2, 9, 2, 10, 0 });
  g_autofree char *mark = g_strdup_printf ("background='#%06x'>f<", palette->marked_code);

  g_assert_cmpuint (cir_listing_get_n_lines (listing), ==, 2);
  assert_has (markup, "weight='bold'>let<");
  assert_has (markup, ">&apos;if &lt;&apos;<");
  assert_has (markup, mark);
}

int
main (int argc, char **argv)
{
  cir_language_init ();
  cir_language_set ("en");
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/export/slides", Fixture, short_run, set_up, test_slides, tear_down);
  g_test_add ("/export/range-in-portuguese", Fixture, long_run, set_up, test_range_in_portuguese,
              tear_down);
  g_test_add ("/export/worksheet", Fixture, short_run, set_up, test_worksheet, tear_down);
  g_test_add ("/export/key", Fixture, commented_run, set_up, test_key, tear_down);
  g_test_add ("/export/lesson-slides", Fixture, short_run, set_up, test_lesson_slides, tear_down);
  g_test_add ("/export/animation", Fixture, short_run, set_up, test_animation, tear_down);
  g_test_add ("/export/longest-animation", Fixture, short_run, set_up, test_longest_animation,
              tear_down);
  g_test_add ("/export/picture", Fixture, short_run, set_up, test_picture, tear_down);
  g_test_add ("/export/refusals", Fixture, long_run, set_up, test_refusals, tear_down);
  g_test_add ("/export/missing-folder", Fixture, short_run, set_up, test_missing_folder, tear_down);
  g_test_add ("/export/cancel", Fixture, long_run, set_up, test_cancel, tear_down);
  g_test_add_func ("/export/listing", test_listing);
  return g_test_run ();
}
