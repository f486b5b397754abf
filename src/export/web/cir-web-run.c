#include "config.h"

#include "export/web/cir-web-run.h"

#include <glib/gi18n.h>
#include <math.h>

#include "export/cir-console-entry.h"
#include "export/web/cir-web-colors.h"
#include "export/web/cir-web-marks.h"
#include "export/web/cir-web-question.h"
#include "export/web/cir-web-stage.h"
#include "export/web/cir-web-text.h"
#include "narration/cir-narration.h"
#include "scheduler/cir-segments.h"

#define MAX_ENTRIES 200 /* of the console, at one step */
#define PAGE_WIDTH 260
#define MIN_PAGE_HEIGHT 72
#define PAGE_TEXT_SIZE 15

typedef struct
{
  CirHandout *handout;
  CirWebData *data;
  GPtrArray *listings;
  GPtrArray *stages;
  GString *steps;
  GString *console; /* the entries that can no longer change, by their place */
  guint n_settled;  /* the first place that it has not got to */
  double page_height;
} Writer;

static void
append_markup (GString *html, const char *open, const char *markup, const char *close)
{
  g_autofree char *elements = cir_web_text_from_markup (markup);

  g_string_append_printf (html, "%s%s%s", open, elements, close);
}

static char *
dup_code (const CirHandout *handout, const GPtrArray *listings)
{
  GString *html = g_string_new (NULL);

  for (guint file = 0; file < listings->len; file++)
    {
      const char *name = cir_handout_get_file_name (handout, file);
      g_autofree char *heading = name != NULL ? cir_web_text_escape (name) : NULL;

      g_string_append (html, "<div>");
      if (heading != NULL)
        g_string_append_printf (html, "<h3>%s</h3>", heading);
      g_string_append (html, "<ol class=code>");
      for (guint line = 1; line <= cir_listing_get_n_lines (listings->pdata[file]); line++)
        {
          g_autofree char *markup = cir_listing_dup_line (listings->pdata[file], line, NULL);

          append_markup (html, "<li>", markup, "</li>");
        }
      g_string_append (html, "</ol></div>");
    }
  return g_string_free (html, FALSE);
}

/* A comment may state the output, so Predict shows the code without any. */
static void
append_code (const Writer *self, GString *html)
{
  g_autoptr (GPtrArray) listings =
      cir_handout_list_code (self->handout, cir_web_colors_get_palette (), FALSE);
  g_autofree char *code = dup_code (self->handout, self->listings);
  g_autofree char *bare = dup_code (self->handout, listings);

  g_string_append_printf (html, "<div class=files translate=no>%s</div>\n", code);
  if (!g_str_equal (bare, code))
    g_string_append_printf (html, "<div class=bare translate=no hidden>%s</div>\n", bare);
}

static void
append_notes (const GArray *notes, guint step, GString *html)
{
  static const char *const classes[] = {
    [CIR_LESSON_NOTE_WATCH] = "watch",
    [CIR_LESSON_NOTE_MOMENT] = "moment",
    [CIR_LESSON_NOTE_CLOSING] = "closing",
  };
  const CirLessonNote *last = NULL;
  g_autofree char *markup = cir_lesson_notes_dup_markup (notes, step, &last);

  if (markup == NULL)
    return;
  g_string_append_printf (html, "<p class=\"note %s\"><strong>%s</strong> ", classes[last->kind],
                          last->heading);
  append_markup (html, "<span>", markup, "</span></p>");
}

static int
add_entry (Writer *self, GListModel *console, guint place)
{
  g_autoptr (CirLine) line = g_list_model_get_item (console, place);
  g_autofree char *markup = cir_console_entry_dup_markup (line, cir_web_colors_get_palette ());
  g_autofree char *html = cir_web_text_from_markup (markup);
  g_autofree char *caption = cir_line_dup_caption (line);
  CirLevel level = cir_line_get_level (line);
  const char *look = level == CIR_LEVEL_ERROR || level == CIR_LEVEL_UNCAUGHT ? "error"
                     : level == CIR_LEVEL_WARN                               ? "warning"
                                                                             : "log";

  return cir_web_data_add (
      self->data, CIR_WEB_ENTRIES, "[%d,%d,%d,%u]", cir_web_data_add_string (self->data, html),
      cir_web_data_add_string (self->data, caption), cir_web_data_add_string (self->data, look),
      cir_steps_find (self->handout->steps, cir_line_get_index (line)));
}

/* Only the last entry can still change, when its line is printed again. */
static void
append_console (Writer *self, GString *step)
{
  GListModel *console = cir_scheduler_get_console (self->handout->scheduler);
  guint count = g_list_model_get_n_items (console);
  guint first = MAX (count, MAX_ENTRIES) - MAX_ENTRIES;
  g_autofree char *earlier =
      first > 0 ? g_strdup_printf (ngettext ("%u earlier line is left out.",
                                             "%u earlier lines are left out.", first),
                                   first)
                : NULL;

  for (self->n_settled = MAX (self->n_settled, first); self->n_settled + 1 < count;
       self->n_settled++)
    cir_web_list_add (self->console, "\"%u\":%d", self->n_settled,
                      add_entry (self, console, self->n_settled));
  cir_web_list_add (step, "[%u,%u,%d,%d]", first, count,
                    count > 0 ? add_entry (self, console, count - 1) : CIR_WEB_NONE,
                    cir_web_data_add_string (self->data, earlier));
}

static void
append_running_line (Writer *self, GString *step)
{
  CirRange range = cir_handout_get_running (self->handout);
  gboolean listed = range.line > 0;
  g_autofree char *markup =
      listed ? cir_listing_dup_line (self->listings->pdata[range.file], range.line, &range) : NULL;
  g_autofree char *html = listed ? cir_web_text_from_markup (markup) : NULL;

  cir_web_list_add (step, "[%u,%u,%d]", range.file, range.line,
                    cir_web_data_add_string (self->data, html));
}

static int
add_page (Writer *self)
{
  g_autoptr (CirPagePart) body =
      self->handout->has_page
          ? cir_handout_lay_out_page (self->handout, PAGE_WIDTH, MIN_PAGE_HEIGHT, PAGE_TEXT_SIZE)
          : NULL;

  if (body == NULL)
    return CIR_WEB_NONE;
  self->page_height = MAX (self->page_height, body->height);
  return cir_web_marks_add_part (self->data, body);
}

/* Returns: that of the step's stretch of the scrubber */
static CirColor
get_step_color (const CirHandout *handout, guint step)
{
  static const CirHue hues[] = {
    [CIR_SEGMENT_SCRIPT] = CIR_HUE_STACK,        [CIR_SEGMENT_TASK] = CIR_HUE_TASK,
    [CIR_SEGMENT_MICROTASK] = CIR_HUE_MICROTASK, [CIR_SEGMENT_TICK] = CIR_HUE_TICK,
    [CIR_SEGMENT_RENDER] = CIR_HUE_RENDER,       [CIR_SEGMENT_WAIT] = CIR_HUE_WAIT,
  };
  guint segment = cir_segments_find (handout->trace, cir_steps_get_subject (handout->steps, step));
  gboolean exists = segment < cir_segments_get_length (handout->trace);

  return cir_web_colors_get_palette ()
      ->hues[exists ? hues[cir_segments_get (handout->trace, segment).kind] : CIR_HUE_WAIT]
      .fill;
}

/* @follows: whether the step before is on the page, for boxes to fly from */
static void
add_step (Writer *self, guint number, gboolean follows, GString *html)
{
  CirHandout *handout = self->handout;
  guint start = cir_handout_seek (handout, number);
  g_autoptr (GArray) moves =
      follows ? cir_moves_between (handout->trace, start,
                                   cir_scheduler_get_position (handout->scheduler))
              : NULL;
  g_autofree char *sentence = cir_narrate_step (handout->steps, number, CIR_TEXT_MARKUP);
  g_autoptr (GString) step = g_string_new (NULL);

  g_string_append_printf (html, "<li value=%u>", number);
  append_markup (html, "<p>", sentence, "</p>");
  if (number > 0)
    append_notes (handout->notes, number, html);
  g_string_append (html, "</li>\n");

  cir_web_list_add (step, "%u,%d", number,
                    cir_web_marks_encode_color (get_step_color (handout, number)));
  append_running_line (self, step);
  append_console (self, step);
  cir_web_list_add (self->steps, "[%s,%d]", step->str, add_page (self));
  for (guint i = 0; i < self->stages->len; i++)
    cir_web_stage_add_step (self->stages->pdata[i], moves);
}

static void
append_steps (Writer *self, GString *html)
{
  CirHandout *handout = self->handout;
  guint next = handout->first == 1 ? 1 : G_MAXUINT;

  g_string_append (html, "<ol class=steps>\n");
  if (handout->first == 1)
    add_step (self, 0, FALSE, html);
  for (guint i = 0; cir_handout_advance (handout, i); i++)
    {
      guint step = cir_handout_get_step (handout, i);

      add_step (self, step, step == next, html);
      next = step + 1;
    }
  g_string_append (html, "</ol>\n");
}

static void
append_data (Writer *self, GString *html)
{
  CirHandout *handout = self->handout;
  g_autofree char *question = cir_web_question_dup_json (handout, self->data);
  g_autoptr (GString) stages = g_string_new (NULL);
  g_autoptr (GString) json = g_string_new (NULL);

  for (guint i = 0; i < self->stages->len; i++)
    cir_web_stage_append (self->stages->pdata[i], stages);
  cir_web_list_add (json, "\"total\":%u,\"steps\":[%s],\"stages\":[%s],\"question\":%s",
                    cir_steps_get_last (handout->steps), self->steps->str, stages->str, question);
  if (handout->panels & CIR_PANEL_CONSOLE)
    cir_web_list_add (json, "\"console\":{%s}", self->console->str);
  if (self->page_height > 0)
    cir_web_list_add (json, "\"page\":[%d,%ld]", PAGE_WIDTH, lround (self->page_height));
  cir_web_data_append_script (self->data, json, html);
}

void
cir_web_run_append (CirHandout *handout, GString *html)
{
  g_autoptr (CirWebData) data = cir_web_data_new ();
  g_autoptr (GPtrArray) listings =
      cir_handout_list_code (handout, cir_web_colors_get_palette (), TRUE);
  g_autoptr (GPtrArray) stages =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cir_web_stage_free);
  g_autoptr (GString) steps = g_string_new (NULL);
  g_autoptr (GString) console = g_string_new (NULL);
  Writer writer = { .handout = handout,
                    .data = data,
                    .listings = listings,
                    .stages = stages,
                    .steps = steps,
                    .console = console };

  for (gboolean time = FALSE; time <= handout->demand.has_time; time++)
    for (gboolean narrow = FALSE; narrow <= TRUE; narrow++)
      g_ptr_array_add (stages, cir_web_stage_new (handout, data, narrow, time));

  append_notes (handout->notes, 0, html);
  append_code (&writer, html);
  if (handout->remark != NULL)
    g_string_append_printf (html, "<p class=remark>%s</p>\n", handout->remark);
  append_steps (&writer, html);
  append_data (&writer, html);
}
