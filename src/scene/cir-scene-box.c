/* How one box looks. Work is a solid box; what only waits to be called is an outlined one. */
#include "config.h"

#include "scene/cir-scene-builder.h"

#include <glib/gi18n.h>
#include <math.h>

#include "scheduler/cir-names.h"

#define PADDING 0.5
#define TOP_PADDING 0.3
#define BAR_HEIGHT 0.3
#define TAG_PADDING 0.2 /* a tag sits nearer the edge than a title does */
#define TAG_GAP 0.25
#define TITLE_FONT (CIR_FONT_CODE | CIR_FONT_BOLD)

typedef struct
{
  CirColor fill;
  CirColor ink;
  gboolean outlined;
  double progress; /* negative if there is none */
} Look;

typedef struct
{
  const char *caption;
  const char *countdown; /* or NULL */
  guint tag;
} Words;

static Look
get_look (CirSceneBuilder *self, CirBox *box, CirZone zone, CirHue hue)
{
  const CirShades *shades = &self->palette->hues[hue];
  gboolean in_apis = cir_box_get_place (box) == CIR_PLACE_APIS;
  gboolean in_line = cir_box_get_wait (box)->kind == CIR_KIND_SEAT &&
                     cir_box_get_wait (box)->state == CIR_STATE_PENDING;
  gboolean outlined = zone == CIR_ZONE_PROMISES || in_line || (in_apis && cir_box_is_passive (box));

  return (Look){
    .fill = outlined ? self->palette->card : shades->fill,
    .ink = outlined ? shades->text : self->palette->on_fill,
    .outlined = outlined,
    .progress = in_apis ? cir_box_get_progress (box, self->options->clock) : -1,
  };
}

static gboolean
is_call (const char *title)
{
  const char *parenthesis = strchr (title, '(');

  return parenthesis != NULL && parenthesis > title && parenthesis[-1] != ' ' &&
         parenthesis < strstr (title, "=>");
}

/* A title never shrinks: it is what the back row reads. */
static CirText
try_title (CirSceneBuilder *self, const char *title, double width, CirDensity density)
{
  g_autofree char *breakable = NULL;
  CirText text = cir_typesetter_wrap (self->typesetter, title, TITLE_FONT, self->em, width, 1);

  if (!text.cut || density == CIR_DENSITY_SLIM)
    return text;

  breakable = cir_code_dup_breakable (title);
  return cir_typesetter_wrap (self->typesetter, breakable, TITLE_FONT, self->em, width,
                              CIR_MAX_TITLE_LINES);
}

/* Callbacks such as `() => console.log("tea")` all start alike, so it is their start that is cut.
 */
static CirText
set_title (CirSceneBuilder *self, const char *title, double width, CirDensity density)
{
  static const char *const openings[] = { "=> ", "function () ", "function() ",
                                          "{ ",  "console.",     "log(" };
  g_autofree char *shortened = cir_text_shorten (title, CIR_MAX_LABEL_CHARS);
  CirText text = try_title (self, shortened, width, density);
  const char *rest = shortened;

  for (guint i = 0; i < G_N_ELEMENTS (openings) && text.cut; i++)
    {
      const char *found = strstr (rest, openings[i]);
      g_autofree char *ending = NULL;

      /* Only an arrow may have something before it, and that is its parameters. */
      if (found == NULL || (found != rest && (i > 0 || is_call (shortened))))
        continue;
      rest = found + strlen (openings[i]);
      ending = g_strconcat ("…", rest, NULL);
      text = try_title (self, ending, width, density);
    }
  if (text.cut && rest == shortened && strchr (rest, '(') != NULL)
    {
      g_autofree char *call = g_strdup_printf ("%.*s(…)", (int) strcspn (rest, "("), rest);

      text = try_title (self, call, width, density);
    }
  return text;
}

/* Keeps "line 11" together, so that a caption wraps between its parts. */
static char *
dup_wrappable_caption (const char *caption)
{
  GString *text = g_string_new (NULL);

  for (const char *at = caption; *at != '\0'; at++)
    if (at[0] == ' ' && (g_str_has_prefix (at, " ·") || g_str_has_prefix (at, " ms") ||
                         (g_ascii_isdigit (at[1]) && at > caption && g_ascii_isalpha (at[-1]))))
      g_string_append (text, "\u00a0");
    else if (at[0] == '.' && g_ascii_isalpha (at[1]))
      g_string_append (text, ".\u200b");
    else
      g_string_append_c (text, *at);
  return g_string_free (text, FALSE);
}

static CirText
set_tag (CirSceneBuilder *self, guint tag)
{
  g_autofree char *digits = g_strdup_printf ("%u", tag);

  return cir_typesetter_line (self->typesetter, digits, CIR_FONT_BOLD, self->small);
}

static double
get_tag_room (CirSceneBuilder *self, guint tag)
{
  if (tag == 0)
    return 0;
  return round (
      MAX (CIR_TAG_ROOM * self->em, set_tag (self, tag).width + (TAG_GAP + 0.4) * self->em));
}

double
cir_draw_tag (CirSceneBuilder *self, CirDrawing *drawing, guint tag, double x, double y)
{
  double room = get_tag_room (self, tag);
  double height = MIN (round ((CIR_TAG_ROOM - TAG_GAP) * self->em), floor (2 * y));
  CirRect disc = { round (x), round (y - height / 2), round (room - TAG_GAP * self->em), height };

  if (tag == 0)
    return 0;
  cir_drawing_fill (drawing, disc, height, cir_tag_get_color (tag));
  cir_drawing_outline (drawing, disc, height, self->stroke, CIR_TAG_INK);
  cir_drawing_center (drawing, set_tag (self, tag), disc, CIR_TAG_INK);
  return room;
}

/* Returns: how far a tag pushes the text beside it */
static double
get_tag_shift (CirSceneBuilder *self, guint tag)
{
  return MAX (0, get_tag_room (self, tag) - (PADDING - TAG_PADDING) * self->em - 1);
}

static void
draw_body (CirSceneBuilder *self, CirItem *item, const Look *look, double height)
{
  double radius = CIR_BOX_RADIUS * self->em;
  CirRect bounds;

  item->rect.height = round (height);
  bounds = cir_item_get_bounds (item);
  cir_drawing_fill (item->drawing, bounds, radius, look->fill);
  if (look->outlined)
    cir_drawing_outline (item->drawing, bounds, radius, self->em / 9, look->ink);
  if (item->id == self->options->selected_frame)
    cir_drawing_outline (item->drawing, cir_rect_inset (bounds, self->em / 8, self->em / 8),
                         radius * 0.75, self->em / 9, look->ink);
}

static void
draw_progress (CirItem *item, const Look *look, CirRect bar)
{
  if (look->progress < 0)
    return;

  cir_drawing_fill (item->drawing, bar, bar.height, cir_color_mix (look->fill, look->ink, 0.3));
  bar.width = MAX (bar.height, bar.width * MIN (look->progress, 1));
  cir_drawing_fill (item->drawing, bar, bar.height, look->ink);
}

static const CirHistory *
get_history (CirSceneBuilder *self)
{
  return cir_history_get (cir_scheduler_get_trace (self->scheduler));
}

static void
draw_slim (
    CirSceneBuilder *self, CirItem *item, const Words *words, const Look *look, CirDensity density)
{
  double em = self->em;
  double height = CIR_SLIM_BOX_HEIGHT * em;
  double padding = PADDING * em + get_tag_shift (self, words->tag);
  double width = item->rect.width - padding - PADDING * em;
  g_autofree char *file = cir_name_dup_file (get_history (self), item->range.file);
  g_autofree char *line =
      item->range.line > 0 ? g_strdup_printf ("%s:%u", file != NULL ? file : "", item->range.line)
                           : g_strdup ("");
  CirText note =
      cir_typesetter_squeeze (self->typesetter, words->countdown != NULL ? words->countdown : line,
                              CIR_FONT_TEXT, self->small, self->small, width / 2);
  CirText title = set_title (self, item->title, width - note.width - em / 4, CIR_DENSITY_SLIM);
  CirText whole =
      cir_typesetter_line (self->typesetter, words->caption, CIR_FONT_TEXT, self->small);
  g_autofree char *both = g_strjoin (" ", words->countdown, line, NULL);
  CirText brief = cir_typesetter_line (self->typesetter, both, CIR_FONT_TEXT, self->small);

  /* The note gives way to the title. */
  if (note.cut || try_title (self, item->title, width - note.width - em / 4, CIR_DENSITY_SLIM).cut)
    {
      title = set_title (self, item->title, width, density);
      note = cir_typesetter_line (self->typesetter, "", CIR_FONT_TEXT, self->small);
      height += MAX (0, title.height - CIR_LEADING * em);
    }
  else if (title.width + em / 2 + whole.width <= width)
    note = whole;
  else if (words->countdown != NULL && brief.width < width)
    {
      /* The line joins the countdown, unless that would leave the title unreadable. */
      CirText shorter =
          try_title (self, item->title, width - brief.width - em / 4, CIR_DENSITY_SLIM);

      if (!shorter.cut)
        {
          title = shorter;
          note = brief;
        }
    }

  draw_body (self, item, look, height);
  cir_draw_tag (self, item->drawing, words->tag, TAG_PADDING * em, height / 2);
  cir_drawing_text (item->drawing, title, padding, (height - title.height) / 2, look->ink);
  cir_drawing_text (item->drawing, note, padding + width - note.width, (height - note.height) / 2,
                    look->ink);
  draw_progress (item, look, (CirRect){ padding, height - 0.28 * em, width, 0.15 * em });
}

/* Where the caption must fit one line and does not, it keeps the countdown and the line. */
static CirText
set_caption (CirSceneBuilder *self,
             const CirItem *item,
             const Words *words,
             double width,
             CirDensity density)
{
  g_autofree char *wrappable = dup_wrappable_caption (words->caption);
  g_autofree char *line = cir_name_dup_line (get_history (self), &item->range);
  g_autofree char *brief = NULL;
  CirText text = cir_typesetter_wrap (self->typesetter, wrappable, CIR_FONT_TEXT, self->small,
                                      width, density == CIR_DENSITY_ROOMY ? 3 : 1);

  if (!text.cut || item->range.line == 0)
    return text;

  brief = words->countdown != NULL ? g_strdup_printf ("%s · %s", words->countdown, line)
                                   : g_strdup (line);
  return cir_typesetter_wrap (self->typesetter, brief, CIR_FONT_TEXT, self->small, width, 1);
}

static void
draw_full (
    CirSceneBuilder *self, CirItem *item, const Words *words, const Look *look, CirDensity density)
{
  double em = self->em;
  double padding = PADDING * em;
  double width = item->rect.width - 2 * padding;
  double shift = get_tag_shift (self, words->tag);
  /* A tag goes beside the caption rather than break the title. */
  gboolean leads =
      shift == 0 || !try_title (self, item->title, width - shift, CIR_DENSITY_SLIM).cut;
  CirText title = set_title (self, item->title, width - (leads ? shift : 0), density);
  CirText note = set_caption (self, item, words, width - (leads ? 0 : shift), density);
  double title_height = MAX (title.height, CIR_LEADING * em);
  double y = TOP_PADDING * em + title_height + note.height;
  double bar_room = look->progress >= 0 ? (BAR_HEIGHT + 0.3) * em : 0;

  draw_body (self, item, look, y + bar_room + (TOP_PADDING + 0.05) * em);
  cir_draw_tag (self, item->drawing, words->tag, TAG_PADDING * em,
                leads ? (TOP_PADDING + CIR_LEADING / 2) * em : y - note.height / 2 + 1);
  cir_drawing_text (item->drawing, title, padding + (leads ? shift : 0),
                    TOP_PADDING * em + (title_height - title.height) / 2, look->ink);
  cir_drawing_text (item->drawing, note, padding + (leads ? 0 : shift), y - note.height, look->ink);
  draw_progress (item, look, (CirRect){ padding, y + 0.2 * em, width, BAR_HEIGHT * em });
}

/* A built-in and an executor are brief, and sit on a frame that has the tag. */
static guint
get_tag (CirBox *box)
{
  const CirTransition *t = cir_box_get_transition (box);

  return t->origin == CIR_ORIGIN_BUILTIN || t->fact == CIR_FACT_EXECUTOR ? 0
                                                                         : cir_box_get_tag (box);
}

static CirItem *
item_new (CirSceneBuilder *self, CirBox *box, CirZone zone, CirHue hue, const char *caption)
{
  CirItem *item = cir_item_new (CIR_ROLE_BOX, cir_box_get_id (box), zone, (CirRect){ 0 });
  g_autofree char *worker = cir_name_dup_worker (cir_box_get_transition (box)->thread);
  guint tag = get_tag (box);
  /* Translators: the number that a call shares with all that works for it, read aloud. */
  g_autofree char *number = g_strdup_printf (_ ("tag %u"), tag);

  item->hue = hue;
  item->title = cir_box_dup_title (box);
  item->name = g_strdup_printf (
      "%s, %s%s%s (%s)", item->title, tag != 0 ? number : "", tag != 0 ? ", " : "", caption,
      zone == CIR_ZONE_WORKERS ? worker : cir_zone_get_title (zone, self->options->runtime));
  item->range = cir_scheduler_get_box_range (self->scheduler, box);
  item->index = cir_box_get_index (box);
  return item;
}

CirItem *
cir_build_box (
    CirSceneBuilder *self, CirBox *box, CirZone zone, CirHue hue, double width, CirDensity density)
{
  g_autofree char *caption = cir_scheduler_dup_caption (self->scheduler, box, self->options->clock);
  CirItem *item = item_new (self, box, zone, hue, caption);
  Look look = get_look (self, box, zone, hue);
  double left = MAX (0, cir_box_get_wait (box)->due - self->options->clock);
  g_autofree char *countdown = look.progress >= 0 ? cir_text_dup_time (ceil (left)) : NULL;
  Words words = { caption, countdown, get_tag (box) };

  item->rect.width = round (width);
  item->solid = !look.outlined;
  if (density >= CIR_DENSITY_BARE)
    draw_slim (self, item, &words, &look, density);
  else
    draw_full (self, item, &words, &look, density);
  return item;
}

/* In the tree, whose row has the tag and tells the rest. */
CirItem *
cir_build_chip (CirSceneBuilder *self, CirBox *parked, double max_width, double height)
{
  g_autofree char *caption =
      cir_scheduler_dup_caption (self->scheduler, parked, self->options->clock);
  CirItem *item = item_new (self, parked, CIR_ZONE_PROMISES, CIR_HUE_MICROTASK, caption);
  Look look = get_look (self, parked, CIR_ZONE_PROMISES, CIR_HUE_MICROTASK);
  double padding = 0.4 * self->em;
  CirText title = set_title (self, item->title, max_width - 2 * padding, CIR_DENSITY_SLIM);

  item->rect.width = ceil (title.width + 2 * padding);
  draw_body (self, item, &look, height);
  cir_drawing_text (item->drawing, title, padding, (height - title.height) / 2, look.ink);
  return item;
}

CirItem *
cir_build_more (CirSceneBuilder *self, const CirSpot *spot, CirZone zone, guint count, CirRect rect)
{
  CirItem *item = cir_item_new (CIR_ROLE_MORE, cir_spot_get_more_id (spot), zone, rect);
  g_autofree char *number = g_strdup_printf ("+%u", count);
  CirText text;

  item->spot = *spot;
  /* Translators: stands for the boxes or promises that there is no room to show. */
  item->name = g_strdup_printf (ngettext ("%u more", "%u more", count), count);
  text = cir_typesetter_line (self->typesetter, item->name, CIR_FONT_BOLD, self->small);
  if (text.width > rect.width)
    text = cir_typesetter_squeeze (self->typesetter, number, CIR_FONT_BOLD, self->small,
                                   self->small / 2, rect.width);
  if (self->options->interactive)
    cir_drawing_fill (item->drawing, cir_item_get_bounds (item), CIR_BOX_RADIUS * self->em,
                      self->palette->chip);
  cir_drawing_center (item->drawing, text, cir_item_get_bounds (item), self->palette->dim_text);
  return item;
}
