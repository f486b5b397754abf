/* Searches for the other ways that the snippet could go, and plays any of them. */
#pragma once

#include <adwaita.h>

#include "session/cir-session.h"

G_BEGIN_DECLS

#define CIR_TYPE_ORDERS_DIALOG (cir_orders_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CirOrdersDialog, cir_orders_dialog, CIR, ORDERS_DIALOG, AdwWindow)

/* Closing it ends the search. */
GtkWindow *cir_orders_dialog_new (GtkWindow *parent, CirSession *session);

G_END_DECLS
