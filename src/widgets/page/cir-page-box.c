#include "widgets/page/cir-page-box.h"

#include <math.h>

#include "widgets/page/cir-page-control.h"

#define POINTS_PER_INCH 72.0
#define PIXELS_PER_INCH 96.0
#define MAX_PIXELS 10000.0
#define MIN_SCALE 0.001
#define MAX_SCALE 100.0

struct _CirPageBox
{
  GtkWidget parent_instance;

  CirElement *element;
  CirPageTime time;
};

G_DEFINE_FINAL_TYPE (CirPageBox, cir_page_box, GTK_TYPE_WIDGET)

/* A child's place in a line. */
typedef struct
{
  GtkWidget *child;
  int x;
  int width;
  int height;
  int top;    /* margin */
  int extent; /* height with margins */
} Slot;

static gboolean
is_control (CirPageBox *self)
{
  return self->element->control != CIR_CONTROL_NONE;
}

/* A CSS pixel follows the font, so that zoom and projector mode enlarge the whole page. */
static double
to_pixels (CirPageBox *self, double css_pixels, double percent, double whole)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self)));
  double size = pango_units_to_double (pango_font_description_get_size (font));

  if (!pango_font_description_get_size_is_absolute (font))
    size *= PIXELS_PER_INCH / POINTS_PER_INCH;
  return CLAMP (css_pixels * size / CIR_PAGE_FONT_PIXELS + percent * whole / 100, -MAX_PIXELS,
                MAX_PIXELS);
}

/* Returns: that length of @widget, or @fallback if it has none, as a label never does */
static int
get_length (gpointer widget, CirCssProperty property, int whole, int fallback)
{
  CirPageBox *self = CIR_IS_PAGE_BOX (widget) ? widget : NULL;
  double numbers[CIR_PAGE_MAX_NUMBERS];

  if (self == NULL || !cir_element_get_value (self->element, property, self->time, numbers))
    return fallback;
  return (int) round (to_pixels (self, numbers[0], numbers[1], whole));
}

static int
get_inset (CirPageBox *self, CirCssProperty padding)
{
  if (is_control (self))
    return 0;
  return MAX (get_length (self, padding, 0, 0), 0) +
         MAX (get_length (self, CIR_CSS_BORDER_WIDTH, 0, 0), 0);
}

static gboolean
is_block (GtkWidget *child)
{
  return CIR_IS_PAGE_BOX (child) && CIR_PAGE_BOX (child)->element->block;
}

/* With @room below 0, the child takes the width that it would like. */
static Slot
measure_slot (GtkWidget *child, int room)
{
  Slot slot = { .child = child, .x = get_length (child, CIR_CSS_MARGIN_LEFT, MAX (room, 0), 0) };
  int given = get_length (child, CIR_CSS_WIDTH, MAX (room, 0), -1);
  int minimum, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  if (given >= 0)
    slot.width = given + 2 * get_inset (CIR_PAGE_BOX (child), CIR_CSS_PADDING_LEFT);
  else if (room < 0)
    slot.width = natural;
  else
    slot.width = is_block (child) ? room - slot.x : MIN (natural, room - slot.x);
  slot.width = MAX (slot.width, minimum);

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, slot.width, NULL, &slot.height, NULL, NULL);
  slot.top = get_length (child, CIR_CSS_MARGIN_TOP, 0, 0);
  slot.extent = slot.top + slot.height + get_length (child, CIR_CSS_MARGIN_BOTTOM, 0, 0);
  return slot;
}

/* A scale of zero could not be undone to find what the pointer is on. */
static float
to_scale (double scale)
{
  return (float) copysign (CLAMP (fabs (scale), MIN_SCALE, MAX_SCALE), scale);
}

static GskTransform *
add_own_transform (CirPageBox *self, GskTransform *transform, int width, int height)
{
  graphene_point_t middle = GRAPHENE_POINT_INIT ((float) width / 2, (float) height / 2);
  double n[CIR_PAGE_MAX_NUMBERS];

  if (!cir_element_get_value (self->element, CIR_CSS_TRANSFORM, self->time, n))
    return transform;

  transform = gsk_transform_translate (
      transform, &GRAPHENE_POINT_INIT (middle.x + (float) to_pixels (self, n[0], n[1], width),
                                       middle.y + (float) to_pixels (self, n[2], n[3], height)));
  transform = gsk_transform_rotate (transform, (float) fmod (n[4], 360));
  transform = gsk_transform_scale (transform, to_scale (n[5]), to_scale (n[6]));
  return gsk_transform_translate (transform, &GRAPHENE_POINT_INIT (-middle.x, -middle.y));
}

static void
place_line (CirPageBox *self, GArray *line, graphene_rect_t area, int used)
{
  int room = (int) area.size.width;
  gboolean centered = (self->element->traits & CIR_TRAIT_CENTERED);

  for (guint i = 0; i < line->len; i++)
    {
      const Slot *slot = &g_array_index (line, Slot, i);
      int indent = centered && !is_block (slot->child) ? MAX (room - used, 0) / 2 : 0;
      int x = indent + slot->x + get_length (slot->child, CIR_CSS_LEFT, room, 0);
      int y = ((int) area.size.height - slot->extent) / 2 + slot->top +
              get_length (slot->child, CIR_CSS_TOP, 0, 0);
      GskTransform *transform = gsk_transform_translate (
          NULL, &GRAPHENE_POINT_INIT (area.origin.x + (float) x, area.origin.y + (float) y));

      if (CIR_IS_PAGE_BOX (slot->child))
        transform =
            add_own_transform (CIR_PAGE_BOX (slot->child), transform, slot->width, slot->height);
      gtk_widget_allocate (slot->child, slot->width, slot->height, -1, transform);
    }
}

/* Fills @line with @child and those that fit after it. Returns the first that does not. */
static GtkWidget *
fill_line (GtkWidget *child, int room, GArray *line, GtkRequisition *size)
{
  *size = (GtkRequisition){ 0, 0 };
  g_array_set_size (line, 0);

  for (; child != NULL; child = gtk_widget_get_next_sibling (child))
    {
      Slot slot;

      if (line->len > 0 && (is_block (child) || is_block (g_array_index (line, Slot, 0).child)))
        break;
      slot = measure_slot (child, room);
      slot.x += size->width;
      if (line->len > 0 && room >= 0 && slot.x + slot.width > room)
        break;

      g_array_append_val (line, slot);
      *size = (GtkRequisition){ slot.x + slot.width, MAX (size->height, slot.extent) };
    }
  return child;
}

/* Returns: the size that the children take in @width, or with no limit if it is below 0 */
static GtkRequisition
flow (CirPageBox *self, int width, gboolean allocate)
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (Slot));
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self));
  int left = get_inset (self, CIR_CSS_PADDING_LEFT);
  int top = get_inset (self, CIR_CSS_PADDING_TOP);
  int room = width < 0 ? -1 : MAX (width - 2 * left, 0);
  GtkRequisition all = { 0, 0 };

  while (child != NULL)
    {
      GtkRequisition size;

      child = fill_line (child, room, line, &size);
      if (allocate)
        place_line (self, line,
                    GRAPHENE_RECT_INIT ((float) left, (float) (top + all.height), (float) room,
                                        (float) size.height),
                    size.width);
      all = (GtkRequisition){ MAX (all.width, size.width), all.height + size.height };
    }

  all.height = get_length (self, CIR_CSS_HEIGHT, all.height, all.height);
  return (GtkRequisition){ all.width + 2 * left, MAX (all.height, 0) + 2 * top };
}

static void
apply_style (CirPageBox *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoAttrList) style = cir_page_style_dup_text_style (self->element, self->time);
  gboolean visible = !(self->element->traits & CIR_TRAIT_INVISIBLE);
  double opacity[CIR_PAGE_MAX_NUMBERS] = { 1 };

  cir_element_get_value (self->element, CIR_CSS_OPACITY, self->time, opacity);
  gtk_widget_set_opacity (widget, visible ? CLAMP (opacity[0], 0, 1) : 0);
  gtk_widget_set_can_target (widget, visible);
  gtk_widget_set_can_focus (widget, visible);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (GTK_IS_LABEL (child))
        gtk_label_set_attributes (GTK_LABEL (child), style);
      else
        cir_page_control_set_text_style (child, style);
    }
  gtk_widget_queue_resize (widget);
}

static void
set_css_class (CirPageBox *self, const char *name, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (GTK_WIDGET (self), name);
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), name);
}

static GtkWidget *
show_text (CirPageBox *self, GtkWidget *old, const char *text)
{
  GtkWidget *label = GTK_IS_LABEL (old) ? old : gtk_label_new (NULL);

  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_label_set_wrap (GTK_LABEL (label), TRUE);
  gtk_label_set_wrap_mode (GTK_LABEL (label), PANGO_WRAP_WORD_CHAR);
  gtk_label_set_xalign (GTK_LABEL (label), (self->element->traits & CIR_TRAIT_CENTERED) ? 0.5F : 0);
  return label;
}

/* After an edit, the same number may belong to another sort of element. */
static gboolean
can_show (GtkWidget *widget, CirElement *element)
{
  return CIR_IS_PAGE_BOX (widget) && CIR_PAGE_BOX (widget)->element->node == element->node &&
         is_control (CIR_PAGE_BOX (widget)) == (element->control != CIR_CONTROL_NONE);
}

static GtkWidget *
show_element (CirPageBox *self, GtkWidget *old, CirElement *element)
{
  GtkWidget *box = old;

  while (box != NULL && !can_show (box, element))
    box = gtk_widget_get_next_sibling (box);
  if (box == NULL)
    box = g_object_new (CIR_TYPE_PAGE_BOX, NULL);

  cir_page_box_show (CIR_PAGE_BOX (box), element, self->time);
  return box;
}

/* Returns: the first of the old children that are no longer wanted */
static GtkWidget *
show_children (CirPageBox *self, GtkWidget *old)
{
  for (guint i = 0; i < self->element->children->len; i++)
    {
      const CirPageChild *part = &g_array_index (self->element->children, CirPageChild, i);
      GtkWidget *child = part->element != NULL ? show_element (self, old, part->element)
                                               : show_text (self, old, part->text);

      if (child == old)
        old = gtk_widget_get_next_sibling (old);
      else
        gtk_widget_insert_before (child, GTK_WIDGET (self), old);
    }
  return old;
}

static GtkWidget *
show_control (CirPageBox *self, GtkWidget *old)
{
  GtkWidget *control = cir_page_control_update (old, self->element);

  if (control == old)
    return NULL;
  gtk_widget_insert_before (control, GTK_WIDGET (self), old);
  return old;
}

static void
remove_from (GtkWidget *child)
{
  while (child != NULL)
    {
      GtkWidget *next = gtk_widget_get_next_sibling (child);

      gtk_widget_unparent (child);
      child = next;
    }
}

static void
released_cb (CirPageBox *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_INSENSITIVE);

  /* The click bubbles in the snippet's page, so only the innermost element sends it. */
  if (picked == NULL || gtk_widget_get_ancestor (picked, CIR_TYPE_PAGE_BOX) != GTK_WIDGET (self))
    return;
  /* Of the controls, only the label that stands for an image takes no clicks itself. */
  if (is_control (self) && !GTK_IS_LABEL (gtk_widget_get_first_child (GTK_WIDGET (self))))
    return;

  while (CIR_IS_PAGE_BOX (gtk_widget_get_parent (picked)) && !gtk_widget_get_focusable (picked))
    picked = gtk_widget_get_parent (picked);
  gtk_widget_grab_focus (picked);
  cir_page_send_input (GTK_WIDGET (self), self->element, NULL);
}

/* Space, the arrows and shortcuts are left to the window. */
static gboolean
key_pressed_cb (CirPageBox *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  gunichar character = gdk_keyval_to_unicode (keyval);
  gboolean clicks = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
  char key[8] = { 0 };

  if (!gtk_widget_is_focus (GTK_WIDGET (self)) || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) ||
      !(clicks || g_unichar_isgraph (character)))
    return GDK_EVENT_PROPAGATE;

  g_unichar_to_utf8 (character, key);
  cir_page_send_input (GTK_WIDGET (self), self->element, clicks ? NULL : key);
  return GDK_EVENT_STOP;
}

static GtkSizeRequestMode
cir_page_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
cir_page_box_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  CirPageBox *self = CIR_PAGE_BOX (widget);

  if (is_control (self))
    {
      gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural,
                          NULL, NULL);
      if (orientation == GTK_ORIENTATION_VERTICAL)
        *minimum = *natural = MAX (*natural, get_length (self, CIR_CSS_HEIGHT, 0, 0));
    }
  else if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = flow (self, -1, FALSE).width;
  else
    *minimum = *natural = flow (self, for_size, FALSE).height;
}

static void
cir_page_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  if (is_control (CIR_PAGE_BOX (widget)))
    gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, -1, NULL);
  else
    flow (CIR_PAGE_BOX (widget), width, TRUE);
}

static void
cir_page_box_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CirPageBox *self = CIR_PAGE_BOX (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int radius =
      get_length (self, CIR_CSS_BORDER_RADIUS, MIN (width, height), is_control (self) ? 4 : 0);
  float border = (float) get_length (self, CIR_CSS_BORDER_WIDTH, 0, 0);
  GskRoundedRect shape;
  GdkRGBA color;

  gsk_rounded_rect_init_from_rect (&shape,
                                   &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height),
                                   (float) CLAMP (radius, 0, MIN (width, height) / 2.0));
  if (cir_page_style_get_color (self->element, CIR_CSS_BACKGROUND_COLOR, self->time, &color))
    {
      gtk_snapshot_push_rounded_clip (snapshot, &shape);
      gtk_snapshot_append_color (snapshot, &color, &shape.bounds);
      gtk_snapshot_pop (snapshot);
    }

  GTK_WIDGET_CLASS (cir_page_box_parent_class)->snapshot (widget, snapshot);

  if (border > 0 &&
      cir_page_style_get_color (self->element, CIR_CSS_BORDER_COLOR, self->time, &color))
    gtk_snapshot_append_border (snapshot, &shape, (float[]){ border, border, border, border },
                                (GdkRGBA[]){ color, color, color, color });
}

static void
cir_page_box_dispose (GObject *object)
{
  remove_from (gtk_widget_get_first_child (GTK_WIDGET (object)));

  G_OBJECT_CLASS (cir_page_box_parent_class)->dispose (object);
}

static void
cir_page_box_finalize (GObject *object)
{
  cir_element_unref (CIR_PAGE_BOX (object)->element);

  G_OBJECT_CLASS (cir_page_box_parent_class)->finalize (object);
}

static void
cir_page_box_class_init (CirPageBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cir_page_box_dispose;
  G_OBJECT_CLASS (klass)->finalize = cir_page_box_finalize;
  widget_class->get_request_mode = cir_page_box_get_request_mode;
  widget_class->measure = cir_page_box_measure;
  widget_class->size_allocate = cir_page_box_size_allocate;
  widget_class->snapshot = cir_page_box_snapshot;

  gtk_widget_class_set_css_name (widget_class, "element");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
cir_page_box_init (CirPageBox *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->element = cir_element_new ();
  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
cir_page_box_show (CirPageBox *self, CirElement *element, CirPageTime time)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *first = gtk_widget_get_first_child (widget);
  GdkRGBA background;

  g_return_if_fail (CIR_IS_PAGE_BOX (self));

  cir_element_ref (element);
  cir_element_unref (self->element);
  self->element = element;
  self->time = time;

  remove_from (is_control (self) ? show_control (self, first) : show_children (self, first));
  apply_style (self);
  set_css_class (self, "colored",
                 cir_page_style_get_color (element, CIR_CSS_BACKGROUND_COLOR, time, &background));
  gtk_widget_set_focusable (widget, element->focusable);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  element->name, -1);
}

void
cir_page_box_set_time (CirPageBox *self, CirPageTime time)
{
  g_return_if_fail (CIR_IS_PAGE_BOX (self));

  self->time = time;
  if (self->element->motions->len > 0)
    apply_style (self);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (CIR_IS_PAGE_BOX (child))
      cir_page_box_set_time (CIR_PAGE_BOX (child), time);
}

void
cir_page_box_mark (CirPageBox *self, GHashTable *nodes)
{
  g_return_if_fail (CIR_IS_PAGE_BOX (self));

  set_css_class (self, "unpainted",
                 g_hash_table_contains (nodes, GUINT_TO_POINTER (self->element->node)));

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (CIR_IS_PAGE_BOX (child))
      cir_page_box_mark (CIR_PAGE_BOX (child), nodes);
}
