/* Fits lists of boxes under a column's title: first by slimming them, then by showing their ends.
 */
#include "scene/cir-scene-builder.h"

#include <math.h>

#define MAX_GROUPS CIR_N_QUEUES
#define CAPTION_HEIGHT 1.1
#define BAR_HEIGHT 0.6
#define BOX_PADDING 0.5

typedef struct
{
  CirSceneBuilder *builder;
  CirZone zone;
  CirRect area;
  const CirGroup *groups;
  guint n_groups;
  guint counts[MAX_GROUPS];
} Pane;

typedef enum
{
  HEADINGS_ALL,
  HEADINGS_IN_USE,
  HEADINGS_NONE,
} Headings;

typedef struct
{
  CirDensity density;
  Headings headings;
  guint shown[MAX_GROUPS];
} Plan;

static gboolean
has_heading (const Pane *pane, const Plan *plan, guint group)
{
  return pane->groups[group].heading != NULL &&
         (plan->headings == HEADINGS_ALL ||
          (plan->headings == HEADINGS_IN_USE && pane->counts[group] > 0));
}

/* Exact for slim boxes; for the others, the least that they can take. */
static gboolean
may_fit (const Pane *pane, const Plan *plan)
{
  double em = pane->builder->em;
  double gap = round (CIR_ROW_GAP * em);
  double box = plan->density >= CIR_DENSITY_BARE ? CIR_SLIM_BOX_HEIGHT : CIR_FULL_BOX_HEIGHT;
  double height = -gap;

  for (guint i = 0; i < pane->n_groups; i++)
    {
      guint notes = has_heading (pane, plan, i) + (plan->shown[i] < pane->counts[i]);

      height +=
          plan->shown[i] * (round (box * em) + gap) + notes * (round (CIR_NOTE_HEIGHT * em) + gap);
    }
  return height <= pane->area.height;
}

static CirItem *
build_heading (const Pane *pane, const CirGroup *group, CirRect rect)
{
  CirSceneBuilder *builder = pane->builder;
  const CirShades *shades = &builder->palette->hues[group->hue];
  CirItem *item = cir_item_new (CIR_ROLE_HEADING, group->spot.queue, pane->zone, rect);
  CirText text = cir_typesetter_squeeze (builder->typesetter, group->heading, CIR_FONT_BOLD,
                                         builder->small, builder->small * 0.8, rect.width);
  double start = text.width + builder->em / 2;

  item->name = g_strdup (group->heading);
  cir_drawing_text (item->drawing, text, 0, (rect.height - text.height) / 2, shades->text);
  cir_drawing_fill (item->drawing, (CirRect){ start, rect.height / 2, rect.width - start, 1 }, 0,
                    shades->edge);
  return item;
}

static gboolean
is_stack (const Pane *pane)
{
  return pane->groups[0].spot.place == CIR_PLACE_STACK;
}

/* The stack is read from its top, and the other lists from their oldest box. */
static void
build_group (const Pane *pane, const Plan *plan, guint index, GPtrArray *rows)
{
  const CirGroup *group = &pane->groups[index];
  CirRect note = { 0, 0, pane->area.width, round (CIR_NOTE_HEIGHT * pane->builder->em) };

  guint count = pane->counts[index];
  guint hidden = count - plan->shown[index];
  guint head = (plan->shown[index] + 1) / 2;

  if (has_heading (pane, plan, index))
    g_ptr_array_add (rows, build_heading (pane, group, note));

  for (guint i = 0; i < count; i++)
    if (i == head && hidden > 0)
      {
        g_ptr_array_add (rows,
                         cir_build_more (pane->builder, &group->spot, pane->zone, hidden, note));
        i += hidden - 1;
      }
    else
      {
        g_autoptr (CirBox) box =
            g_list_model_get_item (group->boxes, is_stack (pane) ? count - 1 - i : i);

        g_ptr_array_add (rows, cir_build_box (pane->builder, box, pane->zone, group->hue,
                                              pane->area.width, plan->density));
      }
}

/* Adds the rows to the scene, unless they are too tall. */
static gboolean
try_plan (const Pane *pane, const Plan *plan)
{
  g_autoptr (GPtrArray) rows = NULL;
  CirScene *scene = pane->builder->scene;
  double gap = round (CIR_ROW_GAP * scene->em);
  double height = -gap;
  double y = pane->area.y;

  if (!may_fit (pane, plan))
    return FALSE;

  rows = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_item_unref);
  for (guint i = 0; i < pane->n_groups; i++)
    build_group (pane, plan, i, rows);
  for (guint i = 0; i < rows->len; i++)
    height += ((CirItem *) rows->pdata[i])->rect.height + gap;
  if (height > pane->area.height)
    return FALSE;

  if (is_stack (pane))
    y += pane->area.height - height;
  if (pane->zone == CIR_ZONE_STACK)
    {
      double slot = CIR_FULL_BOX_HEIGHT * scene->em;

      scene->next_frame =
          (CirRect){ pane->area.x, MAX (pane->area.y, y - gap - slot), pane->area.width, slot };
    }
  for (guint i = 0; i < rows->len; i++)
    {
      CirItem *row = rows->pdata[i];

      if (pane->zone == CIR_ZONE_WORKERS)
        row->part =
            cir_worker_get_panel_id (pane->groups[0].spot.thread, pane->groups[0].spot.place);
      row->rect.x = pane->area.x;
      row->rect.y = y;
      y += row->rect.height + gap;
      g_ptr_array_add (scene->items, cir_item_ref (row));
    }
  return TRUE;
}

/* Deals the room out to the lists, a box each in turn, until none can take another. */
static void
share_room (const Pane *pane, Plan *plan)
{
  gboolean grew = TRUE;

  while (grew)
    {
      grew = FALSE;
      for (guint i = 0; i < pane->n_groups; i++)
        if (plan->shown[i] < pane->counts[i])
          {
            plan->shown[i]++;
            if (may_fit (pane, plan))
              grew = TRUE;
            else
              plan->shown[i]--;
          }
    }
}

static gboolean
try_whole (const Pane *pane, CirDensity density, Headings headings)
{
  Plan plan = { .density = density, .headings = headings };

  for (guint i = 0; i < pane->n_groups; i++)
    plan.shown[i] = pane->counts[i];
  return try_plan (pane, &plan);
}

static gboolean
try_ends (const Pane *pane, Headings headings)
{
  Plan plan = { .density = CIR_DENSITY_SLIM, .headings = headings };

  share_room (pane, &plan);
  return try_plan (pane, &plan);
}

void
cir_build_pane (
    CirSceneBuilder *self, CirZone zone, CirRect area, const CirGroup *groups, guint n_groups)
{
  Pane pane = { self, zone, cir_rect_snap (area), groups, n_groups, { 0 } };

  g_assert (n_groups <= MAX_GROUPS);
  for (guint i = 0; i < n_groups; i++)
    pane.counts[i] = g_list_model_get_n_items (groups[i].boxes);

  if (zone == CIR_ZONE_TASKS && n_groups > 1 && try_whole (&pane, CIR_DENSITY_ROOMY, HEADINGS_ALL))
    return;
  for (CirDensity density = CIR_DENSITY_ROOMY; density <= CIR_DENSITY_SLIM; density++)
    if (try_whole (&pane, density, HEADINGS_IN_USE))
      return;
  if (!try_ends (&pane, HEADINGS_IN_USE))
    try_ends (&pane, HEADINGS_NONE);
}

CirHeights
cir_pane_measure (const CirListDemand *demand, double width, gboolean has_bars)
{
  double chars = (width - 2 * BOX_PADDING) / CIR_CODE_ADVANCE;
  guint boxes = MAX (demand->boxes, 1);
  guint lines = MAX (demand->title_lines[(guint) CLAMP (chars, 1, CIR_DEMAND_WIDTHS)], boxes);
  double note = CIR_NOTE_HEIGHT + CIR_ROW_GAP;
  double least = CIR_SLIM_BOX_HEIGHT + 0.1;
  double whole = least + (boxes - 1) * (CIR_SLIM_BOX_HEIGHT + CIR_ROW_GAP + 0.05) +
                 (lines - boxes) * (CIR_LEADING + 0.03) + demand->headings * note;

  return (CirHeights){ { MIN (whole, least + note), whole,
                         whole + boxes * (CAPTION_HEIGHT + (has_bars ? BAR_HEIGHT : 0)) } };
}
