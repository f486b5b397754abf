#include "widgets/window/cir-room-plan.h"

#include <math.h>

#include "scene/cir-typesetter.h"
#include "widgets/page/cir-page-view.h"

/* Shares of the room. */
#define MIN_CODE_WIDTH 0.30
#define MAX_DESK_CODE_WIDTH 0.42
#define MAX_CODE_WIDTH 0.60
#define MAX_CROWDED_OUTPUTS 0.55
#define MIN_OUTPUTS 0.22
#define MAX_CONSOLE_BESIDE 0.5

/* On a desk there is room to type lines of so many characters, whatever the code has now. */
#define DESK_COLUMNS 45
#define MIN_CONSOLE_LINES 2
#define MAX_NARRATION_LINES 4

/* What the templates and the style sheets put around the text, in pixels... */
#define CODE_SIDES 28
#define CODE_ENDS 18
#define CODE_LINE_GAP 2
#define NOTE_MARGIN 9
#define TAB_BORDERS 7
#define ROUNDING 6

/* ...and in em. The window's layout test holds these to what the widgets do. */
#define GUTTER 1.1
#define CONSOLE_SIDES 5.4
#define NARRATION_SIDES 2
#define NOTE_SIDES 1.2
#define LINE_END 2.5 /* lost to the word that wraps */
#define CHANGE_SIZE 0.8
#define MIN_TAB_WIDTH 12
#define MIN_TAB_HEIGHT 4
#define WHY_HEIGHT 12
#define VARIABLE_SIDES 2.4
#define VARIABLE_PADDING 0.3

typedef struct
{
  double tabs;
  double console_padding;
  double note_size;
  double note_heading;
  double note_width; /* in which its heading and buttons fit a row */
  double narration_size;
} Style;

static const Style desk = { 1.75, 0.5, 1.05, 2.3, 26, 1.15 };
static const Style projected = { 1.35, 0.2, 0.85, 1.4, 18.5, 1 };

typedef struct
{
  const CirRoom *room;
  const Style *style;
  double em;
  double advance; /* of the code's font */
  double line;
} Metrics;

static Metrics
measure_font (const CirRoom *room, int text)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (CIR_CODE_FAMILY);
  g_autoptr (PangoLayout) layout = pango_layout_new (room->context);
  int width, height;

  pango_font_description_set_absolute_size (font, text * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, "0000000000", -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  return (Metrics){ room, room->projector ? &projected : &desk, text, width / 10.0, height };
}

static guint
find_longest (const GArray *lines)
{
  guint longest = 0;

  for (guint i = 0; i < lines->len; i++)
    longest = MAX (longest, g_array_index (lines, guint, i));
  return longest;
}

/* A line that wraps does so between words, and so loses part of each row. */
static double
count_rows (guint characters, double columns)
{
  return characters <= columns ? 1 : ceil (characters / MAX (columns * 0.8, 1));
}

static double
count_all_rows (const GArray *lines, double columns)
{
  double rows = 0;

  for (guint i = 0; i < lines->len; i++)
    rows += count_rows (g_array_index (lines, guint, i), columns);
  return rows;
}

/* @length and @width are in em of the text itself. */
static double
count_prose_rows (double length, double width)
{
  return ceil (length / MAX (width - LINE_END, 1));
}

static double
get_code_width (const Metrics *m, guint columns)
{
  return ceil (columns * m->advance + GUTTER * m->em + CODE_SIDES);
}

static double
choose_code_width (const Metrics *m)
{
  const CirRoom *room = m->room;
  double wanted = get_code_width (m, find_longest (room->needs->code));
  double most = MIN (room->width * MAX_CODE_WIDTH, room->width - CIR_SCENE_MIN_WIDTH * m->em - 2);
  double to_type = get_code_width (m, DESK_COLUMNS);

  if (!room->projector)
    wanted = MAX (MIN (wanted, MAX (to_type, room->width * MAX_DESK_CODE_WIDTH)),
                  MIN (to_type, room->width / 2));
  return MAX (MIN (wanted, most), room->width * MIN_CODE_WIDTH);
}

static double
measure_code (const Metrics *m, double width)
{
  const GArray *code = m->room->needs->code;

  return count_all_rows (code, (width - get_code_width (m, 0) + 1) / m->advance) * m->line +
         code->len * CODE_LINE_GAP + CODE_ENDS +
         (m->room->needs->has_files ? m->style->tabs * m->em + TAB_BORDERS : 0);
}

static double
measure_console (const Metrics *m, double width)
{
  const GArray *lines = m->room->needs->console;
  double rows = count_all_rows (lines, (width - CONSOLE_SIDES * m->em) / m->advance);

  return MAX (rows, MIN_CONSOLE_LINES) * m->line +
         MAX (lines->len, MIN_CONSOLE_LINES) * (ceil (m->style->console_padding * m->em) + 2);
}

static double
measure_tab (const Metrics *m, double width)
{
  const CirRoomNeeds *needs = m->room->needs;
  double columns = width / (CHANGE_SIZE * m->advance) - 3;
  double rows = MIN (needs->n_changes, CIR_PAGE_VIEW_MAX_CHANGES) *
                MIN (count_rows (needs->change, columns), 2);

  if (m->room->tab == CIR_TAB_VARIABLES)
    return MAX (count_all_rows (needs->variables, (width - VARIABLE_SIDES * m->em) / m->advance) *
                        m->line +
                    needs->variables->len * VARIABLE_PADDING * m->em,
                MIN_TAB_HEIGHT * m->em);
  if (m->room->tab != CIR_TAB_PAGE)
    return WHY_HEIGHT * m->em;
  return MAX (needs->page + 0.3 + (rows > 0 ? (rows + 1.6) * CIR_LEADING * CHANGE_SIZE : 0),
              MIN_TAB_HEIGHT) *
         m->em;
}

/* The console goes beside another tab only where @spare is too little for it to go under. */
static void
plan_outputs (CirRoomPlan *self, const Metrics *m, double spare)
{
  double width = self->code_width;
  double console = measure_console (m, width);
  double tabs = m->style->tabs * m->em + TAB_BORDERS;
  double tab = measure_tab (m, width);
  double side =
      CLAMP ((find_longest (m->room->needs->console) + 1) * m->advance + CONSOLE_SIDES * m->em,
             width * MIN_CODE_WIDTH, width * MAX_CONSOLE_BESIDE);
  double beside = MAX (measure_console (m, side), measure_tab (m, width - side));

  self->console_beside = tabs + tab + console > spare && beside < tab + console &&
                         width - side >= MIN_TAB_WIDTH * m->em;
  self->console_share = self->console_beside ? side / width : console / (console + tab);
  if (m->room->tab == CIR_TAB_CONSOLE)
    self->outputs_height = tabs + console;
  else if (!m->room->has_console)
    self->outputs_height = tabs + tab;
  else
    self->outputs_height = tabs + (self->console_beside ? beside : tab + console);
}

static gboolean
is_note_cramped (const Metrics *m, double width)
{
  return m->room->has_note && width < m->style->note_width * m->em;
}

static double
measure_note (const Metrics *m, double width)
{
  double size = m->style->note_size * m->em;
  double inner = (width - 2 * NOTE_MARGIN - NOTE_SIDES * m->em) / size;

  if (!m->room->has_note)
    return 0;
  return count_prose_rows (m->room->needs->note, inner) * ceil (CIR_LEADING * size) +
         m->style->note_heading * m->em * (is_note_cramped (m, width) ? 1.5 : 1) + NOTE_MARGIN;
}

static double
measure_narration (const Metrics *m)
{
  double size = m->style->narration_size * m->em;
  double rows = count_prose_rows (m->room->needs->sentence,
                                  (m->room->width - NARRATION_SIDES * m->em) / size);

  /* On a desk, the odd long sentence is better made smaller than given room all the time. */
  return CLAMP (m->room->projector ? rows : floor (rows * 0.8), 2, MAX_NARRATION_LINES) *
         ceil (CIR_LEADING * size);
}

/* Returns: the height that is missing, each part's counted by how much it would be missed */
static double
try_plan (CirRoomPlan *self, const Metrics *m)
{
  const CirRoom *room = m->room;
  CirSceneOptions scene = room->scene;
  double left =
      room->height - ROUNDING - (room->has_run ? self->narration_height + 0.5 * m->em + 2 : 0);
  double right = left;

  scene.em = m->em;
  scene.width = room->width - self->code_width - 1;
  if (self->note_above_code)
    left -= measure_note (m, self->code_width);
  else
    right -= measure_note (m, scene.width);
  if (room->has_run)
    plan_outputs (self, m, left - self->code_height);

  return is_note_cramped (m, self->note_above_code ? self->code_width : scene.width) * m->em +
         3 * MAX (0, cir_scene_measure (&scene, CIR_FIT_WHOLE) - right) +
         (room->first_class ? 6 : 1.5) * MAX (0, self->code_height + self->outputs_height - left) +
         0.2 * MAX (0, cir_scene_measure (&scene, CIR_FIT_AMPLE) - right);
}

/* Returns: whether all is shown, with no line of code wrapped and the stage wide enough */
static gboolean
make_plan (CirRoomPlan *self, const CirRoom *room, int text)
{
  Metrics m = measure_font (room, text);
  CirSceneOptions scene = room->scene;
  CirRoomPlan other;
  double missing, other_missing;

  *self = (CirRoomPlan){
    .text = text,
    .code_width = choose_code_width (&m),
    .narration_height = measure_narration (&m),
  };
  self->code_height = measure_code (&m, self->code_width);
  other = *self;
  other.note_above_code = TRUE;
  missing = try_plan (self, &m);
  other_missing = try_plan (&other, &m);
  if (room->has_note && other_missing < missing)
    *self = other;
  scene.em = text;
  scene.width = room->width - self->code_width - 1;
  return MIN (missing, other_missing) == 0 && !cir_scene_is_cramped (&scene) &&
         self->code_width >= get_code_width (&m, find_longest (room->needs->code));
}

int
cir_room_choose_text (const CirRoom *room, int least, int most)
{
  CirRoomPlan plan;

  while (most > least && !make_plan (&plan, room, most))
    most--;
  return MAX (most, least);
}

CirRoomPlan
cir_room_plan (const CirRoom *room, int text)
{
  CirRoomPlan plan;

  make_plan (&plan, room, text);
  return plan;
}

double
cir_room_plan_split (const CirRoomPlan *self, double height)
{
  double spare = height - self->code_height - self->outputs_height;

  /* The code follows its running line, so it is the one that does better with scrolling. */
  if (spare < 0)
    return MAX (height - MIN (self->outputs_height, height * MAX_CROWDED_OUTPUTS),
                self->code_height + spare);
  return MAX (self->code_height, MIN (self->code_height + spare / 2, height * (1 - MIN_OUTPUTS)));
}
