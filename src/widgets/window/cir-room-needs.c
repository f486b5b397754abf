#include "widgets/window/cir-room-needs.h"

#include "lessons/cir-moment.h"
#include "narration/cir-narration.h"
#include "scene/cir-page-layout.h"

/* Whatever is past these would scroll in any case, or is not worth the wait. */
#define MAX_CODE_LINES 80
#define MAX_CONSOLE_LINES 10
#define MAX_VARIABLES 12
#define MAX_STEPS 150
#define MAX_TRANSITIONS 3000
#define MAX_PAINTS 12

#define MEASURING_SIZE 20
#define PAGE_WIDTH 18
#define PROMPT_HEIGHT 5.5
#define VARIABLE_EXTRA_CHARS 3 /* " = " */
#define CHANGED_MARK_CHARS 8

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

static GArray *
list_variable_lines (CirScheduler *scheduler, guint since)
{
  g_autoptr (GArray) variables = cir_scheduler_list_variables (scheduler, 0, since);
  GArray *lines = g_array_new (FALSE, TRUE, sizeof (guint));

  for (guint i = 0; i < variables->len && lines->len < MAX_VARIABLES; i++)
    {
      const CirVariable *variable = &g_array_index (variables, CirVariable, i);
      guint length = (guint) g_utf8_strlen (variable->name, -1) + VARIABLE_EXTRA_CHARS +
                     (variable->value != NULL ? (guint) g_utf8_strlen (variable->value, -1) : 0) +
                     (variable->changed ? CHANGED_MARK_CHARS : 0);

      if (i == 0 || variable->reach != variable[-1].reach)
        g_array_set_size (lines, lines->len + 1);
      g_array_append_val (lines, length);
    }
  return lines;
}

static void
measure_variables (CirRoomNeeds *self, CirSteps *steps)
{
  g_autoptr (CirScheduler) scheduler = cir_scheduler_new (cir_steps_get_trace (steps));

  for (guint step = 1; step <= MIN (cir_steps_get_last (steps), MAX_STEPS) &&
                       cir_steps_get_position (steps, step) <= MAX_TRANSITIONS;
       step++)
    {
      g_autoptr (GArray) lines = NULL;

      cir_scheduler_seek (scheduler, cir_steps_get_position (steps, step));
      lines = list_variable_lines (scheduler, cir_steps_get_position (steps, step - 1));
      if (lines->len > self->variables->len)
        g_array_append_vals (g_array_set_size (self->variables, 0), lines->data, lines->len);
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
  self->variables = g_array_new (FALSE, FALSE, sizeof (guint));
  add_lines (self->code, cir_session_get_source (session), MAX_CODE_LINES);
  self->has_files = cir_trace_get_n_files (cir_session_get_trace (session)) > 0;
  if (lesson != NULL)
    measure_notes (self, cir_lesson_get_text (lesson, NULL), typesetter);
  measure_console (self, cir_session_get_trace (session));
  measure_sentences (self, cir_player_get_steps (cir_session_get_player (session)), typesetter);
  measure_variables (self, cir_player_get_steps (cir_session_get_player (session)));
  measure_page (self, cir_session_get_trace (session), typesetter);
  return self;
}

void
cir_room_needs_free (CirRoomNeeds *self)
{
  g_array_unref (self->code);
  g_array_unref (self->console);
  g_array_unref (self->variables);
  g_free (self);
}
