/* Writes a looping GIF, frame by frame. */
#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

typedef struct _CirGif CirGif;

CirGif *cir_gif_new (int width, int height);
void cir_gif_free (CirGif *self);

/* @image: of that size, in CAIRO_FORMAT_RGB24 */
void cir_gif_add_frame (CirGif *self, cairo_surface_t *image, guint ms);

/* Returns: the file, or NULL with giflib's reason in @fault */
GBytes *cir_gif_finish (CirGif *self, const char **fault);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CirGif, cir_gif_free)

G_END_DECLS
