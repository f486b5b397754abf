/* The buttons that move through the run, the timeline and the step counter. */
#pragma once

#include <adwaita.h>

#include "session/cir-view.h"

G_BEGIN_DECLS

/* Property: "view". */
#define CIR_TYPE_TRANSPORT (cir_transport_get_type ())
G_DECLARE_FINAL_TYPE (CirTransport, cir_transport, CIR, TRANSPORT, GtkBox)

G_END_DECLS
