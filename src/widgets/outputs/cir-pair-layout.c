#include "config.h"

#include "widgets/outputs/cir-pair-layout.h"

#define FIRST_SHARE 0.6
#define WIDE_RATIO 1.7

/* In widths of a digit: the least in which console lines read well, and the least for two rows. */
#define READABLE_WIDTH 28
#define STACKABLE_HEIGHT 22

static GtkWidget *
next_visible (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

/* The children scroll, so whatever room there is will do. */
static void
measure (GtkWidget *widget,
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

static gboolean
fits_side_by_side (GtkWidget *widget, int width, int height)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "0");
  int digit;

  pango_layout_get_pixel_size (layout, &digit, NULL);
  return width > height * WIDE_RATIO &&
         (width * (1 - FIRST_SHARE) >= READABLE_WIDTH * digit || height < STACKABLE_HEIGHT * digit);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *first = next_visible (gtk_widget_get_first_child (widget));
  GtkWidget *second = first != NULL ? next_visible (gtk_widget_get_next_sibling (first)) : NULL;
  GtkAllocation room = { 0, 0, width, height };

  if (second != NULL && fits_side_by_side (widget, width, height))
    {
      room.width = (int) (width * FIRST_SHARE);
      place (second, (GtkAllocation){ room.width, 0, width - room.width, height });
    }
  else if (second != NULL)
    {
      room.height = (int) (height * FIRST_SHARE);
      place (second, (GtkAllocation){ 0, room.height, width, height - room.height });
    }
  if (first != NULL)
    place (first, room);
}

GtkLayoutManager *
cir_pair_layout_new (void)
{
  return gtk_custom_layout_new (NULL, measure, allocate);
}
