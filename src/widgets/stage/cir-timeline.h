/* The whole run as a coloured bar that can be dragged. */
#pragma once

#include <gtk/gtk.h>

#include "session/cir-view.h"

G_BEGIN_DECLS

/* Property: "view". */
#define CIR_TYPE_TIMELINE (cir_timeline_get_type ())
G_DECLARE_FINAL_TYPE (CirTimeline, cir_timeline, CIR, TIMELINE, GtkWidget)

G_END_DECLS
