/* The real widget for a painted button, field or other control.
 *
 * None of them changes when it is used. It asks for an input, through the action "page.input", and
 * shows the outcome when the snippet's page has painted it. */
#pragma once

#include <gtk/gtk.h>

#include "scene/cir-page-style.h"

G_BEGIN_DECLS

/* Returns: @old, which may be NULL, if it can show @element, or else a new widget */
GtkWidget *cir_page_control_update (GtkWidget *old, CirElement *element);

void cir_page_control_set_style (GtkWidget *control, const CirPageStyle *style);

/* Asks for a click on @element or, with a @key, for that key to be pressed in it. */
void cir_page_send_input (GtkWidget *widget, CirElement *element, const char *key);

G_END_DECLS
