#include "scene/cir-page-layout.h"

#include <math.h>

#include "scene/cir-page-face.h"

#define CONTROL_RADIUS 4
#define AUTO (-1)

/* What an element hands down to those inside it. */
typedef struct
{
  CirPageStyle style;
  CirTypesetter *typesetter;
  CirColor backdrop;
  double room;
} Parent;

/* A child's place in a line. */
typedef struct
{
  CirPagePart *part;
  gboolean block;
  double x;
  double top;    /* margin */
  double extent; /* height with margins */
} Slot;

/* The children laid out so far. Lengths are from the corner of the parent's content. */
typedef struct
{
  GArray *line; /* of Slot */
  CirRect used; /* by that line */
  double widest;
  double left; /* of the content, and so is the next */
  double top;
  double centered_in; /* or 0 */
} Flow;

static void
clear_part (gpointer data)
{
  CirPagePart *part = data;

  g_array_unref (part->drawing);
  g_array_unref (part->face);
  g_ptr_array_unref (part->children);
}

static CirPagePart *
part_new (void)
{
  CirPagePart *self = g_rc_box_new0 (CirPagePart);

  cairo_matrix_init_identity (&self->transform);
  self->opacity = 1;
  self->drawing = cir_drawing_new ();
  self->face = cir_drawing_new ();
  self->children = g_ptr_array_new_with_free_func ((GDestroyNotify) cir_page_part_unref);
  return self;
}

static Slot
lay_out_text (const Parent *parent, const char *string)
{
  g_autofree char *markup = cir_page_style_dup_markup (&parent->style, string);
  double size = parent->style.em * cir_page_style_get_font_scale (&parent->style);
  CirFont font = CIR_FONT_MARKUP;
  CirText text = cir_typesetter_line (parent->typesetter, markup, font, size);
  CirPagePart *part = part_new ();

  part->width = ceil (MIN (text.width, parent->room));
  if (parent->style.element->traits & CIR_TRAIT_CENTERED)
    font |= CIR_FONT_CENTERED;
  if (text.width > parent->room)
    text = cir_typesetter_wrap (parent->typesetter, markup, font, size, parent->room,
                                CIR_PAGE_MAX_TEXT);
  part->height = ceil (text.height);
  cir_drawing_text (part->drawing, text, 0, 0, 0x000000);
  return (Slot){ .part = part, .extent = part->height };
}

static void
end_line (Flow *flow)
{
  for (guint i = 0; i < flow->line->len; i++)
    {
      const Slot *slot = &g_array_index (flow->line, Slot, i);
      double indent = slot->block ? 0 : MAX (flow->centered_in - flow->used.width, 0) / 2;

      slot->part->transform.x0 += flow->left + floor (indent) + slot->x;
      slot->part->transform.y0 +=
          flow->top + flow->used.y + floor ((flow->used.height - slot->extent) / 2) + slot->top;
    }
  flow->widest = MAX (flow->widest, flow->used.width);
  flow->used = (CirRect){ .y = flow->used.y + flow->used.height };
  g_array_set_size (flow->line, 0);
}

static void
add_to_line (Flow *flow, Slot slot, double room)
{
  if (slot.block || flow->used.width + slot.x + slot.part->width > room)
    end_line (flow);

  slot.x += flow->used.width;
  flow->used.width = slot.x + slot.part->width;
  flow->used.height = MAX (flow->used.height, slot.extent);
  g_array_append_val (flow->line, slot);
  if (slot.block)
    end_line (flow);
}

static void
draw_box (CirPagePart *part, const CirPageStyle *style, CirColor backdrop)
{
  CirRect bounds = { 0, 0, part->width, part->height };
  double usual = style->element->control != CIR_CONTROL_NONE ? CONTROL_RADIUS : 0;
  double radius = MAX (0, cir_page_style_get_length (style, CIR_CSS_BORDER_RADIUS,
                                                     MIN (part->width, part->height), usual));
  double border = cir_page_style_get_length (style, CIR_CSS_BORDER_WIDTH, 0, 0);

  if (cir_page_style_blend (style, CIR_CSS_BACKGROUND_COLOR, &backdrop))
    cir_drawing_fill (part->drawing, bounds, radius, backdrop);
  if (border > 0 && cir_page_style_blend (style, CIR_CSS_BORDER_COLOR, &backdrop))
    cir_drawing_outline (part->drawing, bounds, radius, border, backdrop);
}

static double
get_inset (const CirPageStyle *style, CirCssProperty padding)
{
  return MAX (cir_page_style_get_length (style, padding, 0, 0), 0) +
         MAX (cir_page_style_get_length (style, CIR_CSS_BORDER_WIDTH, 0, 0), 0);
}

static Slot lay_out_element (const Parent *parent, const CirElement *element);

/* With a width of AUTO, @part is as wide as its children come in the parent's room. */
static void
lay_out_children (CirPagePart *part, Parent self)
{
  const CirElement *element = self.style.element;
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (Slot));
  Flow flow = {
    .line = line,
    .left = get_inset (&self.style, CIR_CSS_PADDING_LEFT),
    .top = get_inset (&self.style, CIR_CSS_PADDING_TOP),
  };
  double height;

  self.room = MAX ((part->width >= 0 ? part->width : self.room) - 2 * flow.left, 0);
  cir_page_style_blend (&self.style, CIR_CSS_BACKGROUND_COLOR, &self.backdrop);
  if (part->width >= 0 && (element->traits & CIR_TRAIT_CENTERED))
    flow.centered_in = self.room;

  for (guint i = 0; i < element->children->len; i++)
    {
      const CirPageChild *child = &g_array_index (element->children, CirPageChild, i);
      Slot slot = child->element != NULL ? lay_out_element (&self, child->element)
                                         : lay_out_text (&self, child->text);

      g_ptr_array_add (part->children, slot.part);
      add_to_line (&flow, slot, self.room);
    }
  end_line (&flow);

  height = cir_page_style_get_length (&self.style, CIR_CSS_HEIGHT, flow.used.y, flow.used.y);
  part->height = MAX (height, 0) + 2 * flow.top;
  if (part->width < 0)
    part->width = flow.widest + 2 * flow.left;
}

static Slot
lay_out_element (const Parent *parent, const CirElement *element)
{
  Parent self = *parent;
  const CirPageStyle *style = &self.style;
  CirPagePart *part = part_new ();
  Slot slot = { .part = part, .block = element->block };

  self.style.element = element;
  slot.x = cir_page_style_get_length (style, CIR_CSS_MARGIN_LEFT, parent->room, 0);
  self.room = MAX (parent->room - slot.x, 0);

  part->width = cir_page_style_get_length (style, CIR_CSS_WIDTH, parent->room, AUTO);
  if (part->width < 0 && element->block)
    part->width = self.room;
  else if (part->width >= 0 && element->control == CIR_CONTROL_NONE)
    part->width += 2 * get_inset (style, CIR_CSS_PADDING_LEFT);

  if (element->control == CIR_CONTROL_NONE)
    lay_out_children (part, self);
  else
    {
      part->height = cir_page_style_get_length (style, CIR_CSS_HEIGHT, 0, 0);
      cir_page_draw_face (part, style, self.typesetter, self.room);
    }
  draw_box (part, style, parent->backdrop);

  part->opacity = cir_page_style_get_opacity (style);
  part->transform = cir_page_style_get_transform (style, part->width, part->height);
  part->transform.x0 += cir_page_style_get_length (style, CIR_CSS_LEFT, parent->room, 0);
  part->transform.y0 += cir_page_style_get_length (style, CIR_CSS_TOP, 0, 0);
  slot.top = cir_page_style_get_length (style, CIR_CSS_MARGIN_TOP, 0, 0);
  slot.extent =
      slot.top + part->height + cir_page_style_get_length (style, CIR_CSS_MARGIN_BOTTOM, 0, 0);
  return slot;
}

CirPagePart *
cir_page_lay_out (const CirPageStyle *body, CirTypesetter *typesetter, double width, double height)
{
  CirPagePart *self = part_new ();

  self->width = width;
  self->opacity = cir_page_style_get_opacity (body);
  lay_out_children (self, (Parent){ *body, typesetter, CIR_PAGE_PAPER, width });
  self->height = MAX (self->height, height);
  draw_box (self, body, CIR_PAGE_PAPER);
  return self;
}

CirPagePart *
cir_page_part_ref (CirPagePart *self)
{
  return g_rc_box_acquire (self);
}

void
cir_page_part_unref (CirPagePart *self)
{
  g_rc_box_release_full (self, clear_part);
}

void
cir_page_part_paint (const CirPagePart *self, cairo_t *cr)
{
  cairo_matrix_t matrix;

  /* Scales multiply, and cairo gives up the whole picture on one that has come to nothing. */
  cairo_get_matrix (cr, &matrix);
  cairo_matrix_multiply (&matrix, &self->transform, &matrix);
  if (self->opacity == 0 || fabs (log10 (fabs (matrix.xx * matrix.yy - matrix.xy * matrix.yx))) > 4)
    return;

  cairo_save (cr);
  cairo_set_matrix (cr, &matrix);
  if (self->opacity < 1)
    cairo_push_group (cr);
  cir_drawing_paint (self->drawing, cr);
  cir_drawing_paint (self->face, cr);
  for (guint i = 0; i < self->children->len; i++)
    cir_page_part_paint (self->children->pdata[i], cr);
  if (self->opacity < 1)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, self->opacity);
    }
  cairo_restore (cr);
}

/* The page is on the screen before the script starts, and so at the very first step too. */
const CirTransition *
cir_page_find_paint (CirScheduler *scheduler)
{
  CirTrace *trace = cir_scheduler_get_trace (scheduler);
  const CirTransition *paint = cir_scheduler_get_paint (scheduler);

  for (guint i = 0; paint == NULL && i < cir_trace_get_length (trace); i++)
    {
      const CirTransition *transition = cir_trace_get (trace, i);

      if (transition->kind == CIR_KIND_PUSH)
        break;
      if (transition->kind == CIR_KIND_PAINT)
        paint = transition;
    }
  return paint;
}

/* While code runs, the thread's time stands where its task began. */
CirPageTime
cir_page_find_time (CirScheduler *scheduler, double clock)
{
  CirTrace *trace = cir_scheduler_get_trace (scheduler);
  CirPageTime time = { clock, clock };

  if (g_list_model_get_n_items (cir_scheduler_get_stack (scheduler)) == 0)
    return time;

  for (guint i = cir_scheduler_get_position (scheduler); i > 0; i--)
    {
      const CirTransition *transition = cir_trace_get (trace, i - 1);

      time.thread = transition->time;
      if (transition->kind == CIR_KIND_PHASE)
        break;
    }
  return time;
}
