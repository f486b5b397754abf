/* Keeps the display's named CSS colours in step with the scene's palette. */
#pragma once

#include <gtk/gtk.h>

#include "scene/cir-palette.h"
#include "session/cir-session.h"

G_BEGIN_DECLS

/* Returns: the palette for the system's style and the projector mode of @session */
const CirPalette *cir_theme_get_palette (CirSession *session);

/* Calls @changed with @listener whenever that palette may be another, while @listener lives. */
void cir_theme_watch (CirSession *session, GCallback changed, gpointer listener);

/* Defines that palette's named colours for @display; cir_palette_dup_css() lists them. */
void cir_theme_apply (CirSession *session, GdkDisplay *display);

G_END_DECLS
