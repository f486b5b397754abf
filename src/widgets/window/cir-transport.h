/* The buttons that move through the run, the timeline and the step counter. */
#pragma once

#include <adwaita.h>

#include "workspace/cir-workspace.h"

G_BEGIN_DECLS

#define CIR_TYPE_TRANSPORT (cir_transport_get_type ())
G_DECLARE_FINAL_TYPE (CirTransport, cir_transport, CIR, TRANSPORT, GtkBox)

GtkWidget *cir_transport_new (CirWorkspace *workspace);

G_END_DECLS
