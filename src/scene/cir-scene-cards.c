/* The shelf of a simple run: a card for each promise, with its state, its value and the boxes
 * parked on it. */
#include "config.h"

#include "scene/cir-shelf.h"

#include <glib/gi18n.h>
#include <math.h>

#define CARD_TEXT_HEIGHT 2.7
#define PARKED_PITCH (CIR_SLIM_BOX_HEIGHT + 0.25)
#define MAX_PARKED_ROWS 2
#define MIN_CARD_WIDTH 8
#define USUAL_CARD_WIDTH 10.5 /* fixed while there is room, so that one more moves no other */

/* On a crowded shelf: how many of the newest promises compete for its room, and how much farther
 * one seems when no box waits on it. */
#define SEARCH_DEPTH 100
#define UNAWAITED_COST 3

double
cir_cards_get_height (double spare)
{
  return CARD_TEXT_HEIGHT + (spare >= PARKED_PITCH ? MAX_PARKED_ROWS : 1) * PARKED_PITCH + 0.1;
}

static gboolean
is_awaited (CirPromise *promise)
{
  return g_list_model_get_n_items (cir_promise_get_parked (promise)) > 0;
}

static void
add_parked_box (CirSceneBuilder *self, GListModel *parked, guint index, CirRect slot)
{
  g_autoptr (CirBox) box = g_list_model_get_item (parked, index);
  CirItem *item =
      cir_build_box (self, box, CIR_ZONE_PROMISES, CIR_HUE_MICROTASK, slot.width, CIR_DENSITY_SLIM);

  item->rect.x = round (slot.x);
  item->rect.y = round (slot.y);
  g_ptr_array_add (self->scene->items, item);
}

/* When they do not all fit, the last row shares its width with their count. */
static void
build_parked (CirSceneBuilder *self, CirPromise *promise, CirRect card)
{
  GListModel *parked = cir_promise_get_parked (promise);
  CirSpot spot = { .place = CIR_PLACE_SHELF, .promise = cir_promise_get_id (promise) };
  guint count = g_list_model_get_n_items (parked);
  guint rows = (guint) lround ((card.height / self->em - CARD_TEXT_HEIGHT) / PARKED_PITCH);
  CirRect slot = cir_rect_inset (card, 0.35 * self->em, 0);

  slot.y += CARD_TEXT_HEIGHT * self->em;
  slot.height = CIR_SLIM_BOX_HEIGHT * self->em;
  for (guint i = 0; i < MIN (count, rows); i++, slot.y += PARKED_PITCH * self->em)
    {
      gboolean shared = i + 1 == rows && count > rows;
      CirRect rest = slot;

      rest.width = shared ? 1.8 * self->em : 0;
      slot.width -= rest.width;
      rest.x += slot.width;
      add_parked_box (self, parked, i, slot);
      if (shared)
        g_ptr_array_add (self->scene->items,
                         cir_build_more (self, &spot, CIR_ZONE_PROMISES, count - rows, rest));
    }
}

static void
build_card (CirSceneBuilder *self, CirPromise *promise, CirRect rect)
{
  CirItem *item =
      cir_item_new (CIR_ROLE_PROMISE, cir_promise_get_id (promise), CIR_ZONE_PROMISES, rect);
  CirState state = cir_promise_get_state (promise);
  CirHue hue = state == CIR_STATE_FULFILLED ? CIR_HUE_API : CIR_HUE_ERROR;
  const char *sign = state == CIR_STATE_FULFILLED ? "✓" : "✗";
  const CirShades *shades = &self->palette->hues[state == CIR_STATE_PENDING ? CIR_HUE_WAIT : hue];
  g_autofree char *caption = cir_promise_dup_caption (promise);
  g_autofree char *short_caption = cir_text_shorten (caption, CIR_MAX_LABEL_CHARS);
  g_autofree char *status =
      g_strdup_printf ("%s %s", state == CIR_STATE_PENDING ? "○" : sign, short_caption);

  CirRect bounds = cir_item_get_bounds (item);
  CirRect text = cir_rect_inset (bounds, 0.5 * self->em, 0.25 * self->em);
  double radius = CIR_BOX_RADIUS * self->em;
  int lines = is_awaited (promise) ? 2 : (int) (text.height / (CIR_LEADING * self->small));
  g_autofree char *breakable = NULL;
  CirText title;

  item->title = cir_text_shorten (cir_promise_get_label (promise), CIR_MAX_LABEL_CHARS);
  item->name = g_strdup_printf ("%s, %s (%s)", item->title, caption, _ ("Promises"));
  item->range = *cir_promise_get_range (promise);
  item->index = cir_promise_get_index (promise);

  if (state == CIR_STATE_PENDING)
    cir_drawing_dashes (item->drawing, bounds, radius, self->em / 10, shades->fill);
  else
    {
      cir_drawing_fill (item->drawing, bounds, radius, shades->tint);
      cir_drawing_outline (item->drawing, bounds, radius, self->em / 10, shades->fill);
    }

  breakable = cir_code_dup_breakable (item->title);
  title = cir_typesetter_wrap (self->typesetter, breakable, CIR_FONT_CODE | CIR_FONT_BOLD,
                               self->small, text.width, MIN (2, lines - 1));
  lines -= pango_layout_get_line_count (title.layout);
  cir_drawing_text (item->drawing, title, text.x, text.y, self->palette->text);
  cir_drawing_text (
      item->drawing,
      cir_typesetter_wrap (self->typesetter, status, CIR_FONT_TEXT, self->small, text.width, lines),
      text.x, text.y + title.height, shades->text);

  g_ptr_array_add (self->scene->items, item);
  build_parked (self, promise, item->rect);
}

/* Returns: the last transition that made it, settled it or parked a box on it */
static guint
get_last_change (CirPromise *promise)
{
  GListModel *parked = cir_promise_get_parked (promise);
  g_autoptr (CirBox) box =
      is_awaited (promise) ? g_list_model_get_item (parked, g_list_model_get_n_items (parked) - 1)
                           : NULL;

  return MAX (cir_promise_get_index (promise), box != NULL ? cir_box_get_index (box) : 0);
}

/* Keeps the promise that changed last, with its neighbours: a chain goes on to the right, so more
 * of them are on that side. Those that boxes wait on are the last to go. */
static GPtrArray *
choose_promises (GListModel *promises, guint room)
{
  GPtrArray *chosen = g_ptr_array_new_with_free_func (g_object_unref);
  guint count = g_list_model_get_n_items (promises);
  guint focus = 0;

  for (guint i = count - MIN (count, SEARCH_DEPTH); i < count; i++)
    {
      g_ptr_array_add (chosen, g_list_model_get_item (promises, i));
      if (get_last_change (chosen->pdata[chosen->len - 1]) > get_last_change (chosen->pdata[focus]))
        focus = chosen->len - 1;
    }

  while (chosen->len > room)
    {
      guint worst = 0;
      guint worst_cost = 0;

      for (guint i = 0; i < chosen->len; i++)
        {
          guint distance = i < focus ? 2 * (focus - i) : i - focus;
          guint cost = distance * (is_awaited (chosen->pdata[i]) ? 1 : UNAWAITED_COST);

          if (cost > worst_cost)
            {
              worst = i;
              worst_cost = cost;
            }
        }
      g_ptr_array_remove_index (chosen, worst);
      focus -= worst < focus;
    }
  return chosen;
}

guint
cir_build_cards (CirSceneBuilder *self, CirRect area)
{
  GListModel *promises = cir_scheduler_get_promises (self->scheduler);
  double gap = CIR_SHELF_PADDING * self->em;
  double width = area.width + gap;
  g_autoptr (GPtrArray) chosen =
      choose_promises (promises, (guint) MAX (1, width / (MIN_CARD_WIDTH * self->em)));
  double pitch = width / MAX (chosen->len, MAX (1, floor (width / (USUAL_CARD_WIDTH * self->em))));

  for (guint i = 0; i < chosen->len; i++)
    build_card (self, chosen->pdata[i],
                (CirRect){ area.x + i * pitch, area.y, pitch - gap, area.height });
  return g_list_model_get_n_items (promises) - chosen->len;
}
