/* Keeps the display's named CSS colours in step with the scene's palette. */
#pragma once

#include <gtk/gtk.h>

#include "scene/cir-palette.h"
#include "session/cir-view.h"

G_BEGIN_DECLS

/* Returns: the palette for the system's style and the projector mode of @view */
const CirPalette *cir_theme_get_palette (CirView *view);

/* Calls @changed with @listener whenever that palette may be another, while @listener lives. */
void cir_theme_watch (CirView *view, GCallback changed, gpointer listener);

/* Defines that palette's named colours for @display; cir_palette_dup_css() lists them. */
void cir_theme_apply (CirView *view, GdkDisplay *display);

/* Returns: the size of the widget's font in pixels, with the zoom and the desktop's large text */
double cir_theme_get_text_size (GtkWidget *widget);

G_END_DECLS
