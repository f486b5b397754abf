#include "widgets/window/cir-room-needs.h"

#include "lessons/cir-moment.h"
#include "narration/cir-narration.h"
#include "scene/cir-page-layout.h"

/* Whatever is past these would scroll in any case, or is not worth the wait. */
#define MAX_CODE_LINES 80
#define MAX_CONSOLE_LINES 10
#define MAX_STEPS 150
#define MAX_TRANSITIONS 3000
#define MAX_PAINTS 12

#define MEASURING_SIZE 20
#define PAGE_WIDTH 18
#define PROMPT_HEIGHT 5.5

static void
add_lines (GArray *lines, const char *text, guint most)
{
  while (text != NULL && lines->len < most)
    {
      const char *end = strchr (text, '\n');
      guint length = (guint) g_utf8_strlen (text, end != NULL ? end - text : -1);

      g_array_append_val (lines, length);
      text = end != NULL ? end + 1 : NULL;
    }
}

static double
measure_text (CirTypesetter *typesetter, const char *text, CirFont font)
{
  return cir_typesetter_line (typesetter, text, font, MEASURING_SIZE).width / MEASURING_SIZE;
}

static void
measure_console (CirRoomNeeds *self, CirTrace *trace)
{
  g_autoptr (CirScheduler) scheduler = cir_scheduler_new (trace);
  GListModel *console = cir_scheduler_get_console (scheduler);

  cir_scheduler_seek (scheduler, MIN (cir_trace_get_length (trace), MAX_TRANSITIONS));
  for (guint i = 0; i < MIN (g_list_model_get_n_items (console), MAX_CONSOLE_LINES); i++)
    {
      g_autoptr (CirLine) line = g_list_model_get_item (console, i);

      add_lines (self->console, cir_line_get_text (line), MAX_CONSOLE_LINES);
    }
}

static void
measure_notes (CirRoomNeeds *self, const CirLessonText *text, CirTypesetter *typesetter)
{
  self->note = MAX (measure_text (typesetter, text->watch, CIR_FONT_TEXT),
                    measure_text (typesetter, text->closing, CIR_FONT_TEXT));
  for (guint i = 0; i < text->moments->len; i++)
    self->note =
        MAX (self->note, measure_text (typesetter, ((CirMoment *) text->moments->pdata[i])->note,
                                       CIR_FONT_TEXT));
}

/* Only a sentence with nearly as many bytes as the longest so far can be wider. */
static void
measure_sentences (CirRoomNeeds *self, CirSteps *steps, CirTypesetter *typesetter)
{
  gsize longest = 0;

  for (guint step = 0; step <= MIN (cir_steps_get_last (steps), MAX_STEPS); step++)
    {
      g_autofree char *sentence = cir_narrate_step (steps, step, CIR_TEXT_MARKUP);

      longest = MAX (longest, strlen (sentence));
      if (strlen (sentence) * 3 >= longest * 2)
        self->sentence = MAX (self->sentence, measure_text (typesetter, sentence, CIR_FONT_MARKUP));
    }
}

static double
measure_paint (const CirTransition *paint, CirTypesetter *typesetter)
{
  g_autoptr (CirPage) page = cir_page_parse (paint->text);
  g_autoptr (CirPagePart) body = NULL;
  CirPageStyle style = { page->body, { paint->time, paint->time }, MEASURING_SIZE };

  if (page->body == NULL)
    return 0;
  body = cir_page_lay_out (&style, typesetter, PAGE_WIDTH * MEASURING_SIZE, 0);
  return body->height / MEASURING_SIZE;
}

static void
measure_page (CirRoomNeeds *self, CirTrace *trace, CirTypesetter *typesetter)
{
  gboolean prompts = FALSE;
  guint paints = 0;
  guint waiting = 0;

  for (guint i = 0; i < MIN (cir_trace_get_length (trace), MAX_TRANSITIONS); i++)
    {
      const CirTransition *transition = cir_trace_get (trace, i);

      prompts |= transition->note == CIR_NOTE_DIALOG || transition->origin == CIR_ORIGIN_PERMISSION;
      if (transition->kind == CIR_KIND_PAGE)
        {
          g_autofree char *change = g_strdup_printf ("%s  %s", transition->label, transition->text);

          waiting++;
          self->n_changes = MAX (self->n_changes, waiting);
          self->change = MAX (self->change, (guint) g_utf8_strlen (change, -1));
        }
      else if (transition->kind == CIR_KIND_PAINT)
        {
          double height = paints++ < MAX_PAINTS ? measure_paint (transition, typesetter) : 0;

          waiting = 0;
          self->page = MAX (self->page, height);
        }
    }
  self->page += prompts ? PROMPT_HEIGHT : 0;
}

CirRoomNeeds *
cir_room_needs_new (CirWorkspace *workspace, PangoContext *context)
{
  CirRoomNeeds *self = g_new0 (CirRoomNeeds, 1);
  g_autoptr (CirTypesetter) typesetter = cir_typesetter_new (context);
  CirSession *session = cir_workspace_get_session (workspace);
  CirLesson *lesson = cir_course_get_lesson (cir_workspace_get_course (workspace));

  self->code = g_array_new (FALSE, FALSE, sizeof (guint));
  self->console = g_array_new (FALSE, FALSE, sizeof (guint));
  add_lines (self->code, cir_session_get_source (session), MAX_CODE_LINES);
  if (lesson != NULL)
    measure_notes (self, cir_lesson_get_text (lesson, NULL), typesetter);
  measure_console (self, cir_session_get_trace (session));
  measure_sentences (self, cir_player_get_steps (cir_session_get_player (session)), typesetter);
  measure_page (self, cir_session_get_trace (session), typesetter);
  return self;
}

void
cir_room_needs_free (CirRoomNeeds *self)
{
  g_array_unref (self->code);
  g_array_unref (self->console);
  g_free (self);
}
