#include "config.h"

#include "widgets/outputs/cir-pair-layout.h"

struct _CirPairLayout
{
  GtkLayoutManager parent_instance;

  gboolean side_by_side;
  double share;
};

G_DEFINE_FINAL_TYPE (CirPairLayout, cir_pair_layout, GTK_TYPE_LAYOUT_MANAGER)

static GtkWidget *
next_visible (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

/* The children scroll, so whatever room there is will do. */
static void
measure (GtkLayoutManager *manager,
         GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  *minimum = 0;
  *natural = 0;
}

static void
place (GtkWidget *child, GtkAllocation room)
{
  int minimum;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  room.width = MAX (room.width, minimum);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, room.width, &minimum, NULL, NULL, NULL);
  room.height = MAX (room.height, minimum);
  gtk_widget_size_allocate (child, &room, -1);
}

static void
allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  CirPairLayout *self = CIR_PAIR_LAYOUT (manager);
  GtkWidget *first = next_visible (gtk_widget_get_first_child (widget));
  GtkWidget *second = first != NULL ? next_visible (gtk_widget_get_next_sibling (first)) : NULL;
  GtkAllocation room = { 0, 0, width, height };

  if (second != NULL && self->side_by_side)
    {
      room.width = (int) (width * (1 - self->share));
      place (second, (GtkAllocation){ room.width, 0, width - room.width, height });
    }
  else if (second != NULL)
    {
      room.height = (int) (height * (1 - self->share));
      place (second, (GtkAllocation){ 0, room.height, width, height - room.height });
    }
  if (first != NULL)
    place (first, room);
}

static void
cir_pair_layout_class_init (CirPairLayoutClass *klass)
{
  GTK_LAYOUT_MANAGER_CLASS (klass)->measure = measure;
  GTK_LAYOUT_MANAGER_CLASS (klass)->allocate = allocate;
}

static void
cir_pair_layout_init (CirPairLayout *self)
{
  self->share = 0.5;
}

void
cir_pair_layout_share (CirPairLayout *self, gboolean side_by_side, double share)
{
  self->side_by_side = side_by_side;
  self->share = share;
  gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));
}
