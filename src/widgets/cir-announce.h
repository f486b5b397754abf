/* Has a screen reader say something that is not where the focus is. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* It does nothing while @widget is hidden, or before GTK 4.14. */
void cir_announce (GtkWidget *widget, const char *text);

G_END_DECLS
