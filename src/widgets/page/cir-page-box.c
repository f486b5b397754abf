#include "widgets/page/cir-page-box.h"

#include <math.h>

#include "scene/cir-page-layout.h"
#include "widgets/page/cir-page-control.h"
#include "widgets/stage/cir-marks.h"
#include "widgets/stage/cir-theme.h"

struct _CirPageBox
{
  GtkWidget parent_instance;

  CirElement *element;
  CirPageTime time;
  CirPagePart *part;         /* NULL until it is allocated */
  CirTypesetter *typesetter; /* of the outermost */
};

G_DEFINE_FINAL_TYPE (CirPageBox, cir_page_box, GTK_TYPE_WIDGET)

static gboolean
is_control (CirPageBox *self)
{
  return self->element->control != CIR_CONTROL_NONE;
}

static gboolean
is_outermost (CirPageBox *self)
{
  return !CIR_IS_PAGE_BOX (gtk_widget_get_parent (GTK_WIDGET (self)));
}

static CirPageStyle
get_style (CirPageBox *self)
{
  return (CirPageStyle){ self->element, self->time, cir_theme_get_text_size (GTK_WIDGET (self)) };
}

static CirPagePart *
lay_out (CirPageBox *self, int width, int height)
{
  CirPageStyle style = get_style (self);

  if (self->typesetter == NULL)
    self->typesetter = cir_typesetter_new (gtk_widget_get_pango_context (GTK_WIDGET (self)));
  return cir_page_lay_out (&style, self->typesetter, width, height);
}

static void
set_part (CirPageBox *self, CirPagePart *part)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self));

  g_clear_pointer (&self->part, cir_page_part_unref);
  self->part = cir_page_part_ref (part);
  for (guint i = 0; i < part->children->len; i++, child = gtk_widget_get_next_sibling (child))
    if (CIR_IS_PAGE_BOX (child))
      set_part (CIR_PAGE_BOX (child), part->children->pdata[i]);
}

/* In steps, because GTK's cairo renderer takes a bare matrix for a 3D one, and cannot draw it. */
static GskTransform *
to_transform (const cairo_matrix_t *m)
{
  double across = hypot (m->xx, m->yx);
  double down = (m->xx * m->yy - m->xy * m->yx) / across;
  GskTransform *transform =
      gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT ((float) m->x0, (float) m->y0));

  transform = gsk_transform_rotate (transform, (float) (atan2 (m->yx, m->xx) * 180 / G_PI));
  return gsk_transform_scale (transform, (float) across, (float) down);
}

/* A real control may not be able to get as small as its part. */
static void
allocate_child (GtkWidget *child, const CirPagePart *part, GskTransform *transform)
{
  int width, height;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  width = MAX (width, (int) part->width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  gtk_widget_allocate (child, width, MAX (height, (int) part->height), -1, transform);
}

static void
apply_style (CirPageBox *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  CirPageStyle style = get_style (self);
  gboolean visible = !(self->element->traits & CIR_TRAIT_INVISIBLE);

  gtk_widget_set_opacity (widget, cir_page_style_get_opacity (&style));
  gtk_widget_set_can_target (widget, visible);
  gtk_widget_set_can_focus (widget, visible);
  if (is_control (self))
    cir_page_control_set_style (gtk_widget_get_first_child (widget), &style);
}

static void
set_css_class (CirPageBox *self, const char *name, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (GTK_WIDGET (self), name);
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), name);
}

/* The text is drawn from its part. The label is for screen readers, and is not drawn. */
static GtkWidget *
show_text (GtkWidget *old, const char *text)
{
  GtkWidget *label = GTK_IS_LABEL (old) ? old : gtk_label_new (NULL);

  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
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
                                               : show_text (old, part->text);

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
  g_autoptr (CirPagePart) part = NULL;

  if (orientation == GTK_ORIENTATION_HORIZONTAL || !is_outermost (self))
    return;

  part = lay_out (self, for_size < 0 ? G_MAXINT16 : for_size, 0);
  *minimum = *natural = (int) part->height;
}

static void
cir_page_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CirPageBox *self = CIR_PAGE_BOX (widget);
  GtkWidget *child = gtk_widget_get_first_child (widget);

  if (is_outermost (self))
    {
      g_autoptr (CirPagePart) part = lay_out (self, width, height);

      set_part (self, part);
      cir_typesetter_trim (self->typesetter);
    }

  if (is_control (self))
    allocate_child (child, self->part, NULL);
  for (guint i = 0; i < self->part->children->len; i++, child = gtk_widget_get_next_sibling (child))
    {
      const CirPagePart *part = self->part->children->pdata[i];

      allocate_child (child, part, to_transform (&part->transform));
    }
}

static void
snapshot_text (const CirPagePart *part, GtkSnapshot *snapshot)
{
  g_autoptr (GskTransform) transform = to_transform (&part->transform);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_transform (snapshot, transform);
  cir_drawing_snapshot (part->drawing, snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
cir_page_box_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CirPageBox *self = CIR_PAGE_BOX (widget);
  guint i = 0;

  if (self->part == NULL)
    return;

  cir_drawing_snapshot (self->part->drawing, snapshot);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child), i++)
    if (is_control (self) || CIR_IS_PAGE_BOX (child))
      gtk_widget_snapshot_child (widget, child, snapshot);
    else
      snapshot_text (self->part->children->pdata[i], snapshot);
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
  CirPageBox *self = CIR_PAGE_BOX (object);

  cir_element_unref (self->element);
  g_clear_pointer (&self->part, cir_page_part_unref);
  g_clear_pointer (&self->typesetter, cir_typesetter_free);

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
  CirPageStyle style = { element, time, 0 };
  CirColor background = CIR_PAGE_PAPER;

  g_return_if_fail (CIR_IS_PAGE_BOX (self));

  cir_element_ref (element);
  cir_element_unref (self->element);
  self->element = element;
  self->time = time;
  g_clear_pointer (&self->part, cir_page_part_unref);
  gtk_widget_queue_resize (widget);

  remove_from (is_control (self) ? show_control (self, first) : show_children (self, first));
  apply_style (self);
  set_css_class (self, "colored",
                 cir_page_style_blend (&style, CIR_CSS_BACKGROUND_COLOR, &background));
  gtk_widget_set_focusable (widget, element->focusable);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  element->name, -1);
}

void
cir_page_box_set_time (CirPageBox *self, CirPageTime time)
{
  g_return_if_fail (CIR_IS_PAGE_BOX (self));

  self->time = time;
  gtk_widget_queue_resize (GTK_WIDGET (self));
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
