#include "config.h"

#include "widgets/stage/cir-timeline-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "scheduler/cir-box.h"
#include "scheduler/cir-names.h"
#include "scheduler/cir-segments.h"
#include "scheduler/cir-text.h"

#define MIN_WIDTH 3
#define MIN_WIDTH_FOR_GAP 8
#define GAP 2
#define TRACK_THICKNESS 1
#define TEXT_SIZE 0.6 /* of the bar's height */

/* Each kind has a height of its own too, so that colour is not all that tells them apart. */
static const struct
{
  CirHue hue;
  double height;
} looks[] = {
  [CIR_SEGMENT_SCRIPT] = { CIR_HUE_STACK, 1 },
  [CIR_SEGMENT_TASK] = { CIR_HUE_TASK, 1 },
  [CIR_SEGMENT_MICROTASK] = { CIR_HUE_MICROTASK, 0.75 },
  [CIR_SEGMENT_TICK] = { CIR_HUE_TICK, 0.6 },
  [CIR_SEGMENT_RENDER] = { CIR_HUE_RENDER, 0.45 },
  [CIR_SEGMENT_WAIT] = { CIR_HUE_WAIT, 0.18 },
};

typedef struct
{
  CirTrace *trace;
  const CirPalette *palette;
  CirTypesetter *typesetter;
  CirDrawing *drawing;
} Bar;

static gboolean
try_label (const Bar *bar, const char *label, CirRect rect, double size)
{
  CirText text = cir_typesetter_line (bar->typesetter, label, CIR_FONT_BOLD, size);

  if (text.width + size / 2 > rect.width)
    return FALSE;
  cir_drawing_center (bar->drawing, text, rect, bar->palette->on_fill);
  return TRUE;
}

static void
draw_title (const Bar *bar, const char *title, CirRect rect, double size)
{
  if (!try_label (bar, title, rect, size) && rect.width > 4 * size)
    cir_drawing_center (
        bar->drawing,
        cir_typesetter_wrap (bar->typesetter, title, CIR_FONT_BOLD, size, rect.width - size / 2, 1),
        rect, bar->palette->on_fill);
}

static char *
dup_title (const Bar *bar, const CirSegment *segment)
{
  g_autoptr (CirBox) box = NULL;

  if (segment->kind == CIR_SEGMENT_SCRIPT && segment->thread != 0)
    return cir_name_dup_worker (segment->thread);
  if (segment->box == 0)
    return g_strdup (segment->kind == CIR_SEGMENT_SCRIPT ? "script" : "");
  box = cir_box_new (bar->trace, segment->box);
  return cir_box_dup_title (box);
}

/* A late timer says by how much, or where there is no room has a notch that invites a look. */
static void
draw_lateness (const Bar *bar, const char *title, double late, CirRect rect, double size)
{
  g_autofree char *time = cir_text_dup_time (late);
  /* Translators: on the timeline, a timer's callback and how late it ran, such as "20 ms". */
  g_autofree char *whole = g_strdup_printf (_ ("%s, %s late"), title, time);
  g_autofree char *brief = g_strconcat ("+", time, NULL);
  g_autofree char *number = g_strdup_printf ("+%.0f", late);

  if (!try_label (bar, whole, rect, size) && !try_label (bar, brief, rect, size) &&
      !try_label (bar, number, rect, size))
    cir_drawing_fill (bar->drawing, (CirRect){ rect.x, rect.y - 5, rect.width, 3 }, 0,
                      bar->palette->hues[CIR_HUE_ERROR].fill);
}

static void
draw_segment (const Bar *bar, const CirSegment *segment, CirRect rect)
{
  double size = TEXT_SIZE * rect.height;
  gboolean wide = rect.width >= MIN_WIDTH_FOR_GAP;
  g_autofree char *title = NULL;

  rect = cir_rect_inset (rect, wide ? GAP / 2.0 : 0,
                         rect.height * (1 - looks[segment->kind].height) / 2);
  cir_drawing_fill (bar->drawing, rect, wide ? size / 3 : 0,
                    bar->palette->hues[looks[segment->kind].hue].fill);

  title = rect.width > size ? dup_title (bar, segment) : NULL;
  if (segment->late >= 1)
    draw_lateness (bar, title != NULL ? title : "", segment->late, rect, size);
  else if (title != NULL && rect.height >= size)
    draw_title (bar, title, rect, MIN (size, rect.height * 0.8));
}

static void
draw_track (const Bar *bar, CirRect rect)
{
  cir_drawing_dashes (bar->drawing, cir_rect_inset (rect, MIN (GAP / 2.0, rect.width / 4), 0),
                      TEXT_SIZE * rect.height / 3, TRACK_THICKNESS,
                      bar->palette->hues[CIR_HUE_WAIT].fill);
}

/* Returns: the last step whose subject lies in @segment, which holds that of the step @first */
static guint
find_last_step (CirSteps *steps, const CirSegment *segment, guint first)
{
  guint last = cir_steps_find (steps, segment->end - 1);

  if (last > first && cir_steps_get_subject (steps, last) >= segment->end)
    last--;
  return MAX (first, last);
}

guint
cir_timeline_bar_find_segment (CirSteps *steps, guint step)
{
  return cir_segments_find (cir_steps_get_trace (steps), cir_steps_get_subject (steps, step));
}

CirDrawing *
cir_timeline_bar_draw (CirSteps *steps,
                       guint shown,
                       CirRect area,
                       const CirPalette *palette,
                       CirTypesetter *typesetter)
{
  Bar bar = { cir_steps_get_trace (steps), palette, typesetter, cir_drawing_new () };
  guint total = cir_segments_get_length (bar.trace) > 0 ? cir_steps_get_last (steps) : 0;
  double pitch = area.width / MAX (total, 1);

  cir_typesetter_trim (typesetter);
  shown = MIN (shown, total);
  if (shown < total)
    draw_track (&bar,
                (CirRect){ area.x + shown * pitch, area.y, (total - shown) * pitch, area.height });
  for (guint done = 0; done < shown && pitch > 0;)
    {
      CirSegment segment =
          cir_segments_get (bar.trace, cir_timeline_bar_find_segment (steps, done + 1));
      guint last = find_last_step (steps, &segment, done + 1);

      /* Where segments are too narrow to see, the first stands for those after it. */
      last = MIN (shown, MAX (last, done + (guint) ceil (MIN_WIDTH / pitch)));
      draw_segment (&bar, &segment,
                    (CirRect){ area.x + done * pitch, area.y, (last - done) * pitch, area.height });
      done = last;
    }
  return bar.drawing;
}
