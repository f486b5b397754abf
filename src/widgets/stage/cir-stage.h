/* The columns, the event loop strip and the promises shelf. */
#pragma once

#include <gtk/gtk.h>

#include "scene/cir-scene.h"

G_BEGIN_DECLS

#define CIR_TYPE_STAGE (cir_stage_get_type ())
G_DECLARE_FINAL_TYPE (CirStage, cir_stage, CIR, STAGE, GtkWidget)

/* The stage scales itself to its size, the session's zoom and its projector mode.
 *
 * Signal: gboolean box-activated (guint id), when a box is clicked or Enter is pressed on it.
 * A handler that returns TRUE keeps the stage from selecting the frame or asking why. */
GtkWidget *cir_stage_new (CirSession *session);

/* Whether any box is on its way to another place. */
gboolean cir_stage_is_moving (CirStage *self);

/* Returns: (transfer full): the titles of the boxes that the stage shows in @zone, from the top
 * down, joined by ", " */
char *cir_stage_dup_contents (CirStage *self, CirZone zone);

G_END_DECLS
