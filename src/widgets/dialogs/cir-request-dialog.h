/* What a listening server's button does. */
#pragma once

#include <gtk/gtk.h>

#include "session/cir-session.h"

G_BEGIN_DECLS

/* Sends `GET /` to the server of that id or, if the snippet names other paths, asks which. */
void cir_request_dialog_send (GtkWidget *parent, CirSession *session, guint server);

G_END_DECLS
