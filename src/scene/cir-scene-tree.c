/* The shelf as a tree of who waits for whom: a row for each promise, with the box that is to settle
 * it and what that box waits for. */
#include "config.h"

#include "scene/cir-shelf.h"

#include <glib/gi18n.h>
#include <math.h>

#include "scheduler/cir-calls.h"
#include "scheduler/cir-names.h"

#define INDENT 1.3
#define MAX_INDENT_SHARE 0.2
#define ROOMY_WIDTH 42 /* from which the words are as large as a box's title */
#define MAX_NAME_SHARE 0.55
#define TOLD_WIDTH 16 /* this and the next are what a long box leaves for the words after it */
#define UNTOLD_WIDTH 6
#define MAX_VALUE_CHARS 40

typedef struct
{
  CirSceneBuilder *builder;
  const CirHistory *history;
  CirStringPool *pool;
  gboolean is_brief;
} Words;

static const char *
escape (const Words *words, const char *text)
{
  return cir_string_pool_take (words->pool, g_markup_escape_text (text, -1));
}

/* Takes @name. */
static const char *
mark_code (const Words *words, char *name)
{
  return cir_string_pool_printf (words->pool,
                                 "<span face='" CIR_CODE_FAMILY "' weight='bold'>%s</span>",
                                 escape (words, cir_string_pool_take (words->pool, name)));
}

static const char *
tint (const Words *words, CirHue hue, const char *text)
{
  return cir_string_pool_printf (words->pool, "<span foreground='#%06x'>%s</span>",
                                 words->builder->palette->hues[hue].text, escape (words, text));
}

static const char *
describe_result (const Words *words, guint settled)
{
  const CirTransition *t = cir_history_at (words->history, settled);
  gboolean is_good = t->state == CIR_STATE_FULFILLED;
  const char *value = cir_string_pool_take (
      words->pool, cir_text_shorten (t->text != NULL ? t->text : "undefined", MAX_VALUE_CHARS));

  if (!words->is_brief)
    value =
        cir_string_pool_printf (words->pool, "%s: %s", cir_promise_name_state (t->state), value);
  return tint (words, is_good ? CIR_HUE_API : CIR_HUE_ERROR,
               cir_string_pool_printf (words->pool, "%s %s", is_good ? "✓" : "✗", value));
}

static const char *
describe_wait (const Words *words, const CirTransition *box)
{
  const char *left =
      cir_string_pool_time (words->pool, ceil (MAX (0, box->due - words->builder->options->clock)));

  if (!box->timed)
    return _ ("waiting");
  if (words->is_brief)
    return left;
  if (cir_origin_is_timer (box->origin))
    /* Translators: this and the next are what a promise waits for; %s is such as "70 ms". */
    return cir_string_pool_printf (words->pool, _ ("timer, %s left"), left);
  return cir_string_pool_printf (
      words->pool, box->origin == CIR_ORIGIN_NETWORK ? _ ("request, %s left") : _ ("%s left"),
      left);
}

/* Returns: (nullable): where the box is that is to settle a promise, unless it is parked */
static const char *
describe_place (const Words *words, const CirTransition *box)
{
  CirPlace place = cir_place_after (box);

  if (place == CIR_PLACE_STACK)
    return tint (words, CIR_HUE_STACK, _ ("running"));
  if (place != CIR_PLACE_QUEUE)
    return NULL;
  if (words->is_brief || box->queue != CIR_QUEUE_MICROTASK)
    return tint (words, cir_queue_get_hue (box->queue), _ ("queued"));
  return tint (words, CIR_HUE_MICROTASK, _ ("in the microtask queue"));
}

static const char *
describe_outlook (const Words *words, const CirOutlook *outlook)
{
  const CirTransition *box = cir_history_at (words->history, outlook->box);
  const CirTransition *end = cir_scheduler_get_end (words->builder->scheduler);
  const char *place = describe_place (words, box);
  const char *more = NULL;

  if (outlook->settled != 0)
    return describe_result (words, outlook->settled);
  if (place != NULL)
    return place;
  if (outlook->inputs > 0)
    /* Translators: how many inputs of Promise.all have settled. */
    more = cir_string_pool_printf (words->pool, C_ ("inputs", "%u of %u"), outlook->inputs_settled,
                                   outlook->inputs);
  else if (box->kind == CIR_KIND_API_START)
    more = describe_wait (words, box);
  else if (end != NULL && end->reason == CIR_REASON_IDLE)
    /* Translators: said of a promise when the run is over. */
    return tint (words, CIR_HUE_ERROR,
                 cir_string_pool_printf (words->pool, "○ %s", _ ("never settled")));

  if (more == NULL || !words->is_brief)
    more =
        cir_string_pool_printf (words->pool, "%s%s%s", cir_promise_name_state (CIR_STATE_PENDING),
                                more != NULL ? " · " : "", more != NULL ? more : "");
  return tint (words, CIR_HUE_WAIT, cir_string_pool_printf (words->pool, "○ %s", more));
}

/* Returns: the markup that follows the name or the box */
static const char *
describe_row (const Words *words, const CirWaitRow *row)
{
  const CirTransition *box = cir_history_at (words->history, row->own.box);
  const CirPromiseRecord *waker = cir_history_get_promise (words->history, box->promise);
  const char *own = describe_outlook (words, &row->own);
  const char *awaited;

  if (box->kind == CIR_KIND_ENQUEUE && waker != NULL && box->state != CIR_STATE_NONE &&
      !words->is_brief)
    return cir_string_pool_printf (
        words->pool, "%s · %s %s", own,
        mark_code (words, cir_name_dup_awaited (words->history, box->promise)),
        describe_result (words, waker->settled));
  if (row->awaited.id == 0)
    return own;

  awaited = mark_code (words, cir_name_dup_awaited (words->history, row->awaited.id));
  if (row->is_told)
    awaited = cir_string_pool_printf (words->pool, "%s %s", awaited,
                                      describe_outlook (words, &row->awaited));
  if (words->is_brief)
    return cir_string_pool_printf (words->pool, "→ %s", awaited);
  return cir_string_pool_printf (
      words->pool, box->origin == CIR_ORIGIN_AWAIT ? _ ("awaits %s") : _ ("waits for %s"), awaited);
}

/* Returns: (nullable): the promise's name, unless its box says as much */
static char *
dup_title (const Words *words, const CirWaitRow *row)
{
  const CirTransition *box = cir_history_at (words->history, row->own.box);
  guint namesake = cir_history_find_namesake (words->history, row->own.id);
  g_autoptr (CirPromise) promise = NULL;

  if (row->awaited.id != 0 &&
      (namesake == 0 || box->origin == CIR_ORIGIN_AWAIT || words->builder->scene->narrow))
    return NULL;
  if (row->own.id == 0)
    return cir_name_dup (words->history, box);
  if (row->own.inputs > 0)
    return cir_name_dup_awaited (words->history, row->own.id);
  promise = cir_promise_new (words->history->trace, row->own.id,
                             cir_scheduler_get_position (words->builder->scheduler));
  return g_strdup (cir_promise_get_label (promise));
}

static double
get_indent (CirSceneBuilder *self, guint depth, double width)
{
  double step = INDENT * self->em;

  return MIN (depth, floor (MAX_INDENT_SHARE * width / step)) * step;
}

/* Returns: whether a later child hangs from the same parent */
static gboolean
has_sibling_below (GArray *rows, guint number)
{
  guint depth = g_array_index (rows, CirWaitRow, number).depth;

  while (++number < rows->len && g_array_index (rows, CirWaitRow, number).depth > depth)
    ;
  return number < rows->len && g_array_index (rows, CirWaitRow, number).depth == depth;
}

static void
draw_guides (CirSceneBuilder *self, CirItem *item, GArray *rows, guint number)
{
  const CirWaitRow *row = &g_array_index (rows, CirWaitRow, number);
  CirColor color = self->palette->hues[CIR_HUE_WAIT].fill;
  double stroke = MAX (1, round (self->stroke));
  double middle = round (item->rect.height / 2);
  double last = G_MAXDOUBLE;

  for (const CirWaitRow *at = row; at->parent != 0;
       at = &g_array_index (rows, CirWaitRow, at->parent - 1))
    {
      double x = round (get_indent (self, at->depth, item->rect.width) - 0.6 * self->em);

      if (x == last || x < 0)
        continue;
      last = x;
      if (has_sibling_below (rows, at - &g_array_index (rows, CirWaitRow, 0)))
        cir_drawing_fill (item->drawing, (CirRect){ x, 0, stroke, item->rect.height }, 0, color);
      if (at != row)
        continue;
      cir_drawing_fill (item->drawing, (CirRect){ x, 0, stroke, middle }, 0, color);
      cir_drawing_fill (item->drawing, (CirRect){ x, middle, 0.45 * self->em, stroke }, 0, color);
    }
}

static void
draw_status (Words *words, CirItem *item, const CirWaitRow *row, double x, const char *name)
{
  CirSceneBuilder *self = words->builder;
  double size = item->rect.width >= ROOMY_WIDTH * self->em ? self->em : self->small;
  double room = item->rect.width - x;
  const char *markup = describe_row (words, row);
  CirText text = cir_typesetter_wrap (self->typesetter, markup, CIR_FONT_MARKUP, size, room, 1);

  item->name = g_strdup_printf ("%s %s", name, pango_layout_get_text (text.layout));
  words->is_brief = TRUE;
  if (text.cut)
    text = cir_typesetter_squeeze (self->typesetter, describe_row (words, row), CIR_FONT_MARKUP,
                                   size, 0.9 * self->small, room);
  if (text.width <= room)
    cir_drawing_text (item->drawing, text, x, (item->rect.height - text.height) / 2,
                      self->palette->text);
}

void
cir_build_tree_row (CirSceneBuilder *self, GArray *rows, guint number, CirRect rect)
{
  const CirHistory *history = cir_history_get (cir_scheduler_get_trace (self->scheduler));
  const CirWaitRow *row = &g_array_index (rows, CirWaitRow, number);
  const CirPromiseRecord *promise = cir_history_get_promise (history, row->own.id);
  guint subject = promise != NULL ? promise->made : row->own.box;
  g_autoptr (CirStringPool) pool = cir_string_pool_new ();
  Words words = { self, history, pool, FALSE };
  CirItem *item = cir_item_new (CIR_ROLE_PROMISE, cir_history_at (history, subject)->id,
                                CIR_ZONE_PROMISES, rect);
  double height = item->rect.height;
  double x = get_indent (self, row->depth, item->rect.width);
  double gap = 0.4 * self->em;
  CirItem *chip = NULL;

  item->title = dup_title (&words, row);
  item->range = cir_history_at (history, subject)->range;
  item->index = MAX (subject, row->own.settled);
  draw_guides (self, item, rows, number);
  x += cir_draw_tag (self, item->drawing, cir_calls_find_tag (history, subject), x, height / 2);

  if (item->title != NULL)
    {
      CirText title =
          cir_typesetter_squeeze (self->typesetter, item->title, CIR_FONT_CODE | CIR_FONT_BOLD,
                                  self->em, self->small, MAX_NAME_SHARE * (item->rect.width - x));

      cir_drawing_text (item->drawing, title, x + gap, (height - title.height) / 2,
                        self->palette->text);
      x += title.width + 2.4 * gap;
    }
  if (row->awaited.id != 0)
    {
      g_autoptr (CirBox) box = cir_box_new (history->trace, row->own.box);
      double room = (row->is_told ? TOLD_WIDTH : UNTOLD_WIDTH) * self->em;

      chip =
          cir_build_chip (self, box, MAX ((item->rect.width - x) / 2, item->rect.width - x - room),
                          height - 2 * ceil (self->stroke));
      chip->rect.x = round (item->rect.x + x);
      chip->rect.y = item->rect.y + ceil (self->stroke);
      x += chip->rect.width + gap;
      if (item->title == NULL)
        item->title = g_strdup (chip->title);
    }
  draw_status (&words, item, row, x, item->title);

  g_ptr_array_add (self->scene->items, item);
  if (chip != NULL)
    g_ptr_array_add (self->scene->items, chip);
}

/* Settled rows give way first, since their parent counts them. Once the run is over, only what
 * still waits is news. */
static GArray *
list_candidates (GArray *rows, guint room, gboolean is_over, guint *focus)
{
  GArray *numbers = g_array_sized_new (FALSE, FALSE, sizeof (guint), rows->len);
  guint excess = rows->len - MIN (rows->len, room);
  guint latest = 0;

  for (guint i = 0; i < rows->len && !is_over; i++)
    if (g_array_index (rows, CirWaitRow, i).change >
        g_array_index (rows, CirWaitRow, latest).change)
      latest = i;
  for (guint i = 0; i < rows->len; i++)
    {
      if (i == latest)
        *focus = numbers->len;
      if (i != latest && excess > 0 && g_array_index (rows, CirWaitRow, i).own.settled != 0)
        excess--;
      else
        g_array_append_val (numbers, i);
    }
  return numbers;
}

/* Returns: the rows to show: a page that has the latest change, under the root that it hangs from
 */
static GArray *
choose_rows (GArray *rows, guint room, gboolean is_over)
{
  guint focus = 0;
  GArray *numbers = list_candidates (rows, room, is_over, &focus);
  guint page = MAX (room - 1, 1);
  guint first, root;

  if (numbers->len <= room || focus < room)
    return g_array_set_size (numbers, MIN (numbers->len, room));

  first = MIN (1 + (focus - 1) / page * page, numbers->len - page);
  root = g_array_index (numbers, guint, first - 1);
  for (guint above = g_array_index (rows, CirWaitRow, g_array_index (numbers, guint, first)).parent;
       above != 0; above = g_array_index (rows, CirWaitRow, root).parent)
    root = above - 1;
  g_array_set_size (g_array_remove_range (numbers, 0, first), page);
  return room > 1 ? g_array_prepend_val (numbers, root) : numbers;
}

guint
cir_build_tree (CirSceneBuilder *self, CirRect area)
{
  g_autoptr (GArray) rows =
      cir_wait_tree_new (cir_history_get (cir_scheduler_get_trace (self->scheduler)),
                         cir_scheduler_get_position (self->scheduler));
  double pitch = floor (CIR_TREE_ROW_HEIGHT * self->em);
  g_autoptr (GArray) chosen = choose_rows (rows, (guint) MAX (1, area.height / pitch),
                                           cir_scheduler_get_end (self->scheduler) != NULL);

  for (guint i = 0; i < chosen->len; i++)
    cir_build_tree_row (self, rows, g_array_index (chosen, guint, i),
                        (CirRect){ area.x, area.y + i * pitch, area.width, pitch });
  return rows->len - chosen->len;
}
