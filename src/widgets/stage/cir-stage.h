/* The columns, the event loop strip and the promises shelf. Its boxes fly as the scheduler says,
 * and it scales itself to its size, the view's zoom and its projector mode.
 *
 * Signal: gboolean box-activated (guint id), when a box is clicked or Enter is pressed on it.
 * A handler that returns TRUE keeps the stage from selecting the frame or asking why. */
#pragma once

#include <gtk/gtk.h>

#include "scene/cir-scene.h"
#include "session/cir-view.h"

G_BEGIN_DECLS

/* Property: "view". */
#define CIR_TYPE_STAGE (cir_stage_get_type ())
G_DECLARE_FINAL_TYPE (CirStage, cir_stage, CIR, STAGE, GtkWidget)

/* Whether any box is on its way to another place. */
gboolean cir_stage_is_moving (CirStage *self);

/* Returns: (transfer full): the titles of the boxes that the stage shows in @zone, from the top
 * down, joined by ", " */
char *cir_stage_dup_contents (CirStage *self, CirZone zone);

/* Returns: what the next scene will be laid out with */
CirSceneOptions cir_stage_get_options (CirStage *self);

G_END_DECLS
