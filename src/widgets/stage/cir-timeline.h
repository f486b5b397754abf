/* The whole run as a coloured bar that can be dragged. */
#pragma once

#include <gtk/gtk.h>

#include "session/cir-session.h"

G_BEGIN_DECLS

#define CIR_TYPE_TIMELINE (cir_timeline_get_type ())
G_DECLARE_FINAL_TYPE (CirTimeline, cir_timeline, CIR, TIMELINE, GtkWidget)

GtkWidget *cir_timeline_new (CirSession *session);

G_END_DECLS
