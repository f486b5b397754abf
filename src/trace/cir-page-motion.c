/* An element's CSS values, as its transitions and animations change them. */
#include <math.h>
#include <string.h>

#include "trace/cir-page.h"

static double
bezier (double first, double second, double t)
{
  return 3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t;
}

static double
ease (const double points[4], double progress)
{
  double t = 0.5;

  if (!(progress > 0 && progress < 1))
    return progress >= 1 ? 1 : 0;

  for (int halvings = 2; halvings < 20; halvings++)
    t += ldexp (bezier (points[0], points[2], t) < progress ? 1 : -1, -halvings);
  return bezier (points[1], points[3], t);
}

static double
progress_of (const CirMotion *motion, double clock)
{
  double rounds = (clock - motion->start) / motion->duration;
  double bounded = CLAMP (rounds, 0, motion->iterations);
  double round = MIN (floor (bounded), ceil (motion->iterations) - 1);
  gboolean turned = motion->alternate && fmod (round, 2) == 1;

  return motion->reverse != turned ? 1 - (bounded - round) : bounded - round;
}

static void
play (const CirMotion *motion, double clock, double *numbers)
{
  double progress = progress_of (motion, clock);
  const CirKeyframe *last = &g_array_index (motion->frames, CirKeyframe, motion->frames->len - 1);
  const CirKeyframe *to = &g_array_index (motion->frames, CirKeyframe, 1);
  const CirKeyframe *from;
  double share;

  while (to < last && to->offset < progress)
    to++;
  from = to - 1;

  share = ease (motion->easing, (progress - from->offset) / (to->offset - from->offset));
  for (guint i = 0; i < CIR_PAGE_MAX_NUMBERS; i++)
    numbers[i] = from->numbers[i] + (to->numbers[i] - from->numbers[i]) * share;
}

gboolean
cir_element_get_value (const CirElement *self,
                       CirCssProperty property,
                       CirPageTime time,
                       double numbers[CIR_PAGE_MAX_NUMBERS])
{
  gboolean composited = property == CIR_CSS_TRANSFORM || property == CIR_CSS_OPACITY;

  for (guint i = self->motions->len; i > 0; i--)
    {
      const CirMotion *motion = &g_array_index (self->motions, CirMotion, i - 1);

      if (motion->property != property)
        continue;
      play (motion, composited ? time.compositor : time.thread, numbers);
      return TRUE;
    }

  for (guint i = 0; i < self->values->len; i++)
    {
      const CirCssValue *value = &g_array_index (self->values, CirCssValue, i);

      if (value->property != property)
        continue;
      memcpy (numbers, value->numbers, sizeof value->numbers);
      return TRUE;
    }
  return FALSE;
}
