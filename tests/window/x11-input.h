/* Presses real keys and buttons through the X server, so that they take the path of a user's. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Each returns once the program has handled the input. */

/* @accelerator: as for gtk_accelerator_parse() */
void x11_press (GtkWindow *window, const char *accelerator);

/* @text: ASCII, with \n for Enter, \t for Tab and \b for Backspace */
void x11_type (GtkWindow *window, const char *text);

/* @x, @y: within @widget, from 0 to 1 */
void x11_click (GtkWidget *widget, double x, double y);

/* Across the middle of @widget, between two such values of x. */
void x11_drag (GtkWidget *widget, double from, double to);

G_END_DECLS
