/* The event loop: its phases as a strip or, for Node.js, a wheel; the clock; and, when it is open,
 * the loop as pseudocode. */
#include "config.h"

#include "scene/cir-scene-builder.h"

#include <glib/gi18n.h>

#define PADDING 0.7
#define CHIP_HEIGHT 1.75
#define CHIP_PADDING 0.6
#define DOT_SIZE 0.6
#define CODE_LINE_HEIGHT 1.25

/* The widths of a scene in which there is room for each. */
#define ONE_ROW_WIDTH 29
#define ONE_ROW_OF_DOTS_WIDTH 23
#define WHEEL_WIDTH 23

#define TITLE_ROW_HEIGHT 1.6

#define WHEEL_RADIUS 3.65
#define RIM_WIDTH 0.2
#define HUB_CHIP_HEIGHT 1.4

typedef struct
{
  CirPhase phase;
  const char *label;
  const char *short_label;
  const char *joint; /* what stands before it */
} Chip;

typedef struct
{
  CirPhase phase; /* in which it is lit */
  guint depth;
  const char *text;
} CodeLine;

typedef struct
{
  const Chip *chips;
  guint n_chips;
  const CodeLine *lines;
  guint n_lines;
} Loop;

/* From the most to the least room. The last two leave out, or make dots of, phases not under way.
 */
typedef enum
{
  FIT_LONG,
  FIT_SHORT,
  FIT_TIGHT,
  FIT_TURN_ONLY,
  FIT_DOTS,
} Fit;

typedef struct
{
  CirSceneBuilder *builder;
  const Loop *loop;
  CirItem *item;
  CirPhase phase;
  CirPhase outer; /* in Node.js, the phase that a drain or a wait is part of */
  CirRect title_row;
  CirRect chip_row;
} Strip;

static const Chip browser_chips[] = {
  { CIR_PHASE_TASK, N_ ("Run one task"), N_ ("Task"), NULL },
  { CIR_PHASE_MICROTASKS, N_ ("Drain microtasks"), N_ ("Microtasks"), "→" },
  { CIR_PHASE_RENDER, N_ ("Render"), N_ ("Render"), "→" },
  { CIR_PHASE_WAIT, N_ ("Wait"), N_ ("Wait"), "→" },
};

static const Chip node_chips[] = {
  { CIR_PHASE_MAIN, "script", "script", NULL },
  { CIR_PHASE_TIMERS, "timers", "timers", "→" },
  { CIR_PHASE_POLL, "poll", "poll", "→" },
  { CIR_PHASE_CHECK, "check", "check", "→" },
  { CIR_PHASE_CLOSE, "close", "close", "→" },
  { CIR_PHASE_EXIT, "exit", "exit", "→" },
  { CIR_PHASE_TICKS, "nextTick", "nextTick", "│" },
  { CIR_PHASE_MICROTASKS, "microtasks", "microtasks", "→" },
};

static const CodeLine browser_lines[] = {
  { CIR_PHASE_NONE, 0, "while (true) {" },
  { CIR_PHASE_TASK, 1, N_ ("if (a task waits) run the oldest, to its end") },
  { CIR_PHASE_MICROTASKS, 1, N_ ("while (a microtask waits) run the oldest") },
  { CIR_PHASE_RENDER, 1, N_ ("if (a frame is due) run its callbacks, then paint") },
  { CIR_PHASE_WAIT, 1, N_ ("if (there is nothing to do) wait") },
  { CIR_PHASE_NONE, 0, "}" },
};

static const CodeLine node_lines[] = {
  { CIR_PHASE_MAIN, 0, N_ ("run the script") },
  { CIR_PHASE_NONE, 0, N_ ("while (there is something to wait for) {") },
  { CIR_PHASE_TIMERS, 1, N_ ("timers: run those that are due") },
  { CIR_PHASE_POLL, 1, N_ ("poll: wait if idle, then run I/O callbacks") },
  { CIR_PHASE_CHECK, 1, N_ ("check: run setImmediate callbacks") },
  { CIR_PHASE_CLOSE, 1, N_ ("close: run close callbacks") },
  { CIR_PHASE_EXIT, 0, N_ ("} then exit") },
  { CIR_PHASE_TICKS, 0, N_ ("after the script and each callback: run every nextTick,") },
  { CIR_PHASE_MICROTASKS, 1, N_ ("then every microtask, until both queues are empty") },
};

static const Loop loops[] = {
  [CIR_RUNTIME_BROWSER] = { browser_chips, G_N_ELEMENTS (browser_chips), browser_lines,
                            G_N_ELEMENTS (browser_lines) },
  [CIR_RUNTIME_NODE] = { node_chips, G_N_ELEMENTS (node_chips), node_lines,
                         G_N_ELEMENTS (node_lines) },
};

static CirHue
get_hue (CirPhase phase)
{
  switch (phase)
    {
    case CIR_PHASE_MAIN:
      return CIR_HUE_STACK;
    case CIR_PHASE_MICROTASKS:
      return CIR_HUE_MICROTASK;
    case CIR_PHASE_TICKS:
      return CIR_HUE_TICK;
    case CIR_PHASE_RENDER:
      return CIR_HUE_RENDER;
    case CIR_PHASE_WAIT:
    case CIR_PHASE_EXIT:
      return CIR_HUE_WAIT;
    default:
      return CIR_HUE_TASK;
    }
}

static gboolean
is_drain (CirPhase phase)
{
  return phase == CIR_PHASE_TICKS || phase == CIR_PHASE_MICROTASKS;
}

static CirPhase
find_outer_phase (CirScheduler *scheduler)
{
  CirTrace *trace = cir_scheduler_get_trace (scheduler);

  for (guint position = cir_scheduler_get_position (scheduler); position > 0; position--)
    {
      const CirTransition *transition = cir_trace_get (trace, position - 1);

      if (transition->kind == CIR_KIND_PHASE && transition->thread == 0 &&
          !is_drain (transition->phase))
        return transition->phase == CIR_PHASE_WAIT ? CIR_PHASE_POLL : transition->phase;
    }
  return CIR_PHASE_MAIN;
}

static void
find_phases (Strip *strip)
{
  CirScheduler *scheduler = strip->builder->scheduler;
  const CirTransition *end = cir_scheduler_get_end (scheduler);

  if (strip->builder->options->concealed)
    return;

  strip->phase = cir_scheduler_get_phase (scheduler);
  if (strip->builder->options->runtime == CIR_RUNTIME_BROWSER)
    {
      if (end != NULL && end->reason == CIR_REASON_IDLE)
        strip->phase = CIR_PHASE_WAIT;
    }
  else if (strip->phase == CIR_PHASE_WAIT)
    strip->outer = CIR_PHASE_POLL;
  else if (is_drain (strip->phase))
    strip->outer = find_outer_phase (scheduler);
}

static gboolean
is_lit (const Strip *strip, CirPhase phase)
{
  return phase != CIR_PHASE_NONE &&
         (phase == strip->phase || (phase == strip->outer && strip->phase == CIR_PHASE_WAIT));
}

static gboolean
is_under_way (const Strip *strip, CirPhase phase)
{
  return phase == strip->phase || phase == strip->outer;
}

static gboolean
is_outside_turn (const Strip *strip, CirPhase phase)
{
  return strip->builder->options->runtime == CIR_RUNTIME_NODE &&
         (is_drain (phase) || phase == CIR_PHASE_MAIN || phase == CIR_PHASE_EXIT);
}

static const char *
get_label (const Strip *strip, const Chip *chip, Fit fit)
{
  if (chip->phase == CIR_PHASE_POLL && strip->phase == CIR_PHASE_WAIT)
    return _ ("poll: waiting");
  if (fit == FIT_DOTS && !is_under_way (strip, chip->phase))
    return NULL;
  if (strip->builder->options->runtime == CIR_RUNTIME_NODE)
    return chip->label;
  return fit != FIT_LONG ? _ (chip->short_label) : _ (chip->label);
}

static void
draw_chip (const Strip *strip, CirDrawing *drawing, const Chip *chip, CirText text, CirRect rect)
{
  const CirPalette *palette = strip->builder->palette;
  const CirShades *shades =
      &palette->hues[get_hue (is_lit (strip, chip->phase) ? strip->phase : chip->phase)];

  if (is_lit (strip, chip->phase))
    {
      cir_drawing_fill (drawing, rect, rect.height, shades->fill);
      cir_drawing_center (drawing, text, rect, palette->on_fill);
    }
  else if (chip->phase == strip->outer)
    {
      cir_drawing_outline (drawing, rect, rect.height, strip->builder->em / 8, shades->text);
      cir_drawing_center (drawing, text, rect, shades->text);
    }
  else
    {
      cir_drawing_fill (drawing, rect, rect.height, palette->chip);
      cir_drawing_center (drawing, text, rect, palette->dim_text);
    }
}

/* Returns: the x at which the chips end */
static double
draw_chips (const Strip *strip, CirDrawing *drawing, double x, Fit fit)
{
  CirSceneBuilder *builder = strip->builder;
  double em = builder->em;
  double middle = strip->chip_row.y + strip->chip_row.height / 2;

  for (guint i = 0; i < strip->loop->n_chips; i++)
    {
      const Chip *chip = &strip->loop->chips[i];
      const char *label = get_label (strip, chip, fit);
      CirRect rect = { x, middle - DOT_SIZE * em / 2, DOT_SIZE * em, DOT_SIZE * em };

      if (fit == FIT_TURN_ONLY && !is_under_way (strip, chip->phase) &&
          is_outside_turn (strip, chip->phase))
        continue;
      if (chip->joint != NULL && fit < FIT_TIGHT)
        {
          cir_drawing_center (
              drawing, cir_typesetter_line (builder->typesetter, chip->joint, 0, builder->small),
              (CirRect){ x, middle, 1.3 * em, 0 }, builder->palette->dim_text);
          rect.x += 1.3 * em;
        }
      else if (chip->joint != NULL)
        rect.x += em / 4;

      if (label == NULL)
        cir_drawing_fill (drawing, rect, em, builder->palette->hues[CIR_HUE_WAIT].edge);
      else
        {
          CirText text =
              cir_typesetter_line (builder->typesetter, label, CIR_FONT_BOLD,
                                   fit == FIT_TURN_ONLY ? builder->small * 0.9 : builder->small);
          double padding = (fit >= FIT_TIGHT ? CHIP_PADDING * 0.6 : CHIP_PADDING) * em;

          rect = (CirRect){ rect.x, middle - CHIP_HEIGHT * em / 2, text.width + 2 * padding,
                            CHIP_HEIGHT * em };
          draw_chip (strip, drawing, chip, text, rect);
        }
      x = rect.x + rect.width;
    }
  return x;
}

static void
draw_fitting_chips (const Strip *strip, double start, double end)
{
  g_autoptr (CirDrawing) trial = cir_drawing_new ();
  Fit fit = FIT_LONG;

  while (fit < FIT_DOTS && draw_chips (strip, trial, start, fit) > end)
    fit++;
  draw_chips (strip, strip->item->drawing, start, fit);
}

static const Chip *
find_chip (const Strip *strip, CirPhase phase)
{
  const Chip *chip = strip->loop->chips;

  while (chip->phase != phase)
    chip++;
  return chip;
}

/* The chip reaches from @x to the left, both ways or to the right, as @side is -1, 0 or 1.
 * Returns: where its far end is */
static double
place_chip (const Strip *strip, CirPhase phase, double x, double y, int side)
{
  CirSceneBuilder *builder = strip->builder;
  const Chip *chip = find_chip (strip, phase);
  CirText text = cir_typesetter_line (builder->typesetter, get_label (strip, chip, FIT_LONG),
                                      CIR_FONT_BOLD, builder->small);
  double width = text.width + (side == 0 ? 1.2 : 2) * CHIP_PADDING * builder->em;
  double height = (side == 0 ? HUB_CHIP_HEIGHT : CHIP_HEIGHT) * builder->em;
  CirRect rect = { x + (side - 1) * width / 2, y - height / 2, width, height };

  cir_drawing_fill (strip->item->drawing, rect, height, builder->palette->card);
  draw_chip (strip, strip->item->drawing, chip, text, rect);
  return x + side * width;
}

static void
place_sign (const Strip *strip, const char *sign, double x, double y, CirColor color)
{
  CirSceneBuilder *builder = strip->builder;

  cir_drawing_center (strip->item->drawing,
                      cir_typesetter_line (builder->typesetter, sign, CIR_FONT_TEXT, builder->em),
                      (CirRect){ x, y, 0, 0 }, color);
}

/* The turn goes clockwise from the top left, where the script leads into it. The two queues that
 * are drained after every callback, whatever the phase, are its hub. */
static void
draw_wheel (const Strip *strip)
{
  const CirPalette *palette = strip->builder->palette;
  CirColor rim = palette->hues[CIR_HUE_TASK].fill;
  double em = strip->builder->em;
  double x = strip->item->rect.width / 2 + 0.8 * em;
  double y = CIR_WHEEL_HEIGHT * em / 2;
  double outer = WHEEL_RADIUS * em;
  double radius = outer - RIM_WIDTH * em / 2;
  double down = radius * G_SQRT2 / 2;
  double across = down - CHIP_HEIGHT * em / 2;
  double entry, way_out;

  cir_drawing_outline (strip->item->drawing,
                       (CirRect){ x - outer, y - outer, 2 * outer, 2 * outer }, outer,
                       RIM_WIDTH * em, rim);
  place_sign (strip, "▶", x, y - radius, rim);
  place_sign (strip, "▼", x + radius, y, rim);
  place_sign (strip, "◀", x, y + radius, rim);
  place_sign (strip, "▲", x - radius, y, rim);

  entry = place_chip (strip, CIR_PHASE_TIMERS, x - across, y - down, -1);
  place_chip (strip, CIR_PHASE_POLL, x + across, y - down, 1);
  place_chip (strip, CIR_PHASE_CHECK, x + across, y + down, 1);
  way_out = place_chip (strip, CIR_PHASE_CLOSE, x - across, y + down, -1);
  place_chip (strip, CIR_PHASE_TICKS, x, y - (HUB_CHIP_HEIGHT / 2 + 0.08) * em, 0);
  place_chip (strip, CIR_PHASE_MICROTASKS, x, y + (HUB_CHIP_HEIGHT / 2 + 0.08) * em, 0);

  place_sign (strip, "→", entry - 0.65 * em, y - down, palette->dim_text);
  place_chip (strip, CIR_PHASE_MAIN, entry - 1.3 * em, y - down, -1);
  place_sign (strip, "←", way_out - 0.65 * em, y + down, palette->dim_text);
  place_chip (strip, CIR_PHASE_EXIT, way_out - 1.3 * em, y + down, -1);
}

static void
draw_code (const Strip *strip, GString *name)
{
  CirSceneBuilder *builder = strip->builder;
  const CirPalette *palette = builder->palette;
  CirDrawing *drawing = strip->item->drawing;
  double em = builder->em;
  CirRect row = { PADDING * em / 2, strip->chip_row.y + strip->chip_row.height,
                  strip->item->rect.width - PADDING * em, CODE_LINE_HEIGHT * em };

  for (guint i = 0; i < strip->loop->n_lines; i++, row.y += row.height)
    {
      const CodeLine *line = &strip->loop->lines[i];
      gboolean lit = is_lit (strip, line->phase);
      double indent = (1.3 + 1.2 * line->depth) * em;
      CirText text = cir_typesetter_squeeze (
          builder->typesetter, _ (line->text), lit ? CIR_FONT_CODE | CIR_FONT_BOLD : CIR_FONT_CODE,
          builder->small, builder->small / 2, row.width - indent);

      if (lit)
        {
          cir_drawing_fill (drawing, row, em / 4, palette->marked_code);
          cir_drawing_center (drawing, cir_typesetter_line (builder->typesetter, "▸", 0, em),
                              (CirRect){ row.x, row.y, 1.2 * em, row.height }, palette->text);
          g_string_append_printf (name, ", %s", _ (line->text));
        }
      cir_drawing_text (drawing, text, row.x + indent, row.y + (row.height - text.height) / 2,
                        lit ? palette->text : palette->dim_text);
    }
}

/* Returns: the x at which the title ends */
static double
draw_title (const Strip *strip)
{
  CirSceneBuilder *builder = strip->builder;
  const char *arrow = builder->options->loop_open ? "▾" : "▸";
  g_autofree char *label =
      g_strdup_printf ("%s %s", builder->options->interactive ? arrow : "⟳", _ ("Event Loop"));
  CirText title = cir_typesetter_line (builder->typesetter, label, CIR_FONT_BOLD, builder->em);
  CirRect rect = { PADDING * builder->em, strip->title_row.y, title.width,
                   strip->title_row.height };

  cir_drawing_center (strip->item->drawing, title, rect, builder->palette->text);
  return rect.x + rect.width;
}

/* Returns: the x at which its room starts, which is wide enough for the chips to stay still */
static double
draw_clock (const Strip *strip, GString *name)
{
  CirSceneBuilder *builder = strip->builder;
  g_autofree char *time =
      builder->options->concealed ? g_strdup ("? ms") : cir_text_dup_time (builder->options->clock);
  CirText clock =
      cir_typesetter_line (builder->typesetter, time, CIR_FONT_CODE | CIR_FONT_BOLD, builder->em);
  double end = strip->item->rect.width - PADDING * builder->em;

  cir_drawing_center (
      strip->item->drawing, clock,
      (CirRect){ end - clock.width, strip->title_row.y, clock.width, strip->title_row.height },
      builder->palette->text);
  g_string_append_printf (name, ", %s", time);
  return end - MAX (clock.width, 3.7 * builder->em);
}

void
cir_build_loop (CirSceneBuilder *self)
{
  GString *name = g_string_new (_ ("Event Loop"));
  double margin = CIR_GAP * self->em;
  double height =
      (self->loop_shape == CIR_LOOP_WHEEL ? CIR_WHEEL_HEIGHT : CIR_STRIP_HEIGHT) * self->em;
  double start, end;
  Strip strip = {
    .builder = self,
    .loop = &loops[self->options->runtime],
    .item = cir_build_panel (self, 0, CIR_ZONE_LOOP, self->scene->zones[CIR_ZONE_LOOP],
                             self->palette->card, self->palette->edge),
    .title_row = { .height = height },
    .chip_row = { .height = height },
  };

  find_phases (&strip);
  for (guint i = 0; i < strip.loop->n_chips; i++)
    if (is_lit (&strip, strip.loop->chips[i].phase))
      g_string_append_printf (name, ", %s", get_label (&strip, &strip.loop->chips[i], FIT_LONG));

  if (self->loop_shape == CIR_LOOP_TWO_ROWS)
    {
      strip.title_row = (CirRect){ .y = self->em / 5, .height = TITLE_ROW_HEIGHT * self->em };
      strip.chip_row.y = strip.title_row.height;
    }
  start = draw_title (&strip);
  end = draw_clock (&strip, name);
  if (self->loop_shape == CIR_LOOP_WHEEL)
    draw_wheel (&strip);
  else if (strip.chip_row.y > 0)
    draw_fitting_chips (&strip, margin, strip.item->rect.width - margin / 2);
  else
    draw_fitting_chips (&strip, start + margin, end - margin);
  if (self->options->loop_open)
    draw_code (&strip, name);
  strip.item->name = g_string_free (name, FALSE);
}

CirLoopShape
cir_loop_choose_shape (const CirSceneOptions *options, CirFit fit)
{
  gboolean node = options->runtime == CIR_RUNTIME_NODE;
  double width = options->width / options->em;
  /* A run with a band is about that band more than about the phases. */
  gboolean has_bands = options->demand.workers + options->demand.seats + options->demand.sides > 0;

  if (node && fit > (has_bands ? CIR_FIT_WHOLE : CIR_FIT_LEAST) && width >= WHEEL_WIDTH)
    return CIR_LOOP_WHEEL;
  return width >= (node || fit == CIR_FIT_AMPLE ? ONE_ROW_WIDTH : ONE_ROW_OF_DOTS_WIDTH)
             ? CIR_LOOP_ROW
             : CIR_LOOP_TWO_ROWS;
}

double
cir_loop_get_height (const CirSceneOptions *options, CirLoopShape shape)
{
  double code = loops[options->runtime].n_lines * CODE_LINE_HEIGHT + CIR_GAP;

  return (shape == CIR_LOOP_WHEEL ? CIR_WHEEL_HEIGHT : CIR_STRIP_HEIGHT) +
         (shape == CIR_LOOP_TWO_ROWS ? TITLE_ROW_HEIGHT : 0) + (options->loop_open ? code : 0);
}
