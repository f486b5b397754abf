#include "widgets/stage/cir-shelf-input.h"

#include <math.h>

#define BUTTON_ZOOM 2.0
#define WHEEL_ZOOM 1.3
#define WHEEL_PAN 0.1 /* of what the axis shows */

/* The time @anchor stays where it is. */
static void
zoom (CirShelfView *shelf, const CirAxis *axis, double factor, double anchor)
{
  double span = MAX (axis->span / factor, CIR_MIN_SPAN);

  anchor = CLAMP (anchor, axis->from, axis->from + axis->span);
  if (span >= axis->extent)
    cir_shelf_view_set_axis (shelf, 0, 0);
  else
    cir_shelf_view_set_axis (shelf, anchor - (anchor - axis->from) * span / axis->span, span);
}

static void
press (CirView *view, const CirScene *scene, CirShelfControl control)
{
  CirShelfView *shelf = cir_view_get_shelf (view);
  double clock = cir_player_get_clock (cir_session_get_player (cir_view_get_session (view)));

  switch (control)
    {
    case CIR_SHELF_PROMISES:
    case CIR_SHELF_TIME:
      cir_shelf_view_set_time (shelf, control == CIR_SHELF_TIME);
      break;
    case CIR_SHELF_ZOOM_OUT:
    case CIR_SHELF_ZOOM_IN:
      zoom (shelf, &scene->axis, control == CIR_SHELF_ZOOM_IN ? BUTTON_ZOOM : 1 / BUTTON_ZOOM,
            clock);
      break;
    case CIR_SHELF_PIN:
      cir_shelf_view_pin (shelf, cir_shelf_view_get_state (shelf).pinned != NULL
                                     ? 0
                                     : cir_view_get_revealed (view));
      break;
    }
}

/* Returns: the first bar that begins after @position or, past the last, the first of all */
static guint
find_next (const CirItem *lane, guint position)
{
  for (guint i = 0; i < lane->targets->len; i++)
    if (g_array_index (lane->targets, CirTarget, i).index >= position)
      return g_array_index (lane->targets, CirTarget, i).index;
  return lane->targets->len > 0 ? g_array_index (lane->targets, CirTarget, 0).index : 0;
}

void
cir_shelf_activate (CirView *view, const CirScene *scene, CirStageItem *child)
{
  CirSession *session = cir_view_get_session (view);
  const CirItem *item = cir_stage_item_get_item (child);
  const CirTarget *target = cir_stage_item_get_clicked (child);
  guint index;

  if (item->role == CIR_ROLE_CONTROL)
    {
      press (view, scene, item->id);
      return;
    }
  index = target != NULL
              ? target->index
              : find_next (item, cir_scheduler_get_position (cir_session_get_scheduler (session)));
  if (index != 0)
    cir_player_show (cir_session_get_player (session), index);
}

void
cir_shelf_scroll (CirView *view,
                  const CirScene *scene,
                  CirStageItem *child,
                  double dx,
                  double dy,
                  GdkModifierType modifiers)
{
  CirShelfView *shelf = cir_view_get_shelf (view);
  const CirAxis *axis = &scene->axis;
  double share = (cir_stage_item_get_pointer_x (child) - axis->x) / axis->width;
  double across = modifiers & GDK_SHIFT_MASK ? dx + dy : dx;

  if (modifiers & GDK_CONTROL_MASK)
    zoom (shelf, axis, pow (WHEEL_ZOOM, -dy), axis->from + share * axis->span);
  else if (across != 0 && axis->span < axis->extent)
    cir_shelf_view_set_axis (shelf, axis->from + across * WHEEL_PAN * axis->span, axis->span);
  else if (across == 0)
    cir_shelf_view_set_first_row (shelf, (guint) MAX (1, scene->first_lane + round (dy)));
}
